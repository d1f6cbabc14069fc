//! Opening the players' screen, and whom it shows.

use hahmo_api::host::{InvitePlayers, OpenPlayersWindow, ShareWithPhones};

use crate::backend::{in_web_app, in_window};
use crate::browser::{is_android, window};

use crate::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ScreenProps {
    pub close: Callback<()>,
}

#[component]
pub fn ScreenDialog(ScreenProps { close }: &ScreenProps) -> Html {
    let asked = use_state(|| 0);
    let invitation = use_reply((!in_web_app()).then(InvitePlayers::default), *asked).value.and_then(|it| (*it).clone());
    let revision = use_revision(|it| it.fight);
    let shown = use_reply(Some(GetPlayersView::default()), revision).value.and_then(|view| (*view).clone()?.shown);
    let ask_again = set(&asked, *asked + 1);
    let start = on!([ask_again] | () | {
        let then = ask_again.clone();
        act(InvitePlayers { start: true }, move |_| then.emit(()))
    });
    let stop = on!([ask_again] | () | {
        let then = ask_again.clone();
        act(ShareWithPhones { on: Some(false) }, move |_| then.emit(()))
    });
    let url = invitation.as_ref().map(|it| it.url.clone());
    let second_window = on!([url]
        | ()
        | match &url {
            Some(url) if !in_window() =>
                _ = window().open_with_url_and_target_and_features(url, "players", "popup,noopener"),
            _ => act(OpenPlayersWindow {}, drop),
        });
    html! {
        <Dialog title={t!("ui-players-screen")} close={close.clone()}>
            <p class="soft">{ t!("ui-players-help") }</p>
            if let Some(invitation) = &invitation {
                if invitation.on_network {
                    { picture(&invitation.qr_code, "qr-code", t!("ui-qr-code")) }
                } else {
                    { remark(t!("ui-only-this-computer")) }
                }
                <code id="players-link">{ &invitation.url }</code>
            }
            <div class="row wrap">
                if in_window() {
                    if invitation.is_some() {
                        <Button icon="x" label={t!("ui-stop-sharing")} on={stop} />
                    } else {
                        <Button id="invite" icon="smartphone" label={t!("ui-players-phones")} on={start} />
                    }
                }
                if !in_web_app() && !is_android() {
                    <Button id="second-window" icon="monitor" label={t!("ui-second-window")} on={second_window} />
                }
                <Link class="button" to={Route::Players}>{ icon("eye") }{ t!("ui-this-screen") }</Link>
            </div>
            if let Some(shown) = shown {
                { heading(t!("ui-shown-now"), Html::default()) }
                { field("shown-name", t!("ui-public-name"), html! { <Input id="shown-name" value={shown.name} done={|name| act(ShowToPlayers::Name(name), drop)} /> }) }
                { field("caption", t!("ui-caption"), html! { <Input id="caption" value={shown.caption} done={|text| act(ShowToPlayers::Caption(text), drop)} /> }) }
                <Button
                    id="dismiss"
                    icon="eye-off"
                    label={t!("ui-stop-showing")}
                    on={|()| act(ShowToPlayers::Dismiss, drop)}
                />
            }
        </Dialog>
    }
}
