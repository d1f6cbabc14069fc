//! What several of the settings' pages use.

use crate::prelude::*;

/// Resets the profile that is shown, and offers to take that back.
pub fn reset(profile: &str, change: SettingsChange) {
    act_undoably(ChangeSettings { profile: Some(profile.to_owned()), change }, |_| t!("ui-was-reset"));
}

/// A card with a title, a line of help and its controls.
pub fn panel(title: String, help: String, body: Html) -> Html {
    html! {
        <section class="card panel stack">
            <div><h2>{ title }</h2><p class="soft">{ help }</p></div>
            { body }
        </section>
    }
}
