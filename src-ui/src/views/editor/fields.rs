//! A control for each sort of field.

use hahmo_api::tables::{Cells, Field, FieldType, Kind, Problem};

use super::parts::PartsField;
use super::picker::{Chips, Source};
use super::progression::Progression;
use super::results::Results;
use super::rule_list::RuleList;
use crate::prelude::*;
use crate::words::label_or_word;

pub struct Fields<'a> {
    pub kind: Kind,
    pub cells: &'a Cells,
    pub problems: &'a [Problem],
    /// Why the last save failed.
    pub refusal: Option<&'a Error>,
    pub on: Callback<(&'static str, String)>,
}

impl Fields<'_> {
    pub fn fault(&self, key: &str) -> Option<String> {
        let problem = self.problems.iter().find(|problem| problem.field == key).map(|problem| say(&problem.message));
        problem.or_else(|| self.refusal?.about(key).map(sentence))
    }

    pub fn draw(&self, field: Field) -> Html {
        let Field { key, value: sort, long, .. } = field;
        let (kind, id, trouble) = (self.kind, format!("field-{key}"), self.fault(key));
        let (value, label) = (self.cells.get(key).cloned().unwrap_or_default(), label_or_word("field", key));
        let on = self.on.reform(move |text| (key, text));
        let placeholder = field.hint();
        let input = |typing| html! { <Input id={id.clone()} value={value.clone()} {typing} placeholder={placeholder.clone()} invalid={trouble.is_some()} on={on.clone()} /> };
        let chips = |source, single| html! { <Chips label={label.clone()} value={value.clone()} {source} {single} on={on.clone()} /> };
        let (wide, control) = match sort {
            _ if key == "rules" => (
                true,
                html! { <RuleList {kind} text={value.clone()} problems={self.problems.to_vec()} on={on.clone()} /> },
            ),
            _ if key == "priorities" => (true, chips(Source::Priorities, false)),
            FieldType::Lines if kind == Kind::Table => (
                true,
                html! { <Results id={id.clone()} value={value.clone()} placeholder={placeholder.clone()} on={on.clone()} /> },
            ),
            FieldType::Lines => (true, input(Typing::Lines)),
            _ if long => (true, input(Typing::Lines)),
            _ if key == "name" => (true, input(Typing::Words)),
            FieldType::Text => (false, input(Typing::Code)),
            FieldType::List | FieldType::Levels | FieldType::Signed => (false, input(Typing::Code)),
            FieldType::Whole { .. } => (false, input(Typing::Whole)),
            FieldType::Decimal => (false, input(Typing::Decimal)),
            FieldType::Flag => {
                let value = if value.is_empty() { placeholder.as_deref() == Some("true") } else { value == "true" };
                (
                    false,
                    html! { <Switch id={id.clone()} label={label.clone()} {value} on={on.reform(|on: bool| on.to_string())} /> },
                )
            }
            FieldType::Choice(keys) => {
                let blank =
                    placeholder.as_ref().map_or("–".to_owned(), |key| format!("({})", label_or_word("option", key)));
                let options: Vec<_> = keys.iter().map(|key| option(key, label_or_word("option", key))).collect();
                (false, html! { <Select id={id.clone()} {blank} {options} value={value.clone()} on={on.clone()} /> })
            }
            FieldType::Color => {
                let swatch = if value.len() == "#rrggbb".len() { value.clone() } else { "#cfc6b4".to_owned() };
                let oninput = on.reform(|event: InputEvent| typed(&event));
                (
                    false,
                    html! { <div class="row">{ input(Typing::Code) }<input type="color" aria-label={label.clone()} value={swatch} {oninput} /></div> },
                )
            }
            FieldType::Key(of) => (false, chips(Source::Rows(of, None), true)),
            FieldType::Keys(of) => (true, chips(Source::Rows(of, None), false)),
            FieldType::Parts => (true, html! { <PartsField {kind} value={value.clone()} on={on.clone()} /> }),
            FieldType::Progression => (true, html! { <Progression text={value.clone()} on={on.clone()} /> }),
        };
        let help = Tip { title: label.clone(), text: label_or_word("field-help", key), ..Tip::default() };
        let asks =
            html! { <>{ icon("circle-help") }<span class="unseen">{ t!("ui-help-on", name = &label) }</span></> };
        html! {
            <div class={classes!("field", wide.then_some("wide"))} data-field={key}>
                <div class="field-label"><label for={id.clone()}>{ label }</label>{ term("help", asks, move || help.clone()) }</div>
                { control }
                { fault(&id, trouble) }
            </div>
        }
    }
}
