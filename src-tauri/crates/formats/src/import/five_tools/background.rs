//! Backgrounds, each with its feature as a row of its own.

use hahmo_api::tables::Kind;

use super::super::incoming::Entry;
use super::record::Record;
use super::tags::plain;
use super::values::{abilities, each};
use super::{equipment, grants, prerequisite, prose};

pub fn read(record: &Record, entry: &mut Entry) {
    prerequisite::read(record, entry);
    let raised = abilities(&record.value["ability"][0]["choose"]["weighted"]["from"]);
    if raised.is_empty() {
        grants::add_all(entry, grants::scores(record));
    } else {
        record.pass_over("ability");
        entry.set("abilities", raised.join(", "));
    }
    grants::add_all(entry, grants::all(record));
    let gear = equipment::of_data(record, entry, record.get("startingEquipment"));
    let has_rules_for_summary = !gear.is_empty() && !record.value["skillProficiencies"].is_null();
    grants::add_all(entry, gear);

    for (index, block) in each(record.get("entries")).iter().enumerate() {
        let title = plain(&block["name"]);
        let name = title.strip_prefix("Feature:").map(str::trim);
        let is_summary = index == 0 && block["style"] == "list-hang-notitle";
        if !title.is_empty() && name != Some("") && (name.is_some() || block["data"]["isFeature"] == true) {
            let mut feature = record.owned(entry, Kind::Feature, name.unwrap_or(&title));
            feature.set("description", prose::body(block));
            entry.add_rule(format!("give feature {}", feature.get("key")));
            entry.owned.push(feature);
        } else if !(is_summary && has_rules_for_summary) {
            entry.append("description", "\n", prose::paragraphs(block));
        }
    }
}
