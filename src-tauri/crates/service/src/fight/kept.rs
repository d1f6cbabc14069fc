//! A kept creature's state is its library item's. The fight reads it from there, and writes it back.

use std::collections::{BTreeMap, HashMap};

use hahmo_api::{Combatant, Creature, Fight, Side};
use hahmo_engine::fight::put_in_order;
use hahmo_store::{Read, Saved, Write};

use super::fight_rules;
use crate::database::Stored;
use crate::library;

/// The places of the kept fighters, by their items.
fn by_item<'f>(combatants: impl Iterator<Item = (usize, &'f Combatant)>) -> BTreeMap<String, Vec<(usize, String)>> {
    let mut items = BTreeMap::<_, Vec<_>>::new();
    for (place, link) in combatants.filter_map(|(place, it)| Some((place, it.kept.as_ref()?))) {
        items.entry(link.item.clone()).or_default().push((place, link.member.clone()));
    }
    items
}

pub(super) fn with_states(read: Read, mut fight: Fight) -> Stored<Fight> {
    for (uid, members) in by_item(fight.combatants.iter().enumerate()) {
        let Some(mut saved) = read.saved_by_uid(&uid)? else { continue };
        let vitals = library::vitals_of(&saved);
        if let Some(vitals) = &vitals {
            for (place, _) in &members {
                (fight.combatants[*place].name, fight.combatants[*place].max_hit_points) =
                    (saved.name.clone(), vitals.hit_points);
            }
        }
        follow_sheets(read, &saved, vitals.is_none(), &members, &mut fight)?;
        for (place, member) in members {
            fight.combatants[place].take_state(saved.life.states.remove(&member).unwrap_or_default());
        }
    }
    if fight.combatants.iter().any(|it| it.kept.is_some() && it.speed.is_some()) {
        put_in_order(&mut fight, &fight_rules(read)?);
    }
    Ok(fight)
}

/// For what an item's card does not tell: the members of a group, and a Pokémon's Speed.
fn follow_sheets(
    read: Read,
    saved: &Saved,
    is_group: bool,
    members: &[(usize, String)],
    fight: &mut Fight,
) -> Stored<()> {
    if !is_group && members.iter().all(|(place, _)| fight.combatants[*place].side != Side::Enemy) {
        return Ok(());
    }
    let snapshot = library::unless_damaged(saved, read.snapshot(saved))?.unwrap_or_default();
    for (place, member) in members {
        let Some(creature) = snapshot.member(member) else { continue };
        let it = &mut fight.combatants[*place];
        it.max_hit_points = creature.hit_points();
        if is_group {
            it.name = creature.name().to_owned();
        }
        if let Creature::Enemy(enemy) = creature {
            it.speed = it.speed.map(|_| enemy.stats.speed);
        }
    }
    Ok(())
}

/// Of those who were there before, and have changed.
pub(super) fn store_states(write: &mut Write, before: &Fight, fight: &Fight) -> Stored<()> {
    let old: HashMap<_, _> = before.combatants.iter().filter(|it| it.kept.is_some()).map(|it| (it.id, it)).collect();
    let has_changed =
        |(_, it): &(usize, &Combatant)| old.get(&it.id).is_some_and(|old| old != it && old.state() != it.state());
    for (uid, members) in by_item(fight.combatants.iter().enumerate().filter(has_changed)) {
        let Some(mut saved) = write.read().saved_by_uid(&uid)? else { continue };
        saved.life.states.extend(members.into_iter().map(|(place, member)| (member, fight.combatants[place].state())));
        write.put_life(saved.id, &saved.life)?;
    }
    Ok(())
}
