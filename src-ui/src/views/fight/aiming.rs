//! The dock while an action is aimed: its dice, what can be changed of it, and Apply.

use hahmo_api::{Ability, ActionCard, Aiming, Blow, Edge, FightAction, Gift, Plan, Resolution, SaveDc};

use super::actions::{Draft, Table, cancel, revise, told};
use super::target::times;
use super::timing::abilities;
use crate::browser::random_seed;
use crate::prelude::*;

const MAX_FACES: usize = 24;

pub fn panel(
    table: &Table,
    draft: &Draft,
    plan: &Plan,
    preview: Option<&Preview>,
    error: Option<&Error>,
    is_fresh: bool,
) -> Html {
    let (card, resolution) = (draft.card.as_ref(), preview.map(|it| &it.resolution));
    let (name, is_move) =
        (card.map_or_else(|| t!("ui-area"), |card| card.name.clone()), card.is_some_and(|card| card.badge.is_some()));
    let has_amount = resolution.is_some_and(|it| it.is_wanting || !it.dice.is_empty()) || !plan.amount.is_empty();
    let is_ready = is_fresh
        && error.is_none()
        && resolution.is_some_and(|it| !it.is_wanting)
        && (!plan.aims.is_empty() || draft.aiming() == Aiming::Free);
    let label = match resolution.map_or(&[][..], |it| &it.blows) {
        _ if plan.aims.len() > 1 => t!("ui-apply-to", count = plan.aims.len()),
        [] if draft.aiming() != Aiming::Free => t!("ui-choose-target"),
        blows if dealt(blows) > 0 => t!("ui-apply-amount", amount = dealt(blows)),
        _ => t!("ui-apply"),
    };
    let news = preview
        .filter(|it| it.resolution.gives == Gift::Damage && dealt(&it.resolution.blows) > 0)
        .map(|it| news(table, &name, it));
    let apply = on!([plan] | () | {
        let news = news.clone();
        submit_undoably(RunFight::Act(FightAction::Strike(Box::new(plan.clone()))), move |reply| {
            let said = told(reply.inspect(|_| cancel()))?;
            Some(news.unwrap_or(said))
        });
    });
    let rolled_total = resolution.and_then(|it| it.total).map_or("?".to_owned(), |total| total.to_string());
    let unpaid = resolution.filter(|it| !it.is_paid).map(|_| t!("ui-none-left"));
    html! {
        <section class="fight-dock" id="aiming" aria-label={name.clone()}>
            <div class="row top">
                <div class="grow">
                    <p class="name"><strong>{ name }</strong><small>{ resolution.map(|it| &it.dice) }</small></p>
                    { resolution.filter(|_| !is_move).map(faces) }
                    if let Some(card) = card.filter(|_| !has_amount && !is_move) {
                        <p class="soft small clamped">{ &card.text }</p>
                    }
                </div>
                if has_amount && !is_move {
                    <Input
                        id="total"
                        class="total"
                        label={t!("ui-amount")}
                        typing={Typing::Code}
                        value={plan.amount.clone()}
                        invalid={error.is_some()}
                        placeholder={rolled_total}
                        on={Callback::from(type_amount)}
                    />
                }
            </div>
            if is_move { { card.map(|card| move_terms(card, plan, resolution, error.is_some())) } }
            { resolution.map(|it| choices(table, draft, plan, it)) }
            { fault("total", error.map(sentence).or(unpaid)) }
            <div class="dock-buttons">
                <IconButton id="cancel" icon="x" label={t!("ui-cancel")} on={|()| cancel()} />
                <IconButton
                    icon="refresh-cw"
                    repeats=true
                    label={t!("ui-roll-again")}
                    on={|()| revise(|plan| plan.seed = random_seed())}
                />
                <Button id="apply" class="primary" {label} disabled={!is_ready} on={apply} />
            </div>
        </section>
    }
}

fn type_amount(text: String) {
    revise(|plan| plan.amount = text);
}

fn dealt(blows: &[Blow]) -> u32 {
    blows.iter().fold(0, |sum, blow| sum.saturating_add(blow.amount))
}

fn news(table: &Table, name: &str, preview: &Preview) -> String {
    let falls = preview
        .after
        .iter()
        .filter(|it| it.is_down() && table.fight().find(it.id).is_some_and(|before| !before.is_down()));
    let dealt = t!("ui-dealt", action = name, amount = dealt(&preview.resolution.blows));
    [dealt].into_iter().chain(falls.take(3).map(|it| t!("log-falls", name = it.title()))).collect::<Vec<_>>().join(" ")
}

