//! The order, a row for each fighter.

use hahmo_api::{Combatant, FightAction, LEGENDARY, REACTION, Side, Stage};

use super::actions::{Table, doing};
use super::open::{Open, Opener};
use super::timing;
use crate::prelude::*;

const FALLEN_FACES: usize = 5;

pub fn list(table: &Table, open: &Opener) -> Html {
    let fight = table.fight();
    let (fallen, standing): (Vec<_>, Vec<_>) =
        fight.combatants.iter().partition(|it| !it.ally && it.is_out() && fight.turn != Some(it.id));
    html! {
        <>
            <ol class="card combatants">{ for standing.into_iter().map(|it| row(table, it, open)) }</ol>
            <div class="row wrap fight-foot">
                if !fallen.is_empty() {
                    <details class="fallen">
                        <summary>
                            { for fallen.iter().take(FALLEN_FACES).map(|it| table.picture(it)) }
                            { t!("ui-fallen", count = fallen.len()) }
                        </summary>
                        <ol class="card combatants">{ for fallen.iter().map(|it| row(table, it, open)) }</ol>
                    </details>
                }
                <Button class="quiet phone-only push" label={t!("ui-log")} on={open.reform(|()| Open::Log)} />
                <Button id="end-fight" class="quiet" label={t!("ui-end-fight")} on={open.reform(|()| Open::End)} />
            </div>
        </>
    }
}

pub fn classes_of(table: &Table, it: &Combatant) -> Classes {
    let is_acting = table.fight().turn == Some(it.id);
    classes!(
        "fighter",
        if it.ally { "ally" } else { "foe" },
        is_acting.then_some("acting"),
        it.is_down().then_some("down")
    )
}

/// Its name, with its marks and how it is.
pub fn name(table: &Table, it: &Combatant) -> Html {
    let face = table.face(it.id);
    let subtitle = match face.and_then(|face| face.enemy.as_ref()) {
        _ if it.is_dead() => t!("ui-dead"),
        _ if it.is_dying() => t!("ui-dying"),
        _ if it.is_down() => {
            if it.death_saves.is_some() {
                t!("ui-stable")
            } else {
                t!("ui-down")
            }
        }
        Some(enemy) if *enemy.species_name() != enemy.name => format!("{} {}", enemy.species_name(), enemy.level),
        Some(enemy) => t!("ui-of-level", level = enemy.level),
        None => String::new(),
    };
    let mark = |picture: &str, label: String| html! { <span class="mark" role="img" title={label.clone()} aria-label={label}>{ icon(picture) }</span> };
    html! {
        <span class="name">
            <strong>{ it.title() }</strong>
            if face.is_some_and(|face| face.boss) { { mark("crown", t!("ui-boss-mark")) } }
            if it.hidden { { mark("eye-off", t!("ui-hidden-mark")) } }
            <small>{ subtitle }</small>
        </span>
    }
}

/// With what is left after the action that is being aimed.
pub fn hit_points(it: &Combatant, after: Option<&Combatant>) -> Html {
    let Some((now, most)) = it.hit_points.zip(it.max_hit_points) else {
        let taken = after.unwrap_or(it).damage_taken;
        let text = if taken > 0 { format!("−{taken}") } else { "–".to_owned() };
        return html! { <span class="health"><span><b class="hp">{ text }</b></span></span> };
    };
    let left = after.and_then(|after| after.hit_points).unwrap_or(now);
    html! {
        <span class={classes!("health", health_level(left, most))}>
            if left == now {
                <span><b class="hp">{ now }</b><small>{ format!(" / {most}") }</small></span>
            } else {
                <span><small>{ format!("{now} → ") }</small><b class="hp">{ left }</b></span>
            }
            <span class="gauge">
                <i style={width(left.min(now), most)} />
                <i class={if left < now { "lost" } else { "gained" }} style={width(left.abs_diff(now), most)} />
            </span>
        </span>
    }
}

