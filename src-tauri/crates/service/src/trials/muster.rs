//! Who fights in the trials of an encounter.

use std::collections::BTreeMap;

use hahmo_api::commands::{Contender, Handle, MusterSides, RunTrials, Sides, Trials};
use hahmo_api::{Creature, Player, Result, SceneOrder, Snapshot, State};

use crate::scenes::party_in;
use crate::{Service, desks, library};

/// Without its portrait, which is most of its size.
fn contender(creature: Creature, states: &BTreeMap<String, State>) -> Contender {
    let mut one = Snapshot::from(creature);
    one.characters.iter_mut().for_each(|it| it.portrait.clear());
    one.monsters.iter_mut().for_each(|it| it.portrait.clear());
    one.players.iter_mut().for_each(|it| it.portrait.clear());
    Contender { creature: one, state: states.get(creature.seed()).cloned().unwrap_or_default() }
}

impl Service {
    /// Pokémon fight Pokémon, and their trainers look on.
    pub(super) fn muster(&self, scene: &Snapshot, states: &BTreeMap<String, State>) -> Result<Sides> {
        let is_of_pokemon = !scene.enemies.is_empty() && scene.monsters.is_empty();
        let fights = |creature: &Creature| matches!(creature, Creature::Enemy(_)) == is_of_pokemon;
        let typed = match scene.scene.as_ref().and_then(|scene| scene.order.as_ref()) {
            Some(SceneOrder::Encounter(request)) => request.party.as_deref().map(party_in).transpose()?,
            _ => None,
        };
        let of_player = |player: Player| contender(Creature::Player(&player), &BTreeMap::new());
        let party = match typed {
            Some(players) => players.into_iter().map(of_player).collect(),
            None => self.database.read(|read| {
                let mut party = Vec::new();
                library::visit_party(read, |creature, holder| {
                    if fights(&creature) {
                        party.push(contender(creature, &holder.life.states));
                    }
                })?;
                Ok(party)
            })?,
        };
        Ok(Sides { party, foes: scene.creatures().filter(fights).map(|it| contender(it, states)).collect() })
    }

    /// Of an encounter whose order asks for them.
    pub fn trials_of(&self, scene: &Snapshot) -> Result<Option<Trials>> {
        let Some(SceneOrder::Encounter(request)) = scene.scene.as_ref().and_then(|scene| scene.order.clone()) else {
            return Ok(None);
        };
        let Some(count) = request.trials else { return Ok(None) };
        let (sides, seed) = (self.muster(scene, &BTreeMap::new())?, request.seed.unwrap_or_default());
        self.handle(RunTrials {
            profile: request.profile,
            preset: request.preset,
            set: request.set,
            sides,
            count: Some(count),
            seed,
        })
        .map(Some)
    }
}

impl Handle<MusterSides> for Service {
    fn handle(&self, MusterSides { home }: MusterSides) -> Result<Sides> {
        let shown = self.database.read(|read| desks::open(read, home))?;
        self.muster(&shown.snapshot, &shown.states)
    }
}
