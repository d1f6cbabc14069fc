//! The standing party, and rests.

use std::collections::{BTreeMap, HashSet};

use hahmo_api::commands::Resting;
use hahmo_api::tables::Kind;
use hahmo_api::{Creature, Player, Result, msg, refuse};
use hahmo_engine::{Rules, character, nth_seed, state};
use hahmo_store::{Life, Read, Saved, Write};

use super::{MAX_NAME_CHARS, open, stored};
use crate::Service;
use crate::compiled::ART;
use crate::database::Stored;
use crate::support::seed_or_random;

const MAX_NUMBER: i32 = 100_000;

/// Of the open campaign, the first to join first.
pub fn standing_party(read: Read) -> Stored<Vec<Saved>> {
    let (open, all) = (read.open_campaign()?, read.library()?);
    let is_open =
        |saved: &Saved| saved.life.campaign.clone().filter(|uid| all.iter().any(|other| other.uid == *uid)) == open;
    Ok(all.iter().rev().filter(|saved| saved.life.in_party && is_open(saved)).cloned().collect())
}

/// Each creature of an item, with the item that holds its state: its own if it is kept on its own, or else that one.
fn visit_members(read: Read, saved: &Saved, mut visit: impl FnMut(Creature, &Saved) -> Stored<()>) -> Stored<()> {
    let snapshot = open(read, saved)?.snapshot;
    let scene = snapshot.as_scene();
    for creature in snapshot.creatures() {
        let own = match scene.kept_item_of(creature.seed()) {
            Some(uid) => read.saved_by_uid(uid)?,
            None => None,
        };
        visit(creature, own.as_ref().unwrap_or(saved))?;
    }
    Ok(())
}

/// Each creature of the standing party once, with the item that holds its state.
pub fn visit_party(read: Read, mut visit: impl FnMut(Creature, &Saved)) -> Stored<()> {
    let mut seen = HashSet::new();
    for saved in standing_party(read)? {
        visit_members(read, &saved, |creature, holder| {
            if seen.insert((holder.id, creature.seed().to_owned())) {
                visit(creature, holder);
            }
            Ok(())
        })?;
    }
    Ok(())
}

pub fn checked(player: Player) -> Result<Player> {
    if player.name.trim().is_empty() {
        return Err(refuse!("name-missing").at("name"));
    }
    if player.class.chars().count() > MAX_NAME_CHARS {
        return Err(refuse!("text-too-long", max = MAX_NAME_CHARS).at("class"));
    }
    if !(1..=20).contains(&player.level) {
        return Err(refuse!("bad-level", text = player.level.to_string(), max = 20).at("level"));
    }
    for (field, number) in [
        ("armor_class", player.armor_class),
        ("hit_points", player.hit_points),
        ("passive_perception", player.passive_perception),
    ] {
        if let Some(value) = number.filter(|number| !(1..=MAX_NUMBER).contains(number)) {
            return Err(refuse!("hand-bad-number", value = value, min = 1, max = MAX_NUMBER).at(field));
        }
    }
    Ok(Player { name: player.name.trim().to_owned(), class: player.class.trim().to_owned(), ..player })
}

pub(super) fn rest(write: &mut Write, rules: &Rules, long: bool, all: &[Resting]) -> Stored<()> {
    write.name(if long { msg!("edit-long-rest") } else { msg!("edit-short-rest") });
    let seed = seed_or_random(None)?;
    let die_of = |class: &str| rules.row_named(Kind::Class, class).map(|row| Kind::Class.whole(row, "hit_die") as u8);
    let (read, mut rested, mut lives) = (write.read(), HashSet::new(), BTreeMap::<u32, Life>::new());
    for resting in all {
        visit_members(read, &stored(read, resting.id)?, |creature, holder| {
            if !rested.insert((holder.id, creature.seed().to_owned())) {
                return Ok(());
            }
            // The hit dice that it spends itself count before its group's.
            let resting = all.iter().find(|it| it.id == holder.id).unwrap_or(resting);
            let life = lives.entry(holder.id).or_insert_with(|| holder.life.clone());
            let own = life.states.entry(creature.seed().to_owned()).or_default();
            match long {
                true => state::long_rest(own, creature),
                false => state::short_rest(own, creature, resting, die_of, &nth_seed(&seed, holder.id.into())),
            }
            Ok(())
        })?;
    }
    for (id, mut life) in lives {
        life.states.retain(|_, state| *state != Default::default());
        write.put_life(id, &life)?;
    }
    Ok(())
}

impl Service {
    /// A rolled portrait in that class's outfit.
    pub(crate) fn face(&self, seed: &str, class: &str) -> Result<String> {
        let settings = self.current_settings()?;
        Ok(ART.draw(&character::roll_face(&*self.rules(&settings)?, &settings, seed, class)?.likeness))
    }

    /// The levels of those in the standing party who have one.
    pub(crate) fn party_levels(&self) -> Result<Vec<u8>> {
        self.database.read(|read| {
            let mut levels = Vec::new();
            visit_party(read, |creature, _| levels.extend(creature.level()))?;
            Ok(levels)
        })
    }
}
