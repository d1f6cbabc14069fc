use serde::{Deserialize, Serialize};
use specta::Type;

use crate::settings::{Group, Preset, Values};

#[derive(Debug, Clone, Default, Serialize, Deserialize, Type)]
#[serde(default, deny_unknown_fields)]
pub struct GetSettings {
    /// The last one chosen by default.
    pub profile: Option<String>,
}

#[derive(Debug, Clone, Serialize, Deserialize, Type)]
pub struct ChangeSettings {
    #[serde(default)]
    pub profile: Option<String>,
    pub change: SettingsChange,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum SettingsChange {
    Set(Values),
    ResetGroup(Group),
    /// With a preset, the profile is based on that one from then on.
    ResetAll(Option<Preset>),
    /// Takes back the newest change to any profile.
    Undo,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
#[serde(rename_all = "snake_case")]
pub enum ChangeProfiles {
    Add { name: String, preset: Preset },
    Copy { from: String, name: String },
    Rename { from: String, name: String },
    Remove { name: String },
    Use { name: String },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct ProfileSettings {
    pub profile: Profile,
    pub profiles: Vec<Profile>,
    /// Every setting.
    pub values: Values,
    /// Stored values that could not be read, and so stand at the preset's.
    pub unreadable: Vec<String>,
    pub can_undo: bool,
    pub revision: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Type)]
pub struct Profile {
    pub name: String,
    pub preset: Preset,
    /// How many settings differ from the preset.
    pub changed: u32,
    pub current: bool,
}
