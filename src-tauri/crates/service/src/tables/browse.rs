use std::cmp::Reverse;
use std::collections::BTreeSet;

use hahmo_api::commands::*;
use hahmo_api::names::fold;
use hahmo_api::tables::{BOOKS, Kind, Origin, Row};
use hahmo_api::{Keyed, ProficiencyKind, Result, Stat, Suggestion, refuse};
use hahmo_engine::pokemon::Species;
use hahmo_engine::portrait::Likeness;
use hahmo_formats::rows::cells;
use hahmo_store::{Direction, Read};

use super::editions::{current_rulebooks, rows_of_edition, rulebooks_under};
use crate::Service;
use crate::compiled::ART;
use crate::support::matches_search;

const MAX_PAGE: u32 = 2000;

impl Handle<ListRows> for Service {
    /// Fields that a row leaves out stand at the values that it rolls with.
    fn handle(&self, ListRows { kind, profile, preset, set }: ListRows) -> Result<Vec<Row>> {
        let with_defaults = |mut row: Row| {
            for field in kind.fields().iter().filter(|field| field.always) {
                if let Some(blank) = field.blank {
                    row.fields.entry(field.key).or_insert(blank.value());
                }
            }
            if kind != Kind::Species {
                return row;
            }
            let Species { mut row, base_stats, .. } = Species::new(row);
            row.fields
                .insert("base_stats".into(), Stat::ALL.iter().map(|stat| (stat.key(), base_stats[*stat])).collect());
            row
        };
        let settings = self.settings(profile.as_deref(), preset, &set)?;
        let rows = self.database.read(|read| rows_of_edition(read, kind, &rulebooks_under(read, &settings)?))?;
        Ok(rows.into_iter().map(with_defaults).collect())
    }
}

impl Handle<ListTables> for Service {
    fn handle(&self, _: ListTables) -> Result<Tables> {
        self.database.read(|read| {
            let counts = Kind::ALL
                .iter()
                .map(|kind| Ok((*kind, read.count_rows(*kind)?)))
                .collect::<hahmo_store::Result<_>>()?;
            let label = |direction| read.next_step(Scope::Rules, direction).map(|step| step.map(|step| step.label));
            Ok(Tables { counts, undo: label(Direction::Undo)?, redo: label(Direction::Redo)? })
        })
    }
}

/// The table's rows, or the bundled ones that were removed from it.
pub(super) fn listed(read: Read, kind: Kind, removed: bool) -> hahmo_store::Result<Vec<Row>> {
    if !removed {
        return read.rows(kind);
    }
    let keys: BTreeSet<_> = read.removed()?.into_iter().filter(|(own, _)| *own == kind).map(|(_, key)| key).collect();
    Ok(if keys.is_empty() {
        Vec::new()
    } else {
        hahmo_content::rows_of(kind).into_iter().filter(|row| keys.contains(&row.key)).collect()
    })
}

pub(super) fn retain_matching(rows: &mut Vec<Row>, filter: &RowFilter) {
    let search = fold(&filter.search);
    rows.retain(|row| {
        let texts = [&row.name, &row.key, &row.description].into_iter().chain(&row.tags).map(String::as_str);
        filter.tag.as_ref().is_none_or(|tag| row.tags.contains(tag))
            && filter.book.as_ref().is_none_or(|book| row.list(BOOKS).any(|own| own == book))
            && matches_search(&search, texts)
    });
}

impl Handle<BrowseRows> for Service {
    fn handle(&self, BrowseRows { kind, filter, order, offset, limit }: BrowseRows) -> Result<RowPage> {
        let (mut rows, removed) =
            self.database.read(|read| Ok((listed(read, kind, filter.removed)?, read.removed()?)))?;
        let tags: BTreeSet<_> = rows.iter().flat_map(|row| row.tags.iter().cloned()).collect();
        let rulebooks = self.database.read(current_rulebooks)?;
        let books: BTreeSet<_> =
            rows.iter().flat_map(|row| rulebooks.of(row)).map(|book| (&book.name, &book.key)).collect();
        let books = books.into_iter().map(|(name, key)| Suggestion { key: key.clone(), name: name.clone() }).collect();
        retain_matching(&mut rows, &filter);
        let rank = |row: &Row| match order {
            RowOrder::Name => 0,
            RowOrder::Weight => row.weight.0,
            RowOrder::Origin => match row.origin {
                Origin::Bundled => 0,
                Origin::Edited => 1,
                Origin::Own => 2,
            },
            RowOrder::Enabled => (!row.enabled).into(),
        };
        rows.sort_by_cached_key(|row| (Reverse(rank(row)), !rulebooks.is_in_play(row), row.name.to_lowercase()));
        let total = rows.len() as u32;
        let summary = |row: Row| {
            let edition = rulebooks.edition_of(&row).filter(|_| !rulebooks.is_in_play(&row)).map(str::to_owned);
            let Row { key, name, weight, enabled, origin, .. } = row;
            RowSummary { key, name, weight, enabled, origin, edition }
        };
        let rows = rows.into_iter().skip(offset as usize).take(limit.min(MAX_PAGE) as usize).map(summary).collect();
        let removed = removed.iter().filter(|(own, _)| *own == kind).count() as u32;
        Ok(RowPage { total, offset, rows, books, tags: tags.into_iter().take(MAX_PAGE as usize).collect(), removed })
    }
}

impl Handle<ExportTable> for Service {
    fn handle(&self, ExportTable { kind, format }: ExportTable) -> Result<hahmo_api::File> {
        hahmo_formats::rows::export(kind, &self.database.read(|read| read.rows(kind))?, format)
    }
}

impl Handle<OpenRow> for Service {
    fn handle(&self, OpenRow { kind, key }: OpenRow) -> Result<OpenedRow> {
        let stored = self.database.read(|read| read.row(kind, &key))?;
        let stored = stored.ok_or_else(|| refuse!("unknown-row", kind = kind.label(), name = &key).at("key"))?;
        Ok(OpenedRow { cells: cells::of_row(kind, &stored.row), origin: stored.row.origin, version: stored.version })
    }
}

impl Handle<RowNames> for Service {
    fn handle(&self, RowNames { kind, proficiency }: RowNames) -> Result<Vec<Suggestion>> {
        let mut rows = self.database.read(|read| rows_of_edition(read, kind, &current_rulebooks(read)?))?;
        rows.retain(|row| proficiency.is_none_or(|it| Kind::Proficiency.choice::<ProficiencyKind>(row, "type") == it));
        rows.sort_by_cached_key(|row| fold(&row.name));
        Ok(rows.into_iter().map(|Row { key, name, .. }| Suggestion { key, name }).collect())
    }
}

impl Handle<PortraitParts> for Service {
    fn handle(&self, request: PortraitParts) -> Result<Vec<PartPreview>> {
        let preview = |id: &str| {
            let likeness =
                Likeness { part_lists: vec![vec![id.into()]], old: request.slot == "age", ..Likeness::default() };
            PartPreview { id: id.to_owned(), portrait: ART.draw(&likeness) }
        };
        Ok(ART.part_ids().filter(|id| id.split('/').next() == Some(&request.slot)).map(preview).collect())
    }
}
