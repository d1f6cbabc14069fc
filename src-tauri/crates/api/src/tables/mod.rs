//! The rows of the rule tables, as they are bundled, stored, imported and edited.

mod fields;
mod rule;
mod words;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use specta::Type;

pub use fields::{BOOKS, Blank, Field, FieldType, NAME_STYLES, RIDER};
pub use rule::{Clause, Rule, Verb};
pub use words::{Noun, Target};

use crate::keyed::keyed_enum;
use crate::{Keyed, Message, Suggestion, Weight};

keyed_enum!(Kind {
    Race = "race",
    Subrace = "subrace",
    Racial = "racial",
    Class = "class",
    Subclass = "subclass",
    Feature = "feature",
    Background = "background",
    Feat = "feat",
    Proficiency = "proficiency",
    Language = "language",
    Item = "item",
    Spell = "spell",
    Action = "action",
    Trade = "trade",
    Names = "names",
    Look = "look",
    Personality = "personality",
    Score = "score",
    Rulebook = "rulebook",
    Species = "species",
    Move = "move",
    Ability = "ability",
    Type = "type",
    Held = "held",
    Terrain = "terrain",
    Monster = "monster",
    Trait = "trait",
    Challenge = "challenge",
    Budget = "budget",
    Shape = "shape",
    Table = "table",
    Condition = "condition",
});

keyed_enum!(
    /// Tables that are compiled together. An edit in one family leaves the others' rolls alone.
    Family { Characters = "characters", Pokemon = "pokemon", Monsters = "monsters", Tables = "tables", Play = "play" }
);

keyed_enum!(
    #[derive(Default)]
    Origin {
        Bundled = "bundled",
        /// Bundled, then changed by the user.
        Edited = "edited",
        #[default]
        Own = "own",
    }
);

keyed_enum!(LookFeature {
    Gender = "gender",
    Eyes = "eyes",
    Hair = "hair",
    Skin = "skin",
    HairStyle = "hair_style",
    Beard = "beard",
    Mark = "mark",
});

impl Kind {
    pub fn family(self) -> Family {
        match self {
            Self::Race
            | Self::Subrace
            | Self::Racial
            | Self::Class
            | Self::Subclass
            | Self::Feature
            | Self::Background
            | Self::Feat
            | Self::Proficiency
            | Self::Language
            | Self::Item
            | Self::Spell
            | Self::Action
            | Self::Trade
            | Self::Names
            | Self::Look
            | Self::Personality
            | Self::Score
            | Self::Rulebook => Family::Characters,
            Self::Monster | Self::Trait | Self::Challenge | Self::Budget | Self::Shape => Family::Monsters,
            Self::Table => Family::Tables,
            Self::Species | Self::Move | Self::Ability | Self::Type | Self::Held | Self::Terrain => Family::Pokemon,
            Self::Condition => Family::Play,
        }
    }

    pub fn of_family(family: Family) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |kind| kind.family() == family)
    }

    /// The field that names a subclass's class or a subrace's race, and that kind.
    pub fn parent(self) -> Option<(&'static str, Self)> {
        match self {
            Self::Subclass => Some(("class", Self::Class)),
            Self::Subrace => Some(("race", Self::Race)),
            _ => None,
        }
    }

    pub fn label(self) -> Message {
        Message::keyed("kind", self)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Row {
    pub key: String,
    pub name: String,
    pub description: String,
    pub weight: Weight,
    pub enabled: bool,
    pub origin: Origin,
    pub tags: Vec<String>,
    pub requires: String,
    pub suits: String,
    pub rules: Vec<String>,
    /// Those of [`Kind::fields`] that are set.
    #[serde(flatten)]
    #[specta(type = std::collections::BTreeMap<String, FieldValue>)]
    pub fields: Map<String, Value>,
}

/// What a field can hold, for the exported types.
#[derive(Serialize, Deserialize, Type)]
#[serde(untagged)]
enum FieldValue {
    Flag(bool),
    Number(f64),
    Text(String),
    List(Vec<FieldValue>),
    Columns(std::collections::BTreeMap<String, FieldValue>),
}

impl Default for Row {
    fn default() -> Self {
        Self {
            key: String::new(),
            name: String::new(),
            description: String::new(),
            weight: Weight::ONE,
            enabled: true,
            origin: Origin::Own,
            tags: Vec::new(),
            requires: String::new(),
            suits: String::new(),
            rules: Vec::new(),
            fields: Map::new(),
        }
    }
}

impl Row {
    pub fn text(&self, field: &str) -> &str {
        self.fields.get(field).and_then(Value::as_str).unwrap_or_default()
    }

    pub fn number(&self, field: &str) -> Option<u32> {
        self.fields.get(field)?.as_u64()?.try_into().ok()
    }

    pub fn signed(&self, field: &str) -> Option<i32> {
        self.fields.get(field)?.as_i64()?.try_into().ok()
    }

    pub fn suggestion(&self) -> Suggestion {
        Suggestion { key: self.key.clone(), name: self.name.clone() }
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }

    pub fn flag(&self, field: &str) -> bool {
        self.fields.get(field).and_then(Value::as_bool).unwrap_or_default()
    }

    pub fn choice<T: Keyed>(&self, field: &str) -> Option<T> {
        T::from_key(self.text(field))
    }

    pub fn list(&self, field: &str) -> impl Iterator<Item = &str> {
        self.fields.get(field).and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str)
    }
}

/// A row as text by column: how it stands in a spreadsheet, in the editor's form and on the command line.
pub type Cells = std::collections::BTreeMap<String, String>;

/// Something in a row that cannot be used. The rest of the row still is.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Problem {
    pub kind: Kind,
    pub key: String,
    /// Such as `requires`, or `rules.2` for the third rule.
    pub field: String,
    pub message: Message,
    pub severity: Severity,
}

keyed_enum!(Severity {
    /// It is harmless, or may come right when other rows are added.
    Mild = "mild",
 /// It is sound, but changes nothing as things are.
 Idle = "idle",
    Unreadable = "unreadable",
    PastLimit = "past_limit",
});
