use hahmo_api::{Combatant, FightAction};

use crate::prelude::*;

/// Each press counts: two hits for 3 are 6 damage.
pub fn perform(action: FightAction) {
    act_each_time(RunFight::Act(action));
}

pub fn doing(action: FightAction) -> Callback<()> {
    Callback::from(move |()| perform(action.clone()))
}

pub fn remove_button(combatant: &Combatant) -> Html {
    let (id, name) = (combatant.id, combatant.title());
    let label = t!("ui-remove-name", name = &name);
    let on = move |()| {
        let removed = t!("edit-removed", rows = &name);
        act_undoably(RunFight::Act(FightAction::Remove { id }), |_| removed);
    };
    html! { <IconButton icon="trash-2" {label} {on} /> }
}
