//! The fight at the table. Every action is stored before it is answered, so a dead battery loses nothing.

use hahmo_api::commands::{FightState, Handle, Home, OpenCombatant, RollDice, RunFight, Scope, Snapshot};
use hahmo_api::{DiceRoll, Error, Fight, FightAction, KeptLink, Message, Result, State, msg, refuse};
use hahmo_engine::fight;
use hahmo_store::{Direction, Read, Write};

use crate::database::Stored;
use crate::support::{seed_or_random, word_notes};
use crate::{Service, desks, library};

/// None if it cannot be read.
fn load(read: Read) -> Stored<Option<Fight>> {
    match read.fight() {
        Err(hahmo_store::Error::Unreadable(_)) => Ok(None),
        fight => fight.and_then(|fight| with_kept_states(read, fight)).map(Some),
    }
}

/// A kept creature's state is its item's.
fn with_kept_states(read: Read, mut fight: Fight) -> Stored<Fight> {
    for combatant in &mut fight.combatants {
        let Some(link) = combatant.kept.clone() else { continue };
        let Some(mut saved) = read.saved_by_uid(&link.item)? else { continue };
        if let Some(vitals) = library::vitals_of(&saved) {
            (combatant.name, combatant.max_hit_points) = (saved.name, vitals.hit_points);
        }
        let state = saved.life.states.remove(&link.member).unwrap_or_default();
        combatant.hit_points = combatant.max_hit_points.map(|most| state.left_of(most));
        (combatant.conditions, combatant.spent) = (state.conditions, state.spent);
    }
    Ok(fight)
}

fn store(write: &mut Write, before: &Fight, fight: &Fight, joined: Vec<(u32, Snapshot)>) -> Stored<()> {
    for combatant in
        fight.combatants.iter().filter(|it| before.combatants.iter().any(|old| old.id == it.id && old != *it))
    {
        let Some(link) = &combatant.kept else { continue };
        let Some(mut saved) = write.read().saved_by_uid(&link.item)? else { continue };
        let wounds = combatant.max_hit_points.zip(combatant.hit_points).map_or(0, |(most, now)| most.abs_diff(now));
        saved.life.states.insert(
            link.member.clone(),
            State { wounds, spent: combatant.spent.clone(), conditions: combatant.conditions.clone() },
        );
        write.put_life(saved.id, &saved.life)?;
    }
    write.put_fight(fight, joined)
}

/// Whoever is kept and in the fight already is not brought again.
fn bring(write: &mut Write, home: Option<Home>, member: Option<&str>, with_party: bool) -> Stored<()> {
    let read = write.read();
    let before = load(read)?.ok_or_else(|| Error::failure(msg!("fight-damaged")))?;
    let (mut fight, mut joined) = (before.clone(), Vec::new());
    let party = if with_party { library::standing_party(read)? } else { Vec::new() };
    for (home, member) in
        home.map(|home| (home, member)).into_iter().chain(party.iter().map(|saved| (Home::Kept(saved.id), None)))
    {
        let snapshot = desks::open(read, home)?.snapshot;
        let (lines, own) = (
            snapshot.as_scene().lines,
            if let Home::Kept(id) = home { Some(library::stored(read, id)?) } else { None },
        );
        for creature in snapshot.creatures().filter(|it| member.is_none_or(|seed| it.seed() == seed)) {
            let linked = lines
                .iter()
                .filter(|line| line.members.iter().any(|seed| seed == creature.seed()))
                .find_map(|line| line.kept.clone());
            let link = linked
                .or(own.as_ref().map(|saved| saved.uid.clone()))
                .map(|item| KeptLink { item, member: creature.seed().to_owned() });
            if link.is_some() && fight.combatants.iter().any(|other| other.kept == link) {
                continue;
            }
            let entered = fight::act(&mut fight, FightAction::Add(Box::new(creature.into())), &seed_or_random(None)?)?;
            fight
                .combatants
                .iter_mut()
                .filter(|it| entered.iter().any(|(id, _)| *id == it.id))
                .for_each(|it| it.kept.clone_from(&link));
            joined.extend(entered);
        }
    }
    write.name(msg!("undo-fight"));
    write.put_fight(&with_kept_states(read, fight)?, joined)
}

