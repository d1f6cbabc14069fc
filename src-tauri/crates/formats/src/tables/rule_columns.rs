//! Columns that hold rules as people write them: `CON +2`, `Common, Elvish`, `Choose 2: Arcana, History`.

use hahmo_api::tables::{Cells, Kind, Row, Rule, Verb};
use hahmo_api::{Ability, Keyed, Message, msg};

use super::cells::list;

pub struct RuleColumn {
    pub key: &'static str,
    /// What its rules give or choose.
    noun: &'static str,
    /// A class gives it only as the starting class.
    starting: bool,
}

const fn column(key: &'static str, noun: &'static str, starting: bool) -> RuleColumn {
    RuleColumn { key, noun, starting }
}

pub const COLUMNS: [RuleColumn; 19] = [
    column("bonuses", "ability", false),
    column("str", "str", false),
    column("dex", "dex", false),
    column("con", "con", false),
    column("int", "int", false),
    column("wis", "wis", false),
    column("cha", "cha", false),
    column("languages", "language", false),
    column("skills", "skill", true),
    column("tools", "tool", true),
    column("armor", "armor", false),
    column("weapons", "weapon", false),
    column("proficiencies", "proficiency", false),
    column("saves", "save", true),
    column("racials", "racial", false),
    column("features", "feature", false),
    column("feats", "feat", false),
    column("equipment", "item", true),
    column("spells", "spell", false),
];

const NUMBERS: [(&str, u32); 8] =
    [("one", 1), ("two", 2), ("three", 3), ("four", 4), ("yksi", 1), ("kaksi", 2), ("kolme", 3), ("neljä", 4)];
const CHOOSING: [&str; 7] = ["choose", "pick", "any", "choice", "valitse", "vapaavalintainen", "extra"];
/// Short forms of proficiencies, by the noun of their column.
const SHORT_FORMS: [(&str, &str, &str); 8] = [
    ("armor", "all", "light-armor, medium-armor, heavy-armor"),
    ("armor", "light", "light-armor"),
    ("armor", "medium", "medium-armor"),
    ("armor", "heavy", "heavy-armor"),
    ("weapon", "all", "simple-weapons, martial-weapons"),
    ("weapon", "simple", "simple-weapons"),
    ("weapon", "martial", "martial-weapons"),
    ("armor", "shield", "shields"),
];
const TOOL_GROUPS: [(&str, &str); 3] =
    [("artisan", "artisan"), ("gaming set", "gaming_set"), ("instrument", "instrument")];
const BONUS_FILLERS: [&str; 14] =
    ["", "+", "and", "ja", "to", "one", "other", "your", "of", "ability", "score", "scores", "increases", "by"];
const CHOICE_FILLERS: [&str; 14] = [
    "of",
    "your",
    "from",
    "among",
    "the",
    "following",
    "other",
    "more",
    "additional",
    "language",
    "languages",
    "skill",
    "skills",
    "tools",
];

/// The column's rules take the place of the row's rules of the same sort, so importing twice changes nothing.
pub fn apply(kind: Kind, row: &mut Row, field: &str, text: &str) -> Result<(), Message> {
    let column =
        COLUMNS.iter().find(|column| column.key == field && kind.has_rules()).ok_or_else(|| msg!("expected-field"))?;
    let none = text.is_empty() || ["none", "ei"].iter().any(|word| text.eq_ignore_ascii_case(word));
    let mut rules = match Ability::from_key(field) {
        _ if none => Vec::new(),
        Some(_) => bonuses(&format!("{field} {text}"))?,
        None if field == "bonuses" => bonuses(text)?,
        None => gifts(column.noun, text),
    };
    if kind == Kind::Class && column.starting {
        rules.iter_mut().for_each(|rule| rule.push_str(" if starting_class"));
    }
    let same_sort = |line: &String| {
        Rule::parse(line).is_ok_and(|rule| {
            let raises = rule.verb == Verb::Add && Ability::parse(&rule.noun).is_some();
            (rule.levels.is_empty() || field == "features")
                && (rule.noun == column.noun
                    || (raises && field == "bonuses")
                    || (rule.noun == "coins" && field == "equipment"))
        })
    };
    let place = row.rules.iter().position(same_sort).unwrap_or(row.rules.len());
    row.rules.retain(|line| !same_sort(line));
    row.rules.splice(place..place, rules);
    Ok(())
}

