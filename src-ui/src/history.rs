//! Android's Back button walks the browser's history, so each view and each open dialog or sheet is an entry in it.
//! An entry's state is the number of layers that are open over its view.

use std::cell::RefCell;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;

use crate::basics::*;
use crate::browser::{recall, remember, window};

const PLACE_KEY: &str = "place";

#[derive(Default, Clone, PartialEq, Store)]
pub struct Place(pub Route);

#[derive(Default)]
struct Walk {
    /// How to close each open layer, the topmost last.
    layers: Vec<Rc<Callback<()>>>,
    /// A step back of our own is under way. The browser takes it later, so nothing may be pushed meanwhile.
    rewinding: bool,
    /// Where to go once no layer's entry is in the way, and whether that takes the place of the present view.
    destination: Option<(Route, bool)>,
}

thread_local! {
    static WALK: RefCell<Walk> = RefCell::default();
}

/// The system may kill the app at any moment, so it opens where it last was.
pub fn start() {
    let route = in_address().or_else(|| Route::parse(&recall(PLACE_KEY)?)).unwrap_or_default();
    write(0, Some(&route), true);
    arrive(route);
    EventListener::new(&window(), "popstate", |_| {
        let own = WALK.with_borrow_mut(|walk| std::mem::take(&mut walk.rewinding));
        if !own {
            close_layers_above(depth());
            arrive(in_address().unwrap_or_default());
        }
        settle();
    })
    .forget();
}

pub fn go(route: Route) {
    travel(route, false);
}

/// For a view that no longer exists, such as the form of a removed row.
pub fn replace(route: Route) {
    travel(route, true);
}

fn travel(route: Route, replacing: bool) {
    WALK.with_borrow_mut(|walk| walk.destination = Some((route, replacing)));
    close_layers_above(0);
    settle();
}

fn in_address() -> Option<Route> {
    Route::parse(&window().location().hash().ok()?)
}

fn depth() -> usize {
    window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_f64()).unwrap_or(0.0) as usize
}

fn write(depth: usize, route: Option<&Route>, replacing: bool) {
    let (state, address) = (JsValue::from(depth), route.map(Route::address));
    let _ = window().history().and_then(|history| match replacing {
        true => history.replace_state_with_url(&state, "", address.as_deref()),
        false => history.push_state_with_url(&state, "", address.as_deref()),
    });
}

fn arrive(route: Route) {
    // The players' screen is left by a step back, which an app that opened on it could not take.
    if route != Route::Players {
        remember(PLACE_KEY, Some(&route.address()));
    }
    change(|place: &mut Place| place.0 = route);
}

fn close_layers_above(depth: usize) {
    let closing = WALK.with_borrow_mut(|walk| walk.layers.split_off(depth.min(walk.layers.len())));
    closing.iter().for_each(|close| close.emit(()));
}

/// Brings the history into line with the open layers, and then goes on to the destination.
fn settle() {
    let (open, rewinding) = WALK.with_borrow(|walk| (walk.layers.len(), walk.rewinding));
    if rewinding {
        return;
    }
    if depth() > open {
        WALK.with_borrow_mut(|walk| walk.rewinding = true);
        let _ = window().history().and_then(|history| history.go_with_delta(open as i32 - depth() as i32));
        return;
    }
    if let Some((route, replacing)) = WALK.with_borrow_mut(|walk| walk.destination.take()) {
        write(0, Some(&route), replacing || in_address().as_ref() == Some(&route));
        arrive(route);
    }
    (depth() + 1..=open).for_each(|layer| write(layer, None, false));
}

/// While `open`, Back calls `close` in place of leaving the view.
#[hook]
pub fn use_layer(open: bool, close: Callback<()>) {
    use_effect_with(open, move |open| {
        let close = Rc::new(close);
        // One layer often gives way to another at once, which then needs no step at all.
        let settle_soon = || _ = Timeout::new(0, settle).forget();
        if *open {
            WALK.with_borrow_mut(|walk| walk.layers.push(close.clone()));
            settle_soon();
        }
        move || {
            WALK.with_borrow_mut(|walk| walk.layers.retain(|other| !Rc::ptr_eq(other, &close)));
            settle_soon();
        }
    });
}
