//! One Web Worker that runs the backend. It starts at its first message, and again after a crash.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::rc::Rc;

use futures_channel::oneshot;
use gloo_events::EventListener;
use hahmo_api::host::worker::Setup;
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, WorkerOptions, WorkerType};

/// A reply, or the JSON of an error.
pub type Answer = Result<JsValue, String>;

struct Running {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

pub struct Worker {
    setup: Setup,
    on_crash: fn(String),
    running: RefCell<Option<Running>>,
    waiting: RefCell<HashMap<u32, oneshot::Sender<Answer>>>,
    last_id: Cell<u32>,
}

impl Worker {
    pub fn new(setup: Setup, on_crash: fn(String)) -> Rc<Self> {
        Rc::new(Self {
            setup,
            on_crash,
            running: RefCell::default(),
            waiting: RefCell::default(),
            last_id: Cell::new(0),
        })
    }

    pub fn is_running(&self) -> bool {
        self.running.borrow().is_some()
    }

    fn start(self: &Rc<Self>) -> Result<Running, JsValue> {
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(&serde_json::to_string(&self.setup).unwrap_or_default());
        let worker = web_sys::Worker::new_with_options("worker.js", &options)?;
        let listen = |kind, hear: fn(&Self, &web_sys::Event)| {
            let own = self.clone();
            EventListener::new(&worker, kind, move |event| hear(&own, event))
        };
        let _listeners = [listen("message", Self::hear), listen("error", |own, _| own.crash("worker.js".into()))];
        Ok(Running { worker, _listeners })
    }

    fn hear(&self, event: &web_sys::Event) {
        let message = Array::from(&event.unchecked_ref::<MessageEvent>().data());
        let (is_reply, content) = (message.get(1).is_truthy(), message.get(2));
        let Some(id) = message.get(0).as_f64() else { return self.crash(content.as_string().unwrap_or_default()) };
        if let Some(asker) = self.waiting.borrow_mut().remove(&(id as u32)) {
            let _ = asker.send(if is_reply { Ok(content) } else { Err(content.as_string().unwrap_or_default()) });
        }
    }

    fn crash(&self, cause: String) {
        self.stop();
        (self.on_crash)(cause);
    }

    /// A write under way is rolled back, and whoever waits gets no answer.
    pub fn stop(&self) {
        if let Some(running) = self.running.take() {
            running.worker.terminate();
        }
        self.waiting.borrow_mut().clear();
    }

    /// The message is sent at once, so messages keep the order of the calls.
    pub fn send(
        self: &Rc<Self>,
        name: &str,
        body: &JsValue,
        write: Option<&str>,
    ) -> impl Future<Output = Result<Answer, JsValue>> + use<> {
        let (id, (asker, answer)) = (self.last_id.get() + 1, oneshot::channel());
        self.last_id.set(id);
        let message = Array::of4(&id.into(), &name.into(), body, &write.map_or(JsValue::NULL, JsValue::from));
        let post = || {
            let running = self.running.take().map_or_else(|| self.start(), Ok)?;
            self.running.borrow_mut().insert(running).worker.post_message(&message)
        };
        let posted = post();
        self.waiting.borrow_mut().insert(id, asker);
        async move {
            posted?;
            answer.await.map_err(|_| JsValue::NULL)
        }
    }
}
