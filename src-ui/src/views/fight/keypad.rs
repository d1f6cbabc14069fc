//! Damage, healing and temporary hit points for one fighter, as a number or as dice.

use hahmo_api::{Aim, Combatant, FightAction, Gift, Plan};

use super::actions::{Table, told};
use super::aiming::damage_types;
use super::row::hit_points;
use crate::browser::{focus, random_seed, use_phone};
use crate::prelude::*;

const KEYS: [&str; 13] = ["7", "8", "9", "d", "4", "5", "6", "+", "1", "2", "3", "-", "0"];

#[derive(Properties, PartialEq)]
pub struct KeypadProps {
    pub table: Table,
    pub it: Combatant,
    pub close: Callback<()>,
}

#[component]
pub fn Keypad(KeypadProps { table, it, close }: &KeypadProps) -> Html {
    let (typed, damage_type, refusal) = (use_state(String::new), use_state(String::new), use_state(|| None));
    let (phone, seed) = (use_phone(), use_memo((), |()| random_seed()));
    let plan = Plan {
        seed: (*seed).clone(),
        aims: vec![Aim::at(it.id)],
        amount: (*typed).clone(),
        damage_type: Some((*damage_type).clone()).filter(|word| !word.is_empty()),
        ..Plan::default()
    };
    let give = |gives| {
        on!([plan, refusal, close] | () | {
            let (refusal, close) = (refusal.clone(), close.clone());
            submit_undoably(
                RunFight::Act(FightAction::Strike(Box::new(Plan { gives, ..plan.clone() }))),
                move |reply| match reply {
                    Err(error) => {
                        refusal.set(Some(error));
                        focus("#amount");
                        None
                    }
                    reply => {
                        close.emit(());
                        told(reply)
                    }
                },
            );
        })
    };
    let key = |key: &str| html! { <Button label={key.replace('-', "−")} repeats=true on={set(&typed, format!("{}{key}", *typed))} /> };
    let shorter: String = typed.chars().take(typed.chars().count().saturating_sub(1)).collect();
    let oninput = bind(&typed).reform(|event: InputEvent| crate::components::typed(&event));
    html! {
        <Dialog title={it.title()} close={close.clone()}>
            <form class="stack" onsubmit={on_submit(give(Gift::Damage))}>
                <div class="row">
                    // On a phone the keys below stand in for the system's keyboard.
                    <input
                        id="amount"
                        class="input total grow"
                        autofocus=true
                        autocomplete="off"
                        inputmode={if phone { "none" } else { "text" }}
                        aria-label={t!("ui-amount")}
                        placeholder={t!("ui-amount-or-dice")}
                        value={(*typed).clone()}
                        {oninput}
                    />
                    { hit_points(it, None) }
                </div>
                { fault("amount", refusal.as_ref().map(sentence)) }
                <div class="keypad">
                    { for KEYS.into_iter().map(key) }
                    <IconButton icon="delete" repeats=true label={t!("ui-backspace")} on={set(&typed, shorter)} />
                    if !table.roster.damage_types.is_empty() {
                        <Select
                            label={t!("field-damage_type")}
                            blank={t!("ui-any-damage")}
                            options={damage_types(table)}
                            value={(*damage_type).clone()}
                            on={bind(&damage_type)}
                        />
                    }
                </div>
                <div class="dock-buttons">
                    <Button id="temporary" label={t!("ui-temp-button")} on={give(Gift::Temporary)} />
                    <Button id="heal" class="teal grow" label={t!("ui-heal")} on={give(Gift::Healing)} />
                    <Button id="damage" submits=true class="primary" label={t!("ui-damage")} />
                </div>
            </form>
        </Dialog>
    }
}
