use hahmo_api::{Cost, Deed, DeedList, Defence, Entry, Keyed, Monster, Text};

use super::dice::{Dice, with_average};
use super::{MonsterParts, Pair, StatBlock};

/// Damage is written as `7 (1d8+3)`, the one form that every tool rolls.
fn pair(deed: &Deed) -> Pair {
    let mut shown = deed.clone();
    let harms = shown
        .hit
        .damage
        .iter_mut()
        .chain(&mut shown.failed.damage)
        .chain(shown.extra.iter_mut().map(|it| &mut it.harm));
    for harm in harms {
        (harm.dice, harm.damage_type) =
            (with_average(&harm.dice), format!("{} damage", harm.damage_type).trim().to_owned());
    }
    (deed.name.clone(), hahmo_api::names::capitalised(&shown.words()))
}

fn texts(defences: &[Defence]) -> Vec<Text> {
    let of_group = |it: &Defence| if it.from.is_empty() { it.types.clone() } else { vec![it.to_string().into()] };
    defences.iter().flat_map(of_group).collect()
}

impl From<&Monster> for StatBlock {
    fn from(it: &Monster) -> Self {
        let costs = [(&it.actions, Cost::Action), (&it.bonus_actions, Cost::Bonus), (&it.reactions, Cost::Reaction)];
        let actions: Vec<_> =
            costs.iter().flat_map(|(deeds, cost)| deeds.iter().filter_map(|deed| deed.action(*cost))).collect();
        let deeds = DeedList::ALL.iter().flat_map(|list| it.deeds(*list));
        let told = deeds.clone().filter(|deed| actions.iter().all(|action| *action.entry.name != deed.name));
        let hit_dice = Dice::parse(&it.hit_dice).and_then(|dice| dice.terms.first().copied()).unwrap_or((1, 8));
        Self {
            seed: it.seed.clone(),
            edition: None,
            name: it.title().to_owned(),
            size: it.size,
            creature_type: it.creature_type.clone(),
            subtype: it.subtype.clone(),
            alignment: it.alignment.clone(),
            description: it.description.clone(),
            challenge: it.cr,
            proficiency_bonus: it.proficiency_bonus,
            armor_class: it.armor_class,
            hit_points: it.hit_points,
            hit_dice: (hit_dice.0.into(), hit_dice.1.into()),
            initiative: it.initiative,
            speed: it.speed,
            other_speeds: it.other_speeds.clone(),
            scores: it.abilities,
            saves: it.saves,
            skills: it.skills.clone(),
            senses: it.senses.clone(),
            passive_perception: it.passive_perception,
            languages: it.languages.split(", ").filter(|name| !name.is_empty()).map(str::to_owned).collect(),
            resistances: texts(&it.resistances),
            immunities: [texts(&it.immunities), it.condition_immunities.clone()].concat(),
            traits: told.map(|deed| Entry::new(deed.key(), &*deed.name, pair(deed).1)).collect(),
            resources: it.resources.clone(),
            actions,
            spells: it.spells.clone(),
            spell_lines: Vec::new(),
            spell_slots: it.spell_slots,
            pact_slots: [0; 9],
            spell_ability: deeds.filter_map(|deed| Some(deed.casting.as_ref()?.ability)).next(),
            monster: Some(MonsterParts {
                xp: it.xp,
                vulnerabilities: texts(&it.vulnerabilities),
                legendary_uses: it.legendary_uses,
                lists: std::array::from_fn(|index| it.deeds(DeedList::ALL[index]).iter().map(pair).collect()),
            }),
        }
    }
}
