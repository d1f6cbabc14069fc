//! How far a `choose` rule has got, and when its turn comes.

use hahmo_api::Ability;
use hahmo_api::tables::Kind;

use super::Few;
use super::scope::Gained;
use crate::formula::Formula;
use crate::rules::{Effect, Id};

pub struct OpenChoice<'a> {
    pub gained: Gained<'a>,
    /// A fixed skill or tool that was already held.
    pub replacing: Option<Id>,
    pub picks: Few<Id>,
    pub abilities: Few<Ability>,
    /// Counts freed picks too, so that each has its own path.
    pub drawn: usize,
    pub stage: Stage,
    pub due: bool,
    pub begun: bool,
    pub short: bool,
}

#[derive(Clone, Copy)]
pub enum Stage {
    Scores,

    Class,
    Other,
    Spells,
    Feats,
    Expertise,
}

impl Stage {
    /// Its turn within a level. Each stage may depend on the earlier ones, and a class's short lists go before
    /// anything else can empty them.
    pub fn turn(self) -> u8 {
        match self {
            Self::Scores => 0,
            Self::Class => 1,
            Self::Other => 2,
            Self::Spells => 3,
            Self::Feats => 4,
            Self::Expertise => 5,
        }
    }

    fn of(Gained { scope, grant }: Gained) -> Self {
        match &grant.effect {
            Effect::ChooseAbilities(choice) if choice.by.is_some() => Self::Scores,
            Effect::Choose(choice) if choice.manner.expert => Self::Expertise,
            Effect::Choose(choice) if choice.among.kind == Kind::Spell => Self::Spells,
            Effect::Choose(choice) if choice.among.kind == Kind::Feat => Self::Feats,
            Effect::Choose(_) if scope.class.is_some() => Self::Class,
            _ => Self::Other,
        }
    }
}

impl<'a> OpenChoice<'a> {
    pub fn new(gained: Gained<'a>, replacing: Option<Id>) -> Self {
        Self {
            gained,
            replacing,
            picks: Few::new(),
            abilities: Few::new(),
            drawn: 0,
            stage: Stage::of(gained),
            due: true,
            begun: false,
            short: false,
        }
    }

    pub fn count(&self) -> Option<&'a Formula> {
        match &self.gained.grant.effect {
            Effect::Choose(choice) => Some(&choice.count),
            Effect::ChooseAbilities(choice) => Some(&choice.count),
            _ => None,
        }
    }

    /// Called when a level or a score has changed.
    pub fn reopen(&mut self) {
        self.due |= self.short || (self.begun && self.count().is_some_and(|count| !count.is_constant()));
    }
}
