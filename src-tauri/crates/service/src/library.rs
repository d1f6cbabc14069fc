//! Saved characters, enemies and encounters. Each is a whole snapshot, which no later change of rules touches.

use hahmo_api::commands::*;
use hahmo_api::names::fold;
use hahmo_api::{Error, ErrorClass, Message, Result, msg, refuse};
use hahmo_i18n::Locale;
use hahmo_store::{Direction, Frozen, Read, Saved, StoredSnapshot, Write, now};
use serde::{Deserialize, Serialize};

use crate::Service;
use crate::database::Stored;
use crate::support::{matches_search, word_notes};

pub(crate) const MAX_NAME_CHARS: usize = 300;
const MAX_NOTES_CHARS: usize = 20_000;
/// Well within what a pack may hold of one item.
const MAX_SNAPSHOT_MEGABYTES: usize = 16;

#[derive(Serialize, Deserialize)]
struct Card {
    kind: SavedKind,
    summary: String,
}

fn card_of(snapshot: &StoredSnapshot) -> Card {
    let (kind, summary) = match (&snapshot.characters[..], &snapshot.enemies[..]) {
        ([sheet], []) => (SavedKind::Character, Locale::English.summary(&sheet.character)),
        ([], [enemy]) => (SavedKind::Enemy, format!("{} {}", enemy.name, enemy.level)),
        (_, []) => (SavedKind::Party, snapshot.names().collect::<Vec<_>>().join(", ")),
        _ => (SavedKind::Encounter, snapshot.names().collect::<Vec<_>>().join(", ")),
    };
    Card { kind, summary }
}

fn shown(saved: &Saved) -> SavedCard {
    let Saved { id, name, notes, tags, saved_at, card, .. } = saved.clone();
    let Card { kind, summary } =
        serde_json::from_str(&card).unwrap_or(Card { kind: SavedKind::Party, summary: String::new() });
    SavedCard {
        id,
        name,
        notes,
        tags,
        saved_at: (saved_at / 1000) as u32,
        kind,
        summary,
        portrait: None,
        damaged: false,
    }
}

fn stored(read: Read, id: u32) -> Stored<Saved> {
    Ok(read.saved(id)?.ok_or_else(|| refuse!("unknown-saved", id = id).at("id"))?)
}

/// Tells one item's damage, which is put into words, from trouble with the database.
pub(crate) fn unless_damaged<T>(saved: &Saved, read: Stored<T>) -> Stored<std::result::Result<T, Message>> {
    match read {
        Err(hahmo_store::Error::Unreadable(cause)) => {
            Ok(Err(msg!("saved-damaged", name = &saved.name, id = saved.id, cause = cause)))
        }
        other => other.map(Ok),
    }
}

fn snapshot_of(read: Read, saved: &Saved) -> Stored<Snapshot> {
    Ok(unless_damaged(saved, read.snapshot(saved))?.map_err(Error::failure)?)
}

/// With its texts trimmed, if they are within the limits.
fn tidied(mut saved: Saved) -> Result<Saved> {
    for (text, max, field) in [
        (&saved.name, MAX_NAME_CHARS, "name"),
        (&saved.notes, MAX_NOTES_CHARS, "notes"),
        (&saved.tags.concat(), MAX_NAME_CHARS, "tags"),
    ] {
        if text.chars().count() > max {
            return Err(refuse!("text-too-long", max = max).at(field));
        }
    }
    saved.name = saved.name.trim().to_owned();
    if saved.name.is_empty() {
        return Err(refuse!("name-missing").at("name"));
    }
    saved.tags = saved.tags.iter().map(|tag| tag.trim().to_owned()).filter(|tag| !tag.is_empty()).collect();
    Ok(saved)
}

/// The record of an item with this snapshot, if both can be stored.
pub(crate) fn record_for(described: Saved, snapshot: &Frozen<StoredSnapshot>) -> Stored<Saved> {
    if snapshot.value.names().next().is_none() {
        return Err(refuse!("nothing-to-save").at("snapshot").into());
    }
    if snapshot.json.len() > MAX_SNAPSHOT_MEGABYTES << 20 {
        return Err(refuse!("file-too-large", max = MAX_SNAPSHOT_MEGABYTES)
            .of_class(ErrorClass::TooLarge)
            .at("snapshot")
            .into());
    }
    let card = serde_json::to_string(&card_of(&snapshot.value))?;
    Ok(Saved { card, checksum: hahmo_store::checksum(&snapshot.json), ..tidied(described)? })
}