pub fn stage_tags(it: &Combatant) -> Html {
    html! {
        for (stage, by) in &it.stages {
            <span class={classes!("tag", (*by > 0).then_some("good"))}>
                { named("stage-short", *stage) }
                { " " }
                { signed((*by).into()) }
            </span>
        }
    }
}

fn row(table: &Table, it: &Combatant, open: &Opener) -> Html {
    let (id, face, is_acting) = (it.id, table.face(it.id), table.fight().turn == Some(it.id));
    let armor_class = it.armor_class.or(face.and_then(|face| face.armor_class));
    let legendary = face.map_or(0, |face| face.legendary_uses);
    html! {
        <li key={id} class={classes_of(table, it)} aria-current={is_acting.then_some("true")}>
            <button type="button" class="who" onclick={open.reform(move |_| Open::Fighter(id))}>
                <b class="initiative">{ it.initiative.map_or("–".to_owned(), |it| it.to_string()) }</b>
                { table.picture(it) }
                <span class="grow">
                    { name(table, it) }
                    <span class="status">
                        if let Some(face) = face.filter(|face| !face.subtitle.is_empty()) {
                            <span>{ &face.subtitle }</span>
                        }
                        if let Some(saves) = it.death_saves.filter(|_| it.is_dying()) {
                            { death_marks(saves) }
                        } else if let Some(armor_class) = armor_class {
                            <span>{ t!("ui-short-ac") }{ " " }{ armor_class }</span>
                        }
                        if it.temporary_hit_points > 0 {
                            <span class="tag plain">{ t!("ui-temp", amount = it.temporary_hit_points) }</span>
                        }
                        if legendary > 0 {
                            <span title={t!("supply-legendary")}>
                                { pips(legendary.saturating_sub(it.used(LEGENDARY)), legendary) }
                            </span>
                        }
                        if it.used(REACTION) > 0 {
                            <span>{ t!("ui-reacted") }</span>
                        } else if let Some(name) = face.and_then(|face| face.reaction.as_ref()) {
                            <span>{ t!("ui-ready", name = name) }</span>
                        }
                        { timing::tags(table, it) }
                        if !is_acting { { stage_tags(it) } }
                    </span>
                </span>
            </button>
            <button type="button" class="wounds" onclick={open.reform(move |_| Open::Keypad(id))}>
                { hit_points(it, None) }
                <span class="unseen">{ t!("ui-hit-points-of", name = it.title()) }</span>
            </button>
            if is_acting && it.side == Side::Enemy { <Stages it={it.clone()} /> }
        </li>
    }
}

#[derive(Properties, PartialEq)]
pub struct StagesProps {
    pub it: Combatant,
}

/// A tile opens its stepper.
#[component]
pub fn Stages(StagesProps { it }: &StagesProps) -> Html {
    let (open, id) = (use_state(|| None), it.id);
    let tile = |&stage: &Stage| {
        let (by, next) = (it.stage(stage), Some(stage).filter(|_| *open != Some(stage)));
        let class = classes!((by > 0).then_some("good"), (by < 0).then_some("bad"));
        let onclick = set(&open, next).reform(|_: MouseEvent| ());
        html! {
            <button
                type="button"
                {class}
                title={named("stage", stage)}
                aria-expanded={next.is_none().to_string()}
                {onclick}
            >
                <small>{ named("stage-short", stage) }</small>
                <b>{ if by == 0 { "0".to_owned() } else { signed(by.into()) } }</b>
            </button>
        }
    };
    html! {
        <div class="stages">
            { for Stage::ALL.iter().map(tile) }
            if let Some(stage) = *open {
                <div class="stepper">
                    <IconButton
                        icon="minus"
                        repeats=true
                        label={t!("ui-less", name = named("stage", stage))}
                        on={doing(FightAction::Stage { id, stage, by: -1 })}
                    />
                    <strong>{ named("stage", stage) }{ " " }{ signed(it.stage(stage).into()) }</strong>
                    <IconButton
                        icon="plus"
                        repeats=true
                        label={t!("ui-more", name = named("stage", stage))}
                        on={doing(FightAction::Stage { id, stage, by: 1 })}
                    />
                </div>
            }
        </div>
    }
}
