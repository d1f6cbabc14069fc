//! People with a trade and a commoner's numbers. No rule of their race applies, so nothing changes those numbers.

use hahmo_api::tables::Kind;
use hahmo_api::{PerAbility, Result, Source};

use super::Roller;
use super::build::Build;
use super::origin::BACKGROUND;
use crate::rules::word;

impl Roller<'_> {
    /// A townsperson who has not been given a class.
    pub(super) fn is_commoner(&self) -> bool {
        self.recipe.townsfolk && self.class_by_hand(1).is_none()
    }

    /// A townsperson who was given a class is still the person that they were.
    pub(super) fn roll_former_self(&mut self) -> Result<()> {
        let adventurer = std::mem::replace(&mut self.build, Build::new(self.rules, self.settings, self.decider.seed()));
        self.roll_race_and_trade()?;
        self.roll_person();
        self.build.person = std::mem::replace(&mut self.build, adventurer).person;
        Ok(())
    }

    fn roll_race_and_trade(&mut self) -> Result<()> {
        self.roll_race()?;
        let pinned = self.recipe.pins.background.as_deref().map(|text| self.rules.require(Kind::Trade, text, "trade"));
        self.build.background = self.draw_from_table(BACKGROUND, Kind::Trade, pinned.transpose()?);
        self.gain_drawn(self.build.background, self.build.scope(Source::Background), BACKGROUND);
        self.build.base_scores = PerAbility::from_fn(|_| self.settings.commoner_score as i32);
        self.build.scores = self.build.base_scores;
        Ok(())
    }

    pub(super) fn roll_townsfolk(&mut self) -> Result<()> {
        self.roll_extra_scores();
        self.roll_race_and_trade()?;
        let scope = self.build.scope(Source::Background);
        self.draw_mother_tongue();
        self.draw_counted_languages();
        self.keep_locked_languages();
        if let Some(weapon) = self.rules.ids(Kind::Item).find(|id| self.rules[*id].is(word::COMMONER)) {
            self.build.hold(weapon, scope);
        }
        self.hold_training();
        self.build.pending.clear();
        self.roll_sheet_tables();
        Ok(())
    }
}
