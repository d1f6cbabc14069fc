//! Reading and writing one item.

use hahmo_api::commands::{Handle, ListVersions, OpenSaved, SavedItem, Shown, Version};
use hahmo_api::{Creature, EnemyRevision, Error, ErrorClass, Message, Result, Role, Snapshot, TextField, msg, refuse};
use hahmo_store::{Frozen, Read, Saved, StoredSnapshot, Write, now};

use super::cards::{Card, shown};
use crate::Service;
use crate::characters::{settings_of, share_code_of};
use crate::database::Stored;
use crate::support::word_notes;

pub const MAX_NAME_CHARS: usize = 300;
const MAX_NOTES_CHARS: usize = 20_000;
/// Well within what a pack may hold of one item.
const MAX_SNAPSHOT_MEGABYTES: usize = 16;

pub fn stored(read: Read, id: u32) -> Stored<Saved> {
    Ok(read.saved(id)?.ok_or_else(|| refuse!("unknown-saved", id = id).at("id"))?)
}

/// Tells one item's damage, which is put into words, from trouble with the database.
pub fn unless_damaged<T>(saved: &Saved, read: Stored<T>) -> Stored<std::result::Result<T, Message>> {
    match read {
        Err(hahmo_store::Error::Unreadable(cause)) => {
            Ok(Err(msg!("saved-damaged", name = &saved.name, id = saved.id, cause = cause)))
        }
        other => other.map(Ok),
    }
}

pub fn snapshot_of(read: Read, saved: &Saved) -> Stored<Snapshot> {
    Ok(unless_damaged(saved, read.snapshot(saved))?.map_err(Error::failure)?)
}

