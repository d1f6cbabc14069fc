use serde::{Deserialize, Serialize};
use specta::Type;

use super::Snapshot;
use crate::keyed::keyed_enum;
use crate::tables::{Cells, Kind, Origin, Problem};
use crate::{Message, ProficiencyKind, Weight};

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct ListRows {
    pub kind: Kind,
    /// These choose the edition.
    #[serde(default)]
    pub profile: Option<String>,
    #[serde(default)]
    pub preset: Option<crate::settings::Preset>,
    #[serde(default)]
    pub set: crate::settings::Values,
}

impl ListRows {
    pub fn of(kind: Kind) -> Self {
        Self { kind, profile: None, preset: None, set: Default::default() }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
pub struct ListTables {}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Tables {
    pub counts: Vec<(Kind, u32)>,
    pub undo: Option<Message>,
    pub redo: Option<Message>,
}

keyed_enum!(
    #[derive(Default)]
    RowOrder {
        #[default]
        Name = "name",
        Weight = "weight",
        Origin = "origin",
        Enabled = "enabled",
    }
);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct BrowseRows {
    pub kind: Kind,
    #[serde(default)]
    pub filter: RowFilter,
    #[serde(default)]
    pub order: RowOrder,
    #[serde(default)]
    pub offset: u32,
    pub limit: u32,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct RowFilter {
    /// Every word must be in the name, key, tags or description.
    pub search: String,
    pub tag: Option<String>,
    pub book: Option<String>,
    /// Lists the bundled rows that were removed, in place of the table's.
    pub removed: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct RowPage {
    pub total: u32,
    pub offset: u32,
    pub rows: Vec<RowSummary>,
    pub tags: Vec<String>,
    /// The rulebooks that have rows in the table.
    pub books: Vec<crate::Suggestion>,
    /// How many bundled rows were removed from the table.
    pub removed: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct RowSummary {
    pub key: String,
    pub name: String,
    pub weight: Weight,
    pub enabled: bool,
    pub origin: Origin,
    /// Its edition, unless it is in the profile's.
    pub edition: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct OpenRow {
    pub kind: Kind,
    pub key: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct OpenedRow {
    pub cells: Cells,
    pub origin: Origin,
    pub version: u32,
}

/// Every row's key and name, in the order of the names.
#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct RowNames {
    pub kind: Kind,
    /// Narrows the proficiencies to one kind.
    #[serde(default)]
    pub proficiency: Option<ProficiencyKind>,
}

/// The other rows that name any of these.
#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct UsedBy {
    pub kind: Kind,
    pub rows: Selection,
}

/// Checks a row that is not saved, and rolls with it.
#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct TryRow {
    pub profile: Option<String>,
    pub kind: Kind,
    pub key: Option<String>,
    pub cells: Cells,
    pub level: u8,
    pub seed: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
pub struct Trial {
    pub problems: Vec<Problem>,
    pub rolled: Snapshot,
    /// The row's description with its formulas worked out, if the roll has the row.
    pub description: Option<String>,
    /// Of a free table's results.
    pub chances: Vec<super::Chance>,
}

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum EditRows {
    /// A row of that name must not be there yet.
    Add {
        kind: Kind,
        cells: Cells,
    },
    /// Blank cells clear their fields. With `version`, a row that someone else has changed since is refused.
    Change {
        kind: Kind,
        key: String,
        cells: Cells,
        version: Option<u32>,
        /// What the cells were when the user began to change them. One that has changed since is refused.
        #[serde(default)]
        based_on: Cells,
    },
    Duplicate {
        kind: Kind,
        key: String,
    },
    Many {
        kind: Kind,
        rows: Selection,
        action: RowAction,
    },
    Undo,
    Redo,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Selection {
    /// Keys or names.
    Keys(Vec<String>),
    Matching(RowFilter),
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum RowAction {
    Enable,
    Disable,
    Weigh(Weight),
    Remove,
    /// A race with its subraces, a class with its subclasses, or a rulebook with its rows.
    RemoveWithChildren,
    /// Brings bundled rows back as they came.
    Restore,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Edited {
    /// Of the row that was added or changed.
    pub key: Option<String>,
    pub summary: Message,
}

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct PortraitParts {
    pub slot: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct PartPreview {
    pub id: String,
    /// An SVG of someone who has it.
    pub portrait: String,
}
