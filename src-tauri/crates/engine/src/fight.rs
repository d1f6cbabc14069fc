//! Turn order, hit points and dice at the table.

use std::cmp::Reverse;

use hahmo_api::commands::Snapshot;
use hahmo_api::{Combatant, Creature, DiceRoll, Error, Fight, FightAction, Result, Side, refuse};

use crate::formula::Damage;
use crate::random::{Stream, hash};

const MAX_COMBATANTS: usize = 200;
const MAX_NAME_CHARS: usize = 100;
const MAX_CONDITIONS: usize = 30;
const MAX_DICE: u32 = 1000;

/// Returns the sheets of those who joined, by their ids.
pub fn act(fight: &mut Fight, action: FightAction, seed: &str) -> Result<Vec<(u32, Snapshot)>> {
    let mut stream = Stream::new(hash(seed));
    let mut sheets = Vec::new();
    let present: Vec<_> = fight.combatants.iter().map(|it| it.id).collect();
    fight.acted = fight.have_acted();
    match action {
        FightAction::Add(snapshot) => sheets = add(fight, &snapshot, &mut stream),
        FightAction::Join { name, initiative, hit_points } => {
            let name = short_text(&name, "name")?;
            join(
                fight,
                Combatant { initiative, ..Combatant::new(name, Side::Player, hit_points.map(|it| it.max(1))) },
                &mut stream,
            );
        }
        FightAction::Damage { id, amount } => change_hit_points(find(fight, id)?, -i64::from(amount)),
        FightAction::Heal { id, amount } => change_hit_points(find(fight, id)?, amount.into()),
        FightAction::Condition { id, name, on } => {
            let (name, conditions) = (short_text(&name, "name")?, &mut find(fight, id)?.conditions);
            conditions.retain(|other| *other != name);
            if on && conditions.len() >= MAX_CONDITIONS {
                return Err(refuse!("too-many-conditions", max = MAX_CONDITIONS).at("name"));
            }
            if on {
                conditions.push(name);
            }
        }
        FightAction::Spend { id, resource, used } => {
            _ = find(fight, id)?.spent.insert(short_text(&resource, "resource")?, used)
        }
        FightAction::Use { id, resource, count, of } => {
            let used = find(fight, id)?.spent.entry(short_text(&resource, "resource")?).or_default();
            *used = (*used).min(of).saturating_add_signed(count).min(of);
        }
        FightAction::SetInitiative { id, initiative } => find(fight, id)?.initiative = initiative,
        FightAction::RollInitiative => {
            for combatant in &mut fight.combatants {
                combatant.initiative =
                    combatant.initiative_bonus.map(|bonus| d20(&mut stream, bonus)).or(combatant.initiative);
            }
            (fight.round, fight.turn, fight.acted) = (0, None, Vec::new());
        }
        FightAction::Next => step(fight, true),
        FightAction::Previous => step(fight, false),
        FightAction::Remove { id } => {
            find(fight, id)?;
            if fight.turn == Some(id) {
                step(fight, true);
            }
            fight.combatants.retain(|combatant| combatant.id != id);
            fight.turn.take_if(|turn| *turn == id);
            fight.acted.retain(|other| *other != id);
            if fight.combatants.is_empty() {
                *fight = Fight::default();
            }
        }
        FightAction::Clear => *fight = Fight::default(),
    }
    if fight.combatants.len() > MAX_COMBATANTS {
        return Err(refuse!("fight-too-large", max = MAX_COMBATANTS));
    }
    fight.combatants.sort_by_key(|combatant| Reverse((combatant.initiative, combatant.initiative_bonus)));
    // A newcomer whose place in the order has gone by waits for the next round.
    let actor = fight.combatants.iter().position(|it| Some(it.id) == fight.turn).unwrap_or(0);
    fight.acted.splice(..0, fight.combatants[..actor].iter().map(|it| it.id).filter(|id| !present.contains(id)));
    Ok(sheets)
}

fn add(fight: &mut Fight, snapshot: &Snapshot, stream: &mut Stream) -> Vec<(u32, Snapshot)> {
    let enter = |creature: Creature| {
        let (side, bonus) = match creature {
            Creature::Character(sheet) => (Side::Character, Some(sheet.character.initiative)),
            Creature::Monster(foe) => (Side::Monster, Some(foe.monster.initiative)),
            Creature::Enemy(_) => (Side::Enemy, None),
            Creature::Player(_) => (Side::Player, None),
        };
        let initiative = match creature {
            Creature::Enemy(enemy) => enemy.stats.speed.try_into().ok(),
            _ => bonus.map(|bonus| d20(stream, bonus)),
        };
        let combatant = Combatant {
            initiative,
            initiative_bonus: bonus,
            ..Combatant::new(creature.name().to_owned(), side, creature.hit_points())
        };
        (join(fight, combatant, stream), creature.into())
    };
    snapshot.creatures().map(enter).collect()
}

/// Namesakes are numbered, the first one too.
fn join(fight: &mut Fight, mut combatant: Combatant, stream: &mut Stream) -> u32 {
    let namesakes = fight.combatants.iter_mut().filter(|other| other.name == combatant.name);
    combatant.number = namesakes.map(|other| *other.number.get_or_insert(1) + 1).max();
    // Ids are random, so that one freed by undo never comes to mean someone else to a client.
    combatant.id = stream.between(1, u32::MAX);
    fight.combatants.push_mut(combatant).id
}

fn d20(stream: &mut Stream, bonus: i32) -> i32 {
    bonus.saturating_add(stream.between(1, 20) as i32)
}

fn find(fight: &mut Fight, id: u32) -> Result<&mut Combatant> {
    fight
        .combatants
        .iter_mut()
        .find(|combatant| combatant.id == id)
        .ok_or_else(|| refuse!("unknown-combatant").at("id"))
}

fn short_text(text: &str, field: &str) -> Result<String> {
    match text.trim().chars().count() {
        0 => Err(refuse!("name-missing").at(field)),
        1..=MAX_NAME_CHARS => Ok(text.trim().to_owned()),
        _ => Err(refuse!("text-too-long", max = MAX_NAME_CHARS).at(field)),
    }
}

fn change_hit_points(combatant: &mut Combatant, change: i64) {
    if let Some((now, most)) = combatant.hit_points.as_mut().zip(combatant.max_hit_points) {
        *now = (i64::from(*now) + change).clamp(0, most.max(0).into()) as i32;
    }
}

fn step(fight: &mut Fight, forward: bool) {
    let Some((place, round)) = fight.neighbour(forward) else { return };
    let id = fight.combatants[place].id;
    if round > fight.round {
        fight.acted.clear();
    } else if round < fight.round {
        fight.acted = fight.combatants.iter().map(|it| it.id).collect();
    }
    fight.acted.truncate(fight.acted.iter().position(|other| *other == id).unwrap_or(usize::MAX));
    fight.acted.push(id);
    (fight.turn, fight.round) = (Some(id), round);
}

pub fn roll_dice(text: &str, seed: &str) -> Result<DiceRoll> {
    let damage = Damage::parse(text).map_err(|message| Error::from(message).at("dice"))?;
    let rolled = damage.roll(&mut Stream::new(hash(seed)), MAX_DICE);
    let (dice, bonus) = rolled.ok_or_else(|| refuse!("formula-too-many-dice", max = MAX_DICE).at("dice"))?;
    Ok(DiceRoll { total: dice.iter().map(|(_, face)| *face as i32).sum::<i32>() + bonus, dice, bonus })
}
