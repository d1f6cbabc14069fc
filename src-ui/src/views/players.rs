//! The players' screen: the order, and whomever the game master shows.

use gloo_timers::future::TimeoutFuture;
use hahmo_api::{PlayersView, PublicFighter};
use hahmo_i18n::Locale;

use crate::browser::{document, use_wake_lock, window};
use crate::prelude::*;
use crate::words::{label_or_word, set_locale};

const POLL_MS: u32 = 700;

#[derive(Properties, PartialEq, Default)]
pub struct PlayersProps {
    /// It covers the game master's own app, and can be left.
    #[prop_or_default]
    pub is_own: bool,
}

#[component]
pub fn PlayersScreen(&PlayersProps { is_own }: &PlayersProps) -> Html {
    use_wake_lock();
    let (view, trouble) = (use_state(|| None::<Rc<PlayersView>>), use_state_eq(|| None));
    let (set_view, set_trouble) = (view.setter(), trouble.setter());
    use_effect_with((), move |()| {
        let alive = Rc::new(());
        let watcher = Rc::downgrade(&alive);
        spawn_local(async move {
            let mut stamp = None;
            while watcher.strong_count() > 0 {
                let reply = call(GetPlayersView { stamp: stamp.clone() }).await;
                set_trouble.set(reply.as_ref().err().cloned());
                if let Ok(Some(view)) = reply {
                    stamp = Some(view.stamp.clone());
                    set_view.set(Some(Rc::new(view)));
                }
                TimeoutFuture::new(POLL_MS).await;
            }
        });
        move || drop(alive)
    });
    use_effect_with((*view).clone(), |_| crate::browser::reveal(".players li.acting"));
    let view = (*view).clone().unwrap_or_default();
    if !is_own {
        let tag = Some(view.language.clone()).filter(|tag| tag.len() == 2).or_else(|| window().navigator().language());
        set_locale(Locale::from_tag(&tag.unwrap_or_default()));
        let _ = document().document_element().map(|root| root.set_attribute("lang", locale().tag()));
    }
    let portrait = |place: Option<u32>, class| {
        place.and_then(|place| view.portraits.get(place as usize)).map(|svg| picture(svg, class, String::new()))
    };
    let leave = |()| {
        act(ShowToPlayers::Dismiss, drop);
        let _ = window().history().and_then(|history| history.back());
    };
    // On the game master's own phone, whoever is shown has all of it.
    let fills_screen = is_own && view.shown.is_some();
    let has_order = !view.fighters.is_empty() && !fills_screen;
    html! {
        <div class="players night" role={(!is_own).then_some("main")}>
            if let Some(error) = &*trouble {
                <p class="banner" role="alert">{ if error.class == hahmo_api::ErrorClass::Disconnected { t!("ui-reconnecting") } else { sentence(error) } }</p>
            }
            if has_order {
                <section class="order" tabindex="0" aria-label={t!("ui-fight")}>
                    <div class="row baseline">
                        <h1 class="grow">{ if view.round == 0 { t!("ui-fight") } else { t!("ui-round", round = view.round) } }</h1>
                        if view.fallen_foes > 0 { <span class="soft">{ t!("ui-foes-fallen", count = view.fallen_foes) }</span> }
                    </div>
                    <ol>for it in &view.fighters { { fighter(it, portrait(it.portrait, "thumb")) } }</ol>
                </section>
            }
            if let Some(shown) = &view.shown {
                <figure class="card showing">
                    { portrait(shown.portrait, "large") }
                    <figcaption><h1>{ &shown.name }</h1>if !shown.caption.is_empty() { <p class="voice">{ &shown.caption }</p> }</figcaption>
                </figure>
            } else if !has_order {
                <div class="idle"><img src="logo.svg" alt="" /><h1 class="soft">{ t!("ui-players-idle") }</h1></div>
            }
            if is_own { <IconButton id="leave" icon="x" class="leave" label={t!("ui-close")} on={leave} /> }
        </div>
    }
}

fn fighter(it: &PublicFighter, portrait: Option<Html>) -> Html {
    let conditions: Vec<_> = it.conditions.iter().map(|word| label_or_word("ui-condition", word)).collect();
    html! {
        <li class={classes!(if it.ally { "ally" } else { "foe" }, it.acting.then_some("acting"), it.down.then_some("down"))}>
            { portrait.unwrap_or_else(|| html! { <span class="thumb player">{ icon("user") }</span> }) }
            <strong>{ &it.name }</strong>
            if it.is_next { <span class="soft">{ t!("ui-is-next") }</span> }
            <span class="states">
                if !conditions.is_empty() { <span class="soft">{ conditions.join(", ") }</span> }
                if let Some(spell) = &it.spell { <span class="teal">{ icon("circle-dot") }{ spell }</span> }
                if let Some(saves) = it.death_saves {
                    { death_marks(saves) }
                } else if it.down {
                    <span class="soft">{ t!("ui-down") }</span>
                } else if it.bloodied {
                    <b class="accent">{ icon("droplet") }{ t!("ui-bloodied") }</b>
                }
                if it.acting && it.ally { <b class="gold">{ t!("ui-your-turn") }</b> }
            </span>
        </li>
    }
}
