//! The next character is rolled and laid out unseen, so that Generate has only to show it.

use gloo_timers::future::TimeoutFuture;
use hahmo_api::Pins;

use super::pins::Pinned;
use super::roll::Rolled;
use crate::browser::painted;
use crate::live::Live;
use crate::prelude::*;

/// A launch has both cores busy for this long after its first paint.
const LAUNCH_MS: u32 = 600;

/// Stored nowhere. Generate asks for its seed again, and that reply has the last word.
#[derive(Default, Clone, PartialEq, Store)]
pub struct Ahead(pub Option<Rc<Sheet>>);

pub fn take() -> Option<Rc<Sheet>> {
    let sheet = current::<Ahead>().0.clone();
    change(|ahead: &mut Ahead| ahead.0 = None);
    sheet
}

/// Rolls anew when the roll has been taken, or when anything that it depends on changes.
#[component]
pub fn RollAhead() -> Html {
    let pinned = use_store_value::<Pinned>();
    let backend = use_selector(|live: &Live| (live.revisions.rules, live.revisions.settings, live.reconnections));
    let view = use_selector(|rolled: &Rolled| (rolled.page, rolled.locked().is_some()));
    use_effect_with((pinned, backend, *view), |(pinned, _, (page, locked))| {
        let (effect, pins, pause) = (Rc::new(()), pinned.0.clone(), if *page == 0 { LAUNCH_MS } else { 0 });
        let running = Rc::downgrade(&effect);
        // With locks, a roll depends on the sheet before it, which may yet be revised.
        if !locked {
            spawn_local(roll(pins, pause, move || running.strong_count() > 0));
        }
        || drop((effect, take()))
    });
    Html::default()
}

async fn roll(pins: Pins, pause_ms: u32, is_wanted: impl Fn() -> bool) {
    painted().await;
    TimeoutFuture::new(pause_ms).await;
    if !is_wanted() {
        return;
    }
    // Generate meets the same error, and shows it.
    let sheet = call(RollParty { pins, count: 1, ..RollParty::default() }).await.unwrap_or_default().pop();
    if is_wanted() {
        change(|ahead: &mut Ahead| ahead.0 = sheet.map(Rc::new));
    }
}
