//! Columns that hold rules as people write them: `CON +2`, `Common, Elvish`, `Choose 2: Arcana, History`.

use hahmo_api::tables::{Kind, Row, Rule, Verb};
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
                && (rule.noun == column.noun || (raises && field == "bonuses"))
        })
    };
    let place = row.rules.iter().position(same_sort).unwrap_or(row.rules.len());
    row.rules.retain(|line| !same_sort(line));
    row.rules.splice(place..place, rules);
    Ok(())
}

/// `CON +2, CHA +1`, `+2 Dex and +1 any`, `WIS2`, `All +1`.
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
    for word in spaced
        .split([' ', ',', ';', ':', '/', '.', '&', '\n'])
        .filter(|word| !["", "+", "and", "ja", "to", "one", "other"].contains(word))
    {
        match (word.parse::<i16>(), Ability::parse(word)) {
            (Ok(amount), _) => amounts.push(amount),
            (_, Some(ability)) => targets.push(vec![ability.key()]),
            _ if matches!(word, "all" | "kaikki") => targets.push(Ability::KEYS.to_vec()),
            _ if CHOOSING.contains(&word) || word == "random" => targets.push(Vec::new()),
            _ => return Err(msg!("expected-bonuses")),
        }
    }
    if amounts.len() != targets.len() || amounts.is_empty() {
        return Err(msg!("expected-bonuses"));
    }
    let rules = |(amount, abilities): (i16, Vec<&str>)| match abilities[..] {
        [] => vec![format!("choose 1 ability by {amount}")],
        _ => abilities.iter().map(|ability| format!("add {amount} to {ability}")).collect(),
    };
    Ok(amounts.into_iter().zip(targets).filter(|(amount, _)| *amount != 0).flat_map(rules).collect())
}

/// Names are given. From the first words of choosing on, the rest of that part is a choice.
fn gifts(noun: &str, text: &str) -> Vec<String> {
    let mut rules = Vec::new();
    for part in text.split([';', '\n']) {
        let part = part.trim_end_matches('.').replace(" and ", ", ").replace(" ja ", ", ");
        let items: Vec<_> = list(&part).map(|item| item.trim_start_matches("plus ")).collect();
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
            let from = if options.is_empty() { String::new() } else { format!(" from {}", options.join(", ")) };
            rules.push(format!("choose {count} {noun}{from}"));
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
    let count = |word: &String| {
        word.parse().ok().or_else(|| NUMBERS.iter().find(|(name, _)| name == word).map(|(_, count)| *count))
    };
    let is_choosing = |word: &String| CHOOSING.contains(&word.as_str());
    let lead = lower
        .iter()
        .take_while(|word| count(word).is_some() || is_choosing(word) || CHOICE_FILLERS.contains(&word.as_str()))
        .count();
    let asked = lower[..lead].iter().find_map(count);
    let says_so = lower[..lead].iter().any(is_choosing) || (asked.is_some() && (lead == words.len() || lead > 1));
    says_so.then(|| (asked.unwrap_or(1), words[lead..].join(" ")))
}

/// Reads `Strength 13 or higher` and `STR 13+, DEX 13` as conditions. Anything else stays as it is.
pub fn requirement(text: &str) -> String {
    let lower =
        text.to_lowercase().replace(" or higher", "").replace(" or more", "").replace('+', "").replace(',', " and ");
    let words: Vec<_> = lower.split_whitespace().collect();
    let minimum = |words: &[&str]| match words {
        [name, least, joiner @ ..]
            if matches!(joiner, [] | ["and" | "or"]) && (Ability::parse(name).is_some() || *name == "level") =>
        {
            Some([&format!("{name} >= {}", least.parse::<u8>().ok()?), joiner.first().copied().unwrap_or("")].join(" "))
        }
        _ => None,
    };
    match words.chunks(3).map(minimum).collect::<Option<Vec<_>>>() {
        _ if lower == "none" => String::new(),
        Some(parts) => parts.join(" ").trim_end().to_owned(),
        None => text.to_owned(),
    }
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
    fn reads_minimums_as_conditions() {
        assert_eq!(requirement("Strength 13 or higher"), "strength >= 13");
        assert_eq!(requirement("STR 13+ or DEX 13+"), "str >= 13 or dex >= 13");
        assert_eq!(requirement("has spell and level >= 8"), "has spell and level >= 8");
    }
}
