//! What the Scene tab is asked to roll.

use hahmo_api::{Difficulty, Pins, SceneOrder};

use crate::pins::{PinRow, Pinned, PinnedTrade};
use crate::prelude::*;
use crate::sheet::MAX_LEVEL;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Sort {
    Encounter,
    Party,
    Townsfolk,
    Table(String),
}

#[derive(Clone, PartialEq, Serialize, Deserialize, Store)]
#[store(storage = "local")]
#[serde(default)]
pub struct Form {
    pub sort: Sort,
    pub foes: RollFoes,
    /// They count while there is no standing party, or `own_levels` is set.
    pub levels: String,
    pub own_levels: bool,
    pub count: String,
    /// One of the scenes among the table's results.
    pub layout: Option<String>,
    pub level: Option<u8>,
    pub town: Option<u8>,
    #[serde(skip)]
    pub error: Option<Error>,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            sort: Sort::Encounter,
            foes: RollFoes::default(),
            levels: "3, 3, 3, 3".into(),
            own_levels: false,
            count: "4".into(),
            layout: None,
            level: None,
            town: None,
            error: None,
        }
    }
}

impl Sort {
    pub fn key(&self) -> String {
        match self {
            Self::Encounter => "encounter".to_owned(),
            Self::Party => "party".to_owned(),
            Self::Townsfolk => "townsfolk".to_owned(),
            Self::Table(key) => format!("table/{key}"),
        }
    }

    pub fn parse(key: &str) -> Self {
        let table = || Self::Table(key.trim_start_matches("table/").to_owned());
        [Self::Encounter, Self::Party, Self::Townsfolk].into_iter().find(|sort| sort.key() == key).unwrap_or_else(table)
    }
}

/// The pinned race is one of the pinned edition's, so they go together.
fn townsfolk_pins() -> Pins {
    let Pins { edition, race, .. } = current::<Pinned>().0.clone();
    Pins { edition, race, background: current::<PinnedTrade>().0.clone(), ..Pins::default() }
}

impl Form {
    pub fn party(&self, has_party: bool) -> Option<String> {
        (self.own_levels || !has_party).then(|| self.levels.clone())
    }

    pub fn order(&self) -> SceneOrder {
        let (pins, count) = (current::<Pinned>().0.clone(), self.count.trim().parse().unwrap_or(0));
        match &self.sort {
            Sort::Encounter => SceneOrder::Encounter(RollFoes {
                party: self.own_levels.then(|| self.levels.clone()),
                ..self.foes.clone()
            }),
            Sort::Party => SceneOrder::Party(RollParty { pins, count, ..RollParty::default() }),
            Sort::Townsfolk => {
                SceneOrder::Party(RollParty { pins: townsfolk_pins(), count, townsfolk: true, ..RollParty::default() })
            }
            Sort::Table(key) => SceneOrder::Table(RollTable {
                table: self.layout.as_ref().unwrap_or(key).clone(),
                level: self.level,
                town: self.town,
                ..RollTable::default()
            }),
        }
    }

    pub fn is_pinned(&self) -> bool {
        match self.sort {
            Sort::Encounter => self.foes != RollFoes::default(),
            Sort::Party => current::<Pinned>().0 != Pins::default(),
            Sort::Townsfolk => townsfolk_pins() != Pins::default(),
            Sort::Table(_) => self.layout.is_some() || self.level.is_some() || self.town.is_some(),
        }
    }
}

pub fn edit<T: 'static>(store: fn(&mut Form, T)) -> Callback<T> {
    Callback::from(move |value| change(|form: &mut Form| store(form, value)))
}

pub fn pins(form: &Form, choices: &SceneChoices) -> Html {
    let number = |value: Option<u8>| value.map(|it| it.to_string());
    let table = match &form.sort {
        Sort::Table(key) => choices.tables.iter().find(|table| table.key == *key),
        Sort::Party | Sort::Townsfolk => {
            return html! {
                <>
                    <Stepper id="count" label={t!("ui-count")} value={form.count.clone()} max={MAX_GROUP} on={edit(|form, count| form.count = count)} />
                    <PinRow townsfolk={form.sort == Sort::Townsfolk} />
                </>
            };
        }
        Sort::Encounter => None,
    };
    let difficulties = Difficulty::ALL[..3].iter().map(|it| option(it.key(), named("difficulty", *it))).collect();
    let towns = (1..=4).map(|size| option(size, say(&Message::new(format!("ui-town-{size}"))))).collect();
    let levels = (1..=MAX_LEVEL).map(|level| option(level, t!("level-of", level = level))).collect();
    let difficulty = form.foes.difficulty.map(|it| it.key().to_owned());
    let pin_difficulty =
        edit(|form, key: Option<String>| form.foes.difficulty = key.as_deref().and_then(Difficulty::from_key));
    let pin_terrain = edit(|form, key| form.foes.terrain = key);
    let pin_type = edit(|form, key| form.foes.of_type = key);
    let pin_layout = edit(|form, key| form.layout = key);
    let pin_town = edit(|form, key: Option<String>| form.town = key.and_then(|key| key.parse().ok()));
    let pin_level = edit(|form, key: Option<String>| form.level = key.and_then(|key| key.parse().ok()));
    html! {
        <div class="pins" role="group" aria-label={t!("ui-pins")}>
            if form.sort == Sort::Encounter {
                { pin(t!("ui-difficulty"), t!("ui-any-difficulty"), difficulties, difficulty, pin_difficulty) }
                { pin(t!("ui-terrain"), t!("ui-any-terrain"), choices.terrains.clone(), form.foes.terrain.clone(), pin_terrain) }
                { pin(t!("ui-type"), t!("ui-any-type"), choices.types.clone(), form.foes.of_type.clone(), pin_type) }
            }
            if let Some(table) = table {
                if !table.sorts.is_empty() { { pin(t!("ui-sort"), t!("ui-any-sort"), table.sorts.clone(), form.layout.clone(), pin_layout) } }
                if table.asks_town { { pin(t!("ui-town"), t!("ui-town-3"), towns, number(form.town), pin_town) } }
                if table.asks_level { { pin(t!("ui-level"), t!("ui-party-level"), levels, number(form.level), pin_level) } }
                <Link
                    class="icon-button"
                    label={t!("ui-edit-part", part = &table.name)}
                    to={Route::Row(hahmo_api::tables::Kind::Table, Some(table.key.clone()))}
                >
                    { icon("pencil") }
                </Link>
            }
        </div>
    }
}
