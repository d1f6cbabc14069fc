//! Ability bonuses in a cell, as rules.

use hahmo_api::{Ability, Keyed, Message, msg};

use super::words::{CHOOSING, count, from};

const BONUS_FILLERS: [&str; 18] = [
    "different",
    "unique",
    "increase",
    "each",
    "",
    "+",
    "and",
    "ja",
    "to",
    "one",
    "other",
    "your",
    "of",
    "ability",
    "score",
    "scores",
    "increases",
    "by",
];

/// `CON +2, CHA +1`, `+2 Dex and +1 any`, `WIS2`, `All +1`, `STR or DEX +1`.
pub fn bonuses(text: &str) -> Result<Vec<String>, Message> {
    let (mut amounts, mut targets) = (Vec::new(), Vec::new());
    let mut spaced = String::new();
    // In "choose any two", the count alone says how many.
    let lower = text.to_lowercase().replace('−', "-").replace("choose any", "any");
    for c in crate::pattern!(r"\b(?:choose|any) (?:other )?(two|three)\b").replace_all(&lower, "$1").chars() {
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
            // In "two scores of your choice", the count has said it already.
            _ if word == "choice" && matches!(targets.last(), Some(Raised::Chosen(..))) => {}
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
    fn reads_cells_as_rulebooks_write_them() {
        assert_eq!(bonuses("STR or DEX +1").unwrap(), ["choose 1 ability from str, dex by 1"]);
        assert_eq!(bonuses("+1 to two ability scores").unwrap(), ["choose 2 ability by 1"]);
        assert_eq!(bonuses("Any two +1").unwrap(), ["choose 2 ability by 1"]);
        assert_eq!(bonuses("Cha +2, Choose any other +1").unwrap(), ["add 2 to cha", "choose 1 ability by 1"]);
        assert_eq!(bonuses("+1 STR, DEX").unwrap(), ["add 1 to str", "add 1 to dex"]);
        assert_eq!(bonuses("Your Strength score increases by 2").unwrap(), ["add 2 to str"]);
    }
}
