//! A room of enemies in one tap.

use hahmo_api::{Difficulty, Enemy, SceneOrder};

use super::species_field::{SpeciesField, species_fault};
use crate::browser::use_phone;
use crate::keep::Keep;
use crate::prelude::*;
use crate::scene::SceneCard;
use crate::subject::{Subject, history_buttons, roll_on, use_site};

#[derive(Clone, PartialEq, Serialize, Deserialize, Store)]
#[store(storage = "local")]
struct Encounter {
    species: String,
    levels: [String; 2],
    /// Blank leaves it to the terrain.
    count: String,
    /// Holds the filters.
    wild: RollPokemon,
    boss: bool,
    #[serde(default)]
    trainer: bool,
    /// In place of the levels.
    #[serde(default)]
    difficulty: Option<Difficulty>,
    /// As the first release kept them. They move to the desk.
    enemies: Vec<Enemy>,
    #[serde(skip)]
    error: Option<Error>,
}

impl Default for Encounter {
    fn default() -> Self {
        Self {
            species: String::new(),
            levels: ["5".into(), "10".into()],
            count: "4".into(),
            wild: RollPokemon::default(),
            boss: false,
            enemies: Vec::new(),
            trainer: false,
            difficulty: None,
            error: None,
        }
    }
}

fn filled(text: &str) -> Option<String> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

fn roll() {
    let form = current::<Encounter>();
    let levels: Vec<_> = form.levels.iter().filter_map(|level| filled(level)).collect();
    let level = filled(&levels.join("-")).map(Levels::Text);
    let enemy = RollPokemon { species: filled(&form.species), level, ..form.wild.clone() };
    let count = filled(&form.count).map(|count| count.parse().unwrap_or(0));
    let difficulty = form.difficulty;
    let order = match form.trainer {
        true => {
            let species = form.species.split(',').filter_map(filled).collect();
            SceneOrder::Trainer(RollTrainer {
                level: enemy.level,
                count,
                of_type: enemy.of_type,
                terrain: enemy.terrain,
                species,
                ..RollTrainer::default()
            })
        }
        false => SceneOrder::Pokemon(RollEncounter { enemy, count, boss: form.boss }),
    };
    roll_on(
        Desk::Wild,
        move |previous| GenerateScene { order, previous, difficulty, else_party: None },
        |error| change(|it: &mut Encounter| it.error = error),
    );
}

fn bring_stored() {
    let enemies = current::<Encounter>().enemies.clone();
    if !enemies.is_empty() {
        let request = |_| PutOnDesk { desk: Desk::Wild, snapshot: Box::new(enemies.into()) };
        roll_on(Desk::Wild, request, |error| change(|it: &mut Encounter| it.enemies.retain(|_| error.is_some())));
    }
}

fn edit<T: 'static>(store: fn(&mut Encounter, T)) -> Callback<T> {
    Callback::from(move |value| change(|form: &mut Encounter| store(form, value)))
}

