//! A race with its traits and subraces.

use std::collections::HashSet;

use hahmo_api::msg;
use hahmo_api::names::slug;
use hahmo_api::tables::Kind;

use super::blocks::{Block, Shape, line_numbers};
use super::draft::{self, Context, describe, describe_all, say};
use super::effects;
use super::outline::{Outline, Section};
use super::race_basics::Basic;
use super::signs::{is_prose_part, mentions, stem};
use crate::import::incoming::{Entry, Known};

/// Returns its subraces.
pub fn read(entry: &mut Entry, body: &[Block], context: &Context) -> Vec<Entry> {
    let outline = Outline::new(body);
    let key = draft::key_of(entry, context.known);
    let marks_traits = outline.sections.iter().any(|section| lists_traits(section) || is_basic(&section.key));
    let (mut traits, mut subraces) = (Vec::new(), Vec::new());
    // The section whose sub-headings are traits.
    let mut holder = None;
    let mut index = 0;
    while index < outline.count() {
        let section = &outline[index];
        let mut next = index + 1;
        if entry.kind == Kind::Race && !traits.is_empty() && is_subrace(&outline, index, &key) {
            let all = outline.subtree(index);
            let mut subrace = Entry::new(Kind::Subrace, all[0].lines[0], section.name.trim_end_matches(" Traits"));
            subrace.lines = line_numbers(all);
            subrace.set("race", &key);
            read(&mut subrace, &all[1..], context);
            subraces.push(subrace);
            next = section.end;
        } else if lists_traits(section) || (index == 0 && !marks_traits) {
            labelled_traits(entry, section.body, &mut traits, context);
            holder = if index > 0 { Some(index) } else { holder };
        } else if is_basic(&section.key) || (holder == Some(section.parent) && is_trait_heading(section)) {
            let all = outline.subtree(index);
            let mut racial = Entry::new(Kind::Racial, all[0].lines[0], section.name.trim_end_matches('.'));
            racial.lines = line_numbers(all);
            describe_all(&mut racial, &all[1..]);
            traits.push(racial);
            holder = Some(section.parent);
            next = section.end;
        } else if index == 0 {
            draft::fill(entry, section.body, context);
        } else if !section.body.is_empty() {
            describe_all(entry, outline.own(index));
        }
        index = next;
    }
    give_traits(entry, traits, context.known);
    subraces
}

pub fn read_lone_subrace(entry: &mut Entry, body: &[Block], context: &Context) {
    read(entry, body, context);
    draft::set_parent(entry, "race", Kind::Race, body, context);
}

fn is_basic(key: &str) -> bool {
    Basic::named(key).is_some_and(|basic| basic != Basic::Remark)
}

fn is_traits_heading(key: &str) -> bool {
    key.ends_with("traits") || key.ends_with("features")
}

fn lists_traits(section: &Section) -> bool {
    is_traits_heading(&section.key) || section.body.iter().any(|block| is_basic(block.key()))
}

fn is_trait_heading(section: &Section) -> bool {
    let is_caption = section.body.iter().all(|block| block.shape == Shape::Table);
    !is_caption && !is_prose_part(&section.key) && !section.key.contains("subrace") && !section.key.ends_with("names")
}

fn is_subrace(outline: &Outline, index: usize, race: &str) -> bool {
    let section = &outline[index];
    let subject = section.key.trim_end_matches("traits").trim_end_matches("features").trim_end_matches('-');
    let is_the_race = matches!(subject, "" | "racial" | "species") || stem(subject) == stem(race);
    if is_the_race || is_basic(&section.key) || section.key.ends_with("names") || section.key.ends_with("subraces") {
        return false;
    }
    let raises_score = |key: &str| Basic::named(key) == Some(Basic::Scores);
    let has_own_traits = outline
        .children(index)
        .any(|child| raises_score(&outline[child].key) || is_traits_heading(&outline[child].key));
    let is_kin = mentions(&section.key, race) || outline[section.parent].key.contains("subrace");
    has_own_traits
        || section.body.iter().any(|block| raises_score(block.key()))
        || (is_kin && section.body.iter().any(Block::has_emphasised_label))
}

