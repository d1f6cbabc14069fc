//! The one resolver. The table's fight and the trial fights both play through an [`Arena`].

mod apply;
mod conditions;
mod entrance;
mod harm;
mod kit;
mod kit_of_character;
mod kit_of_monster;
mod moves;
mod power;
mod resolve;
mod rules;
mod spells;
mod tactics;
pub mod trial;
mod turns;

use std::rc::Rc;

use hahmo_api::{
    Combatant, Correction, DiceRoll, Error, Fight, FightAction, MAX_STAGE, Mark, Message, Result, Snapshot, msg, refuse,
};

pub use entrance::put_in_order;
pub use kit::{Kit, Lore};
pub use rules::{FightRules, check_move_damage};

use crate::formula::Damage;
use crate::random::{Stream, hash};
use crate::state::MAX_NAME_CHARS;

const MAX_COMBATANTS: usize = 200;
const MAX_DICE: u32 = 1000;

pub struct Arena<'a> {
    pub fight: Fight,
    rules: &'a FightRules,
    /// By a fighter's id. One who has no sheet has an empty kit.
    kits: &'a dyn Fn(u32) -> Rc<Kit>,
    stream: Stream,
    /// None where nobody will read it.
    pub log: Option<Vec<Message>>,
    /// The sheets of those who have joined, by their ids.
    pub joined: Vec<(u32, Snapshot)>,
    /// Those who have no place in the order yet.
    newcomers: Vec<u32>,
}

impl<'a> Arena<'a> {
    pub fn new(mut fight: Fight, rules: &'a FightRules, kits: &'a dyn Fn(u32) -> Rc<Kit>, seed: &str) -> Self {
        fight.acted = fight.have_acted();
        Self {
            fight,
            rules,
            kits,
            stream: Stream::new(hash(seed)),
            log: Some(Vec::new()),
            joined: Vec::new(),
            newcomers: Vec::new(),
        }
    }

    pub fn act(&mut self, action: FightAction) -> Result<()> {
        match action {
            FightAction::Add(snapshot) => {
                for creature in snapshot.creatures() {
                    self.enter(creature, false)?;
                }
            }
            FightAction::Join { name, initiative, hit_points } => self.enter_player(&name, initiative, hit_points)?,
            FightAction::Strike(plan) => self.strike(&plan)?,
            FightAction::Damage { id, amount } => self.take_damage(self.place(id)?, amount),
            FightAction::Heal { id, amount } => self.heal(self.place(id)?, amount),
            FightAction::Temporary { id, amount } => self.shield(self.place(id)?, amount),
            FightAction::Condition { id, name, on, until, clock } => {
                self.set_condition(self.place(id)?, &short_text(&name, "name")?, on, until, clock)?
            }
            FightAction::Answer { prompt, success } => self.answer(prompt, success)?,
            FightAction::DeathSave { id, face, success } => self.death_save(self.place(id)?, face, success)?,
            FightAction::Stage { id, stage, by } => self.shift(self.place(id)?, stage, by),
            FightAction::Spend { id, resource, used } => {
                _ = self.get(id)?.spent.insert(short_text(&resource, "resource")?, used)
            }
            FightAction::Use { id, resource, count, of } => {
                let used = self.get(id)?.spent.entry(short_text(&resource, "resource")?).or_default();
                *used = (*used).min(of).saturating_add_signed(count).min(of);
            }
            FightAction::Mark { id, mark: Mark::Hidden, on } => self.get(id)?.hidden = on,
            FightAction::Mark { id, mark: Mark::Ally, on } => entrance::take_side(self.get(id)?, on),
            FightAction::Correct { id, correction } => correct(self.get(id)?, correction)?,
            FightAction::SetInitiative { id, initiative } => self.set_initiative(self.place(id)?, initiative),
            FightAction::ShareInitiative { id } => self.share_initiative(self.place(id)?),
            FightAction::RollInitiative => self.roll_initiative(),
            FightAction::Surprise { allies } => self.surprise(allies),
            FightAction::Start { initiatives } => {
                for (id, initiative) in initiatives {
                    self.set_initiative(self.place(id)?, Some(initiative));
                }
                self.reorder();
                if self.fight.round == 0 {
                    self.next();
                }
            }
            FightAction::Next => self.next(),
            FightAction::Previous => self.previous(),
            FightAction::Remove { id } => self.remove(self.place(id)?),
            FightAction::End { .. } => self.end(),
            FightAction::Clear => self.fight = Fight::default(),
        }
        self.reorder();
        Ok(())
    }

