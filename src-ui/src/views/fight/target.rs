//! The order while an action is aimed: who is caught, and what it would do to each.

use hahmo_api::{Aim, Aiming, Blow, Check, Combatant, Gift, Plan, Share};

use super::actions::{Draft, Table, revise, revise_aim};
use super::row::{classes_of, hit_points, name, stage_tags};
use crate::conditions::ConditionTag;
use crate::prelude::*;
use crate::words::decimal;

pub fn list(table: &Table, draft: &Draft, plan: &Plan, preview: Option<&Preview>) -> Html {
    let is_healing = preview.is_some_and(|it| it.resolution.gives == Gift::Healing);
    let is_aimed = |it: &Combatant| plan.aims.iter().any(|aim| aim.target == it.id);
    let targets = table.fight().combatants.iter().filter(|it| it.ally || !it.is_out() || is_healing || is_aimed(it));
    html! { <ol class="card combatants aimed">{ for targets.map(|it| row(table, draft, plan, preview, it)) }</ol> }
}

pub fn sum(check: &Check) -> String {
    let sum = |(face, total)| {
        format!("{face} {} {} = {total}", if check.bonus < 0 { '−' } else { '+' }, check.bonus.unsigned_abs())
    };
    check.face.zip(check.total()).map(sum).unwrap_or_default()
}

pub fn times(percent: u32) -> String {
    match percent {
        25 => "¼".to_owned(),
        50 => "½".to_owned(),
        _ => decimal(f64::from(percent) / 100.0),
    }
}

fn attack_word(blow: &Blow, attack: &Check) -> String {
    if blow.critical {
        t!("ui-critical")
    } else if attack.success {
        t!("ui-hit")
    } else {
        t!("ui-miss")
    }
}

fn verdict(it: &Combatant, blows: &[&Blow], is_move: bool) -> Html {
    let word = |is_good: bool, text: String| html! { <b class={if is_good { "teal" } else { "accent" }}>{ text }</b> };
    let blow = blows[0];
    let guard = |(guard, sort): &(hahmo_api::Guard, String)| say(&Message::keyed("guard", *guard).with("type", sort));
    html! {
        <>
            for it in blows {
                if let Some(attack) = &it.attack {
                    { word(!attack.success, attack_word(it, attack)) }
                    if !is_move { <span>{ sum(attack) }</span> }
                }
            }
            if let Some(save) = &blow.save {
                { word(save.success, if save.success { t!("ui-saved-roll") } else { t!("ui-failed") }) }
                <span>{ sum(save) }</span>
            }
            for it in &blow.guards { <span>{ guard(it) }</span> }
            if it.temporary_hit_points > 0 && blow.amount > 0 {
                <span>{ t!("ui-temp-first", amount = it.temporary_hit_points) }</span>
            }
            if blow.takes_hold {
                for name in &blow.conditions { <ConditionTag name={name.clone()} /> }
                for (stage, by) in &blow.stages {
                    <span class="tag">{ named("stage-short", *stage) }{ " " }{ signed((*by).into()) }</span>
                }
            }
        </>
    }
}

/// It cycles through full, half and none.
fn share_box(aim: &Aim, blows: &[&Blow]) -> Html {
    let (amount, rolled) = blows.iter().fold((0, 0), |(amount, rolled): (u32, u32), it| {
        (amount.saturating_add(it.amount), rolled.saturating_add(it.rolled))
    });
    let seen = aim.share.unwrap_or(match amount {
        0 => Share::None,
        _ if amount >= rolled => Share::Full,
        _ => Share::Half,
    });
    let (target, next) = (aim.target, Share::ALL[(seen.index() + 1) % Share::ALL.len()]);
    let label = if aim.share.is_none() && amount > rolled { t!("share-more") } else { named("share", seen) };
    html! {
        <button
            type="button"
            class={classes!("share", seen.key())}
            onclick={move |_| revise_aim(target, |aim| aim.share = Some(next))}
        >
            <b>{ amount }</b><small>{ label }</small>
        </button>
    }
}

