//! Creatures are different to roll, and alike to keep, fight and print.

use serde::{Deserialize, Serialize};
use specta::Type;

use crate::commands::Sheet;
use crate::{Enemy, Foe, HIT_DICE, Line, Message, Recharge, Resource, Role, Scene, Supply, msg};

/// One creature or a group of them, with all that is needed to show it. A member is known by its seed.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Snapshot {
    pub characters: Vec<Sheet>,
    pub enemies: Vec<Enemy>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub monsters: Vec<Foe>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<Player>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scene: Option<Scene>,
}

/// A player's character, as far as the game master needs it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, Type)]
#[serde(default)]
pub struct Player {
    pub seed: String,
    pub name: String,
    /// As typed, or a class's name.
    pub class: String,
    pub level: u8,
    pub armor_class: Option<i32>,
    pub hit_points: Option<i32>,
    pub passive_perception: Option<i32>,
    /// An SVG document.
    pub portrait: String,
    pub own_picture: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Creature<'a> {
    Character(&'a Sheet),
    Enemy(&'a Enemy),
    Monster(&'a Foe),
    Player(&'a Player),
}

impl<'a> Creature<'a> {
    pub fn seed(self) -> &'a str {
        match self {
            Self::Character(sheet) => &sheet.character.seed,
            Self::Enemy(enemy) => &enemy.seed,
            Self::Monster(foe) => &foe.monster.seed,
            Self::Player(player) => &player.seed,
        }
    }

    pub fn name(self) -> &'a str {
        match self {
            Self::Character(sheet) => &sheet.character.name,
            Self::Enemy(enemy) => &enemy.name,
            Self::Monster(foe) => foe.monster.title(),
            Self::Player(player) => &player.name,
        }
    }

    /// An SVG document. A Pokémon has none.
    pub fn portrait(self) -> Option<&'a str> {
        match self {
            Self::Character(sheet) => Some(&sheet.portrait),
            Self::Enemy(_) => None,
            Self::Monster(foe) => Some(&foe.portrait),
            Self::Player(player) => Some(&player.portrait),
        }
    }

    pub fn hit_points(self) -> Option<i32> {
        match self {
            Self::Character(sheet) => Some(sheet.character.hit_points),
            Self::Enemy(enemy) => enemy.stats.hp.try_into().ok(),
            Self::Monster(foe) => Some(foe.monster.hit_points),
            Self::Player(player) => player.hit_points,
        }
    }

    pub fn armor_class(self) -> Option<i32> {
        match self {
            Self::Character(sheet) => Some(sheet.character.armor_class),
            Self::Enemy(_) => None,
            Self::Monster(foe) => Some(foe.monster.armor_class),
            Self::Player(player) => player.armor_class,
        }
    }

    pub fn passive_perception(self) -> Option<i32> {
        match self {
            Self::Character(sheet) => Some(sheet.character.passive_perception),
            Self::Enemy(_) => None,
            Self::Monster(foe) => Some(foe.monster.passive_perception),
            Self::Player(player) => player.passive_perception,
        }
    }

    /// Of those that count towards an encounter's budget.
    pub fn level(self) -> Option<u8> {
        match self {
            Self::Character(sheet) => Some(sheet.character.level),
            Self::Player(player) => Some(player.level),
            Self::Enemy(_) | Self::Monster(_) => None,
        }
    }

    /// Its spell slots, limited uses and hit dice.
    pub fn supplies(self) -> Vec<Supply> {
        match self {
            Self::Character(sheet) => sheet.character.supplies(),
            Self::Monster(Foe { monster: it, .. }) => supplies(it.spell_slots, [0; 9], &it.resources, None),
            Self::Enemy(_) | Self::Player(_) => supplies([0; 9], [0; 9], &[], self.level()),
        }
    }
}

impl crate::Character {
    pub fn supplies(&self) -> Vec<Supply> {
        supplies(self.spell_slots, self.pact_slots, &self.resources, Some(self.level))
    }
}

fn supplies(slots: [u8; 9], pact: [u8; 9], resources: &[Resource], level: Option<u8>) -> Vec<Supply> {
    let of_slots = |group: &'static str, counts: [u8; 9], recharge| {
        (1..).zip(counts).filter(|(_, count)| *count > 0).map(move |(level, count): (u8, u8)| Supply {
            key: format!("{group}.{level}"),
            name: Message::new(format!("supply-{group}")).with("level", level),
            most: count.into(),
            recharge,
            regains: 0,
        })
    };
    let of_resource = |it: &Resource| Supply {
        key: it.key.to_string(),
        name: Message::verbatim(&it.name),
        most: it.uses.unsigned_abs(),
        recharge: it.recharge,
        regains: it.regains.unwrap_or(0),
    };
    let hit_dice = level.map(|level| Supply {
        key: HIT_DICE.into(),
        name: msg!("hit-dice"),
        most: level.into(),
        recharge: Recharge::Long,
        regains: 0,
    });
    let slots = of_slots("slot", slots, Recharge::Long).chain(of_slots("pact", pact, Recharge::Short));
    slots.chain(resources.iter().map(of_resource)).chain(hit_dice).collect()
}

