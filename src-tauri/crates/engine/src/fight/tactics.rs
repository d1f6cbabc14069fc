//! What a creature does in a trial fight: it heals a dying ally if it can, and otherwise does the most damage that it
//! can expect and pay for, to one foe until that one drops.

use hahmo_api::{Aim, Aiming, Combatant, Gift, Guard, Keyed, Plan, Result, Takes};

use super::Arena;
use super::kit::Kit;
use super::moves::Move;
use super::power::{Power, slot_level};
use super::resolve::guarded;

/// One creature's turn, or one of its legendary actions.
pub(super) struct Turn<'t> {
    pub actor: usize,
    pub kit: &'t Kit,
    /// The id of the foe that it is after.
    pub target: &'t mut Option<u32>,
    /// Extra damage is added to one hit a turn.
    pub has_hit: bool,
}

/// The highest slot that is left, for what gains by it.
fn best_slot<'k>(kit: &Kit, it: &Combatant, power: &'k Power) -> Option<&'k String> {
    let gains = power.parts.iter().any(|part| part.upcast.is_some())
        || power.spell.as_ref().is_some_and(|spell| spell.adds_beams);
    power.price.one_of.iter().rev().filter(|_| gains).find(|key| kit.left(it, key) > 0)
}

/// The chance that a d20 shows at least that.
fn reaching(face: i32) -> f64 {
    f64::from((21 - face.clamp(1, 21)) as u8) / 20.0
}

