//! One fighter's place in the order.

use hahmo_api::{Combatant, FightAction, Side};

use super::actions::perform;
use super::dice;
use super::trackers::{Conditions, uses};
use crate::browser::focus;
use crate::conditions::ConditionTag;
use crate::enemy::{EnemyCard, EnemyPicture};
use crate::monster::StatBlock;
use crate::prelude::*;
use crate::sheet::{Mode, SheetCard};

#[hook]
fn use_snapshot(combatant: &Combatant) -> Rc<Snapshot> {
    let request =
        (combatant.side != Side::Player || combatant.kept.is_some()).then_some(OpenCombatant { id: combatant.id });
    use_reply(request, 0).value.unwrap_or_default()
}

#[derive(Properties, PartialEq)]
pub struct CardProps {
    pub combatant: Combatant,
    pub acting: bool,
    pub open: bool,
    /// There is no room for the sheet beside the list.
    pub with_sheet: bool,
    pub toggle: Callback<()>,
}

#[component]
pub fn CombatantCard(CardProps { combatant: it, acting, open, with_sheet, toggle }: &CardProps) -> Html {
    let (snapshot, node, tapped) = (use_snapshot(it), use_node_ref(), use_mut_ref(|| false));
    // A tap on the card is the first of the two that damage takes, so it also readies the number.
    use_effect_with(*open, {
        let (node, tapped) = (node.clone(), tapped.clone());
        move |open| {
            if let Some(card) = node.cast::<web_sys::Element>().filter(|_| *open) {
                let options = web_sys::ScrollIntoViewOptions::new();
                options.set_block(web_sys::ScrollLogicalPosition::Nearest);
                card.scroll_into_view_with_scroll_into_view_options(&options);
                if tapped.take() {
                    focus("#amount");
                }
            }
        }
    });
    let onclick = on!([toggle, open] | _ | {
        tapped.replace(!open);
        toggle.emit(());
    });
    let (face, facts) = match (snapshot.alone().filter(|it| it.portrait().is_some()), snapshot.enemies.first()) {
        (Some(creature), _) => (
            crate::creature::face(creature),
            creature.armor_class().map(|ac| format!("{} {ac}", t!("ui-short-ac"))).unwrap_or_default(),
        ),
        (_, Some(enemy)) => (
            html! { <EnemyPicture enemy={Rc::new(enemy.clone())} /> },
            t!(
                "ui-enemy-line",
                level = enemy.level,
                defense = enemy.stats.defense,
                special = enemy.stats.special_defense
            ),
        ),
        _ => (html! { <span class="thumb player">{ icon("user") }</span> }, String::new()),
    };
    let health = it.hit_points.zip(it.max_hit_points);
    html! {
        <li ref={node} class={classes!("card", "combatant", acting.then_some("acting"), it.is_down().then_some("down"))}>
            <button type="button" class="summary" aria-expanded={open.to_string()} {onclick}>
                <b class="initiative">{ it.initiative.map_or("–".to_owned(), |it| it.to_string()) }</b>
                { face }
                <span class="grow">
                    <span class="row baseline">
                        <strong class="grow">{ it.title() }</strong>
                        if let Some((now, most)) = health { <b class="hp">{ now }</b><span class="soft small">{ format!("/ {most}") }</span> }
                    </span>
                    <span class="row wrap soft small">
                        if it.is_down() { { icon("skull") }{ t!("ui-down") } } else { { facts } }
                        for condition in &it.conditions { <ConditionTag name={condition.clone()} /> }
                        if *acting { <b class="gold push">{ t!("ui-acting") }</b> }
                    </span>
                    if let Some((now, most)) = health {
                        <span class={classes!("life-bar", (now <= most / 2).then_some("hurt"), (now <= most / 4).then_some("dying"))}>
                            <i style={width(now, most)} />
                        </span>
                    }
                </span>
            </button>
            if *open {
                if health.is_some() { <Wounds id={it.id} /> }
                { snapshot.alone().map(|creature| uses(it, creature)) }
                <Conditions combatant={it.clone()} />
                if *with_sheet && it.side != Side::Player {
                    <details><summary>{ t!("ui-sheet-and-dice") }</summary><CombatantSheet combatant={it.clone()} /></details>
                }
            }
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct WoundsProps {
    id: u32,
}

#[component]
fn Wounds(WoundsProps { id }: &WoundsProps) -> Html {
    let (typed, refused, id) = (use_state(String::new), use_state(|| false), *id);
    let apply = |action: fn(u32, u32) -> FightAction| {
        on!([typed, refused] | () | {
            let amount = typed.trim().parse();
            refused.set(amount.is_err());
            match amount {
                Ok(amount) => {
                    perform(action(id, amount));
                    typed.set(String::new());
                }
                Err(_) => focus("#amount"),
            }
        })
    };
    html! {
        <>
            <form class="wounds" onsubmit={on_submit(apply(|id, amount| FightAction::Damage { id, amount }))}>
                <Button id="damage" submits=true icon="minus" class="accent" label={t!("ui-damage")} />
                <Input id="amount" label={t!("ui-amount")} placeholder="0" value={(*typed).clone()} typing={Typing::Whole} invalid={*refused} on={bind(&typed)} />
                <Button id="heal" icon="plus" class="teal" label={t!("ui-heal")} on={apply(|id, amount| FightAction::Heal { id, amount })} />
            </form>
            { fault("amount", refused.then(|| t!("ui-amount-needed"))) }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct CombatantProps {
    pub combatant: Combatant,
}

#[component]
pub fn CombatantSheet(CombatantProps { combatant }: &CombatantProps) -> Html {
    let (snapshot, roll) = (use_snapshot(combatant), use_callback((), |(what, dice), ()| dice::roll(what, dice)));
    html! {
        <>
            for sheet in &snapshot.characters { <SheetCard sheet={Rc::new(sheet.clone())} mode={Mode::Play(roll.clone())} /> }
            for foe in &snapshot.monsters { <StatBlock foe={Rc::new(foe.clone())} roll={roll.clone()} /> }
            for enemy in &snapshot.enemies { <EnemyCard enemy={Rc::new(enemy.clone())} /> }
        </>
    }
}
