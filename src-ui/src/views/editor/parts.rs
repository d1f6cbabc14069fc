//! A row's portrait parts, picked from thumbnails.

use hahmo_api::tables::Kind;

use super::picker::split;
use crate::prelude::*;
use crate::words::label_or_word;

fn slots(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Race => &["head", "build", "ears", "horns", "tusks", "eyes", "brows", "nose", "mouth", "age"],
        Kind::Class => &["outfit", "headgear", "prop", "backdrop"],
        Kind::Racial => &["horns", "tusks", "wings", "gills", "whiskers", "quills"],
        Kind::Item => &["prop"],
        _ => &["hair", "beard", "mark", "figure"],
    }
}

#[derive(Properties, PartialEq)]
pub struct PartsProps {
    pub kind: Kind,
    pub value: String,
    pub on: Callback<String>,
}

#[component]
pub fn PartsField(PartsProps { kind, value, on }: &PartsProps) -> Html {
    let (slot, chosen) = (use_state(|| None::<String>), split(value));
    let previews = use_reply((*slot).clone().map(|slot| PortraitParts { slot }), 0).value.unwrap_or_default();
    let slot_button = |name: &&str| {
        let count = chosen.iter().filter(|id| id.split('/').next() == Some(name)).count();
        let label = label_or_word("ui-slot", name);
        let label = if count == 0 { label } else { format!("{label} · {count}") };
        html! { <Button class={classes!("small", (count > 0).then_some("pinned"))} {label} on={set(&slot, Some((*name).to_owned()))} /> }
    };
    let thumbnail = |PartPreview { id, portrait }: &PartPreview| {
        let mut others: Vec<_> = chosen.iter().filter(|other| *other != id).cloned().collect();
        let is_chosen = others.len() < chosen.len();
        if !is_chosen {
            others.push(id.clone());
        }
        html! {
            <button type="button" aria-pressed={is_chosen.to_string()} onclick={on.reform(move |_| others.join(", "))}>
                { picture(portrait, "", String::new()) }
                <span>if is_chosen { { icon("circle-check") } }{ id.rsplit('/').next().unwrap_or(id).replace('-', " ") }</span>
            </button>
        }
    };
    html! {
        <div class="row wrap">
            { for slots(*kind).iter().map(slot_button) }
            if let Some(name) = &*slot {
                <Dialog wide=true title={label_or_word("ui-slot", name)} close={set(&slot, None)}>
                    <p class="soft">{ t!("ui-parts-help") }</p>
                    <div class="thumbnails">{ for previews.iter().filter(|it| it.id.starts_with(name)).map(thumbnail) }</div>
                    <Button class="primary sticky" label={t!("ui-done")} on={set(&slot, None)} />
                </Dialog>
            }
        </div>
    }
}
