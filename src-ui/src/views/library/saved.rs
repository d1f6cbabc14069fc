//! One saved thing, exactly as it was saved.

use hahmo_api::ErrorClass;

use super::actions::{duplicate, owner, remove};
use crate::enemy::{CompactEnemy, EnemyCard};
use crate::history::replace;
use crate::keep::Keep;
use crate::prelude::*;
use crate::sheet::{CompactSheet, SheetCard};
use crate::views::{character, pokemon};

#[derive(Properties, PartialEq)]
pub struct SavedProps {
    pub id: u32,
}

#[component]
pub fn SavedView(SavedProps { id }: &SavedProps) -> Html {
    let revision = use_revision(|it| it.library);
    let reply = use_reply(Some(OpenSaved { id: *id }), revision);
    let error = reply.error.filter(|error| error.class != ErrorClass::Disconnected);
    let saved = reply.value.filter(|_| error.is_none());
    html! {
        <>
            <div class="toolbar">
                { back_link(Route::Library) }
                <h1 class="grow">{ saved.as_ref().map_or_else(|| t!("ui-library"), |it| it.card.name.clone()) }</h1>
                if let Some(saved) = saved.clone() {
                    <div class="row">
                        { duplicate(&saved.card) }
                        { remove(&saved.card, || replace(Route::Library)) }
                        <Keep can_save=false name={saved.card.name.clone()} snapshot={move |()| saved.snapshot.clone()} />
                    </div>
                }
            </div>
            <div class="scroll stack">
                { fault("saved", error.as_ref().map(sentence)) }
                if let Some(saved) = saved {
                    { description(&saved.card) }
                    { contents(&saved.snapshot) }
                }
            </div>
        </>
    }
}

fn contents(snapshot: &Snapshot) -> Html {
    let alone = snapshot.names().count() == 1;
    let sheets = snapshot.characters.iter().cloned().map(Rc::new).map(|sheet| {
        let open = html! { <Button class="small" label={t!("ui-open-in-generator")} on={on!([sheet] |()| character::show((*sheet).clone()))} /> };
        if alone { html! { <SheetCard {sheet} actions={open} /> } } else { html! { <CompactSheet {sheet}>{ open }</CompactSheet> } }
    });
    let enemies = snapshot.enemies.iter().cloned().map(Rc::new).map(|enemy| {
        let open = html! { <Button class="small" label={t!("ui-open-in-generator")} on={on!([enemy] |()| pokemon::show((*enemy).clone()))} /> };
        if alone { html! { <EnemyCard {enemy}>{ open }</EnemyCard> } } else { html! { <CompactEnemy {enemy}>{ open }</CompactEnemy> } }
    });
    html! { <div class={classes!((!alone).then_some("cards"))}>{ for sheets.chain(enemies) }</div> }
}

fn description(card: &SavedCard) -> Html {
    let id = card.id;
    let text = |field: SavedField, label, typing| {
        let send = move |TextChange { from, to, answer }| {
            submit(EditLibrary::Change { id, field, from, to }, |reply| answer(reply.map(drop)));
        };
        html! { <StoredText owner={owner(card)} id={field.key()} {label} stored={card.text(field)} {typing} {send} /> }
    };
    html! {
        <div class="description">
            { text(SavedField::Name, t!("ui-part-name"), Typing::Words) }
            { text(SavedField::Tags, t!("ui-tags"), Typing::Code) }
            { text(SavedField::Notes, t!("ui-notes"), Typing::Lines) }
        </div>
    }
}
