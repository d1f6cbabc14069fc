//! A free table's lines, with `[[` completed.

use hahmo_api::tables::Kind;
use wasm_bindgen::JsCast;
use web_sys::HtmlTextAreaElement;

use crate::browser::document;
use crate::prelude::*;
use crate::words::fold;

const KINDS: [&str; 8] = ["townsfolk", "character", "monster", "pokemon", "item", "item where magic", "spell", "race"];
const SHOWN: usize = 8;

#[derive(Properties, PartialEq)]
pub struct ResultsProps {
    pub id: String,
    pub value: String,
    pub placeholder: Option<String>,
    pub on: Callback<String>,
}

/// Where the name of the last reference that is not closed begins and ends.
fn open_reference(text: &str) -> Option<std::ops::Range<usize>> {
    text.rmatch_indices("[[").find_map(|(start, _)| {
        let rest = &text[start + 2..];
        let length = rest.find(['\n', '[', ']', '|']).unwrap_or(rest.len());
        let name = rest[..length].rsplit(" x ").next()?.split(' ').next()?;
        let from = start + 2 + rest[..length].rfind(" x ").map_or(0, |place| place + 3);
        (!rest[length..].starts_with("]]")).then(|| from..from + name.len())
    })
}

#[component]
pub fn Results(ResultsProps { id, value, placeholder, on }: &ResultsProps) -> Html {
    let rules_revision = use_revision(|it| it.rules);
    let tables =
        use_reply(Some(RowNames { kind: Kind::Table, proficiency: None }), rules_revision).value.unwrap_or_default();
    let completions = open_reference(value).map(|range| {
        let begun = fold(&value[range.clone()]);
        let keys =
            KINDS.into_iter().chain(tables.iter().map(|table| table.key.as_str())).filter(|key| key.contains(&begun));
        let complete = |key: &str| {
            let (before, after, id) =
                (format!("{}{key}]]", &value[..range.start]), value[range.end..].to_owned(), id.clone());
            on!([on] | () | {
                on.emit(format!("{before}{after}"));
                if let Some(field) =
                    document().get_element_by_id(&id).and_then(|it| it.dyn_into::<HtmlTextAreaElement>().ok())
                {
                    let place = before.encode_utf16().count() as u32;
                    field.set_value(&format!("{before}{after}"));
                    let _ = (field.focus(), field.set_selection_range(place, place));
                }
            })
        };
        keys.take(SHOWN)
            .map(|key| html! { <Button class="small" label={key.to_owned()} on={complete(key)} /> })
            .collect::<Html>()
    });
    html! {
        <>
            <Input id={id.clone()} class="results" value={value.clone()} typing={Typing::Lines} placeholder={placeholder.clone()} on={on.clone()} />
            <div class="row wrap completions">{ completions }</div>
        </>
    }
}
