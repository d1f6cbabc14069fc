//! Scenes of every sort. The engine's modules roll their parts, and they are put together here.

mod change;
mod encounter;
mod groups;
mod places;

use hahmo_api::commands::{Desk, GenerateScene, Handle, SceneChoices, SceneOptions, Shown};
use hahmo_api::{Line, LineSource, Result, Scene, SceneOrder, Snapshot};

pub(crate) use encounter::party_in;
pub use places::table_roll_of;

use crate::Service;
use crate::support::seed_or_random;

/// A line of these creatures, which the scene's order can roll anew.
fn line_of(creatures: &Snapshot) -> Line {
    Line {
        members: creatures.creatures().map(|it| it.seed().to_owned()).collect(),
        source: Some(LineSource::Order),
        ..Line::default()
    }
}

/// With no creature that is on no line.
fn pruned(mut snapshot: Snapshot, scene: Scene) -> Snapshot {
    snapshot.retain(|seed| scene.lines.iter().any(|line| line.members.contains(seed)));
    Snapshot { scene: Some(scene), ..snapshot }
}

/// What a new roll of that order spares of the previous scene.
fn locked_part(previous: Snapshot, order: &SceneOrder) -> Snapshot {
    let mut scene = previous.as_scene();
    let is_alike = match (&scene.order, order) {
        (Some(SceneOrder::Table(old)), SceneOrder::Table(new)) => {
            old.table == new.table || scene.layout.as_ref() == Some(&new.table)
        }
        (Some(SceneOrder::Party(old)), SceneOrder::Party(new)) => old.townsfolk == new.townsfolk,
        (old, new) => old.as_ref().map(std::mem::discriminant) == Some(std::mem::discriminant(new)),
    };
    scene.lines.retain(|line| line.locked && is_alike);
    let layout = scene.layout.filter(|_| !scene.lines.is_empty());
    pruned(previous, Scene { lines: scene.lines, layout, ..Scene::default() })
}

impl Service {
    /// Stored nowhere. `locked` has the lines that stay.
    pub fn roll_scene(&self, mut order: SceneOrder, locked: Snapshot) -> Result<Snapshot> {
        let asked = match &mut order {
            SceneOrder::Encounter(it) => &mut it.seed,
            SceneOrder::Party(it) => &mut it.seed,
            SceneOrder::Pokemon(it) => &mut it.enemy.seed,
            SceneOrder::Trainer(it) => &mut it.seed,
            SceneOrder::Table(it) => {
                it.table = self.tables(&self.current_settings()?)?.require(&it.table)?.key.clone();
                &mut it.seed
            }
        };
        let seed = asked.insert(seed_or_random(asked.as_deref())?).clone();
        let mut snapshot = match &order {
            SceneOrder::Encounter(request) => self.roll_encounter(request, &seed, locked),
            SceneOrder::Party(request) => self.roll_party(request, locked),
            SceneOrder::Pokemon(request) => self.roll_wild(request, locked),
            SceneOrder::Trainer(request) => self.roll_trainer(request, &seed, locked),
            SceneOrder::Table(request) => self.roll_place(request, &seed, locked),
        }?;
        let scene = snapshot.scene.get_or_insert_default();
        (scene.seed, scene.order) = (seed, Some(order));
        self.settle_scene(&mut snapshot)?;
        Ok(snapshot)
    }

    /// Brings what follows from a scene's lines into line with them.
    pub(crate) fn settle_scene(&self, snapshot: &mut Snapshot) -> Result<()> {
        let Some(mut scene) = snapshot.scene.take() else { return Ok(()) };
        if let Some(SceneOrder::Encounter(request)) = scene.order.clone() {
            self.rate(&request, &mut scene, snapshot)?;
        }
        *snapshot = pruned(std::mem::take(snapshot), scene);
        Ok(())
    }
}

impl Handle<GenerateScene> for Service {
    fn handle(&self, GenerateScene { mut order, previous, difficulty, else_party }: GenerateScene) -> Result<Shown> {
        if let SceneOrder::Encounter(foes) = &mut order
            && foes.party.is_none()
            && self.party_levels()?.is_empty()
        {
            foes.party = else_party;
        }
        let desk =
            if matches!(order, SceneOrder::Pokemon(_) | SceneOrder::Trainer(_)) { Desk::Wild } else { Desk::Scene };
        let locked = locked_part(self.previous(desk, previous)?.unwrap_or_default(), &order);
        let rolled = match difficulty {
            Some(difficulty) => self.roll_to_difficulty(order, locked, difficulty),
            None => self.roll_scene(order, locked),
        };
        self.put_on(desk, previous, rolled?, Vec::new())
    }
}

impl Handle<SceneOptions> for Service {
    fn handle(&self, _: SceneOptions) -> Result<SceneChoices> {
        let bestiary = self.bestiary(&self.current_settings()?)?;
        Ok(SceneChoices {
            terrains: bestiary.terrains(),
            types: bestiary.types(),
            ratings: bestiary.ratings(),
            tables: self.tables(&self.current_settings()?)?.choices(),
        })
    }
}
