//! A backend in the test's own process, on a database of its own.

use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use hahmo_api::commands::{Levels, RollCharacter, Sheet};
use hahmo_api::settings::{Preset, Values};
use hahmo_api::{Bytes, Character, ClassPin, Enemy, Error, File, Keyed};
use hahmo_native::{Config, Patience};
use hahmo_service::Service;
use hahmo_store::{Bundled, Folder, Store};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{items, text};

/// A data folder as it is after the first start. Filling a database takes far longer than copying one.
pub fn home() -> TempDir {
    static FILLED: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let dir = TempDir::new().unwrap();
        drop(open(dir.path(), None));
        fs::read(dir.path().join("hahmo.db")).unwrap()
    });
    let dir = TempDir::new().unwrap();
    fs::write(dir.path().join("hahmo.db"), &*FILLED).unwrap();
    dir
}

fn open(dir: &Path, pokeapi: Option<&str>) -> Service {
    let patience = Patience {
        silence: Duration::from_secs(2),
        first_pause: Duration::from_millis(5),
        longest_pause: Duration::from_secs(3),
    };
    let pokeapi_url = pokeapi.unwrap_or_default().to_owned();
    Config { data_dir: dir.to_owned(), offline: pokeapi.is_none(), pokeapi_url, patience }.open().unwrap()
}

/// `abilities.pool=80 hit_points=rolled`
pub fn settings(pairs: &str) -> Values {
    let pair = |pair: &str| pair.split_once('=').map(|(key, value)| (key.to_owned(), value.to_owned())).unwrap();
    pairs.split_whitespace().map(pair).collect()
}

/// Pins and settings alike: `preset=book class=paladin:5,fighter:2 race=elf abilities.pool=80`.
pub fn request(pairs: &str) -> RollCharacter {
    let mut set = settings(pairs);
    let class = |text: &str| {
        let (key, levels) = text.split_once(':').unwrap_or((text, ""));
        ClassPin { key: key.to_owned(), levels: levels.parse().ok() }
    };
    RollCharacter {
        preset: set.remove("preset").map(|key| Preset::from_key(&key).unwrap()),
        seed: set.remove("seed").or(Some("test".into())),
        level: set.remove("level").map(Levels::Text),
        race: set.remove("race"),
        background: set.remove("background"),
        classes: set.remove("class").map(|list| list.split(',').map(class).collect()).unwrap_or_default(),
        explain: set.remove("explain").is_some(),
        townsfolk: set.remove("townsfolk").is_some(),
        profile: None,
        edits: Vec::new(),
        set,
    }
}

pub struct App {
    pub service: Service,
    pub dir: TempDir,
}

impl App {
    pub fn fresh() -> Self {
        Self::at(home())
    }

    pub fn at(dir: TempDir) -> Self {
        Self { service: open(dir.path(), None), dir }
    }

    pub fn online(pokeapi: &str) -> Self {
        let dir = home();
        Self { service: open(dir.path(), Some(pokeapi)), dir }
    }

    pub fn close(self) -> TempDir {
        self.dir
    }

    pub fn restart(self) -> Self {
        Self::at(self.close())
    }

    pub fn attempt<T: DeserializeOwned>(&self, command: &str, body: Value) -> Result<T, Error> {
        let reply = self.service.call_by_name(command, body.to_string().as_bytes(), None)?;
        Ok(serde_json::from_str(&reply).unwrap())
    }

    #[track_caller]
    pub fn typed<T: DeserializeOwned>(&self, command: &str, body: Value) -> T {
        match self.attempt(command, body) {
            Ok(reply) => reply,
            Err(error) => panic!("{command}: {}", error.message),
        }
    }

    #[track_caller]
    pub fn call(&self, command: &str, body: Value) -> Value {
        self.typed(command, body)
    }

