use crate::keyed::{keyed_enum, keyed_struct};
use crate::{Keyed, Message};

keyed_enum!(Ability { Str = "str", Dex = "dex", Con = "con", Int = "int", Wis = "wis", Cha = "cha" });

keyed_struct!(PerAbility by Ability { str: Str, dex: Dex, con: Con, int: Int, wis: Wis, cha: Cha });

impl Ability {
    const FULL_NAMES: [&str; 6] = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"];

    pub fn from_full_name(text: &str) -> Option<Self> {
        Self::FULL_NAMES.iter().position(|name| name.eq_ignore_ascii_case(text.trim())).map(|index| Self::ALL[index])
    }

    /// Reads `dex` and `Dexterity` alike.
    pub fn parse(text: &str) -> Option<Self> {
        Self::from_key(text).or_else(|| Self::from_full_name(text))
    }

    pub fn modifier(score: i32) -> i32 {
        (score - 10).div_euclid(2)
    }

    pub fn label(self) -> Message {
        Message::keyed("ability", self)
    }
}
