//! The frontend, in Chromium and in the real window.

mod access;
mod editor;
mod fight;
mod hosts;
mod import;
mod living;
mod phone;
mod pokemon;
mod scenes;
mod settings;
mod sheet;
mod writes;

use hahmo_tests::{Page, Screen, Served, home};
use tempfile::TempDir;

const CONTROL: &str = "\u{e009}";
const ENTER: &str = "\u{e007}";
const ESCAPE: &str = "\u{e00c}";
const TAB: &str = "\u{e004}";
/// The percent of trials in which the party falls, once they have run.
const PARTY_FALLS: &str = "parseInt(document.querySelector('#trials[aria-busy=false] .figures .accent')?.textContent)";

/// Opens the library's form for a player, and types in a paladin of level 5 with 44 hit points.
fn type_in_aino(page: &Page) {
    page.press("Player");
    let fields = ["name", "class", "level", "armor_class", "hit_points", "passive_perception"];
    for (field, typed) in fields.into_iter().zip(["Aino", "Paladin", "5", "18", "44", "12"]) {
        page.fill(&format!("#player-{field}"), typed);
    }
}

/// A browser on a fresh server.
struct Visit {
    page: Page,
    server: Served,
    home: TempDir,
}

impl Visit {
    fn on(screen: Screen) -> Self {
        let home = home();
        let server = Served::start(home.path());
        Self { page: Page::browser(&server.url(), screen), server, home }
    }

    /// Kills the backend. The page must notice, and recover by itself.
    fn restart_backend(self) -> Self {
        let Self { page, server, home } = self;
        let port = server.port;
        drop(server);
        page.sees("#trouble", "connection");
        let server = Served::on_port(home.path(), port);
        page.counts("#trouble", 0);
        Self { page, server, home }
    }
}
