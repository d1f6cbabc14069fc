//! The web app: its site under a sub-path of a plain host, and a browser that has it.

use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{Page, Process, Screen, program, text};

/// Lets a test ask the backend what the frontend would. The frontend ignores replies to ids that are not its own.
const EAVESDROP: &str = "
    window.Worker = class extends Worker {
        constructor(address, options) {
            super(address, options);
            if (JSON.parse(options.name).folder) window.owner = this;
        }
    };
    let lastId = 1e6;
    window.ask = (name, body) => new Promise(function send(done) {
        if (!window.owner) return setTimeout(send, 20, done);
        const id = ++lastId;
        owner.addEventListener('message', function hear({ data }) {
            if (data[0] != id) return;
            owner.removeEventListener('message', hear);
            done([data[1], data[2]]);
        });
        owner.postMessage([id, name, JSON.stringify(body), null]);
    });";

pub struct Site {
    root: TempDir,
    server: Option<Process>,
    pub origin: String,
}

impl Site {
    /// Without a mock, it is offline.
    pub fn start(pokeapi: Option<&str>) -> Self {
        let root = TempDir::new().unwrap();
        let (server, url) = Process::start(Command::new(program("hahmo-site")).arg("serve").arg(root.path()).arg("0"));
        let site = Self { root, server: Some(server), origin: url.trim_end_matches('/').to_owned() };
        site.publish(pokeapi);
        site
    }

    /// Another address of PokeAPI makes another version.
    pub fn publish(&self, pokeapi: Option<&str>) {
        let mut build = Command::new(program("hahmo-site"));
        build.arg("build").arg(self.folder()).env("HAHMO_OFFLINE", if pokeapi.is_some() { "0" } else { "1" });
        assert!(build.env("HAHMO_POKEAPI_URL", pokeapi.unwrap_or_default()).status().unwrap().success());
    }

    pub fn folder(&self) -> PathBuf {
        self.root.path().join("games/hahmo")
    }

    pub fn url(&self) -> String {
        format!("{}/games/hahmo/", self.origin)
    }

    pub fn stop(&mut self) {
        self.server = None;
    }

    /// In a newly started browser, once the app is ready.
    pub fn open(&self, profile: &Path, screen: Screen) -> Page {
        let page = Page::with_profile(profile, screen);
        page.eavesdrop();
        page.load(&self.url());
        page.find(".scroll, .pane");
        page
    }
}

impl Page {
    /// On the pages that this tab loads from now on.
    pub fn eavesdrop(&self) {
        self.devtools("Page.addScriptToEvaluateOnNewDocument", json!({ "source": EAVESDROP }));
    }

    /// The reply of the web app's backend, or its error.
    #[track_caller]
    pub fn attempt(&self, command: &str, body: Value) -> Result<Value, Value> {
        let answer = self.script("return ask(arguments[0], arguments[1])", [json!(command), body]);
        let content = serde_json::from_str(text(&answer[1])).unwrap();
        if answer[0] == true { Ok(content) } else { Err(content) }
    }

    #[track_caller]
    pub fn call(&self, command: &str, body: Value) -> Value {
        self.attempt(command, body).unwrap()
    }
}
