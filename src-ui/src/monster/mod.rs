//! A monster's stat block, wherever it is shown.

mod block;
mod change;

pub use block::StatBlock;
pub use change::EditableFoe;

use hahmo_api::{Foe, Summons, rating_text};

use crate::keep::send_to_table;
use crate::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SummonsProps {
    pub offer: Summons,
}

/// The creatures that a spell or a feature offers, each with its stat block.
#[component]
pub fn SummonsButton(SummonsProps { offer }: &SummonsProps) -> Html {
    let (open, chosen) = (use_state(|| false), use_state(|| None::<Rc<Foe>>));
    let rules_revision = use_revision(|it| it.rules);
    let foes = use_reply(open.then(|| ListSummons { offer: offer.clone() }), rules_revision).value.unwrap_or_default();
    html! {
        <>
            <Button class="small" label={offer.name.to_string()} on={set(&open, true)} />
            // The keys make them two dialogs, so that the list opens anew when Escape or Back has closed a stat block.
            if let Some(foe) = (*chosen).clone() {
                <Dialog key="block" title={offer.name.to_string()} close={set(&chosen, None)}>
                    <StatBlock foe={foe.clone()}>
                        <Button icon="swords" label={t!("ui-to-table")} on={move |()| send_to_table((*foe).clone().into())} />
                    </StatBlock>
                </Dialog>
            } else if *open {
                <Dialog key="list" title={offer.name.to_string()} close={set(&open, false)}>
                    <div class="choices pairs">
                        for foe in foes.iter() {
                            <button type="button" onclick={set(&chosen, Some(Rc::new(foe.clone()))).reform(|_| ())}>
                                <strong>{ &foe.monster.name }</strong>
                                <span>
                                    { t!("cr-of", rating = rating_text(foe.monster.cr)) }
                                    { " · " }
                                    { t!("ui-vitals-line", ac = foe.monster.armor_class, hp = foe.monster.hit_points) }
                                </span>
                            </button>
                        }
                    </div>
                </Dialog>
            }
        </>
    }
}
