//! Conditions as tags, and as choices.

use hahmo_api::Side;
use hahmo_api::tables::{Kind, Origin, Row};

use crate::prelude::*;
use crate::words::label_or_word;

/// The rows, and the revisions that they were asked for at. A fight may show hundreds of tags, which share them.
#[derive(Default, Clone, PartialEq, Store)]
struct Rows {
    rows: Rc<Vec<Row>>,
    asked_at: Option<u32>,
}

#[hook]
fn use_conditions() -> Rc<Vec<Row>> {
    let revision = use_revision(|it| it.rules.wrapping_add(it.settings).wrapping_add(it.reopenings));
    use_effect_with(revision, |&revision| {
        if current::<Rows>().asked_at != Some(revision) {
            change(|known: &mut Rows| known.asked_at = Some(revision));
            spawn_local(async {
                match call(ListRows::of(Kind::Condition)).await {
                    Ok(rows) => change(|known: &mut Rows| known.rows = Rc::new(rows)),
                    Err(_) => change(|known: &mut Rows| known.asked_at = None),
                }
            });
        }
    });
    (*use_selector(|known: &Rows| known.rows.clone())).clone()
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
    /// How it ends.
    #[prop_or_default]
    pub aside: String,
}

#[component]
pub fn ConditionTag(TagProps { name, aside }: &TagProps) -> Html {
    let rows = use_conditions();
    let title = rows.iter().find(|row| row.key == *name).map(|row| row.description.clone());
    html! { <span class="tag" {title}>{ condition_name(&rows, name) }if !aside.is_empty() { <small>{ aside }</small> }</span> }
}

#[derive(Properties, PartialEq)]
pub struct TextsProps {
    pub held: Vec<String>,
}

/// What the held ones do.
#[component]
pub fn ConditionTexts(TextsProps { held }: &TextsProps) -> Html {
    let rows = use_conditions();
    let described = rows.iter().filter(|row| held.contains(&row.key) && !row.description.is_empty());
    html! { for row in described { <p class="small"><strong>{ condition_name(&rows, &row.key) }{ ". " }</strong>{ &row.description }</p> } }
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
