//! What is done with a roll afterwards: saving, exporting, and running it at the table.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Sheet;
use crate::keyed::keyed_enum;
use crate::{Enemy, Fight, FightAction, Message};

/// One character or enemy, or a group of them, with all that is needed to show it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Snapshot {
    pub characters: Vec<Sheet>,
    pub enemies: Vec<Enemy>,
}

impl From<Sheet> for Snapshot {
    fn from(sheet: Sheet) -> Self {
        Self { characters: vec![sheet], enemies: Vec::new() }
    }
}

impl From<Vec<Enemy>> for Snapshot {
    fn from(enemies: Vec<Enemy>) -> Self {
        Self { characters: Vec::new(), enemies }
    }
}

impl Snapshot {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.characters
            .iter()
            .map(|sheet| sheet.character.name.as_str())
            .chain(self.enemies.iter().map(|enemy| &*enemy.name))
    }
}

keyed_enum!(SheetFormat {
    Text = "text",
    /// Plain text within Discord's 2,000 characters.
    Discord = "discord",
    Json = "json",
    Markdown = "markdown",
    Csv = "csv",
    Pdf = "pdf",
    Svg = "svg",
    Png = "png",
    Token = "token",
    Homebrewery = "homebrewery",
    Statblock = "statblock",
    ImprovedInitiative = "improved-initiative",
    Foundry = "foundry",
});

impl SheetFormat {
    pub fn is_for_enemies(self) -> bool {
        match self {
            Self::Text | Self::Discord | Self::Json | Self::Markdown | Self::Csv | Self::Pdf => true,
            Self::Svg
            | Self::Png
            | Self::Token
            | Self::Homebrewery
            | Self::Statblock
            | Self::ImprovedInitiative
            | Self::Foundry => false,
        }
    }

    pub fn holds_one(self) -> bool {
        self.is_picture() || self == Self::Foundry
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png | Self::Token)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct Export {
    #[serde(default)]
    pub profile: Option<String>,
    pub snapshot: Snapshot,
    pub format: SheetFormat,
    /// A language tag. English by default.
    #[serde(default)]
    pub language: String,
    /// For the file, in place of the names of those in it.
    #[serde(default)]
    pub name: Option<String>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct ListLibrary {
    /// Every word must be in the name, summary, notes or tags.
    pub search: String,
    /// With a limit, cards have their portraits.
    pub limit: Option<u32>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Library {
    pub total: u32,
    /// Newest first.
    pub items: Vec<SavedCard>,
    pub undo: Option<Message>,
}

keyed_enum!(SavedKind { Character = "character", Party = "party", Enemy = "enemy", Encounter = "encounter" });

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct SavedCard {
    pub id: u32,
    pub name: String,
    pub notes: String,
    pub tags: Vec<String>,
    /// Seconds since 1970.
    pub saved_at: u32,
    pub kind: SavedKind,
    pub summary: String,
    pub portrait: Option<String>,
    /// It cannot be opened, only removed or brought back from a backup or a pack.
    pub damaged: bool,
}

impl SavedCard {
    pub fn text(&self, field: SavedField) -> String {
        match field {
            SavedField::Name => self.name.clone(),
            SavedField::Tags => self.tags.join(", "),
            SavedField::Notes => self.notes.clone(),
        }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct OpenSaved {
    pub id: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct SavedItem {
    pub card: SavedCard,
    pub snapshot: Snapshot,
}

/// The reply is the id of what was saved or copied.
#[derive(Debug, Clone, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum EditLibrary {
    Save {
        name: Option<String>,
        snapshot: Snapshot,
    },
    Describe {
        id: u32,
        name: String,
        notes: String,
        tags: Vec<String>,
    },
    /// One field. It is refused if the field no longer has the text `from`. Tags have commas between them.
    Change {
        id: u32,
        field: SavedField,
        from: String,
        to: String,
    },
    Duplicate {
        id: u32,
    },
    Remove {
        id: u32,
    },
    Undo,
    Redo,
}

keyed_enum!(SavedField { Name = "name", Tags = "tags", Notes = "notes" });

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum RunFight {
    Show,
    Act(FightAction),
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
