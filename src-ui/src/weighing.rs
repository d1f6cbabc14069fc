//! What a change of rules does to the rolls, beside the form or the import that makes it.

use gloo_timers::callback::Timeout;

use crate::prelude::*;
use crate::words::{decimal, grouped, percent};

/// Typing is not weighed letter by letter.
const PAUSE_MS: u32 = 500;
const WIDTH: f32 = 200.0;
const HEIGHT: f32 = 56.0;
const MARGIN: f32 = 4.0;

#[derive(Properties, PartialEq)]
pub struct WeighingProps {
    pub request: WeighChange,
}

#[component]
pub fn Weighing(WeighingProps { request }: &WeighingProps) -> Html {
    let (settled, revision) = (use_state(|| None), use_revision(|it| it.rules.wrapping_add(it.settings)));
    let settle = settled.setter();
    use_effect_with(request.clone(), move |request| {
        let request = request.clone();
        let pause = Timeout::new(PAUSE_MS, move || settle.set(Some(request)));
        || drop(pause)
    });
    let reply = use_reply((*settled).clone(), revision);
    let is_stale = !reply.fresh || settled.as_ref() != Some(request);
    html! {
        <section class="weighing" id="weighing" aria-busy={is_stale.to_string()}>
            <span class="caps gold">{ t!("ui-what-it-does") }</span>
            { match (&reply.error, &reply.value) {
                (Some(error), _) => fault("weighing", Some(sentence(error))),
                (None, Some(weighed)) => figures(weighed, request.kind == hahmo_api::tables::Kind::Species),
                (None, None) => html! { <p class="soft small">{ t!("ui-weighing") }</p> },
            } }
        </section>
    }
}

fn figures(it: &Weighed, is_species: bool) -> Html {
    let share = |count: u32| percent(count.into(), it.rolls.into());
    let rolls = grouped(it.rolls);
    let out_of = if is_species { t!("ui-of-pokemon", rolls = rolls) } else { t!("ui-of-characters", rolls = rolls) };
    let drawn_before = it.drawn_before.filter(|before| *before != it.drawn);
    html! {
        <>
            <p id="drawn">
                if let Some(before) = drawn_before { <span class="soft">{ share(before) }{ " → " }</span> }
                <b class="number">{ share(it.drawn) }</b>{ " " }
                <span class="soft small">{ out_of }</span>
            </p>
            if let Some(might) = &it.might {
                { chart(t!("hit-points"), it, might, |it| it.hit_points) }
                { chart(t!("armor-class"), it, might, |it| it.armor_class) }
                { chart(t!("ui-damage-a-round"), it, might, |it| it.damage) }
                <p class="soft small">{ t!("ui-chart-legend") }</p>
            }
        </>
    }
}

/// The entry's line among the bundled ones', with its figures under it.
fn chart(title: String, all: &Weighed, own: &Might, of: fn(&Might) -> [f32; 4]) -> Html {
    let values = || all.bundled.iter().chain(&all.might_before).chain([own]).flat_map(of);
    let (least, most) = (values().fold(f32::MAX, f32::min), values().fold(0.0, f32::max));
    let points = |might: &Might| {
        let point = |(place, value): (u8, f32)| {
            let height = (value - least) / (most - least).max(1.0) * (HEIGHT - 2.0 * MARGIN);
            format!("{:.0},{:.1}", WIDTH / 4.0 * (f32::from(place) + 0.5), HEIGHT - MARGIN - height)
        };
        (0..).zip(of(might)).map(point).collect::<Vec<_>>().join(" ")
    };
    let number = |value: f32| decimal(if value < 100.0 { format!("{value:.1}") } else { format!("{value:.0}") });
    let before = all.might_before.as_ref().filter(|before| of(before) != of(own));
    html! {
        <figure class="might">
            <figcaption class="small strong">{ title }</figcaption>
            <svg viewBox={format!("0 0 {WIDTH} {HEIGHT}")} aria-hidden="true">
                for it in &all.bundled { <polyline points={points(it)}><title>{ &it.name }</title></polyline> }
                if let Some(before) = before { <polyline class="before" points={points(before)} /> }
                <polyline class="own" points={points(own)} />
            </svg>
            <div class="levels">
                for (place, level) in MEASURED_LEVELS.into_iter().enumerate() {
                    <span>
                        <small class="soft">{ t!("ui-of-level", level = level) }</small>
                        <b>{ number(of(own)[place]) }</b>
                        if let Some(before) = before { <del class="soft">{ number(of(before)[place]) }</del> }
                    </span>
                }
            </div>
        </figure>
    }
}
