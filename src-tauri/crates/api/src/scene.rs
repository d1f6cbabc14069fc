//! A list of lines, each a text, an item or some creatures: a party, an encounter, a trainer's team or a place.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Message;
use crate::commands::{RollEncounter, RollFoes, RollParty, RollTable, RollTrainer};
use crate::keyed::keyed_enum;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Scene {
    pub seed: String,
    /// What was asked for. A group that was put together by hand has none.
    pub order: Option<SceneOrder>,
    /// The key of the table whose layout it follows.
    pub layout: Option<String>,
    pub lines: Vec<Line>,
    pub rating: Option<Rating>,
    pub remarks: Vec<Message>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SceneOrder {
    Encounter(RollFoes),
    Party(RollParty),
    Pokemon(RollEncounter),
    Trainer(RollTrainer),
    Table(RollTable),
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Line {
    pub id: u32,
    pub role: Role,
    /// Of the section that it stands in.
    pub heading: String,
    pub text: String,
    pub description: String,
    /// A short word at its end, such as a price.
    pub aside: String,
    /// The user's own.
    pub note: String,
    /// The seeds of its creatures.
    pub members: Vec<String>,
    /// The identity of the library item that its creature is.
    pub kept: Option<String>,
    /// What its creatures are worth together in an encounter.
    pub xp: u32,
    pub locked: bool,
    /// What rolls it anew.
    pub source: Option<LineSource>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum LineSource {
    /// The scene's own order.
    Order,
    /// A line of a table's layout.
    Pattern(String),
}

keyed_enum!(
    #[derive(Default)]
    Role {
        Title = "title",
        Mood = "mood",
        #[default]
        Plain = "plain",
    }
);

keyed_enum!(Difficulty { Low = "low", Moderate = "moderate", High = "high", Beyond = "beyond" });

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Rating {
    pub xp: u32,
    /// Low, moderate and high.
    pub budgets: [u32; 3],
    pub difficulty: Difficulty,
}

impl Rating {
    pub fn new(xp: u32, budgets: [u32; 3]) -> Self {
        let passed = budgets.iter().take_while(|budget| xp > **budget).count();
        Self { xp, budgets, difficulty: <Difficulty as crate::Keyed>::ALL[passed] }
    }

    /// The one that holds it, or else the highest.
    pub fn budget(&self) -> u32 {
        self.budgets[crate::Keyed::index(self.difficulty).min(2)]
    }
}

impl Scene {
    pub fn text_of(&self, role: Role) -> Option<&str> {
        self.lines.iter().find(|line| line.role == role).map(|line| line.text.as_str())
    }

    pub fn plain_lines(&self) -> impl Iterator<Item = &Line> + Clone {
        self.lines.iter().filter(|line| line.role == Role::Plain)
    }

    /// The library item of a member that is kept on its own.
    pub fn kept_item_of(&self, seed: &str) -> Option<&str> {
        self.lines
            .iter()
            .filter(|line| line.members.iter().any(|own| own == seed))
            .find_map(|line| line.kept.as_deref())
    }

    /// Gives it an id that no other line has.
    pub fn push(&mut self, line: Line) {
        let id = self.lines.iter().map(|line| line.id.saturating_add(1)).max().unwrap_or(0);
        self.lines.push(Line { id, ..line });
    }
}
