//! Descriptions on hover, focus and tap. One shows at a time: beside its term, or on a phone as a bottom sheet.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use super::buttons::{Button, IconButton};
use crate::basics::*;
use crate::browser::{document, is_phone, window};
use crate::history::{Place, use_layer};

/// Long enough to move the pointer from the term to its tip.
const LINGER_MS: u32 = 250;
const MARGIN: f64 = 8.0;

#[derive(Clone, Default, PartialEq)]
pub struct Tip {
    pub title: String,
    pub kind: String,
    /// Short lines above the text, such as a sum or a spell's range.
    pub facts: Vec<String>,
    pub text: String,
    pub actions: Vec<(&'static str, String, Callback<()>)>,
    /// Controls that show once the tip is held open.
    pub controls: Html,
}

#[derive(Default, Clone, PartialEq, Store)]
struct Shown {
    tip: Option<(Tip, HtmlElement)>,
    /// It was clicked, and so stays when the pointer leaves.
    held: bool,
    leaving: bool,
}

pub fn close_tip() {
    if let Some((_, term)) = &current::<Shown>().tip {
        let _ = (term.remove_attribute("aria-describedby"), term.remove_attribute("data-open"));
    }
    change(|shown: &mut Shown| *shown = Shown::default());
}

/// A dialog that one of the tip's buttons opens then has somewhere to give the focus back to.
fn return_to_term() {
    current::<Shown>().tip.iter().for_each(|(_, term)| _ = term.focus());
    close_tip();
}

fn open(tip: Tip, term: HtmlElement, held: bool) {
    close_tip();
    let _ = (term.set_attribute("aria-describedby", "tip"), term.set_attribute("data-open", ""));
    change(|shown: &mut Shown| *shown = Shown { tip: Some((tip, term)), held, leaving: false });
}

fn set_leaving(leaving: bool) {
    change(|shown: &mut Shown| shown.leaving = leaving && !shown.held);
}

/// A button that explains itself. The tip is put into words only when it is asked for.
pub fn term(class: impl Into<Classes>, content: Html, tip: impl Fn() -> Tip + 'static) -> Html {
    let show = Callback::from(move |(event, held): (Event, bool)| {
        let term = event.target_dyn_into::<Element>().and_then(|target| target.closest(".term").ok()?);
        let Some(term) = term.and_then(|term| term.dyn_into::<HtmlElement>().ok()) else { return };
        let shown = current::<Shown>();
        let is_held_here = shown.held && shown.tip.as_ref().is_some_and(|(_, other)| *other == term);
        match held {
            true if is_held_here => close_tip(),
            false if shown.held => {}
            _ => open(tip(), term, held),
        }
    });
    let onpointerover = on!([show] |event: PointerEvent| if event.pointer_type() == "mouse" && !is_phone() {
        show.emit((event.into(), false));
    });
    let onfocus = on!([show] |event: FocusEvent| {
        if event.target_unchecked_into::<Element>().matches(":focus-visible").unwrap_or(true) {
            show.emit((event.into(), false));
        }
    });
    html! {
        <button
            type="button"
            class={classes!("term", class.into())}
            onclick={show.reform(|event: MouseEvent| (event.into(), true))}
            {onpointerover}
            {onfocus}
        >
            { content }
        </button>
    }
}

/// A term in running text.
pub fn dotted(text: String, tip: Tip) -> Html {
    term("dotted", text.into(), move || tip.clone())
}

#[component]
pub fn TipArea() -> Html {
    let (shown, node) = (use_store_value::<Shown>(), use_node_ref());
    use_layer(shown.held, Callback::from(|()| close_tip()));
    let place = use_store_value::<Place>();
    use_effect_with(place, |_| close_tip());
    use_effect_with(shown.clone(), {
        let node = node.clone();
        move |shown| {
            let tip = node.cast::<HtmlElement>().zip(shown.tip.clone());
            let listeners = tip.map(|(tip, (_, term))| attach(tip, term, shown.held));
            let timer = shown.leaving.then(|| Timeout::new(LINGER_MS, close_tip));
            || drop((listeners, timer))
        }
    });
    let Some((Tip { title, kind, facts, text, actions, controls }, _)) = shown.tip.clone() else {
        return Html::default();
    };
    html! {
        <div
            id="tip"
            class="tip night"
            ref={node}
            role={if shown.held { "dialog" } else { "tooltip" }}
            aria-label={shown.held.then(|| title.clone())}
            tabindex="-1"
            onpointerenter={|_| set_leaving(false)}
            onpointerleave={|_| set_leaving(true)}
        >
            <div class="tip-head">
                <strong>{ title }</strong>
                <span class="caps gold">{ kind }</span>
                <IconButton icon="x" class="phone-only" label={t!("ui-close")} on={|()| close_tip()} />
            </div>
            for fact in facts { <p class="fact">{ fact }</p> }
            if !text.is_empty() { <p class="prose">{ text }</p> }
            if shown.held { { controls } }
            if !actions.is_empty() {
                <div class="row wrap">
                    for (icon, label, action) in actions {
                        <Button {icon} {label} class="small" on={move |()| { return_to_term(); action.emit(()) }} />
                    }
                </div>
            }
        </div>
    }
}

/// Places the tip, and listens for what moves or closes it.
fn attach(tip: HtmlElement, term: HtmlElement, held: bool) -> [EventListener; 5] {
    place(&tip, &term);
    if held {
        let _ = tip.focus();
        if let Some(field) = tip
            .query_selector("[autofocus]")
            .ok()
            .flatten()
            .and_then(|it| it.dyn_into::<web_sys::HtmlInputElement>().ok())
        {
            let _ = field.focus();
            field.select();
        }
    }
    let escape = EventListener::new(&document(), "keydown", {
        let term = term.clone();
        move |event| {
            if event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Escape") {
                let _ = held.then(|| term.focus());
                close_tip();
            }
        }
    });
    let elsewhere = EventListener::new(&document(), "pointerdown", |event| {
        let target = event.target_dyn_into::<Element>();
        if target.and_then(|target| target.closest(".tip, .term").ok()?).is_none() {
            close_tip();
        }
    });
    let [left, blurred] = ["pointerleave", "blur"].map(|event| EventListener::new(&term, event, |_| set_leaving(true)));
    let capturing = gloo_events::EventListenerOptions::run_in_capture_phase();
    [
        escape,
        elsewhere,
        left,
        blurred,
        EventListener::new_with_options(&document(), "scroll", capturing, move |_| place(&tip, &term)),
    ]
}

/// Below the term if it fits, or else above, and always inside the window.
fn place(tip: &HtmlElement, term: &HtmlElement) {
    let [room_across, room_down] = [window().inner_width(), window().inner_height()]
        .map(|size| size.ok().and_then(|it| it.as_f64()).unwrap_or(0.0));
    let (anchor, size) = (term.get_bounding_client_rect(), tip.get_bounding_client_rect());
    let left = anchor.left() + (anchor.width() - size.width()) / 2.0;
    let fits_below = anchor.bottom() + size.height() + 2.0 * MARGIN <= room_down;
    let top = if fits_below { anchor.bottom() + MARGIN } else { anchor.top() - MARGIN - size.height() };
    let dock =
        document().query_selector(".dock").ok().flatten().map_or(0.0, |it| it.get_bounding_client_rect().height());
    let _ = tip.set_attribute(
        "style",
        &format!(
            "--left:{:.0}px;--top:{:.0}px;--dock:{dock:.0}px",
            left.min(room_across - size.width() - MARGIN).max(MARGIN),
            top.min(room_down - size.height() - MARGIN).max(MARGIN)
        ),
    );
}