/// With its texts trimmed, if they are within the limits.
pub fn tidied(mut saved: Saved) -> Result<Saved> {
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

/// With each member that is kept on its own as it now is.
pub fn with_kept_members(read: Read, mut shown: Shown) -> Stored<Shown> {
    for uid in shown.snapshot.as_scene().lines.into_iter().filter_map(|line| line.kept) {
        let Some(saved) = read.saved_by_uid(&uid)? else { continue };
        if let Ok(own) = unless_damaged(&saved, read.snapshot(&saved))? {
            shown.snapshot.absorb(own);
            shown.states.extend(saved.life.states);
        }
    }
    shown.snapshot.characters.iter_mut().for_each(|sheet| word_notes(&mut sheet.character));
    Ok(shown)
}

pub fn open(read: Read, saved: &Saved) -> Stored<Shown> {
    let campaign = read.saved_by_uid(saved.life.campaign.as_deref().unwrap_or_default())?.map(|campaign| campaign.id);
    let (snapshot, card) = (snapshot_of(read, saved)?, Some(shown(saved, campaign).0));
    with_kept_members(read, Shown { snapshot, card, states: saved.life.states.clone(), ..Shown::default() })
}

/// The record of an item with this snapshot, if both can be stored.
pub fn record_for(described: Saved, snapshot: &Snapshot, frozen: &Frozen<StoredSnapshot>) -> Stored<Saved> {
    if snapshot.is_empty() && !described.life.is_campaign {
        return Err(refuse!("nothing-to-save").at("snapshot").into());
    }
    if frozen.json.len() > MAX_SNAPSHOT_MEGABYTES << 20 {
        return Err(refuse!("file-too-large", max = MAX_SNAPSHOT_MEGABYTES)
            .of_class(ErrorClass::TooLarge)
            .at("snapshot")
            .into());
    }
    Ok(Saved {
        card: serde_json::to_string(&Card::of(snapshot))?,
        checksum: hahmo_store::checksum(&frozen.json),
        ..tidied(described)?
    })
}

fn put(write: &mut Write, described: Saved, snapshot: Snapshot) -> Stored<()> {
    let frozen = Frozen::new(StoredSnapshot::from(snapshot.clone()))?;
    write.put_saved(&record_for(described, &snapshot, &frozen)?, &frozen)
}

pub fn add(write: &mut Write, described: Saved, snapshot: Snapshot) -> Stored<u32> {
    let id = write.read().next_saved_id()?;
    put(write, Saved { id, uid: Saved::new_uid(), saved_at: now(), ..described }, snapshot)?;
    Ok(id)
}

fn versions_of(saved: &Saved) -> String {
    format!("item {}", saved.uid)
}

/// What it was joins its history.
pub fn replace(write: &mut Write, mut saved: Saved, old: &Snapshot, new: Snapshot) -> Stored<()> {
    write.name(msg!("edit-changed", name = &saved.name));
    if new == *old {
        return write.describe_saved(&tidied(saved)?);
    }
    let changes = match (old.alone(), new.alone()) {
        (Some(Creature::Character(old)), Some(Creature::Character(new))) => {
            crate::characters::differences(&old.character, &new.character)
        }
        _ => Vec::new(),
    };
    let first = changes.into_iter().next().unwrap_or_else(|| msg!("edit-changed", name = &saved.name));
    write.put_past(&versions_of(&saved), old.clone(), vec![first])?;
    saved.life.states.retain(|seed, _| new.member(seed).is_some());
    let uid = saved.uid.clone();
    put(write, saved, new)?;
    refresh_groups_of(write, &uid)
}

/// So that their cards tell of the member as it now is.
fn refresh_groups_of(write: &mut Write, uid: &String) -> Stored<()> {
    for group in write.read().library()?.into_iter().filter(|it| Card::stored(it).kept.contains(uid)) {
        if let Ok(snapshot) = unless_damaged(&group, write.read().snapshot(&group))? {
            let shown = with_kept_members(write.read(), Shown { snapshot, ..Shown::default() })?;
            put(write, group, shown.snapshot)?;
        }
    }
    Ok(())
}

pub fn version(read: Read, saved: &Saved, id: u32) -> Stored<Snapshot> {
    Ok(read.past(&versions_of(saved), Some(id))?.ok_or_else(|| refuse!("unknown-roll").at("change"))?.snapshot)
}

/// Whether it has a name of its own, which its item then shares.
pub fn is_named(snapshot: &Snapshot) -> bool {
    snapshot.alone().is_some() || snapshot.scene.as_ref().is_some_and(|scene| scene.text_of(Role::Title).is_some())
}

impl Service {
    /// Nothing else is worked out again, so changed rules do not show.
    pub(crate) fn rename(&self, snapshot: &mut Snapshot, name: &str) -> Result<()> {
        let name = tidied(Saved { name: name.to_owned(), ..Saved::default() })?.name;
        if snapshot.alone().is_none() {
            let titles =
                snapshot.scene.iter_mut().flat_map(|scene| &mut scene.lines).filter(|line| line.role == Role::Title);
            titles.for_each(|title| title.text.clone_from(&name));
            return Ok(());
        }
        for sheet in &mut snapshot.characters {
            sheet.recipe.typed.insert(TextField::Name, name.clone());
            sheet.share_code = share_code_of(&sheet.recipe, &*self.rules(&settings_of(&sheet.recipe)?)?)?;
            sheet.character.name.clone_from(&name);
        }
        for enemy in &mut snapshot.enemies {
            *enemy = self.revise_enemy(enemy.clone(), &[EnemyRevision::Nickname(name.clone())])?;
        }
        snapshot.monsters.iter_mut().for_each(|foe| foe.monster.own_name = Some(name.clone()));
        snapshot.players.iter_mut().for_each(|player| player.name.clone_from(&name));
        Ok(())
    }
}

impl Handle<OpenSaved> for Service {
    fn handle(&self, request: OpenSaved) -> Result<SavedItem> {
        let Shown { snapshot, card, .. } = self.database.read(|read| open(read, &stored(read, request.id)?))?;
        Ok(SavedItem { card: card.ok_or_else(|| Error::internal("an item has no card"))?, snapshot })
    }
}

impl Handle<ListVersions> for Service {
    fn handle(&self, ListVersions { id }: ListVersions) -> Result<Vec<Version>> {
        self.database.read(|read| {
            let (desk, mut versions, mut next) = (versions_of(&stored(read, id)?), Vec::new(), None);
            while let Some(past) = read.past(&desk, next)? {
                let before = past.remarks.into_iter().next().unwrap_or_else(|| msg!("undo-unnamed"));
                versions.push(Version {
                    id: past.place.id,
                    until: (past.at / 1000) as u32,
                    summary: Card::of(&past.snapshot).summary,
                    before,
                });
                next = past.place.previous;
                if next.is_none() {
                    break;
                }
            }
            Ok(versions)
        })
    }
}
