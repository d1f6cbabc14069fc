//! Short news: toasts that everyone sees, and announcements for screen readers.

use gloo_timers::callback::Timeout;

use crate::basics::*;
use crate::history::go;

/// What is announced is painted first.
const ANNOUNCEMENT_DELAY_MS: u32 = 80;

#[derive(Default, Clone, PartialEq, Store)]
pub struct Notices {
    pub toast: Option<Toast>,
    /// Tells a toast from an earlier one with the same words.
    pub count: u32,
    pub announcement: String,
}

#[derive(Clone, PartialEq)]
pub struct Toast {
    pub text: String,
    pub is_error: bool,
    /// It is about this view, and goes with it.
    pub local: bool,
    pub action: Option<(String, Callback<()>)>,
}

fn show(toast: Toast) {
    change(|notices: &mut Notices| (notices.toast, notices.count) = (Some(toast), notices.count + 1));
}

pub fn toast(text: String) {
    show(Toast { text, is_error: false, local: false, action: None });
}

pub fn offer(text: String, label: String, action: impl Fn() + 'static) {
    show(Toast { text, is_error: false, local: false, action: Some((label, Callback::from(move |()| action()))) });
}

/// A later step stands in the way of the Undo that a toast offers.
pub fn withdraw_offer() {
    change(|notices: &mut Notices| _ = notices.toast.take_if(|toast| toast.action.is_some()));
}

/// Says where something went, and offers to follow it.
pub fn point_to(text: String, route: Route) {
    let action = Some((t!("ui-open"), Callback::from(move |()| go(route.clone()))));
    show(Toast { text, is_error: false, local: true, action });
}

pub fn complain(error: &Error) {
    show(Toast { text: sentence(error), is_error: true, local: true, action: None });
}

pub fn announce(text: String) {
    Timeout::new(ANNOUNCEMENT_DELAY_MS, || change(|notices: &mut Notices| notices.announcement = text)).forget();
}
