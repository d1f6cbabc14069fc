//! What the user asks for before rolling.

use hahmo_api::settings::EDITIONS;
use hahmo_api::{ClassPin, Pins};

use crate::prelude::*;
use crate::sheet::MAX_LEVEL;
use crate::words::label_or_word;

/// Users have their pins under this key.
const STORAGE_KEY: &str = "hahmo_ui::views::character::pins::Pinned";

#[derive(Clone, PartialEq, Store)]
pub struct Pinned(pub Pins);

/// As the browser has them.
impl Default for Pinned {
    fn default() -> Self {
        Self(crate::browser::recall(STORAGE_KEY).and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default())
    }
}

#[derive(Default, Clone, PartialEq, Serialize, Deserialize, Store)]
#[store(storage = "local")]
pub struct PinnedTrade(pub Option<String>);

#[derive(Properties, PartialEq)]
pub struct PinProps {
    /// A trade then stands in place of the level, class and background.
    #[prop_or_default]
    pub townsfolk: bool,
}

#[component]
pub fn PinRow(PinProps { townsfolk }: &PinProps) -> Html {
    let trade = use_store_value::<PinnedTrade>().0.clone();
    let pins = use_store_value::<Pinned>().0.clone();
    let revision = use_revision(|it| it.rules.wrapping_add(it.settings));
    let choices = use_reply(Some(PinOptions { pokemon: false, edition: pins.edition.clone() }), revision).value;

    let levels = (1..=MAX_LEVEL).map(|level| option(level, t!("level-of", level = level))).collect();
    let choices = choices.unwrap_or_default();
    let storing = |store: fn(&mut Pins, Option<String>)| {
        Callback::from(move |key| {
            change(|pinned: &mut Pinned| store(&mut pinned.0, key));
            crate::browser::remember(STORAGE_KEY, serde_json::to_string(&current::<Pinned>().0).ok().as_deref());
        })
    };
    let level = storing(|pins, level| pins.level = level.and_then(|level| level.parse().ok()));
    let class = storing(|pins, key| pins.classes = key.map(|key| ClassPin { key, levels: None }).into_iter().collect());
    let editions = EDITIONS.iter().map(|edition| option(edition, t!("ui-rules-of", edition = *edition))).collect();
    // The other edition may lack what is pinned.
    let edition = storing(|pins, edition| *pins = Pins { edition, level: pins.level, ..Pins::default() });
    let edition = pin(t!("setting-edition"), t!("ui-own-edition"), editions, pins.edition.clone(), edition);
    let term = choices.race_term.as_deref().unwrap_or("race");
    let race = pin(
        label_or_word("ui-part", term),
        label_or_word("ui-any", term),
        choices.races.clone(),
        pins.race,
        storing(|pins, key| pins.race = key),
    );
    if *townsfolk {
        let on = Callback::from(|key| change(|pinned: &mut PinnedTrade| pinned.0 = key));
        return html! {
            <div class="pins" role="group" aria-label={t!("ui-pins")}>
                { race }
                { pin(t!("kind-trade"), t!("ui-any-trade"), choices.trades.clone(), trade, on) }
                { edition }
            </div>
        };
    }
    html! {
        <div class="pins" role="group" aria-label={t!("ui-pins")}>
            { pin(t!("ui-level"), t!("ui-any-level"), levels, pins.level.map(|level| level.to_string()), level) }
            { race }
            { pin(t!("ui-class"), t!("ui-any-class"), choices.classes.clone(), pins.classes.first().map(|pin| pin.key.clone()), class) }
            { pin(t!("ui-part-background"), t!("ui-any-background"), choices.backgrounds.clone(), pins.background, storing(|pins, key| pins.background = key)) }
            { edition }
        </div>
    }
}
