//! Older files keep a class's subclasses, and their columns, inside the class.

use serde_json::Value;

use super::listed::{Allowance, Listed};
use super::values::{each, text};

/// Given to a lifted subclass: the levels at which its class gains subclass features.
pub const GAIN_LEVELS: &str = "_gainLevels";

/// The subclasses as a newer file would list them, placed after `last_place`.
pub fn lift_subclasses(classes: &[Listed], last_place: usize, allowance: &Allowance) -> Vec<Listed> {
    let mut lifted = Vec::new();
    for class in classes.iter().map(|listed| &listed.value) {
        let gains = |features: &Value| each(features).iter().any(|feature| feature["gainSubclassFeature"] == true);
        let by_level = each(&class["classFeatures"]).iter().zip(1..=20_i64);
        let levels: Vec<_> = by_level.filter(|(features, _)| gains(features)).map(|(_, level)| level).collect();
        let groups = &class["classTableGroups"];
        for subclass in each(&class["subclasses"]).iter().filter(|subclass| subclass.is_object()) {
            if !allowance.spend(groups) || !allowance.spend(&class["name"]) {
                return lifted;
            }
            let names_it = |owner: &Value| {
                owner["name"] == subclass["shortName"] || text(&subclass["name"]).ends_with(text(&owner["name"]))
            };
            let own: Vec<_> =
                each(groups).iter().filter(|group| each(&group["subclasses"]).iter().any(names_it)).cloned().collect();
            let mut value = subclass.clone();
            value["className"] = class["name"].clone();
            value[GAIN_LEVELS] = levels.clone().into();
            if !own.is_empty() {
                value["subclassTableGroups"] = own.into();
            }
            lifted.push(Listed::new(last_place + lifted.len() + 1, value));
        }
    }
    lifted
}
