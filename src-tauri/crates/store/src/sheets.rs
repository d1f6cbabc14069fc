//! Sheets as they are stored: with no view state, no sentence in one language, and no picture of the user's own.

use std::collections::BTreeMap;

use hahmo_api::commands::{HistoryPlace, Sheet, Snapshot};
use hahmo_api::tables::LookFeature;
use hahmo_api::{Character, Enemy, Entry, Foe, Message, Part, Player, Recipe, Scene};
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
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    monsters: Vec<Pictured<Foe>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    players: Vec<Pictured<Player>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    scene: Option<Scene>,
}

/// A creature whose portrait has been taken out of it.
#[derive(Serialize, Deserialize)]
struct Pictured<T> {
    creature: T,
    portrait: Portrait,
}

impl<T> Pictured<T> {
    fn new(mut creature: T, portrait: fn(&mut T) -> (&mut String, bool)) -> Self {
        let (svg, is_own) = portrait(&mut creature);
        let svg = std::mem::take(svg);
        Self { creature, portrait: if is_own { Portrait::Own(svg) } else { Portrait::Drawn(svg) } }
    }
}

/// One of a desk's rolls, or what a library item was before a change.
#[derive(Serialize, Deserialize)]
pub struct StoredPast {
    pub snapshot: StoredSnapshot,
    pub remarks: Vec<Message>,
    pub at: i64,
}

impl Document for StoredPast {
    fn upgrade(_: &mut Value, _: u32) {}
}

impl HasSheets for StoredPast {
    fn portraits(&mut self) -> Vec<&mut Portrait> {
        self.snapshot.portraits()
    }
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
    fn portraits(&mut self) -> Vec<&mut Portrait>;
}

impl HasSheets for StoredSnapshot {
    fn portraits(&mut self) -> Vec<&mut Portrait> {
        let others = self
            .monsters
            .iter_mut()
            .map(|it| &mut it.portrait)
            .chain(self.players.iter_mut().map(|it| &mut it.portrait));
        self.characters.iter_mut().map(|it| &mut it.portrait).chain(others).collect()
    }
}

impl HasSheets for StoredRoll {
    fn portraits(&mut self) -> Vec<&mut Portrait> {
        vec![&mut self.sheet.portrait]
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
    if let Some(Value::Array(notes)) = sheet.pointer_mut("/character/notes") {
        notes.clear();
    }
    // Version 1 gave no coins or magic items for levels, and an edit must not bring them.
    if let Some(Value::Object(settings)) = sheet.pointer_mut("/recipe/settings") {
        settings.insert("items.wealth".into(), "false".into());
    }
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
        for portrait in value.portraits() {
            match portrait {
                Portrait::Drawn(_) => {}
                Portrait::Picture(hash) => _ = pictures.entry(hash.clone()).or_default(),
                Portrait::Own(svg) => {
                    let hash = checksum(svg);
                    pictures.insert(hash.clone(), Some(std::mem::take(svg)));
                    *portrait = Portrait::Picture(hash);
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
        let character = Character { notes: Vec::new(), ..character };
        Self { character, recipe, portrait, looks, skill_descriptions, drawn_parts, share_code }
    }
}

impl From<Snapshot> for StoredSnapshot {
    fn from(Snapshot { characters, enemies, monsters, players, scene }: Snapshot) -> Self {
        Self {
            characters: characters.into_iter().map(StoredSheet::from).collect(),
            enemies,
            scene,
            monsters: monsters
                .into_iter()
                .map(|foe| Pictured::new(foe, |it| (&mut it.portrait, it.own_picture)))
                .collect(),
            players: players
                .into_iter()
                .map(|player| Pictured::new(player, |it| (&mut it.portrait, it.own_picture)))
                .collect(),
        }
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
        let foe = |it: Pictured<Foe>| Ok(Foe { portrait: it.portrait.into_svg(&picture)?, ..it.creature });
        let player = |it: Pictured<Player>| Ok(Player { portrait: it.portrait.into_svg(&picture)?, ..it.creature });
        Ok(Snapshot {
            characters,
            enemies: self.enemies,
            monsters: self.monsters.into_iter().map(foe).collect::<Result<_>>()?,
            players: self.players.into_iter().map(player).collect::<Result<_>>()?,
            scene: self.scene,
        })
    }

    pub fn without_pictures(json: &str) -> Result<Snapshot> {
        documents::read::<Self>(json)?.thaw(|_| Ok(String::new()))
    }

    /// For an item of version 1, which has no identity of its own. Every device arrives at the same one.
    pub fn uid(&self, saved_at: i64) -> String {
        let characters = self.characters.iter().map(|sheet| &sheet.character.seed);
        let seeds: Vec<_> = characters.chain(self.enemies.iter().map(|enemy| &enemy.seed)).collect();
        checksum(&json!([saved_at, seeds]).to_string())
    }
}
