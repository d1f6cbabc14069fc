//! A cell's list of things given or chosen, as rules.

use super::words::{CHOOSING, count, from};
use crate::rows::notation::list;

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
pub fn gifts(noun: &str, text: &str) -> Vec<String> {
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
    }
}