/// Each labelled paragraph opens a trait, and what follows it belongs to that.
fn labelled_traits(entry: &mut Entry, body: &[Block], traits: &mut Vec<Entry>, context: &Context) {
    let has_emphasis = body.iter().any(Block::has_emphasised_label);
    let mut opened_by = None;
    for block in body {
        // A list under a paragraph holds that trait's options.
        let is_option = block.shape == Shape::Item && opened_by == Some(Shape::Paragraph);
        let label = block
            .label
            .as_ref()
            .filter(|label| is_basic(&label.key) || (label.emphasised == has_emphasis && !is_option));
        match (label, traits.last_mut().filter(|_| opened_by.is_some())) {
            (Some(label), _) => {
                let is_field = Basic::named(&label.key).is_none() && label.sign == ":" && !label.value.ends_with('.');
                if is_field
                    && (context.field_named)(&label.name).is_some_and(|field| field != "racials")
                    && draft::take_field(entry, block, context)
                {
                    continue;
                }
                let mut racial = Entry::new(Kind::Racial, block.lines[0], &label.name);
                racial.lines.clone_from(&block.lines);
                say(&mut racial, &label.value);
                traits.push(racial);
                opened_by = Some(block.shape);
            }
            (None, Some(racial)) => {
                racial.lines.extend(&block.lines);
                describe(racial, block);
            }
            (None, None) => describe(entry, block),
        }
    }
}

/// A table's cell may spell the traits out, `Hop: You jump far.` on each line, in place of naming rows.
pub fn read_written_traits(entry: &mut Entry, known: &Known) {
    for column in ["racials", "features"] {
        let (text, first_line) = (entry.get(column).replace("\\n", "\n"), entry.lines.first().copied().unwrap_or(0));
        let mut traits: Vec<Entry> = Vec::new();
        for line in text.lines().map(str::trim) {
            match (crate::pattern!(r"^([^\d:.,][^:.,]{1,60}): (.+\.)$").captures(line), traits.last_mut()) {
                (Some(found), _) if !found[1].to_lowercase().starts_with("choose") => {
                    let mut racial = Entry::new(Kind::Racial, first_line, &found[1]);
                    say(&mut racial, &found[2]);
                    traits.push(racial);
                }
                (_, Some(racial)) => say(racial, line),
                (_, None) => break,
            }
        }
        if !traits.is_empty() {
            entry.cells.remove(column);
            give_traits(entry, traits, known);
        }
    }
}

fn give_traits(entry: &mut Entry, traits: Vec<Entry>, known: &Known) {
    let (mut racials, mut seen) = (Vec::<Entry>::new(), HashSet::new());
    // The first trait that came twice, and how many racials stood before that.
    let mut repeat: Option<(String, usize)> = None;
    for mut racial in traits {
        let key = slug(racial.get("name"));
        match Basic::named(&key) {
            // A second one belongs to a subrace that no heading sets apart, so it must not add up.
            Some(_) if !seen.insert(key.clone()) => {
                repeat.get_or_insert((racial.get("name").to_owned(), racials.len()));
                let line = format!("{}. {}", racial.get("name"), racial.get("description"));
                say(entry, &line);
                draft::note_text_only(entry, &line);
            }
            Some(basic) => basic.read(entry, racial.get("name"), racial.get("description"), known),
            None => {
                effects::add_rules(&mut racial, known);
                racials.push(racial);
            }
        }
    }
    if let Some((name, before)) = repeat.filter(|(_, before)| *before < racials.len()) {
        let names: Vec<_> = racials[before..].iter().map(|racial| racial.get("name")).collect();
        entry.notes.push(msg!("note-subraces-unmarked", name = name, names = names.join(", ")));
    }
    let keys = draft::adopt(entry, racials);
    if !keys.is_empty() {
        entry.add_rule(format!("give racial {}", keys.join(", ")));
    }
}
