//! A finished monster.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::keyed::keyed_enum;
use crate::tables::Row;
use crate::{Deed, Distance, PerAbility, Resource, Save, Size, Skill, Spell, Term, Text};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Monster {
    pub seed: String,
    pub key: String,
    pub name: String,
    /// What this one is called, if it has a name of its own.
    pub own_name: Option<String>,
    pub description: String,
    pub size: Size,
    #[serde(rename = "type")]
    pub creature_type: String,
    pub subtype: String,
    pub alignment: String,
    pub cr: f64,
    pub xp: u32,
    pub proficiency_bonus: i32,
    pub armor_class: i32,
    /// What it wears, or why else it has that armour class.
    pub armor: String,
    pub hit_points: i32,
    pub hit_dice: String,
    pub speed: i32,
    pub other_speeds: Vec<Distance>,
    pub hovers: bool,
    pub initiative: i32,
    pub abilities: PerAbility<i32>,
    pub modifiers: PerAbility<i32>,
    pub saves: PerAbility<Save>,
    /// Only those that it is trained in.
    pub skills: Vec<Skill>,
    pub vulnerabilities: Vec<Defence>,
    pub resistances: Vec<Defence>,
    pub immunities: Vec<Defence>,
    pub condition_immunities: Vec<Text>,
    pub senses: Vec<Distance>,
    pub passive_perception: i32,
    pub languages: String,
    pub traits: Vec<Deed>,
    pub actions: Vec<Deed>,
    pub bonus_actions: Vec<Deed>,
    pub reactions: Vec<Deed>,
    pub legendary_actions: Vec<Deed>,
    pub legendary_uses: u32,
    pub spells: Vec<Spell>,
    pub spell_slots: [u8; 9],
    pub resources: Vec<Resource>,
    /// The tags of its shared traits.
    pub trait_tags: Vec<String>,
    /// How it talks, if it is somebody.
    pub voice: String,
    /// The terms of each number. Keys are such as `hit_points`, `save.dex` and `to_hit.bite`.
    pub explanations: BTreeMap<String, Vec<Term>>,
}

/// Damage types, and against what it holds if not against all.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Defence {
    pub types: Vec<Text>,
    pub from: String,
}

/// A monster with all that is needed to show and change it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Foe {
    pub monster: Monster,
    /// Its own copy, so that a change is for this one alone.
    pub row: Row,
    /// The fields of the row that were changed by hand.
    pub changed: Vec<String>,
    /// The rating that it is made weaker or stronger to.
    pub scaled_to: Option<String>,
    pub rolls_hit_points: bool,
    /// An SVG document.
    pub portrait: String,
    pub own_picture: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum FoeRevision {
    /// Fields as the editor has them.
    Cells(crate::tables::Cells),
    /// Without a rating, back to its own.
    Scale(Option<String>),
    RollHitPoints(bool),
    Name(String),
    /// Back to its row in the table.
    Reset,
}

keyed_enum!(
    /// Also the keys of a row's lists.
    DeedList {
        Traits = "traits",
        Actions = "actions",
        BonusActions = "bonus_actions",
        Reactions = "reactions",
        LegendaryActions = "legendary_actions",
    }
);

impl Monster {
    pub fn title(&self) -> &str {
        self.own_name.as_deref().unwrap_or(&self.name)
    }

    pub fn deeds(&self, list: DeedList) -> &[Deed] {
        match list {
            DeedList::Traits => &self.traits,
            DeedList::Actions => &self.actions,
            DeedList::BonusActions => &self.bonus_actions,
            DeedList::Reactions => &self.reactions,
            DeedList::LegendaryActions => &self.legendary_actions,
        }
    }
}

/// `1/4` for 0.25.
pub fn rating_text(rating: f64) -> String {
    if rating > 0.0 && rating < 1.0 { format!("1/{}", (1.0 / rating).round()) } else { rating.to_string() }
}

/// Reads `1/4`, `¼`, `0.25` and `5`.
pub fn parse_rating(text: &str) -> Option<f64> {
    let plain = text.trim().replace('½', "1/2").replace('¼', "1/4").replace('⅛', "1/8").replace(',', ".");
    let (part, whole) = plain.split_once('/').unwrap_or((&plain, "1"));
    let rating = part.trim().parse::<f64>().ok()? / whole.trim().parse::<f64>().ok()?;
    (0.0..=1000.0).contains(&rating).then_some(rating)
}

impl std::fmt::Display for Defence {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.types.join(", "))?;
        if self.from.is_empty() { Ok(()) } else { write!(f, " from {}", self.from) }
    }
}

impl Defence {
    /// As a row writes them.
    pub fn list(all: &[Self]) -> String {
        all.iter().map(Self::to_string).collect::<Vec<_>>().join("; ")
    }
}
