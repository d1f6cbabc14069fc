//! What a creature can do in a fight. Sheets, exports and the table all read the same actions.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::keyed::keyed_enum;
use crate::{Ability, Entry, Text};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Action {
    #[serde(flatten)]
    pub entry: Entry,
    #[serde(default)]
    pub cost: Cost,
    /// How many times it is made for that cost.
    #[serde(default = "once")]
    pub per_action: u8,
    /// The key of the resource that it spends.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub uses: Option<Text>,
    /// When it can be used, if not always.
    #[serde(default)]
    pub when: Text,
    #[serde(flatten)]
    pub effect: Effect,
    /// How many attack rolls one casting makes.
    #[serde(default = "once")]
    pub beams: u8,
    pub range: Text,
    /// Of an attack in melee. A thrown weapon has both.
    #[serde(default)]
    pub reach: Text,
    #[serde(default)]
    pub spell: bool,
    /// A versatile weapon's damage, where a hand is free for it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub two_handed: Option<String>,
    #[serde(default)]
    pub riders: Vec<Rider>,
    #[serde(default)]
    pub disadvantage: bool,
    /// The lowest roll that is a critical hit, if it is below 20.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub critical: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mastery: Option<Mastery>,
}

/// What one who has mastered a weapon can do with it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Mastery {
    #[serde(flatten)]
    pub entry: Entry,
    pub save: Option<Ability>,
    pub dc: Option<i32>,
    pub condition: Text,
}

/// What an action or a spell does to its targets.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Effect {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub to_hit: Option<i32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub save: Option<Ability>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dc: Option<i32>,
    /// Such as `1d8+3`, or empty.
    #[serde(default)]
    pub damage: String,
    #[serde(default)]
    pub damage_type: Text,
    /// A successful save halves the damage.
    #[serde(default)]
    pub half: bool,
    /// Such as `15 ft cone`.
    #[serde(default)]
    pub area: Text,
    /// What a hit or a failed save inflicts.
    #[serde(default)]
    pub condition: Text,
}

/// Damage that a hit adds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Rider {
    pub key: Text,
    pub name: Text,
    pub damage: String,
    /// Empty for the attack's own.
    pub damage_type: Text,
    /// Empty if every hit has it.
    pub when: Text,
}

keyed_enum!(
    #[derive(Default)]
    Cost {
        /// Of the attacks that the Attack action gives.
        Attack = "attack",
        #[default]
        Action = "action",
        Bonus = "bonus",
        Reaction = "reaction",
    }
);

fn once() -> u8 {
    1
}

impl Action {
    pub fn new(entry: Entry, effect: Effect) -> Self {
        Self {
            entry,
            cost: Cost::Action,
            per_action: 1,
            uses: None,
            when: Text::default(),
            effect,
            beams: 1,
            range: Text::default(),
            reach: Text::default(),
            spell: false,
            two_handed: None,
            riders: Vec::new(),
            disadvantage: false,
            critical: None,
            mastery: None,
        }
    }
}
