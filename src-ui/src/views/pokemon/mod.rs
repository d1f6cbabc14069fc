//! One enemy, from a species and a level.

mod boosts;
mod encounter;
mod single;
mod species_field;

use hahmo_api::Enemy;

pub use encounter::EncounterView;
pub use single::show;

use crate::enemy::EnemyCard;
use crate::keep::Keep;
use crate::prelude::*;
use boosts::BoostsDialog;
use single::{Single, again, present, roll, roll_species, shown, view_tabs};
use species_field::{SpeciesField, species_fault};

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
                        on={|species| single::edit(|it| it.species = species)}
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
                        on={|level| single::edit(|it| it.level = level)}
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
            if let Some(enemy) = shown() {
                present(Enemy { moves: other.moves, ..(*enemy).clone() });
            }
        });
    };
    let move_tools = html! { <IconButton icon="refresh-cw" repeats=true class="tool" label={t!("ui-reroll-part", part = t!("moves"))} on={new_moves} /> };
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
                <Button icon="chevrons-up" repeats=true label={t!("ui-level-up")} disabled={enemy.level >= max} on={level_up} />
                <Button icon="sliders-horizontal" label={t!("ui-move-boosts")} on={set(&moving_boosts, true)} />
            </div>
            if *moving_boosts { <BoostsDialog enemy={enemy.clone()} close={set(&moving_boosts, false)} /> }
        </EnemyCard>
    }
}
