//! People with a trade and a commoner's numbers. No rule of their race applies, so nothing changes those numbers.

use hahmo_api::tables::Kind;
use hahmo_api::{PerAbility, Result, Source};

use super::Roller;
use super::origin::BACKGROUND;
use crate::rules::word;

impl Roller<'_> {
    pub(super) fn roll_townsfolk(&mut self) -> Result<()> {
        self.roll_race()?;
        self.build.background = self.draw_from_table(BACKGROUND, Kind::Trade, None);
        let scope = self.build.scope(Source::Background);
        self.gain_drawn(self.build.background, scope, BACKGROUND);
        self.build.base_scores = PerAbility::from_fn(|_| self.settings.commoner_score as i32);
        self.build.scores = self.build.base_scores;
        self.draw_mother_tongue();
        self.draw_counted_languages();
        self.keep_locked_languages();
        if let Some(weapon) = self.rules.ids(Kind::Item).find(|id| self.rules[*id].is(word::COMMONER)) {
            self.build.hold(weapon, scope);
        }
        self.hold_training();
        Ok(())
    }
}
