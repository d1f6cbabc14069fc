//! A note cut into pieces that each hold one kind.

use std::ops::Range;

use hahmo_api::commands::Layout;
use hahmo_api::tables::Kind;

use super::blocks::Shape;
use super::claims::{self, Claim, Naming, stands_alone};
use super::listing::{Setting, is_bare_names, is_listing};
use super::outline::Outline;
use super::parse::parse;
use super::signs::{is_colophon, is_dice_table, is_part, is_prose_part};
use crate::import::incoming::{Content, Piece, TextLine};

pub fn split<'t>(
    lines: &[TextLine<'t>],
    asked: Option<Kind>,
    kind_named: &dyn Fn(&str) -> Option<Kind>,
    file_stem: &str,
) -> Vec<Piece<'t>> {
    let blocks = parse(lines);
    let outline = Outline::new(&blocks);
    let naming = Naming::new(&outline, kind_named);
    let claims = claims::find(&outline, &naming, asked);
    let titled = vec![false; outline.count()];
    let mut cutter =
        Cutter { lines, outline: &outline, naming, claims, file_stem, titled, cuts: Vec::new(), run: None };
    let mut index = 0;
    while index < outline.count() {
        index = cutter.section(index, asked).max(index + 1);
    }
    let mut cuts = std::mem::take(&mut cutter.cuts);
    cuts.retain(|cut| !cut.places.is_empty());
    cuts.sort_by_key(|cut| cut.places[0]);
    let piece = |cut: Cut| {
        let own = cut.places.iter().flat_map(|place| cutter.lines_of(*place..*place + 1)).copied().collect();
        Piece { title: cut.title, title_line: cut.title_line, kind: cut.kind, content: Content::Text(own, cut.layout) }
    };
    cuts.into_iter().map(piece).collect()
}

/// A piece, with its blocks by their places.
struct Cut {
    title: String,
    title_line: Option<usize>,
    kind: Option<Kind>,
    layout: Option<Layout>,
    places: Vec<usize>,
}

/// The cut that the next entry may join.
#[derive(Clone, Copy)]
struct Run {
    cut: usize,
    group: usize,
    depth: usize,
}

struct Cutter<'a, 't> {
    lines: &'a [TextLine<'t>],
    outline: &'a Outline<'a>,
    naming: Naming,
    claims: Vec<Option<Claim>>,
    file_stem: &'a str,
    /// The sections whose heading is some piece's already.
    titled: Vec<bool>,
    cuts: Vec<Cut>,
    run: Option<Run>,
}

