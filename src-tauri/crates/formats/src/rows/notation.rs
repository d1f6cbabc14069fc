//! Lists, flags and damage types as people write them in a cell.

use hahmo_api::{Message, msg};

pub const DASHES: [char; 4] = ['-', '–', '—', '−'];
const DAMAGE_TYPES: &str =
    "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder";

pub fn is_damage_type(word: &str) -> bool {
    DAMAGE_TYPES.split(' ').any(|sort| sort == word)
}

pub fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', '\n']).map(str::trim).filter(|item| !item.is_empty())
}

pub fn flag(text: &str) -> Result<bool, Message> {
    match text.to_lowercase().as_str() {
        "true" | "yes" | "y" | "x" | "1" | "on" | "✓" | "kyllä" | "tosi" => Ok(true),
        "false" | "no" | "n" | "0" | "off" | "ei" | "epätosi" => Ok(false),
        _ => Err(msg!("expected-one-of", choices = "true, false")),
    }
}
