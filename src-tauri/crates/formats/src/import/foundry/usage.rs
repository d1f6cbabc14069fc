//! What using an item does, from its activities or from the fields that came before them.

use serde_json::Value;

use super::document::{Document, either, feet, items, positive, text, whole, word, words};

pub struct Usage<'d> {
    pub activation: &'d Value,
    pub attack: Option<Attack<'d>>,
    /// The ability that saves.
    pub save: &'d str,
    /// Whether a save halves the damage. The old fields do not say.
    pub half: Option<bool>,
    pub damage: Vec<Part<'d>>,
    pub healing: Option<Part<'d>>,
}

pub struct Attack<'d> {
    pub is_ranged: bool,
    pub ability: &'d str,
    pub bonus: i64,
    /// The bonus is the whole modifier.
    pub is_flat: bool,
}

pub struct Part<'d> {
    /// Without spaces and `@mod`.
    pub formula: String,
    pub adds_modifier: bool,
    pub sort: &'d str,
    pub scales: bool,
    /// What each step of scaling adds, if that is simple.
    pub step: String,
}

impl<'d> Usage<'d> {
    pub fn of(document: Document<'d>) -> Self {
        let system = document.system;
        let has_activities = system["activities"].is_object() || system["damage"]["base"].is_object();
        if has_activities { Self::of_activities(system) } else { Self::of_fields(system) }
    }

    fn of_activities(system: &'d Value) -> Self {
        let mut activities = items(&system["activities"]);
        activities.sort_by_key(|activity| whole(&activity["sort"]));
        let first = |sort: &str| activities.iter().copied().find(|activity| activity["type"] == sort);
        let (attack, save) = (first("attack"), first("save"));
        let base = Part::of(&system["damage"]["base"]).map(|part| Part { adds_modifier: true, ..part });
        let parts = |activity: &'d Value| items(&activity["damage"]["parts"]).into_iter().filter_map(Part::of);
        let hurting = [attack, save, first("damage")].into_iter().flatten().find(|it| parts(it).next().is_some());
        // An attack's damage is not that of the save which may follow it.
        let own = if base.is_some() { attack } else { hurting };
        let base = base.filter(|_| attack.is_none_or(|attack| attack["damage"]["includeBase"] != false));
        let is_ranged = |attack: &Value| match word(&attack["type"]["value"]) {
            "" => word(&system["type"]["value"]).ends_with('R') || is_cast_afar(system),
            sort => sort == "ranged",
        };
        Self {
            activation: activities
                .first()
                .copied()
                .filter(|_| word(&system["activation"]["type"]).is_empty())
                .map_or(&system["activation"], |activity| &activity["activation"]),
            attack: attack.map(|activity| &activity["attack"]).map(|attack| Attack {
                is_ranged: is_ranged(attack),
                ability: word(&attack["ability"]),
                bonus: whole(&attack["bonus"]).unwrap_or(0),
                is_flat: attack["flat"] == true,
            }),
            save: save.and_then(|save| words(&save["save"]["ability"]).first().copied()).unwrap_or_default(),
            half: Some(save.is_some_and(|save| save["damage"]["onSave"] == "half" && parts(save).next().is_some())),
            damage: base.into_iter().chain(own.into_iter().flat_map(parts)).collect(),
            healing: first("heal").and_then(|heal| Part::of(&heal["healing"])),
        }
    }

    fn of_fields(system: &'d Value) -> Self {
        let part = |pair: &'d Value| {
            let scales = matches!(word(&system["scaling"]["mode"]), "level" | "cantrip");
            let step = compact(word(&system["scaling"]["formula"]));
            Part::written(&text(&pair[0]), word(&pair[1])).map(|part| Part { scales, step, ..part })
        };
        let parts = items(&system["damage"]["parts"]).into_iter().filter_map(part);
        let (healing, damage): (Vec<_>, Vec<_>) = parts.partition(|part| matches!(part.sort, "healing" | "temphp"));
        let action = word(&system["actionType"]);
        Self {
            activation: &system["activation"],
            attack: matches!(action, "mwak" | "rwak" | "msak" | "rsak").then(|| Attack {
                is_ranged: action.starts_with('r'),
                ability: word(&system["ability"]),
                bonus: whole(either(&system["attack"]["bonus"], &system["attackBonus"])).unwrap_or(0),
                is_flat: system["attack"]["flat"] == true,
            }),
            save: word(&system["save"]["ability"]),
            half: None,
            damage,
            healing: healing.into_iter().next(),
        }
    }
}

fn is_cast_afar(system: &Value) -> bool {
    !system["school"].is_null() && feet(&system["range"]["value"], &system["range"]["units"]).is_some_and(|it| it > 5)
}

impl<'d> Part<'d> {
    /// From a formula, or from the fields of its dice.
    pub fn of(part: &'d Value) -> Option<Self> {
        if part.is_string() {
            return Self::written(word(part), "");
        }
        let die = positive(&part["denomination"]);
        let dice = die.map(|die| format!("{}d{die}", positive(&part["number"]).unwrap_or(1))).unwrap_or_default();
        let formula = match part["custom"]["enabled"].as_bool() {
            Some(true) => text(&part["custom"]["formula"]),
            _ => format!("{dice}+{}", text(&part["bonus"])),
        };
        let scaling = &part["scaling"];
        let step = match (word(&scaling["mode"]), word(&scaling["formula"]), die) {
            ("whole", "", Some(die)) => format!("{}d{die}", positive(&scaling["number"]).unwrap_or(1)),
            ("whole", formula, _) => compact(formula),
            _ => String::new(),
        };
        let written = Self::written(&formula, words(&part["types"]).first().copied().unwrap_or_default())?;
        Some(Self { scales: !word(&scaling["mode"]).is_empty(), step, ..written })
    }

    fn written(formula: &str, sort: &'d str) -> Option<Self> {
        let adds_modifier = formula.contains("@mod");
        let formula = compact(&formula.replace("@mod", ""));
        (!formula.is_empty()).then_some(Self { formula, adds_modifier, sort, scales: false, step: String::new() })
    }

    pub fn shown(&self) -> String {
        format!("{} {}", self.formula, self.sort).trim_end().to_owned()
    }
}

fn compact(formula: &str) -> String {
    let bare = crate::pattern!(r"\[[^\[\]]*\]|\s").replace_all(formula, "");
    let terms: Vec<_> = bare.split('+').filter(|term| !matches!(*term, "" | "0")).collect();
    terms.join("+").replace("+-", "-")
}

/// Dice with at most one number added, or a number alone.
pub fn is_simple(formula: &str) -> bool {
    crate::pattern!(r"^(?:\d{1,2}d\d{1,3}(?:[+-]\d{1,3})?|\d{1,3})$").is_match(formula)
}

/// A weapon's range, or else its reach.
pub fn distance(document: Document, is_afar: bool) -> String {
    let range = &document.system["range"];
    let of = |field: &str| feet(&range[field], &range["units"]);
    let usual_reach = if document.properties().contains(&"rch") { 10 } else { 5 };
    match (of("value"), of("long")) {
        (Some(near), Some(far)) if is_afar => format!("{near}/{far} ft"),
        (Some(near), None) if is_afar || of("reach").is_none() => format!("{near} ft"),
        _ => format!("{} ft", of("reach").unwrap_or(usual_reach)),
    }
}
