//! Trial fights. Only mustering reads the library, and no trial holds the database.

mod danger;
mod muster;
mod weigh;

use hahmo_api::commands::{
    Contender, Handle, MAX_GROUP, MAX_TRIALS, ReadTrial, RunTrials, TrialStory, Trials, USUAL_TRIALS,
};
use hahmo_api::settings::Settings;
use hahmo_api::tables::Kind;
use hahmo_api::{ClassPin, Creature, Pins, Player, Recipe, Result, refuse};
use hahmo_engine::character;
use hahmo_engine::fight::trial::{Entrant, Lists};

pub(crate) use weigh::Yardsticks;

use crate::Service;
use crate::fight::{fight_rules_under, lore_of};

/// So many rolled characters take turns at playing a player.
const STAND_INS: u32 = 5;

impl Service {
    fn with_lists<T>(&self, request: &RunTrials, work: impl FnOnce(&Lists) -> Result<T>) -> Result<T> {
        let (party, foes) = (&request.sides.party, &request.sides.foes);
        if party.is_empty() || foes.is_empty() {
            return Err(refuse!("trials-need-sides").at("sides"));
        }
        if party.len().max(foes.len()) > 2 * MAX_GROUP as usize {
            return Err(refuse!("fight-too-large", max = 2 * MAX_GROUP).at("sides"));
        }
        let settings = self.settings(request.profile.as_deref(), request.preset, &request.set)?;
        let sides = party.iter().map(|it| (it, true)).chain(foes.iter().map(|it| (it, false)));
        let fighters =
            sides.enumerate().map(|(place, (contender, ally))| self.entrants(&settings, contender, ally, place));
        let rules = self.database.read(|read| fight_rules_under(read, &settings))?;
        work(&Lists::new(fighters.collect::<Result<_>>()?, &rules, &request.seed))
    }

    fn entrants(&self, settings: &Settings, contender: &Contender, ally: bool, place: usize) -> Result<Vec<Entrant>> {
        let entrants = match contender.creature.creatures().next() {
            None => Vec::new(),
            Some(Creature::Player(_)) if !ally => Vec::new(),
            Some(Creature::Player(player)) => self.stand_ins(settings, player, place)?,
            Some(creature) => {
                vec![self.database.read(|read| Ok(Entrant::new(creature, ally, &lore_of(read, creature))))?]
            }
        };
        Ok(entrants.into_iter().map(|entrant| entrant.with_state(&contender.state)).collect())
    }

    /// A class that the rules do not have is played by any.
    fn stand_ins(&self, settings: &Settings, player: &Player, place: usize) -> Result<Vec<Entrant>> {
        let rules = self.rules(settings)?;
        let class =
            rules.row_named(Kind::Class, &player.class).map(|row| ClassPin { key: row.key.clone(), levels: None });
        let stand_in = |nth| {
            let pins = Pins {
                level: Some(player.level.clamp(1, 20)),
                classes: class.iter().cloned().collect(),
                ..Pins::default()
            };
            let rolled = character::roll(
                &rules,
                settings,
                &Recipe { seed: format!("stand-in-{place}-{nth}"), pins, ..Recipe::default() },
            )?;
            Ok(Entrant::standing_in(&rolled, player, &|kind, key| rules.row_named(kind, key).cloned()))
        };
        (0..STAND_INS).map(stand_in).collect()
    }
}

impl Handle<RunTrials> for Service {
    fn handle(&self, request: RunTrials) -> Result<Trials> {
        let count = request.count.unwrap_or(USUAL_TRIALS);
        if !(1..=MAX_TRIALS).contains(&count) {
            return Err(refuse!("bad-trial-count", max = MAX_TRIALS).at("trials"));
        }
        self.with_lists(&request, |lists| lists.run(count))
    }
}

impl Handle<ReadTrial> for Service {
    fn handle(&self, ReadTrial { trials, number }: ReadTrial) -> Result<TrialStory> {
        self.with_lists(&trials, |lists| lists.story(number))
    }
}
