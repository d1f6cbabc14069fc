//! House rules. Each setting is described once, in `table.rs`; the view, `--set`, validation and the docs follow from that.

mod choices;
mod table;
mod validate;
mod value;

use std::collections::BTreeMap;

pub use choices::*;
pub use table::{SETTINGS, Settings};
pub use validate::WEIGHT_GROUPS;
pub use value::{Keys, PointCosts, ScoreArray};

use crate::{Keyed, Message, Result, refuse};

/// Settings as text, by key: how they are typed, sent and stored.
pub type Values = BTreeMap<String, String>;

#[derive(Debug)]
pub struct Setting {
    pub key: &'static str,
    pub group: Group,
    pub control: Control,
    /// Its value in each preset.
    pub presets: [&'static str; 4],
    /// Whether the other settings leave it any effect.
    pub applies: fn(&Settings) -> bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Control {
    Number {
        min: u32,
        max: u32,
    },
    Choice(&'static [&'static str]),
    Switch,
    /// Its chance is relative to the others of its group in [`WEIGHT_GROUPS`].
    Weight,
    FluencyWeights,
    ClassCountWeights,
    /// Text in a form of its own, such as dice.
    Line,
    Language,
    /// Any number of free tables.
    Tables,
    /// Any number of rulebooks.
    Rulebooks,
}

impl Setting {
    pub fn find(key: &str) -> Result<&'static Self> {
        let wanted = key.trim().to_ascii_lowercase();
        let found = SETTINGS.iter().find(|setting| setting.key == wanted);
        found.ok_or_else(|| refuse!("unknown-setting", key = key).at(key))
    }

    pub fn label(&self) -> Message {
        self.message("setting", "")
    }

    pub fn help(&self) -> Message {
        self.message("help", "")
    }

    pub fn choice_label(&self, choice: &str) -> Message {
        let shared = self.key.starts_with("sources.");
        if shared { Message::new(format!("origins-{choice}")) } else { self.message("choice", &format!("-{choice}")) }
    }

    fn message(&self, prefix: &str, suffix: &str) -> Message {
        Message::new(format!("{prefix}-{}{suffix}", self.key.replace('.', "-")))
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Settings {
    /// Changes are validated together, so that a pool and its bounds can move in one step.
    pub fn with(&self, changes: &Values) -> Result<Self> {
        let mut settings = self.clone();
        for (key, text) in changes {
            settings.set(Setting::find(key)?, text)?;
        }
        settings.validate()?;
        Ok(settings)
    }

    /// Applies all that can be read of stored values, and returns the keys of the rest.
    pub fn salvage(preset: Preset, stored: &Values) -> (Self, Vec<String>) {
        let mut readable = stored.clone();
        let base = Self::preset(preset);
        readable.retain(|key, text| Setting::find(key).and_then(|setting| base.clone().set(setting, text)).is_ok());
        let without = |key: &String| readable.clone().into_iter().filter(|(other, _)| other != key).collect();
        let settings = base
            .with(&readable)
            .ok()
            .or_else(|| readable.keys().find_map(|key| base.with(&without(key)).ok()))
            .unwrap_or_else(|| {
                let one_by_one = readable.iter().map(|(key, text)| Values::from([(key.clone(), text.clone())]));
                one_by_one.fold(base.clone(), |settings, change| settings.with(&change).unwrap_or(settings))
            });
        let holds = |key: &String| readable.get(key).is_some_and(|text| settings.has_value(key, text));
        let lost = stored.keys().filter(|key| !holds(key)).cloned().collect();
        (settings, lost)
    }

    fn has_value(&self, key: &str, text: &str) -> bool {
        let mut changed = self.clone();
        Setting::find(key).and_then(|setting| changed.set(setting, text)).is_ok() && changed == *self
    }

    pub fn values(&self) -> Values {
        SETTINGS.iter().map(|setting| (setting.key.to_owned(), self.text(setting))).collect()
    }

    pub fn changes_from(&self, preset: Preset) -> Values {
        let values = SETTINGS.iter().map(|setting| (setting, self.text(setting)));
        let changed = values.filter(|(setting, text)| setting.presets[preset.index()] != text);
        changed.map(|(setting, text)| (setting.key.to_owned(), text)).collect()
    }

    /// One object, nested as the keys' dots say.
    pub fn to_json(&self) -> serde_json::Value {
        let mut root = serde_json::Value::Null;
        for setting in SETTINGS {
            *setting.key.split('.').fold(&mut root, |object, name| &mut object[name]) = self.json(setting);
        }
        root
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self::preset(Preset::House)
    }
}
