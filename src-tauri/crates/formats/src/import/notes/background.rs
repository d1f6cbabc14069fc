//! A background with its feature.

use hahmo_api::tables::Kind;
use hahmo_api::{Ability, Keyed};

use super::blocks::{Block, line_numbers};
use super::draft::{self, Context, describe_all, say};
use super::lookup::abilities_in;
use super::outline::Outline;
use super::{equipment, proficiencies};
use crate::import::incoming::Entry;

pub fn read(entry: &mut Entry, body: &[Block], context: &Context) {
    let outline = Outline::new(body);
    let mut features = Vec::new();
    for (index, section) in outline.sections.iter().enumerate() {
        let own = outline.own(index);
        if let Some(name) = feature_name(section.name) {
            let mut feature = Entry::new(Kind::Feature, own[0].lines[0], name);
            feature.lines = line_numbers(own);
            describe_all(&mut feature, section.body);
            features.push(feature);
            continue;
        }
        for block in own {
            if let Some(name) = block.label.as_ref().and_then(|label| feature_name(&label.name)) {
                let mut feature = Entry::new(Kind::Feature, block.lines[0], name);
                feature.lines.clone_from(&block.lines);
                say(&mut feature, block.value());
                features.push(feature);
            } else {
                line(entry, block, context);
            }
        }
    }
    let keys = draft::adopt(entry, features);
    if !keys.is_empty() {
        entry.add_rule(format!("give feature {}", keys.join(", ")));
    }
}

fn feature_name(heading: &str) -> Option<&str> {
    let (first, name) = heading.split_once(": ")?;
    ["feature", "background feature"].contains(&first.to_lowercase().as_str()).then_some(name)
}

fn line(entry: &mut Entry, block: &Block, context: &Context) {
    match block.key() {
        "equipment" | "starting-equipment" => equipment::read(entry, block.value(), context.known),
        "ability-scores" if abilities_in(block.value()).len() == 3 => {
            let keys: Vec<&str> = abilities_in(block.value()).into_iter().map(Ability::key).collect();
            entry.set("abilities", keys.join(", "));
        }
        _ if proficiencies::take(entry, block, context.known) => {}
        _ => draft::fill(entry, [block], context),
    }
}
