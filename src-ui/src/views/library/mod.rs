//! What was saved.

mod actions;
mod saved;

pub use saved::SavedView;

use crate::drafts::Drafts;
use crate::files::export_pack;
use crate::prelude::*;

use crate::words::date;
use actions::{duplicate, owner, remove};

const PAGE: u32 = 60;

/// It is still there on the way back from a saved sheet.
#[derive(Default, Clone, PartialEq, Store)]
struct Search(String);

#[component]
pub fn LibraryView() -> Html {
    let (search, limit) = (use_store_value::<Search>().0.clone(), use_state(|| PAGE));
    let request = ListLibrary { search: search.clone(), limit: Some(*limit) };
    let revision = use_revision(|it| it.library);
    let library = use_reply(Some(request), revision).value;
    let drafts = use_store_value::<Drafts>();
    html! {
        <>
            <div class="toolbar">
                <h1 class="grow">{ t!("ui-library") }</h1>
                <UndoButtons scope={Scope::Library} />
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
                    <div class="cards">{ for library.items.iter().map(|it| card(it, &drafts)) }</div>
                    if library.total > *limit { <Button label={t!("ui-show-more")} on={set(&limit, *limit + PAGE)} /> }
                }
            </div>
        </>
    }
}

fn card(card: &SavedCard, drafts: &Drafts) -> Html {
    let id = card.id;
    let to_table = move |()| query(OpenSaved { id }, |saved| crate::keep::send_to_table(saved.snapshot));
    html! {
        <article class="card compact" key={id}>
            <Link to={Route::Saved(id)} class="row top">
                if let Some(portrait) = &card.portrait {
                    { picture(portrait, "thumb large", String::new()) }
                } else {
                    <span class="thumb large player">{ icon(if card.damaged { "triangle-alert" } else { "paw-print" }) }</span>
                }
                <div class="grow">
                    <h2>{ &card.name }</h2>
                    <p class="clamped">{ &card.summary }</p>
                    <p class="soft small">{ format!("{} · {}", named("ui-saved", card.kind), date(card.saved_at)) }</p>
                </div>
            </Link>
            if !card.notes.is_empty() { <p class="voice clamped">{ &card.notes }</p> }
            <div class="row wrap end">
                <span class="row wrap grow">
                    if card.damaged { <span class="tag accent">{ t!("ui-item-damaged") }</span> }
                    if !drafts.unstored(&owner(card)).is_empty() { <span class="tag accent">{ t!("ui-draft") }</span> }
                    for tag in &card.tags { <span class="tag">{ tag }</span> }
                </span>
                if !card.damaged {
                    <IconButton icon="swords" label={t!("ui-to-table")} on={to_table} />
                    { duplicate(card) }
                }
                { remove(card, || ()) }
            </div>
        </article>
    }
}
