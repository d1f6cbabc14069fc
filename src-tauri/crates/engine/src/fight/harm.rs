//! Hit points, and dying.

use hahmo_api::{DEATH_SAVES, DeathSaves, Result, msg, refuse};

use super::Arena;

impl Arena<'_> {
    pub(super) fn take_damage(&mut self, place: usize, amount: u32) {
        self.say(place, || msg!("log-damage", amount = amount));
        self.hurt(place, amount, false);
    }

    pub(super) fn hurt(&mut self, place: usize, amount: u32, critical: bool) {
        if amount == 0 {
            return;
        }
        let it = &mut self.fight.combatants[place];
        let absorbed = it.temporary_hit_points.min(amount);
        it.temporary_hit_points -= absorbed;
        let (wound, was_dead) = (amount - absorbed, it.is_dead());
        let Some((before, most)) = it.hit_points.zip(it.max_hit_points) else {
            it.damage_taken = it.damage_taken.saturating_add(wound);
            return self.test_concentration(place, amount);
        };
        it.hit_points = Some(before.saturating_sub_unsigned(wound).max(0));
        if !it.is_down() {
            return self.test_concentration(place, amount);
        }
        match &mut it.death_saves {
            Some(saves) if wound.saturating_sub(before.unsigned_abs()) >= most.unsigned_abs() => {
                saves.failures = DEATH_SAVES
            }
            Some(saves) if before > 0 => *saves = DeathSaves::default(),
            Some(saves) if wound > 0 && !was_dead => {
                // One who was stable is dying again.
                if saves.successes >= DEATH_SAVES {
                    *saves = DeathSaves::default();
                }
                saves.failures = (saves.failures + 1 + u8::from(critical)).min(DEATH_SAVES);
            }
            _ => {}
        }
        let (id, dies) = (it.id, it.is_dead() && !was_dead);
        if dies || before > 0 {
            self.say(place, || if dies { msg!("log-dies") } else { msg!("log-falls") });
        }
        self.lose_concentration(place);
        self.fight.prompts.retain(|prompt| prompt.combatant != id);
    }

    pub(super) fn heal(&mut self, place: usize, amount: u32) {
        let it = &mut self.fight.combatants[place];
        it.damage_taken = it.damage_taken.saturating_sub(amount);
        it.hit_points =
            it.hit_points.zip(it.max_hit_points).map(|(now, most)| now.saturating_add_unsigned(amount).min(most));
        if !it.is_down() {
            it.death_saves = it.death_saves.map(|_| DeathSaves::default());
        }
        self.say(place, || msg!("log-healed", amount = amount));
    }

    pub(super) fn shield(&mut self, place: usize, amount: u32) {
        let temporary = &mut self.fight.combatants[place].temporary_hit_points;
        *temporary = amount.max(*temporary);
        let amount = *temporary;
        self.say(place, || msg!("log-temporary", amount = amount));
    }

    pub(super) fn death_save(&mut self, place: usize, face: Option<u32>, success: Option<bool>) -> Result<()> {
        if !self.fight.combatants[place].is_dying() {
            return Err(refuse!("not-dying", name = self.fight.combatants[place].title()).at("id"));
        }
        let face = match face {
            Some(face) => Some(super::resolve::on_die(face, 20)?),
            None => success.is_none().then(|| self.stream.between(1, 20)),
        };
        let is_success = face.map_or(success == Some(true), |face| face >= self.rules.death_save_dc && face > 1);
        self.say(place, || {
            let said = if is_success { msg!("log-death-save") } else { msg!("log-death-save-failed") };
            said.with("face", face.unwrap_or(0))
        });
        let saves = self.fight.combatants[place].death_saves.get_or_insert_default();
        match face {
            Some(20) => self.heal(place, 1),
            _ if is_success => saves.successes += 1,
            _ => saves.failures = (saves.failures + 1 + u8::from(face == Some(1))).min(DEATH_SAVES),
        }
        let it = &self.fight.combatants[place];
        let is_dead = it.is_dead();
        if it.is_out() {
            self.say(place, || if is_dead { msg!("log-dies") } else { msg!("log-stable") });
        }
        Ok(())
    }
}
