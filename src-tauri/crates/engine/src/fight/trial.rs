//! Trial fights: the table's own resolver plays both sides.

use std::rc::Rc;

use hahmo_api::commands::{Logged, TrialStory, Trials};
use hahmo_api::{Character, Combatant, Creature, Fight, PerAbility, Player, Result, Side, State, Takes};

use super::entrance::{combatant, take_side};
use super::tactics::Turn;
use super::{Arena, FightRules, Kit, Lore};
use crate::random::{Stream, hash, mix};

/// A fight in which nobody can hurt anybody ends here, with the party standing.
const MAX_ROUNDS: u32 = 50;
/// What damage a round is measured on, and for how long.
const DUMMY_ARMOR: i32 = 15;
const DUMMY_SAVE: i32 = 2;
const DUMMY_HIT_POINTS: i32 = 1_000_000;
const DUMMY_ROUNDS: u32 = 3;
const DUMMY_BOUTS: u32 = 8;

/// One fighter as it enters every trial.
pub struct Entrant {
    combatant: Combatant,
    kit: Rc<Kit>,
}

impl Entrant {
    pub fn new(creature: Creature, ally: bool, lore: Lore) -> Self {
        Self { combatant: combatant(creature, ally), kit: Rc::new(Kit::new(creature, lore)) }
    }

    /// A rolled character in a player's place, with what numbers the player has.
    pub fn standing_in(it: &Character, player: &Player, lore: Lore) -> Self {
        let name = if player.name.is_empty() { &it.name } else { &player.name };
        let mut combatant = Combatant::new(name.clone(), Side::Character, player.hit_points.or(Some(it.hit_points)));
        (combatant.initiative_bonus, combatant.armor_class) = (Some(it.initiative), player.armor_class);
        take_side(&mut combatant, true);
        Self { combatant, kit: Rc::new(Kit::of_character(it, lore)) }
    }

    pub fn with_state(mut self, state: &State) -> Self {
        self.combatant.take_state(state.clone());
        self
    }
}

/// Each fighter has one or more entrants, which take the trials in turn.
pub struct Lists<'a> {
    fighters: Vec<Vec<Entrant>>,
    rules: &'a FightRules,
    key: u64,
}

impl<'a> Lists<'a> {
    pub fn new(mut fighters: Vec<Vec<Entrant>>, rules: &'a FightRules, seed: &str) -> Self {
        fighters.retain(|entrants| !entrants.is_empty());
        let names: Vec<_> = fighters.iter().map(|entrants| entrants[0].combatant.name.clone()).collect();
        for (place, entrants) in fighters.iter_mut().enumerate() {
            let namesakes = |among: &[String]| among.iter().filter(|name| **name == names[place]).count() as u32;
            for entrant in entrants {
                entrant.combatant.id = place as u32;
                entrant.combatant.number = (namesakes(&names) > 1).then(|| namesakes(&names[..=place]));
            }
        }
        Self { fighters, rules, key: hash(seed) }
    }

    pub fn run(&self, count: u32) -> Result<Trials> {
        let (mut drops, mut falls, mut rounds) = (0, 0, Vec::with_capacity(count as usize));
        for number in 0..count {
            let story = self.play(number, MAX_ROUNDS, false)?.0;
            drops += u32::from(story.someone_drops);
            falls += u32::from(story.party_falls);
            rounds.push(story.rounds);
        }
        rounds.sort_unstable();
        let share = |part: u32| f64::from(part) / f64::from(count.max(1));
        let tenth = |tenths: usize| rounds.get(rounds.len() * tenths / 10).copied().unwrap_or(0);
        Ok(Trials {
            count,
            someone_drops: share(drops),
            party_falls: share(falls),
            rounds: share(rounds.iter().sum()),
            usual_rounds: [tenth(1), tenth(9)],
        })
    }

    /// The same fight as that one of [`Self::run`].
    pub fn story(&self, number: u32) -> Result<TrialStory> {
        Ok(self.play(number, MAX_ROUNDS, true)?.0)
    }

