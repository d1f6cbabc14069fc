//! A pack's rows, edits and removals.

use std::collections::{HashMap, HashSet};

use hahmo_api::names::{fold, slug};
use hahmo_api::tables::{Cells, Kind, Origin, Row};
use hahmo_api::{Keyed, Message, Result, msg, refuse};
use hahmo_formats::pack::Manifest;
use hahmo_formats::rows::cells::{self, MAX_NAME_CHARS};
use hahmo_store::{Digest, Read, Thing, Write};

use super::merge::{Merge, Verdict, second_name};
use crate::database::Stored;
use crate::pokeapi::fetched_fields;
use crate::tables::{claim_key, fault_error, taken_keys, with_cells};

#[derive(Default)]
pub struct RowChanges {
    put: Vec<(Kind, Row)>,
    restored: Vec<(Kind, Row)>,
    removed: Vec<(Kind, String)>,
}

/// A pack may have been edited by hand, so each row is read as the editor would read it.
pub fn read_by_the_tables(manifest: &mut Manifest) -> Result<()> {
    for (&kind, rows) in &mut manifest.rows {
        let mut keys = HashSet::new();
        for row in rows {
            let name = row.name.clone();
            let bad = |cause| refuse!("bad-pack-row", kind = kind.label(), name = &name, cause = cause);
            // Some editors store ä as two characters, which would make another key.
            if !row.key.is_ascii() {
                row.key = slug(&row.key);
            }
            if row.key.is_empty() || slug(&row.key) != row.key {
                return Err(bad(msg!("bad-key", key = &row.key)));
            }
            if !keys.insert(row.key.clone()) {
                return Err(bad(msg!("key-twice", key = &row.key)));
            }
            let filled: Cells = cells::of_row(kind, row).into_iter().filter(|(_, text)| !text.is_empty()).collect();
            let (read, faults) = with_cells(kind, &Row::default(), &filled);
            if let Some(fault) = faults.into_iter().next() {
                return Err(bad(fault_error(fault).to_message()));
            }
            row.fields.retain(|field, _| kind.field(field).is_none());
            row.fields.extend(read.fields);
            row.name = read.name;
        }
    }
    Ok(())
}

fn named(kind: Kind, name: &str) -> Message {
    msg!("pack-row", kind = kind.label(), name = name)
}

pub fn plan(read: Read, manifest: &Manifest, merge: &mut Merge) -> Stored<RowChanges> {
    let (mut changes, offered, tombstones) = (RowChanges::default(), read.offered()?, merge.tombstones());
    for &kind in Kind::ALL {
        let incoming = manifest.rows.get(&kind).map(Vec::as_slice).unwrap_or_default();
        let stored = read.rows(kind)?;
        let mine: HashMap<_, _> = stored.iter().map(|row| (row.key.as_str(), row)).collect();
        let theirs: HashSet<_> = incoming.iter().map(|row| row.key.as_str()).collect();
        let mut names: HashSet<_> = stored.iter().chain(incoming).map(|row| fold(&row.name)).collect();
        let mut keys = taken_keys(read, kind, &stored)?;
        keys.extend(incoming.iter().map(|row| row.key.clone()));

        for row in incoming {
            let verdict = merge.judge(Thing::Row(kind, row.key.clone()), &Digest::of_row(row));
            let (mut row, mut what) = (row.clone(), named(kind, &row.name));
            let is_here = mine.contains_key(row.key.as_str());
            if verdict == Verdict::Both {
                let name = second_name(&row.name, MAX_NAME_CHARS, |name| !names.contains(&fold(name)));
                names.insert(fold(&name));
                what = msg!("pack-second", what = what, name = &name);
                row = Row { key: claim_key(&mut keys, &name), name, origin: Origin::Own, ..row };
            } else if !(kind == Kind::Species && row.origin == Origin::Bundled) {
                row.origin = if offered.contains(&(kind, row.key.clone())) { Origin::Edited } else { Origin::Own };
            }
            merge.tell_verdict(verdict, is_here, true, what);
            if matches!(verdict, Verdict::Theirs | Verdict::Both) {
                changes.put.push((kind, row));
            }
        }

        let removed = manifest.removed.get(&kind).map(Vec::as_slice).unwrap_or_default();
        let is_bundled = |key: &String| offered.contains(&(kind, key.clone()));
        for key in removed.iter().filter(|key| is_bundled(key) && !theirs.contains(key.as_str())) {
            let verdict = merge.judge(Thing::Row(kind, key.clone()), &Digest::of_removed_bundled_row());
            changes.remove(merge, verdict, kind, mine.get(key.as_str()).copied());
        }

        let mut originals = None;
        for thing in &tombstones {
            let Thing::Row(own, key) = thing else { continue };
            if *own != kind || theirs.contains(key.as_str()) || removed.contains(key) {
                continue;
            }
            let (verdict, here) = (merge.judge(thing.clone(), &Digest::absent()), mine.get(key.as_str()).copied());
            match originals.get_or_insert_with(|| hahmo_content::rows_of(kind)).iter().find(|row| row.key == *key) {
                Some(original) if verdict == Verdict::Theirs => {
                    merge.tell_verdict(verdict, here.is_some(), true, named(kind, &original.name));
                    changes.restored.push((kind, original.clone()));
                }
                _ => changes.remove(merge, verdict, kind, here),
            }
        }
    }
    merge.report.rows = (changes.put.len() + changes.restored.len()) as u32;
    merge.report.removals = changes.removed.len() as u32;
    Ok(changes)
}

impl RowChanges {
    fn remove(&mut self, merge: &mut Merge, verdict: Verdict, kind: Kind, here: Option<&Row>) {
        let Some(row) = here else { return };
        merge.tell_verdict(verdict, true, false, named(kind, &row.name));
        if verdict == Verdict::Theirs {
            self.removed.push((kind, row.key.clone()));
        }
    }

    pub fn apply(&self, write: &mut Write) -> Stored<()> {
        for (kind, row) in &self.put {
            match row.origin {
                Origin::Bundled => write.put_fetched_row(*kind, row, &fetched_fields(row))?,
                Origin::Edited | Origin::Own => write.put_row(*kind, row)?,
            }
        }
        for (kind, row) in &self.restored {
            write.put_row(*kind, row)?;
        }
        for (kind, key) in &self.removed {
            write.delete_row(*kind, key)?;
        }
        Ok(())
    }
}
