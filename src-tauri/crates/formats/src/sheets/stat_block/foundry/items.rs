//! The actor's traits, actions and spells, each an item.

use hahmo_api::{Action, Cost, Effect, Entry, Keyed, Recharge, Resource, Spell, SpellCost, SpellMode};
use serde_json::{Value, json};

use super::super::StatBlock;
use super::activities::{by_id, of_effect, part, spend};
use super::values::{html, is_in};

const SCHOOLS: &str = "abj con div enc evo ill nec trs";

fn id(index: usize) -> String {
    format!("hahmoItem{index:07}")
}

fn uses(resource: &Resource) -> Value {
    let period = match resource.recharge {
        Recharge::Short => "sr",
        Recharge::Long => "lr",
        Recharge::Day => "day",
    };
    json!({ "max": resource.uses.to_string(), "spent": 0, "recovery": [{ "period": period, "type": "recoverAll" }] })
}

fn numbers(text: &str) -> impl Iterator<Item = u32> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

fn feature(it: &StatBlock, entry: &Entry) -> Value {
    let mut system = json!({ "description": { "value": html(&entry.description) }, "type": { "value": "monster" } });
    if let Some(resource) = it.resource(&entry.key) {
        let mut activity = json!({ "type": "utility", "activation": { "type": "special" } });
        spend(&mut activity, "");
        (system["uses"], system["activities"]) = (uses(resource), by_id(vec![activity]));
    }
    json!({ "name": entry.name, "type": "feat", "system": system })
}

fn action(it: &StatBlock, action: &Action) -> Value {
    let (always, at_times): (Vec<_>, Vec<_>) = action.riders.iter().partition(|rider| rider.when.is_empty());
    let rider_part = |rider: &&hahmo_api::Rider| {
        part(&rider.damage, if rider.damage_type.is_empty() { &action.effect.damage_type } else { &rider.damage_type })
    };
    let is_melee = !action.reach.is_empty();
    let attack = json!({ "value": if is_melee { "melee" } else { "ranged" }, "classification": "weapon" });
    let activation = json!({ "type": if action.cost == Cost::Attack { Cost::Action } else { action.cost }.key() });
    let owner = action.uses.as_ref().and_then(|key| it.traits.iter().position(|entry| entry.key == *key));
    let strike = |name: &str, damage: &String| {
        let effect = Effect { damage: damage.clone(), ..action.effect.clone() };
        let mut activity = of_effect(&effect, attack.clone(), always.iter().filter_map(rider_part).collect());
        (activity["name"], activity["activation"]) = (json!(name), activation.clone());
        if let Some(threshold) = action.critical {
            activity["attack"]["critical"] = json!({ "threshold": threshold });
        }
        if action.uses.is_some() {
            spend(&mut activity, &owner.map(id).unwrap_or_default());
        }
        activity
    };
    let riders = at_times.iter().filter_map(|rider| {
        Some(json!({ "type": "damage", "name": rider.name, "activation": { "type": "special" }, "damage": { "parts": [rider_part(rider)?] } }))
    });
    let strikes = [strike("", &action.effect.damage)]
        .into_iter()
        .chain(action.two_handed.iter().map(|it| strike("Two hands", it)));
    let mut system = json!({ "description": { "value": html(&it.action_text(action)) }, "activities": by_id(strikes.chain(riders).collect()) });
    if let Some(own) = action.uses.as_ref().filter(|_| owner.is_none()).and_then(|key| it.resource(key)) {
        system["uses"] = uses(own);
    }
    if action.effect.to_hit.is_none() {
        system["type"] = json!({ "value": "monster" });
        return json!({ "name": action.entry.name, "type": "feat", "system": system });
    }
    let mut far = numbers(&action.range).filter(|_| action.range != action.reach);
    system["range"] =
        json!({ "reach": numbers(&action.reach).next(), "value": far.next(), "long": far.next(), "units": "ft" });
    (system["equipped"], system["type"]) =
        (json!(true), json!({ "value": if is_melee { "simpleM" } else { "simpleR" } }));
    json!({ "name": action.entry.name, "type": "weapon", "system": system })
}

