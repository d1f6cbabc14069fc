use hahmo_api::{Character, Entry, Language, Message};

use super::dice::Dice;
use super::{ENGLISH, StatBlock};
use crate::sheets::outline::spell_lines;

fn language(it: &Language) -> String {
    match it.fluency {
        3 => it.entry.name.to_string(),
        fluency => {
            format!("{} ({})", it.entry.name, ENGLISH.say(&Message::new(format!("fluency-{fluency}"))).to_lowercase())
        }
    }
}

impl From<&Character> for StatBlock {
    fn from(it: &Character) -> Self {
        let features = it.features.iter().filter(|feature| feature.spent_on.is_empty()).map(|feature| &feature.entry);
        let extras = it.extra_scores.iter().map(|(key, it)| {
            Entry::new(&**key, it.name.clone(), format!("{} ({:+}), save {:+}.", it.score, it.modifier, it.save.bonus))
        });
        let rolled = it.sections.iter().flat_map(|section| {
            section.results.iter().map(|it| {
                Entry::new(it.key.clone(), section.name.clone(), format!("{} {}", it.name, it.description).trim_end())
            })
        });
        let hit_dice = Dice::parse(&it.hit_dice.replace(' ', "")).map(|dice| dice.terms).unwrap_or_default();
        let commonest = hit_dice.iter().max().map_or(8, |(_, sides)| *sides);
        Self {
            seed: it.seed.clone(),
            edition: Some(it.edition.clone()),
            name: it.name.clone(),
            size: it.size,
            creature_type: "humanoid".to_owned(),
            subtype: ENGLISH.summary(it),
            alignment: ENGLISH.alignment(&it.alignment),
            description: ENGLISH.looks(&it.appearance),
            challenge: it.level.into(),
            monster: None,
            proficiency_bonus: it.proficiency_bonus,
            armor_class: it.armor_class,
            hit_points: it.hit_points,
            hit_dice: (it.level.into(), commonest.into()),
            initiative: it.initiative,
            speed: it.speed,
            other_speeds: it.other_speeds.clone(),
            scores: it.abilities,
            saves: it.saves,
            skills: it.skills.clone(),
            senses: it.senses.clone(),
            passive_perception: it.passive_perception,
            languages: it.languages.iter().map(language).collect(),
            resistances: it.resistances.clone(),
            immunities: it.immunities.clone(),
            traits: it.racials.iter().chain(&it.feats).chain(features).cloned().chain(extras).chain(rolled).collect(),
            resources: it.resources.clone(),
            actions: it.actions().cloned().collect(),
            spells: it.spells.clone(),
            spell_lines: spell_lines(it, ENGLISH)
                .iter()
                .map(|line| format!("{}: {}.", line.label, line.text))
                .collect(),
            spell_slots: it.spell_slots,
            pact_slots: it.pact_slots,
            spell_ability: it.spellcasting.first().map(|casting| casting.ability),
        }
    }
}
