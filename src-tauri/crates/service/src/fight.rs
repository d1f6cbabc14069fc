//! The fight at the table. Every action is stored before it is answered, so a dead battery loses nothing.

use hahmo_api::commands::{FightState, Handle, OpenCombatant, RollDice, RunFight, Snapshot};
use hahmo_api::{DiceRoll, Fight, FightAction, Result, msg, refuse};
use hahmo_engine::fight;
use hahmo_store::{Read, Scope, Write};

use crate::{Service, seed_or_random};

const ORDER: &str = "order";

fn sheet_part(id: u32) -> String {
    format!("sheet.{id}")
}

fn load(read: Read) -> hahmo_store::Result<Fight> {
    Ok(read.fight_part(ORDER)?.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default())
}

fn act(write: &mut Write, action: FightAction) -> hahmo_store::Result<()> {
    let before = load(write.read())?;
    let mut after = before.clone();
    for (id, snapshot) in fight::act(&mut after, action, &seed_or_random(None)?)? {
        write.put_fight_part(&sheet_part(id), Some(&serde_json::to_string(&snapshot)?))?;
    }
    for gone in before.combatants.iter().filter(|old| after.combatants.iter().all(|new| new.id != old.id)) {
        write.put_fight_part(&sheet_part(gone.id), None)?;
    }
    write.put_fight_part(ORDER, Some(&serde_json::to_string(&after)?))
}

impl Handle<RunFight> for Service {
    fn handle(&self, request: RunFight) -> Result<FightState> {
        if !matches!(request, RunFight::Show) {
            self.database.write(Scope::Fight, Some(&msg!("undo-fight")), |write| match &request {
                RunFight::Act(action) => act(write, action.clone()),
                RunFight::Undo => write.undo().map(drop),
                RunFight::Redo => write.redo().map(drop),
                RunFight::Show => Ok(()),
            })?;
        }
        self.database.read(|read| {
            Ok(FightState {
                fight: load(read)?,
                can_undo: read.undo_label(Scope::Fight)?.is_some(),
                can_redo: read.redo_label(Scope::Fight)?.is_some(),
                revision: read.revision(Scope::Fight)?,
            })
        })
    }
}

impl Handle<OpenCombatant> for Service {
    fn handle(&self, request: OpenCombatant) -> Result<Snapshot> {
        self.database.read(|read| {
            let json =
                read.fight_part(&sheet_part(request.id))?.ok_or_else(|| refuse!("unknown-combatant").at("id"))?;
            Ok(serde_json::from_str(&json)?)
        })
    }
}

impl Handle<RollDice> for Service {
    fn handle(&self, request: RollDice) -> Result<DiceRoll> {
        fight::roll_dice(&request.dice, &seed_or_random(None)?)
    }
}
