//! Profiles and their settings.

use hahmo_api::commands::{
    ChangeProfiles, ChangeSettings, GetSettings, Handle, Profile, ProfileSettings, Scope, SettingsChange,
};
use hahmo_api::names::fold;
use hahmo_api::settings::{Group, Preset, SETTINGS, Setting, Settings, Values};
use hahmo_api::{Error, Result, Suggestion, msg, refuse};
use hahmo_store::{Direction, Read, StoredProfile, Write};

use crate::Service;

const CURRENT_NOTE: &str = "current_profile";
pub(crate) const MAX_NAME_CHARS: usize = 60;

use crate::database::Stored;

/// The named profile, or else the last one chosen.
pub(crate) fn find(read: Read, name: Option<&str>) -> Stored<StoredProfile> {
    let mut profiles = read.profiles()?;
    let place = match name {
        Some(name) => profiles.iter().position(|profile| fold(&profile.name) == fold(name)).ok_or_else(|| {
            let all =
                profiles.iter().map(|profile| Suggestion { key: profile.name.clone(), name: profile.name.clone() });
            refuse!("unknown-profile", name = name).at("profile").suggesting(all.collect())
        })?,
        None => {
            let current = read.note(CURRENT_NOTE)?.and_then(|id| id.parse().ok());
            profiles.iter().position(|profile| Some(profile.id) == current).unwrap_or(0)
        }
    };
    let built_in = || StoredProfile { id: 1, name: "House".into(), preset: Preset::House, values: Values::new() };
    Ok(if profiles.is_empty() { built_in() } else { profiles.swap_remove(place) })
}

pub(crate) fn make_current(write: &mut Write, id: i64) -> Stored<()> {
    write.set_note(CURRENT_NOTE, Some(&id.to_string()))
}

type Check = fn(&str) -> std::result::Result<(), hahmo_api::Message>;
/// The settings that only the engine can read.
const FORMULAS: [(&str, Check); 2] =
    [("abilities.dice", hahmo_engine::check_dice), ("pokemon.damage", hahmo_engine::fight::check_move_damage)];

/// Its settings, and the keys of stored values that could not be used.
pub(crate) fn settings_of(profile: &StoredProfile) -> (Settings, Vec<String>) {
    let mut values = profile.values.clone();
    let is_bad =
        |key: &String, text: &mut String| FORMULAS.iter().any(|(own, check)| own == key && check(text).is_err());
    let dropped: Vec<_> = values.extract_if(.., is_bad).map(|(key, _)| key).collect();
    let (settings, mut lost) = Settings::salvage(profile.preset, &values);
    lost.extend(dropped);
    (settings, lost)
}

/// The settings of the last profile chosen.
pub(crate) fn current(read: Read) -> Stored<Settings> {
    Ok(settings_of(&find(read, None)?).0)
}

pub(crate) fn changed(settings: &Settings, changes: &Values) -> Result<Settings> {
    let settings = settings.with(changes)?;
    for (key, check) in FORMULAS {
        check(&settings.text(hahmo_api::settings::Setting::find(key)?))
            .map_err(|message| Error::from(message).at(key))?;
    }
    Ok(settings)
}

pub(crate) fn tidy_name(name: &str) -> Result<String> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        0 => Err(refuse!("name-missing").at("name")),
        1..=MAX_NAME_CHARS => Ok(name),
        _ => Err(refuse!("text-too-long", max = MAX_NAME_CHARS).at("name")),
    }
}

/// A name that no other profile has.
fn free_name(read: Read, name: &str, own_id: Option<i64>) -> Stored<String> {
    let name = tidy_name(name)?;
    if read.profiles()?.iter().any(|other| Some(other.id) != own_id && fold(&other.name) == fold(&name)) {
        return Err(refuse!("profile-exists", name = name).at("name").into());
    }
    Ok(name)
}

pub(crate) fn was_chosen(read: Read) -> Stored<bool> {
    Ok(read.note(CURRENT_NOTE)?.is_some())
}

pub(crate) fn remove(write: &mut Write, id: i64) -> Stored<()> {
    if find(write.read(), None)?.id == id {
        write.set_note(CURRENT_NOTE, None)?;
    }
    write.delete_profile(id)
}

fn report(read: Read, name: Option<&str>) -> Stored<ProfileSettings> {
    let (profile, current) = (find(read, name)?, find(read, None)?.id);
    let summary = |it: &StoredProfile| {
        let of_rules = |key: &&String| Setting::find(key).is_ok_and(|setting| setting.group != Group::App);
        Profile {
            name: it.name.clone(),
            preset: it.preset,
            changed: it.values.keys().filter(of_rules).count() as u32,
            current: it.id == current,
        }
    };
    let (settings, unreadable) = settings_of(&profile);
    Ok(ProfileSettings {
        profile: summary(&profile),
        profiles: read.profiles()?.iter().map(summary).collect(),
        values: settings.values(),
        unreadable,
        can_undo: read.next_step(Scope::Settings, Direction::Undo)?.is_some(),
        revision: read.revision(Scope::Settings)?,
    })
}

