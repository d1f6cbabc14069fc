//! What is ticked off in a fight: conditions, spell slots and limited uses.

use hahmo_api::{Combatant, Creature, FightAction, HIT_DICE, Side, Supply};

use super::actions::{perform, remove_button};
use crate::conditions::ConditionChoices;
use crate::creature::supply_line;
use crate::prelude::*;

pub fn uses(combatant: &Combatant, creature: Creature) -> Html {
    let line = |supply: Supply| {
        let (id, resource, of) = (combatant.id, supply.key.clone(), supply.most);
        let spend =
            Callback::from(move |count| perform(FightAction::Use { id, resource: resource.clone(), count, of }));
        supply_line(&supply, combatant.spent.get(&supply.key).copied().unwrap_or(0), spend)
    };
    html! { <div>{ for creature.supplies().into_iter().filter(|supply| supply.key != HIT_DICE).map(line) }</div> }
}

#[derive(Properties, PartialEq)]
pub struct ConditionsProps {
    pub combatant: Combatant,
}

#[component]
pub fn Conditions(ConditionsProps { combatant }: &ConditionsProps) -> Html {
    let (choosing, id) = (use_state(|| false), combatant.id);
    let set_initiative = move |text: String| match text.trim() {
        "" => perform(FightAction::SetInitiative { id, initiative: None }),
        text => match text.parse() {
            Ok(initiative) => perform(FightAction::SetInitiative { id, initiative: Some(initiative) }),
            Err(_) => crate::notices::complain(&msg!("ui-whole-numbers").into()),
        },
    };
    html! {
        <div class="row">
            <Button icon="tag" label={t!("ui-conditions")} on={set(&choosing, true)} />
            <label class="soft small push" for="initiative">{ t!("initiative") }</label>
            <Input id="initiative" class="number" typing={Typing::Whole} value={combatant.initiative.map(|it| it.to_string()).unwrap_or_default()} done={set_initiative} />
            { remove_button(combatant) }
            if *choosing {
                <Dialog title={combatant.title()} close={set(&choosing, false)}>
                    <ConditionChoices held={combatant.conditions.clone()} is_pokemon={combatant.side == Side::Enemy} on={move |(name, on)| perform(FightAction::Condition { id, name, on })} />
                    <Button class="primary" label={t!("ui-done")} on={set(&choosing, false)} />
                </Dialog>
            }
        </div>
    }
}
