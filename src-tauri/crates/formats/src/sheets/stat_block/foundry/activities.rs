//! What an item's buttons roll. Every number is final, so that Foundry adds nothing to it.

use hahmo_api::{Effect, Keyed};
use serde_json::{Value, json};

use super::super::dice::Dice;
use super::values::bonus;
use crate::rows::notation::is_damage_type;

/// None for what is not dice.
pub fn part(damage: &str, sort: &str) -> Option<Value> {
    let dice = Dice::parse(damage)?;
    let types: Vec<_> = [sort].into_iter().filter(|sort| is_damage_type(sort) || *sort == "healing").collect();
    Some(match dice.terms[..] {
        [(count, sides)] => {
            json!({ "number": count, "denomination": sides, "bonus": bonus(dice.constant), "types": types })
        }
        _ => json!({ "custom": { "enabled": true, "formula": damage }, "types": types }),
    })
}

/// `attack` is the kind of attack that a roll to hit would be, and `added` what every hit adds.
pub fn of_effect(effect: &Effect, attack: Value, added: Vec<Value>) -> Value {
    let parts: Vec<_> = part(&effect.damage, &effect.damage_type).into_iter().chain(added).collect();
    match (effect.to_hit, effect.save.zip(effect.dc)) {
        (Some(to_hit), _) => json!({
            "type": "attack", "attack": { "flat": true, "bonus": to_hit.to_string(), "type": attack },
            "damage": { "includeBase": false, "parts": parts },
        }),
        (None, Some((save, dc))) => json!({
            "type": "save", "save": { "ability": [save.key()], "dc": { "calculation": "", "formula": dc.to_string() } },
            "damage": { "onSave": if effect.half { "half" } else { "none" }, "parts": parts },
        }),
        (None, None) if parts.is_empty() => json!({ "type": "utility" }),
        (None, None) => json!({ "type": "damage", "damage": { "parts": parts } }),
    }
}

/// `item` is the id of the one whose uses it spends, or empty for its own.
pub fn spend(activity: &mut Value, item: &str) {
    activity["consumption"] = json!({ "targets": [{ "type": "itemUses", "target": item, "value": "1" }] });
}

pub fn by_id(activities: Vec<Value>) -> Value {
    let with_id = |(index, mut activity): (usize, Value)| {
        let id = format!("hahmoActivity{index:03}");
        activity["_id"] = json!(id);
        (id, activity)
    };
    activities.into_iter().enumerate().map(with_id).collect()
}