impl Arena<'_> {
    pub(super) fn can_act(&self, place: usize) -> bool {
        !self.fight.combatants[place].is_down() && self.stopped_by(place).is_none()
    }

    pub(super) fn take_turn(&mut self, turn: &mut Turn) -> Result<()> {
        let healed_with = self.rescue(turn)?;
        let mut has_cast = healed_with.is_some();
        if healed_with.is_none_or(|takes| takes == Takes::Bonus) {
            has_cast |= self.act_best(turn, has_cast)?;
        }
        if healed_with != Some(Takes::Bonus) {
            self.use_best(turn, Takes::Bonus, has_cast)?;
        }
        Ok(())
    }

    /// Returns what it took.
    fn rescue(&mut self, turn: &Turn) -> Result<Option<Takes>> {
        let (all, kit) = (&self.fight.combatants, turn.kit);
        let it = &all[turn.actor];
        let Some(dying) = all
            .iter()
            .find(|other| other.ally == it.ally && other.is_down() && other.death_saves.is_some() && !other.is_dead())
        else {
            return Ok(None);
        };
        let heals = |power: &&Power| {
            power.gives == Gift::Healing
                && power.aiming != Aiming::Own
                && matches!(power.takes, Takes::Action | Takes::Bonus)
                && !power.is_situational
                && kit.can_pay(it, power)
        };
        let Some(power) = kit
            .powers
            .iter()
            .filter(heals)
            .min_by_key(|power| (power.takes != Takes::Bonus, power.spell.as_ref().map(|it| it.level)))
        else {
            return Ok(None);
        };
        let pool = power.price.one_of.first().filter(|_| power.price.is_pool);
        let amount =
            pool.map(|pool| kit.left(it, pool).min(dying.max_hit_points.unwrap_or(1).unsigned_abs()).to_string());
        let plan = Plan { aims: vec![Aim::at(dying.id)], amount: amount.unwrap_or_default(), ..Plan::default() };
        self.play(turn, power, plan)?;
        Ok(Some(power.takes))
    }

    /// The place of the foe that it is after.
    fn aim(&mut self, turn: &mut Turn) -> Option<usize> {
        let (all, ally) = (&self.fight.combatants, self.fight.combatants[turn.actor].ally);
        let standing = || all.iter().enumerate().filter(|(_, it)| it.ally != ally && !it.is_down());
        let kept = standing().find(|(_, it)| Some(it.id) == *turn.target);
        let (place, it) = kept.or_else(|| standing().nth(self.stream.index(standing().count())))?;
        *turn.target = Some(it.id);
        Some(place)
    }

    /// Its routine of attacks, or a single action. True if that was a spell with a level.
    fn act_best(&mut self, turn: &mut Turn, has_cast: bool) -> Result<bool> {
        let (Some(target), kit) = (self.aim(turn), turn.kit) else { return Ok(false) };
        let worth = |routine: &&Vec<usize>| {
            routine.iter().map(|place| self.expected(turn, &kit.powers[*place], target)).sum::<f64>()
        };
        let routine = kit.routines.iter().map(|routine| (worth(&routine), routine)).max_by(|a, b| a.0.total_cmp(&b.0));
        match (routine, self.best(turn, Takes::Action, has_cast, target)) {
            (Some((worth, routine)), single) if single.is_none_or(|(other, _)| worth >= other) => {
                for power in routine.iter().map(|place| &kit.powers[*place]).filter(|power| !power.parts.is_empty()) {
                    if kit.can_pay(&self.fight.combatants[turn.actor], power) {
                        self.attack(turn, power)?;
                    }
                }
                Ok(false)
            }
            (_, Some((_, power))) => {
                self.attack(turn, power).map(|()| power.spell.as_ref().is_some_and(|spell| spell.level > 0))
            }
            (_, None) => Ok(false),
        }
    }

    pub(super) fn use_best(&mut self, turn: &mut Turn, takes: Takes, has_cast: bool) -> Result<()> {
        if turn.kit.powers.iter().any(|power| power.takes == takes)
            && let Some(target) = self.aim(turn)
            && let Some((_, power)) = self.best(turn, takes, has_cast, target)
        {
            self.attack(turn, power)?;
        }
        Ok(())
    }

    /// One spell with a level is all that a turn has room for.
    fn best<'k>(&self, turn: &Turn<'k>, takes: Takes, has_cast: bool, target: usize) -> Option<(f64, &'k Power)> {
        let fits = |power: &&Power| {
            (power.takes == takes || (power.takes, takes) == (Takes::Attack, Takes::Action))
                && !(has_cast && power.spell.as_ref().is_some_and(|spell| spell.level > 0))
        };
        let worths = turn.kit.powers.iter().filter(fits).map(|power| (self.expected(turn, power, target), power));
        worths.filter(|(worth, _)| *worth > 0.0).max_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn caught(&self, turn: &Turn, power: &Power) -> usize {
        let most =
            if power.battle.is_some() && power.aiming == Aiming::Many { usize::MAX } else { power.catches as usize };
        let ally = self.fight.combatants[turn.actor].ally;
        if most <= 1 {
            1
        } else {
            self.fight.combatants.iter().filter(|it| it.ally != ally && !it.is_down()).take(most).count()
        }
    }

    /// Of one use, on all that it would catch, as if they were like the target.
    fn expected(&self, turn: &Turn, power: &Power, target: usize) -> f64 {
        let it = &self.fight.combatants[turn.actor];
        let hurts = power.gives == Gift::Damage
            && (!power.parts.is_empty() || power.battle.as_ref().is_some_and(|it| it.power.is_some()));
        if !hurts || power.is_situational || !turn.kit.can_pay(it, power) {
            return 0.0;
        }
        let caught = self.caught(turn, power) as f64;
        if let Some(facts) = &power.battle {
            let made = Move { user: turn.actor, facts, power: facts.power };
            let hits = f64::from(facts.hits.0 + facts.hits.1) / 2.0;
            return caught * hits * f64::from(self.needs(&made, target).unwrap_or(100)) / 100.0
                * f64::from(self.move_damage(&made, target, None, 1, 0, None));
        }
        let (kit, slot) = (self.kit(target), best_slot(turn.kit, it, power).and_then(|key| slot_level(key)));
        let armor = self.fight.combatants[target].armor_class.or(kit.armor_class).unwrap_or(0);
        let hit = power.to_hit.map_or(1.0, |bonus| reaching(armor.saturating_sub(bonus).clamp(2, 20)));
        let saved = power
            .save
            .zip(kit.saves)
            .map_or(0.0, |(save, bonuses)| reaching(save.dc.saturating_sub(bonuses[save.ability])));
        let of_part = |part: &super::power::Part| {
            let guards = Guard::ALL.iter().filter(|guard| kit.has(**guard, &part.damage_type, power));
            let share = f64::from(guards.fold(100, |percent, guard| guarded(percent, *guard))) / 100.0;
            part.average_at(slot)
                * share
                * if part.after_save { 1.0 - saved * if power.half { 0.5 } else { 1.0 } } else { 1.0 }
        };
        caught * hit * f64::from(power.beams_at(slot).max(1)) * power.certain_parts().map(of_part).sum::<f64>()
    }

    fn attack(&mut self, turn: &mut Turn, power: &Power) -> Result<()> {
        let Some(target) = self.aim(turn) else { return Ok(()) };
        let (all, kit, caught) = (&self.fight.combatants, turn.kit, self.caught(turn, power));
        let it = &all[turn.actor];
        let mut aims = vec![Aim::at(all[target].id)];
        if caught > 1 {
            let mut others: Vec<_> = all
                .iter()
                .filter(|other| other.ally != it.ally && !other.is_down() && Some(other.id) != *turn.target)
                .map(|it| it.id)
                .collect();
            self.stream.shuffle(&mut others);
            aims.extend(others.into_iter().take(caught - 1).map(Aim::at));
        }
        let has_slot = || {
            kit.supplies.iter().any(|supply| slot_level(&supply.key).is_some() && it.used(&supply.key) < supply.most)
        };
        let riders = power.parts.iter().filter_map(|part| part.rider.as_ref());
        let riders = riders.filter(|rider| {
            let has_use = rider.supply.as_ref().is_none_or(|key| kit.left(it, key) > 0);
            rider.is_routine && (rider.replaces || !turn.has_hit) && (!rider.spends_slot || has_slot()) && has_use
        });
        let plan = Plan {
            aims,
            riders: riders.map(|rider| rider.key.clone()).collect(),
            slot: best_slot(kit, it, power).cloned(),
            ..Plan::default()
        };
        turn.has_hit |= self.play(turn, power, plan)?;
        Ok(())
    }

    /// Whether any of it landed.
    fn play(&mut self, turn: &Turn, power: &Power, plan: Plan) -> Result<bool> {
        let (plan, key) =
            (Plan { actor: Some(self.fight.combatants[turn.actor].id), ..plan }, self.stream.below(u64::MAX));
        Ok(self.carry_out(&plan, key, Some(turn.actor), turn.kit, power)?.blows.iter().any(hahmo_api::Blow::lands))
    }
}
