//! The latest roll, die by die.

use hahmo_api::DiceRoll;

use crate::prelude::*;

const MAX_SHOWN: usize = 40;

#[derive(Default, Clone, PartialEq, Store)]
struct Tray {
    roll: Option<(String, DiceRoll)>,
    /// A new roll is drawn anew even if it fell the same way.
    count: u32,
}

pub fn roll(what: String, dice: String) {
    query(RollDice { dice }, |roll| {
        announce(format!("{what}: {}", roll.total));
        change(|tray: &mut Tray| *tray = Tray { roll: Some((what, roll)), count: tray.count + 1 });
    });
}

#[component]
pub fn DiceTray() -> Html {
    let tray = use_store_value::<Tray>();
    let close = || change(|tray: &mut Tray| tray.roll = None);
    use_effect_with((), move |()| close);
    html! {
        if let Some((what, roll)) = &tray.roll {
            <div class="dice-tray night" key={tray.count}>
                <div class="grow">
                    <strong>{ what }</strong>
                    <div class="row wrap">
                        for (sides, face) in roll.dice.iter().take(MAX_SHOWN) {
                            <span class={classes!("die", (face == sides).then_some("top"))}>
                                { *face }
                                <small>{ format!("d{sides}") }</small>
                            </span>
                        }
                        if roll.dice.len() > MAX_SHOWN { { "…" } }
                        if roll.bonus != 0 { <span>{ signed(roll.bonus) }</span> }
                    </div>
                </div>
                <b id="dice-total">{ roll.total }</b>
                <IconButton icon="x" label={t!("ui-close")} on={move |()| close()} />
            </div>
        }
    }
}
