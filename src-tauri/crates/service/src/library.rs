//! Saved characters, enemies and encounters. Each is a whole snapshot, which no later change of rules touches.

use hahmo_api::commands::*;
use hahmo_api::names::fold;
use hahmo_api::{Result, msg, refuse};
use hahmo_i18n::Locale;
use hahmo_store::{Read, Saved, Scope, Write, now};
use serde::{Deserialize, Serialize};

use crate::{Service, matches_search};

const MAX_NAME_CHARS: usize = 300;
const MAX_NOTES_CHARS: usize = 20_000;

type Stored<T> = hahmo_store::Result<T>;

#[derive(Serialize, Deserialize)]
struct Card {
    kind: SavedKind,
    summary: String,
}

fn card_of(snapshot: &Snapshot) -> Card {
    let (kind, summary) = match (&snapshot.characters[..], &snapshot.enemies[..]) {
        ([sheet], []) => (SavedKind::Character, Locale::English.summary(&sheet.character)),
        ([], [enemy]) => (SavedKind::Enemy, format!("{} {}", enemy.name, enemy.level)),
        (_, enemies) => (
            if enemies.is_empty() { SavedKind::Party } else { SavedKind::Encounter },
            snapshot.names().collect::<Vec<_>>().join(", "),
        ),
    };
    Card { kind, summary }
}

fn shown(Saved { id, name, notes, tags, saved_at, card }: Saved) -> SavedCard {
    let Card { kind, summary } =
        serde_json::from_str(&card).unwrap_or(Card { kind: SavedKind::Party, summary: String::new() });
    SavedCard { id, name, notes, tags, saved_at: (saved_at / 1000) as u32, kind, summary, portrait: None }
}

fn stored(read: Read, id: u32) -> Stored<(Saved, String)> {
    Ok(read.saved(id)?.ok_or_else(|| refuse!("unknown-saved", id = id).at("id"))?)
}

pub(crate) fn load(read: Read, id: u32) -> Stored<(Saved, Snapshot)> {
    let (saved, json) = stored(read, id)?;
    Ok((saved, serde_json::from_str(&json)?))
}

fn checked((name, notes, tags): (&str, &str, &[String])) -> Result<(String, String, Vec<String>)> {
    let limit = |text: &str, max: usize, field| {
        if text.chars().count() > max { Err(refuse!("text-too-long", max = max).at(field)) } else { Ok(()) }
    };
    limit(name, MAX_NAME_CHARS, "name").and(limit(notes, MAX_NOTES_CHARS, "notes")).and(limit(
        &tags.concat(),
        MAX_NAME_CHARS,
        "tags",
    ))?;
    if name.trim().is_empty() {
        return Err(refuse!("name-missing").at("name"));
    }
    Ok((
        name.trim().to_owned(),
        notes.to_owned(),
        tags.iter().map(|tag| tag.trim().to_owned()).filter(|tag| !tag.is_empty()).collect(),
    ))
}

/// `described` is its name, notes and tags.
pub(crate) fn save(
    write: &mut Write,
    described: (&str, &str, &[String]),
    saved_at: i64,
    snapshot: &Snapshot,
) -> Stored<u32> {
    if snapshot.names().next().is_none() {
        return Err(refuse!("nothing-to-save").at("snapshot").into());
    }
    let (name, notes, tags) = checked(described)?;
    let saved = Saved {
        id: write.read().next_saved_id()?,
        name,
        notes,
        tags,
        saved_at,
        card: serde_json::to_string(&card_of(snapshot))?,
    };
    write.put_saved(&saved, &serde_json::to_string(snapshot)?)?;
    Ok(saved.id)
}

impl Handle<ListLibrary> for Service {
    fn handle(&self, ListLibrary { search, limit }: ListLibrary) -> Result<Library> {
        let search = fold(&search);
        self.database.read(|read| {
            let matches = |card: &SavedCard| {
                matches_search(
                    &search,
                    [&card.name, &card.summary, &card.notes].into_iter().chain(&card.tags).map(String::as_str),
                )
            };
            let mut items: Vec<_> = read.library()?.into_iter().map(shown).filter(matches).collect();
            let total = items.len() as u32;
            if let Some(limit) = limit {
                items.truncate(limit as usize);
                for card in &mut items {
                    card.portrait = read.saved_portrait(card.id)?;
                }
            }
            Ok(Library { total, items, undo: read.undo_label(Scope::Library)? })
        })
    }
}

impl Handle<OpenSaved> for Service {
    fn handle(&self, request: OpenSaved) -> Result<SavedItem> {
        let (saved, snapshot) = self.database.read(|read| load(read, request.id))?;
        Ok(SavedItem { card: shown(saved), snapshot })
    }
}

impl Handle<EditLibrary> for Service {
    fn handle(&self, request: EditLibrary) -> Result<Option<u32>> {
        let name_of = |id: &u32| self.database.read(|read| stored(read, *id)).map(|(saved, _)| saved.name);
        let name = match &request {
            EditLibrary::Save { name: Some(name), .. } | EditLibrary::Describe { name, .. } => name.clone(),
            EditLibrary::Save { snapshot, .. } => match snapshot.names().count() {
                0 => return Err(refuse!("nothing-to-save").at("snapshot")),
                1 => snapshot.names().collect(),
                count => format!("{} +{}", snapshot.names().next().unwrap_or_default(), count - 1),
            },
            EditLibrary::Duplicate { id } | EditLibrary::Remove { id } => name_of(id)?,
            EditLibrary::Undo => String::new(),
        };
        let label = match request {
            EditLibrary::Save { .. } => msg!("edit-added", name = &name),
            EditLibrary::Duplicate { .. } => msg!("edit-duplicated", name = &name),
            EditLibrary::Remove { .. } => msg!("edit-removed", rows = &name),
            _ => msg!("edit-changed", name = &name),
        };
        self.database.write(Scope::Library, Some(&label), |write| match &request {
            EditLibrary::Save { snapshot, .. } => save(write, (&name, "", &[]), now(), snapshot).map(Some),
            EditLibrary::Describe { id, name, notes, tags } => {
                let ((saved, snapshot), (name, notes, tags)) =
                    (stored(write.read(), *id)?, checked((name, notes, tags))?);
                write.put_saved(&Saved { name, notes, tags, ..saved }, &snapshot).map(|()| None)
            }
            EditLibrary::Duplicate { id } => {
                let (saved, snapshot) = load(write.read(), *id)?;
                save(write, (&saved.name, &saved.notes, &saved.tags), now(), &snapshot).map(Some)
            }
            EditLibrary::Remove { id } => write.delete_saved(*id).map(|_| None),
            EditLibrary::Undo => Ok(write.undo()?.map(|_| None).ok_or_else(|| refuse!("nothing-to-undo"))?),
        })
    }
}
