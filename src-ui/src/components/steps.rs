use yewdux::prelude::use_selector_with_deps;

use super::buttons::IconButton;
use crate::backend::live::Live;
use crate::backend::{take_step, use_reply};
use crate::basics::*;
use crate::shortcuts;

#[derive(Properties, PartialEq)]
pub struct UndoProps {
    pub scope: Scope,
    /// False while the user has unsaved text, which is what they would mean the keys to undo.
    #[prop_or(true)]
    pub with_keys: bool,
}

/// Each button names its step, and takes that one, whatever has happened since.
#[component]
pub fn UndoButtons(&UndoProps { scope, with_keys }: &UndoProps) -> Html {
    let revision = *use_selector_with_deps(|live: &Live, scope| live.revisions.of(*scope), scope);
    let steps = use_reply(Some(NextSteps { scope }), revision).value.unwrap_or_default();
    let button = |icon, step: &Option<Step>, [plain, described]: [Message; 2], keys, take: fn(u32) -> TakeStep| {
        let label = say(&step.as_ref().map_or(plain, |step| described.with("step", step.label.clone())));
        let (id, keys) = (step.as_ref().map_or(0, |step| step.id), with_keys.then_some(keys));
        html! { <IconButton {icon} {label} {keys} repeats=true disabled={step.is_none()} on={move |()| take_step(take(id))} /> }
    };
    html! {
        <>
            { button("undo-2", &steps.undo, [msg!("ui-undo"), msg!("ui-undo-step")], shortcuts::UNDO, TakeStep::Undo) }
            { button("redo-2", &steps.redo, [msg!("ui-redo"), msg!("ui-redo-step")], shortcuts::REDO, TakeStep::Redo) }
        </>
    }
}
