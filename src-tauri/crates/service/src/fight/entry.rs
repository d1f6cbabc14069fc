//! From the library into the fight, and back.

use std::collections::HashMap;

use hahmo_api::commands::Home;
use hahmo_api::{
    Combatant, Creature, DeathSaves, FightAction, FoeRevision, HandEdit, KeptLink, Result, Revision, Snapshot, msg,
};
use hahmo_engine::fight::Arena;
use hahmo_store::{Read, Write};

use super::fighters::Fighters;
use super::{kept, roster};
use crate::database::Stored;
use crate::{Service, desks, library};

/// By their ids, the sheets under which fighters who escape are kept.
pub(super) type Escapers = HashMap<u32, Snapshot>;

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
        let scene = snapshot.as_scene();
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
            let linked = scene.kept_item_of(creature.seed()).map(str::to_owned);
            let is_kept_alone = linked.is_some() || (own.is_some() && snapshot.alone().is_some());
            let link = linked.or(own.clone()).map(|item| KeptLink { item, member: creature.seed().to_owned() });
            if link.is_some() && arena.fight.combatants.iter().any(|other| other.kept == link) {
                continue;
            }
            let is_in_party = |uid: &String| party.iter().any(|saved| saved.uid == *uid);
            let is_ally = own.iter().chain(link.iter().map(|link| &link.item)).any(is_in_party);
            let it = arena.enter(creature, is_ally)?;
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
pub(super) fn end(write: &mut Write, arena: &mut Arena, escaped: &[u32], escapers: &Escapers) -> Stored<()> {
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
            let corrected = escapers.get(&it.id).and_then(Snapshot::alone);
            library::keep_wounded(write, corrected.unwrap_or(creature), it.state())?;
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

impl Service {
    /// It needs the rules, which cannot be compiled within a write. A sheet that refuses its corrections is left out,
    /// so that the fight still ends.
    pub(super) fn escapers(&self, action: &FightAction) -> Result<Escapers> {
        let mut escapers = Escapers::new();
        let FightAction::End { escaped } = action else { return Ok(escapers) };
        let found = self.database.read(|read| {
            let fight = super::require(read)?;
            let (fighters, mut found) = (Fighters::new(read, &fight), Vec::new());
            for it in fight.combatants.iter().filter(|it| escaped.contains(&it.id)) {
                if fighters.item(it.id)?.is_none() {
                    found.extend(fighters.sheet(it.id).ok().flatten().map(|sheet| (it.clone(), sheet)));
                }
            }
            Ok(found)
        })?;
        for (it, sheet) in found {
            match self.with_corrections(sheet, &it) {
                Ok(sheet) => _ = escapers.insert(it.id, sheet),
                Err(error) if error.internal => return Err(error),
                Err(_) => {}
            }
        }
        Ok(escapers)
    }

    /// With the name and the maximum hit points that the fighter has, as if they were set by hand.
    fn with_corrections(&self, mut own: Snapshot, it: &Combatant) -> Result<Snapshot> {
        if own.names().any(|name| name != it.name) {
            self.rename(&mut own, &it.name)?;
        }
        let usual = own.alone().and_then(Creature::hit_points);
        let Some(most) = it.max_hit_points.filter(|most| Some(*most) != usual) else { return Ok(own) };
        for sheet in &mut own.characters {
            let edit = Revision::Edit(HandEdit::Number { figure: "hit_points".to_owned(), value: most });
            let (new, side_effects) = self.revise_sheet(sheet, &[edit])?;
            if side_effects.is_empty() {
                *sheet = new;
            } else {
                // Changed rules do not reach it unasked.
                (sheet.recipe, sheet.share_code, sheet.character.hit_points) = (new.recipe, new.share_code, most);
            }
        }
        for foe in &mut own.monsters {
            let revision = FoeRevision::Cells([("hit_points".to_owned(), most.to_string())].into());
            *foe = self.revise_foe(&self.current_settings()?, foe, &revision)?;
        }
        own.enemies.iter_mut().for_each(|enemy| enemy.stats.hp = most.unsigned_abs());
        own.players.iter_mut().for_each(|player| player.hit_points = Some(most));
        Ok(own)
    }
}
