//! Short and long rests, for one or for all.

use std::collections::BTreeMap;

use hahmo_api::HIT_DICE;

use crate::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Rester {
    id: u32,
    name: String,
    wounds: u32,
    dice_left: u32,
}

impl From<&SavedCard> for Rester {
    fn from(card: &SavedCard) -> Self {
        let level = card.vitals.as_ref().and_then(|vitals| vitals.level).unwrap_or(0);
        Self {
            id: card.id,
            name: card.name.clone(),
            wounds: card.state.wounds,
            dice_left: u32::from(level).saturating_sub(card.state.used(HIT_DICE)),
        }
    }
}

#[derive(Properties, PartialEq)]
pub struct RestProps {
    pub all: Vec<Rester>,
}

fn rest(long: bool, resting: Vec<Resting>) {
    act_undoably(
        EditLibrary::Rest { long, resting },
        move |_| if long { t!("edit-long-rest") } else { t!("edit-short-rest") },
    );
}

#[component]
pub fn RestButtons(RestProps { all }: &RestProps) -> Html {
    // By id: the hit dice, and what real dice gave.
    let (asking, typed) = (use_state(|| false), use_state(BTreeMap::<u32, [String; 2]>::new));
    let text = |id: u32, place: usize| typed.get(&id).map(|texts| texts[place].clone()).unwrap_or_default();
    let number = |id: u32, place: usize| {
        let text = text(id, place);
        if text.trim().is_empty() { Ok(None) } else { text.trim().parse::<u32>().map(Some) }
    };
    let as_typed = |it: &Rester| {
        Some(Resting { id: it.id, hit_dice: number(it.id, 0).ok()?.unwrap_or(0), healed: number(it.id, 1).ok()? })
    };
    let resting: Option<Vec<_>> = all.iter().map(as_typed).collect();
    let sleeping: Vec<_> = all.iter().map(|it| Resting { id: it.id, hit_dice: 0, healed: None }).collect();
    let wounded: Vec<_> = all.iter().filter(|it| it.wounds > 0 && it.dice_left > 0).collect();
    let enter = |id: u32, place: usize| {
        on!([typed] | text | {
            let mut next = (*typed).clone();
            next.entry(id).or_default()[place] = text;
            typed.set(next);
        })
    };
    let close = on!([asking, typed] | () | {
        asking.set(false);
        typed.set(BTreeMap::new());
    });
    let short = on!([resting, close] | () | {
        let Some(resting) = resting.clone() else { return crate::notices::complain(&msg!("ui-whole-numbers").into()) };
        rest(false, resting);
        close.emit(());
    });
    html! {
        <div class="row rests">
            <Button icon="hourglass" class="grow" label={t!("ui-short-rest")} on={if wounded.is_empty() { short.clone() } else { set(&asking, true) }} />
            <Button icon="moon" class="grow" label={t!("ui-long-rest")} on={move |()| rest(true, sleeping.clone())} />
            if *asking {
                <Dialog title={t!("ui-short-rest")} {close}>
                    <p class="soft">{ t!("ui-short-rest-help") }</p>
                    for it in wounded {
                        <div class="row wrap rester">
                            <span class="grow">
                                <strong>{ &it.name }</strong>
                                <br />
                                <span class="soft small">
                                    { t!("ui-wounds-and-dice", wounds = it.wounds, dice = it.dice_left) }
                                </span>
                            </span>
                            <Stepper
                                id={format!("dice-{}", it.id)}
                                label={t!("ui-dice")}
                                min=0
                                max={it.dice_left}
                                value={Some(text(it.id, 0)).filter(|text| !text.is_empty()).unwrap_or("0".into())}
                                on={enter(it.id, 0)}
                            />
                            <Input
                                class="number"
                                label={t!("ui-healed-by", name = &it.name)}
                                placeholder={t!("ui-short-hp")}
                                typing={Typing::Whole}
                                value={text(it.id, 1)}
                                on={enter(it.id, 1)}
                            />
                        </div>
                    }
                    <Button id="rest" class="primary" label={t!("ui-rest")} on={short} />
                </Dialog>
            }
        </div>
    }
}
