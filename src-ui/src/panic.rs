use std::panic::PanicHookInfo;

use crate::browser::document;
use crate::words::t;

/// Nothing runs after a panic, so the message goes straight into an element that the page has ready.
pub fn show(panic: &PanicHookInfo) {
    web_sys::console::error_1(&panic.to_string().into());
    if let Some(banner) = document().get_element_by_id("panic") {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        banner.set_text_content(Some(&t!("ui-panicked", place = place)));
        let _ = banner.remove_attribute("hidden");
    }
}
