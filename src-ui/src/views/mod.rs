pub mod character;
pub mod editor;
pub mod fight;
pub mod import;
pub mod library;
pub mod member;
pub mod players;
pub mod pokemon;
pub mod scene;
pub mod settings;

use crate::prelude::*;

pub fn view(route: Route) -> Html {
    match route {
        Route::Character => html! { <character::CharacterView /> },
        Route::Scene => html! { <scene::SceneView /> },
        Route::Member(site, seed) => html! { <member::MemberView key={seed.clone()} {site} seed={seed.clone()} /> },
        Route::Pokemon => html! { <pokemon::PokemonView /> },
        Route::Encounter => html! { <pokemon::EncounterView /> },
        Route::Fight => html! { <fight::FightView /> },
        Route::Players => html! { <players::PlayersScreen is_own=true /> },
        Route::Library => html! { <library::LibraryView /> },
        Route::Saved(id) => html! { <library::SavedView key={id} {id} /> },
        Route::Settings(page) => html! { <settings::SettingsView {page} /> },
        Route::Import(from) => html! { <import::ImportView {from} /> },
        Route::Tables(kind) => html! { <editor::EditorView {kind} row={None::<Option<String>>} /> },
        Route::Row(kind, key) => html! { <editor::EditorView kind={Some(kind)} row={Some(key)} /> },
    }
}
