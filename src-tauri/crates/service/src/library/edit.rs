//! Keeping, describing, filing and removing items.

use hahmo_api::commands::{EditLibrary, Handle, SavedField, Scope};
use hahmo_api::{Creature, ErrorClass, Player, Result, Snapshot, msg, refuse, seed_of_copy};
use hahmo_engine::nth_seed;
use hahmo_store::{Direction, Life, Saved, Write};

use super::cards::shown;
use super::party::{checked, rest};
use super::{add, is_named, replace, snapshot_of, stored, tidied, unless_damaged};
use crate::database::Stored;
use crate::support::seed_or_random;
use crate::{Service, desks};

fn changed(old: &Saved, field: SavedField, from: &str, to: &str) -> Result<Saved> {
    let with = |text: &str| {
        let mut new = old.clone();
        match field {
            SavedField::Name => new.name = text.to_owned(),
            SavedField::Tags => new.tags = text.split(',').map(str::to_owned).collect(),
            SavedField::Notes => new.notes = text.to_owned(),
        }
        tidied(new)
    };
    let (new, present) = (with(to)?, shown(old, None).0.text(field));
    if present != from && with(from).ok().as_ref() != Some(old) && new != *old {
        return Err(refuse!("changed-meanwhile", text = present).of_class(ErrorClass::Conflict));
    }
    Ok(new)
}

/// Into the open campaign.
fn keep(write: &mut Write, snapshot: Snapshot, name: Option<&str>, in_party: bool) -> Stored<Option<u32>> {
    let name = name.map_or_else(|| snapshot.title(), str::to_owned);
    write.name(msg!("edit-added", name = &name));
    let life = Life { campaign: write.read().open_campaign()?, in_party, ..Life::default() };
    add(write, Saved { name, life, ..Saved::default() }, snapshot).map(Some)
}

/// As a part of another step, with what it has been through.
pub fn keep_wounded(write: &mut Write, creature: hahmo_api::Creature, state: hahmo_api::State) -> Stored<()> {
    let life = Life {
        campaign: write.read().open_campaign()?,
        states: [(creature.seed().to_owned(), state)].into(),
        ..Life::default()
    };
    add(write, Saved { name: creature.name().to_owned(), life, ..Saved::default() }, creature.into()).map(drop)
}

/// Gives a duplicate's creatures seeds of their own. A member that is kept on its own stays that creature.
fn set_apart(snapshot: &mut Snapshot, life: &mut Life) -> Result<()> {
    let (salt, original) = (seed_or_random(None)?, snapshot.as_scene());
    let renewed = |seed: &String| match original.kept_item_of(seed) {
        Some(_) => seed.clone(),
        None => seed_of_copy(seed, &nth_seed(&format!("{salt} {seed}"), 1)),
    };
    let seeds = snapshot
        .characters
        .iter_mut()
        .flat_map(|it| [&mut it.character.seed, &mut it.recipe.seed])
        .chain(snapshot.enemies.iter_mut().map(|it| &mut it.seed))
        .chain(snapshot.monsters.iter_mut().map(|it| &mut it.monster.seed))
        .chain(snapshot.players.iter_mut().map(|it| &mut it.seed))
        .chain(snapshot.scene.iter_mut().flat_map(|scene| &mut scene.lines).flat_map(|line| &mut line.members));
    for seed in seeds {
        *seed = renewed(seed);
    }
    life.states = std::mem::take(&mut life.states).into_iter().map(|(seed, state)| (renewed(&seed), state)).collect();
    Ok(())
}

fn refile(write: &mut Write, id: u32, change: impl FnOnce(&mut Life)) -> Stored<Option<u32>> {
    let mut saved = stored(write.read(), id)?;
    write.name(msg!("edit-changed", name = &saved.name));
    change(&mut saved.life);
    write.put_life(id, &saved.life).map(|()| None)
}

fn campaign_uid(write: &Write, id: Option<u32>) -> Stored<Option<String>> {
    let Some(id) = id else { return Ok(None) };
    Ok(Some(
        write
            .read()
            .saved(id)?
            .filter(|saved| saved.life.is_campaign)
            .ok_or_else(|| refuse!("unknown-saved", id = id).at("campaign"))?
            .uid,
    ))
}