/// For a roll that is made with real dice.
fn by_hand(it: &Combatant, aim: &Aim, blow: &Blow) -> Html {
    let (target, is_attack) = (aim.target, blow.attack.is_some());
    let pair = |label: String, words: [String; 2], success: bool, set: fn(&mut Aim, bool)| {
        html! {
            <Segments
                {label}
                options={vec![option(true, &words[0]), option(false, &words[1])]}
                value={success.to_string()}
                on={move |key: String| revise_aim(target, |aim| { aim.share = None; set(aim, key == "true") })}
            />
        }
    };
    let type_face =
        move |text: String| revise_aim(target, |aim| *aim = Aim { face: text.trim().parse().ok(), ..Aim::at(target) });
    let rolled = blow.attack.as_ref().or(blow.save.as_ref()).and_then(|check| check.face);
    let typed_face = aim.face.map(|face| face.to_string()).unwrap_or_default();
    let placeholder = rolled.map(|face| face.to_string());
    let attack_words = [t!("ui-hit"), t!("ui-miss")];
    let save_words = [t!("ui-saved-roll"), t!("ui-failed")];
    html! {
        <div class="called">
            if rolled.is_some() {
                <span class="soft small">{ t!("ui-die-rolled") }</span>
                <Input
                    class="number"
                    label={t!("ui-die-of", name = it.title())}
                    typing={Typing::Whole}
                    value={typed_face}
                    {placeholder}
                    on={Callback::from(type_face)}
                />
            } else if !is_attack {
                <span class="soft small">{ t!("ui-player-rolls") }</span>
            }
            if let Some(attack) = &blow.attack {
                { pair(t!("ui-attack-roll"), attack_words, attack.success, |aim, hit| aim.hit = Some(hit)) }
            }
            if let Some(save) = &blow.save {
                { pair(t!("ui-saving-throw"), save_words, save.success, |aim, saved| aim.saved = Some(saved)) }
            }
        </div>
    }
}

fn row(table: &Table, draft: &Draft, plan: &Plan, preview: Option<&Preview>, it: &Combatant) -> Html {
    let (id, aiming, aim) = (it.id, draft.aiming(), plan.aims.iter().find(|aim| aim.target == it.id));
    let blows: Vec<_> =
        preview.iter().flat_map(|it| &it.resolution.blows).filter(|blow| blow.target == id && aim.is_some()).collect();
    let after = preview.and_then(|preview| preview.after.iter().find(|after| after.id == id));
    let badge = draft.card.as_ref().filter(|card| card.power.is_some()).and_then(|card| card.badge.as_ref());
    let matchups = table.face(id).and_then(|face| face.enemy.as_ref()).into_iter().flat_map(|enemy| &enemy.matchups);
    let matchup = matchups.into_iter().find(|it| badge.is_some_and(|badge| badge.key == it.attacker.key));
    let is_move = draft.card.as_ref().is_some_and(|card| card.badge.is_some());
    let pick = move |_| {
        revise(|plan| match plan.aims.iter().position(|aim| aim.target == id) {
            Some(place) if aiming != Aiming::One => _ = plan.aims.remove(place),
            Some(_) => {}
            None if matches!(aiming, Aiming::Many | Aiming::Free) => plan.aims.push(Aim::at(id)),
            None => plan.aims = vec![Aim::at(id)],
        })
    };
    // A player's save, and an attack on an armour class that is not known, are always theirs to call.
    let is_called = |blow: &&&Blow| {
        let is_unrolled = blow.save.as_ref().is_some_and(|save| save.face.is_none() || it.ally)
            || blow.attack.as_ref().is_some_and(|it| it.against.is_none());
        is_unrolled || (blow.attack.is_some() || blow.save.is_some()) && (draft.real_dice || aiming == Aiming::One)
    };
    let is_checklist = matches!(aiming, Aiming::Many | Aiming::Free);
    html! {
        <li key={id} class={classes!(classes_of(table, it), aim.map(|_| "caught"))}>
            <button type="button" class="who" aria-pressed={aim.is_some().to_string()} onclick={pick}>
                if is_checklist {
                    <span class="tick">{ aim.map(|_| icon("check")) }</span>
                } else {
                    <b class="initiative">{ it.initiative }</b>
                }
                { table.picture(it) }
                <span class="grow">
                    { name(table, it) }
                    <span class="status">
                        if !blows.is_empty() { { verdict(it, &blows, is_move) } }
                        if let Some(matchup) = matchup {
                            <span>{ t!("ui-takes-times", times = times(matchup.percent)) }</span>
                        }
                        if is_move && aim.is_none() { { stage_tags(it) } }
                    </span>
                </span>
            </button>
            if let Some(aim) = aim.filter(|_| is_checklist && blows.iter().any(|blow| blow.rolled > 0)) {
                { share_box(aim, &blows) }
            }
            <span class="wounds" onclick={pick}>{ hit_points(it, after) }</span>
            { aim.zip(blows.first().filter(is_called)).map(|(aim, blow)| by_hand(it, aim, blow)) }
        </li>
    }
}
