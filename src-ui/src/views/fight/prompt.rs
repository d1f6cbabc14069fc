//! A save that is due: to keep a spell going, or to shake off a condition.

use hahmo_api::{FightAction, Prompt};

use super::actions::{Table, telling};
use crate::conditions::ConditionTag;
use crate::prelude::*;

pub fn panel(table: &Table, prompt: &Prompt) -> Html {
    let fight = table.fight();
    let Some(it) = fight.find(prompt.combatant) else { return Html::default() };
    let answer = |success| telling(FightAction::Answer { prompt: prompt.id, success });
    let spell = it.timers.iter().find(|timer| timer.condition == prompt.condition && !timer.label.is_empty());
    let (title, question, [passed, failed]) = match (prompt.damage, spell) {
        (Some(_), Some(spell)) => (
            t!("ui-concentration"),
            t!("ui-keeps-spell", name = it.title(), spell = &spell.label),
            [t!("ui-kept-it"), t!("ui-lost-it")],
        ),
        (Some(_), None) => (
            t!("ui-concentration"),
            t!("ui-keeps-concentration", name = it.title()),
            [t!("ui-kept-it"), t!("ui-lost-it")],
        ),
        (None, _) => {
            (t!("ui-saving-throw"), t!("ui-shakes-off", name = it.title()), [t!("ui-saved-roll"), t!("ui-failed")])
        }
    };
    let held = fight
        .combatants
        .iter()
        .filter(|other| prompt.damage.is_some() && other.timers.iter().any(|timer| timer.sustained_by == Some(it.id)));
    let freed: Vec<_> = held.map(|other| other.title()).collect();
    let needs = prompt.bonus.map(|bonus| prompt.save.dc.saturating_sub(bonus).clamp(1, 21));
    html! {
        <section key={prompt.id} class="fight-dock prompt" id="prompt" role="alert">
            <p class="row">
                <span class="caps teal">{ title }</span>
                if fight.prompts.len() > 1 {
                    <span class="soft small push">{ t!("ui-first-of", count = fight.prompts.len()) }</span>
                }
            </p>
            <div class="row">
                { table.picture(it) }
                <div class="grow">
                    <h2>{ question }</h2>
                    if let Some(damage) = prompt.damage {
                        <p class="soft">{ t!("ui-took", amount = damage) }</p>
                    } else {
                        <ConditionTag name={prompt.condition.clone()} />
                    }
                </div>
            </div>
            <div class="move-terms">
                <span>
                    <b class="gold">{ t!("ui-dc", dc = prompt.save.dc) }</b>
                    <small>{ say(&prompt.save.ability.label()) }</small>
                </span>
                if let Some((bonus, needs)) = prompt.bonus.zip(needs) {
                    <span><b>{ signed(bonus) }</b><small>{ t!("ui-saving-throw") }</small></span>
                    <span>
                        <b>{ crate::words::percent((21 - needs).unsigned_abs().into(), 20) }</b>
                        <small>{ t!("ui-needs", face = needs) }</small>
                    </span>
                }
            </div>
            if !freed.is_empty() { <p class="small">{ t!("ui-frees", names = freed.join(", ")) }</p> }
            <div class="dock-buttons">
                <Button class="teal grow" label={passed} on={answer(Some(true))} />
                <Button class="accent grow" label={failed} on={answer(Some(false))} />
                if prompt.bonus.is_some() {
                    <Button id="roll-save" icon="dices" class="primary" label={t!("ui-roll-it")} on={answer(None)} />
                }
            </div>
        </section>
    }
}
