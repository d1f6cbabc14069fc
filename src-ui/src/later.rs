//! All but the main view is a second wasm file, which is fetched once the first sheet is up. Compiling it would
//! hold up the launch.

use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::keep;
use crate::prelude::*;
use crate::views::{self, character};

/// After the first paint, and before a hand can reach a tab.
const UNASKED_MS: u32 = 400;
const RETRY_MS: u32 = 1000;

/// Whatever is reached only through these stays out of the first file.
pub struct Later {
    pub view: fn(Route) -> Html,
    pub character_dialog: fn(character::Open, Option<Rc<Sheet>>, Callback<()>) -> Html,
    pub export_dialog: fn(Snapshot, Callback<()>) -> Html,
    pub keep: fn(keep::Way, Snapshot),
}

#[wasm_split(later, fallible)]
fn fetch() -> Result<&'static Later, SplitLoaderError> {
    Ok(&Later {
        view: views::view,
        character_dialog: character::dialog,
        export_dialog: keep::export_dialog,
        keep: keep::keep,
    })
}

#[derive(Default, Clone, Store)]
struct Arrived(Option<&'static Later>);

impl PartialEq for Arrived {
    fn eq(&self, other: &Self) -> bool {
        self.0.is_some() == other.0.is_some()
    }
}

pub fn start() {
    Timeout::new(UNASKED_MS, || then(|_| ())).forget();
}

/// Runs once the second file has arrived.
pub fn then(work: impl FnOnce(&'static Later) + 'static) {
    spawn_local(async { work(arrival().await) });
}

async fn arrival() -> &'static Later {
    loop {
        match fetch().await {
            Ok(later) => {
                change(|arrived: &mut Arrived| arrived.0 = Some(later));
                return later;
            }
            Err(_) => TimeoutFuture::new(RETRY_MS).await,
        }
    }
}

#[derive(Properties, PartialEq)]
struct WaitingProps {
    draw: Callback<&'static Later, Html>,
}

#[component]
fn Waiting(WaitingProps { draw }: &WaitingProps) -> Html {
    use_effect_with((), |()| then(|_| ()));
    use_store_value::<Arrived>().0.map(|later| draw.emit(later)).unwrap_or_default()
}

/// Draws nothing until the second file has arrived.
pub fn with(draw: impl Fn(&'static Later) -> Html + 'static) -> Html {
    html! { <Waiting draw={Callback::from(draw)} /> }
}
