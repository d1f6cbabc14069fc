//! Columns that hold rules as people write them: `CON +2`, `Common, Elvish`, `Choose 2: Arcana, History`.

mod bonuses;
mod gifts;
mod words;

use hahmo_api::tables::{Cells, Kind, Noun, Row, Rule, Verb};
use hahmo_api::{Ability, Keyed, Message, msg};

use super::notation::{flag, list};
use crate::pattern;
pub use bonuses::bonuses;
pub use gifts::gifts;

/// Other ways to move than walking: `swim 30 ft., climb 20 ft.`
pub const SPEEDS: &str = "speeds";
const DARKVISION: &str = "darkvision";

pub struct RuleColumn {
    pub key: &'static str,
    /// What its rules give or choose. A column of numbers has none.
    noun: Option<Noun>,
    /// A class gives it only as the starting class.
    starting: bool,
}

const fn column(key: &'static str, noun: Noun, starting: bool) -> RuleColumn {
    RuleColumn { key, noun: Some(noun), starting }
}

const fn score(key: &'static str) -> RuleColumn {
    RuleColumn { key, noun: None, starting: false }
}

pub const COLUMNS: [RuleColumn; 22] = [
    column("bonuses", Noun::Ability, false),
    score("str"),
    score("dex"),
    score("con"),
    score("int"),
    score("wis"),
    score("cha"),
    column("languages", Noun::Language, false),
    column("skills", Noun::Skill, true),
    column("tools", Noun::Tool, true),
    column("armor", Noun::Armor, false),
    column("weapons", Noun::Weapon, false),
    column("proficiencies", Noun::Proficiency, false),
    column("saves", Noun::Save, true),
    column("racials", Noun::Racial, false),
    column("features", Noun::Feature, false),
    column("feats", Noun::Feat, false),
    column("equipment", Noun::Item, true),
    column("spells", Noun::Spell, false),
    column("resistances", Noun::Resistance, false),
    score(SPEEDS),
    score(DARKVISION),
];

/// The column's rules take the place of the row's rules of the same sort, so importing twice changes nothing.
pub fn apply(kind: Kind, row: &mut Row, field: &str, text: &str) -> Result<(), Message> {
    let column =
        COLUMNS.iter().find(|column| column.key == field && kind.has_rules()).ok_or_else(|| msg!("expected-field"))?;
    let none = text.is_empty() || ["none", "ei"].iter().any(|word| text.eq_ignore_ascii_case(word));
    let mut rules = match column.noun {
        _ if none => Vec::new(),
        None if field == SPEEDS => speeds(text)?,
        None if field == DARKVISION => darkvision(text)?,
        None => bonuses(&format!("{field} {text}"))?,
        Some(Noun::Ability) => bonuses(text)?,
        Some(noun) => gifts(noun.key(), text),
    };
    if kind == Kind::Class && column.starting {
        rules.iter_mut().for_each(|rule| rule.push_str(" if starting_class"));
    }
    let same_sort = |line: &String| {
        Rule::parse(line).is_ok_and(|rule| {
            let raises = rule.verb == Verb::Add && Ability::parse(&rule.noun).is_some();
            (rule.levels.is_empty() || field == "features")
                && (rule.noun == column.noun.map_or(column.key, Noun::key)
                    || (raises && field == "bonuses")
                    || (field == SPEEDS && rule.noun.starts_with("speed("))
                    || (field == DARKVISION && rule.noun == "sense(darkvision)")
                    || (rule.noun == Noun::Coins.key() && field == "equipment"))
        })
    };
    let place = row.rules.iter().position(same_sort).unwrap_or(row.rules.len());
    row.rules.retain(|line| !same_sort(line));
    row.rules.splice(place..place, rules);
    Ok(())
}

impl RuleColumn {
    /// Its cells name things, so a column of 0 and 1 is some other program's flag.
    pub fn names_things(&self) -> bool {
        self.noun.is_some()
    }
}

fn speeds(text: &str) -> Result<Vec<String>, Message> {
    let rule = |item: &str| {
        let lower = item.to_lowercase();
        let way = pattern!(r"swim|fly|climb|burrow").find(&lower)?.as_str();
        let feet = pattern!(r"\d+").find(item).map(|feet| feet.as_str());
        let as_walking = pattern!(r"equal to (?:your )?(?:walking )?speed").is_match(&lower).then_some("speed");
        Some(format!("set speed({way}) to {}", feet.or(as_walking)?))
    };
    list(text).map(rule).collect::<Option<_>>().ok_or_else(|| msg!("expected-speeds"))
}

fn darkvision(text: &str) -> Result<Vec<String>, Message> {
    match (flag(text), pattern!(r"\d+").find(text)) {
        (Ok(false), _) => Ok(Vec::new()),
        (Err(_), Some(feet)) => Ok(vec![format!("set sense(darkvision) to {}", feet.as_str())]),
        _ => Err(msg!("expected-feet")),
    }
}

/// A line of the rules column, which may be written as in one of the other columns.
pub fn rules_in(line: &str) -> Vec<String> {
    match Rule::parse(line) {
        Ok(rule) if rule.verb == Verb::Choose && rule.levels.is_empty() && line.contains(':') => {
            gifts(Noun::Proficiency.key(), line)
        }
        Ok(_) => vec![line.to_owned()],
        Err(_) => bonuses(line).unwrap_or_else(|_| vec![line.to_owned()]),
    }
}

/// A description that says no more than `CON +2` is meant as a rule too.
pub fn bonuses_from_description(cells: &mut Cells) {
    // "Strength 13" is a score, and no bonus.
    let is_bonus = |text: &&String| text.len() < 80 && !pattern!(r"\d\d").is_match(text) && bonuses(text).is_ok();
    if let Some(text) = cells.get("description").filter(is_bonus).cloned() {
        cells.insert("bonuses".into(), text);
    }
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
