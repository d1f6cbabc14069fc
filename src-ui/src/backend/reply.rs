//! A view's standing question to the backend.

use std::cell::RefCell;
use std::rc::Rc;

use hahmo_api::commands::Command;
use hahmo_api::{Error, Result};
use wasm_bindgen_futures::spawn_local;
use yew::prelude::*;
use yewdux::prelude::use_selector;

use super::live::Live;
use super::transport::{self, read};

pub struct Reply<T> {
    /// The latest good reply. It stays while a newer one is on its way, so that nothing flickers.
    pub value: Option<Rc<T>>,
    pub error: Option<Error>,
    /// The value or the error answers the request as it now stands.
    pub fresh: bool,
}

#[derive(Default)]
struct Queue {
    waiting: Option<String>,
    busy: bool,
}

/// Asks again whenever the request or the revision changes, and after a lost connection. One request is out at a
/// time, and only the newest waits behind it, so a slider cannot flood the backend and no reply overtakes a newer one.
#[hook]
pub fn use_reply<C: Command + 'static>(request: Option<C>, revision: u32) -> Reply<C::Reply> {
    let body = request.and_then(|request| serde_json::to_string(&request).ok());
    let value = use_state(|| None);
    let outcome = use_state(|| None::<(String, Option<Error>)>);
    let queue = use_mut_ref(Queue::default);
    let reconnections = *use_selector(|live: &Live| live.reconnections);
    let (set_value, set_outcome) = (value.setter(), outcome.setter());
    use_effect_with((body.clone(), revision, reconnections), move |(body, ..)| {
        let deliver = move |body, reply| {
            let error = read::<C>(reply).map(|reply| set_value.set(Some(Rc::new(reply)))).err();
            set_outcome.set(Some((body, error)));
        };
        ask(C::NAME, body.clone(), queue, Box::new(deliver));
    });
    let answer = outcome.as_ref().filter(|(asked, _)| Some(asked) == body.as_ref());
    Reply { value: (*value).clone(), error: answer.and_then(|(_, error)| error.clone()), fresh: answer.is_some() }
}

fn ask(
    name: &'static str,
    body: Option<String>,
    queue: Rc<RefCell<Queue>>,
    deliver: Box<dyn Fn(String, Result<String>)>,
) {
    queue.borrow_mut().waiting = body;
    if std::mem::replace(&mut queue.borrow_mut().busy, true) {
        return;
    }
    spawn_local(async move {
        let next = || queue.borrow_mut().waiting.take();
        while let Some(body) = next() {
            let reply = transport::send(name, &body, None).await;
            deliver(body, reply);
        }
        queue.borrow_mut().busy = false;
    });
}
