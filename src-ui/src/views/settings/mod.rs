//! House rules, profiles, the user's data, and the app itself.

mod about;
mod controls;
mod data;
mod group;
mod network;
mod odds;
mod pack_import;
mod phone;
mod profiles;
mod shared;

use hahmo_api::settings::Group;

use crate::backend::in_window;
use crate::browser::{is_android, use_phone};

use crate::prelude::*;
use crate::profile_switch::ProfileSwitch;
use crate::route::SettingsPage;

fn title(page: SettingsPage) -> String {
    match page {
        SettingsPage::Group(group) => named("group", group),
        other => say(&Message::new(format!("ui-page-{}", other.key()))),
    }
}

#[derive(Properties, PartialEq)]
pub struct SettingsProps {
    pub page: Option<SettingsPage>,
}

#[component]
pub fn SettingsView(SettingsProps { page }: &SettingsProps) -> Html {
    let (phone, profile) = (use_phone(), use_profile());
    let page = page.or((!phone).then_some(SettingsPage::Group(Group::Abilities)));
    let offered = |page: &SettingsPage| *page != SettingsPage::Phone || (in_window() && !is_android());
    let tables =
        html! { <Link to={Route::Tables(None)} class="button">{ icon("table") }{ t!("ui-edit-tables") }</Link> };
    let inner = page.filter(|_| phone);
    html! {
        <>
            <div class="toolbar">
                if inner.is_some() { { back_link(Route::Settings(None)) } }
                <h1 class="grow">{ inner.map_or_else(|| t!("ui-settings"), title) }</h1>
                <UndoButtons scope={Scope::Settings} />
                if inner.is_none() { { tables }<ProfileSwitch /> }
            </div>
            <div class="panes">
                if inner.is_none() {
                    <nav class="side-list" aria-label={t!("ui-settings")}>
                        for it in SettingsPage::all().filter(offered) {
                            <Link
                                to={Route::Settings(Some(it))}
                                current={page == Some(it)}
                                class={classes!((it == SettingsPage::Profiles).then_some("apart"))}
                            >
                                { title(it) }
                            </Link>
                        }
                    </nav>
                }
                if let Some(page) = page {
                    <div
                        class="pane"
                        tabindex={(page == SettingsPage::About).then_some("0")}
                        key={format!("{} {}", page.key(), profile.stored.profile.name)}
                    >
                        { content(page) }
                    </div>
                }
            </div>
        </>
    }
}

fn content(page: SettingsPage) -> Html {
    match page {
        SettingsPage::Group(group) => html! { <group::GroupPage {group} /> },
        SettingsPage::Profiles => html! { <profiles::ProfilesPage /> },
        SettingsPage::Data => html! { <data::DataPage /> },
        SettingsPage::Network => html! { <network::NetworkPage /> },
        SettingsPage::Phone => html! { <phone::PhonePage /> },
        SettingsPage::About => about::page(),
    }
}
