//! A sheet with its dialogs, wherever its changes go.

use super::add::AddDialog;
use super::card::SheetCard;
use super::page::{Edit, Mode};
use super::swap::Swap;
use super::type_over::{TypeOver, part_with_draft};
use crate::prelude::*;
use crate::subject::Wish;

#[derive(Properties, PartialEq)]
pub struct EditableProps {
    pub sheet: Rc<Sheet>,
    pub send: Callback<Wish>,
    #[prop_or_default]
    pub actions: Html,
    #[prop_or_default]
    pub wounds: u32,
    /// Hears whether a dialog is open.
    #[prop_or_default]
    pub busy: Callback<bool>,
}

#[component]
pub fn EditableSheet(EditableProps { sheet, send, actions, wounds, busy }: &EditableProps) -> Html {
    let open = use_state(|| None);
    let edit = use_callback((open.setter(), send.clone()), |edit, (open, send)| match edit {
        Edit::Revise(revision) => send.emit(Alteration::Character(vec![revision]).into()),
        other => open.set(Some(other)),
    });
    use_effect_with((open.is_some(), busy.clone()), |(is_open, busy)| {
        busy.emit(*is_open);
        let busy = busy.clone();
        move || busy.emit(false)
    });
    // Text that was never stored comes back in its dialog.
    use_effect_with((sheet.recipe.seed.clone(), open.setter()), |(seed, open)| {
        part_with_draft(seed).into_iter().for_each(|part| open.set(Some(Edit::Type(part))))
    });
    let dialog = (*open).clone().map(|edit| {
        let (sheet, send, close) = (sheet.clone(), send.clone(), set(&open, None));
        match edit {
            Edit::Swap(pick, name) => html! { <Swap {sheet} {pick} {name} {send} {close} /> },
            Edit::Type(part) => html! { <TypeOver {sheet} {part} {send} {close} /> },
            Edit::Add(kind) => html! { <AddDialog {sheet} {kind} {send} {close} /> },
            Edit::Portrait => html! { <crate::picture::OwnPicture {send} {close} /> },
            Edit::Revise(_) => Html::default(),
        }
    });
    html! { <><SheetCard sheet={sheet.clone()} mode={Mode::Edit(edit)} actions={actions.clone()} wounds={*wounds} />{ dialog }</> }
}
