//! A background's skills, tools and languages, where the settings roll them in place of giving its own.

use hahmo_api::settings::BackgroundSource;
use hahmo_api::tables::Kind;
use hahmo_api::{Keyed, Part, Source};

use super::Roller;
use super::decider::Path;
use crate::random::Stream;
use crate::rules::{Effect, Id, Pool};

const TOOL: u32 = 0;
const LANGUAGE: u32 = 1;

impl Roller<'_> {
    pub(super) fn fill_background_slots(&mut self) {
        let settings = self.settings;
        if settings.background_source == BackgroundSource::Own {
            return;
        }
        let own = &match settings.background_source {
            BackgroundSource::OwnFirst => self.own_background_entries(),
            BackgroundSource::Own | BackgroundSource::Any => Pool::default(),
        };
        let scope = self.build.scope(Source::Background);
        let salt = self.rules[self.build.background].salt;
        for slot in 0..settings.background_skills as usize {
            let (path, build) = (Path::new(Part::Skills, "background skill").then(salt).nth(slot), &self.build);
            match self.decider.in_pool(path, &self.rules.pools.skills, |id| !build.holds(id), |id| own.contains(id)) {
                Some(skill) => drop(self.gain_drawn(skill, scope, path)),
                None => self.build.note_exhausted(Kind::Proficiency),
            }
        }

        let weights = [settings.tool_slot_weight.0, settings.language_slot_weight.0];
        let possible = |slot_type: u32| weights.get(slot_type as usize).is_some_and(|weight| *weight > 0);
        for slot in 0..settings.background_others as usize {
            let path = |part, label| Path::new(part, label).then(salt).nth(slot);
            let draw = |stream: &mut Stream| stream.weighted(weights.into_iter()).map(|index| index as u32);
            let rolled = self.decider.number(path(Part::Background, "background slot"), possible, draw).unwrap_or(TOOL);
            let filled =
                [rolled, 1 - rolled].into_iter().filter(|it| possible(*it)).find_map(|slot_type| match slot_type {
                    LANGUAGE => self.draw_background_language(path(Part::Languages, "background language"), own),
                    _ => self.draw_background_tool(path(Part::Skills, "background tool"), own),
                });
            match filled {
                Some(id) => self.build.background_slots.push(id),
                None => self.build.note_exhausted(if rolled == LANGUAGE { Kind::Language } else { Kind::Proficiency }),
            }
        }
    }

    /// What the background lists, by name or as a narrowed choice.
    fn own_background_entries(&self) -> Pool {
        let rules = self.rules;
        let mut own = Vec::new();
        for grant in rules.grants(self.build.background) {
            match &grant.effect {
                Effect::Give { kind: Kind::Proficiency | Kind::Language, entries, .. } => {
                    own.extend(entries.iter().map(|(id, _)| (*id, rules[*id].weight)));
                }
                Effect::Choose(choice)
                    if !choice.among.open && matches!(choice.among.kind, Kind::Proficiency | Kind::Language) =>
                {
                    own.extend(choice.among.pool.weighted());
                }
                _ => {}
            }
        }
        own.into_iter().collect()
    }

    fn draw_background_language(&mut self, path: Path, own: &Pool) -> Option<Id> {
        let unknown = |(id, _): &(Id, u32)| self.rules[*id].kind == Kind::Language && !self.build.holds(*id);
        let own: Pool = own.weighted().filter(unknown).collect();
        self.draw_language(path, self.build.scope(Source::Background), (!own.ids().is_empty()).then_some(&own))
    }

    fn draw_background_tool(&mut self, path: Path, own: &Pool) -> Option<Id> {
        let (rules, settings, build) = (self.rules, self.settings, &self.build);
        let weights = [
            settings.artisan_weight,
            settings.gaming_set_weight,
            settings.instrument_weight,
            settings.other_tool_weight,
        ]
        .map(|it| it.0);
        let has_weight = |id: Id| rules[id].tool_group().is_some_and(|group| weights[group.index()] > 0);
        let tool = self.decider.entry(
            path,
            |id| rules.pools.tools.contains(id) && !build.holds(id) && has_weight(id),
            |stream, free| {
                let legal = |id: Id| free(id) && !build.holds(id);
                stream.in_group(weights, |stream, group| {
                    let pool = &rules.pools.tools_by_group[group];
                    own.draw(stream, |id| pool.contains(id) && legal(id)).or_else(|| pool.draw(stream, legal))
                })
            },
        )?;
        self.gain_drawn(tool, self.build.scope(Source::Background), path);
        Some(tool)
    }
}
