//! A class with its features and subclasses.

use hahmo_api::names::slug;
use hahmo_api::tables::Kind;
use hahmo_api::{Ability, Keyed, msg};

use super::blocks::{Block, Shape, line_numbers};
use super::casting::{self, SpellNames};
use super::draft::{self, Context, describe, note_text_only};
use super::features::{Features, bare_name, is_increase, level_in_heading, level_named};
use super::level_table::{LEVELS, LevelTable, lists_features};
use super::lookup::abilities_in;
use super::outline::{Outline, Section};
use super::signs::{self, is_among, is_part};
use super::{entry_kind, equipment, proficiencies, subclass};
use crate::import::incoming::Entry;

/// Returns its subclasses.
pub fn read(entry: &mut Entry, body: &[Block], context: &Context) -> Vec<Entry> {
    let name = entry.get("name").trim_start_matches("The ").to_owned();
    entry.set("name", &name);
    let key = draft::key_of(entry, context.known);
    let found = body
        .iter()
        .filter(|block| lists_features(block))
        .find_map(|block| Some((block.lines[0], LevelTable::read(block)?)));
    let (table_line, table) = found.unwrap_or_default();
    let outline = Outline::new(body);
    let basics = outline.sections.iter().position(|section| section.body.iter().any(signs::is_hit_die)).unwrap_or(0);

    let mut features = Features::new(&name, &table.features);
    let mut spells = SpellNames::default();
    let (mut subclasses, mut subclass_levels, mut leftovers) = (Vec::new(), Vec::new(), Vec::new());
    let mut open: Option<OpenFeature> = None;
    let mut index = 0;
    while index < outline.count() {
        let section = &outline[index];
        let blocks: Vec<&Block> = outline.own(index).iter().filter(|block| block.lines[0] != table_line).collect();
        let is_caption = index > 0 && blocks.len() == 1 && !section.body.is_empty();
        let listed = features.listed_level(section.name).filter(|_| index > 0);
        let is_late = index > basics;
        let mut next = index + 1;
        open = open.filter(|open| index < open.end || is_caption);

        if is_caption || is_increase(bare_name(section.name)) {
            // The level table tells these.
        } else if is_spell_list(section, &slug(&name)) && (listed.is_none() || section.key.contains("list")) {
            outline.subtree(index).iter().for_each(|block| spells.add_block(entry, block, context.known));
            next = section.end;
        } else if is_late
            && listed.is_none()
            && entry_kind::is_subclass(&outline, index)
            && !holds_listed(&outline, index, &features)
        {
            let all = outline.subtree(index);
            let mut subclass = Entry::new(Kind::Subclass, all[0].lines[0], section.name);
            subclass.lines = line_numbers(all);
            subclass.set("class", &key);
            subclass_levels.extend(subclass::read(&mut subclass, &all[1..], context));
            subclasses.push(subclass);
            next = section.end;
        } else if let Some(level) = listed.or_else(|| unlisted_level(section, &table, is_late, open.is_some())) {
            let place = features.open(section.name, level, blocks[0].lines[0]);
            blocks[1..].iter().for_each(|block| features.extend(place, block));
            open = Some(OpenFeature { place, end: section.end });
        } else if let Some(open) = open.filter(|_| !is_basics(section)) {
            blocks.iter().for_each(|block| features.extend(open.place, block));
        } else {
            general(entry, section, &blocks, index <= basics || is_basics(section), context);
            if is_late && !is_part(&section.key) && !section.body.is_empty() {
                leftovers.push(section.name);
            }
        }
        index = next;
    }

    for listed in table.features.iter().filter(|listed| !is_placeholder(&listed.name)) {
        if !features.has(&listed.name) {
            features.open(&listed.name, listed.level, table_line);
        }
    }
    features.give(entry, context.known);
    set_levels(entry, &table, subclass_levels.into_iter().min());
    casting::set_progression(entry, &table);
    casting::read(entry, &table, &casting::spell_text(body), &spells.keys, context.known);
    spells.report_missing(entry);
    if !spells.keys.is_empty() && !entry.get("rules").contains(" as listed") {
        entry.add_rule(format!("give spell {} as listed", spells.keys.join(", ")));
    }
    if entry.get("caster").is_empty()
        && outline.sections.iter().any(|it| it.key.ends_with("spellcasting"))
        && subclasses.is_empty()
    {
        entry.notes.push(msg!("note-no-spell-slots"));
    }
    if !leftovers.is_empty() {
        note_text_only(entry, &leftovers.join(", "));
    }
    subclasses
}

