//! The one enemy in view, and the commands that replace it.

use hahmo_api::{Enemy, ErrorClass};

use crate::browser::{recall, remember};
use crate::prelude::*;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Single {
    pub species: String,
    pub level: String,
    pub enemy: Option<Rc<Enemy>>,
    #[serde(skip)]
    pub error: Option<Error>,
    /// PokeAPI is being asked about a name that the Pokédex lacks.
    #[serde(skip)]
    pub asking: bool,
    /// Counts submissions, so that a slow reply never overwrites a newer one.
    #[serde(skip)]
    asked: u32,
}

/// Users have their last enemy under this key.
const STORAGE_KEY: &str = "hahmo_ui::views::pokemon::Single";

impl Store for Single {
    fn new(_: &yewdux::Context) -> Self {
        recall(STORAGE_KEY).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default()
    }

    fn should_notify(&self, old: &Self) -> bool {
        self != old
    }
}

pub fn edit(edit: impl FnOnce(&mut Single)) {
    change(edit);
    remember(STORAGE_KEY, serde_json::to_string(&*current::<Single>()).ok().as_deref());
}

impl Default for Single {
    fn default() -> Self {
        Self { species: String::new(), level: "5".into(), enemy: None, error: None, asking: false, asked: 0 }
    }
}

pub fn shown() -> Option<Rc<Enemy>> {
    current::<Single>().enemy.clone()
}

pub fn present(enemy: Enemy) {
    announce(format!("{}, {}", enemy.name, t!("level-of", level = enemy.level)));
    edit(|it| (it.enemy, it.error, it.asking) = (Some(Rc::new(enemy)), None, false));
}

/// Opens an enemy from an encounter or the library in this view.
pub fn show(enemy: Enemy) {
    edit(|it| (it.species, it.level) = (enemy.name.to_string(), enemy.level.to_string()));
    present(enemy);
    go(Route::Pokemon);
}

/// The Pokédex answers first, so that suggestions for a typo never wait for the network.
pub fn roll() {
    edit(|it| it.asked += 1);
    let form = current::<Single>();
    let request = RollPokemon {
        species: Some(form.species.clone()),
        level: Some(Levels::Text(form.level.clone())),
        ..RollPokemon::default()
    };
    spawn_local(async move {
        for local_only in [true, false] {
            let reply = call(RollPokemon { local_only, ..request.clone() }).await;
            if current::<Single>().asked != form.asked {
                return;
            }
            let error = match reply {
                Ok(enemy) => return present(enemy),
                Err(error) => error,
            };
            let asking = local_only && error.about("species").is_some_and(|it| it.class == ErrorClass::UnknownName);
            edit(|it| (it.error, it.asking) = (Some(error), asking));
            if !asking {
                return;
            }
        }
    });
}

pub fn roll_species(name: String) {
    edit(|it| it.species = name);
    roll();
}

/// The request that gives this enemy again.
pub fn again(enemy: &Enemy) -> RollPokemon {
    RollPokemon {
        seed: Some(enemy.seed.clone()),
        species: Some(enemy.species.to_string()),
        level: Some(Levels::Number(enemy.level.into())),
        boosts: Some(enemy.boosts),
        top_up_boosts: true,
        keep_moves: enemy.moves.iter().map(|known| known.entry.key.to_string()).collect(),
        ..RollPokemon::default()
    }
}

pub fn view_tabs(here: Route) -> Html {
    view_switch([(Route::Pokemon, t!("ui-one-enemy")), (Route::Encounter, t!("ui-encounter"))], here)
}
