use hahmo_api::{DEATH_SAVES, DeathSaves};

use super::buttons::{Link, icon};
use crate::basics::*;

/// A heading in small capitals, with a rule that runs to `aside`.
pub fn heading(title: String, aside: Html) -> Html {
    html! { <div class="heading"><h2>{ title }</h2><i />{ aside }</div> }
}

pub fn empty_state(picture: &str, title: String, text: String, actions: Html) -> Html {
    html! {
        <div class="empty">
            <span class="emblem">{ icon(picture) }</span>
            <h2>{ title }</h2>
            <p>{ text }</p>
            { actions }
        </div>
    }
}

/// An SVG as an image, in which nothing can run or load, wherever the SVG came from.
pub fn picture(svg: &str, class: &'static str, description: String) -> Html {
    html! { <img {class} alt={description} src={svg_address(svg)} /> }
}

fn svg_address(svg: &str) -> String {
    let escaped = [('%', "%25"), ('#', "%23"), ('\n', "%0A")];
    let address = ["data:image/svg+xml;charset=utf-8,", svg].concat();
    escaped.iter().fold(address, |address, (mark, code)| address.replace(*mark, code))
}

/// Diamonds, of which the first `filled` are solid.
pub fn pips(filled: u32, of: u32) -> Html {
    html! {
        <span class="pips" role="img" aria-label={format!("{filled}/{of}")}>
            for index in 0..of.min(12) { <i class={classes!((index < filled).then_some("on"))} /> }
        </span>
    }
}

pub fn width(part: impl Into<f64>, whole: impl Into<f64>) -> String {
    format!("width:{:.2}%", 100.0 * part.into() / whole.into().max(1.0))
}

/// Links between the views that share a tab.
pub fn view_switch(views: [(Route, String); 2], here: Route) -> Html {
    html! {
        <div class="segments views">
            for (to, label) in views { <Link current={to == here} {to}>{ label }</Link> }
        </div>
    }
}

/// On a phone, Settings has no tab.
pub fn gear() -> Html {
    html! { <Link to={Route::Settings(None)} class="icon-button phone-only gear" label={t!("ui-settings")}>{ icon("settings") }</Link> }
}

/// The class that turns a bar of hit points from teal to gold and red.
pub fn health_level(left: i32, most: i32) -> &'static str {
    if 4 * left <= most {
        "low"
    } else if 2 * left <= most {
        "half"
    } else {
        "well"
    }
}

/// Hit points left, over a bar.
pub fn health(left: i32, most: i32) -> Html {
    html! {
        <span class={classes!("health", health_level(left, most))}>
            <span><b>{ left }</b><small>{ format!(" / {most}") }</small></span>
            <span class="gauge"><i style={width(left, most)} /></span>
        </span>
    }
}

pub fn death_marks(saves: DeathSaves) -> Html {
    let label = t!("ui-death-saves", successes = saves.successes, failures = saves.failures);
    html! {
        <span class="death-saves" role="img" aria-label={label}>
            { icon("heart") }for index in 0..DEATH_SAVES { <i class={classes!((index < saves.successes).then_some("on"))} /> }
            { icon("skull") }for index in 0..DEATH_SAVES { <i class={classes!("failed", (index < saves.failures).then_some("on"))} /> }
        </span>
    }
}

pub fn remark(text: String) -> Html {
    html! { <p class="remark">{ icon("info") }<span>{ text }</span></p> }
}
