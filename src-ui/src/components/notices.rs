use gloo_timers::callback::Timeout;

use super::buttons::{Button, Icon, IconButton, icon};
use crate::backend::{Unsent, settle_unsent};
use crate::basics::*;
use crate::notices::{Notices, Toast};

const SHOWN_MS: u32 = 7000;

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

#[component]
pub fn UnsentBanner() -> Html {
    let count = use_store_value::<Unsent>().0;
    html! {
        if count > 0 {
            <p class="banner unsent" role="alert">
                { icon("wifi-off") }
                <span class="grow">{ t!("ui-unsent", count = count) }</span>
                <Button class="small" label={t!("ui-try-again")} on={|()| settle_unsent(true)} />
                <Button class="small" label={t!("ui-discard")} on={|()| settle_unsent(false)} />
            </p>
        }
    }
}
