use hahmo_api::{PickId, Revision};

use crate::prelude::*;
use crate::subject::Wish;
use crate::words::fold;

const MAX_OPTIONS: usize = 100;

#[derive(Properties, PartialEq)]
pub struct SwapProps {
    pub sheet: Rc<Sheet>,
    pub pick: PickId,
    pub name: String,
    pub send: Callback<Wish>,
    pub close: Callback<()>,
}

#[component]
pub fn Swap(SwapProps { sheet, pick, name, send, close }: &SwapProps) -> Html {
    let (search, error, pick) = (use_state(String::new), use_state(|| None), *pick);
    let options = use_reply(Some(SwapOptions { recipe: sheet.recipe.clone(), pick }), 0);
    let wanted = fold(&search);
    let all = options.value.unwrap_or_default();
    let matching: Vec<_> = all.iter().filter(|entry| fold(&entry.name).contains(&wanted)).take(MAX_OPTIONS).collect();
    let choose = |key: String| {
        on!([send, error, close] | _ | {
            send.emit(Wish::closing(
                Alteration::Character(vec![Revision::Swap { pick, key: key.clone() }]),
                &error,
                &close,
            ));
        })
    };
    html! {
        <Dialog title={t!("ui-swap-for", name = name)} close={close.clone()}>
            if all.len() > 8 { { search_box(&search, t!("ui-search"), bind(&search)) } }
            { fault("swap", error.as_ref().or(options.error.as_ref()).map(sentence)) }
            if options.fresh && matching.is_empty() { <p class="soft">{ t!("ui-nothing-to-swap") }</p> }
            <div class="choices">
                for entry in matching {
                    <button type="button" onclick={choose(entry.key.to_string())}>
                        <strong>{ &*entry.name }</strong><span>{ &*entry.description }</span>
                    </button>
                }
            </div>
        </Dialog>
    }
}
