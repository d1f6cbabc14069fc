//! What the backend holds now. Polling it shows other writers, long jobs and a lost connection.

use gloo_timers::future::TimeoutFuture;
use hahmo_api::settings::Settings;

use super::transport::call;
use crate::basics::*;
use crate::browser::document;

const POLL_MS: u32 = 1000;

#[derive(Default, Clone, PartialEq, Store)]
pub struct Live {
    pub revisions: Revisions,
    /// Why the backend does not answer.
    pub trouble: Option<Error>,
    /// Rises when all that the views show must be asked for again.
    pub reconnections: u32,
    pub profile: Option<Rc<CurrentProfile>>,
}

#[derive(PartialEq)]
pub struct CurrentProfile {
    pub stored: ProfileSettings,
    pub settings: Settings,
}

pub fn start() {
    spawn_local(async {
        catch_up().await;
        loop {
            TimeoutFuture::new(POLL_MS).await;
            if !document().hidden() {
                catch_up().await;
            }
        }
    });
}

pub async fn catch_up() {
    let caught_up = async {
        let revisions = call(Changes {}).await?;
        let known = current::<Live>();
        let is_stale = |it: &Rc<CurrentProfile>| {
            it.stored.revision != revisions.settings || known.revisions.reopenings != revisions.reopenings
        };
        if known.profile.as_ref().is_none_or(is_stale) {
            adopt_profile(call(GetSettings::default()).await?);
        }
        Ok(revisions)
    };
    let caught_up = caught_up.await;
    change(|live: &mut Live| match caught_up {
        Ok(revisions) => {
            live.reconnections +=
                u32::from(live.trouble.take().is_some() || live.revisions.reopenings != revisions.reopenings);
            live.revisions = revisions;
        }
        Err(error) => live.trouble = Some(error),
    });
}

pub fn adopt_profile(stored: ProfileSettings) {
    let settings = Settings::default().with(&stored.values).unwrap_or_default();
    change(|live: &mut Live| live.profile = Some(Rc::new(CurrentProfile { stored, settings })));
}

/// Views are drawn only once it has arrived.
#[hook]
pub fn use_profile() -> Rc<CurrentProfile> {
    let profile = use_selector(|live: &Live| live.profile.clone());
    (*profile).clone().expect("the shell waits for the profile")
}

#[hook]
pub fn use_revision(of: fn(&Revisions) -> u32) -> u32 {
    *use_selector(move |live: &Live| of(&live.revisions))
}
