use wasm_bindgen::{JsCast, JsValue};
use web_sys::{HtmlDocument, HtmlElement, HtmlTextAreaElement};

use crate::browser::{call_method, document, navigator_part};
use crate::notices::{complain, toast};
use crate::words::t;

pub async fn copy(text: &str) -> bool {
    let copied = call_method(&navigator_part("clipboard"), "writeText", &text.into()).await.is_ok()
        || copy_selection(text).unwrap_or(false);
    if copied {
        toast(t!("ui-copied"))
    } else {
        complain(&hahmo_api::refuse!("ui-copy-failed"))
    }
    copied
}

/// The only way on a page that is served over plain HTTP, as a phone's is.
fn copy_selection(text: &str) -> Result<bool, JsValue> {
    let focused = document().active_element();
    let area: HtmlTextAreaElement = document().create_element("textarea")?.dyn_into()?;
    area.set_class_name("unseen");
    area.set_read_only(true);
    area.set_value(text);
    // Behind an open dialog, nothing can be selected.
    let parent = document().query_selector("dialog[open]")?.or(document().body().map(Into::into));
    parent.ok_or(JsValue::NULL)?.append_child(&area)?;
    area.select();
    let copied = document().dyn_into::<HtmlDocument>()?.exec_command("copy");
    area.remove();
    focused.and_then(|element| element.dyn_into::<HtmlElement>().ok()).map_or(Ok(()), |element| element.focus())?;
    copied
}
