//! Inline tags such as `{@spell light|phb|a glow}`, as the words that they show.

use serde_json::Value;

use super::values::decode;

const MAX_DEPTH: usize = 12;
const FIXED_WORDS: [(&str, &str); 10] = [
    ("h", "Hit: "),
    ("m", "Miss: "),
    ("hom", "Hit or Miss: "),
    ("actSaveFail", "Failure:"),
    ("actSaveSuccess", "Success:"),
    ("actSaveSuccessOrFail", "Failure or Success:"),
    ("actTrigger", "Trigger:"),
    ("actResponse", "Response:"),
    ("hitYourSpellAttack", "your spell attack modifier"),
    ("dcYourSpellSave", "your spell save DC"),
];
/// Their later parts are addresses and styles.
const SHOW_FIRST: &str =
    "filter link book adventure 5etools 5etoolsImg footnote color highlight help font style tip area loader homebrew";
pub const ABILITY_NAMES: [(&str, &str); 6] = [
    ("str", "Strength"),
    ("dex", "Dexterity"),
    ("con", "Constitution"),
    ("int", "Intelligence"),
    ("wis", "Wisdom"),
    ("cha", "Charisma"),
];

/// Braces that are no tag become round brackets.
pub fn strip(text: &str) -> String {
    let mut outer: Vec<String> = Vec::new();
    let mut current = String::new();
    for c in text.chars() {
        match c {
            '{' if outer.len() < MAX_DEPTH => outer.push(std::mem::take(&mut current)),
            '{' => current.push('('),
            '}' => match outer.pop() {
                Some(before) => current = before + &shown(&current),
                None => current.push(')'),
            },
            _ => current.push(c),
        }
    }
    while let Some(before) = outer.pop() {
        current = before + &shown(&current);
    }
    current
}

/// Any value as words on one line.
pub fn plain(value: &Value) -> String {
    let joined = |words: Vec<String>| words.into_iter().filter(|it| !it.is_empty()).collect::<Vec<_>>().join(", ");
    match value {
        Value::String(text) => strip(text).trim().to_owned(),
        Value::Number(number) => number.to_string(),
        Value::Array(items) => joined(items.iter().map(plain).collect()),
        Value::Object(map) => joined(map.iter().filter(|(key, _)| *key != "source").map(|(_, it)| plain(it)).collect()),
        _ => String::new(),
    }
}

fn shown(inside: &str) -> String {
    let Some(tag) = inside.strip_prefix('@') else { return format!("({inside})") };
    let (name, rest) = tag.split_once(' ').unwrap_or((tag, ""));
    let part = |place: usize| rest.split('|').nth(place).filter(|part| !part.trim().is_empty());
    let first = part(0).unwrap_or_default();
    if let Some(words) = decode(&FIXED_WORDS, name) {
        return words.to_owned();
    }
    let own_words = match name {
        "atk" | "atkr" => return attack(first, name == "atkr"),
        "dc" => return format!("DC {}", part(1).unwrap_or(first)),
        "recharge" if matches!(first, "" | "6") => return "(Recharge 6)".to_owned(),
        "recharge" => return format!("(Recharge {first}-6)"),
        "actSave" => return format!("{} Saving Throw:", decode(&ABILITY_NAMES, first).unwrap_or(first)),
        "actSaveFailBy" => return format!("Failure by {first} or More:"),
        "chance" if part(1).is_none() => return format!("{first} percent"),
        "hit" | "d20" | "initiative" if part(1).is_none() && first.starts_with(|c: char| c.is_ascii_digit()) => {
            return format!("+{first}");
        }
        "hit" | "d20" | "initiative" | "chance" | "dice" | "damage" | "autodice" | "ability" => part(1),
        "savingThrow" | "skillCheck" => part(1).or(first.rsplit(' ').next()),
        "scaledice" | "scaledamage" => part(4).or(part(2)),
        "deity" | "card" => part(3),
        "quickref" | "subclass" => part(4),
        "classFeature" => part(5),
        "subclassFeature" => part(7),
        _ if SHOW_FIRST.split(' ').any(|known| known == name) => None,
        _ => part(2),
    };
    own_words.unwrap_or(first).to_owned()
}

/// From letters such as `mw,rw`.
fn attack(letters: &str, is_roll: bool) -> String {
    let words = |meanings: [(char, &str); 2]| {
        let meant = meanings.into_iter().filter(|(letter, _)| letters.contains(*letter));
        meant.map(|(_, word)| word).collect::<Vec<_>>().join(" or ")
    };
    let reach = words([('m', "Melee"), ('r', "Ranged")]);
    let means = words([('w', "Weapon"), ('s', "Spell")]);
    let label = format!("{reach} {means} {}", if is_roll { "Attack Roll:" } else { "Attack:" });
    label.split_whitespace().collect::<Vec<_>>().join(" ")
}