/// The feature that sub-headings go on with.
#[derive(Clone, Copy)]
struct OpenFeature {
    place: usize,
    end: usize,
}

fn is_basics(section: &Section) -> bool {
    is_among("hit-points proficiencies equipment starting-equipment", &section.key)
}

fn is_spell_list(section: &Section, class: &str) -> bool {
    let rest = section.key.strip_prefix(class).unwrap_or(&section.key);
    matches!(rest, "-spells" | "-spell-list" | "s-spell-list" | "spell-list" | "class-spell-list")
}

fn holds_listed(outline: &Outline, index: usize, features: &Features) -> bool {
    let is_new = |name: &str| features.listed_level(name).is_some() && !features.has(name);
    outline.children(index).filter(|child| is_new(outline[*child].name)).count() > 1
}

/// The level of a feature that the level table does not name.
fn unlisted_level(section: &Section, table: &LevelTable, is_late: bool, is_inside_feature: bool) -> Option<usize> {
    if let Some((level, _)) = level_in_heading(section.name) {
        return Some(level);
    }
    let is_casting = is_among("spellcasting pact-magic", &section.key);
    let is_option = section.body.iter().any(signs::is_prerequisite);
    if !is_late || is_inside_feature || is_option || section.body.is_empty() || (is_part(&section.key) && !is_casting) {
        return None;
    }
    level_named(section).or((is_casting || table.features.is_empty()).then_some(1))
}

/// A row's way to say that a subclass gives something, or that an earlier feature grows.
fn is_placeholder(name: &str) -> bool {
    is_increase(name) || slug(name).split('-').any(|word| is_among("feature features improvement improvements", word))
}

fn set_levels(entry: &mut Entry, table: &LevelTable, first_subclass_feature: Option<usize>) {
    let increases: Vec<String> =
        table.features.iter().filter(|it| is_increase(&it.name)).map(|it| it.level.to_string()).collect();
    entry.set(
        "increases",
        if increases.is_empty() && table.last_level == LEVELS { "none".to_owned() } else { increases.join(", ") },
    );
    // `Oath feature` at a later level shows that `Sacred Oath` is where the subclass is chosen.
    let later = table.features.iter().find_map(|it| Some(slug(&it.name).split_once("-feature")?.0.to_owned()));
    let word = later.as_deref().and_then(|words| words.rsplit('-').next()).unwrap_or("subclass");
    let chosen = table.features.iter().find(|it| slug(&it.name).split('-').any(|own| own == word)).map(|it| it.level);
    if let Some(level) = chosen.into_iter().chain(first_subclass_feature).min() {
        entry.set("subclass_level", level.to_string());
    }
}

/// A section that is no feature. Only among the basics do labelled lines give anything.
fn general(entry: &mut Entry, section: &Section, blocks: &[&Block], among_basics: bool, context: &Context) {
    let is_equipment = section.key.ends_with("equipment");
    let is_frame = section.body.is_empty()
        || is_basics(section)
        || section.key.ends_with("features")
        || section.key.ends_with("traits");
    for block in blocks.iter().copied().filter(|block| !(is_frame && block.is_heading())) {
        if section.key == "quick-build" && entry.get("priorities").is_empty() {
            set_priorities(entry, &block.text);
        }
        let die = crate::pattern!(r"(?i)d(\d{1,2})\b");
        match block.key() {
            _ if is_equipment && block.shape == Shape::Item => equipment::read(entry, &block.text, context.known),
            _ if is_equipment && block.text.ends_with(':') => {}
            _ if !among_basics && !is_part(&section.key) => describe(entry, block),
            _ if section.key.contains("multiclass") => describe(entry, block),
            _ if signs::is_hit_die(block) => match die.captures(block.value()) {
                Some(found) => entry.set("hit_die", &found[1]),
                None => describe(entry, block),
            },
            // They follow from the hit die.
            key if key.starts_with("hit-points-") => {}
            "primary-ability" => set_priorities(entry, block.value()),
            "equipment" | "starting-equipment" => equipment::read(entry, block.value(), context.known),
            _ if proficiencies::take(entry, block, context.known) => {}
            _ => draft::fill(entry, [block], context),
        }
    }
}

fn set_priorities(entry: &mut Entry, text: &str) {
    let mut keys: Vec<&str> = Vec::new();
    for key in abilities_in(text).into_iter().map(Ability::key) {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    entry.set(
        "priorities",
        keys.join(if keys.len() == 2 && text.len() < 40 && text.contains(" or ") { "/" } else { ", " }),
    );
}