    #[track_caller]
    pub fn refusal(&self, command: &str, body: Value) -> Error {
        let error = self.attempt::<Value>(command, body).expect_err("it should be refused");
        assert_ne!(error.message, error.code, "the error has no sentence");
        error
    }

    /// See [`request`].
    pub fn characters(&self, pairs: &str, count: u64) -> impl Iterator<Item = Character> + use<> {
        let batch = self.service.character_batch(request(pairs)).unwrap();
        (0..count).map(move |index| batch.character(index).unwrap())
    }

    pub fn character(&self, pairs: &str) -> Character {
        self.characters(pairs, 1).next().unwrap()
    }

    pub fn sheet(&self, pairs: &str) -> Sheet {
        self.service.batch_sheet(&self.service.character_batch(request(pairs)).unwrap(), 0).unwrap()
    }

    #[track_caller]
    pub fn revise(&self, sheet: &Sheet, revision: Value) -> Sheet {
        self.typed("revise", json!({ "recipe": sheet.recipe, "revision": revision }))
    }

    pub fn enemies(&self, mut request: Value, count: usize) -> Vec<Enemy> {
        request.as_object_mut().unwrap().entry("seed").or_insert("test".into());
        let batch = self.service.enemy_batch(serde_json::from_value(request).unwrap(), |_| ()).unwrap();
        batch.enemies(false).unwrap().take(count).collect()
    }

    #[track_caller]
    pub fn set(&self, pairs: &str) -> Value {
        self.call("change_settings", json!({ "change": { "set": settings(pairs) } }))
    }

    pub fn rows(&self, kind: &str) -> Vec<Value> {
        items(&self.call("list_rows", json!({ "kind": kind }))).to_vec()
    }

    /// Null if there is none.
    pub fn row(&self, kind: &str, key_or_name: &str) -> Value {
        self.rows(kind)
            .into_iter()
            .find(|row| row["key"] == key_or_name || row["name"] == key_or_name)
            .unwrap_or_default()
    }

    #[track_caller]
    pub fn add(&self, kind: &str, cells: Value) {
        self.call("edit_rows", json!({ "add": { "kind": kind, "cells": cells } }));
    }

    #[track_caller]
    pub fn change(&self, kind: &str, key: &str, cells: Value) {
        self.call("edit_rows", json!({ "change": { "kind": kind, "key": key, "cells": cells } }));
    }

    /// On the named row, or with `*` on the whole table.
    #[track_caller]
    pub fn act(&self, kind: &str, key: &str, action: &str) {
        let rows = if key == "*" { json!({ "matching": {} }) } else { json!({ "keys": [key] }) };
        self.call("edit_rows", json!({ "many": { "kind": kind, "rows": rows, "action": action } }));
    }

    #[track_caller]
    pub fn import(&self, kind: &str, file: impl AsRef<[u8]>) -> Value {
        self.call("import_table", json!({ "kind": kind, "bytes": Bytes(file.as_ref().to_vec()) }))
    }

    /// Keeps a character in the library, and returns its id.
    #[track_caller]
    pub fn keep(&self, name: &str) -> Value {
        let snapshot = json!({ "characters": [self.sheet(&format!("seed={}", name.replace(' ', "-")))] });
        self.call("edit_library", json!({ "save": { "name": name, "snapshot": snapshot } }))
    }

    /// The library's names, oldest first.
    pub fn kept(&self) -> Vec<String> {
        let library = self.call("list_library", json!({}));
        items(&library["items"]).iter().rev().map(|card| text(&card["name"]).to_owned()).collect()
    }

    pub fn setting(&self, key: &str) -> String {
        text(&self.call("get_settings", json!({}))["values"][key]).to_owned()
    }

    #[track_caller]
    pub fn file(&self, command: &str, body: Value) -> Bytes {
        self.typed::<File>(command, body).bytes
    }
}

pub fn open_store(home: &Path, bundled: Bundled) -> hahmo_store::Result<Store> {
    Store::open(Arc::new(Folder(home.to_owned())), bundled)
}
