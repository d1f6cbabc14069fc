//! Encounters, parties, townsfolk, places and the group's own tables.

mod form;

use hahmo_api::tables::Kind;

use crate::browser::use_phone;
use crate::keep::{self, export_dialog};
use crate::prelude::*;
use crate::scene::SceneCard;
use crate::shortcuts;
use crate::subject::{Subject, history_buttons, roll_on, seen, use_site};
use crate::words::label_or_word;
use form::{Form, Sort, edit, pins};

const SITE: Site = Site::Desk(Desk::Scene);
/// Stands among the tables' keys for a new one.
const NEW_TABLE: &str = "+";

#[derive(Clone, Copy, PartialEq)]
enum Open {
    Pins,
    Party,
    Export,
}

/// The backend tells whether there is a standing party, as a tap may come before this view has heard.
fn generate() {
    let request = |previous| {
        let form = current::<Form>();
        GenerateScene { order: form.order(), previous, difficulty: None, else_party: Some(form.levels.clone()) }
    };
    roll_on(Desk::Scene, request, |error| change(|form: &mut Form| form.error = error));
}

/// Choosing a sort rolls it.
fn sorts(form: &Form, choices: &SceneChoices, phone: bool) -> Html {
    let choose = Callback::from(move |key: String| match key.as_str() {
        "" => {}
        NEW_TABLE => go(Route::Row(Kind::Table, None)),
        key => {
            change(|form: &mut Form| (form.sort, form.layout) = (Sort::parse(key), None));
            generate();
        }
    });
    let tables = |featured: bool| {
        choices
            .tables
            .iter()
            .filter(move |it| it.featured == featured)
            .map(|it| option(Sort::Table(it.key.clone()).key(), label_or_word("ui-table-named", &it.name)))
    };
    let fixed =
        [(Sort::Encounter, t!("ui-encounter")), (Sort::Party, t!("ui-party")), (Sort::Townsfolk, t!("ui-townsfolk"))];
    let mut options: Vec<_> =
        fixed.into_iter().map(|(sort, name)| option(sort.key(), name)).chain(tables(true)).collect();
    let (own, value): (Vec<_>, _) =
        (tables(false).chain([option(NEW_TABLE, t!("ui-new-table"))]).collect(), form.sort.key());
    if phone {
        options.extend(own);
        return html! { <Select id="sort" class="sort" label={t!("ui-scene")} {options} {value} on={choose} /> };
    }
    let chosen = own.iter().find(|it| it.key == value).map(|it| it.key.clone()).unwrap_or_default();
    html! {
        <div class="row wrap grow">
            <Segments label={t!("ui-scene")} {options} {value} on={choose.clone()} />
            <Select id="sort" label={t!("ui-our-tables")} blank={t!("ui-our-tables")} options={own} value={chosen} on={choose} />
        </div>
    }
}

fn party_button(form: &Form, party: &[SavedCard], on: Callback<()>) -> Html {
    html! {
        <button type="button" class="party-chip" onclick={on.reform(|_| ())}>
            if let Some(levels) = form.party(!party.is_empty()) {
                <strong>{ t!("ui-levels-are", levels = levels) }</strong>
            } else {
                <strong>{ t!("ui-the-party") }</strong>
                for card in party.iter().take(6) { { picture(card.portrait.as_deref().unwrap_or_default(), "thumb round", card.name.clone()) } }
            }
            { icon("chevron-down") }
        </button>
    }
}

