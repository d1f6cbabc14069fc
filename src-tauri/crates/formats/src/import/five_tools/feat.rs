//! Feats, and the optional features that classes choose among.

use super::super::incoming::Entry;
use super::record::Record;
use super::values::{each, text};
use super::{grants, prerequisite};

pub fn read(record: &Record, entry: &mut Entry) {
    read_tagged(record, entry, "category");
    record.pass_over("repeatableHidden");
    if *record.get("repeatable") == true {
        entry.append("tags", ", ", "repeatable");
    }
}

pub fn read_option(record: &Record, entry: &mut Entry) {
    read_tagged(record, entry, "featureType");
    record.pass_over("isClassFeatureVariant");
}

fn read_tagged(record: &Record, entry: &mut Entry, codes: &'static str) {
    prerequisite::read(record, entry);
    record.describe(entry);
    let mut tags: Vec<_> = each(record.get(codes)).iter().map(|code| grants::option_tag(text(code))).collect();
    tags.dedup();
    entry.set("tags", tags.join(", "));
    grants::add_all(entry, grants::scores(record));
    grants::add_all(entry, grants::all(record));
}
