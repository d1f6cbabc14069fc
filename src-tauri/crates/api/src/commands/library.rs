//! What is done with a roll afterwards: saving, exporting, and running it at the table.

use serde::{Deserialize, Serialize};
use specta::Type;

use super::Home;
use crate::keyed::keyed_enum;
use crate::{Message, Player, Snapshot, State};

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

    /// Whether a file of this format can hold all of it.
    pub fn suits(self, snapshot: &Snapshot) -> bool {
        let has_own_lines =
            snapshot.scene.iter().flat_map(|scene| scene.plain_lines()).any(|line| line.members.is_empty());
        let has_no_block = has_own_lines || !snapshot.enemies.is_empty();
        match self {
            _ if self.is_for_enemies() => true,
            _ if self.is_picture() => snapshot.creatures().count() == 1 && !has_no_block,
            _ => {
                !has_no_block && snapshot.players.is_empty() && (snapshot.creatures().count() == 1 || !self.holds_one())
            }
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
    /// Every word must be in the name, notes or tags, or say who or what is in it.
    pub search: String,
    /// With a limit, cards have their portraits.
    pub limit: Option<u32>,
    /// Only what the open campaign holds, unless there is a search.
    pub in_campaign: bool,
    pub shelf: Option<Shelf>,
}

keyed_enum!(Shelf { Party = "party", People = "people", Scenes = "scenes" });

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Library {
    pub total: u32,
    /// Newest first.
    pub items: Vec<SavedCard>,
    pub undo: Option<Message>,
    pub campaigns: Vec<Campaign>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Campaign {
    pub id: u32,
    pub name: String,
    pub notes: String,
    pub kept: u32,
    /// What is kept goes into it, and its party is the standing one.
    pub open: bool,
}

keyed_enum!(SavedKind { Character = "character", Party = "party", Enemy = "enemy", Encounter = "encounter", Monster = "monster", Player = "player", Scene = "scene", Campaign = "campaign", Trainer = "trainer" });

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
    /// The id of its campaign.
    pub campaign: Option<u32>,
    pub in_party: bool,
    /// Of a creature that is kept alone.
    pub vitals: Option<Vitals>,
    pub state: State,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Vitals {
    pub level: Option<u8>,
    pub armor_class: Option<i32>,
    pub hit_points: Option<i32>,
    pub passive_perception: Option<i32>,
    /// The colour of a Pokémon's first type.
    pub color: Option<String>,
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
        snapshot: Box<Snapshot>,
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
    /// A campaign's items stay, outside any campaign.
    Remove {
        id: u32,
    },
    /// What a view shows, as it now is.
    Keep {
        home: Home,
        member: Option<String>,
    },
    /// To the standing party.
    AddPlayer(Player),
    AddCampaign {
        name: String,
    },
    OpenCampaign {
        id: Option<u32>,
    },
    Move {
        id: u32,
        campaign: Option<u32>,
    },
    InParty {
        id: u32,
        on: bool,
    },
    Rest {
        long: bool,
        resting: Vec<Resting>,
    },
    Undo,
    Redo,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Resting {
    pub id: u32,
    /// How many it spends on a short rest.
    pub hit_dice: u32,
    /// What they gave, if real dice were rolled.
    pub healed: Option<u32>,
}

keyed_enum!(SavedField { Name = "name", Tags = "tags", Notes = "notes" });
