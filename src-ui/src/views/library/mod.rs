//! What was saved.

mod saved;

pub use saved::SavedView;

use crate::notices::offer;
use crate::prelude::*;
use crate::views::settings::export_pack;
use crate::words::date;

const PAGE: u32 = 60;

/// It is still there on the way back from a saved sheet.
#[derive(Default, Clone, PartialEq, Store)]
struct Search(String);

fn undo() {
    act(EditLibrary::Undo, drop);
}

fn remove(card: &SavedCard, then: fn()) -> Html {
    let (id, name) = (card.id, card.name.clone());
    let label = t!("ui-remove-name", name = &name);
    let on = move |()| {
        let removed = t!("edit-removed", rows = &name);
        act(EditLibrary::Remove { id }, move |_| {
            offer(removed, t!("ui-undo"), undo);
            then();
        });
    };
    html! { <IconButton icon="trash-2" {label} {on} /> }
}

fn duplicate(card: &SavedCard) -> Html {
    let (id, name) = (card.id, card.name.clone());
    let label = t!("ui-duplicate-name", name = &name);
    let on = move |()| {
        let duplicated = t!("edit-duplicated", name = &name);
        act(EditLibrary::Duplicate { id }, |_| toast(duplicated));
    };
    html! { <IconButton icon="copy-plus" {label} {on} /> }
}

#[component]
pub fn LibraryView() -> Html {
    let (search, limit) = (use_store_value::<Search>().0.clone(), use_state(|| PAGE));
    let request = ListLibrary { search: search.clone(), limit: Some(*limit) };
    let revision = use_revision(|it| it.library);
    let library = use_reply(Some(request), revision).value;
    let undo_label =
        library.as_ref().and_then(|it| it.undo.as_ref()).map(|step| t!("ui-undo-step", step = step.clone()));
    html! {
        <>
            <div class="toolbar">
                <h1 class="grow">{ t!("ui-library") }</h1>
                <IconButton icon="undo-2" disabled={undo_label.is_none()} label={undo_label.unwrap_or_else(|| t!("ui-undo"))} keys={crate::shortcuts::UNDO} on={|()| undo()} />
                <Button icon="download" class="quiet terse" label={t!("ui-export-everything")} on={|()| export_pack(true)} />
                { search_box(&search, t!("ui-search-library"), Callback::from(|text| change(|it: &mut Search| it.0 = text))) }
            </div>
            <div class="scroll stack">
                if let Some(library) = library {
                    if library.total == 0 && search.is_empty() {
                        { empty_state("library-big", t!("ui-library-empty"), t!("ui-library-help"), Html::default()) }
                    } else if library.total == 0 {
                        <p class="soft">{ t!("ui-no-matches") }</p>
                    }
                    <div class="cards">{ for library.items.iter().map(card) }</div>
                    if library.total > *limit { <Button label={t!("ui-show-more")} on={set(&limit, *limit + PAGE)} /> }
                }
            </div>
        </>
    }
}

fn card(card: &SavedCard) -> Html {
    let id = card.id;
    let to_table = move |()| act(OpenSaved { id }, |saved| crate::keep::send_to_table(saved.snapshot));
    html! {
        <article class="card compact" key={id}>
            <Link to={Route::Saved(id)} class="row top">
                if let Some(portrait) = &card.portrait {
                    { picture(portrait, "thumb large", String::new()) }
                } else {
                    <span class="thumb large player">{ icon("paw-print") }</span>
                }
                <div class="grow">
                    <h2>{ &card.name }</h2>
                    <p class="clamped">{ &card.summary }</p>
                    <p class="soft small">{ format!("{} · {}", named("ui-saved", card.kind), date(card.saved_at)) }</p>
                </div>
            </Link>
            if !card.notes.is_empty() { <p class="voice clamped">{ &card.notes }</p> }
            <div class="row wrap end">
                <span class="row wrap grow">for tag in &card.tags { <span class="tag">{ tag }</span> }</span>
                <IconButton icon="swords" label={t!("ui-to-table")} on={to_table} />
                { duplicate(card) }
                { remove(card, || ()) }
            </div>
        </article>
    }
}
