//! The fight, and the players' screen.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Home;
use crate::{Combatant, Fight, FightAction, Message, Plan, Resolution, Snapshot};

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum RunFight {
    Show,
    Act(FightAction),
    /// Those who are kept bring their wounds, and take the new ones back.
    Bring {
        home: Option<Home>,
        member: Option<String>,
        with_party: bool,
    },
    Undo,
    Redo,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct FightState {
    pub fight: Fight,
    pub can_undo: bool,
    pub can_redo: bool,
    pub revision: u32,
    /// The stored fight cannot be read. Only `clear` or undo replaces it.
    pub damaged: bool,
    /// What this step did, as the log has it.
    pub said: Vec<Message>,
}

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct OpenCombatant {
    pub id: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct RollDice {
    /// Such as `1d20+5`.
    pub dice: String,
}

/// What applying the plan would do. Nothing is stored.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct PreviewPlan {
    pub plan: Plan,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Preview {
    pub resolution: Resolution,
    /// Those whom it would change, as they would then be.
    pub after: Vec<Combatant>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
pub struct GetRoster {}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct GetRepertoire {
    pub id: u32,
}

/// The latest step first.
#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
pub struct GetFightLog {}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Logged {
    pub round: u32,
    pub lines: Vec<Message>,
}

/// The only command that the players' token opens. The reply is null while `stamp` is the present one.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct GetPlayersView {
    pub stamp: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ShowToPlayers {
    Fighter(u32),
    /// Its first creature.
    Creature(Box<Snapshot>),
    Name(String),
    Caption(String),
    Dismiss,
}