fn faces(resolution: &Resolution) -> Html {
    let attack = resolution.blows.first().and_then(|blow| blow.attack.as_ref());
    html! {
        <p class="faces-rolled">
            for face in resolution.faces.iter().take(MAX_FACES) { <i>{ *face }</i> }
            if resolution.faces.len() > MAX_FACES { { "…" } }
            if let Some(armor_class) = attack.and_then(|it| it.against) {
                <small class="soft">{ t!("ui-against-ac", ac = armor_class) }</small>
            }
            if let Some(dropped) = attack.and_then(|it| it.dropped) {
                <small class="soft">{ "· " }{ t!("ui-other-die", face = dropped) }</small>
            }
        </p>
    }
}

/// The base can be typed over.
fn move_terms(card: &ActionCard, plan: &Plan, resolution: Option<&Resolution>, is_refused: bool) -> Html {
    let blow = resolution.and_then(|it| it.blows.first());
    let (terms, accuracy) = (blow.map_or(&[][..], |blow| &blow.terms), blow.and_then(|blow| blow.attack.as_ref()));
    let needs_power = card.power.is_none() && (plan.power.is_some() || resolution.is_some_and(|it| it.is_wanting));
    let power = plan.power.map(|power| power.to_string()).unwrap_or_default();
    let type_power = Callback::from(|text: String| revise(|plan| plan.power = text.trim().parse().ok()));
    let base = terms.first().map(|(base, _)| base.to_string());
    html! {
        <>
            if let Some((face, needs)) = accuracy.and_then(|it| it.face.zip(it.against)) {
                <p class="small">{ t!("roll-accuracy", face = face, needs = needs) }</p>
            }
            if needs_power {
                { field("power", t!("ui-power-asked"), html! {
                    <Input id="power" typing={Typing::Whole} value={power} on={type_power} />
                }) }
            }
            if !terms.is_empty() || is_refused || !plan.amount.is_empty() {
                <div class="move-terms">
                    <span>
                        <Input
                            id="total"
                            class="total"
                            label={t!("ui-base")}
                            typing={Typing::Code}
                            value={plan.amount.clone()}
                            placeholder={base}
                            on={Callback::from(type_amount)}
                        />
                        <small>{ t!("ui-base") }</small>
                    </span>
                    for (percent, label) in terms.iter().skip(1) {
                        <i>{ "×" }</i>
                        <span><b>{ times(*percent) }</b><small>{ say(label) }</small></span>
                    }
                    <i>{ "=" }</i>
                    <span>
                        <b class="accent">{ blow.map(|blow| blow.rolled) }</b>
                        <small>{ t!("ui-damage") }</small>
                    </span>
                </div>
                <p class="soft small">{ terms.first().map(|(_, label)| say(label)) }</p>
            } else {
                <p class="soft small clamped">{ &card.text }</p>
            }
        </>
    }
}

pub fn damage_types(table: &Table) -> Vec<Suggestion> {
    table.roster.damage_types.iter().map(|word| option(word, word)).collect()
}

fn choices(table: &Table, draft: &Draft, plan: &Plan, resolution: &Resolution) -> Html {
    let card = draft.card.as_ref();
    let rider = |rider: &hahmo_api::RiderCard| {
        let (key, is_on) = (rider.key.clone(), plan.riders.contains(&rider.key));
        let name = if rider.name.is_empty() { t!("ui-two-hands") } else { format!("{}, {}:", rider.name, rider.when) };
        let on = move |()| {
            revise(|plan| if is_on { plan.riders.retain(|own| *own != key) } else { plan.riders.push(key.clone()) })
        };
        html! { <Button class="small" label={format!("{name} {}", rider.dice)} pressed={is_on} {on} /> }
    };
    let effects = resolution
        .blows
        .iter()
        .find(|blow| blow.lands() && (blow.chance.is_some() || (blow.save.is_none() && !blow.conditions.is_empty())));
    let has_dice = resolution.blows.iter().any(|blow| blow.attack.is_some() || blow.save.is_some());
    let edges = Edge::ALL.iter().rev().map(|edge| option(edge.key(), named("edge", *edge))).collect::<Vec<_>>();
    let choose_edge = |key: String| revise(|plan| plan.edge = Edge::from_key(&key));
    let choose_damage_type =
        |word: String| revise(|plan| plan.damage_type = Some(word).filter(|word| !word.is_empty()));
    let toggle_real_dice = |()| change(|draft: &mut Draft| draft.real_dice ^= true);
    html! {
        <div class="chips">
            { card.zip(resolution.slot.as_ref()).map(|(card, slot)| slot_choice(table, plan, card, slot)) }
            { for card.iter().flat_map(|card| &card.riders).map(rider) }
            if card.is_some_and(|card| card.to_hit.is_some()) {
                <Select class="guess" label={t!("ui-edge")} blank={t!("ui-edge-by-conditions")} options={edges}
                    value={plan.edge.map_or("", Edge::key)} on={choose_edge} />
            }
            if card.is_none() || resolution.save.is_some() { { save_choices(card.is_none(), resolution) } }
            if card.is_none() && !table.roster.damage_types.is_empty() {
                <Select
                    class="guess"
                    label={t!("field-damage_type")}
                    blank={t!("ui-any-damage")}
                    options={damage_types(table)}
                    value={plan.damage_type.clone().unwrap_or_default()}
                    on={choose_damage_type}
                />
            }
            { effects.map(effect_switch) }
            if has_dice && draft.aiming() != Aiming::One {
                <Button class="small" label={t!("ui-real-dice")} pressed={draft.real_dice} on={toggle_real_dice} />
            }
        </div>
    }
}

