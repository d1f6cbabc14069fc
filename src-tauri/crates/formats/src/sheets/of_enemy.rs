//! A Pokémon's outline.

use hahmo_api::{Enemy, Message};
use hahmo_i18n::{Locale, say};

use super::outline::{Line, Outline, Score, joined, line};

impl Outline {
    pub fn of_enemy(it: &Enemy, locale: Locale) -> Self {
        let score = |(stat, value): (hahmo_api::Stat, &u32)| Score {
            label: locale.say(&Message::keyed("stat-short", stat)),
            full_name: None,
            value: value.to_string(),
            note: format!("{} + {}×{}", it.start[stat], it.boosts[stat], it.points[stat]),
            trained: false,
        };
        let types = it.badges.iter().map(|badge| &*badge.name).collect::<Vec<_>>().join(" / ");
        let subtitle = [
            it.species_name.as_ref().map(|name| name.to_string()),
            Some(say!(locale, "level-of", level = it.level)),
            Some(types).filter(|types| !types.is_empty()),
            it.boss.then(|| say!(locale, "boss")),
        ];
        let mut outline = Self {
            title: it.name.to_string(),
            subtitle: subtitle.into_iter().flatten().collect::<Vec<_>>().join(" · "),
            portrait: None,
            accent: it.badges.first().map(|badge| badge.color.to_string()),
            vitals: Vec::new(),
            skills: Default::default(),
            scores: it.stats.iter().map(score).collect(),
            sections: Vec::new(),
        };
        let moves = it
            .moves
            .iter()
            .map(|known| Line { facts: locale.move_facts(known), ..line(&known.entry.name, &known.entry.description) });
        outline.add(say!(locale, "moves"), false, moves);
        let matchups = |percents: std::ops::RangeInclusive<u32>| {
            joined(
                it.matchups
                    .iter()
                    .filter(|it| percents.contains(&it.percent))
                    .map(|it| format!("{} {}", it.attacker.name, locale.multiplier(it.percent))),
            )
        };
        let ability = it.ability.iter().map(|ability| {
            line(say!(locale, "enemy-ability"), format!("{}. {}", ability.name, ability.description).trim_end())
        });
        let rest = [
            line(
                say!(locale, "held-item"),
                it.held_item
                    .as_ref()
                    .map_or(String::new(), |item| format!("{}. {}", item.name, item.description))
                    .trim_end(),
            ),
            line(say!(locale, "owner"), it.owner.as_deref().unwrap_or_default()),
            line(say!(locale, "weak-to"), matchups(101..=u32::MAX)),
            line(say!(locale, "resists"), matchups(1..=99)),
            line(say!(locale, "immunities"), matchups(0..=0).replace(" ×0", "")),
            line(say!(locale, "seed"), &it.seed),
        ];
        outline.add(say!(locale, "traits-heading"), false, ability.chain(rest));
        outline
    }
}
