//! Serving the app to phones on the same network.

use hahmo_api::host::ShareWithPhones;

use super::shared::panel;
use crate::prelude::*;

#[component]
pub fn PhonePage() -> Html {
    let invitation = use_state(|| None);
    let ask = on!([invitation] | on | {
        let invitation = invitation.clone();
        act(ShareWithPhones { on }, move |reply| invitation.set(reply));
    });
    use_effect_with((), {
        let ask = ask.clone();
        move |()| ask.emit(None)
    });
    let body = html! {
        <>
            if let Some(invitation) = &*invitation {
                { picture(&invitation.qr_code, "qr-code", t!("ui-qr-code")) }
                <code id="invitation">{ &invitation.url }</code>
                <p class="soft small">{ t!("ui-phone-warning") }</p>
            }
            <div class="row">
                if invitation.is_some() {
                    <Button id="stop-sharing" icon="x" label={t!("ui-stop-sharing")} on={ask.reform(|()| Some(false))} />
                } else {
                    <Button id="share" icon="smartphone" class="primary" label={t!("ui-page-phone")} on={ask.reform(|()| Some(true))} />
                }
            </div>
        </>
    };
    panel(t!("ui-page-phone"), t!("ui-phone-help"), body)
}