impl From<Sheet> for Snapshot {
    fn from(sheet: Sheet) -> Self {
        Self { characters: vec![sheet], ..Self::default() }
    }
}

impl From<Vec<Enemy>> for Snapshot {
    fn from(enemies: Vec<Enemy>) -> Self {
        Self { enemies, ..Self::default() }
    }
}

impl From<Foe> for Snapshot {
    fn from(foe: Foe) -> Self {
        Self { monsters: vec![foe], ..Self::default() }
    }
}

impl From<Creature<'_>> for Snapshot {
    fn from(creature: Creature) -> Self {
        match creature {
            Creature::Character(sheet) => sheet.clone().into(),
            Creature::Enemy(enemy) => vec![enemy.clone()].into(),
            Creature::Monster(foe) => foe.clone().into(),
            Creature::Player(player) => Self { players: vec![player.clone()], ..Self::default() },
        }
    }
}

impl Snapshot {
    pub fn creatures(&self) -> impl Iterator<Item = Creature<'_>> + Clone {
        let characters = self.characters.iter().map(Creature::Character);
        let others = self.enemies.iter().map(Creature::Enemy).chain(self.monsters.iter().map(Creature::Monster));
        characters.chain(others).chain(self.players.iter().map(Creature::Player))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.creatures().map(Creature::name)
    }

    pub fn is_empty(&self) -> bool {
        self.creatures().next().is_none() && self.scene.as_ref().is_none_or(|scene| scene.lines.is_empty())
    }

    pub fn member(&self, seed: &str) -> Option<Creature<'_>> {
        self.creatures().find(|creature| creature.seed() == seed)
    }

    /// Its one creature, unless it is a group.
    pub fn alone(&self) -> Option<Creature<'_>> {
        self.creatures().next().filter(|_| self.scene.is_none() && self.creatures().count() == 1)
    }

    /// Its scene's title, or else who is in it.
    pub fn title(&self) -> String {
        let first = self.names().next().or_else(|| Some(&self.scene.as_ref()?.lines.first()?.text)).unwrap_or_default();
        match (self.scene.as_ref().and_then(|scene| scene.text_of(Role::Title)), self.names().count()) {
            (Some(title), _) => title.to_owned(),
            (None, 0 | 1) => first.chars().take(60).collect(),
            (None, count) => format!("{first} +{}", count - 1),
        }
    }

    /// Its own, or else one with a line for each creature.
    pub fn as_scene(&self) -> Scene {
        let line =
            |(id, creature): (u32, Creature)| Line { id, members: vec![creature.seed().to_owned()], ..Line::default() };
        self.scene
            .clone()
            .unwrap_or_else(|| Scene { lines: (0..).zip(self.creatures()).map(line).collect(), ..Scene::default() })
    }

    /// Takes in the other's creatures, each in place of the one with its seed.
    pub fn absorb(&mut self, other: Self) {
        fn merge<T>(own: &mut Vec<T>, new: Vec<T>, seed: fn(&T) -> &String) {
            for creature in new {
                match own.iter().position(|it| seed(it) == seed(&creature)) {
                    Some(place) => own[place] = creature,
                    None => own.push(creature),
                }
            }
        }
        merge(&mut self.characters, other.characters, |it| &it.character.seed);
        merge(&mut self.enemies, other.enemies, |it| &it.seed);
        merge(&mut self.monsters, other.monsters, |it| &it.monster.seed);
        merge(&mut self.players, other.players, |it| &it.seed);
    }

    pub fn retain(&mut self, stays: impl Fn(&String) -> bool) {
        self.characters.retain(|it| stays(&it.character.seed));
        self.enemies.retain(|it| stays(&it.seed));
        self.monsters.retain(|it| stays(&it.monster.seed));
        self.players.retain(|it| stays(&it.seed));
    }
}
