//! The one way to write from a screen. Each write has an id, so a double tap or a retry acts once.

use std::cell::{Cell, RefCell};

use futures_channel::oneshot;
use hahmo_api::{ErrorClass, Result, refuse};
use js_sys::Promise;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use super::live::catch_up;
use super::transport::{self, call};
use crate::basics::*;
use crate::browser::random_seed;
use crate::notices::{complain, offer, toast};

/// How many writes got no answer, and wait for the user to try again or give them up.
#[derive(Default, Clone, PartialEq, Store)]
pub struct Unsent(pub usize);

/// A command's name and body.
type Request = (&'static str, String);

thread_local! {
    static UNDER_WAY: RefCell<Vec<Request>> = RefCell::default();
    /// Each is told whether to try again.
    static WAITING: RefCell<Vec<oneshot::Sender<bool>>> = RefCell::default();
    static LAST_TURN: Cell<Option<Promise>> = const { Cell::new(None) };
}

pub fn settle_unsent(try_again: bool) {
    change(|unsent: &mut Unsent| unsent.0 = 0);
    for waiting in WAITING.take() {
        let _ = waiting.send(try_again);
    }
}

async fn deliver((name, body): &Request, id: &str) -> Result<String> {
    loop {
        match transport::send(name, body, Some(id)).await {
            Err(error) if error.class == ErrorClass::Disconnected => {
                let (decide, decision) = oneshot::channel();
                WAITING.with_borrow_mut(|waiting| waiting.push(decide));
                change(|unsent: &mut Unsent| unsent.0 += 1);
                if decision.await != Ok(true) {
                    return Err(refuse!("ui-given-up").of_class(ErrorClass::Disconnected));
                }
            }
            answer => return answer,
        }
    }
}

/// `then` also gets the write's id. The views that show what was written catch up at once.
fn write<C: Command + 'static>(request: C, repeats: bool, then: impl FnOnce(Result<C::Reply>, String) + 'static) {
    let request = (C::NAME, serde_json::to_string(&request).unwrap_or_default());
    if !repeats && UNDER_WAY.with_borrow(|requests| requests.contains(&request)) {
        // The same press once more means the write that is already under way.
        settle_unsent(true);
        return;
    }
    UNDER_WAY.with_borrow_mut(|requests| requests.push(request.clone()));
    spawn_local(async move {
        let id = [random_seed(), random_seed(), random_seed()].concat();
        let reply = deliver(&request, &id).await;
        UNDER_WAY.with_borrow_mut(|requests| requests.retain(|other| *other != request));
        then(transport::read::<C>(reply), id);
        catch_up().await;
    });
}

fn tell_failure(error: &Error) {
    if error.class == ErrorClass::AlreadyDone { toast(sentence(error)) } else { complain(error) }
}

/// For a form, which shows its own errors.
pub fn submit<C: Command + 'static>(request: C, then: impl FnOnce(Result<C::Reply>) + 'static) {
    write(request, false, |reply, _| then(reply));
}

/// For a button.
pub fn act<C: Command + 'static>(request: C, then: impl FnOnce(C::Reply) + 'static) {
    submit(request, |reply| reply.map_or_else(|error| tell_failure(&error), then));
}

/// For a button whose every press counts, such as spending a slot.
pub fn act_each_time<C: Command + 'static>(request: C) {
    write(request, true, |reply, _| reply.map_or_else(|error| tell_failure(&error), drop));
}

/// Like [`submit`], where every press counts.
pub fn submit_each_time<C: Command + 'static>(request: C, then: impl FnOnce(Result<C::Reply>) + 'static) {
    write(request, true, |reply, _| then(reply));
}

/// `done` returns what to say of it, beside an Undo that takes back this very step.
pub fn act_undoably<C: Command + 'static>(request: C, done: impl FnOnce(C::Reply) -> String + 'static) {
    submit_undoably(request, |reply| reply.map(done).inspect_err(tell_failure).ok());
}

/// Like [`submit`], for a form whose success is said beside an Undo.
pub fn submit_undoably<C: Command + 'static>(
    request: C,
    then: impl FnOnce(Result<C::Reply>) -> Option<String> + 'static,
) {
    write(request, false, |reply, id| {
        if let Some(said) = then(reply) {
            offer(said, t!("ui-undo"), move || take_step(TakeStep::UndoWrite(id.clone())));
        }
    });
}

pub fn take_step(request: TakeStep) {
    act(request, |done| toast(say(&done)));
}

/// For a command that stores nothing.
pub fn query<C: Command + 'static>(request: C, then: impl FnOnce(C::Reply) + 'static) {
    spawn_local(async { call(request).await.map_or_else(|error| complain(&error), then) });
}

/// For a roll, or a change to the one on screen. The request is made once the one before it has been shown, so that no
/// quick press is lost.
pub fn act_in_turn<C: Command + 'static>(
    request: impl FnOnce() -> Option<C> + 'static,
    then: impl FnOnce(C::Reply) + 'static,
) {
    submit_in_turn(request, |reply| reply.map_or_else(|error| complain(&error), then));
}

/// Like [`act_in_turn`], for a form, which shows its own errors.
pub fn submit_in_turn<C: Command + 'static>(
    request: impl FnOnce() -> Option<C> + 'static,
    then: impl FnOnce(Result<C::Reply>) + 'static,
) {
    let before = LAST_TURN.take();
    LAST_TURN.set(Some(future_to_promise(async move {
        if let Some(before) = before {
            JsFuture::from(before).await?;
        }
        if let Some(request) = request() {
            then(call(request).await);
        }
        Ok(JsValue::UNDEFINED)
    })));
}