fn effect_switch(blow: &Blow) -> Html {
    let takes_hold = blow.takes_hold;
    let label = match blow.chance {
        Some(chance) => t!("ui-effect-chance", chance = chance),
        None => t!("ui-effect"),
    };
    let on = move |()| revise(|plan| plan.aims.iter_mut().for_each(|aim| aim.effects = Some(!takes_hold)));
    html! { <Button id="effect" class="small" {label} pressed={takes_hold} {on} /> }
}

fn save_choices(is_optional: bool, resolution: &Resolution) -> Html {
    let (save, dc) = (resolution.save, resolution.save.map_or(15, |save| save.dc));
    let halves = vec![option(true, t!("ui-half-on-save")), option(false, t!("ui-none-on-save"))];
    let dcs: Vec<_> = (dc.min(5)..=dc.clamp(30, 100)).map(|dc| option(dc, t!("ui-dc", dc = dc))).collect();
    let choose_ability =
        move |key: String| revise(|plan| plan.save = Ability::from_key(&key).map(|ability| SaveDc { ability, dc }));
    let choose_dc = move |text: String| {
        revise(|plan| plan.save = save.map(|save| SaveDc { dc: text.parse().unwrap_or(dc), ..save }))
    };
    let choose_half = |key: String| revise(|plan| plan.half = Some(key == "true"));
    html! {
        <>
            <Select
                class="guess"
                label={t!("ui-saving-throw")}
                blank={is_optional.then(|| t!("ui-no-save"))}
                options={abilities()}
                value={save.map_or("", |save| save.ability.key())}
                on={choose_ability}
            />
            if save.is_some() {
                <Select class="guess" label={t!("ui-save-dc")} options={dcs} value={dc.to_string()} on={choose_dc} />
                if !resolution.dice.is_empty() || is_optional {
                    <Select
                        class="guess"
                        label={t!("ui-on-a-save")}
                        options={halves}
                        value={resolution.half.to_string()}
                        on={choose_half}
                    />
                }
            }
        </>
    }
}

fn slot_choice(table: &Table, plan: &Plan, card: &ActionCard, slot: &str) -> Html {
    let keys = if card.paid_with.is_empty() { &card.rider_slots } else { &card.paid_with };
    html! {
        if let Some(actor) = plan.actor.and_then(|id| table.fight().find(id)).filter(|_| card.badge.is_none()) {
            <SlotChoice actor={actor.clone()} keys={keys.clone()} slot={slot.to_owned()} />
        }
    }
}

#[derive(Properties, PartialEq)]
struct SlotProps {
    actor: hahmo_api::Combatant,
    keys: Vec<String>,
    slot: String,
}

#[component]
fn SlotChoice(SlotProps { actor, keys, slot }: &SlotProps) -> Html {
    let repertoire = super::dock::use_repertoire(Some(actor.id), 0).unwrap_or_default();
    let supplies = keys.iter().filter_map(|key| repertoire.supplies.iter().find(|supply| supply.key == *key));
    let options: Vec<_> = supplies
        .map(|it| {
            option(&it.key, format!("{}: {}/{}", say(&it.name), it.most.saturating_sub(actor.used(&it.key)), it.most))
        })
        .collect();
    let on = |key: String| revise(|plan| plan.slot = Some(key));
    html! {
        if !options.is_empty() {
            <Select id="slot" class="guess" label={t!("ui-paid-with")} {options} value={slot.clone()} {on} />
        }
    }
}
