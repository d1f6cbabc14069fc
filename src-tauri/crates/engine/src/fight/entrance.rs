//! Who is in the fight, and in what order.

use std::cmp::Reverse;

use hahmo_api::{Combatant, Creature, EACH_TURN, Fight, Result, Side, Stage, msg, refuse};

use super::{Arena, FightRules, MAX_COMBATANTS, moves, short_text};

/// A character on the party's side makes death saves.
pub(super) fn take_side(it: &mut Combatant, ally: bool) {
    it.ally = ally;
    if it.side == Side::Character && (ally || it.kept.is_none()) {
        it.death_saves = ally.then(|| it.death_saves.unwrap_or_default());
    }
}

pub(super) fn combatant(creature: Creature, ally: bool) -> Combatant {
    let (side, bonus, speed) = match creature {
        Creature::Character(sheet) => (Side::Character, Some(sheet.character.initiative), None),
        Creature::Monster(foe) => (Side::Monster, Some(foe.monster.initiative), None),
        Creature::Enemy(enemy) => (Side::Enemy, None, Some(enemy.stats.speed)),
        Creature::Player(_) => (Side::Player, None, None),
    };
    let mut it = Combatant {
        initiative_bonus: bonus,
        speed,
        ..Combatant::new(creature.name().to_owned(), side, creature.hit_points())
    };
    take_side(&mut it, ally || side == Side::Player);
    it
}

/// A Pokémon goes by its Speed as it now is.
pub fn put_in_order(fight: &mut Fight, rules: &FightRules) {
    for it in &mut fight.combatants {
        let Some(speed) = it.speed else { continue };
        let staged = moves::staged(speed, it.stage(Stage::Speed), 2);
        let now = rules.held(it).fold(staged, |speed, condition| moves::percent(speed, condition.speed));
        it.initiative = now.try_into().ok();
    }
    fight.combatants.sort_by_key(|it| Reverse((it.initiative, it.initiative_bonus)));
}