fn add(write: &mut Write, described: Saved, snapshot: Snapshot) -> Stored<u32> {
    let frozen = Frozen::new(StoredSnapshot::from(snapshot))?;
    let new = Saved { id: write.read().next_saved_id()?, uid: Saved::new_uid(), saved_at: now(), ..described };
    write.put_saved(&record_for(new.clone(), &frozen)?, &frozen)?;
    Ok(new.id)
}

fn usual_name(snapshot: &Snapshot) -> String {
    let first = snapshot.names().next().unwrap_or_default();
    match snapshot.names().count() {
        0 | 1 => first.to_owned(),
        count => format!("{first} +{}", count - 1),
    }
}

fn describe(write: &mut Write, saved: Saved) -> Stored<()> {
    let saved = tidied(saved)?;
    write.name(msg!("edit-changed", name = &saved.name));
    write.describe_saved(&saved)
}

fn change(write: &mut Write, id: u32, field: SavedField, from: &str, to: &str) -> Stored<()> {
    let old = stored(write.read(), id)?;
    let with = |text: &str| {
        let mut new = old.clone();
        match field {
            SavedField::Name => new.name = text.to_owned(),
            SavedField::Tags => new.tags = text.split(',').map(str::to_owned).collect(),
            SavedField::Notes => new.notes = text.to_owned(),
        }
        tidied(new)
    };
    let (new, present) = (with(to)?, shown(&old).text(field));
    if present != from && with(from).ok().as_ref() != Some(&old) && new != old {
        return Err(refuse!("changed-meanwhile", text = present).of_class(ErrorClass::Conflict).into());
    }
    describe(write, new)
}

impl Handle<ListLibrary> for Service {
    fn handle(&self, ListLibrary { search, limit }: ListLibrary) -> Result<Library> {
        let search = fold(&search);
        self.database.read(|read| {
            let matches = |(_, card): &(Saved, SavedCard)| {
                matches_search(
                    &search,
                    [&card.name, &card.summary, &card.notes].into_iter().chain(&card.tags).map(String::as_str),
                )
            };
            let found: Vec<_> =
                read.library()?.into_iter().map(|saved| (saved.clone(), shown(&saved))).filter(matches).collect();
            let (total, mut items) = (found.len() as u32, Vec::new());
            for (saved, mut card) in found.into_iter().take(limit.unwrap_or(total) as usize) {
                let portrait = if limit.is_some() {
                    read.saved_portrait(&saved)
                } else {
                    read.snapshot_text(&saved).map(|_| None)
                };
                match unless_damaged(&saved, portrait)? {
                    Ok(portrait) => card.portrait = portrait,
                    Err(_) => card.damaged = true,
                }
                items.push(card);
            }
            Ok(Library { total, items, undo: read.next_step(Scope::Library, Direction::Undo)?.map(|step| step.label) })
        })
    }
}

impl Handle<OpenSaved> for Service {
    fn handle(&self, request: OpenSaved) -> Result<SavedItem> {
        self.database.read(|read| {
            let saved = stored(read, request.id)?;
            let mut snapshot = snapshot_of(read, &saved)?;
            for sheet in &mut snapshot.characters {
                word_notes(&mut sheet.character);
            }
            Ok(SavedItem { card: shown(&saved), snapshot })
        })
    }
}

impl Handle<EditLibrary> for Service {
    fn handle(&self, request: EditLibrary) -> Result<Option<u32>> {
        self.database.write(None, |write| {
            match request.clone() {
                EditLibrary::Save { name, snapshot } => {
                    let name = name.unwrap_or_else(|| usual_name(&snapshot));
                    write.name(msg!("edit-added", name = &name));
                    return add(write, Saved { name, ..Saved::default() }, snapshot).map(Some);
                }
                EditLibrary::Duplicate { id } => {
                    let saved = stored(write.read(), id)?;
                    let snapshot = snapshot_of(write.read(), &saved)?;
                    write.name(msg!("edit-duplicated", name = &saved.name));
                    return add(write, saved, snapshot).map(Some);
                }
                EditLibrary::Describe { id, name, notes, tags } => {
                    describe(write, Saved { name, notes, tags, ..stored(write.read(), id)? })?
                }
                EditLibrary::Change { id, field, from, to } => change(write, id, field, &from, &to)?,
                EditLibrary::Remove { id } => {
                    write.name(msg!("edit-removed", rows = stored(write.read(), id)?.name));
                    write.delete_saved(id)?;
                }
                EditLibrary::Undo => _ = write.take_next_step(Scope::Library, Direction::Undo)?,
                EditLibrary::Redo => _ = write.take_next_step(Scope::Library, Direction::Redo)?,
            }
            Ok(None)
        })
    }
}