impl Service {
    /// A creature that is kept alone takes its item's new name.
    fn describe(
        &self,
        id: u32,
        name: Option<&str>,
        described: impl Fn(&Saved) -> Result<Saved>,
    ) -> Result<Option<u32>> {
        let before = self.database.read(|read| {
            let saved = stored(read, id)?;
            let is_renamed = name.is_some_and(|name| name.trim() != saved.name);
            let snapshot = if is_renamed { unless_damaged(&saved, read.snapshot(&saved))?.ok() } else { None };
            Ok(snapshot.filter(is_named).map(|snapshot| (saved.checksum, snapshot)))
        })?;
        let mut renamed = before.as_ref().map(|(_, snapshot)| snapshot.clone());
        if let Some((snapshot, name)) = renamed.as_mut().zip(name) {
            self.rename(snapshot, name)?;
        }
        self.database.write(None, |write| {
            let saved = tidied(described(&stored(write.read(), id)?)?)?;
            match before.as_ref().zip(renamed.clone()).filter(|((checksum, _), _)| *checksum == saved.checksum) {
                Some(((_, old), new)) => replace(write, saved, old, new)?,
                None => {
                    write.name(msg!("edit-changed", name = &saved.name));
                    write.describe_saved(&saved)?;
                }
            }
            Ok(None)
        })
    }
}

impl Handle<EditLibrary> for Service {
    fn handle(&self, request: EditLibrary) -> Result<Option<u32>> {
        let write = |work: &dyn Fn(&mut Write) -> Stored<Option<u32>>| self.database.write(None, work);
        match request {
            EditLibrary::Save { name, mut snapshot } => {
                if let Some(name) = &name {
                    self.rename(&mut snapshot, name)?;
                }
                write(&|write| keep(write, (*snapshot).clone(), name.as_deref(), false))
            }
            EditLibrary::Keep { home, member } => write(&|write| {
                let whole = desks::open(write.read(), home)?.snapshot;
                let one = member.as_ref().map(|seed| {
                    whole.member(seed).map(Snapshot::from).ok_or_else(|| refuse!("unknown-member").at("member"))
                });
                keep(write, one.transpose()?.unwrap_or(whole), None, false)
            }),
            EditLibrary::AddPlayer(player) => {
                let seed = seed_or_random(None)?;
                let player =
                    checked(Player { portrait: self.face(&seed, &player.class)?, own_picture: false, seed, ..player })?;
                write(&|write| keep(write, Creature::Player(&player).into(), None, true))
            }
            EditLibrary::AddCampaign { name } => write(&|write| {
                write.name(msg!("edit-added", name = &name));
                let life = Life { is_campaign: true, ..Life::default() };
                add(write, Saved { name: name.clone(), life, ..Saved::default() }, Snapshot::default()).map(Some)
            }),
            EditLibrary::OpenCampaign { id } => {
                write(&|write| write.open_campaign(campaign_uid(write, id)?.as_deref()).map(|()| None))
            }
            EditLibrary::Move { id, campaign } => write(&|write| {
                let uid = campaign_uid(write, campaign)?;
                refile(write, id, |life| life.campaign = uid)
            }),
            EditLibrary::InParty { id, on } => write(&|write| refile(write, id, |life| life.in_party = on)),
            EditLibrary::Rest { long, resting } => {
                let rules = self.rules(&self.current_settings()?)?;
                write(&|write| rest(write, &rules, long, &resting).map(|()| None))
            }
            EditLibrary::Duplicate { id } => write(&|write| {
                let mut saved = stored(write.read(), id)?;
                let mut snapshot = snapshot_of(write.read(), &saved)?;
                set_apart(&mut snapshot, &mut saved.life)?;
                write.name(msg!("edit-duplicated", name = &saved.name));
                saved.life.in_party = false;
                add(write, saved, snapshot).map(Some)
            }),
            EditLibrary::Describe { id, name, notes, tags } => self.describe(id, Some(&name), |old| {
                Ok(Saved { name: name.clone(), notes: notes.clone(), tags: tags.clone(), ..old.clone() })
            }),
            EditLibrary::Change { id, field, from, to } => {
                self.describe(id, (field == SavedField::Name).then_some(&to), |old| changed(old, field, &from, &to))
            }
            EditLibrary::Remove { id } => write(&|write| {
                write.name(msg!("edit-removed", rows = stored(write.read(), id)?.name));
                write.delete_saved(id).map(|_| None)
            }),
            EditLibrary::Undo => write(&|write| write.take_next_step(Scope::Library, Direction::Undo).map(|_| None)),
            EditLibrary::Redo => write(&|write| write.take_next_step(Scope::Library, Direction::Redo).map(|_| None)),
        }
    }
}