/// A line of the rules column, which may be written as in one of the other columns.
pub fn rules_in(line: &str) -> Vec<String> {
    match Rule::parse(line) {
        Ok(rule) if rule.verb == Verb::Choose && rule.levels.is_empty() && line.contains(':') => {
            gifts("proficiency", line)
        }
        Ok(_) => vec![line.to_owned()],
        Err(_) => bonuses(line).unwrap_or_else(|_| vec![line.to_owned()]),
    }
}

/// A description that says no more than `CON +2` is meant as a rule too.
pub fn bonuses_from_description(cells: &mut Cells) {
    if let Some(text) = cells.get("description").filter(|text| text.len() < 80 && bonuses(text).is_ok()).cloned() {
        cells.insert("bonuses".into(), text);
    }
}

/// `CON +2, CHA +1`, `+2 Dex and +1 any`, `WIS2`, `All +1`, `STR or DEX +1`.
fn bonuses(text: &str) -> Result<Vec<String>, Message> {
    let (mut amounts, mut targets) = (Vec::new(), Vec::new());
    let mut spaced = String::new();
    for c in text.to_lowercase().replace('−', "-").chars() {
        let last = spaced.chars().last().unwrap_or(' ');
        if matches!(c, '+' | '-') || (c.is_alphabetic() != last.is_alphabetic() && !matches!(last, '+' | '-')) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    let mut words =
        spaced.split([' ', ',', ';', ':', '/', '.', '&', '\n']).filter(|word| !BONUS_FILLERS.contains(word));
    while let Some(word) = words.next() {
        match (word.parse::<i16>(), Ability::parse(word), count(word)) {
            (Ok(amount), ..) => amounts.push(amount),
            (_, Some(ability), _) => targets.push(Raised::Each(vec![ability.key()])),
            (.., Some(count)) => targets.push(Raised::Chosen(count, Vec::new())),
            _ if matches!(word, "all" | "kaikki") => targets.push(Raised::Each(Ability::KEYS.to_vec())),
            _ if matches!(word, "or" | "tai") => match (targets.pop(), words.next().and_then(Ability::parse)) {
                (Some(Raised::Each(keys) | Raised::Chosen(_, keys)), Some(other)) => {
                    targets.push(Raised::Chosen(1, [keys, vec![other.key()]].concat()));
                }
                _ => return Err(msg!("expected-bonuses")),
            },
            _ if CHOOSING.contains(&word) || word == "random" => targets.push(Raised::Chosen(1, Vec::new())),
            _ => return Err(msg!("expected-bonuses")),
        }
    }
    if let [only] = amounts[..] {
        amounts.resize(targets.len(), only);
    }
    if amounts.len() != targets.len() || amounts.is_empty() {
        return Err(msg!("expected-bonuses"));
    }
    let rules = |(amount, raised): (i16, Raised)| match raised {
        Raised::Each(keys) => keys.iter().map(|ability| format!("add {amount} to {ability}")).collect(),
        Raised::Chosen(count, keys) => vec![format!("choose {count} ability{} by {amount}", from(&keys))],
    };
    Ok(amounts.into_iter().zip(targets).filter(|(amount, _)| *amount != 0).flat_map(rules).collect())
}

enum Raised {
    Each(Vec<&'static str>),
    /// So many of these, or of all six.
    Chosen(u32, Vec<&'static str>),
}

fn from(options: &[&str]) -> String {
    if options.is_empty() { String::new() } else { format!(" from {}", options.join(", ")) }
}

fn count(word: &str) -> Option<u32> {
    word.parse().ok().or_else(|| NUMBERS.iter().find(|(name, _)| *name == word).map(|(_, count)| *count))
}

/// An item of a list that is a rule by itself: `15 gp`, `2 daggers`, `One gaming set`, `Insight or Deception`.
fn whole_rule(noun: &str, item: &str) -> Option<String> {
    let lower = item.to_lowercase();
    let (first, rest) = lower.split_once(' ')?;
    let amount = count(first).or(["a", "an", "any"].contains(&first).then_some(1));
    let group = TOOL_GROUPS.iter().find(|(words, _)| rest.contains(words) && matches!(noun, "tool" | "proficiency"));
    Some(match (amount, group) {
        (Some(amount), Some((_, group))) => format!("choose {amount} tool where {group}"),
        (Some(amount), _) if noun == "item" && rest == "gp" => format!("give coins {amount}"),
        (Some(amount), _) if noun == "item" && first != "any" => {
            format!("give item {} x{amount}", rest.trim_start_matches("set of "))
        }
        _ if choosing(item).is_none() && item.contains(" or ") => {
            format!("choose 1 {noun}{}", from(&item.split(" or ").collect::<Vec<_>>()))
        }
        _ => return None,
    })
}

fn in_full<'t>(noun: &str, item: &'t str) -> &'t str {
    let word = item.split(' ').next().unwrap_or(item);
    let is_short = item.split(' ').skip(1).all(|rest| ["armor", "armour", "weapons"].contains(&rest));
    let known = SHORT_FORMS.iter().find(|(of, short, _)| *of == noun && is_short && word.eq_ignore_ascii_case(short));
    known.map_or(item, |(.., full)| full)
}

/// Names are given. From the first words of choosing on, the rest of that part is a choice.
fn gifts(noun: &str, text: &str) -> Vec<String> {
    let mut rules = Vec::new();
    for part in text.split([';', '\n']) {
        let joiners = [" and ", " ja ", " & ", " + "].into_iter().chain((noun == "save").then_some("/"));
        let part = joiners.fold(part.trim_end_matches('.').to_owned(), |part, joiner| part.replace(joiner, ", "));
        let mut items: Vec<_> = list(&part).map(|item| in_full(noun, item.trim_start_matches("plus "))).collect();
        let mut among_options = false;
        items.retain(|item| {
            let rule = whole_rule(noun, item).filter(|_| !among_options);
            among_options |= rule.is_none() && choosing(item).is_some();
            rule.map(|rule| rules.push(rule)).is_none()
        });
        let choice = items.iter().enumerate().find_map(|(index, item)| Some((index, choosing(item)?)));
        let given = &items[..choice.as_ref().map_or(items.len(), |(index, _)| *index)];
        let (leveled, at_once): (Vec<_>, Vec<_>) =
            given.iter().map(|item| at_level(item)).partition(|(level, _)| level.is_some());
        if !at_once.is_empty() {
            rules.push(format!("give {noun} {}", at_once.iter().map(|(_, name)| *name).collect::<Vec<_>>().join(", ")));
        }
        rules.extend(leveled.iter().map(|(level, name)| format!("at {}: give {noun} {name}", level.unwrap_or(1))));
        if let Some((index, (count, first))) = choice {
            let options = [first.as_str()]
                .into_iter()
                .chain(items[index + 1..].iter().copied())
                .flat_map(|item| item.split(" or "));
            let options: Vec<_> =
                options.map(|option| option.trim_start_matches("or ")).filter(|option| !option.is_empty()).collect();
            rules.push(format!("choose {count} {noun}{}", from(&options)));
        }
    }
    rules
}

/// `3: Reed Step`
fn at_level(item: &str) -> (Option<u8>, &str) {
    item.split_once(':')
        .and_then(|(level, name)| Some((Some(level.trim().parse().ok()?), name.trim())))
        .unwrap_or((None, item))
}

/// `Choose 2: Arcana`, `any two`, `one of your choice` or a bare `2`: the count, and the first option if there is one.
fn choosing(item: &str) -> Option<(u32, String)> {
    let words: Vec<_> = item.split([' ', ':']).filter(|word| !word.is_empty()).collect();
    let lower: Vec<_> = words.iter().map(|word| word.to_lowercase()).collect();
    let is_choosing = |word: &String| CHOOSING.contains(&word.as_str());
    let lead = lower
        .iter()
        .take_while(|word| count(word).is_some() || is_choosing(word) || CHOICE_FILLERS.contains(&word.as_str()))
        .count();
    let asked = lower[..lead].iter().find_map(|word| count(word));
    let says_so = lower[..lead].iter().any(is_choosing) || (asked.is_some() && (lead == words.len() || lead > 1));
    says_so.then(|| (asked.unwrap_or(1), words[lead..].join(" ")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_bonuses_in_either_order() {
        assert_eq!(bonuses("WIS2").unwrap(), ["add 2 to wis"]);
        assert_eq!(bonuses("CON +2, CHA -1").unwrap(), ["add 2 to con", "add -1 to cha"]);
        assert_eq!(bonuses("+2 Dexterity and +1 any").unwrap(), ["add 2 to dex", "choose 1 ability by 1"]);
        assert_eq!(bonuses("All +1").unwrap().len(), 6);
        assert!(bonuses("very strong").is_err());
    }

    #[test]
    fn tells_gifts_from_choices() {
        assert_eq!(
            gifts("skill", "Choose 2: Arcana, History, Nature"),
            ["choose 2 skill from Arcana, History, Nature"]
        );
        assert_eq!(
            gifts("skill", "Choose two from Arcana, History, and Nature"),
            ["choose 2 skill from Arcana, History, Nature"]
        );
        assert_eq!(gifts("language", "Common and one of your choice"), ["give language Common", "choose 1 language"]);
        assert_eq!(gifts("skill", "Sleight of Hand; any 2"), ["give skill Sleight of Hand", "choose 2 skill"]);
        assert_eq!(gifts("feature", "Rage, 3: Reed Step"), ["give feature Rage", "at 3: give feature Reed Step"]);
    }

    #[test]
    fn reads_cells_as_rulebooks_write_them() {
        assert_eq!(bonuses("STR or DEX +1").unwrap(), ["choose 1 ability from str, dex by 1"]);
        assert_eq!(bonuses("+1 to two ability scores").unwrap(), ["choose 2 ability by 1"]);
        assert_eq!(bonuses("+1 STR, DEX").unwrap(), ["add 1 to str", "add 1 to dex"]);
        assert_eq!(bonuses("Your Strength score increases by 2").unwrap(), ["add 2 to str"]);
        assert_eq!(gifts("save", "STR & CON"), ["give save STR, CON"]);
        assert_eq!(gifts("weapon", "Simple, Martial"), ["give weapon simple-weapons, martial-weapons"]);
        assert_eq!(
            gifts("armor", "All armor, shields"),
            ["give armor light-armor, medium-armor, heavy-armor, shields"]
        );
        assert_eq!(gifts("tool", "One type of artisan's tools"), ["choose 1 tool where artisan"]);
        assert_eq!(gifts("skill", "Insight or Deception"), ["choose 1 skill from Insight, Deception"]);
        assert_eq!(
            gifts("item", "A crowbar, 2 daggers, and 15 gp"),
            ["give item crowbar x1", "give item daggers x2", "give coins 15"]
        );
        assert_eq!(rules_in("CON +2"), ["add 2 to con"]);
        assert_eq!(rules_in("Choose 2: Arcana, History"), ["choose 2 proficiency from Arcana, History"]);
    }
}
