//! One saved thing, exactly as it was saved.

use super::{duplicate, remove};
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
    let saved = reply.value.filter(|_| reply.error.is_none());
    html! {
        <>
            <div class="toolbar">
                { back_link(Route::Library) }
                <h1 class="grow">{ saved.as_ref().map_or_else(|| t!("ui-library"), |it| it.card.name.clone()) }</h1>
                if let Some(saved) = saved.clone() {
                    <div class="row">
                        { duplicate(&saved.card) }
                        { remove(&saved.card, || replace(Route::Library)) }
                        <Keep can_save=false snapshot={move |()| saved.snapshot.clone()} />
                    </div>
                }
            </div>
            <div class="scroll stack">
                { fault("saved", reply.error.as_ref().map(sentence)) }
                if let Some(saved) = saved {
                    <Description card={saved.card.clone()} />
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

#[derive(Properties, PartialEq)]
struct DescriptionProps {
    card: SavedCard,
}

/// Stored as the user leaves each field, or the view. A refused text stays in its field.
#[component]
fn Description(DescriptionProps { card }: &DescriptionProps) -> Html {
    let stored = [card.name.clone(), card.tags.join(", "), card.notes.clone()];
    let (draft, error, redraw) = (use_mut_ref(|| None::<[String; 3]>), use_state(|| None), use_force_update());
    let id = card.id;
    let store = on!([draft, error] | () | {
        let Some([name, tags, notes]) = draft.borrow().clone() else { return };
        let (error, tags) = (error.clone(), tags.split(',').map(str::to_owned).collect());
        submit(EditLibrary::Describe { id, name, notes, tags }, move |reply| error.set(reply.err()));
    });
    use_effect_with((), {
        let store = store.clone();
        move |()| move || store.emit(())
    });
    let shown = draft.borrow().clone().unwrap_or(stored);
    let input = |index: usize, id: &'static str, label, typing| {
        let on = on!([draft, shown, redraw] | text | {
            draft.borrow_mut().get_or_insert(shown.clone())[index] = text;
            redraw.force_update();
        });
        field(
            id,
            label,
            html! { <Input {id} value={shown[index].clone()} {typing} {on} done={store.reform(|_| ())} /> },
        )
    };
    html! {
        <div class="description">
            { input(0, "name", t!("ui-part-name"), Typing::Words) }
            { input(1, "tags", t!("ui-tags"), Typing::Code) }
            { input(2, "notes", t!("ui-notes"), Typing::Lines) }
            { fault("description", error.as_ref().map(sentence)) }
        </div>
    }
}
