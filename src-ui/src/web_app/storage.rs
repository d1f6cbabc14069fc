//! A browser may clear a site's storage, backups and all, so the user is told what is safe.

use wasm_bindgen::JsValue;

use crate::backend::live::Live;
use crate::browser::{call_method, navigator_part};
use crate::files::send_everything;
use crate::prelude::*;

/// So many changes are worth a reminder at once, and any are after so many days.
const MANY_CHANGES: u32 = 10;
const DAYS: u32 = 7;
const DAY_SECONDS: u32 = 24 * 60 * 60;

#[derive(Default, Clone, PartialEq, Store)]
struct Persistence(Option<bool>);

/// In seconds since 1970.
#[derive(Default, Clone, PartialEq, Serialize, Deserialize, Store)]
#[store(storage = "local")]
struct Reminder {
    unexported_since: Option<u32>,
    quiet_until: u32,
}

fn now() -> u32 {
    (js_sys::Date::now() / 1000.0) as u32
}

/// `persist` asks for it, and `persisted` only asks whether it is so.
fn ask(method: &'static str) {
    spawn_local(async move {
        let answer = call_method(&navigator_part("storage"), method, &JsValue::UNDEFINED).await;
        change(|persistence: &mut Persistence| persistence.0 = Some(answer.is_ok_and(|granted| granted.is_truthy())));
    });
}

#[component]
pub fn StorageStatus() -> Html {
    use_effect_with((), |()| ask("persisted"));
    let persistence = use_store_value::<Persistence>();
    html! {
        <div class="stack" id="persistence" role="status">
            if let Some(is_granted) = persistence.0 {
                if is_granted {
                    <p class="teal row">{ icon("circle-check") }<span>{ t!("ui-storage-kept") }</span></p>
                } else {
                    <p class="remark">{ icon("triangle-alert") }<span>{ t!("ui-storage-not-kept") }</span></p>
                    <div class="row"><Button class="small" label={t!("ui-ask-again")} on={|()| ask("persist")} /></div>
                }
            }
        </div>
    }
}

/// It also asks for persistence, once there is something to lose.
#[component]
pub fn ExportReminder() -> Html {
    let count = *use_selector(|live: &Live| live.profile.as_ref().map(|_| live.revisions.unexported));
    let reminder = use_store_value::<Reminder>();
    use_effect_with(count.map(|count| count > 0), |has_work| match has_work {
        Some(true) => {
            ask("persist");
            change(|it: &mut Reminder| _ = it.unexported_since.get_or_insert_with(now));
        }
        Some(false) => change(|it: &mut Reminder| it.unexported_since = None),
        None => {}
    });
    let (count, is_old) =
        (count.unwrap_or(0), reminder.unexported_since.is_some_and(|since| since + DAYS * DAY_SECONDS < now()));
    html! {
        if (count >= MANY_CHANGES || (count > 0 && is_old)) && reminder.quiet_until < now() {
            <p class="banner calm" id="reminder" role="status">
                <span class="grow">{ t!("ui-unexported", count = count) }</span>
                <Button class="small" label={t!("ui-export")} on={|()| send_everything()} />
                <Button class="small quiet" label={t!("ui-later")} on={|()| change(|it: &mut Reminder| it.quiet_until = now() + DAY_SECONDS)} />
            </p>
        }
    }
}
