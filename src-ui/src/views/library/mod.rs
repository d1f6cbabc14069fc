//! What is kept: campaigns, each with its party, its people and its scenes.

mod actions;
mod campaigns;
mod saved;
mod shelf;
mod versions;

pub use saved::SavedView;

use crate::browser::use_phone;
use crate::creature::PlayerForm;
use crate::files::export_pack;
use crate::prelude::*;
use campaigns::Campaigns;
use shelf::ShelfList;

/// It is still there on the way back from a kept sheet.
#[derive(Default, Clone, PartialEq, Store)]
struct Search(String);

#[component]
pub fn LibraryView() -> Html {
    let (search, phone, entering) = (use_store_value::<Search>().0.clone(), use_phone(), use_state(|| false));
    let request = ListLibrary { search: search.clone(), limit: Some(0), in_campaign: true, shelf: None };
    let library_revision = use_revision(|it| it.library);
    let library = use_reply(Some(request), library_revision).value;
    let finder = html! {
        <>
            { search_box(&search, t!("ui-search-library"), Callback::from(|text| change(|it: &mut Search| it.0 = text))) }
            <Button icon="user-plus" label={t!("ui-saved-player")} on={set(&entering, true)} />
        </>
    };
    let add_player = |(player, answer): (_, Box<dyn FnOnce(hahmo_api::Result<()>)>)| {
        submit(EditLibrary::AddPlayer(player), |reply| answer(reply.map(drop)))
    };
    html! {
        <>
            <div class="toolbar">
                <h1 class="grow">{ t!("ui-library") }</h1>
                <UndoButtons scope={Scope::Library} />
                <Button icon="download" class="quiet terse" label={t!("ui-export-everything")} on={|()| export_pack(true)} />
                if !phone { { finder.clone() } }
                { gear() }
            </div>
            <div class="scroll stack">
                if let Some(library) = library {
                    <Campaigns all={library.campaigns.clone()} />
                    if library.total == 0 && search.is_empty() {
                        { empty_state("library-big", t!("ui-library-empty"), t!("ui-library-help"), Html::default()) }
                    } else if library.total == 0 {
                        <p class="soft">{ t!("ui-no-matches") }</p>
                    }
                    <div class="shelves">for &shelf in Shelf::ALL { <ShelfList {shelf} search={search.clone()} /> }</div>
                }
            </div>
            if phone { <div class="dock library-dock">{ finder }</div> }
            if *entering { <PlayerForm send={add_player} close={set(&entering, false)} /> }
        </>
    }
}
