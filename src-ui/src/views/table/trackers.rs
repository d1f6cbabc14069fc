//! What is ticked off in a fight: conditions, spell slots and limited uses.

use hahmo_api::tables::{Kind, Origin, Row};
use hahmo_api::{Character, Combatant, FightAction, Side};

use super::actions::{doing, perform, remove_button};
use crate::prelude::*;
use crate::words::label_or_word;

/// A larger pool, such as points of healing, shows as a number alone.
const MAX_PIPS: u32 = 6;

pub fn uses(combatant: &Combatant, it: &Character) -> Html {
    let slots = |group: &'static str, counts: [u8; 9]| {
        (1..).zip(counts).filter(|(_, count)| *count > 0).map(move |(level, count): (u8, u8)| {
            let label = Message::new(format!("ui-tracked-{group}")).with("level", hahmo_i18n::ordinal(level));
            (format!("{group}.{level}"), say(&label), u32::from(count))
        })
    };
    let resources = it.resources.iter().map(|it| (it.key.to_string(), it.name.to_string(), it.uses.unsigned_abs()));
    let line = |(key, name, most): (String, String, u32)| {
        let used = combatant.spent.get(&key).copied().unwrap_or(0).min(most);
        let spend = |count| doing(FightAction::Use { id: combatant.id, resource: key.clone(), count, of: most });
        html! {
            <div class="line tracker">
                <span class="grow">{ &name }</span>
                if most <= MAX_PIPS { { pips(most - used, most) } } else { <b>{ format!("{} / {most}", most - used) }</b> }
                <IconButton icon="minus" label={t!("ui-spend", name = &name)} disabled={used == most} repeats=true on={spend(1)} />
                <IconButton icon="plus" label={t!("ui-regain", name = &name)} disabled={used == 0} repeats=true on={spend(-1)} />
            </div>
        }
    };
    html! { <div>{ for slots("slot", it.spell_slots).chain(slots("pact", it.pact_slots)).chain(resources).map(line) }</div> }
}

#[hook]
fn use_conditions() -> Rc<Vec<Row>> {
    let revision = use_revision(|it| it.rules);
    use_reply(Some(ListRows { kind: Kind::Condition }), revision).value.unwrap_or_default()
}

/// A row's key, or what the user typed. The bundled ones have translations.
fn condition_name(rows: &[Row], key: &str) -> String {
    match rows.iter().find(|row| row.key == key) {
        Some(row) if row.origin != Origin::Bundled => row.name.clone(),
        _ => label_or_word("ui-condition", key),
    }
}

#[derive(Properties, PartialEq)]
pub struct TagProps {
    pub name: String,
}

#[component]
pub fn ConditionTag(TagProps { name }: &TagProps) -> Html {
    let rows = use_conditions();
    let title = rows.iter().find(|row| row.key == *name).map(|row| row.description.clone());
    html! { <span class="tag" {title}>{ condition_name(&rows, name) }</span> }
}

#[derive(Properties, PartialEq)]
pub struct ConditionsProps {
    pub combatant: Combatant,
}

#[component]
pub fn Conditions(ConditionsProps { combatant }: &ConditionsProps) -> Html {
    let (choosing, id, rows) = (use_state(|| false), combatant.id, use_conditions());
    let side = match combatant.side {
        Side::Character | Side::Player => Side::Character,
        Side::Enemy => Side::Enemy,
    };
    let offered = rows.iter().filter(|row| row.enabled && row.choice("offered_to").is_none_or(|to: Side| to == side));
    let usual: Vec<_> = offered.map(|row| row.key.as_str()).collect();
    let own = combatant.conditions.iter().map(String::as_str).filter(|name| !usual.contains(name));
    let toggle = |name: &str| {
        let on = combatant.conditions.iter().any(|held| held == name);
        let action = doing(FightAction::Condition { id, name: name.to_owned(), on: !on });
        html! { <Button class="small" label={condition_name(&rows, name)} pressed={on} on={action} /> }
    };
    let add = move |name: String| {
        if !name.trim().is_empty() {
            perform(FightAction::Condition { id, name, on: true });
        }
    };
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
                    <div class="row wrap">{ for usual.iter().copied().chain(own).map(toggle) }</div>
                    { field("condition", t!("ui-own-condition"), html! { <Input id="condition" value="" done={add} /> }) }
                    <Button class="primary" label={t!("ui-done")} on={set(&choosing, false)} />
                </Dialog>
            }
        </div>
    }
}
