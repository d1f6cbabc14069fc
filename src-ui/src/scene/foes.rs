//! The box in which monsters are typed.

use hahmo_api::Rating;

use crate::prelude::*;
use crate::subject::{Subject, Wish};
use crate::words::grouped;

#[derive(Properties, PartialEq)]
pub struct BoxProps {
    pub subject: Subject,
    #[prop_or_default]
    pub rating: Option<Rating>,
    #[prop_or_default]
    pub preview: Option<UseStateSetter<Option<Rating>>>,
    /// The line whose monsters give way.
    #[prop_or_default]
    pub swaps: Option<u32>,
    #[prop_or_default]
    pub done: Callback<()>,
}

#[component]
pub fn FoeBox(BoxProps { subject, rating, preview, swaps, done }: &BoxProps) -> Html {
    let (text, error, swaps) = (use_state(String::new), use_state(|| None), *swaps);
    let is_typed = text.chars().any(char::is_alphabetic);
    let reply = use_reply(is_typed.then(|| PreviewFoes { text: (*text).clone(), rating: rating.clone() }), 0);
    let found = reply.value.filter(|_| is_typed && reply.error.is_none());
    use_effect_with((found.as_ref().and_then(|it| it.rating.clone()), preview.clone()), |(rating, preview)| {
        preview.iter().for_each(|preview| preview.set(rating.clone()))
    });
    let finish = on!([text, done] | () | {
        text.set(String::new());
        done.emit(())
    });
    let add = on!([subject, error] |typed: String| {
        let change = swaps.map_or_else(|| SceneChange::AddFoes(typed.clone()), |line| SceneChange::Swap { line, key: typed.clone() });
        subject.sender().emit(Wish::closing(Alteration::Scene(change), &error, &finish));
    });
    let (id, trouble) =
        (if swaps.is_some() { "swap-foe" } else { "add-foes" }, error.as_ref().or(reply.error.as_ref()).map(sentence));
    let add_typed = on!([add, text] | () | {
        if is_typed {
            add.emit((*text).clone());
        }
    });
    let retype = on!([text, error] |typed: String| {
        text.set(typed);
        error.set(None)
    });
    html! {
        <form class="foe-box stack" onsubmit={on_submit(add_typed)}>
            <div class="search">
                { icon("plus") }
                <Input
                    {id}
                    label={t!("ui-add-foes")}
                    placeholder={t!("ui-add-foes-example")}
                    typing={Typing::Code}
                    autofocus={swaps.is_some()}
                    value={(*text).clone()}
                    invalid={trouble.is_some()}
                    on={retype}
                />
            </div>
            { fault(id, trouble) }
            if let Some(it) = found {
                <div class="row wrap">
                    <Button submits=true class="small" pressed=true label={it.found.join(", ")} />
                    if let Some(rating) = &it.rating { <span class="soft small">{ adds_xp(it.xp, rating) }</span> }
                    for other in it.completions.iter().skip(1).cloned() {
                        <Button class="small" label={other.clone()} on={add.reform(move |()| other.clone())} />
                    }
                </div>
            }
        </form>
    }
}

fn adds_xp(xp: u32, rating: &Rating) -> String {
    t!("ui-adds-xp", xp = grouped(xp), difficulty = Message::keyed("difficulty", rating.difficulty))
}
