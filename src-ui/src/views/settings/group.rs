//! One group of settings, beside its odds. A valid change is stored at once; any other stays in its field as a draft.

use hahmo_api::ErrorClass;
use hahmo_api::settings::{Group, SETTINGS, Setting, Values};

use super::controls::{Change, Controls};
use super::odds::{Odds, has_odds};
use super::shared::reset;
use crate::backend::live::{Live, adopt_profile};
use crate::drafts::{self, Drafts};
use crate::prelude::*;

#[derive(Clone, PartialEq)]
enum Status {
    /// Any drafts are from an earlier visit.
    Untouched,
    Changing,
    Saved,
    /// The setting that was last entered, and why it was not stored.
    Refused(&'static str, Error),
}

/// Where one page's changes go.
#[derive(Clone)]
struct Target {
    profile: String,
    owner: String,
    status: UseStateSetter<Status>,
}

impl Target {
    /// Stores the first of the sets of values that is valid.
    fn store(self, mut tries: Vec<Values>, key: &'static str, first_refusal: Option<Error>) {
        let values = tries.remove(0);
        let request =
            ChangeSettings { profile: Some(self.profile.clone()), change: SettingsChange::Set(values.clone()) };
        submit(request, move |reply| {
            match reply {
                // The profile may have been switched since.
                Ok(stored)
                    if current::<Live>().profile.as_ref().is_some_and(|it| it.stored.profile.name == self.profile) =>
                {
                    adopt_profile(stored)
                }
                Ok(_) => {}
                Err(error) if error.class == ErrorClass::AlreadyDone => {}
                Err(error) if error.class == ErrorClass::Refused && !tries.is_empty() => {
                    return self.store(tries, key, Some(error));
                }
                Err(error) => return self.status.set(Status::Refused(key, first_refusal.unwrap_or(error))),
            }
            for (key, text) in &values {
                if current::<Drafts>().text(&self.owner, key) == Some(text) {
                    drafts::discard_field(&self.owner, key);
                }
            }
            self.status.set(Status::Saved);
        });
    }

    /// A refused value may be waiting for this one, as a higher minimum waits for a larger pool, so all are tried
    /// together first.
    fn enter(&self, Change { key, text, finished }: Change, stored: &str) {
        drafts::enter(&self.owner, key, stored, text.clone());
        self.status.set(Status::Changing);
        if finished {
            let alone = Values::from([(key.to_owned(), text)]);
            let mut tries =
                vec![current::<Drafts>().texts(&self.owner).into_iter().chain(alone.clone()).collect(), alone];
            tries.dedup();
            self.clone().store(tries, key, None);
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct GroupProps {
    pub group: Group,
}

#[component]
pub fn GroupPage(&GroupProps { group }: &GroupProps) -> Html {
    let profile = use_profile();
    let name = profile.stored.profile.name.clone();
    let owner = format!("settings/{}/{name}", group.key());
    let draft = use_store_value::<Drafts>().texts(&owner);
    let status = use_state(|| if draft.is_empty() { Status::Changing } else { Status::Untouched });
    let target = Target { profile: name.clone(), owner: owner.clone(), status: status.setter() };
    let revision = use_revision(|it| it.rules);
    let choices = use_reply(
        matches!(group, Group::Rulebooks | Group::Languages | Group::Scenes).then(PinOptions::default),
        revision,
    )
    .value
    .unwrap_or_default();

    let on = on!([target, profile] |change: Change| {
        let stored = profile.stored.values.get(change.key).cloned().unwrap_or_default();
        target.enter(change, &stored);
    });
    let waiting = draft.keys().find_map(|key| Setting::find(key).ok()).filter(|_| *status != Status::Changing);
    let retry = |setting: &'static Setting| {
        on!([target, draft] | () | target.clone().store(vec![draft.clone()], setting.key, None))
    };
    let discard = on!([owner] | () | drafts::discard(&owner));
    let reset = on!([discard] | () | {
        discard.emit(());
        reset(&name, SettingsChange::ResetGroup(group));
    });
    let mut values = profile.stored.values.clone();
    values.extend(draft.clone());
    let refusal = match &*status {
        Status::Refused(key, error) if draft.contains_key(*key) => Some((*key, error.clone())),
        _ => None,
    };
    let controls = Controls { values: &values, refusal: refusal.as_ref(), choices: &choices, on };
    let in_group = |setting: &&Setting| setting.group == group;
    let unreadable = profile.stored.unreadable.iter().filter_map(|key| Setting::find(key).ok()).filter(in_group);
    html! {
        <div class={classes!("card", "settings", has_odds(group).then_some("with-odds"))}>
            <div class="controls">
                <div class="row">
                    <h2 class="wide-only">{ named("group", group) }</h2>
                    <span class="teal small row push" role="status">
                        if *status == Status::Saved && draft.is_empty() { { icon("circle-check") }{ t!("ui-saved") } }
                    </span>
                    <Button icon="rotate-ccw" class="quiet" label={t!("ui-reset")} on={reset} />
                </div>
                if let Some(setting) = waiting.filter(|_| refusal.is_none()) {
                    <div class="remark row wrap" id="not-stored">
                        <span class="grow">{ t!("ui-not-stored", name = setting.label()) }</span>
                        <Button class="small" label={t!("ui-try-again")} on={retry(setting)} />
                        <Button class="small" label={t!("ui-discard")} on={discard} />
                    </div>
                }
                for setting in unreadable {
                    <p class="remark">{ icon("info") }{ t!("setting-unreadable", name = setting.label()) }</p>
                }
                for setting in SETTINGS.iter().filter(in_group).filter(|setting| (setting.applies)(&profile.settings)) {
                    { controls.draw(setting) }
                }
            </div>
            <Odds {group} set={draft} revision={profile.stored.revision} />
        </div>
    }
}
