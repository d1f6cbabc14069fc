//! Short news: toasts that everyone sees, and announcements for screen readers.

use gloo_timers::callback::Timeout;

use crate::prelude::*;

const SHOWN_MS: u32 = 7000;
/// What is announced is painted first.
const ANNOUNCEMENT_DELAY_MS: u32 = 80;

#[derive(Default, Clone, PartialEq, Store)]
struct Notices {
    toast: Option<Toast>,
    /// Tells a toast from an earlier one with the same words.
    count: u32,
    announcement: String,
}

#[derive(Clone, PartialEq)]
struct Toast {
    text: String,
    is_error: bool,
    /// It is about this view, and goes with it.
    local: bool,
    action: Option<(String, Callback<()>)>,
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

#[component]
pub fn NoticeArea() -> Html {
    let notices = use_store_value::<Notices>();
    let dismiss = || change(|notices: &mut Notices| notices.toast = None);
    let place = use_store_value::<crate::history::Place>();
    use_effect_with(place, |_| change(|notices: &mut Notices| _ = notices.toast.take_if(|toast| toast.local)));
    let fades = notices.toast.as_ref().is_some_and(|toast| !toast.is_error);
    use_effect_with((notices.count, fades), move |_| {
        let timer = fades.then(|| Timeout::new(SHOWN_MS, dismiss));
        || drop(timer)
    });
    html! {
        <>
            <div class="unseen" id="announcement" aria-live="polite">{ &notices.announcement }</div>
            <div class="toasts" role="status">
                if let Some(Toast { text, is_error, action, .. }) = notices.toast.clone() {
                    <div class={classes!("toast", "night", is_error.then_some("failed"))}>
                        <Icon name={if is_error { "triangle-alert" } else { "circle-check" }} />
                        <span class="grow">{ text }</span>
                        if let Some((label, action)) = action {
                            <Button {label} class="quiet accent" on={move |()| { dismiss(); action.emit(()) }} />
                        }
                        <IconButton icon="x" label={t!("ui-close")} on={move |()| dismiss()} />
                    </div>
                }
            </div>
        </>
    }
}
