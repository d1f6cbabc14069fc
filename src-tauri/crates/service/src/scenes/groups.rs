//! A party, wild Pokémon, and a trainer with a team.

use hahmo_api::commands::{Handle, Levels, RollEncounter, RollParty, RollPokemon, RollTrainer};
use hahmo_api::tables::Kind;
use hahmo_api::{Enemy, Line, Pins, Result, SceneOrder, Snapshot};
use hahmo_engine::{hash, nth_seed};

use super::line_of;
use crate::Service;
use crate::characters::check_count;

const TRAINER: &str = "trainer";
const USUAL_TEAM: u32 = 3;
const USUAL_LEVELS: &str = "8-12";
/// How many seeds a team's member may take to be a species that the others are not.
const TEAM_TRIES: u64 = 20;

/// With a line for each of the newcomers.
fn joined(mut snapshot: Snapshot, newcomers: impl IntoIterator<Item = Snapshot>) -> Snapshot {
    let mut scene = snapshot.as_scene();
    for one in newcomers {
        scene.push(line_of(&one));
        snapshot.absorb(one);
    }
    Snapshot { scene: Some(scene), ..snapshot }
}

impl Service {
    pub(super) fn roll_party(&self, request: &RollParty, locked: Snapshot) -> Result<Snapshot> {
        let count = (check_count(request.count)? as u32).saturating_sub(locked.names().count() as u32);
        let new = self
            .roll_members(&RollParty { count, ..request.clone() }, locked.characters.clone())?
            .split_off(locked.characters.len());
        Ok(joined(locked, new.into_iter().map(Snapshot::from)))
    }

    pub(super) fn roll_wild(&self, request: &RollEncounter, locked: Snapshot) -> Result<Snapshot> {
        let boss = request.boss && !locked.enemies.iter().any(|enemy| enemy.boss);
        let mut new = self.handle(RollEncounter { boss, ..request.clone() })?;
        new.truncate(new.len().saturating_sub(locked.names().count()));
        Ok(joined(locked, new.into_iter().map(|enemy| vec![enemy].into())))
    }

    pub(super) fn trainer(&self, request: &RollTrainer, seed: &str) -> Result<Snapshot> {
        let settings = self.settings(request.profile.as_deref(), request.preset, &request.set)?;
        let rules = self.rules(&settings)?;
        let trade = rules
            .rows()
            .find(|(kind, row)| *kind == Kind::Trade && row.has_tag(TRAINER))
            .map(|(_, row)| row.key.clone());
        let pins = Pins {
            race: rules.row_named(Kind::Race, &settings.trainer_race).map(|row| row.key.clone()),
            background: trade,
            ..Pins::default()
        };
        let party = RollParty {
            profile: request.profile.clone(),
            preset: request.preset,
            set: request.set.clone(),
            pins,
            townsfolk: true,
            ..RollParty::default()
        };
        Ok(self.roll_member(&party, seed, &[])?.into())
    }

    /// With no type or terrain asked for, the team shares a type: its ace's, or else one that the scene's seed draws.
    pub(super) fn team_member(
        &self,
        request: &RollTrainer,
        species: Option<&String>,
        boss: bool,
        seed: &str,
        team: &Snapshot,
    ) -> Result<Enemy> {
        let types = self.pokedex(&self.current_settings()?)?.choices(Kind::Type);
        let drawn = || {
            types
                .get(hash(request.seed.as_deref().unwrap_or(seed)) as usize % types.len().max(1))
                .map(|it| it.key.clone())
        };
        let shared = || {
            team.enemies
                .first()
                .filter(|_| !request.species.is_empty())
                .and_then(|ace| ace.types.first())
                .map(|key| key.to_string())
                .or_else(drawn)
        };
        let roll = RollPokemon {
            profile: request.profile.clone(),
            preset: request.preset,
            set: request.set.clone(),
            species: species.cloned(),
            level: request.level.clone().or_else(|| Some(Levels::Text(USUAL_LEVELS.into()))),
            of_type: request.of_type.clone().or_else(|| request.terrain.is_none().then(shared).flatten()),
            terrain: request.terrain.clone(),
            boss,
            local_only: true,
            ..RollPokemon::default()
        };
        let batch = self.enemy_batch(RollPokemon { seed: Some(seed.to_owned()), ..roll }, |_| ())?;
        let mut tries: Vec<_> = batch.enemies(false)?.take(TEAM_TRIES as usize).collect();
        let fresh = tries.iter().position(|it| team.enemies.iter().all(|other| other.species != it.species));
        Ok(Enemy {
            owner: team.characters.first().map(|sheet| sheet.character.name.clone()),
            ..tries.swap_remove(fresh.unwrap_or(0))
        })
    }

    pub(super) fn roll_trainer(&self, request: &RollTrainer, seed: &str, mut team: Snapshot) -> Result<Snapshot> {
        let count = check_count(request.count.unwrap_or(USUAL_TEAM).max(request.species.len() as u32))?;
        if team.characters.is_empty() {
            team = joined(team, [self.trainer(request, seed)?]);
            team.scene.iter_mut().for_each(|scene| scene.lines.rotate_right(1));
        }
        for place in team.enemies.len() as u64..count {
            let boss = !team.enemies.iter().any(|enemy| enemy.boss);
            let member = self.team_member(
                request,
                request.species.get(place as usize),
                boss,
                &nth_seed(seed, (place + 1) * TEAM_TRIES),
                &team,
            )?;
            team = joined(team, [vec![member].into()]);
        }
        Ok(team)
    }

    /// Another in place of a group's member.
    pub(super) fn other_member(
        &self,
        order: &SceneOrder,
        snapshot: &Snapshot,
        line: &Line,
        seed: &str,
    ) -> Result<Snapshot> {
        let old = snapshot.enemies.iter().find(|enemy| line.members.contains(&enemy.seed));
        let boss = old.is_some_and(|enemy| enemy.boss);
        Ok(match (order, old) {
            (SceneOrder::Party(request), _) => self.roll_member(request, seed, &snapshot.characters)?.into(),
            (SceneOrder::Pokemon(request), _) => {
                vec![self.handle(RollPokemon { seed: Some(seed.to_owned()), boss, ..request.enemy.clone() })?].into()
            }
            (SceneOrder::Trainer(request), Some(_)) => {
                vec![self.team_member(request, None, boss, seed, snapshot)?].into()
            }
            (SceneOrder::Trainer(request), None) => self.trainer(request, seed)?,
            (SceneOrder::Encounter(_) | SceneOrder::Table(_), _) => {
                let old = snapshot.characters.iter().find(|sheet| line.members.contains(&sheet.character.seed));
                let pins =
                    old.map(|sheet| Pins { level: Some(sheet.character.level), ..Pins::default() }).unwrap_or_default();
                let townsfolk = old.is_some_and(|sheet| sheet.recipe.townsfolk);
                self.roll_member(&RollParty { pins, townsfolk, ..RollParty::default() }, seed, &snapshot.characters)?
                    .into()
            }
        })
    }
}

impl Handle<RollTrainer> for Service {
    fn handle(&self, request: RollTrainer) -> Result<Snapshot> {
        self.roll_scene(SceneOrder::Trainer(request), Snapshot::default())
    }
}
