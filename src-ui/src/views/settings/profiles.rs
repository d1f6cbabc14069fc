//! Named sets of settings.

use hahmo_api::settings::Preset;

use super::shared::{panel, reset};
use crate::prelude::*;
use crate::profile_switch::switch_profile;

#[derive(Clone, PartialEq)]
enum Naming {
    New(Preset),
    Copy(String),
    Rename(String),
}

#[component]
pub fn ProfilesPage() -> Html {
    let (profile, naming) = (use_profile(), use_state(|| None));
    let line = |it: &Profile| {
        let name = it.name.clone();
        let remove = on!([name] | () | {
            let removed = t!("edit-removed", rows = &name);
            act_undoably(ChangeProfiles::Remove { name: name.clone() }, |_| removed);
        });
        html! {
            <div class="line wrap">
                <span class="grow">
                    <strong>{ &name }</strong>
                    <p class="soft small">{ t!("ui-profile-line", preset = named("preset", it.preset), count = it.changed) }</p>
                </span>
                if it.current {
                    <span class="tag teal">{ t!("ui-in-use") }</span>
                } else {
                    <Button class="small" label={t!("ui-use")} on={on!([name] |()| switch_profile(name.clone()))} />
                }
                <IconButton icon="pencil" label={t!("ui-rename-name", name = &name)} on={set(&naming, Some(Naming::Rename(name.clone())))} />
                <IconButton icon="copy-plus" label={t!("ui-duplicate-name", name = &name)} on={set(&naming, Some(Naming::Copy(name.clone())))} />
                <IconButton icon="trash-2" label={t!("ui-remove-name", name = &name)} disabled={profile.stored.profiles.len() == 1} on={remove} />
            </div>
        }
    };
    let presets = html! {
        <div class="choices">
            for &preset in Preset::ALL {
                <button type="button" onclick={set(&naming, Some(Naming::New(preset))).reform(|_| ())}>
                    <strong>{ named("preset", preset) }</strong><span>{ named("preset-help", preset) }</span>
                </button>
            }
        </div>
    };
    let reset_all = on!([profile] | () | reset(&profile.stored.profile.name, SettingsChange::ResetAll(None)));
    let list = html! {
        <>
            <div>{ for profile.stored.profiles.iter().map(line) }</div>
            <div class="row">
                <Button icon="rotate-ccw" label={t!("ui-reset-house-rules")} on={reset_all} />
            </div>
        </>
    };
    html! {
        <>
            { panel(t!("ui-page-profiles"), t!("ui-profiles-help"), list) }
            { panel(t!("ui-new-profile"), t!("ui-new-profile-help"), presets) }
            if let Some(what) = (*naming).clone() { <NameDialog {what} close={set(&naming, None)} /> }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct NameProps {
    what: Naming,
    close: Callback<()>,
}

#[component]
fn NameDialog(NameProps { what, close }: &NameProps) -> Html {
    let name = use_state(|| if let Naming::Rename(old) = what { old.clone() } else { String::new() });
    let error = use_state(|| None);
    let store = on!([what, name, error, close] | () | {
        let (name, error, close) = ((*name).clone(), error.clone(), close.clone());
        let request = match what.clone() {
            Naming::New(preset) => ChangeProfiles::Add { name, preset },
            Naming::Copy(from) => ChangeProfiles::Copy { from, name },
            Naming::Rename(from) => ChangeProfiles::Rename { from, name },
        };
        submit(request, move |reply| reply.map_or_else(|refusal| error.set(Some(refusal)), |_| close.emit(())));
    });
    html! {
        <Dialog title={t!("ui-profile-name")} close={close.clone()}>
            <form class="stack" onsubmit={on_submit(store)}>
                <Input id="profile" label={t!("ui-profile-name")} value={(*name).clone()} autofocus=true invalid={error.is_some()} on={bind(&name)} />
                { fault("profile", error.as_ref().map(sentence)) }
                <Button submits=true class="primary" label={t!("ui-save")} />
            </form>
        </Dialog>
    }
}
