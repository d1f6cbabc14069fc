//! Prerequisites as rulebooks write them.

use hahmo_api::Ability;
use hahmo_api::names::slug;

/// The condition that the text means. What cannot be read so stays as it is.
pub fn condition(text: &str) -> String {
    let lower = text.to_lowercase().replace(" or higher", "").replace(" or more", "").replace('+', "");
    let lower = lower.replace("spellcasting or pact magic", "spellcasting").replace(", or ", " or ");
    let lower = lower.trim_end_matches('.');
    let is_name = text.starts_with(|c: char| c.is_uppercase() || c.is_ascii_digit())
        && text.chars().skip(1).any(char::is_lowercase);
    let demands = lower.split(';').flat_map(|part| part.split(" and ")).flat_map(demands);
    let parts = demands.map(|demand| either(&demand, is_name)).collect::<Option<Vec<_>>>();
    // "Elf, Dwarf" asks for one of them, and "Elf, Wizard" for both.
    let bare_names =
        lower.split(',').map(str::trim).filter(|item| either(item, is_name) == Some(format!("has {item}")));
    let is_ambiguous = bare_names.count() > 1 && !lower.contains(" or ") && !lower.contains(" and ");
    match parts {
        _ if lower.is_empty() || lower == "none" => String::new(),
        _ if is_ambiguous => text.to_owned(),
        Some(parts) if parts.len() == 1 => parts.concat(),
        Some(parts) => {
            let bracketed =
                parts.into_iter().map(|part| if part.contains(" or ") { format!("({part})") } else { part });
            bracketed.collect::<Vec<_>>().join(" and ")
        }
        None => text.to_owned(),
    }
}

/// A comma means "or" before a choice of its own like, as in "Dwarf, Elf or Gnome". In "4th level, Elf or Gnome" it means "and".
fn demands(list: &str) -> Vec<String> {
    let shape = |item: &str| {
        let words: Vec<_> = item.split(' ').take_while(|word| *word != "or").collect();
        (words.first().copied().and_then(Ability::parse).is_some(), words.len())
    };
    let mut demands: Vec<String> = Vec::new();
    for item in list.rsplit(',').map(str::trim).filter(|item| !item.is_empty()) {
        match demands.first_mut() {
            Some(choice) if choice.contains(" or ") && !item.contains(" or ") && shape(item) == shape(choice) => {
                *choice = format!("{item} or {choice}")
            }
            _ => demands.insert(0, item.to_owned()),
        }
    }
    demands
}

fn either(text: &str, is_name: bool) -> Option<String> {
    let last_number = text.rsplit(' ').next()?.parse::<u8>().ok();
    let single = |text: &str| match text.split_whitespace().collect::<Vec<_>>()[..] {
        [name, least] if name == "level" || Ability::parse(name).is_some() => {
            Some(format!("{name} >= {}", least.parse::<u8>().ok()?))
        }
        [nth, "level"] => Some(format!("level >= {}", nth.trim_end_matches(char::is_alphabetic).parse::<u8>().ok()?)),
        [name] if Ability::parse(name).is_some() => Some(format!("{name} >= {}", last_number?)),
        ["proficiency" | "proficient", "with" | "in", ref what @ ..] => {
            Some(format!("has {}", slug(&what.join(" ")).replace("armour", "armor")))
        }
        [ref what @ .., "proficiency" | "training"] if !what.is_empty() => {
            Some(format!("has {}", slug(&what.join(" ")).replace("armour", "armor")))
        }
        ["spellcasting"] | ["spellcasting", "feature"] | [.., "cast", "at", "least", "one", "spell"] => {
            Some("has spell".to_owned())
        }
        [ref what @ .., "feature"] if is_name && matches!(what.len(), 1 | 2) && what[0] != "has" => {
            Some(format!("has feature {}", slug(&what.join(" "))))
        }
        [name] if is_name && name != "level" && name.chars().all(|c| c.is_alphabetic() || c == '-') => {
            Some(format!("has {name}"))
        }
        _ => None,
    };
    Some(text.split(" or ").map(single).collect::<Option<Vec<_>>>()?.join(" or "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_prose_and_leaves_conditions_alone() {
        for (text, expected) in [
            ("Strength 13 or higher", "strength >= 13"),
            ("STR 13+ or DEX 13+", "str >= 13 or dex >= 13"),
            ("Intelligence or Wisdom 13, 4th level", "(intelligence >= 13 or wisdom >= 13) and level >= 4"),
            ("Proficiency with heavy armour", "has heavy-armor"),
            ("The ability to cast at least one spell", "has spell"),
            (
                "Level 4+, Intelligence, Wisdom, or Charisma 13+",
                "level >= 4 and (intelligence >= 13 or wisdom >= 13 or charisma >= 13)",
            ),
            ("Medium Armor Training", "has medium-armor"),
            ("Fighting Style Feature", "has feature fighting-style"),
            ("Elf or half-elf", "has elf or has half-elf"),
            ("Dwarf, Elf, Half-Orc, or Halfling", "has dwarf or has elf or has half-orc or has halfling"),
            ("Elf, Dwarf", "Elf, Dwarf"),
            ("Elf, Spellcasting, 4th level", "has elf and has spell and level >= 4"),
            ("Elf and Wizard", "has elf and has wizard"),
            ("4th level, Elf or Dwarf", "level >= 4 and (has elf or has dwarf)"),
            ("Elf or Dwarf, Wizard or Bard", "(has elf or has dwarf) and (has wizard or has bard)"),
            ("Str 13, Dex 13, or Con 13", "str >= 13 or dex >= 13 or con >= 13"),
            ("Str 13, Dex 13, and Con 13", "str >= 13 and dex >= 13 and con >= 13"),
            ("has spell and level >= 8", "has spell and level >= 8"),
            ("starting_class", "starting_class"),
        ] {
            assert_eq!(condition(text), expected);
        }
    }
}
