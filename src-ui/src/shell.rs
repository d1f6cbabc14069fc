//! What is around every view: the tabs, the banners, the theme and the language.

use hahmo_api::ErrorClass;
use hahmo_api::settings::{InterfaceLanguage, Theme};
use hahmo_i18n::Locale;

use crate::browser::{document, use_media, window};
use crate::history::Place;

use crate::backend::in_web_app;
use crate::backend::live::Live;

use crate::prelude::*;
use crate::route::SettingsPage;
use crate::views::view;
use crate::web_app::{Elsewhere, ExportReminder, Tab, UpdateBanner};
use crate::words::set_locale;

#[component]
pub fn App() -> Html {
    let route = use_store_value::<Place>().0.clone();
    let is_elsewhere = use_store_value::<Tab>().is_elsewhere;
    let looks = use_selector(|live: &Live| live.profile.as_ref().map(|it| (it.settings.theme, it.settings.language)));
    let chosen = looks.map(|(_, language)| language).filter(|language| *language != InterfaceLanguage::System);
    let tag = chosen.map(|language| language.key().to_owned()).or_else(|| window().navigator().language());
    set_locale(Locale::from_tag(&tag.unwrap_or_default()));
    let system_theme = if use_media("(prefers-color-scheme: dark)") { Theme::Dark } else { Theme::Light };
    let chosen_theme = looks.map(|(theme, _)| theme).filter(|theme| *theme != Theme::System);
    if let Some(root) = document().document_element() {
        let _ = root.set_attribute("lang", locale().tag());
        let _ = root.set_attribute("data-theme", chosen_theme.unwrap_or(system_theme).key());
    }
    // Nothing of the game master's is drawn under it, not even a toast.
    if route == Route::Players && !is_elsewhere {
        return html! { <main class="app">{ view(route) }</main> };
    }
    if is_elsewhere {
        return html! { <div class="app"><Elsewhere /></div> };
    }
    html! {
        <div class="app" key={locale().tag()}>
            { tabs(&route) }
            <main>
                <Banners />
                // Nothing that can wait is said in a fight.
                if in_web_app() && route != Route::Fight {
                    <UpdateBanner />
                    <ExportReminder />
                }
                if looks.is_some() { { view(route) } }
                <crate::subject::SideEffects />
                <TipArea />
                <NoticeArea />
            </main>
        </div>
    }
}

fn tabs(route: &Route) -> Html {
    let tabs = [
        (Route::Character, "venetian-mask", t!("ui-character")),
        (Route::Pokemon, "paw-print", t!("ui-pokemon")),
        (Route::Scene, "map", t!("ui-scene")),
        (Route::Fight, "swords", t!("ui-fight")),
        (Route::Library, "library-big", t!("ui-library")),
        (Route::Settings(None), "settings", t!("ui-settings")),
    ];
    html! {
        <nav class="rail" aria-label={t!("ui-views")}>
            <div class="brand"><img src="logo.svg" alt="" />{ "Hahmo" }</div>
            for (number, (to, icon, label)) in (1..).zip(tabs) {
                <Link current={route.tab() == to} {to} keys={format!("{number}")}>
                    <span><Icon name={icon} /></span>{ label }
                </Link>
            }
        </nav>
    }
}

#[component]
fn Banners() -> Html {
    let trouble = use_selector(|live: &Live| live.trouble.clone());
    let storage = use_selector(|live: &Live| live.revisions.storage_trouble.clone());
    let damaged = *use_selector(|live: &Live| live.revisions.damaged);
    html! {
        <>
            if let Some(error) = &*trouble {
                <p class="banner" id="trouble" role="alert">
                    if error.class == ErrorClass::Disconnected {
                        { icon("wifi-off") }{ t!("ui-reconnecting") }
                    } else {
                        { icon("triangle-alert") }{ sentence(error) }
                    }
                </p>
            }
            <UnsentBanner />
            if let Some(trouble) = &*storage {
                <p class="banner" id="storage" role="alert">{ icon("triangle-alert") }{ say(trouble) }</p>
            }
            if damaged {
                <p class="banner" role="alert">
                    <Icon name="triangle-alert" />
                    <span class="grow">{ t!("ui-damaged") }</span>
                    <Link class="button" to={Route::Settings(Some(SettingsPage::Data))}>{ t!("ui-see-backups") }</Link>
                </p>
            }
        </>
    }
}