fn label(fight: &Fight, action: &FightAction) -> Message {
    let name = |id: &u32| fight.combatants.iter().find(|it| it.id == *id).map(|it| it.title()).unwrap_or_default();
    match action {
        FightAction::Damage { id, .. }
        | FightAction::Heal { id, .. }
        | FightAction::Condition { id, .. }
        | FightAction::Spend { id, .. }
        | FightAction::Use { id, .. }
        | FightAction::SetInitiative { id, .. } => msg!("edit-changed", name = name(id)),
        FightAction::Remove { id } => msg!("edit-removed", rows = name(id)),
        FightAction::Join { name, .. } => msg!("edit-added", name = name),
        FightAction::Next | FightAction::Previous => msg!("undo-turn"),
        FightAction::Clear => msg!("undo-fight-ended"),
        FightAction::Add(_) | FightAction::RollInitiative => msg!("undo-fight"),
    }
}

fn act(write: &mut Write, action: FightAction) -> Stored<()> {
    let mut fight = match load(write.read())? {
        Some(fight) => fight,
        None if action == FightAction::Clear => Fight::default(),
        None => return Err(Error::failure(msg!("fight-damaged")).into()),
    };
    write.name(label(&fight, &action));
    let before = fight.clone();
    let joined = fight::act(&mut fight, action, &seed_or_random(None)?)?;
    store(write, &before, &fight, joined)
}

impl Handle<RunFight> for Service {
    fn handle(&self, request: RunFight) -> Result<FightState> {
        let step = |direction| {
            self.database.write(None, |write| match write.read().next_step(Scope::Fight, direction)? {
                Some(step) => write.take_step(step.id, direction).map(drop),
                None => Ok(()),
            })
        };
        match &request {
            RunFight::Show => {}
            RunFight::Act(action) => self.database.write(None, |write| act(write, action.clone()))?,
            RunFight::Bring { home, member, with_party } => {
                self.database.write(None, |write| bring(write, *home, member.as_deref(), *with_party))?
            }
            RunFight::Undo => step(Direction::Undo)?,
            RunFight::Redo => step(Direction::Redo)?,
        }
        self.database.read(|read| {
            let fight = load(read)?;
            Ok(FightState {
                damaged: fight.is_none(),
                fight: fight.unwrap_or_default(),
                can_undo: read.next_step(Scope::Fight, Direction::Undo)?.is_some(),
                can_redo: read.next_step(Scope::Fight, Direction::Redo)?.is_some(),
                revision: read.revision(Scope::Fight)?,
            })
        })
    }
}

impl Handle<OpenCombatant> for Service {
    fn handle(&self, request: OpenCombatant) -> Result<Snapshot> {
        let found = self.database.read(|read| {
            let link = read.fight()?.combatants.into_iter().find(|it| it.id == request.id).and_then(|it| it.kept);
            let Some((saved, link)) = read.saved_by_uid(link.as_ref().map_or("", |link| &link.item))?.zip(link) else {
                return read.fighter(request.id);
            };
            let kept = library::unless_damaged(&saved, read.snapshot(&saved))?
                .ok()
                .and_then(|whole| whole.member(&link.member).map(Snapshot::from));
            kept.map_or_else(|| read.fighter(request.id), |kept| Ok(Some(kept)))
        })?;
        let mut snapshot = found.ok_or_else(|| refuse!("unknown-combatant").at("id"))?;
        for sheet in &mut snapshot.characters {
            word_notes(&mut sheet.character);
        }
        Ok(snapshot)
    }
}

impl Handle<RollDice> for Service {
    fn handle(&self, request: RollDice) -> Result<DiceRoll> {
        fight::roll_dice(&request.dice, &seed_or_random(None)?)
    }
}
