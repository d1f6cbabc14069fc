//! One enemy, from a species and a level.

mod encounter;
mod single;
mod species_field;

pub use encounter::EncounterView;

use crate::enemy::{EditableEnemy, use_guide};
use crate::keep::Keep;
use crate::prelude::*;
use crate::share::Share;
use crate::subject::{Subject, history_buttons, use_site};

use single::{SITE, Single, roll, roll_species, view_tabs};
use species_field::{SpeciesField, species_fault};

#[component]
pub fn PokemonView() -> Html {
    let (form, max) = (use_store_value::<Single>(), use_profile().settings.max_enemy_level);
    let (site, sharing) = (use_site(SITE), use_state(|| false));
    let enemy = site.shown.as_ref().and_then(|shown| shown.snapshot.enemies.first()).cloned().map(Rc::new);
    let code = use_guide(enemy.as_deref().filter(|_| *sharing)).map(|guide| guide.share_code.clone());
    use_effect_with(site.loaded, |loaded| {
        if *loaded {
            single::bring_stored()
        }
    });
    let about = |field| form.error.as_ref().and_then(|error| error.about(field));
    let general = form.error.as_ref().filter(|_| about("species").or(about("level")).is_none());
    html! {
        <>
            <div class="toolbar">
                <h1 class="unseen">{ t!("ui-pokemon") }</h1>
                { view_tabs(Route::Pokemon) }
                <span class="grow" />
                if let Some(shown) = site.shown.clone() {
                    <Keep subject={Subject::from(SITE)} snapshot={move |()| shown.snapshot.clone()} />
                }
                { gear() }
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
                if let Some(enemy) = enemy {
                    <EditableEnemy {enemy} send={Subject::from(SITE).sender()} lockable=true>
                        { history_buttons(Desk::Pokemon, site.shown.as_ref().map(|it| it.history).unwrap_or_default()) }
                        <IconButton icon="share-2" label={t!("ui-share-code")} on={set(&sharing, true)} />
                    </EditableEnemy>
                } else if site.loaded {
                    { empty_state("paw-print", t!("ui-pokemon-empty"), t!("ui-pokemon-help"), html! { <Button icon="share-2" class="quiet" label={t!("ui-open-share-code")} on={set(&sharing, true)} /> }) }
                }
            </div>
            if *sharing { <Share {code} open={single::open_code} close={set(&sharing, false)} /> }
        </>
    }
}
