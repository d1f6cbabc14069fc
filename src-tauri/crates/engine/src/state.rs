//! Wounds, uses and rests between fights.

use hahmo_api::commands::Resting;
use hahmo_api::{Ability, Creature, HIT_DICE, Recharge, Result, State, StateChange, refuse};

use crate::random::{Stream, hash};

pub(crate) const MAX_CONDITIONS: usize = 30;
pub(crate) const MAX_NAME_CHARS: usize = 100;
/// Of a player, whose class may be anything.
const USUAL_HIT_DIE: u8 = 8;

pub fn change(state: &mut State, creature: Creature, change: &StateChange) -> Result<()> {
    match change {
        StateChange::Wound(amount) => {
            let most = creature.hit_points().map_or(u32::MAX, i32::unsigned_abs);
            let absorbed = state.temporary.min((*amount).max(0).unsigned_abs());
            state.temporary -= absorbed;
            state.wounds =
                state.wounds.min(most).saturating_add_signed(amount.saturating_sub_unsigned(absorbed)).min(most);
        }
        StateChange::Use { resource, count } => {
            let supply = creature.supplies().into_iter().find(|supply| supply.key == *resource);
            let most = supply.ok_or_else(|| refuse!("unknown-supply", name = resource).at("resource"))?.most;
            state
                .spent
                .insert(resource.clone(), state.used(resource).min(most).saturating_add_signed(*count).min(most));
        }
        StateChange::Condition { name, on } => {
            state.conditions.retain(|other| other != name.trim());
            if name.chars().count() > MAX_NAME_CHARS {
                return Err(refuse!("text-too-long", max = MAX_NAME_CHARS).at("name"));
            }
            if *on && state.conditions.len() >= MAX_CONDITIONS {
                return Err(refuse!("too-many-conditions", max = MAX_CONDITIONS).at("name"));
            }
            if *on && !name.trim().is_empty() {
                state.conditions.push(name.trim().to_owned());
            }
        }
    }
    state.spent.retain(|_, used| *used > 0);
    Ok(())
}

/// Restores all but the hit dice, of which it gives back half. Conditions stay, as some outlast a night.
pub fn long_rest(state: &mut State, creature: Creature) {
    let regained = (u32::from(creature.level().unwrap_or(0)) / 2).max(1);
    let still_spent = state.used(HIT_DICE).saturating_sub(regained);
    state.temporary = 0;
    if matches!(creature, Creature::Enemy(_)) {
        state.conditions.clear();
    }
    (state.wounds, state.spent) =
        (0, (still_spent > 0).then(|| (HIT_DICE.to_owned(), still_spent)).into_iter().collect());
}

/// The largest hit dice are spent first. `die_of` gives a player's by their class.
pub fn short_rest(
    state: &mut State,
    creature: Creature,
    resting: &Resting,
    die_of: impl Fn(&str) -> Option<u8>,
    seed: &str,
) {
    for supply in creature.supplies() {
        let back = if supply.recharge == Recharge::Short { u32::MAX } else { supply.regains };
        state.spent.entry(supply.key).and_modify(|used| *used = used.saturating_sub(back));
    }
    state.spent.retain(|_, used| *used > 0);
    let (mut dice, bonus): (Vec<u8>, i32) = match creature {
        Creature::Character(sheet) => {
            let of_classes = sheet.character.classes.iter().flat_map(|class| vec![class.hit_die; class.level.into()]);
            (of_classes.collect(), sheet.character.modifiers[Ability::Con])
        }
        Creature::Player(player) => (vec![die_of(&player.class).unwrap_or(USUAL_HIT_DIE); player.level.into()], 0),
        Creature::Enemy(_) | Creature::Monster(_) => (Vec::new(), 0),
    };
    dice.resize(creature.level().unwrap_or(0).into(), USUAL_HIT_DIE);
    dice.sort_unstable_by(|one, other| other.cmp(one));
    let (used, mut stream) = (state.used(HIT_DICE), Stream::new(hash(seed)));
    let spent = dice.iter().skip(used as usize).take(resting.hit_dice as usize);
    let rolls: Vec<_> = spent.map(|sides| stream.between(1, (*sides).into()).saturating_add_signed(bonus)).collect();
    state.wounds = state.wounds.saturating_sub(resting.healed.unwrap_or_else(|| rolls.iter().sum()));
    if !rolls.is_empty() {
        state.spent.insert(HIT_DICE.to_owned(), used + rolls.len() as u32);
    }
}