impl Service {
    /// A profile's settings with one run's preset and changes over them. A preset leaves the app's own settings alone.
    pub fn settings(&self, profile: Option<&str>, preset: Option<Preset>, changes: &Values) -> Result<Settings> {
        let mut profile = self.database.read(|read| find(read, profile))?;
        if let Some(preset) = preset {
            profile.preset = preset;
            profile.values.retain(|key, _| is_in(key, Group::App));
        }
        changed(&settings_of(&profile).0, changes)
    }
}

pub(crate) fn is_in(key: &str, group: Group) -> bool {
    Setting::find(key).is_ok_and(|setting| setting.group == group)
}

impl Handle<GetSettings> for Service {
    fn handle(&self, request: GetSettings) -> Result<ProfileSettings> {
        self.database.read(|read| report(read, request.profile.as_deref()))
    }
}

impl Handle<ChangeSettings> for Service {
    fn handle(&self, ChangeSettings { profile, change }: ChangeSettings) -> Result<ProfileSettings> {
        let name = self.database.write(None, |write| {
            let mut stored = find(write.read(), profile.as_deref())?;
            write.name(msg!("undo-settings-of", name = &stored.name));
            match &change {
                SettingsChange::Undo => {
                    write.take_next_step(Scope::Settings, Direction::Undo)?;
                    // The undone step may have made or renamed this very profile.
                    return Ok(profile.clone().filter(|name| find(write.read(), Some(name)).is_ok()));
                }
                SettingsChange::Set(changes) => {
                    let mut values = changed(&settings_of(&stored).0, changes)?.changes_from(stored.preset);
                    // Values that a newer version stored stay for it.
                    values.extend(stored.values.into_iter().filter(|(key, _)| Setting::find(key).is_err()));
                    stored.values = values;
                }
                SettingsChange::ResetGroup(group) => stored.values.retain(|key, _| !is_in(key, *group)),
                SettingsChange::ResetAll(preset) => {
                    stored.preset = preset.unwrap_or(stored.preset);
                    stored.values.retain(|key, _| is_in(key, Group::App));
                }
            }
            write.put_profile(&stored)?;
            share_app_settings(write, &stored)?;
            Ok(profile.clone())
        })?;
        self.handle(GetSettings { profile: name })
    }
}

/// Theme, language and the network belong to the device, so switching profile never changes them.
fn share_app_settings(write: &mut Write, source: &StoredProfile) -> Stored<()> {
    for mut other in write.read().profiles()? {
        other.values = with_app_settings(other.values, source);
        write.put_profile(&other)?;
    }
    Ok(())
}

pub(crate) fn with_app_settings(mut values: Values, source: &StoredProfile) -> Values {
    for setting in SETTINGS.iter().filter(|setting| setting.group == Group::App) {
        values.remove(setting.key);
        values.extend(source.values.get_key_value(setting.key).map(|(key, value)| (key.clone(), value.clone())));
    }
    values
}

impl Handle<ChangeProfiles> for Service {
    fn handle(&self, request: ChangeProfiles) -> Result<ProfileSettings> {
        let label = match &request {
            ChangeProfiles::Add { name, .. } | ChangeProfiles::Copy { name, .. } => {
                Some(msg!("edit-added", name = name))
            }
            ChangeProfiles::Rename { name, .. } => Some(msg!("edit-changed", name = name)),
            ChangeProfiles::Remove { name } => Some(msg!("edit-removed", rows = name)),
            ChangeProfiles::Use { .. } => None,
        };
        self.database.write(label.as_ref(), |write| {
            let read = write.read();
            match &request {
                ChangeProfiles::Add { name, preset } => {
                    let values = with_app_settings(Values::new(), &find(read, None)?);
                    write.put_profile(&StoredProfile {
                        id: read.next_profile_id()?,
                        name: free_name(read, name, None)?,
                        preset: *preset,
                        values,
                    })
                }
                ChangeProfiles::Copy { from, name } => write.put_profile(&StoredProfile {
                    id: read.next_profile_id()?,
                    name: free_name(read, name, None)?,
                    ..find(read, Some(from))?
                }),
                ChangeProfiles::Rename { from, name } => {
                    let profile = find(read, Some(from))?;
                    write.put_profile(&StoredProfile { name: free_name(read, name, Some(profile.id))?, ..profile })
                }
                ChangeProfiles::Remove { name } => {
                    let profile = find(read, Some(name))?;
                    if read.profiles()?.len() <= 1 {
                        return Err(refuse!("last-profile").at("name").into());
                    }
                    remove(write, profile.id)
                }
                ChangeProfiles::Use { name } => make_current(write, find(read, Some(name))?.id),
            }
        })?;
        self.handle(GetSettings::default())
    }
}
