//! One group of settings, beside its odds. A valid change is stored at once; a refused one stays in its field.

use hahmo_api::settings::{Group, SETTINGS, Setting, Values};

use super::controls::{Change, Controls};
use super::odds::{Odds, has_odds};
use crate::live::adopt_profile;
use crate::prelude::*;

/// What has been entered and is not stored.
#[derive(Default, Clone, PartialEq)]
struct Draft {
    values: Values,
    /// The setting that was last refused, and why.
    refusal: Option<(&'static str, Error)>,
    saved: bool,
}

enum Step {
    Entered(&'static str, String),
    Stored(Values),
    Refused(&'static str, Error),
    Reset,
}

impl Reducible for Draft {
    type Action = Step;

    fn reduce(self: Rc<Self>, step: Step) -> Rc<Self> {
        let mut draft = Rc::unwrap_or_clone(self);
        draft.saved = matches!(step, Step::Stored(_));
        match step {
            Step::Entered(key, text) => _ = draft.values.insert(key.to_owned(), text),
            Step::Stored(values) => draft.values.retain(|key, text| values.get(key) != Some(text)),
            Step::Refused(key, error) => draft.refusal = Some((key, error)),
            Step::Reset => draft.values.clear(),
        }
        draft.refusal.take_if(|(key, _)| !draft.values.contains_key(*key));
        Rc::new(draft)
    }
}

/// A refused value may be waiting for this one, as a higher minimum waits for a larger pool, so all are tried
/// together first.
async fn store(draft: UseReducerDispatcher<Draft>, mut waiting: Values, key: &'static str, text: String) {
    waiting.insert(key.to_owned(), text.clone());
    let mut tries = vec![waiting, Values::from([(key.to_owned(), text)])];
    tries.dedup();
    let mut refusal = None;
    for values in tries {
        match call(ChangeSettings { profile: None, change: SettingsChange::Set(values.clone()) }).await {
            Ok(profile) => {
                adopt_profile(profile);
                return draft.dispatch(Step::Stored(values));
            }
            Err(error) => refusal = refusal.or(Some(error)),
        }
    }
    refusal.into_iter().for_each(|error| draft.dispatch(Step::Refused(key, error)));
}

#[derive(Properties, PartialEq)]
pub struct GroupProps {
    pub group: Group,
}

#[component]
pub fn GroupPage(GroupProps { group }: &GroupProps) -> Html {
    let (profile, draft, group) = (use_profile(), use_reducer(Draft::default), *group);
    let request = (group == Group::Languages).then(PinOptions::default);
    let revision = use_revision(|it| it.rules);
    let choices = use_reply(request, revision).value.unwrap_or_default();
    let on = on!([draft] |change: Change| {
        draft.dispatch(Step::Entered(change.key, change.text.clone()));
        if change.finished {
            spawn_local(store(draft.dispatcher(), draft.values.clone(), change.key, change.text));
        }
    });
    let reset = on!([draft] | () | {
        draft.dispatch(Step::Reset);
        super::reset(SettingsChange::ResetGroup(group));
    });
    let mut values = profile.stored.values.clone();
    values.extend(draft.values.clone());
    let controls = Controls { values: &values, refusal: draft.refusal.as_ref(), languages: &choices.languages, on };
    let in_group = |setting: &&Setting| setting.group == group;
    let unreadable = profile.stored.unreadable.iter().filter_map(|key| Setting::find(key).ok()).filter(in_group);
    html! {
        <div class={classes!("card", "settings", has_odds(group).then_some("with-odds"))}>
            <div class="controls">
                <div class="row">
                    <h2 class="wide-only">{ named("group", group) }</h2>
                    <span class="teal small row push" role="status">if draft.saved { { icon("circle-check") }{ t!("ui-saved") } }</span>
                    <Button icon="rotate-ccw" class="quiet" label={t!("ui-reset")} on={reset} />
                </div>
                for setting in unreadable {
                    <p class="remark">{ icon("info") }{ t!("setting-unreadable", name = setting.label()) }</p>
                }
                for setting in SETTINGS.iter().filter(in_group).filter(|setting| (setting.applies)(&profile.settings)) {
                    { controls.draw(setting) }
                }
            </div>
            <Odds {group} set={draft.values.clone()} revision={profile.stored.revision} />
        </div>
    }
}
