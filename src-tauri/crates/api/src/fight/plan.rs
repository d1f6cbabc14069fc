//! One action on its targets: what is meant, and what the dice make of it.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::{SaveDc, Stage};
use crate::Message;
use crate::keyed::keyed_enum;

/// The same seed gives the same dice, so what is applied is what was shown.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Plan {
    pub seed: String,
    pub actor: Option<u32>,
    /// The key of one of the actor's actions. Without it, the amount is all there is.
    pub action: Option<String>,
    pub aims: Vec<Aim>,
    /// A number or dice, in place of the action's own. A damage type may follow.
    pub amount: String,
    /// What the amount is, without an action.
    pub gives: Gift,
    pub damage_type: Option<String>,
    pub save: Option<SaveDc>,
    pub half: Option<bool>,
    /// In place of what the conditions give.
    pub edge: Option<Edge>,
    /// The keys of the extra damage that is taken.
    pub riders: Vec<String>,
    /// The key of the supply to pay with. By default, the cheapest that is left.
    pub slot: Option<String>,
    /// Of a move that has none.
    pub power: Option<u32>,
}

/// A target, and what the game master says in place of the dice.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Aim {
    pub target: u32,
    /// The face of the attack's or the accuracy's die, or else of the save's.
    pub face: Option<u32>,
    pub hit: Option<bool>,
    pub saved: Option<bool>,
    /// Of the rolled damage, whatever the save and the resistances.
    pub share: Option<Share>,
    /// Whether its conditions and stages take hold.
    pub effects: Option<bool>,
}

keyed_enum!(#[derive(Default)] Gift { #[default] Damage = "damage", Healing = "healing", Temporary = "temporary" });
keyed_enum!(Edge { Disadvantage = "disadvantage", Even = "even", Advantage = "advantage" });
keyed_enum!(Share { Full = "full", Half = "half", None = "none" });
keyed_enum!(Guard { Immune = "immune", Resistant = "resistant", Vulnerable = "vulnerable" });

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Resolution {
    pub gives: Gift,
    /// What is rolled, such as `8d6 fire`.
    pub dice: String,
    /// The roll that all targets share, or else the first target's.
    pub faces: Vec<u32>,
    pub total: Option<u32>,
    pub save: Option<SaveDc>,
    pub half: bool,
    /// The key of the supply that pays, and whether any of it is left.
    pub slot: Option<String>,
    pub is_paid: bool,
    /// It cannot be applied without an amount or a power.
    pub is_wanting: bool,
    pub blows: Vec<Blow>,
    /// What it does to its user: healing or harm, and stages.
    pub drain: i32,
    pub own_stages: Vec<(Stage, i8)>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Blow {
    pub target: u32,
    pub attack: Option<Check>,
    pub save: Option<Check>,
    pub critical: bool,
    /// Before the save and the target's defences.
    pub rolled: u32,
    pub amount: u32,
    /// Each defence that counted, with its damage type.
    pub guards: Vec<(Guard, String)>,
    /// What it would inflict, and whether that takes hold.
    pub conditions: Vec<String>,
    pub stages: Vec<(Stage, i8)>,
    pub takes_hold: bool,
    /// The percent chance of that, if it was rolled.
    pub chance: Option<u32>,
    /// A move's damage: the base, and then each factor in percent.
    pub terms: Vec<(u32, Message)>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Check {
    /// None where the player rolls.
    pub face: Option<u32>,
    /// The other die, under advantage or disadvantage.
    pub dropped: Option<u32>,
    pub bonus: i32,
    /// The armour class or the DC. For a move, the highest face that hits.
    pub against: Option<i32>,
    pub success: bool,
}

impl Aim {
    pub fn at(target: u32) -> Self {
        Self { target, ..Self::default() }
    }
}

impl Blow {
    pub fn lands(&self) -> bool {
        self.attack.as_ref().is_none_or(|attack| attack.success)
    }

    pub fn is_saved(&self) -> bool {
        self.save.as_ref().is_some_and(|save| save.success)
    }
}

impl Check {
    pub fn total(&self) -> Option<i32> {
        self.face.map(|face| self.bonus.saturating_add_unsigned(face))
    }
}
