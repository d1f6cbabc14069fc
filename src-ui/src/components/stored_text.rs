//! A text field that is stored as the user leaves it. Until then, and after any failure, its text is a draft.

use std::cell::{Cell, RefCell};

use hahmo_api::ErrorClass;

use super::buttons::Button;
use super::inputs::{Input, Typing, fault, field};
use crate::backend::settle_unsent;
use crate::basics::*;
use crate::drafts::{self, Drafts};
use crate::notices::complain;

/// What the form is to send. It calls `answer` with the outcome.
pub struct TextChange {
    pub from: String,
    pub to: String,
    pub answer: Box<dyn FnOnce(hahmo_api::Result<()>)>,
}

#[derive(Clone, Properties, PartialEq)]
pub struct StoredTextProps {
    /// See [`Drafts`].
    pub owner: String,
    pub id: &'static str,
    pub label: String,
    pub stored: String,
    pub typing: Typing,
    pub send: Callback<TextChange>,
    /// When this rises, a draft is sent again.
    #[prop_or_default]
    pub tries: u32,
    #[prop_or_default]
    pub autofocus: bool,
}

thread_local! {
    /// Each field has one write under way at most, so that the next can be based on it.
    static SENDING: RefCell<Vec<(String, &'static str)>> = RefCell::default();
}

fn store(props: StoredTextProps, outcome: Callback<Option<Error>>) {
    let (drafts, key) = (current::<Drafts>(), (props.owner.clone(), props.id));
    let Some(to) = drafts.text(&props.owner, props.id).cloned() else { return };
    let from = drafts.base(&props.owner, props.id).unwrap_or(&props.stored).clone();
    if from == to {
        return;
    }
    if SENDING.with_borrow(|sending| sending.contains(&key)) {
        settle_unsent(true);
        return;
    }
    SENDING.with_borrow_mut(|sending| sending.push(key.clone()));
    let (send, sent) = (props.send.clone(), to.clone());
    let answer = move |reply: hahmo_api::Result<()>| {
        SENDING.with_borrow_mut(|sending| sending.retain(|other| *other != key));
        let refusal = reply.err().filter(|error| error.class != ErrorClass::AlreadyDone);
        outcome.emit(refusal.clone());
        if refusal.is_none() {
            drafts::rebase(&props.owner, props.id, &sent);
            // More may have been typed meanwhile.
            store(props, outcome);
        }
    };
    send.emit(TextChange { from, to, answer: Box::new(answer) });
}

#[component]
pub fn StoredText(props: &StoredTextProps) -> Html {
    let StoredTextProps { owner, id, label, stored, typing, tries, autofocus, .. } = props.clone();
    let (drafts, refusal, is_shown) =
        (use_store_value::<Drafts>(), use_state(|| None), use_memo((), |()| Cell::new(true)));
    let outcome = on!([refusal, is_shown, label] |error: Option<Error>| match error {
        Some(error) if !is_shown.get() => complain(&msg!("ui-text-not-stored", name = &label, cause = error.to_message()).into()),
        error => refusal.set(error),
    });
    let flush = on!([props, outcome] | () | store(props.clone(), outcome.clone()));
    use_effect_with(tries, {
        let flush = flush.clone();
        move |_| flush.emit(())
    });
    use_effect_with((), {
        let flush = flush.clone();
        move |()| {
            move || {
                is_shown.set(false);
                flush.emit(());
            }
        }
    });
    // A draft that has been stored shows until the stored text has come back.
    use_effect_with(stored.clone(), {
        let owner = owner.clone();
        move |stored| {
            let drafts = current::<Drafts>();
            if drafts.text(&owner, id).is_some_and(|text| text == stored || Some(text) == drafts.base(&owner, id)) {
                drafts::discard_field(&owner, id);
            }
        }
    });

    let draft = drafts.text(&owner, id);
    let refusal = refusal.as_ref().filter(|_| draft.is_some());
    let on = on!([owner, stored] | text | drafts::enter(&owner, id, &stored, text));
    let value = draft.unwrap_or(&stored).clone();
    let input = html! { <Input {id} {value} {typing} {autofocus} invalid={refusal.is_some()} {on} done={flush.reform(drop)} /> };
    let is_conflict = refusal.is_some_and(|error| error.class == ErrorClass::Conflict);
    let insist = on!([owner, stored, flush] | () | {
        if is_conflict {
            drafts::rebase(&owner, id, &stored);
        }
        flush.emit(());
    });
    let discard = on!([owner] | () | {
        drafts::discard_field(&owner, id);
        outcome.emit(None);
    });
    html! {
        <div class="stored-text">
            { field(id, label, input) }
            if let Some(error) = refusal {
                { fault(id, Some(sentence(error))) }
                <div class="row wrap">
                    <Button class="small" label={if is_conflict { t!("ui-store-mine") } else { t!("ui-try-again") }} on={insist} />
                    <Button class="small" label={t!("ui-discard")} on={discard} />
                </div>
            }
        </div>
    }
}
