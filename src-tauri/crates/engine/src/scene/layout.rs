//! A table's roll as a scene.

use hahmo_api::{Line, LineSource, Result, Role, Scene, Snapshot};

use super::reference::{Reference, split_count};
use super::{Drawn, Roller};
use crate::free_table::Piece;

/// A line's id is its layout line's number times this, plus its place among that line's.
const IDS_PER_PATTERN: u32 = 1000;
/// How many draws are tried for a line that says something new.
const TRIES: usize = 12;

/// The first letter, also behind a quotation mark.
fn as_sentence(text: &str) -> String {
    let (marks, rest) = text.split_at(text.find(|c: char| !"“\"‘'".contains(c)).unwrap_or(0));
    marks.to_owned() + &hahmo_api::names::capitalised(rest)
}

fn line_of(drawn: Drawn, pattern: &str, into: &mut Snapshot) -> Line {
    let members = drawn.creature.iter().flat_map(Snapshot::creatures).map(|it| it.seed().to_owned()).collect();
    into.absorb(drawn.creature.unwrap_or_default());
    Line {
        text: as_sentence(&drawn.text),
        description: as_sentence(&drawn.description),
        aside: drawn.aside,
        members,
        source: Some(LineSource::Pattern(pattern.to_owned())),
        ..Line::default()
    }
}

impl Roller<'_> {
    /// `layout` is the one to follow, where the table leads to several.
    pub fn roll(&mut self, table: &str, layout: Option<&str>) -> Result<Snapshot> {
        let key = &self.tables.require(table)?.key;
        let pattern = format!("[[{key}]]");
        let mut snapshot = match (layout, self.draw(&Reference::parse(key))?) {
            (Some(layout), _) if self.tables.find(layout).is_some() => self.scene_of(layout)?,
            (_, Drawn { layout: Some(layout), .. }) => self.scene_of(&layout)?,
            (_, drawn) => {
                let mut snapshot = Snapshot::default();
                snapshot.scene =
                    Some(Scene { lines: vec![line_of(drawn, &pattern, &mut snapshot)], ..Scene::default() });
                snapshot
            }
        };
        snapshot.scene.get_or_insert_default().remarks = self.remarks.clone();
        Ok(snapshot)
    }

    /// One line by its pattern, which says other than `others` do if it can. Its creature joins the snapshot.
    pub fn line(&mut self, pattern: &str, others: &[Line], into: &mut Snapshot) -> Result<Line> {
        let piece = Piece::parse(pattern);
        let mut drawn = self.fill(&piece)?;
        let varies = |text: &str| text.contains("[[");
        for _ in 0..TRIES {
            let same_text =
                |line: &Line| varies(&piece.text) && drawn.creature.is_none() && line.text == as_sentence(&drawn.text);
            if !others.iter().chain(&self.kept).any(|line| {
                same_text(line) || (varies(&piece.description) && line.description == as_sentence(&drawn.description))
            }) {
                break;
            }
            drawn = self.fill(&piece)?;
        }
        self.taken.push(drawn.key.clone());
        Ok(line_of(drawn, pattern, into))
    }

    pub(super) fn scene_of(&mut self, key: &str) -> Result<Snapshot> {
        let (mut snapshot, mut lines, mut heading) = (Snapshot::default(), Vec::new(), "");
        let layout = self.tables.find(key).map_or(&[][..], |(_, table)| &table.layout);
        for (number, written) in (0..).zip(layout) {
            if let Some(text) = written.strip_prefix('#') {
                heading = text.trim_start_matches('#').trim();
                continue;
            }
            let roles = [("title:", Role::Title), ("mood:", Role::Mood)];
            let labelled =
                roles.into_iter().find_map(|(label, role)| Some((role, written.strip_prefix(label)?.trim())));
            let (role, rest) = labelled.unwrap_or((Role::Plain, written));
            let (count, pattern) = split_count(rest);
            let count = if self.allows(&Piece::parse(pattern)) { self.count(count) } else { 0 };
            for nth in 0..count.min(IDS_PER_PATTERN as usize) as u32 {
                self.spend(1, key)?;
                let id = number * IDS_PER_PATTERN + nth;
                if self.depth == 0 && self.kept.iter().any(|line| line.id == id) {
                    continue;
                }
                let line = self.line(pattern, &lines, &mut snapshot)?;
                lines.push(Line { id, role, heading: heading.to_owned(), ..line });
            }
        }
        snapshot.scene = Some(Scene { layout: Some(key.to_owned()), lines, ..Scene::default() });
        Ok(snapshot)
    }
}
