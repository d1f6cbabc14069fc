//! Columns that hold rules as people write them: `CON +2`, `Common, Elvish`, `Choose 2: Arcana, History`.

mod bonuses;
mod gifts;

use hahmo_api::tables::{Cells, Kind, Row, Rule, Verb};
use hahmo_api::{Ability, Keyed, Message, msg};

use bonuses::bonuses;
use gifts::gifts;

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

fn from(options: &[&str]) -> String {
    if options.is_empty() { String::new() } else { format!(" from {}", options.join(", ")) }
}

fn count(word: &str) -> Option<u32> {
    word.parse().ok().or_else(|| NUMBERS.iter().find(|(name, _)| *name == word).map(|(_, count)| *count))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_the_other_columns_forms_among_rules() {
        assert_eq!(rules_in("CON +2"), ["add 2 to con"]);
        assert_eq!(rules_in("Choose 2: Arcana, History"), ["choose 2 proficiency from Arcana, History"]);
    }
}
