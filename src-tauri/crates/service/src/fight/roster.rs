//! What the game master's screen shows of the fighters' sheets.

use std::collections::{BTreeSet, HashMap};

use hahmo_api::commands::{GetRoster, Handle};
use hahmo_api::tables::Kind;
use hahmo_api::{Creature, Face, Result, Roster};
use hahmo_store::Read;

use super::fighters::Fighters;
use crate::Service;
use crate::database::Stored;

/// Pictures, each once.
#[derive(Default)]
pub(super) struct Gallery(HashMap<String, u32>);

impl Gallery {
    pub fn place(&mut self, picture: String) -> u32 {
        let next = self.0.len() as u32;
        *self.0.entry(picture).or_insert(next)
    }

    pub fn into_list(self) -> Vec<String> {
        let mut pictures: Vec<_> = self.0.into_iter().collect();
        pictures.sort_by_key(|(_, place)| *place);
        pictures.into_iter().map(|(picture, _)| picture).collect()
    }
}

/// By level.
pub(super) fn rival_xp(read: Read) -> Stored<HashMap<u32, u32>> {
    Ok(read
        .rows(Kind::Budget)?
        .iter()
        .map(|row| (Kind::Budget.whole(row, "level"), Kind::Budget.whole(row, "rival")))
        .collect())
}

pub(super) fn xp_of(creature: Creature, rivals: &HashMap<u32, u32>) -> u32 {
    match creature {
        Creature::Monster(foe) => foe.monster.xp,
        Creature::Character(sheet) => rivals.get(&sheet.character.level.into()).copied().unwrap_or(0),
        Creature::Enemy(_) | Creature::Player(_) => 0,
    }
}

/// What anyone can see that it is. Its own name may be a secret.
pub(super) fn public_name(creature: Creature<'_>) -> &str {
    match creature {
        Creature::Character(sheet) => &sheet.character.race.name,
        Creature::Enemy(enemy) => enemy.species_name(),
        Creature::Monster(foe) => &foe.monster.name,
        Creature::Player(player) => &player.name,
    }
}

fn guarded_types(creature: Creature<'_>) -> Vec<&hahmo_api::Text> {
    match creature {
        Creature::Character(sheet) => sheet.character.resistances.iter().chain(&sheet.character.immunities).collect(),
        Creature::Monster(foe) => {
            let it = &foe.monster;
            it.resistances.iter().chain(&it.immunities).chain(&it.vulnerabilities).flat_map(|it| &it.types).collect()
        }
        Creature::Enemy(_) | Creature::Player(_) => Vec::new(),
    }
}

fn face(id: u32, creature: Creature, gallery: &mut Gallery) -> Face {
    let mut face = Face {
        id,
        portrait: creature.portrait().filter(|svg| !svg.is_empty()).map(|svg| gallery.place(svg.to_owned())),
        public_name: public_name(creature).to_owned(),
        armor_class: creature.armor_class(),
        ..Face::default()
    };
    match creature {
        Creature::Monster(foe) => {
            let it = &foe.monster;
            face.subtitle = it.own_name.as_ref().map(|_| it.name.clone()).unwrap_or_default();
            (face.boss, face.legendary_uses) = (it.legendary_uses > 0, it.legendary_uses);
            face.reaction = it.reactions.first().map(|deed| deed.name.clone());
        }
        Creature::Enemy(enemy) => (face.boss, face.enemy) = (enemy.boss, Some(Box::new(enemy.clone()))),
        Creature::Character(_) | Creature::Player(_) => {}
    }
    face
}

impl Handle<GetRoster> for Service {
    fn handle(&self, _: GetRoster) -> Result<Roster> {
        self.database.read(|read| {
            let (fight, rivals) = (read.fight()?, rival_xp(read)?);
            let (fighters, mut gallery, mut faces) = (Fighters::new(read, &fight), Gallery::default(), Vec::new());
            let mut damage_types = BTreeSet::new();
            for it in &fight.combatants {
                let sheet = fighters.sheet(it.id).ok().flatten().unwrap_or_default();
                let Some(creature) = sheet.creatures().next() else { continue };
                damage_types.extend(guarded_types(creature).into_iter().map(|word| word.to_lowercase()));
                let saved =
                    fighters.item(it.id)?.filter(|item| item.snapshot.alone().is_some()).map(|item| item.saved.id);
                faces.push(Face { xp: xp_of(creature, &rivals), saved, ..face(it.id, creature, &mut gallery) });
            }
            let surprise = super::fight_rules(read)?.surprise().map(str::to_owned);
            Ok(Roster {
                surprise,
                faces,
                portraits: gallery.into_list(),
                damage_types: damage_types.into_iter().collect(),
            })
        })
    }
}
