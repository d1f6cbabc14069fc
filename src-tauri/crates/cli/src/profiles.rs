//! `settings` and `profiles`.

use hahmo_api::commands::{ChangeProfiles, ChangeSettings, GetSettings, SettingsChange};
use hahmo_api::settings::{Preset, SETTINGS};
use hahmo_api::{Keyed, msg};
use hahmo_service::Service;

use crate::args::{ProfilesAction, SettingsAction, Shared, pairs};
use crate::output::{self, Outcome};

pub fn settings(service: &Service, shared: &Shared, action: SettingsAction) -> Outcome {
    shared.wants_json()?;
    let profile = shared.profile.clone();
    let change = match action {
        SettingsAction::Show => {
            let settings = service.settings(profile.as_deref(), shared.preset, &pairs(&shared.set)?)?;
            service
                .call(GetSettings { profile })?
                .unreadable
                .iter()
                .for_each(|key| output::tell(&msg!("setting-unreadable", name = key)));
            let lines: Vec<_> =
                SETTINGS.iter().map(|setting| format!("{}={}", setting.key, settings.text(setting))).collect();
            return output::list(shared, &[settings.to_json()], |_| lines.join("\n"));
        }
        SettingsAction::Set { values } => SettingsChange::Set(pairs(&values)?),
        SettingsAction::Reset => SettingsChange::ResetAll(shared.preset),
        SettingsAction::Undo => SettingsChange::Undo,
    };
    let stored = service.call(ChangeSettings { profile, change })?;
    output::confirm(shared, &msg!("cli-settings-stored", name = stored.profile.name))
}

pub fn profiles(service: &Service, shared: &Shared, action: ProfilesAction) -> Outcome {
    shared.wants_json()?;
    let profiles = match action {
        ProfilesAction::List => service.call(GetSettings::default()),
        ProfilesAction::Add { name } => {
            service.call(ChangeProfiles::Add { name, preset: shared.preset.unwrap_or(Preset::House) })
        }
        ProfilesAction::Use { name } => service.call(ChangeProfiles::Use { name }),
        ProfilesAction::Copy { from, name } => service.call(ChangeProfiles::Copy { from, name }),
        ProfilesAction::Rename { from, name } => service.call(ChangeProfiles::Rename { from, name }),
        ProfilesAction::Remove { name } => service.call(ChangeProfiles::Remove { name }),
    };
    output::list(shared, &profiles?.profiles, |it| {
        format!("{} {}\t{}", if it.current { '*' } else { ' ' }, it.name, it.preset.key())
    })
}
