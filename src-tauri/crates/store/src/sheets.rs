//! Sheets as they are stored: with no view state, no sentence in one language, and no picture of the user's own.

use std::collections::BTreeMap;

use hahmo_api::commands::{HistoryPlace, Sheet, Snapshot};
use hahmo_api::tables::LookFeature;
use hahmo_api::{Character, Enemy, Entry, Message, Part, Recipe};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::documents::{self, Document, checksum};
use crate::error::Result;

#[derive(Serialize, Deserialize)]
pub struct StoredSheet {
    pub character: Character,
    recipe: Recipe,
    portrait: Portrait,
    looks: Vec<(LookFeature, Entry)>,
    skill_descriptions: BTreeMap<String, String>,
    drawn_parts: Vec<Part>,
    share_code: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Portrait {
    Drawn(String),
    /// The hash of a picture of the user's own.
    Picture(String),
    /// Such a picture that has not been taken out yet.
    Own(String),
}

#[derive(Serialize, Deserialize)]
pub struct StoredSnapshot {
    #[serde(default)]
    pub characters: Vec<StoredSheet>,
    #[serde(default)]
    pub enemies: Vec<Enemy>,
}

/// One of the history, which also keeps what was said of the roll.
#[derive(Serialize, Deserialize)]
pub struct StoredRoll {
    pub sheet: StoredSheet,
    pub warnings: Vec<Message>,
}

/// Each picture by its hash, with its SVG if that is at hand.
pub type Pictures = BTreeMap<String, Option<String>>;

/// A document, ready to be written.
pub struct Frozen<T> {
    pub value: T,
    pub json: String,
    pub pictures: Pictures,
}

pub trait HasSheets: Document {
    fn sheets(&mut self) -> &mut [StoredSheet];
}

impl HasSheets for StoredSnapshot {
    fn sheets(&mut self) -> &mut [StoredSheet] {
        &mut self.characters
    }
}

impl HasSheets for StoredRoll {
    fn sheets(&mut self) -> &mut [StoredSheet] {
        std::slice::from_mut(&mut self.sheet)
    }
}

/// Version 1 has one count of attacks for the whole sheet, and only cantrips among its save attacks.
fn count_attacks(character: &mut Value) {
    let count = character["attacks_per_action"].as_u64().unwrap_or(1).clamp(1, u8::MAX.into());
    for list in ["attacks", "save_attacks"] {
        let actions = character.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
        for action in actions.filter_map(Value::as_object_mut) {
            if *action.entry("spell").or_insert(true.into()) == false {
                action.extend([("cost".to_owned(), json!("attack")), ("per_action".to_owned(), json!(count))]);
            }
        }
    }
}

fn upgrade_sheet(sheet: &mut Value) {
    sheet.get_mut("character").into_iter().for_each(count_attacks);
    let tag = if sheet["own_picture"] == true { "own" } else { "drawn" };
    if let Some(portrait) = sheet.get_mut("portrait") {
        *portrait = json!({ tag: portrait.take() });
    }
}

impl Document for StoredSnapshot {
    fn upgrade(json: &mut Value, from: u32) {
        if let (1, Some(Value::Array(sheets))) = (from, json.get_mut("characters")) {
            sheets.iter_mut().for_each(upgrade_sheet);
        }
    }
}

impl Document for StoredRoll {
    fn upgrade(json: &mut Value, from: u32) {
        if from == 1 {
            upgrade_sheet(json);
            *json = json!({ "warnings": json["warnings"], "sheet": json });
        }
    }
}

impl<T: HasSheets> Frozen<T> {
    pub fn new(mut value: T) -> Result<Self> {
        let mut pictures = Pictures::new();
        for sheet in value.sheets() {
            sheet.character.notes.clear();
            match &mut sheet.portrait {
                Portrait::Drawn(_) => {}
                Portrait::Picture(hash) => _ = pictures.entry(hash.clone()).or_default(),
                Portrait::Own(svg) => {
                    let hash = checksum(svg);
                    pictures.insert(hash.clone(), Some(std::mem::take(svg)));
                    sheet.portrait = Portrait::Picture(hash);
                }
            }
        }
        Ok(Self { json: documents::write(&value)?, value, pictures })
    }

    /// From stored JSON of any version. That of the present one stays as it is, with any fields that are not known here.
    pub fn from_text(text: &str) -> Result<Self> {
        let mut frozen = Self::new(documents::read(text)?)?;
        if documents::version(text)? == documents::VERSION && frozen.pictures.values().all(Option::is_none) {
            frozen.json = text.to_owned();
        }
        Ok(frozen)
    }
}

impl From<Sheet> for StoredSheet {
    fn from(sheet: Sheet) -> Self {
        let Sheet {
            character, recipe, portrait, own_picture, looks, skill_descriptions, drawn_parts, share_code, ..
        } = sheet;
        let portrait = if own_picture { Portrait::Own(portrait) } else { Portrait::Drawn(portrait) };
        Self { character, recipe, portrait, looks, skill_descriptions, drawn_parts, share_code }
    }
}

impl From<Snapshot> for StoredSnapshot {
    fn from(Snapshot { characters, enemies }: Snapshot) -> Self {
        Self { characters: characters.into_iter().map(StoredSheet::from).collect(), enemies }
    }
}

impl Portrait {
    pub fn into_svg(self, picture: impl Fn(&str) -> Result<String>) -> Result<String> {
        match self {
            Self::Drawn(svg) | Self::Own(svg) => Ok(svg),
            Self::Picture(hash) => picture(&hash),
        }
    }
}

impl StoredSheet {
    /// `character.notes` is for the caller to put into words.
    pub fn thaw(self, picture: impl Fn(&str) -> Result<String>) -> Result<Sheet> {
        let Self { character, recipe, portrait, looks, skill_descriptions, drawn_parts, share_code } = self;
        Ok(Sheet {
            own_picture: !matches!(portrait, Portrait::Drawn(_)),
            portrait: portrait.into_svg(picture)?,
            character,
            recipe,
            looks,
            skill_descriptions,
            drawn_parts,
            share_code,
            warnings: Vec::new(),
            history: HistoryPlace::default(),
        })
    }
}

impl StoredSnapshot {
    pub fn thaw(self, picture: impl Fn(&str) -> Result<String>) -> Result<Snapshot> {
        let characters = self.characters.into_iter().map(|sheet| sheet.thaw(&picture)).collect::<Result<_>>()?;
        Ok(Snapshot { characters, enemies: self.enemies })
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        let characters = self.characters.iter().map(|sheet| sheet.character.name.as_str());
        characters.chain(self.enemies.iter().map(|enemy| &*enemy.name))
    }

    /// For an item of version 1, which has no identity of its own. Every device arrives at the same one.
    pub fn uid(&self, saved_at: i64) -> String {
        let characters = self.characters.iter().map(|sheet| &sheet.character.seed);
        let seeds: Vec<_> = characters.chain(self.enemies.iter().map(|enemy| &enemy.seed)).collect();
        checksum(&json!([saved_at, seeds]).to_string())
    }
}