/// The first of the units that the text names, as Foundry calls it.
fn unit<'u>(text: &str, units: &[(&str, &'u str)]) -> Option<&'u str> {
    units.iter().find(|(word, _)| text.to_lowercase().contains(word)).map(|(_, unit)| *unit)
}

fn measure(text: &str, units: &[(&str, &str)]) -> Value {
    match unit(text, units) {
        Some(unit @ ("self" | "touch" | "inst" | "disp")) => json!({ "units": unit }),
        Some(unit) => json!({ "units": unit, "value": numbers(text).next().unwrap_or(1).to_string() }),
        None => json!({ "units": "spec", "special": text }),
    }
}

fn spell(it: &StatBlock, spell: &Spell) -> Value {
    let range =
        measure(&spell.range, &[("self", "self"), ("touch", "touch"), ("ft", "ft"), ("feet", "ft"), ("mile", "mi")]);
    let spans = [
        ("instant", "inst"),
        ("dispel", "disp"),
        ("round", "round"),
        ("minute", "minute"),
        ("hour", "hour"),
        ("day", "day"),
    ];
    let times =
        [("bonus", "bonus"), ("reaction", "reaction"), ("action", "action"), ("minute", "minute"), ("hour", "hour")];
    let attack = json!({ "value": if range["units"] == "ft" { "ranged" } else { "melee" }, "classification": "spell" });
    let mut activity = match part(&spell.healing, "healing") {
        Some(healing) => json!({ "type": "heal", "healing": healing }),
        None => of_effect(&spell.effect, attack, Vec::new()),
    };
    let resource = it.resource(&spell.entry.key);
    let mut activities = vec![activity.clone()];
    if resource.is_some() {
        spend(&mut activity, "");
        if spell.cost == Some(SpellCost::SlotOrUse) {
            activity["consumption"]["spellSlot"] = json!(false);
        } else {
            activities.clear();
        }
        activities.push(activity);
    }
    let method = match spell.mode {
        SpellMode::Innate if resource.is_some() => "innate",
        SpellMode::Innate => "atwill",
        _ if spell.level > 0 && it.spell_slots == [0; 9] && it.pact_slots != [0; 9] => "pact",
        _ => "spell",
    };
    let components = [("V", "vocal"), ("S", "somatic"), ("M", "material")]
        .map(|(letter, name)| (spell.components.split(", ").any(|it| it.starts_with(letter)), name));
    let properties = components.into_iter().chain([(spell.concentration, "concentration"), (spell.ritual, "ritual")]);
    let school = spell.school.to_lowercase().replace("tra", "trs").chars().take(3).collect::<String>();
    let mut system = json!({
        "description": { "value": html(&spell.entry.description) }, "level": spell.level,
        "school": if is_in(SCHOOLS, &school) { &school } else { "" }, "ability": spell.ability.key(), "method": method,
        "prepared": match spell.mode { SpellMode::Book => 0, SpellMode::Always => 2, _ => 1 },
        "properties": properties.filter(|(has, _)| *has).map(|(_, name)| name).collect::<Value>(),
        "activation": { "type": unit(&spell.casting_time, &times).unwrap_or("special"), "value": numbers(&spell.casting_time).next() },
        "range": range, "duration": measure(&spell.duration, &spans), "activities": by_id(activities),
    });
    if let Some(resource) = resource {
        system["uses"] = uses(resource);
    }
    json!({ "name": spell.entry.name, "type": "spell", "system": system })
}

/// The traits come first, so that an action knows the id of the one that it spends.
pub fn all(it: &StatBlock) -> Value {
    let traits = it.traits.iter().map(|entry| feature(it, entry));
    let actions = it.actions.iter().filter(|own| !own.spell).map(|own| action(it, own));
    let with_id = |(index, mut item): (usize, Value)| {
        item["_id"] = json!(id(index));
        item
    };
    traits.chain(actions).chain(it.spells.iter().map(|own| spell(it, own))).enumerate().map(with_id).collect()
}
