//! What a kept creature has been through since it was last whole.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Recharge;

/// The key under which spent hit dice are counted.
pub const HIT_DICE: &str = "hit_dice";

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct State {
    /// Hit points lost. They stay lost when the maximum changes.
    pub wounds: u32,
    /// Uses spent, by a resource's key, or `slot.3` and `pact.3` for spell slots.
    pub spent: BTreeMap<String, u32>,
    pub conditions: Vec<String>,
    #[serde(skip_serializing_if = "is_zero")]
    pub temporary: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum StateChange {
    /// A negative amount heals.
    Wound(i32),
    /// A negative count gives uses back.
    Use {
        resource: String,
        count: i32,
    },
    Condition {
        name: String,
        on: bool,
    },
}

/// Something that a creature has only so many of.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Supply {
    pub key: String,
    pub name: crate::Message,
    pub most: u32,
    pub recharge: Recharge,
    /// So many come back on any rest.
    pub regains: u32,
}

impl State {
    pub fn left_of(&self, maximum: i32) -> i32 {
        maximum.saturating_sub_unsigned(self.wounds).max(0)
    }

    pub fn used(&self, key: &str) -> u32 {
        self.spent.get(key).copied().unwrap_or(0)
    }
}