impl<'a, 't> Cutter<'a, 't> {
    /// With the blank lines after them.
    fn lines_of(&self, places: Range<usize>) -> &'a [TextLine<'t>] {
        let start = |place: usize| match self.outline.blocks.get(place) {
            Some(block) => self.lines.partition_point(|line| line.number < block.lines[0]),
            None => self.lines.len(),
        };
        &self.lines[start(places.start)..start(places.end)]
    }

    fn name(&self, index: usize) -> String {
        if index == 0 { self.file_stem.to_owned() } else { self.outline[index].name.to_owned() }
    }

    fn take_title_line(&mut self, index: usize) -> Option<usize> {
        let is_free = index > 0 && !std::mem::replace(&mut self.titled[index], true);
        is_free.then(|| self.outline.blocks[self.outline[index].start].lines[0])
    }

    /// Returns the next section to look at.
    fn section(&mut self, index: usize, asked: Option<Kind>) -> usize {
        let outline = self.outline;
        let section = &outline[index];
        if let Some(claim) = self.claims[index].clone() {
            return self.entry(index, claim);
        }
        let (named, above) = (self.naming.own[index], self.naming.inherited[section.parent]);
        let holds_entries = (index + 1..section.end).any(|inner| {
            self.claims[inner].is_some() || (self.naming.own[inner].is_some() && !is_prose_part(&outline[inner].key))
        });
        if is_colophon(&section.key) && !holds_entries {
            return section.end;
        }
        let children = outline.children(index).count();
        let has_parts = outline
            .children(index)
            .take(if index == 0 { 1 } else { children })
            .any(|child| is_prose_part(&outline[child].key));
        let is_whole = named.is_none() && !holds_entries && has_parts;
        let setting = match (named, above) {
            (Some(_), _) => Setting::NamesKind,
            (None, Some(_)) => Setting::UnderKind,
            (None, None) if outline.count() == 1 => Setting::Bare,
            (None, None) => Setting::Unnamed,
        };
        // Subclasses stand under their class's name, even one alone.
        let is_group = asked.is_some_and(|kind| kind.parent().is_some()) && is_bare_names(section.body);
        if !is_whole && (is_group || is_listing(section.body, self.lines_of(outline.body_places(index)), setting)) {
            self.listing(index);
            return index + 1;
        }
        let has_text = !section.body.is_empty();
        let is_entry = match children {
            _ if is_whole => true,
            0 if named.is_some() => has_text && above.is_some(),
            // A bare letter is an empty page of an alphabetical list.
            0 => has_text || (section.name.chars().count() > 1 && above.or(asked).is_some()),
            _ if index == 0 || named.is_some() || holds_entries => false,
            _ => has_text && (above.is_some() || section.end == index + 2),
        };
        if is_entry { self.entry(index, Claim { kind: above, end: section.end, name: None }) } else { index + 1 }
    }

    /// Each table is a piece, and so is a list.
    fn listing(&mut self, index: usize) {
        let outline = self.outline;
        let (tables, others): (Vec<usize>, Vec<usize>) =
            outline.body_places(index).partition(|place| outline.blocks[*place].shape == Shape::Table);
        let has_list = tables.is_empty() || others.iter().any(|place| outline.blocks[*place].shape == Shape::Item);
        for places in tables.into_iter().map(|place| vec![place]).chain(has_list.then_some(others)) {
            let is_rolled = places.first().is_some_and(|place| is_dice_table(&outline.blocks[*place]));
            let kind = if is_rolled { self.naming.own[index] } else { self.naming.inherited[index] };
            let title_line = self.take_title_line(index);
            // Two dice tables of one name would be one table.
            let is_later = index > 0 && title_line.is_none() && is_rolled;
            let title = if is_later { self.header_title(places[0], index) } else { self.name(index) };
            self.cuts.push(Cut { title, title_line, kind, layout: None, places });
        }
        self.run = None;
    }

    fn header_title(&self, place: usize, owner: usize) -> String {
        let header = self.outline.blocks[place].rows.first().and_then(|cells| cells.get(1));
        format!("{} {}", self.name(owner), header.map_or("", String::as_str)).trim().to_owned()
    }

    /// Returns the section after the entry.
    fn entry(&mut self, index: usize, claim: Claim) -> usize {
        let outline = self.outline;
        let mut places = Vec::new();
        let mut inner = index;
        while inner < claim.end {
            if inner > index
                && let Some(nested) = self.claims[inner].clone().filter(|nested| stands_alone(nested.kind))
            {
                inner = self.entry(inner, Claim { end: nested.end.min(claim.end), ..nested }).max(inner + 1);
                continue;
            }
            let is_caption = inner > index && matches!(outline[inner].body, [only] if is_dice_table(only));
            for place in outline.places(inner..inner + 1) {
                if is_dice_table(&outline.blocks[place]) {
                    let title = if is_caption { self.name(inner) } else { self.header_title(place, index) };
                    let title_line = if is_caption { self.take_title_line(inner) } else { None };
                    self.cuts.push(Cut {
                        title,
                        title_line,
                        kind: Some(Kind::Table),
                        layout: None,
                        places: vec![place],
                    });
                } else if !is_caption {
                    places.push(place);
                }
            }
            self.titled[inner] = true;
            inner += 1;
        }
        let end = claim.end;
        let is_tidy = index > 0 && end == outline[index].end && !is_part(&outline[index].key);
        if is_tidy && !matches!(claim.kind, Some(Kind::Race | Kind::Class)) {
            self.join(index, claim.kind, places);
        } else {
            let title = claim.name.unwrap_or_else(|| self.name(index));
            self.cuts.push(Cut { title, title_line: None, kind: claim.kind, layout: Some(Layout::Note), places });
            self.run = None;
        }
        end
    }

    /// Entries of one kind under one heading are one piece.
    fn join(&mut self, index: usize, kind: Option<Kind>, places: Vec<usize>) {
        let outline = self.outline;
        let mut group = outline[index].parent;
        while self.naming.own[group].is_none() && self.naming.inherited[group].is_some() {
            group = outline[group].parent;
        }
        let depth = outline[index].depth;
        // Not every feat has a prerequisite, nor every item a rarity.
        let fits = |other: Option<Kind>| {
            other == kind || (other.and(kind).is_none() && matches!(other.or(kind), Some(Kind::Feat | Kind::Item)))
        };
        match self.run.filter(|run| run.group == group && depth <= run.depth && fits(self.cuts[run.cut].kind)) {
            Some(run) => {
                let cut = &mut self.cuts[run.cut];
                // With the text under its title, the piece can also be read as one entry.
                if matches!(cut.layout, Some(Layout::Note)) && cut.title_line.is_some() {
                    cut.places = outline.body_places(group).chain(cut.places.iter().copied()).collect();
                }
                if group == 0 {
                    self.file_stem.clone_into(&mut cut.title);
                }
                cut.places.extend(places);
                (cut.kind, cut.layout) = (cut.kind.or(kind), Some(Layout::Headings));
                self.run = Some(Run { depth, ..run });
            }
            None => {
                let title = self.name(if group == 0 { index } else { group });
                let title_line = self.take_title_line(group);
                self.run = Some(Run { cut: self.cuts.len(), group, depth });
                self.cuts.push(Cut { title, title_line, kind, layout: Some(Layout::Note), places });
            }
        }
    }
}
