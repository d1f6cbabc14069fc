//! Everything besides the rules that decides a character. The client holds it between revisions.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::keyed::keyed_enum;
use crate::settings::Values;
use crate::{Alignment, Aspect, HandEdit, PerAbility};

/// The hash of a decision's path.
pub type PickId = u32;

const COPY_MARK: &str = "~copy-";

/// A creature is known by its seed, so a duplicate needs its own. This one rolls the same creature as `seed`.
pub fn seed_of_copy(seed: &str, tag: &str) -> String {
    format!("{}{COPY_MARK}{tag}", original_seed(seed))
}

/// The part of a creature's seed that its rolls come from.
pub fn original_seed(seed: &str) -> &str {
    seed.split_once(COPY_MARK).map_or(seed, |(original, _)| original)
}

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
    pub holds: Holds,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<HandEdit>,
    /// Of the roll from which a lock carried the results on tables.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub results_seed: Option<String>,
}

impl Recipe {
    /// For the dice and references within results on tables.
    pub fn seed_of_results(&self) -> String {
        let seed = original_seed(self.results_seed.as_ref().unwrap_or(&self.seed));
        self.rerolls.get(&Part::Tables).map_or_else(|| seed.to_owned(), |count| format!("{seed} {count}"))
    }
}

/// What locked sections showed. Only those that the roll would now make otherwise are here.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Holds {
    pub lists: BTreeMap<Part, Vec<HeldRow>>,
    pub scores: Option<PerAbility<i32>>,
    pub coins: Option<i32>,
    pub name: Option<String>,
    pub alignment: Option<Alignment>,
    pub body: Option<Body>,
    /// Whether the portrait shows age.
    pub aged: Option<bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct HeldRow {
    /// `kind/key`
    pub row: String,
    /// An item's count, or a language's fluency.
    pub amount: u32,
    /// An expert's skill, the mother tongue, or a spell that is only in the book.
    pub marked: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize, Type)]
pub struct Body {
    pub age: u32,
    pub height: u32,
    pub weight: u32,
}

impl Holds {
    /// Makes one part's hold the same as the other's, which may be none.
    pub fn copy(&mut self, part: Part, from: &Self) {
        match from.lists.get(&part) {
            Some(list) => self.lists.insert(part, list.clone()),
            None => self.lists.remove(&part),
        };
        match part {
            Part::Scores => self.scores = from.scores,
            Part::Gear => self.coins = from.coins,
            Part::Name => self.name = from.name.clone(),
            Part::Alignment => self.alignment = from.alignment.clone(),
            Part::Looks => self.body = from.body,
            Part::Portrait => self.aged = from.aged,
            _ => {}
        }
    }

    pub fn release(&mut self, part: Part) {
        self.copy(part, &Self::default());
    }
}

/// What the user asks for before rolling. Rows are named by key or by name.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Pins {
    /// In place of the profile's. A recipe has it among its settings.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edition: Option<String>,
    pub level: Option<u8>,
    /// A race or a subrace.
    pub race: Option<String>,
    /// Or a townsperson's trade.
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
    /// So many levels up or down.
    Step(i8),
    Lock(Part),
    Unlock(Part),
    Edit(HandEdit),
    /// Takes back the edit with that [`HandEdit::target`].
    Reset(String),
    ResetAll,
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
Tables = "tables",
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

impl Pins {
    /// The changes to the settings, with what is pinned of them.
    pub fn over(&self, changes: &Values) -> Values {
        changes.clone().into_iter().chain(self.edition.clone().map(|edition| ("edition".into(), edition))).collect()
    }
}
