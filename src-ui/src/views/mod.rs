pub mod character;
pub mod editor;
pub mod library;
pub mod pokemon;
pub mod settings;
pub mod table;

use crate::prelude::*;

pub fn view(route: Route) -> Html {
    match route {
        Route::Character => html! { <character::CharacterView /> },
        Route::Party => html! { <character::PartyView /> },
        Route::Pokemon => html! { <pokemon::PokemonView /> },
        Route::Encounter => html! { <pokemon::EncounterView /> },
        Route::Table => html! { <table::TableView /> },
        Route::Library => html! { <library::LibraryView /> },
        Route::Saved(id) => html! { <library::SavedView key={id} {id} /> },
        Route::Settings(page) => html! { <settings::SettingsView {page} /> },
        Route::Tables(kind) => html! { <editor::EditorView {kind} row={None::<Option<String>>} /> },
        Route::Row(kind, key) => html! { <editor::EditorView kind={Some(kind)} row={Some(key)} /> },
    }
}
