use super::shared::panel;
use crate::prelude::*;
use crate::shortcuts::{NEXT_TURN, REDO, ROLL, SAVE, SEARCH, UNDO};

/// The licence asks for exactly these words, so they are not translated.
const SRD_ATTRIBUTION: &str = "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by \
    Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 \
    is licensed under the Creative Commons Attribution 4.0 International License available at \
    https://creativecommons.org/licenses/by/4.0/legalcode.";
const SRD_2024_ATTRIBUTION: &str = "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by \
    Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative \
    Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.";

pub fn page() -> Html {
    let keys = [
        (ROLL, t!("ui-generate")),
        (SAVE, t!("ui-save")),
        (UNDO, t!("ui-undo")),
        (REDO, t!("ui-redo")),
        (SEARCH, t!("ui-search")),
        (NEXT_TURN, t!("ui-key-next-turn")),
        ("1 – 6", t!("ui-views")),
        ("Esc", t!("ui-close")),
    ];
    let credits = html! {
        <>
            <p>{ t!("ui-unofficial") }</p>
            <p lang="en">{ SRD_ATTRIBUTION }</p>
            <p lang="en">{ SRD_2024_ATTRIBUTION }</p>
            <p>{ t!("ui-credits") }</p>
        </>
    };
    let keys = html! {
        <div>
            for (key, action) in keys {
                <div class="line"><span class="grow">{ action }</span><kbd>{ key.replace("Control", "Ctrl") }</kbd></div>
            }
        </div>
    };
    html! {
        <>
            { panel(format!("Hahmo {}", env!("CARGO_PKG_VERSION")), t!("ui-about"), credits) }
            { panel(t!("ui-shortcuts"), t!("ui-shortcuts-help"), keys) }
        </>
    }
}