#[component]
pub fn EncounterView() -> Html {
    let (form, phone, filtering) = (use_store_value::<Encounter>(), use_phone(), use_state(|| false));
    let (site, subject) = (use_site(Site::Desk(Desk::Wild)), Subject::from(Site::Desk(Desk::Wild)));
    use_effect_with((), |()| bring_stored());
    let about = |field| form.error.as_ref().and_then(|error| error.about(field));
    let level = |index: usize, label: String, on| {
        html! { <Input id={format!("level-{index}")} {label} value={form.levels[index].clone()} typing={Typing::Whole} placeholder="–" {on} /> }
    };
    let others = form.error.iter().chain(form.error.iter().filter_map(|error| error.also.as_deref()));
    let others: Vec<_> = others.filter(|error| error.field.as_deref() != Some("species")).map(sentence).collect();
    let choose = Callback::from(|name| {
        change(|it: &mut Encounter| it.species = name);
        roll();
    });
    let filtered =
        form.wild != RollPokemon::default() || form.boss || form.difficulty.is_some() || !form.species.is_empty();
    html! {
        <>
            <div class="toolbar">
                <h1 class="unseen">{ t!("ui-encounter") }</h1>
                { super::single::view_tabs(Route::Encounter) }
                <span class="grow" />
                if let Some(shown) = site.shown.clone() { <Keep starts_fight=true subject={subject.clone()} snapshot={move |()| shown.snapshot.clone()} /> }
                { gear() }
            </div>
            <form class="dock leads" onsubmit={on_submit(Callback::from(|()| roll()))}>
                <Segments
                    label={t!("ui-encounter")}
                    options={vec![option(false, t!("ui-wild")), option(true, t!("ui-trainer"))]}
                    value={form.trainer.to_string()}
                    on={edit(|form, key: String| form.trainer = key == "true")}
                />
                if !phone || form.difficulty.is_some() { { difficulty_pin(form.difficulty) } }
                <div class={classes!("stepper", "from-to", about("level").map(|_| "invalid"))} hidden={form.difficulty.is_some()}>
                    <label for="level-0">{ t!("ui-level") }</label>
                    { level(0, t!("ui-lowest-level"), edit(|form, text| form.levels[0] = text)) }
                    { "–" }
                    { level(1, t!("ui-highest-level"), edit(|form, text| form.levels[1] = text)) }
                </div>
                <Stepper
                    id="count"
                    label={t!("ui-count")}
                    value={form.count.clone()}
                    max={MAX_GROUP}
                    invalid={about("count").is_some()}
                    on={edit(|form, text| form.count = text)}
                />
                if phone {
                    <Button icon="funnel" class={classes!(filtered.then_some("pinned"))} label={t!("ui-filters")} on={set(&filtering, true)} />
                }
                <Button id="submit" submits=true icon="dices" class="primary" label={t!("ui-generate")} keys={crate::shortcuts::ROLL} />
                if !phone { <Filters /> }
                if form.error.is_some() {
                    <div class="with-fault whole">
                        { fault("count", filled(&others.join(" "))) }
                        { species_fault(about("species"), choose) }
                    </div>
                }
            </form>
            <div class="scroll">
                if let Some(shown) = site.shown {
                    <SceneCard shown={shown.clone()} subject={subject.clone()}>
                        { history_buttons(Desk::Wild, shown.history) }
                    </SceneCard>
                } else if site.loaded {
                    { empty_state("paw-print", t!("ui-encounter-empty"), t!("ui-encounter-help"), Html::default()) }
                }

            </div>
            if phone && *filtering {
                <Dialog title={t!("ui-filters")} close={set(&filtering, false)}>
                    <div class="pins">{ difficulty_pin(form.difficulty) }</div>
                    <Filters />
                    <Button class="primary" label={t!("ui-done")} on={set(&filtering, false)} />
                </Dialog>
            }
        </>
    }
}

fn difficulty_pin(chosen: Option<Difficulty>) -> Html {
    let options = Difficulty::ALL[..3].iter().map(|it| option(it.key(), named("difficulty", *it))).collect();
    let on = edit(|form, key: Option<String>| form.difficulty = key.and_then(|key| Difficulty::from_key(&key)));
    pin(t!("ui-difficulty"), t!("ui-by-level"), options, chosen.map(|it| it.key().to_owned()), on)
}

#[component]
fn Filters() -> Html {
    let form = use_store_value::<Encounter>();
    let revision = use_revision(|it| it.rules);
    let choices = use_reply(Some(PinOptions { pokemon: true, edition: None }), revision).value.unwrap_or_default();
    let generations = choices.generations.iter().map(|it| option(it, t!("ui-generation-of", number = *it))).collect();
    let wild = form.wild.clone();
    let choose_terrain = on!([choices] | key: Option<String> | {
     let levels = key.as_ref().and_then(|key| choices.terrain_levels.get(key));
     change(|form: &mut Encounter| {
      form.levels = levels.map_or(form.levels.clone(), |levels| levels.map(|level| level.to_string()));
      form.wild.terrain = key;
     });
    });
    let generation = edit(|form, key: Option<String>| form.wild.generation = key.and_then(|key| key.parse().ok()));
    html! {
        <div class="filters">
            <SpeciesField value={form.species.clone()} placeholder={t!("ui-species-blank")} on={edit(|form, text| form.species = text)} />
            if form.species.trim().is_empty() {
                <div class="pins">
                    { pin(t!("ui-terrain"), t!("ui-any-terrain"), choices.terrains.clone(), wild.terrain.clone(), choose_terrain) }
                    { pin(t!("ui-type"), t!("ui-any-type"), choices.types.clone(), wild.of_type, edit(|form, key| form.wild.of_type = key)) }
                    { pin(t!("ui-generation"), t!("ui-any-generation"), generations, wild.generation.map(|it| it.to_string()), generation) }
                </div>
                <Switch label={t!("ui-legendary")} value={wild.legendary} on={edit(|form, on| form.wild.legendary = on)} />
                <Switch label={t!("ui-battle-forms")} value={wild.battle_forms} on={edit(|form, on| form.wild.battle_forms = on)} />
            }
            if form.trainer {
                <p class="soft small">{ t!("ui-trainer-help") }</p>
            } else {
                <Switch label={t!("ui-with-boss")} value={form.boss} on={edit(|form, on| form.boss = on)} />
            }
            if wild.terrain.is_some() { <p class="soft small">{ t!("ui-terrain-help") }</p> }
        </div>
    }
}
