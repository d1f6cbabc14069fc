//! What a kept character would gain and lose by being worked out under today's rules.

use std::collections::BTreeSet;

use hahmo_api::{Character, Message, msg};

fn figures(it: &Character) -> Vec<(Message, i32)> {
    let others = [
        (msg!("hit-points"), it.hit_points),
        (msg!("armor-class"), it.armor_class),
        (msg!("speed"), it.speed),
        (msg!("initiative"), it.initiative),
        (msg!("figure-coins"), it.coins),
    ];
    let saves = it.saves.iter().map(|(ability, save)| (msg!("effect-save", ability = ability.label()), save.bonus));
    let attacks = it.attacks.iter().map(|it| (Message::verbatim(&it.entry.name), it.effect.to_hit.unwrap_or(0)));
    it.abilities
        .iter()
        .map(|(ability, score)| (ability.label(), *score))
        .chain(others)
        .chain(saves)
        .chain(attacks)
        .collect()
}

fn names(it: &Character) -> BTreeSet<&str> {
    let classes = it.classes.iter().flat_map(|class| [&class.entry].into_iter().chain(&class.subclass));
    let entries = [&it.race, &it.background]
        .into_iter()
        .chain(&it.subrace)
        .chain(classes)
        .chain(&it.racials)
        .chain(&it.feats)
        .chain(it.features.iter().map(|it| &it.entry))
        .chain(it.proficiencies.iter().map(|it| &it.entry))
        .chain(it.languages.iter().map(|it| &it.entry))
        .chain(it.items.iter().map(|it| &it.entry))
        .chain(it.spells.iter().map(|it| &it.entry))
        .chain(it.personality.iter().map(|it| &it.entry))
        .chain(it.sections.iter().flat_map(|it| &it.results));
    entries.map(|entry| &*entry.name).chain([it.name.as_str()]).collect()
}

pub fn differences(stored: &Character, today: &Character) -> Vec<Message> {
    let new = figures(today);
    let changed = |(what, from): (Message, i32)| {
        let (_, to) = new.iter().find(|(other, to)| *other == what && *to != from)?;
        Some(msg!("effect-number", what = what, from = from, to = *to))
    };
    let (before, after) = (names(stored), names(today));
    let only_in = |one: &BTreeSet<&str>, other, message: Message| {
        let names: Vec<_> = one.difference(other).copied().collect();
        (!names.is_empty()).then(|| message.with("names", names.join(", ")))
    };
    let lists = [only_in(&after, &before, msg!("effect-gains")), only_in(&before, &after, msg!("effect-loses"))];
    figures(stored).into_iter().filter_map(changed).chain(lists.into_iter().flatten()).collect()
}
