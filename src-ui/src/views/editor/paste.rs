//! A stat block pasted as text fills a monster's form.

use hahmo_api::tables::Cells;

use crate::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PasteProps {
    pub on: Callback<Cells>,
}

#[component]
pub fn Paste(PasteProps { on }: &PasteProps) -> Html {
    let (open, text) = (use_state(|| false), use_state(String::new));
    let reply = use_reply((!text.trim().is_empty()).then(|| ReadStatBlock { text: (*text).clone() }), 0);
    let read = reply.value.filter(|_| reply.fresh && reply.error.is_none());
    let take = on!([on, open, read] | () | {
        read.iter().for_each(|read| on.emit(read.cells.clone()));
        open.set(false);
    });
    html! {
        <>
            <Button icon="clipboard-paste" class="small" label={t!("ui-paste-stat-block")} on={set(&open, true)} />
            if *open {
                <Dialog title={t!("ui-paste-stat-block")} close={set(&open, false)}>
                    { field("pasted", t!("ui-paste-help"), html! { <Input id="pasted" class="results" typing={Typing::Lines} autofocus=true value={(*text).clone()} on={bind(&text)} /> }) }
                    { fault("pasted", reply.error.as_ref().map(sentence)) }
                    for line in read.iter().flat_map(|read| &read.unused) { { remark(t!("ui-line-unused", text = line)) } }
                    <Button class="primary" label={t!("ui-fill-the-form")} disabled={read.is_none()} on={take} />
                </Dialog>
            }
        </>
    }
}
