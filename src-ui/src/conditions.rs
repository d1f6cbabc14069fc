//! Conditions as tags, and as choices.

use hahmo_api::Side;
use hahmo_api::tables::{Kind, Origin, Row};

use crate::prelude::*;
use crate::words::label_or_word;

#[hook]
fn use_conditions() -> Rc<Vec<Row>> {
    let revision = use_revision(|it| it.rules);
    use_reply(Some(ListRows::of(Kind::Condition)), revision).value.unwrap_or_default()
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
pub struct ChoicesProps {
    pub held: Vec<String>,
    pub is_pokemon: bool,
    /// A condition, and whether it now holds.
    pub on: Callback<(String, bool)>,
}

#[component]
pub fn ConditionChoices(ChoicesProps { held, is_pokemon, on }: &ChoicesProps) -> Html {
    let (rows, side) = (use_conditions(), if *is_pokemon { Side::Enemy } else { Side::Character });
    let offered = rows.iter().filter(|row| row.enabled && row.choice("offered_to").is_none_or(|to: Side| to == side));
    let usual: Vec<_> = offered.map(|row| row.key.as_str()).collect();
    let own = held.iter().map(String::as_str).filter(|name| !usual.contains(name));
    let toggle = |name: &str| {
        let (holds, key) = (held.iter().any(|own| own == name), name.to_owned());
        html! { <Button class="small" label={condition_name(&rows, name)} pressed={holds} on={on.reform(move |()| (key.clone(), !holds))} /> }
    };
    let add = on!([on] |name: String| if !name.trim().is_empty() { on.emit((name, true)) });
    html! {
        <>
            <div class="row wrap">{ for usual.iter().copied().chain(own).map(toggle) }</div>
            { field("condition", t!("ui-own-condition"), html! { <Input id="condition" value="" done={add} /> }) }
        </>
    }
}