impl Arena<'_> {
    /// The newcomer is last until the fight is put in order.
    pub fn enter(&mut self, creature: Creature, ally: bool) -> Result<&mut Combatant> {
        let place = self.join(combatant(creature, ally))?;
        self.joined.push((self.fight.combatants[place].id, creature.into()));
        Ok(&mut self.fight.combatants[place])
    }

    pub(super) fn enter_player(&mut self, name: &str, initiative: Option<i32>, hit_points: Option<i32>) -> Result<()> {
        let player = Combatant::new(short_text(name, "name")?, Side::Player, hit_points.map(|it| it.max(1)));
        self.join(Combatant { initiative, ..player }).map(drop)
    }

    /// Namesakes are numbered, the first one too.
    fn join(&mut self, mut it: Combatant) -> Result<usize> {
        let place = self.fight.combatants.len();
        if place >= MAX_COMBATANTS {
            return Err(refuse!("fight-too-large", max = MAX_COMBATANTS));
        }
        let namesakes = self.fight.combatants.iter_mut().filter(|other| other.name == it.name);
        it.number = namesakes.map(|other| *other.number.get_or_insert(1) + 1).max();
        // Ids are random, so that one freed by undo never comes to mean someone else to a client.
        it.id = self.stream.between(1, u32::MAX);
        self.newcomers.push(it.id);
        self.fight.combatants.push(it);
        self.roll_untold(place);
        Ok(place)
    }

    pub(super) fn roll_for(&mut self, place: usize) {
        self.roll_untold(place);
        self.tell_initiative(place);
    }

    fn roll_untold(&mut self, place: usize) {
        let it = &self.fight.combatants[place];
        let Some(bonus) = it.initiative_bonus else { return };
        let is_alike =
            |other: &&Combatant| self.rules.shares_initiative && other.name == it.name && other.ally == it.ally;
        let shared = self.fight.combatants[..place].iter().filter(is_alike).find_map(|other| other.initiative);
        let dice = if self.rules.held(it).any(|row| row.starts_late) { 2 } else { 1 };
        let initiative = shared.unwrap_or_else(|| {
            let face = (0..dice).map(|_| self.stream.between(1, 20)).min().unwrap_or(1);
            bonus.saturating_add(face as i32)
        });
        self.fight.combatants[place].initiative = Some(initiative);
    }

    fn tell_initiative(&mut self, place: usize) {
        if let Combatant { initiative: Some(total), initiative_bonus: Some(_), .. } = self.fight.combatants[place] {
            self.say(place, || msg!("log-initiative", total = total));
        }
    }

    pub(super) fn roll_initiative(&mut self) {
        for place in 0..self.fight.combatants.len() {
            self.roll_for(place);
            self.fight.combatants[place].settled = [0; 2];
        }
        (self.fight.round, self.fight.turn, self.fight.acted) = (0, None, Vec::new());
    }

    /// What is typed for a Pokémon stands in for its Speed.
    pub(super) fn set_initiative(&mut self, place: usize, initiative: Option<i32>) {
        let it = &mut self.fight.combatants[place];
        (it.initiative, it.speed) = (initiative, None);
        if initiative.is_none() {
            self.fight.combatants[place].speed = self.kit(place).pokemon.as_ref().map(|it| it.stats.speed);
        }
    }

    pub(super) fn share_initiative(&mut self, place: usize) {
        let Combatant { ally, initiative, .. } = self.fight.combatants[place];
        let side = self.fight.combatants.iter_mut().filter(|it| it.ally == ally && it.speed.is_none());
        side.for_each(|it| it.initiative = initiative);
    }

    pub fn reorder(&mut self) {
        put_in_order(&mut self.fight, self.rules);
        let Fight { combatants, turn, acted, .. } = &mut self.fight;
        // A newcomer whose place in the order has gone by waits for the next round.
        let actor = combatants.iter().position(|it| Some(it.id) == *turn).unwrap_or(0);
        acted.splice(..0, combatants[..actor].iter().map(|it| it.id).filter(|id| self.newcomers.contains(id)));
        // Only now has the first of several namesakes its number.
        let newcomers = std::mem::take(&mut self.newcomers);
        for place in 0..self.fight.combatants.len() {
            if newcomers.contains(&self.fight.combatants[place].id) {
                self.tell_initiative(place);
            }
        }
    }

    pub(super) fn remove(&mut self, place: usize) {
        let id = self.fight.combatants[place].id;
        self.lose_concentration(place);
        if self.fight.turn == Some(id) {
            self.next();
        }
        let fight = &mut self.fight;
        fight.combatants.retain(|it| it.id != id);
        fight.turn.take_if(|turn| *turn == id);
        fight.acted.retain(|other| *other != id);
        fight.prompts.retain(|prompt| prompt.combatant != id);
        if fight.combatants.is_empty() {
            *fight = Fight::default();
        }
    }

    /// Everyone as they are when the fight is over: what would have ended in it has ended.
    pub fn wind_down(&mut self) {
        for it in &mut self.fight.combatants {
            let timers = std::mem::take(&mut it.timers);
            let is_passing = |key: &str| self.rules.condition(key).is_some_and(|row| row.is_passing);
            it.conditions.retain(|key| !is_passing(key) && timers.iter().all(|timer| timer.condition != *key));
            it.spent.retain(|key, _| !key.starts_with(EACH_TURN));
            (it.stages, it.settled) = Default::default();
        }
    }

    pub(super) fn end(&mut self) {
        self.wind_down();
        let mut combatants = std::mem::take(&mut self.fight).combatants;
        combatants.retain(|it| it.ally && it.kept.is_none());
        self.fight.combatants = combatants;
        for place in 0..self.fight.combatants.len() {
            self.fight.combatants[place].initiative = None;
            self.roll_for(place);
        }
    }
}
