//! The form of the one enemy in view, and the commands that replace it.

use hahmo_api::{Enemy, ErrorClass};

use crate::browser::{recall, remember};
use crate::prelude::*;
use crate::share::Opening;
use crate::subject::{adopt, roll_on, seen};

pub const SITE: Site = Site::Desk(Desk::Pokemon);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Single {
    pub species: String,
    pub level: String,
    enemy: Option<Rc<Enemy>>,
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

/// The first release kept the last enemy in the browser. It moves to the desk.
pub fn bring_stored() {
    if let Some(enemy) = current::<Single>().enemy.clone() {
        roll_on(
            Desk::Pokemon,
            move |_| PutOnDesk { desk: Desk::Pokemon, snapshot: Box::new(vec![(*enemy).clone()].into()) },
            |error| edit(|it| _ = it.enemy.take_if(|_| error.is_none())),
        );
    }
}

pub fn open_code((code, answer): Opening) {
    roll_on(
        Desk::Pokemon,
        |previous| GeneratePokemon { previous, code: Some(code), ..GeneratePokemon::default() },
        move |error| answer.emit(error),
    );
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
            let reply = call(GeneratePokemon {
                enemy: RollPokemon { local_only, ..request.clone() },
                previous: seen(SITE).map(|it| it.history.id),
                code: None,
            })
            .await;
            if current::<Single>().asked != form.asked {
                return;
            }
            let error = match reply {
                Ok(shown) => {
                    announce(shown.snapshot.creatures().map(|it| locale().creature(it)).collect());
                    adopt(SITE, Some(shown));
                    return edit(|it| (it.error, it.asking) = (None, false));
                }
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

pub fn view_tabs(here: Route) -> Html {
    view_switch([(Route::Pokemon, t!("ui-one-enemy")), (Route::Encounter, t!("ui-many-enemies"))], here)
}
