use super::buttons::icon;
use super::inputs::Select;
use crate::basics::*;

/// Dashed while it is left to chance, and solid once it is fixed.
pub fn pin(
    label: String,
    blank: String,
    options: Vec<Suggestion>,
    value: Option<String>,
    on: Callback<Option<String>>,
) -> Html {
    let shown = value.as_ref().map(|key| options.iter().find(|it| it.key == *key).map_or(key, |it| &it.name).clone());
    html! {
        <span class={classes!("pin", value.is_some().then_some("pinned"))}>
            <span class="pin-text" aria-hidden="true">
                if value.is_some() { { icon("pin") } }
                <span>{ shown.unwrap_or_else(|| blank.clone()) }</span>
            </span>
            <Select {label} {blank} {options} value={value.unwrap_or_default()} on={on.reform(|key: String| (!key.is_empty()).then_some(key))} />
        </span>
    }
}