    fn place(&self, id: u32) -> Result<usize> {
        self.fight.combatants.iter().position(|it| it.id == id).ok_or_else(|| refuse!("unknown-combatant").at("id"))
    }

    fn get(&mut self, id: u32) -> Result<&mut Combatant> {
        let place = self.place(id)?;
        Ok(&mut self.fight.combatants[place])
    }

    fn kit(&self, place: usize) -> Rc<Kit> {
        (self.kits)(self.fight.combatants[place].id)
    }

    /// The line gets that fighter's title as its `name`.
    fn say(&mut self, place: usize, line: impl FnOnce() -> Message) {
        if let Some(log) = &mut self.log {
            log.push(line().with("name", self.fight.combatants[place].title()));
        }
    }

    fn shift(&mut self, place: usize, stage: hahmo_api::Stage, by: i8) {
        let it = &mut self.fight.combatants[place];
        let now = it.stage(stage).saturating_add(by).clamp(-MAX_STAGE, MAX_STAGE);
        it.stages.insert(stage, now);
        it.stages.retain(|_, stage| *stage != 0);
        self.say(place, || msg!("log-stage", stage = Message::keyed("stage", stage), value = format!("{now:+}")));
    }
}

fn short_text(text: &str, field: &str) -> Result<String> {
    match text.trim().chars().count() {
        0 => Err(refuse!("name-missing").at(field)),
        1..=MAX_NAME_CHARS => Ok(text.trim().to_owned()),
        _ => Err(refuse!("text-too-long", max = MAX_NAME_CHARS).at(field)),
    }
}

fn correct(it: &mut Combatant, correction: Correction) -> Result<()> {
    match correction {
        Correction::Name(_) | Correction::MaxHitPoints(_) if it.kept.is_some() => {
            return Err(refuse!("correct-in-library"));
        }
        Correction::Name(name) => (it.name, it.number) = (short_text(&name, "name")?, None),
        Correction::PublicName(name) if name.trim().is_empty() => it.public_name = None,
        Correction::PublicName(name) => it.public_name = Some(short_text(&name, "name")?),
        Correction::MaxHitPoints(most) => {
            let wounds = it.max_hit_points.zip(it.hit_points).map_or(it.damage_taken, |(most, now)| most.abs_diff(now));
            it.max_hit_points = most.map(|most| most.max(1));
            it.hit_points = it.max_hit_points.map(|most| most.saturating_sub_unsigned(wounds).max(0));
            it.damage_taken = if most.is_some() { 0 } else { wounds };
        }
        Correction::ArmorClass(armor_class) => it.armor_class = armor_class,
        Correction::Temporary(amount) => it.temporary_hit_points = amount,
    }
    Ok(())
}

fn dice(text: &str, field: &str) -> Result<Damage> {
    let dice = Damage::parse(text).map_err(|message| Error::from(message).at(field))?;
    if dice.dice_count() > MAX_DICE {
        Err(refuse!("formula-too-many-dice", max = MAX_DICE).at(field))
    } else {
        Ok(dice)
    }
}

pub fn roll_dice(text: &str, seed: &str) -> Result<DiceRoll> {
    let (dice, bonus) = dice(text, "dice")?.roll(&mut Stream::new(hash(seed)));
    Ok(DiceRoll { total: dice.iter().map(|(_, face)| *face as i32).sum::<i32>() + bonus, dice, bonus })
}
