//! A kept creature's wounds, uses and conditions.

use hahmo_api::{State, StateChange, Supply};

use crate::conditions::{ConditionChoices, ConditionTag};
use crate::prelude::*;
use crate::subject::Wish;
use crate::words::read_whole;

/// A larger pool, such as points of healing, shows as a number alone.
const MAX_PIPS: u32 = 6;

#[derive(Properties, PartialEq)]
pub struct StateProps {
    pub state: State,
    pub most: Option<i32>,
    pub supplies: Vec<Supply>,
    pub is_pokemon: bool,
    pub send: Callback<Wish>,
    pub children: Html,
}

/// A pool is spent by an amount, and not a point at a time.
fn pool_field(name: &str, left: u32, spend: Callback<i32>) -> Html {
    let done = move |text: String| {
        if let Ok(count) = read_whole(&text) {
            spend.emit(count);
        }
    };
    html! { <Input class="number" label={t!("ui-spend-amount", name = name, left = left)} placeholder="−" typing={Typing::Whole} value="" {done} /> }
}

pub fn supply_line(supply: &Supply, used: u32, spend: Callback<i32>) -> Html {
    let (name, most, used) = (say(&supply.name), supply.most, used.min(supply.most));
    html! {
        <div class="line tracker">
            <span class="grow">{ &name }</span>
            if most <= MAX_PIPS {
                { pips(most - used, most) }
            } else {
                <b>{ format!("{} / {most}", most - used) }</b>
                { pool_field(&name, most - used, spend.clone()) }
            }
            <IconButton icon="minus" label={t!("ui-spend", name = &name)} disabled={used == most} repeats=true on={spend.reform(|()| 1)} />
            <IconButton icon="plus" label={t!("ui-regain", name = &name)} disabled={used == 0} repeats=true on={spend.reform(|()| -1)} />
        </div>
    }
}

#[component]
pub fn StatePanel(StateProps { state, most, supplies, is_pokemon, send, children }: &StateProps) -> Html {
    let (amount, choosing) = (use_state(String::new), use_state(|| false));
    let send = send.reform(|change| Alteration::State(change).into());
    let typed = amount.trim().parse::<i32>().ok().filter(|amount| *amount > 0);
    let wound = |sign: i32| {
        on!([send, amount] | () | {
            send.emit(StateChange::Wound(sign * typed.unwrap_or(0)));
            amount.set(String::new());
        })
    };
    let line = |supply: &Supply| {
        let resource = supply.key.clone();
        supply_line(
            supply,
            state.used(&supply.key),
            send.reform(move |count| StateChange::Use { resource: resource.clone(), count }),
        )
    };
    html! {
        <section class="card state stack">
            { heading(t!("ui-state"), most.map(|most| health(state.left_of(most), most)).unwrap_or_default()) }
            <div class="row wrap">
                <Input id="wounds" class="number" label={t!("ui-amount")} placeholder={t!("ui-short-hp")} typing={Typing::Whole} value={(*amount).clone()} on={bind(&amount)} />
                <Button label={t!("ui-damage")} disabled={typed.is_none()} on={wound(1)} />
                <Button label={t!("ui-heal")} disabled={typed.is_none()} on={wound(-1)} />
                <Button icon="tag" class="quiet" label={t!("ui-conditions")} on={set(&choosing, true)} />
                for name in &state.conditions { <ConditionTag name={name.clone()} /> }
            </div>
            <div>{ for supplies.iter().map(line) }</div>
            { children.clone() }
            if *choosing {
                <Dialog title={t!("ui-conditions")} close={set(&choosing, false)}>
                    <ConditionChoices
                        held={state.conditions.clone()}
                        is_pokemon={*is_pokemon}
                        on={send.reform(|(name, on)| StateChange::Condition { name, on })}
                    />
                    <Button class="primary" label={t!("ui-done")} on={set(&choosing, false)} />
                </Dialog>
            }
        </section>
    }
}
