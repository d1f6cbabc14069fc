//! The fight at the table. Every action is stored before it is answered, so a dead battery loses nothing.

use hahmo_api::commands::{FightState, Handle, OpenCombatant, RollDice, RunFight, Scope, Snapshot};
use hahmo_api::{DiceRoll, Error, Fight, FightAction, Message, Result, msg, refuse};
use hahmo_engine::fight;
use hahmo_store::{Direction, Read, Write};

use crate::Service;
use crate::database::Stored;
use crate::support::{seed_or_random, word_notes};

/// None if it cannot be read.
fn load(read: Read) -> Stored<Option<Fight>> {
    match read.fight() {
        Err(hahmo_store::Error::Unreadable(_)) => Ok(None),
        fight => fight.map(Some),
    }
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
    let joined = fight::act(&mut fight, action, &seed_or_random(None)?)?;
    write.put_fight(&fight, joined)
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
        let found = self.database.read(|read| read.fighter(request.id))?;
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
