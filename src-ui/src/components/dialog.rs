use web_sys::HtmlDialogElement;

use super::buttons::IconButton;
use super::notices::UnsentBanner;
use crate::basics::*;
use crate::history::use_layer;

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    pub title: AttrValue,
    pub close: Callback<()>,
    pub children: Html,
    #[prop_or_default]
    pub wide: bool,
}

/// Open for as long as it is drawn. On a phone it is a bottom sheet.
#[component]
pub fn Dialog(DialogProps { title, close, children, wide }: &DialogProps) -> Html {
    let node = use_node_ref();
    use_layer(true, close.clone());
    use_effect_with(node.clone(), |node| {
        let opener = crate::browser::document().active_element();
        let _ = node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
        move || {
            use wasm_bindgen::JsCast;
            let _ = opener.and_then(|it| it.dyn_into::<web_sys::HtmlElement>().ok()).map(|opener| opener.focus());
        }
    });
    // The dialog's own box is covered by its content, so a press on it is a press on the backdrop.
    let onmousedown = on!([node, close] |event: MouseEvent| {
        if event.target_dyn_into::<web_sys::Node>() == node.get() {
            close.emit(());
        }
    });
    html! {
        <dialog ref={node} class={classes!(wide.then_some("wide"))} aria-label={title.clone()} onclose={close.reform(|_| ())} {onmousedown}>
            <div class="dialog-head">
                <h2>{ title.clone() }</h2>
                <IconButton icon="x" label={t!("ui-close")} on={close.clone()} />
            </div>
            <div class="dialog-body"><UnsentBanner />{ children.clone() }</div>
        </dialog>
    }
}

/// A callback that sets a state, such as which dialog is open.
pub fn set<T: Clone + 'static>(state: &UseStateHandle<T>, value: T) -> Callback<()> {
    on!([state] | () | state.set(value.clone()))
}

/// A callback that stores what it is given.
pub fn bind<T: 'static>(state: &UseStateHandle<T>) -> Callback<T> {
    on!([state] | value | state.set(value))
}
