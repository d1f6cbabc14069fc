//! A share code to copy, and a field for one to open.

use crate::clipboard::copy;
use crate::prelude::*;

/// The pasted code, and what hears why it could not be opened.
pub type Opening = (String, Callback<Option<Error>>);

#[derive(Properties, PartialEq)]
pub struct ShareProps {
    pub code: Option<String>,
    #[prop_or_default]
    pub own_picture: bool,
    pub open: Callback<Opening>,
    pub close: Callback<()>,
}

#[component]
pub fn Share(ShareProps { code, own_picture, open, close }: &ShareProps) -> Html {
    let (pasted, error) = (use_state(String::new), use_state(|| None));
    let answer = on!([error, close] |refusal: Option<Error>| if refusal.is_some() { error.set(refusal) } else { close.emit(()) });
    let open = on!([pasted, open] | () | open.emit(((*pasted).clone(), answer.clone())));
    let copying = |code: String| {
        on!([close] | () | {
            let (code, close) = (code.clone(), close.clone());
            spawn_local(async move {
                if copy(&code).await {
                    close.emit(())
                }
            });
        })
    };
    html! {
        <Dialog title={t!("ui-share-code")} close={close.clone()}>
            if let Some(code) = code {
                <p class="soft">{ t!("ui-share-help") }</p>
                if *own_picture {
                    <p class="remark">{ icon("info") }<span>{ t!("ui-share-without-picture") }</span></p>
                }
                <code id="share-code">{ code }</code>
                <Button icon="copy" label={t!("ui-copy")} on={copying(code.clone())} />
            }
            <form class="row bottom" onsubmit={on_submit(open)}>
                { field("code", t!("ui-open-share-code"), html! {
                    <Input id="code" value={(*pasted).clone()} typing={Typing::Code} autofocus={code.is_none()} invalid={error.is_some()} on={bind(&pasted)} />
                }) }
                <Button submits=true label={t!("ui-open")} />
            </form>
            { fault("code", error.as_ref().map(sentence)) }
        </Dialog>
    }
}
