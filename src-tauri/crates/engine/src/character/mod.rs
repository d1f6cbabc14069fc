//! Rolls a character. The phases run in this order, and each reads the earlier ones: origin, classes and scores, each
//! level in turn, gear, what locks hold, the person, hand edits, derived numbers.

mod actions;
mod attacks;
mod background;
mod build;
mod census;
mod choices;
mod class_plan;
mod decider;
mod facts;
mod gear;
mod grants;
mod hand;
mod holds;
mod house;
mod increases;
mod languages;
mod levels;
mod likeness;
mod loadout;
mod magic;
mod mastery;
mod modifiers;
mod numbers;
mod odds;
mod offers;
mod open_choice;
mod origin;
mod person;
mod revise;
mod scope;
mod score_fit;
mod scores;
mod sheet;

mod sheet_lists;
mod sheet_spells;
mod spells;
#[cfg(test)]
mod tests;
mod townsfolk;
mod worn;

use std::collections::BTreeMap;

use hahmo_api::settings::Settings;
use hahmo_api::tables::{Kind, LookFeature};
use hahmo_api::{Character, Entry, Holds, Part, Recipe, Result};

pub use census::Census;
pub use odds::odds;
pub use offers::{add_edit, offers};
pub use revise::{Carried, carry_locks, revise, swap_options, vary_personality};

use crate::Rules;
use crate::portrait::Likeness;
use crate::rules::Id;
use build::Build;
use decider::Decider;

/// A list that is seldom long enough to need an allocation.
type Few<T, const ROOM: usize = 8> = smallvec::SmallVec<[T; ROOM]>;

const MAX_BEGINNINGS: usize = 4;

/// A character with what a view needs besides.
pub struct Detailed {
    pub character: Character,
    pub likeness: Likeness,
    pub looks: Vec<(LookFeature, Entry)>,
    pub skill_descriptions: BTreeMap<String, String>,
    pub drawn_parts: Vec<Part>,
}

/// `settings` stand in for the recipe's own, so that a batch reads them once.
pub fn roll(rules: &Rules, settings: &Settings, recipe: &Recipe) -> Result<Character> {
    let mut roller = Roller::new(rules, settings, recipe, Decider::new(rules, recipe));
    roller.run()?;
    Ok(roller.character(false))
}

/// The same character as [`roll`] gives, with explanations and the ids of its picks.
pub fn roll_detailed(rules: &Rules, settings: &Settings, recipe: &Recipe) -> Result<Detailed> {
    let mut roller = Roller::new(rules, settings, recipe, Decider::new(rules, recipe).traced());
    roller.run()?;
    Ok(roller.detailed())
}

/// Someone to be a monster or a player: the portrait wears a class's outfit, if there is such a class.
pub fn roll_face(rules: &Rules, settings: &Settings, seed: &str, dressed_as: &str) -> Result<Detailed> {
    let recipe = Recipe { seed: seed.to_owned(), townsfolk: true, ..Recipe::default() };
    let mut roller = Roller::new(rules, settings, &recipe, Decider::new(rules, &recipe));
    roller.run()?;
    let class = rules.find(Kind::Class, dressed_as);
    roller.build.person.sitter.0.extend(class);
    Ok(roller.detailed())
}

/// The character so far, and the source of its decisions. They are apart so that a draw can read one and change the other.
struct Roller<'a> {
    rules: &'a Rules,
    settings: &'a Settings,
    recipe: &'a Recipe,
    build: Build<'a>,
    decider: Decider<'a>,
    /// Racials and backgrounds that earlier tries found to add nothing to the classes that came with them.
    shunned: Vec<Id>,
    /// What the sections showed before any hand edit.
    unedited: Option<Holds>,
}

impl<'a> Roller<'a> {
    fn new(rules: &'a Rules, settings: &'a Settings, recipe: &'a Recipe, decider: Decider<'a>) -> Self {
        Self {
            rules,
            settings,
            recipe,
            build: Build::new(rules, settings, decider.seed()),
            decider,
            shunned: Vec::new(),
            unedited: None,
        }
    }

    fn run(&mut self) -> Result<()> {
        if self.is_commoner() {
            self.roll_townsfolk()?;
        } else {
            self.begin()?;
            self.first_level_choices();
            self.finish_levels();
            self.roll_sheet_tables();
            self.hold_training();
            self.roll_gear();
        }
        self.hold_lists();
        if self.recipe.townsfolk && !self.is_commoner() {
            self.roll_former_self()?;
        } else {
            self.roll_person();
        }
        self.hold_person();
        self.apply_edits();
        self.note_short_choices();
        Ok(())
    }

    /// Everything up to the first level's gifts. Racials and backgrounds come before the classes; if one
    /// then does not suit them, the roll begins again without it.
    fn begin(&mut self) -> Result<()> {
        for beginning in 1..=MAX_BEGINNINGS {
            self.roll_extra_scores();
            self.roll_origin()?;
            let bonuses = self.roll_score_bonuses();
            self.plan_classes(&bonuses)?;
            self.raise_by_background();
            self.start_level(self.build.level_classes[0]);

            let mut unsuited = self.unsuited_racials();
            if beginning > 1 || !unsuited.is_empty() {
                self.decider.keep_all(Part::Racials);
            }
            unsuited.extend(self.unsuited_background());
            unsuited.retain(|id| !self.shunned.contains(id) && !self.decider.keeps(*id));
            if unsuited.is_empty() || beginning == MAX_BEGINNINGS {
                break;
            }
            self.shunned.extend(unsuited);
            self.build = Build::new(self.rules, self.settings, self.decider.seed());
            self.decider.trace.iter_mut().for_each(Vec::clear);
        }
        Ok(())
    }
}
