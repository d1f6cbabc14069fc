//! The rows and settings that a fight is played by.

use hahmo_api::settings::Settings;
use hahmo_api::tables::{Kind, Origin, Row};
use hahmo_api::{Ability, Combatant, Edge, Ending, Message};

use crate::formula::{Facts, Formula, Relation, Variable, Word, Words};
use crate::random::{Stream, mix};

const POWER: Word = Word::of("power");
const ATTACK: Word = Word::of("attack");
const DEFENSE: Word = Word::of("defense");

pub struct FightRules {
    conditions: Vec<Condition>,
    move_damage: Formula,
    pub(super) same_type: u32,
    pub(super) death_save_dc: u32,
    pub(super) concentration_dc: u32,
    pub(super) shares_initiative: bool,
}

pub(super) struct Condition {
    pub row: Row,
    /// Its bearer takes no actions.
    pub stops: bool,
    /// It stops others, and not a Pokémon.
    pub only_slows_pokemon: bool,
    pub own_attacks: Option<Edge>,
    /// From close by, and from afar.
    pub attacks_on_it: [Option<Edge>; 2],
    pub fails_saves: Vec<Ability>,
    pub until: Option<Ending>,
    pub is_concentration: bool,
    pub is_surprise: bool,
    /// It ends with the fight.
    pub is_passing: bool,
    /// Its bearer rolls initiative with disadvantage.
    pub starts_late: bool,
    /// These hold for Pokémon alone: the part of the maximum that each turn takes, and three percentages.
    pub wears: Option<u32>,
    pub physical_damage: u32,
    pub speed: u32,
    pub wears_off: u32,
}

impl Condition {
    fn new(row: Row) -> Self {
        Self {
            stops: row.flag("stops"),
            only_slows_pokemon: row.has_tag("only-slows-pokemon"),
            own_attacks: row.choice("own_attacks"),
            attacks_on_it: match row.text("attacks_on_it") {
                "near" => [Some(Edge::Advantage), Some(Edge::Disadvantage)],
                _ => [row.choice("attacks_on_it"); 2],
            },
            fails_saves: row.list("fails_saves").filter_map(Ability::parse).collect(),
            until: row.choice("until"),
            is_concentration: row.has_tag("concentration"),
            is_surprise: row.has_tag("surprise"),
            is_passing: row.has_tag("passing"),
            starts_late: row.has_tag("starts-late"),
            wears: row.number("wears").filter(|part| *part > 0),
            physical_damage: Kind::Condition.whole(&row, "physical_damage"),
            speed: Kind::Condition.whole(&row, "speed_percent"),
            wears_off: row.number("wears_off").unwrap_or(0),
            row,
        }
    }
}

fn move_formula(text: &str) -> Result<Formula, Message> {
    Formula::parse(text, &Words::from_iter([POWER, ATTACK, DEFENSE])).map_err(|flaw| flaw.message)
}

pub fn check_move_damage(text: &str) -> Result<(), Message> {
    move_formula(text).map(drop)
}

/// What the damage formula may ask about.
pub(super) struct Clash {
    pub level: u32,
    pub power: u32,
    pub attack: u32,
    pub defense: u32,
    pub key: u64,
}

impl Facts for Clash {
    fn variable(&self, variable: Variable) -> f64 {
        f64::from(match variable {
            Variable::Level => self.level,
            Variable::Column(POWER) => self.power,
            Variable::Column(ATTACK) => self.attack,
            Variable::Column(DEFENSE) => self.defense,
            _ => 0,
        })
    }

    fn holds(&self, _: Relation, _: &[Word]) -> u32 {
        0
    }

    fn dice_stream(&self, salt: u64) -> Stream {
        Stream::new(mix(self.key, salt))
    }
}

impl FightRules {
    /// The conditions are those of the edition, under their plain keys.
    pub fn new(conditions: Vec<Row>, settings: &Settings) -> Result<Self, Message> {
        Ok(Self {
            conditions: conditions.into_iter().filter(|row| row.enabled).map(Condition::new).collect(),
            move_damage: move_formula(&settings.move_damage)?,
            same_type: settings.same_type,
            death_save_dc: settings.death_save_dc,
            concentration_dc: settings.concentration_dc,
            shares_initiative: settings.shared_initiative,
        })
    }

    pub(super) fn condition(&self, key: &str) -> Option<&Condition> {
        self.conditions.iter().find(|it| it.row.key == key)
    }

    pub(super) fn held<'r>(&'r self, bearer: &Combatant) -> impl Iterator<Item = &'r Condition> {
        bearer.conditions.iter().filter_map(|key| self.condition(key))
    }

    pub(super) fn concentration(&self) -> Option<&str> {
        self.conditions.iter().find(|it| it.is_concentration).map(|it| it.row.key.as_str())
    }

    pub fn surprise(&self) -> Option<&str> {
        self.conditions.iter().find(|it| it.is_surprise).map(|it| it.row.key.as_str())
    }

    pub(super) fn base_damage(&self, clash: &Clash) -> u32 {
        self.move_damage.whole(clash).max(0).unsigned_abs()
    }

    /// What anyone may be told of a condition: a bundled one's key, or another row's name. Typed words are notes.
    pub fn public_word(&self, key: &str) -> Option<&str> {
        self.condition(key).map(|it| if it.row.origin == Origin::Bundled { &*it.row.key } else { &*it.row.name })
    }

    /// The bundled ones have translations.
    pub(super) fn label(&self, key: &str) -> Message {
        match self.condition(key) {
            Some(it) if it.row.origin == Origin::Bundled => Message::new(format!("ui-condition-{key}")),
            Some(it) => Message::verbatim(&it.row.name),
            None => Message::verbatim(key),
        }
    }
}
