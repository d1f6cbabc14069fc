//! What the user asks for before rolling.

use hahmo_api::{ClassPin, Pins};

use crate::prelude::*;
use crate::sheet::MAX_LEVEL;

#[derive(Default, Clone, PartialEq, Serialize, Deserialize, Store)]
#[store(storage = "local")]
pub struct Pinned(pub Pins);

#[component]
pub fn PinRow() -> Html {
    let pins = use_store_value::<Pinned>().0.clone();
    let revision = use_revision(|it| it.rules);
    let choices = use_reply(Some(PinOptions::default()), revision).value;

    let levels = (1..=MAX_LEVEL).map(|level| option(level, t!("level-of", level = level))).collect();
    let choices = choices.unwrap_or_default();
    let storing = |store: fn(&mut Pins, Option<String>)| {
        Callback::from(move |key| change(|pinned: &mut Pinned| store(&mut pinned.0, key)))
    };
    let level = storing(|pins, level| pins.level = level.and_then(|level| level.parse().ok()));
    let class = storing(|pins, key| pins.classes = key.map(|key| ClassPin { key, levels: None }).into_iter().collect());
    html! {
        <div class="pins" role="group" aria-label={t!("ui-pins")}>
            { pin(t!("ui-level"), t!("ui-any-level"), levels, pins.level.map(|level| level.to_string()), level) }
            { pin(t!("ui-part-race"), t!("ui-any-race"), choices.races.clone(), pins.race, storing(|pins, key| pins.race = key)) }
            { pin(t!("ui-class"), t!("ui-any-class"), choices.classes.clone(), pins.classes.first().map(|pin| pin.key.clone()), class) }
            { pin(t!("ui-part-background"), t!("ui-any-background"), choices.backgrounds.clone(), pins.background, storing(|pins, key| pins.background = key)) }
        </div>
    }
}
