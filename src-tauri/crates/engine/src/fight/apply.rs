//! A plan carried out: paid for, logged, and put on its targets.

use hahmo_api::{Aiming, Blow, Check, Gift, Message, Plan, Resolution, Result, SaveDc, Until, msg, refuse};

use super::Arena;
use super::conditions::Term;
use super::kit::Kit;
use super::power::Power;
use super::resolve::chosen;

impl Arena<'_> {
    pub(super) fn strike(&mut self, plan: &Plan) -> Result<()> {
        if self.attempt(plan)?.is_wanting { Err(refuse!("amount-needed").at("amount")) } else { Ok(()) }
    }

    /// Applies the plan, unless it lacks an amount, and says what the dice made of it.
    pub fn attempt(&mut self, plan: &Plan) -> Result<Resolution> {
        let actor = plan.actor.map(|id| self.place(id)).transpose()?;
        let (kit, bare) =
            (actor.map(|actor| self.kit(actor)).unwrap_or_default(), Power { gives: plan.gives, ..Power::default() });
        let power = match &plan.action {
            Some(key) => kit.power(key).ok_or_else(|| refuse!("unknown-action", name = key).at("action"))?,
            None => &bare,
        };
        self.carry_out(plan, crate::hash(&plan.seed), actor, &kit, power)
    }

    /// `key` decides the dice.
    pub(super) fn carry_out(
        &mut self,
        plan: &Plan,
        key: u64,
        actor: Option<usize>,
        kit: &Kit,
        power: &Power,
    ) -> Result<Resolution> {
        let resolution = self.resolve(plan, key, actor, kit, power)?;
        if resolution.is_wanting {
            return Ok(resolution);
        }
        if let Some(actor) = actor.filter(|_| !power.key.is_empty()) {
            self.pay(plan, actor, kit, power, &resolution);
            self.announce(actor, power, &resolution);
            self.concentrate(actor, power);
        } else if let Some((log, total)) =
            self.log.as_mut().zip(resolution.total.filter(|_| !resolution.faces.is_empty()))
        {
            log.push(msg!("log-rolled", dice = &resolution.dice, total = total));
        }
        for blow in &resolution.blows {
            self.land(self.place(blow.target)?, blow, plan.actor, power, &resolution);
        }
        if let Some(actor) = actor {
            resolution.own_stages.iter().for_each(|(stage, by)| self.shift(actor, *stage, *by));
            match resolution.drain {
                0 => {}
                gain @ 1.. => self.heal(actor, gain.unsigned_abs()),
                recoil => self.take_damage(actor, recoil.unsigned_abs()),
            }
        }
        Ok(resolution)
    }

    fn pay(&mut self, plan: &Plan, actor: usize, kit: &Kit, power: &Power, resolution: &Resolution) {
        // What only adds to a hit is not spent on a miss.
        let lands = resolution.blows.iter().any(Blow::lands);
        let count = if power.price.is_pool { resolution.total.unwrap_or(0) } else { 1 };
        let slot = resolution.slot.iter().filter(|_| lands || !power.price.one_of.is_empty()).map(|key| (key, count));
        let riders = chosen(power, plan)
            .filter_map(|part| part.rider.as_ref()?.supply.as_ref())
            .filter(|_| lands)
            .map(|key| (key, 1));
        let it = &mut self.fight.combatants[actor];
        for (key, count) in slot.chain(riders).chain(power.price.also.iter().map(|(key, count)| (key, *count))) {
            if let Some(most) = kit.most(key) {
                it.spent.insert(key.clone(), it.used(key).saturating_add(count).min(most));
            }
        }
        if self.fight.turn == Some(it.id) && self.log.is_some() {
            self.fight.made.push(power.key.clone());
        }
    }

    fn announce(&mut self, actor: usize, power: &Power, resolution: &Resolution) {
        let level = resolution.slot.as_deref().and_then(super::power::slot_level);
        let total = resolution.total.filter(|_| power.to_hit.is_none() && power.battle.is_none());
        self.say(actor, || {
            let action = level.map_or_else(
                || Message::verbatim(&power.name),
                |level| msg!("log-at-level", action = &power.name, level = level),
            );
            match total {
                Some(total) => msg!("log-uses-and-rolls", action = action, dice = &resolution.dice, total = total),
                None => msg!("log-uses", action = action),
            }
        });
    }

    fn concentrate(&mut self, actor: usize, power: &Power) {
        let Some((spell, name)) =
            power.spell.as_ref().filter(|spell| spell.concentration).zip(self.rules.concentration())
        else {
            return;
        };
        self.lose_concentration(actor);
        self.inflict(
            actor,
            name,
            Term { until: spell.rounds.map(Until::Rounds), label: power.name.clone(), ..Term::default() },
        );
    }

    fn land(&mut self, target: usize, blow: &Blow, actor: Option<u32>, power: &Power, resolution: &Resolution) {
        if let Some(attack) = &blow.attack {
            let is_accuracy = power.battle.is_some();
            self.say(target, || {
                let line = match (attack.success, blow.critical) {
                    (false, _) => msg!("log-missed"),
                    (true, false) if is_accuracy && attack.against == Some(100) => return msg!("log-sure-hit"),
                    (true, false) => msg!("log-hit"),
                    (true, true) => msg!("log-critical"),
                };
                line.with("roll", rolled(attack, is_accuracy))
            });
        }
        if let Some((check, save)) = blow.save.as_ref().zip(resolution.save) {
            self.say_save(target, save, check);
        }
        match resolution.gives {
            _ if !blow.lands() || blow.rolled == 0 && (resolution.total.is_none() || power.aiming == Aiming::Free) => {}
            Gift::Damage => {
                self.say(target, || msg!("log-damage", amount = blow.amount));
                self.hurt(target, blow.amount, blow.critical);
            }
            Gift::Healing => self.heal(target, blow.amount),
            Gift::Temporary => self.shield(target, blow.amount),
        }
        if !blow.takes_hold || self.fight.combatants[target].is_out() {
            return;
        }
        blow.stages.iter().for_each(|(stage, by)| self.shift(target, *stage, *by));
        let spell = power.spell.as_ref();
        let sustained_by =
            actor.filter(|_| spell.is_some_and(|spell| spell.concentration) && self.rules.concentration().is_some());
        for affliction in
            power.inflicts.iter().map(|it| &it.affliction).filter(|it| blow.conditions.contains(&it.condition))
        {
            let mut term = Term { sustained_by, ..Term::of(affliction.until, actor, resolution.save) };
            if let Some(rounds) =
                affliction.rounds.or(spell.and_then(|spell| spell.rounds)).filter(|_| term.until.is_none())
            {
                (term.until, term.clock) = (Some(Until::Rounds(rounds)), actor);
            }
            self.inflict(target, &affliction.condition, term);
        }
    }

    pub(super) fn say_save(&mut self, place: usize, save: SaveDc, check: &Check) {
        self.say(place, || {
            let line = if check.success { msg!("log-saved") } else { msg!("log-failed") };
            line.with("ability", save.ability.label()).with("roll", rolled(check, false))
        });
    }
}

fn rolled(check: &Check, is_accuracy: bool) -> Message {
    match (check.face, check.total(), check.against) {
        // Only the game master can make such a move miss.
        (_, _, Some(100)) if is_accuracy && !check.success => msg!("roll-decided"),
        (Some(face), _, Some(needs)) if is_accuracy => msg!("roll-accuracy", face = face, needs = needs),
        (Some(face), Some(total), against) => {
            let sum =
                format!("{face} {} {} = {total}", if check.bonus < 0 { '−' } else { '+' }, check.bonus.unsigned_abs());
            against
                .map_or_else(|| Message::verbatim(&sum), |against| msg!("roll-against", sum = &sum, against = against))
        }
        _ => msg!("roll-decided"),
    }
}
