//! What a screen shows of fighters, besides their state.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::SaveDc;
use crate::keyed::keyed_enum;
use crate::{Enemy, Supply, TypeBadge};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Roster {
    /// The key of the condition that marks a surprised side.
    pub surprise: Option<String>,
    pub faces: Vec<Face>,
    /// SVG documents, each once.
    pub portraits: Vec<String>,
    /// Those that someone resists, or is immune or vulnerable to.
    pub damage_types: Vec<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Face {
    pub id: u32,
    /// Its place among the portraits.
    pub portrait: Option<u32>,
    pub enemy: Option<Box<Enemy>>,
    /// Its sort, if its name does not say that.
    pub subtitle: String,
    /// What the players' screen calls it unless told otherwise.
    pub public_name: String,
    pub armor_class: Option<i32>,
    pub boss: bool,
    pub legendary_uses: u32,
    /// The name of its first reaction.
    pub reaction: Option<String>,
    pub xp: u32,
    /// The id of its library item, if it is that item's one creature.
    pub saved: Option<u32>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Repertoire {
    pub id: u32,
    /// The likeliest first.
    pub actions: Vec<ActionCard>,
    /// Its multiattack: how many of which.
    pub routine: Vec<(u32, String)>,
    pub supplies: Vec<Supply>,
}

keyed_enum!(#[derive(Default)] Takes {
    Attack = "attack",
    #[default]
    Action = "action",
    Bonus = "bonus",
    Reaction = "reaction",
    Legendary = "legendary",
    /// A trait, or a spell that is too slow for a fight.
    Other = "other",
});

keyed_enum!(#[derive(Default)] Aiming {
    #[default]
    One = "one",
    Many = "many",
    Own = "own",
    /// It changes no number, and needs no target.
    Free = "free",
});

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct ActionCard {
    pub key: String,
    pub name: String,
    pub text: String,
    pub takes: Takes,
    pub aiming: Aiming,
    pub to_hit: Option<i32>,
    pub save: Option<SaveDc>,
    /// Its certain damage, or else its healing.
    pub dice: String,
    /// How often it is made in a turn.
    pub times: u32,
    /// A spell's.
    pub level: Option<u8>,
    /// The keys of the supplies of which one pays for it, the cheapest first.
    pub paid_with: Vec<String>,
    /// The keys of the slots that a rider of it can spend.
    pub rider_slots: Vec<String>,
    pub riders: Vec<RiderCard>,
    pub badge: Option<TypeBadge>,
    pub power: Option<u32>,
    pub priority: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct RiderCard {
    pub key: String,
    pub name: String,
    pub dice: String,
    pub when: String,
}
