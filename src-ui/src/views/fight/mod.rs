//! The fight at the table.

mod actions;
mod card;
mod dice;
mod join;
mod trackers;

use hahmo_api::{Fight, FightAction};

use crate::browser::{use_phone, use_wake_lock};
use crate::prelude::*;
use crate::shortcuts;
use actions::doing;
use card::{CombatantCard, CombatantSheet};
use dice::DiceTray;
use join::JoinDialog;

#[component]
pub fn FightView() -> Html {
    use_wake_lock();
    let revision = use_revision(|it| it.fight);
    let state = use_reply(Some(RunFight::Show), revision).value;
    let (phone, joining, chosen) = (use_phone(), use_state(|| false), use_state(|| None::<Option<u32>>));
    let FightState { fight, damaged, .. } = state.as_deref().cloned().unwrap_or_default();
    // A new turn opens the card of whoever acts.
    use_effect_with((fight.turn, fight.round), {
        let (chosen, acting) = (chosen.clone(), fight.combatants.iter().find(|it| Some(it.id) == fight.turn).cloned());
        move |_| {
            chosen.set(None);
            if let Some(it) = acting {
                announce(t!("ui-turn-of", name = it.title()));
            }
        }
    });
    let open = chosen.unwrap_or(fight.turn);
    let selected = fight.combatants.iter().find(|it| Some(it.id) == open).cloned();

    html! {
        <>
            <div class="toolbar">
                <h1 class="grow">{ if fight.round == 0 { t!("ui-fight") } else { t!("ui-round", round = fight.round) } }</h1>
                <UndoButtons scope={Scope::Fight} />
                <Button icon="plus" label={t!("ui-add-player")} on={set(&joining, true)} />
                { gear() }
            </div>
            if !fight.combatants.is_empty() { { turns(&fight) } }
            <div class={classes!("scroll", "fight", (!fight.combatants.is_empty()).then_some("manned"))}>
                if damaged {
                    { damage_notice() }
                } else if fight.combatants.is_empty() {
                    if state.is_some() { { nobody_here() } }
                } else {
                    <div class="stack">
                        <ol class="combatants">
                            for it in &fight.combatants {
                                <CombatantCard
                                    key={it.id}
                                    combatant={it.clone()}
                                    acting={fight.turn == Some(it.id)}
                                    open={open == Some(it.id)}
                                    with_sheet={phone}
                                    toggle={set(&chosen, Some(Some(it.id).filter(|id| open != Some(*id))))}
                                />
                            }
                        </ol>
                        <div class="row wrap">
                            <Button icon="dices" class="quiet" label={t!("ui-roll-initiative")} on={doing(FightAction::RollInitiative)} />
                            <Button icon="trash-2" class="quiet" label={t!("ui-end-fight")} on={|()| end_fight()} />
                        </div>
                    </div>
                    if let Some(combatant) = selected.filter(|_| !phone) {
                        <div class="beside"><CombatantSheet key={combatant.id} combatant={combatant.clone()} /></div>
                    }
                }
            </div>
            <DiceTray />
            if *joining { <JoinDialog close={set(&joining, false)} /> }
        </>
    }
}

fn end_fight() {
    act_undoably(RunFight::Act(FightAction::Clear), |_| t!("ui-fight-ended"));
}

fn turns(fight: &Fight) -> Html {
    let next = fight.neighbour(true).map(|(place, _)| fight.combatants[place].title());
    let label = match next {
        Some(name) if fight.round > 0 => t!("ui-next-turn", name = name),
        _ => t!("ui-start-fight"),
    };
    html! {
        <div class="dock leads turns">
            <IconButton icon="chevron-left" repeats=true label={t!("ui-previous-turn")} disabled={fight.neighbour(false).is_none()} on={doing(FightAction::Previous)} />
            <Button id="next" repeats=true class="primary" {label} keys={shortcuts::NEXT_TURN} on={doing(FightAction::Next)} />
        </div>
    }
}

fn damage_notice() -> Html {
    let end = html! { <Button icon="trash-2" label={t!("ui-end-fight")} on={|()| end_fight()} /> };
    empty_state("triangle-alert", t!("ui-item-damaged"), t!("fight-damaged"), end)
}

fn nobody_here() -> Html {
    let links = html! {
        <div class="row wrap">
            <Link to={Route::Encounter} class="button">{ icon("paw-print") }{ t!("ui-encounter") }</Link>
            <Link to={Route::Scene} class="button">{ icon("map") }{ t!("ui-scene") }</Link>
            <Link to={Route::Library} class="button">{ icon("library-big") }{ t!("ui-library") }</Link>
        </div>
    };
    empty_state("swords", t!("ui-table-empty"), t!("ui-table-help"), links)
}
