//! What the user sets by hand, for one character alone.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Keyed;
use crate::tables::Kind;

/// The figures that can be typed, besides the scores.
pub const FIGURES: [&str; 4] = ["hit_points", "armor_class", "speed", "coins"];
pub const MAX_PLUS: u8 = 3;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum HandEdit {
    /// `figure` is a score's key, or one of [`FIGURES`].
    Number {
        figure: String,
        value: i32,
    },
    Add {
        kind: Kind,
        key: String,
    },
    Drop {
        kind: Kind,
        key: String,
    },
    Subclass {
        class: String,
        key: String,
    },
    /// The class that a level goes to. Level 1 gives a townsperson a class.
    Level {
        level: u8,
        class: String,
    },
    /// Wears or wields an item, or puts it away.
    Use {
        item: String,
        on: bool,
    },
    Plus {
        item: String,
        bonus: u8,
    },
    /// An item or a feature that is in no table.
    OneOff {
        kind: Kind,
        name: String,
        description: String,
    },
}

/// An edit as a sheet shows it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Marked {
    pub edit: HandEdit,
    /// Of the row or the extra score that it names.
    pub name: String,
    /// The number that it replaced.
    pub rolled: Option<i32>,
}

impl HandEdit {
    /// What it is about. A later edit of the same takes its place.
    pub fn target(&self) -> String {
        match self {
            Self::Number { figure, .. } => figure.clone(),
            Self::Add { kind, key } | Self::Drop { kind, key } => format!("{}/{key}", kind.key()),
            Self::Subclass { class, .. } => format!("subclass of {class}"),
            Self::Level { level, .. } => format!("level {level}"),
            Self::Use { item, .. } => format!("use of {item}"),
            Self::Plus { item, .. } => format!("plus of {item}"),
            Self::OneOff { kind, name, .. } => format!("{}/{}", kind.key(), Self::one_off_key(name)),
        }
    }

    /// The row that it names, if it may name one.
    pub fn row(&self) -> Option<(Kind, &str)> {
        match self {
            Self::Add { kind, key } | Self::Drop { kind, key } => Some((*kind, key)),
            Self::Subclass { key, .. } => Some((Kind::Subclass, key)),
            Self::Level { class, .. } => Some((Kind::Class, class)),
            Self::Use { item, .. } | Self::Plus { item, .. } => Some((Kind::Item, item)),
            Self::Number { figure, .. } => Some((Kind::Score, figure)),
            Self::OneOff { .. } => None,
        }
    }

    pub fn one_off_key(name: &str) -> String {
        format!("own-{}", crate::names::slug(name))
    }
}
