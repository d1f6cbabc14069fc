//! The bonuses that follow from an actor's scores and rating.

use super::document::{Document, whole};

pub fn modifier(actor: Document, ability: &str) -> i64 {
    (whole(&actor.system["abilities"][ability]["value"]).unwrap_or(10) - 10).div_euclid(2)
}

pub fn proficiency(actor: Document) -> i64 {
    (whole(&actor.system["details"]["cr"]).unwrap_or(1).max(1) + 7) / 4
}
