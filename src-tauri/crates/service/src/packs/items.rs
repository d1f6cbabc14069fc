//! A pack's library. Its items are read one at a time, once to plan and once to store.

use std::collections::{HashMap, HashSet};
use std::io::{Read as ReadBytes, Seek};

use hahmo_api::{Error, Message, msg, refuse};
use hahmo_formats::pack::{PackedItem, Reader};
use hahmo_store::{Digest, Frozen, Read, Saved, StoredSnapshot, Thing, Write, checksum};

use super::merge::{Merge, Verdict, second_name};
use crate::database::Stored;
use crate::library::{MAX_NAME_CHARS, record_for, unless_damaged};

#[derive(Default)]
pub struct ItemChanges {
    /// Each one's place in the pack, and its record here. A new one has id 0.
    put: Vec<(usize, Saved)>,
    removed: Vec<u32>,
}

fn named(name: &str) -> Message {
    msg!("pack-item", name = name)
}

/// With its pictures.
fn load(reader: &mut Reader<impl ReadBytes + Seek>, item: PackedItem) -> Stored<(Saved, Frozen<StoredSnapshot>)> {
    let PackedItem { uid, name, notes, tags, saved_at, life, snapshot } = item;
    let mut frozen = Frozen::<StoredSnapshot>::from_text(snapshot.get())?;
    for (hash, svg) in frozen.pictures.iter_mut().filter(|(_, svg)| svg.is_none()) {
        *svg = Some(reader.picture(hash)?).filter(|svg| checksum(svg) == *hash);
        if svg.is_none() {
            return Err(refuse!("bad-picture").into());
        }
    }
    let uid = uid.unwrap_or_else(|| frozen.value.uid(saved_at));
    let faceless = StoredSnapshot::without_pictures(&frozen.json)?;
    let life = serde_json::from_value(life.into())?;
    Ok((record_for(Saved { uid, name, notes, tags, saved_at, life, ..Saved::default() }, &faceless, &frozen)?, frozen))
}

/// An item that cannot be read costs only itself. The error names it.
fn record_of(reader: &mut Reader<impl ReadBytes + Seek>, index: usize) -> Result<Saved, Message> {
    let skipped = |name: String, cause: Message| msg!("pack-item-skipped", name = name, cause = cause);
    let item = reader.item(index).map_err(|error| skipped(format!("#{}", index + 1), error.to_message()))?;
    let name = item.name.chars().take(MAX_NAME_CHARS).collect();
    match load(reader, item) {
        Ok((saved, _)) => Ok(saved),
        Err(hahmo_store::Error::Unreadable(cause)) => Err(skipped(name, msg!("file-unreadable", cause = cause))),
        Err(other) => Err(skipped(name, Error::from(other).to_message())),
    }
}

pub fn plan(read: Read, reader: &mut Reader<impl ReadBytes + Seek>, merge: &mut Merge) -> Stored<ItemChanges> {
    let library = read.library()?;
    let mine: HashMap<_, _> = library.iter().map(|saved| (saved.uid.as_str(), saved)).collect();
    let mut names: HashSet<_> = library.iter().map(|saved| saved.name.clone()).collect();
    let (mut changes, mut seen) = (ItemChanges::default(), HashSet::new());
    for index in 0..reader.item_count() {
        let mut saved = match record_of(reader, index) {
            Ok(saved) => saved,
            Err(skipped) => {
                merge.warn(skipped);
                continue;
            }
        };
        while !seen.insert(saved.uid.clone()) {
            saved.uid = checksum(&format!("{} {index}", saved.uid));
        }
        let (here, mut what) = (mine.get(saved.uid.as_str()).copied(), named(&saved.name));
        let mut verdict = merge.judge(Thing::Item(saved.uid.clone()), &Digest::of_item(&saved));
        if let Some(here) = here
            && here.checksum == saved.checksum
            && unless_damaged(here, read.snapshot(here))?.is_err()
        {
            // The pack's copy mends the damaged one, and what was written of it here stays.
            if verdict != Verdict::Theirs {
                changes.put.push((index, here.clone()));
            }
            if matches!(verdict, Verdict::Same | Verdict::Mine) {
                merge.tell_verdict(Verdict::Theirs, true, true, what.clone());
                verdict = Verdict::Same;
            }
        }
        if verdict == Verdict::Both {
            saved.name = second_name(&saved.name, MAX_NAME_CHARS, |name| !names.contains(name));
            saved.uid = Saved::new_uid();
            names.insert(saved.name.clone());
            what = msg!("pack-second", what = what, name = &saved.name);
        } else if let Some(here) = here {
            saved.id = here.id;
        }
        merge.tell_verdict(verdict, here.is_some(), true, what);
        if matches!(verdict, Verdict::Theirs | Verdict::Both) {
            changes.put.push((index, saved));
        }
    }
    for thing in merge.tombstones() {
        let Thing::Item(uid) = &thing else { continue };
        if seen.contains(uid) {
            continue;
        }
        let verdict = merge.judge(thing.clone(), &Digest::absent());
        let Some(here) = mine.get(uid.as_str()) else { continue };
        merge.tell_verdict(verdict, true, false, named(&here.name));
        if verdict == Verdict::Theirs {
            changes.removed.push(here.id);
        }
    }
    merge.report.saved = changes.put.len() as u32;
    Ok(changes)
}

impl ItemChanges {
    pub fn apply(&self, write: &mut Write, reader: &mut Reader<impl ReadBytes + Seek>) -> Stored<()> {
        for (index, saved) in &self.put {
            let item = reader.item(*index)?;
            let id = if saved.id == 0 { write.read().next_saved_id()? } else { saved.id };
            write.put_saved(&Saved { id, ..saved.clone() }, &load(reader, item)?.1)?;
        }
        for id in &self.removed {
            write.delete_saved(*id)?;
        }
        Ok(())
    }
}
