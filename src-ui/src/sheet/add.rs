//! Adding by search, choosing a class or a subclass, and the list of all that was set by hand.

use hahmo_api::tables::Kind;
use hahmo_api::{HandEdit, Revision};

use crate::prelude::*;
use crate::subject::Wish;

const KINDS: [Kind; 9] = [
    Kind::Spell,
    Kind::Item,
    Kind::Feat,
    Kind::Racial,
    Kind::Feature,
    Kind::Proficiency,
    Kind::Language,
    Kind::Subclass,
    Kind::Class,
];

#[derive(Properties, PartialEq)]
pub struct AddProps {
    pub sheet: Rc<Sheet>,
    pub kind: Kind,
    pub send: Callback<Wish>,
    pub close: Callback<()>,
}

/// A class takes the next level, or is a townsperson's first.
fn revisions(sheet: &Sheet, kind: Kind, offer: &Offer) -> Vec<Revision> {
    let (key, it) = (offer.entry.key.to_string(), &sheet.character);
    match kind {
        Kind::Class if it.classes.is_empty() => vec![Revision::Edit(HandEdit::Level { level: 1, class: key })],
        Kind::Class => {
            vec![Revision::Edit(HandEdit::Level { level: it.level + 1, class: key }), Revision::Level(it.level + 1)]
        }
        Kind::Subclass => {
            vec![Revision::Edit(HandEdit::Subclass { class: offer.parent.clone().unwrap_or_default(), key })]
        }
        _ => vec![Revision::Edit(HandEdit::Add { kind, key })],
    }
}

#[component]
pub fn AddDialog(AddProps { sheet, kind, send, close }: &AddProps) -> Html {
    let (kind, search, text, error) =
        (use_state(|| *kind), use_state(String::new), use_state(String::new), use_state(|| None));
    let reply = use_reply(Some(AddOptions { recipe: sheet.recipe.clone(), kind: *kind, search: (*search).clone() }), 0);
    let offers = reply.value.unwrap_or_default();
    let apply = |revisions: Vec<Revision>| {
        on!([send, error, close]
            | ()
            | send.emit(Wish::closing(Alteration::Character(revisions.clone()), &error, &close)))
    };
    let reset = |revision: Revision| send.reform(move |()| Alteration::Character(vec![revision.clone()]).into());
    let kinds: Vec<_> = KINDS.iter().map(|kind| option(kind.key(), named("ui-add", *kind))).collect();
    let offer = |offer: &Offer| {
        html! {
            <button type="button" disabled={!reply.fresh} onclick={apply(revisions(sheet, *kind, offer)).reform(|_| ())}>
                <strong>{ &*offer.entry.name }{ icon("plus") }</strong>
                <span class="clamped">
                    { offer.spell_level.map(|level| format!("{} · ", say(&hahmo_i18n::ordinal(level)))) }
                    if let Some(warning) = &offer.warning {
                        <em class="gold">{ icon("triangle-alert") }{ say(warning) }</em>
                    } else {
                        { &*offer.entry.description }
                    }
                </span>
            </button>
        }
    };
    let one_off = HandEdit::OneOff { kind: *kind, name: (*search).clone(), description: (*text).clone() };
    let edits = &sheet.character.edits;
    html! {
        <Dialog title={t!("ui-by-hand")} close={close.clone()}>
            <div class="row">
                <Select
                    label={t!("ui-what-to-add")}
                    options={kinds}
                    value={kind.key()}
                    on={on!([kind] |key: String| kind.set(Kind::from_key(&key).unwrap_or(Kind::Spell)))}
                />
                <Input
                    id="add-search"
                    class="grow"
                    label={t!("ui-search")}
                    placeholder={t!("ui-search")}
                    typing={Typing::Code}
                    autofocus=true
                    value={(*search).clone()}
                    on={bind(&search)}
                />
            </div>
            { fault("add", error.as_ref().or(reply.error.as_ref()).map(sentence)) }
            <p class="soft small" role="status">{ t!("ui-found", count = offers.total) }</p>
            <div class="choices offers">{ for offers.first.iter().map(offer) }</div>
            if matches!(*kind, Kind::Item | Kind::Feature) && !search.trim().is_empty() {
                { field("one-off", t!("ui-one-off-text"), html! { <Input id="one-off" typing={Typing::Lines} value={(*text).clone()} on={bind(&text)} /> }) }
                <Button icon="pencil" label={t!("ui-add-one-off", name = search.trim())} on={apply(vec![Revision::Edit(one_off)])} />
            }
            if !edits.is_empty() {
                <section class="edits">
                    { heading(t!("ui-set-by-hand"), html! { <Button class="link" label={t!("ui-reset-all")} on={reset(Revision::ResetAll)} /> }) }
                    for marked in edits {
                        <div class="line">
                            <span class="grow">{ locale().hand_edit(marked) }</span>
                            <IconButton
                                icon="rotate-ccw"
                                label={t!("ui-reset-name", name = locale().hand_edit(marked))}
                                on={reset(Revision::Reset(marked.edit.target()))}
                            />
                        </div>
                    }
                </section>
            }
        </Dialog>
    }
}
