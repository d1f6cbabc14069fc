//! The fight at the table. Every action is stored before it is answered, so a dead battery loses nothing.

mod entry;
mod fighters;
mod kept;
mod players;
mod roster;

use hahmo_api::commands::*;
use hahmo_api::{DiceRoll, Error, Fight, FightAction, Message, Repertoire, Result, msg, refuse};
use hahmo_engine::fight::{self, Arena};
use hahmo_store::{Direction, Read, Write};

pub(crate) use fighters::{fight_rules_under, lore_of};

use crate::Service;
use crate::database::Stored;
use crate::support::{seed_or_random, word_notes};
use fighters::{Fighters, fight_rules};

/// None if it cannot be read.
fn load(read: Read) -> Stored<Option<Fight>> {
    match read.fight() {
        Err(hahmo_store::Error::Unreadable(_)) => Ok(None),
        fight => fight.and_then(|fight| kept::with_states(read, fight)).map(Some),
    }
}

fn require(read: Read) -> Stored<Fight> {
    Ok(load(read)?.ok_or_else(|| Error::failure(msg!("fight-damaged")))?)
}

/// What the arena holds after `work` is stored as one step.
fn play(
    write: &mut Write,
    before: &Fight,
    work: impl FnOnce(&mut Write, &mut Arena) -> Stored<()>,
) -> Stored<FightState> {
    let (rules, fighters) = (fight_rules(write.read())?, Fighters::new(write.read(), before));
    let kits = |id| fighters.kit(id);
    let mut arena = Arena::new(before.clone(), &rules, &kits, &seed_or_random(None)?);
    work(write, &mut arena)?;
    let (fight, said) = (arena.fight, arena.log.unwrap_or_default());
    kept::store_states(write, before, &fight)?;
    if fight.combatants.len() != before.combatants.len() + arena.joined.len() || fight.combatants.is_empty() {
        write.prune_fight(&fight)?;
    }
    write.put_fight(&fight, arena.joined)?;
    if fight.combatants.is_empty() {
        write.clear_fight_log()?;
    } else if !said.is_empty() {
        write.log_fight(&Logged { round: fight.round, lines: said.clone() })?;
    }
    Ok(FightState { fight, said, ..FightState::default() })
}

fn label(fight: &Fight, action: &FightAction) -> Message {
    match action {
        FightAction::Damage { id, .. }
        | FightAction::Heal { id, .. }
        | FightAction::Temporary { id, .. }
        | FightAction::Condition { id, .. }
        | FightAction::DeathSave { id, .. }
        | FightAction::Stage { id, .. }
        | FightAction::Spend { id, .. }
        | FightAction::Use { id, .. }
        | FightAction::Mark { id, .. }
        | FightAction::Correct { id, .. }
        | FightAction::SetInitiative { id, .. } => msg!("edit-changed", name = fight.title(*id)),
        FightAction::Strike(plan) => match (plan.actor.filter(|_| plan.action.is_some()), &plan.aims[..]) {
            (Some(actor), _) => msg!("undo-action", name = fight.title(actor)),
            (None, [only]) => msg!("edit-changed", name = fight.title(only.target)),
            (None, _) => msg!("undo-area"),
        },
        FightAction::Answer { .. } => msg!("undo-save"),
        FightAction::Remove { id } => msg!("edit-removed", rows = fight.title(*id)),
        FightAction::Join { name, .. } => msg!("edit-added", name = name),
        FightAction::Start { .. } | FightAction::Next | FightAction::Previous => msg!("undo-turn"),
        FightAction::Clear | FightAction::End { .. } => msg!("undo-fight-ended"),
        FightAction::Add(_)
        | FightAction::RollInitiative
        | FightAction::ShareInitiative { .. }
        | FightAction::Surprise { .. } => msg!("undo-fight"),
    }
}

fn act(write: &mut Write, action: &FightAction, escapers: &entry::Escapers) -> Stored<FightState> {
    let before = match action {
        FightAction::Clear => load(write.read())?.unwrap_or_default(),
        _ => require(write.read())?,
    };
    write.name(label(&before, action));
    play(write, &before, |write, arena| match action {
        FightAction::End { escaped } => entry::end(write, arena, escaped, escapers),
        _ => Ok(arena.act(action.clone())?),
    })
}

impl Handle<RunFight> for Service {
    fn handle(&self, request: RunFight) -> Result<FightState> {
        let step = |direction| {
            self.database.write(None, |write| match write.read().next_step(Scope::Fight, direction)? {
                Some(step) => write.take_step(step.id, direction).map(|_| None),
                None => Ok(None),
            })
        };
        let played = match &request {
            RunFight::Show => None,
            RunFight::Act(action) => {
                let escapers = self.escapers(action)?;
                Some(self.database.write(None, |write| act(write, action, &escapers))?)
            }
            RunFight::Bring { home, member, with_party } => Some(self.database.write(None, |write| {
                write.name(msg!("undo-fight"));
                play(write, &require(write.read())?, |write, arena| {
                    entry::bring(write.read(), arena, *home, member.as_deref(), *with_party)
                })
            })?),
            RunFight::Undo => step(Direction::Undo)?,
            RunFight::Redo => step(Direction::Redo)?,
        };
        self.database.read(|read| {
            let state = match &played {
                Some(state) => state.clone(),
                None => load(read)?.map_or(FightState { damaged: true, ..FightState::default() }, |fight| FightState {
                    fight,
                    ..FightState::default()
                }),
            };
            Ok(FightState {
                can_undo: read.next_step(Scope::Fight, Direction::Undo)?.is_some(),
                can_redo: read.next_step(Scope::Fight, Direction::Redo)?.is_some(),
                revision: read.revision(Scope::Fight)?,
                ..state
            })
        })
    }
}

impl Handle<PreviewPlan> for Service {
    fn handle(&self, PreviewPlan { plan }: PreviewPlan) -> Result<Preview> {
        self.database.read(|read| {
            let (before, rules) = (require(read)?, fight_rules(read)?);
            let fighters = Fighters::new(read, &before);
            let kits = |id| fighters.kit(id);
            let mut arena = Arena::new(before.clone(), &rules, &kits, &plan.seed);
            let resolution = arena.attempt(&plan)?;
            arena.reorder();
            arena.fight.combatants.retain(|it| before.find(it.id) != Some(it));
            Ok(Preview { resolution, after: arena.fight.combatants })
        })
    }
}

impl Handle<GetRepertoire> for Service {
    fn handle(&self, GetRepertoire { id }: GetRepertoire) -> Result<Repertoire> {
        self.database.read(|read| Ok(Fighters::new(read, &read.fight()?).kit(id).repertoire(id)))
    }
}

impl Handle<GetFightLog> for Service {
    fn handle(&self, _: GetFightLog) -> Result<Vec<Logged>> {
        self.database.read(|read| read.fight_log())
    }
}

impl Handle<OpenCombatant> for Service {
    fn handle(&self, request: OpenCombatant) -> Result<Snapshot> {
        let found = self.database.read(|read| Fighters::new(read, &read.fight()?).sheet(request.id))?;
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