    fn play(&self, number: u32, max_rounds: u32, is_told: bool) -> Result<(TrialStory, Fight)> {
        let entrant = |id: u32| {
            let entrants = &self.fighters[id as usize];
            &entrants[number as usize % entrants.len()]
        };
        let kits = |id| entrant(id).kit.clone();
        let combatants = (0..self.fighters.len() as u32).map(|id| entrant(id).combatant.clone()).collect();
        let mut arena = Arena::new(Fight { combatants, ..Fight::default() }, self.rules, &kits, "");
        (arena.stream, arena.log) = (Stream::new(mix(self.key, number.into())), is_told.then(Vec::new));
        // Ties go either way.
        arena.stream.shuffle(&mut arena.fight.combatants);
        arena.roll_initiative();
        arena.reorder();

        let standing =
            |fight: &Fight, ally: bool| fight.combatants.iter().filter(|it| it.ally == ally && !it.is_down()).count();
        let legendary: Vec<_> = (0..self.fighters.len() as u32)
            .filter(|id| entrant(*id).kit.powers.iter().any(|it| it.takes == Takes::Legendary))
            .collect();
        let (mut story, mut targets) = (TrialStory::default(), vec![None; self.fighters.len()]);
        loop {
            let before = standing(&arena.fight, true);
            if let Some(lines) = arena.log.as_mut().filter(|lines| !lines.is_empty()) {
                story.turns.push(Logged { round: arena.fight.round, lines: std::mem::take(lines) });
            }
            if before == 0 || standing(&arena.fight, false) == 0 {
                story.party_falls = before == 0;
                break;
            }
            arena.next();
            let Some(actor) = arena.fight.turn.filter(|_| arena.fight.round <= max_rounds) else { break };
            // The end of the last turn may have finished the fight.
            if standing(&arena.fight, true) > 0 && standing(&arena.fight, false) > 0 {
                story.rounds = arena.fight.round;
                story.someone_drops |= standing(&arena.fight, true) < before;
                arena.settle_prompts()?;
                for id in [actor].into_iter().chain(legendary.iter().copied().filter(|id| *id != actor)) {
                    let (place, before) = (arena.place(id)?, standing(&arena.fight, true));
                    let mut turn =
                        Turn { actor: place, kit: &entrant(id).kit, target: &mut targets[id as usize], has_hit: false };
                    if id == actor && arena.fight.combatants[place].is_dying() {
                        arena.death_save(place, None, None)?;
                    }
                    match arena.can_act(place) {
                        true if id == actor => arena.take_turn(&mut turn)?,
                        true => arena.use_best(&mut turn, Takes::Legendary, false)?,
                        false => {}
                    }
                    arena.settle_prompts()?;
                    story.someone_drops |= standing(&arena.fight, true) < before;
                }
            }
        }
        story.someone_drops |= story.party_falls;
        Ok((story, arena.fight))
    }
}

impl Arena<'_> {
    fn settle_prompts(&mut self) -> Result<()> {
        while let Some(prompt) = self.fight.prompts.first() {
            self.answer(prompt.id, None)?;
        }
        Ok(())
    }
}

/// What it deals to one foe that does nothing, as a mean of a fight's first rounds.
pub fn damage_a_round(it: &Character, rules: &FightRules, lore: Lore) -> Result<f64> {
    let dummy = Entrant {
        combatant: Combatant::new(String::new(), Side::Monster, Some(DUMMY_HIT_POINTS)),
        kit: Rc::new(Kit {
            armor_class: Some(DUMMY_ARMOR),
            saves: Some(PerAbility::from_fn(|_| DUMMY_SAVE)),
            ..Kit::default()
        }),
    };
    let lists =
        Lists::new(vec![vec![Entrant::standing_in(it, &Player::default(), lore)], vec![dummy]], rules, &it.seed);
    let mut dealt = 0.0;
    for bout in 0..DUMMY_BOUTS {
        let left = lists.play(bout, DUMMY_ROUNDS, false)?.1.find(1).and_then(|dummy| dummy.hit_points);
        dealt += f64::from(DUMMY_HIT_POINTS - left.unwrap_or(0));
    }
    Ok(dealt / f64::from(DUMMY_BOUTS * DUMMY_ROUNDS))
}