fn party_form(form: &Form, has_party: bool) -> Html {
    let rate = move || {
        if seen(SITE).is_some_and(|shown| shown.snapshot.as_scene().rating.is_some()) {
            Subject::from(SITE)
                .doing(Alteration::Scene(SceneChange::Party(current::<Form>().party(has_party))))
                .emit(());
        }
    };
    html! {
        <>
            if has_party {
                <Switch
                    label={t!("ui-use-standing-party")}
                    value={!form.own_levels}
                    on={move |on: bool| { change(|form: &mut Form| form.own_levels = !on); rate() }}
                />
            }
            if form.party(has_party).is_some() {
                { field("levels", t!("ui-party-levels"), html! { <Input id="levels" typing={Typing::Code} value={form.levels.clone()} on={edit(|form, text| form.levels = text)} done={move |_| rate()} /> }) }
            }
            if !has_party { <p class="soft small">{ t!("ui-no-party-help") }</p> }
        </>
    }
}

#[component]
pub fn SceneView() -> Html {
    let (form, site, phone, open) = (use_store_value::<Form>(), use_site(SITE), use_phone(), use_state(|| None));
    let rules_revision = use_revision(|it| it.rules);
    let choices = use_reply(Some(SceneOptions {}), rules_revision).value.unwrap_or_default();
    let request =
        ListLibrary { limit: Some(MAX_GROUP), in_campaign: true, shelf: Some(Shelf::Party), ..ListLibrary::default() };
    let library_revision = use_revision(|it| it.library);
    let mut party = use_reply(Some(request), library_revision).value.unwrap_or_default().items.clone();
    party.retain(|card| card.kind == SavedKind::Party || card.vitals.as_ref().is_some_and(|it| it.level.is_some()));
    let (has_party, subject, close) = (!party.is_empty(), Subject::from(SITE), set(&open, None));
    let is_encounter = form.sort == Sort::Encounter;
    let roll = html! { <Button id="generate" icon="dices" class="primary" label={t!("ui-generate")} keys={shortcuts::ROLL} on={|()| generate()} /> };
    let dialog = open.map(|which| match (which, &site.shown) {
        (Open::Export, Some(shown)) => export_dialog(shown.snapshot.clone(), None, close),
        _ => html! {
            <Dialog title={if which == Open::Pins { t!("ui-pins") } else { t!("ui-the-party") }} close={close.clone()}>
                if which == Open::Pins { { pins(&form, &choices) } }
                if is_encounter { { party_form(&form, has_party) } }
                <Button class="primary" label={t!("ui-done")} on={close} />
            </Dialog>
        },
    });
    html! {
        <>
            <div class="toolbar scene-bar">
                <h1 class={if phone { "grow" } else { "unseen" }}>{ t!("ui-scene") }</h1>
                if !phone { { sorts(&form, &choices, false) } }
                if let Some(shown) = &site.shown {
                    <div class="row">
                        { history_buttons(Desk::Scene, shown.history) }
                        <Button icon="file-down" class="quiet terse" label={t!("ui-export")} on={set(&open, Some(Open::Export))} />
                        <Button icon="bookmark" label={t!("ui-keep")} keys={shortcuts::SAVE} on={on!([subject] |()| keep::keep(&subject))} />
                        if shown.snapshot.names().next().is_some() {
                            <Button
                                icon="swords"
                                label={t!("ui-start-fight")}
                                on={on!([subject] |()| keep::bring(&subject, true))}
                            />
                        }
                    </div>
                }
                { gear() }
            </div>
            <div class="dock leads scene-dock">
                if phone {
                    { sorts(&form, &choices, true) }
                    <IconButton icon="pin" class={classes!(form.is_pinned().then_some("pinned"))} label={t!("ui-pins")} on={set(&open, Some(Open::Pins))} />
                }
                { roll }
                if !phone {
                    { pins(&form, &choices) }
                    if is_encounter { { party_button(&form, &party, set(&open, Some(Open::Party))) } }
                }
                { fault("scene", form.error.as_ref().map(sentence)) }
            </div>
            <div class="scroll">
                if let Some(shown) = site.shown { <SceneCard {shown} {subject} /> }
                else if site.loaded { { empty_state("map", t!("ui-scene-empty"), t!("ui-scene-help"), Html::default()) } }
            </div>
            { dialog }
        </>
    }
}
