//! One enemy, from a species and a level.

mod boosts;
mod encounter;
mod species_field;

use hahmo_api::Enemy;

pub use encounter::EncounterView;

use crate::enemy::EnemyCard;
use crate::keep::Keep;
use crate::prelude::*;
use boosts::BoostsDialog;
use species_field::{SpeciesField, species_fault};

#[derive(Clone, PartialEq, Serialize, Deserialize, Store)]
#[store(storage = "local")]
struct Single {
    species: String,
    level: String,
    enemy: Option<Rc<Enemy>>,
    #[serde(skip)]
    error: Option<Error>,
    /// PokeAPI is being asked about a name that the Pokédex lacks.
    #[serde(skip)]
    asking: bool,
    /// Counts submissions, so that a slow reply never overwrites a newer one.
    #[serde(skip)]
    asked: u32,
}

impl Default for Single {
    fn default() -> Self {
        Self { species: String::new(), level: "5".into(), enemy: None, error: None, asking: false, asked: 0 }
    }
}

fn shown() -> Option<Rc<Enemy>> {
    current::<Single>().enemy.clone()
}

fn present(enemy: Enemy) {
    announce(format!("{}, {}", enemy.name, t!("level-of", level = enemy.level)));
    change(|it: &mut Single| (it.enemy, it.error, it.asking) = (Some(Rc::new(enemy)), None, false));
}

/// Opens an enemy from an encounter or the library in this view.
pub fn show(enemy: Enemy) {
    change(|it: &mut Single| (it.species, it.level) = (enemy.name.to_string(), enemy.level.to_string()));
    present(enemy);
    go(Route::Pokemon);
}

/// The Pokédex answers first, so that suggestions for a typo never wait for the network.
fn roll() {
    change(|it: &mut Single| it.asked += 1);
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
            let asking = local_only && error.about("species").is_some_and(|it| it.code.starts_with("unknown-"));
            change(|it: &mut Single| (it.error, it.asking) = (Some(error), asking));
            if !asking {
                return;
            }
        }
    });
}

fn roll_species(name: String) {
    change(|it: &mut Single| it.species = name);
    roll();
}

/// The request that gives this enemy again.
fn again(enemy: &Enemy) -> RollPokemon {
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

fn view_tabs(here: Route) -> Html {
    view_switch([(Route::Pokemon, t!("ui-one-enemy")), (Route::Encounter, t!("ui-encounter"))], here)
}

#[component]
pub fn PokemonView() -> Html {
    let (form, max) = (use_store_value::<Single>(), use_profile().settings.max_enemy_level);
    let about = |field| form.error.as_ref().and_then(|error| error.about(field));
    let general = form.error.as_ref().filter(|_| about("species").or(about("level")).is_none());
    html! {
        <>
            <div class="toolbar">
                <h1 class="unseen">{ t!("ui-pokemon") }</h1>
                { view_tabs(Route::Pokemon) }
                <span class="grow" />
                if let Some(enemy) = form.enemy.clone() {
                    <Keep snapshot={move |()| Snapshot::from(vec![(*enemy).clone()])} />
                }
            </div>
            <form class="dock leads" onsubmit={on_submit(Callback::from(|()| roll()))}>
                <div class="with-fault species">
                    <SpeciesField
                        value={form.species.clone()}
                        invalid={about("species").is_some()}
                        on={|species| change(|it: &mut Single| it.species = species)}
                    />
                    { species_fault(about("species").or(general), Callback::from(roll_species)) }
                    if form.asking { <p class="soft small" role="status">{ t!("ui-asking-pokeapi") }</p> }
                </div>
                <div class="with-fault">
                    <Stepper
                        id="level"
                        label={t!("ui-level")}
                        value={form.level.clone()}
                        {max}
                        invalid={about("level").is_some()}
                        on={|level| change(|it: &mut Single| it.level = level)}
                    />
                    { fault("level", about("level").map(sentence)) }
                </div>
                <Button id="submit" submits=true icon="dices" class="primary" label={t!("ui-submit")} keys={crate::shortcuts::ROLL} />
            </form>
            <div class="scroll">
                if let Some(enemy) = form.enemy.clone() {
                    <Editable {enemy} {max} />
                } else {
                    { empty_state("paw-print", t!("ui-pokemon-empty"), t!("ui-pokemon-help"), Html::default()) }
                }
            </div>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct EditableProps {
    enemy: Rc<Enemy>,
    max: u32,
}

#[component]
fn Editable(EditableProps { enemy, max }: &EditableProps) -> Html {
    let moving_boosts = use_state(|| false);
    let (boss, max) = (enemy.boss, *max);
    let show_revised = move |enemy: Enemy| show(Enemy { boss, ..enemy });
    let level_up = move |()| {
        let request = move || {
            let enemy = shown().filter(|enemy| enemy.level < max)?;
            Some(RollPokemon { level: Some(Levels::Number(f64::from(enemy.level + 1))), ..again(&enemy) })
        };
        act_in_turn(request, show_revised);
    };
    let take_form = |key: String| {
        Callback::from(move |()| {
            let species = Some(key.clone());
            act_in_turn(|| Some(RollPokemon { species, ..again(&*shown()?) }), show_revised);
        })
    };
    let new_moves = |()| {
        let request = || Some(RollPokemon { seed: None, keep_moves: Vec::new(), boosts: None, ..again(&*shown()?) });
        act_in_turn(request, |other: Enemy| {
            shown().into_iter().for_each(|enemy| present(Enemy { moves: other.moves.clone(), ..(*enemy).clone() }));
        });
    };
    let move_tools = html! { <IconButton icon="refresh-cw" class="tool" label={t!("ui-reroll-part", part = t!("moves"))} on={new_moves} /> };
    html! {
        <EnemyCard enemy={enemy.clone()} {move_tools}>
            if !enemy.other_forms.is_empty() {
                <section>
                    { heading(t!("ui-other-forms"), Html::default()) }
                    <div class="row wrap">
                        for form in &enemy.other_forms {
                            <Button class="small" label={form.name.clone()} on={take_form(form.key.to_string())} />
                        }
                    </div>
                </section>
            }
            <div class="row wrap">
                <Button icon="chevrons-up" label={t!("ui-level-up")} disabled={enemy.level >= max} on={level_up} />
                <Button icon="sliders-horizontal" label={t!("ui-move-boosts")} on={set(&moving_boosts, true)} />
            </div>
            if *moving_boosts { <BoostsDialog enemy={enemy.clone()} close={set(&moving_boosts, false)} /> }
        </EnemyCard>
    }
}
