//! The start and the end of a turn.

use hahmo_api::{EACH_TURN, Side, Until, msg};

use super::Arena;

impl Arena<'_> {
    pub(super) fn next(&mut self) {
        if let Some(place) = self.fight.turn.and_then(|id| self.place(id).ok()) {
            self.end_turn(place);
            // The end of a turn may have changed someone's Speed.
            self.reorder();
        }
        let Some((place, round)) = self.fight.neighbour(true) else { return };
        if round > self.fight.round {
            self.fight.acted.clear();
            self.turns_of_the_absent();
        }
        // One who is raised after its place has gone by waits for the next round.
        let fight = &mut self.fight;
        let passed: Vec<_> =
            fight.combatants[..place].iter().map(|it| it.id).filter(|id| !fight.acted.contains(id)).collect();
        fight.acted.extend(&passed);
        self.give_turn(place, round);
        self.turns_of_the_fallen(&passed);
        self.start_turn(place);
        if let Some(row) = self.stopped_by(place) {
            let rules = self.rules;
            self.say(place, || msg!("log-stopped", condition = rules.label(&row.row.key)));
        }
    }

    pub(super) fn previous(&mut self) {
        let Some((place, round)) = self.fight.neighbour(false) else { return };
        if round < self.fight.round {
            self.fight.acted = self.fight.combatants.iter().map(|it| it.id).collect();
        }
        self.give_turn(place, round);
    }

    fn give_turn(&mut self, place: usize, round: u32) {
        let fight = &mut self.fight;
        let id = fight.combatants[place].id;
        fight.acted.truncate(fight.acted.iter().position(|other| *other == id).unwrap_or(usize::MAX));
        fight.acted.push(id);
        fight.made.clear();
        (fight.turn, fight.round) = (Some(id), round);
    }

    /// False if that end of its turn has been played in this round already.
    fn settle(&mut self, place: usize, end: usize) -> bool {
        let last = &mut self.fight.combatants[place].settled[end];
        let is_due = *last < self.fight.round;
        *last = (*last).max(self.fight.round);
        is_due
    }

    fn start_turn(&mut self, place: usize) {
        if !self.settle(place, 0) {
            return;
        }
        let it = &mut self.fight.combatants[place];
        let id = it.id;
        it.spent.retain(|key, _| !key.starts_with(EACH_TURN));
        self.count_down(|clock| clock == id, false);
        if !self.fight.combatants[place].spent.is_empty() {
            self.recharge(place);
        }
        if self.fight.combatants[place].side == Side::Enemy {
            let held: Vec<_> = self.rules.held(&self.fight.combatants[place]).filter(|it| it.wears_off > 0).collect();
            for condition in held {
                if self.stream.between(1, 100) <= condition.wears_off {
                    self.lift(place, &condition.row.key);
                }
            }
        }
    }

    fn recharge(&mut self, place: usize) {
        for recharge in &self.kit(place).recharges {
            if self.fight.combatants[place].used(&recharge.supply) == 0 {
                continue;
            }
            let face = self.stream.between(1, 6);
            let is_back = face >= recharge.least.into();
            if is_back {
                self.fight.combatants[place].spent.remove(&recharge.supply);
            }
            let line = || if is_back { msg!("log-recharged") } else { msg!("log-not-recharged") };
            self.say(place, || line().with("action", &recharge.name).with("face", face));
        }
    }

    fn end_turn(&mut self, place: usize) {
        if !self.settle(place, 1) {
            return;
        }
        let it = &self.fight.combatants[place];
        let id = it.id;
        if it.side == Side::Enemy && !it.is_down() {
            let most = it.max_hit_points.unwrap_or(0).unsigned_abs();
            for (condition, part) in
                self.rules.held(it).filter_map(|it| Some((&it.row.key, it.wears?))).collect::<Vec<_>>()
            {
                let (amount, rules) = ((most / part).max(1), self.rules);
                self.say(place, || msg!("log-worn", amount = amount, condition = rules.label(condition)));
                self.hurt(place, amount, false);
            }
        }
        self.count_down(|clock| clock == id, true);
        let it = &self.fight.combatants[place];
        let saves = it.timers.iter().filter_map(|timer| match timer.until {
            Some(Until::Saved(save)) if !it.is_down() => Some((timer.condition.clone(), save)),
            _ => None,
        });
        for (condition, save) in saves.collect::<Vec<_>>() {
            self.prompt(place, condition, save, None);
        }
    }

    /// What hangs on the turns of one who is out runs down as its place goes by.
    fn turns_of_the_fallen(&mut self, passed: &[u32]) {
        if passed.is_empty() || self.fight.combatants.iter().all(|it| it.timers.is_empty()) {
            return;
        }
        for &id in passed {
            for is_end in [false, true] {
                if self.place(id).is_ok_and(|place| self.settle(place, is_end.into())) {
                    self.count_down(|clock| clock == id, is_end);
                }
            }
        }
    }

    /// That of one who is gone, or is out at the foot of the order, does so at the end of the round.
    fn turns_of_the_absent(&mut self) {
        if self.fight.round == 0 || self.fight.combatants.iter().all(|it| it.timers.is_empty()) {
            return;
        }
        let round = self.fight.round;
        let present: Vec<_> =
            self.fight.combatants.iter().filter(|it| !it.is_out() || it.settled[0] == round).map(|it| it.id).collect();
        for is_end in [false, true] {
            self.count_down(|clock| !present.contains(&clock), is_end);
        }
    }

    fn count_down(&mut self, is_clock: impl Fn(u32) -> bool, is_end: bool) {
        for place in 0..self.fight.combatants.len() {
            self.expire(place, |timer| match &mut timer.until {
                _ if !is_clock(timer.clock) => false,
                Some(Until::TurnEnds) if is_end => !std::mem::take(&mut timer.is_new),
                Some(Until::TurnStarts) => !is_end,
                Some(Until::Rounds(left)) if !is_end => {
                    *left = left.saturating_sub(1);
                    *left == 0
                }
                _ => false,
            });
        }
    }
}
