//! Everything besides the rules that decides a character. The client holds it between revisions.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::Aspect;
use crate::keyed::keyed_enum;
use crate::settings::Values;

/// The hash of a decision's path.
pub type PickId = u32;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Recipe {
    pub seed: String,
    /// Those that differ from the `house` preset.
    pub settings: Values,
    pub pins: Pins,
    pub locks: BTreeSet<Part>,
    pub rerolls: BTreeMap<Part, u32>,
    /// Decisions that hold, while they are legal, in place of what the seed would draw.
    pub kept: Vec<Pick>,
    pub typed: BTreeMap<TextField, String>,
    /// Someone with a trade and a commoner's numbers, in place of a class.
    pub townsfolk: bool,
}

/// What the user asks for before rolling. Rows are named by key or by name.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Pins {
    pub level: Option<u8>,
    /// A race or a subrace.
    pub race: Option<String>,
    pub background: Option<String>,
    pub classes: Vec<ClassPin>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ClassPin {
    pub key: String,
    #[serde(default)]
    pub levels: Option<u8>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Pick {
    pub id: PickId,
    pub part: Part,
    /// A number, or `kind/key`.
    pub value: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum Revision {
    Reroll(Part),
    Swap {
        pick: PickId,
        key: String,
    },
    Level(u8),
    Lock(Part),
    Unlock(Part),
    /// Empty text brings back what was rolled.
    Type {
        field: TextField,
        text: String,
    },
}

keyed_enum!(
    /// What can be locked, or rerolled alone.
    Part {
        Race = "race",
        Classes = "classes",
        Background = "background",
        Scores = "scores",
        Racials = "racials",
        Languages = "languages",
        Skills = "skills",
        Features = "features",
        Feats = "feats",
        Spells = "spells",
        Gear = "gear",
        Alignment = "alignment",
        Name = "name",
        Looks = "looks",
        Personality = "personality",
        Portrait = "portrait",
    }
);

keyed_enum!(TextField {
    Name = "name",
    Looks = "looks",
    Trait = "trait",
    Ideal = "ideal",
    Bond = "bond",
    Flaw = "flaw",
    Voice = "voice",
});

impl TextField {
    pub const MAX_CHARS: usize = 300;

    pub fn part(self) -> Part {
        match self {
            Self::Name => Part::Name,
            Self::Looks => Part::Looks,
            _ => Part::Personality,
        }
    }
}

impl From<Aspect> for TextField {
    fn from(aspect: Aspect) -> Self {
        match aspect {
            Aspect::Trait => Self::Trait,
            Aspect::Ideal => Self::Ideal,
            Aspect::Bond => Self::Bond,
            Aspect::Flaw => Self::Flaw,
            Aspect::Voice => Self::Voice,
        }
    }
}
