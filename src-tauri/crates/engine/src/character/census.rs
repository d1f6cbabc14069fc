//! How often each row turns up, and why one never does.

use hahmo_api::settings::Settings;
use hahmo_api::tables::{Kind, Row};
use hahmo_api::{Message, Pins, Recipe, Weight, msg};

use super::Roller;
use super::decider::Decider;
use crate::rules::Id;
use crate::{Rules, nth_seed};

const LEVELS: u32 = 20;

pub struct Census<'a> {
    rules: &'a Rules,
    /// How many characters had each row, by its id.
    counts: Vec<u32>,
}

impl<'a> Census<'a> {
    /// The levels take turns, so that what comes late is drawn too. The seeds are always the same.
    pub fn take(rules: &'a Rules, settings: &Settings, rolls: u32) -> Self {
        let (mut counts, mut last_seen) = (vec![0; rules.len()], vec![u32::MAX; rules.len()]);
        for number in 0..rolls {
            let pins = Pins { level: Some((number % LEVELS) as u8 + 1), ..Pins::default() };
            let recipe = Recipe { seed: nth_seed("census", number.into()), pins, ..Recipe::default() };
            let mut roller = Roller::new(rules, settings, &recipe, Decider::new(rules, &recipe));
            if roller.run().is_err() {
                continue;
            }
            let build = &roller.build;
            let classes = build.classes.iter().flat_map(|class| [Some(class.id), class.subclass]);
            let origin = [Some(build.race), build.subrace, Some(build.background)].into_iter().chain(classes).flatten();
            for id in origin.chain(build.held.iter().map(|held| held.id)) {
                counts[id.index()] += u32::from(std::mem::replace(&mut last_seen[id.index()], number) != number);
            }
        }
        Self { rules, counts }
    }

    /// With its options, if it has them.
    fn of(&self, id: Id) -> u32 {
        self.rules.options(id).into_iter().chain([id]).map(|id| self.counts[id.index()]).sum()
    }

    pub fn count(&self, kind: Kind, key: &str) -> u32 {
        self.rules.find(kind, key).map_or(0, |id| self.of(id))
    }

    /// None if it was drawn, or is not in play.
    pub fn why_never(&self, kind: Kind, row: &Row) -> Option<Message> {
        let id = self.rules.find(kind, &row.key).filter(|id| self.of(*id) == 0)?;
        let givers = self.rules.users(kind, [row.key.as_str()].into_iter());
        let is_drawn = |(kind, it): &(Kind, hahmo_api::Suggestion)| self.count(*kind, &it.key) > 0;
        Some(
            match (
                self.rules[id].parent,
                givers.iter().find(|(own, _)| own.parent().is_none_or(|(_, parent)| parent != kind)),
            ) {
                (None, _) if kind.parent().is_some() => msg!("undrawn-orphan"),
                (Some(parent), _) if self.of(parent) == 0 => msg!("undrawn-with", name = &self.rules[parent].name),
                (_, Some((_, giver))) if kind != Kind::Class && !givers.iter().any(is_drawn) => {
                    msg!("undrawn-with", name = &giver.name)
                }
                (_, None) if row.weight == Weight(0) => msg!("undrawn-weight"),
                (_, None) if kind == Kind::Spell && row.list("lists").next().is_none() => msg!("undrawn-unlisted"),
                (_, None) if kind == Kind::Feature && row.tags.is_empty() => msg!("undrawn-ungiven"),
                _ if !row.requires.is_empty() => msg!("undrawn-requires", requires = &row.requires),
                _ => msg!("undrawn"),
            },
        )
    }
}
