//! From the library into the fight, and back.

use hahmo_api::commands::Home;
use hahmo_api::{Creature, DeathSaves, FightAction, KeptLink, msg};
use hahmo_engine::fight::Arena;
use hahmo_store::{Read, Write};

use super::fighters::Fighters;
use super::{kept, roster};
use crate::database::Stored;
use crate::{desks, library};

/// Whoever is kept and in the fight already is not brought again.
pub(super) fn bring(
    read: Read,
    arena: &mut Arena,
    home: Option<Home>,
    member: Option<&str>,
    with_party: bool,
) -> Stored<()> {
    let party = library::standing_party(read)?;
    let of_party = party.iter().filter(|_| with_party).map(|saved| (Home::Kept(saved.id), None));
    for (home, member) in home.map(|home| (home, member)).into_iter().chain(of_party) {
        let snapshot = desks::open(read, home)?.snapshot;
        let own = if let Home::Kept(id) = home { Some(library::stored(read, id)?.uid) } else { None };
        let lines = snapshot.as_scene().lines;
        let has_trainer = matches!(
            snapshot.scene.as_ref().and_then(|scene| scene.order.as_ref()),
            Some(hahmo_api::SceneOrder::Trainer(_))
        );
        let joins = |it: &Creature| match member {
            Some(seed) => it.seed() == seed,
            // A trainer looks on, unless brought in alone.
            None => !has_trainer || !matches!(it, Creature::Character(_)),
        };
        for creature in snapshot.creatures().filter(joins) {
            let line = lines
                .iter()
                .find(|line| line.kept.is_some() && line.members.iter().any(|seed| seed == creature.seed()));
            let linked = line.and_then(|line| line.kept.clone());
            let is_kept_alone = linked.is_some() || (own.is_some() && snapshot.alone().is_some());
            let link = linked.or(own.clone()).map(|item| KeptLink { item, member: creature.seed().to_owned() });
            if link.is_some() && arena.fight.combatants.iter().any(|other| other.kept == link) {
                continue;
            }
            let it = arena
                .enter(creature, link.as_ref().is_some_and(|link| party.iter().any(|saved| saved.uid == link.item)))?;
            if is_kept_alone && matches!(creature, Creature::Character(_)) {
                it.death_saves = Some(DeathSaves::default());
            }
            it.kept = link;
        }
    }
    arena.fight = kept::with_states(read, std::mem::take(&mut arena.fight))?;
    arena.reorder();
    Ok(())
}

/// Every foe that did not escape gives its XP.
pub(super) fn end(write: &mut Write, arena: &mut Arena, escaped: &[u32]) -> Stored<()> {
    let before = arena.fight.clone();
    arena.wind_down();
    kept::store_states(write, &before, &arena.fight)?;
    let (fighters, rivals) = (Fighters::new(write.read(), &before), roster::rival_xp(write.read())?);
    let (mut xp, mut said) = (0_u32, Vec::new());
    for it in arena.fight.combatants.iter().filter(|it| !it.ally) {
        let Some(sheet) = fighters.sheet(it.id).ok().flatten() else { continue };
        let Some(creature) = sheet.creatures().next() else { continue };
        if !escaped.contains(&it.id) {
            xp = xp.saturating_add(roster::xp_of(creature, &rivals));
        } else if fighters.item(it.id)?.is_none() {
            library::keep_wounded(write, creature, it.state())?;
            said.push(msg!("log-escaped", name = it.title()));
        }
    }
    let party = arena.fight.combatants.iter().filter(|it| it.ally).count().max(1) as u32;
    said.insert(0, if xp > 0 { msg!("log-xp", xp = xp, each = xp / party) } else { msg!("ui-fight-ended") });
    arena.act(FightAction::End { escaped: Vec::new() })?;
    write.clear_fight_log()?;
    arena.log = Some(said);
    Ok(())
}
