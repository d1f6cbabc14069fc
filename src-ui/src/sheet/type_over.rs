//! The user's own words in place of a rolled name, looks or personality.

use hahmo_api::{Entry, Part, PickId, Revision, TextField};

use super::swap::Swap;
use crate::drafts::Drafts;
use crate::prelude::*;
use crate::subject::Wish;

fn owner(seed: &str) -> String {
    format!("roll/{seed}")
}

pub fn part_with_draft(seed: &str) -> Option<Part> {
    let fields = current::<Drafts>().unstored(&owner(seed));
    fields.iter().find_map(|field| TextField::from_key(field)).map(TextField::part)
}

struct Line<'a> {
    field: TextField,
    label: String,
    text: String,
    /// The row that was drawn for it.
    entry: Option<&'a Entry>,
}

fn lines(sheet: &Sheet, part: Part) -> Vec<Line<'_>> {
    let it = &sheet.character;
    match part {
        Part::Name => {
            vec![Line { field: TextField::Name, label: t!("ui-part-name"), text: it.name.clone(), entry: None }]
        }
        Part::Looks => vec![Line {
            field: TextField::Looks,
            label: t!("looks"),
            text: locale().looks(&it.appearance),
            entry: None,
        }],
        _ => it
            .personality
            .iter()
            .map(|quirk| Line {
                field: quirk.aspect.into(),
                label: named("aspect", quirk.aspect),
                text: quirk.entry.name.to_string(),
                entry: Some(&quirk.entry),
            })
            .collect(),
    }
}

#[derive(Properties, PartialEq)]
pub struct TypeOverProps {
    pub sheet: Rc<Sheet>,
    pub part: Part,
    pub send: Callback<Wish>,
    pub close: Callback<()>,
}

/// Each text is stored as the user leaves it. Done closes the dialog once they all are.
#[component]
pub fn TypeOver(TypeOverProps { sheet, part, send, close }: &TypeOverProps) -> Html {
    let (swapping, tries, is_done) = (use_state(|| None::<(PickId, String)>), use_state(|| 0), use_state(|| false));
    let (owner, lines) = (owner(&sheet.recipe.seed), lines(sheet, *part));
    let unstored = use_store_value::<Drafts>().unstored(&owner);
    let is_stored = lines.iter().all(|line| unstored.iter().all(|field| field != line.field.key()));
    use_effect_with((*is_done && is_stored, close.clone()), |(finished, close)| {
        if *finished {
            close.emit(());
        }
    });
    if let Some((pick, name)) = (*swapping).clone() {
        return html! { <Swap sheet={sheet.clone()} {pick} {name} send={send.clone()} close={set(&swapping, None)} /> };
    }

    let swap = |entry: &Entry, what: String| entry.pick.map(|pick| set(&swapping, Some((pick, what))));
    let send = |field| {
        on!([send, is_done] |change: TextChange| {
        let is_done = is_done.clone();
        let answer = move |reply: hahmo_api::Result<()>| {
        if reply.is_err() { is_done.set(false); }
        (change.answer)(reply);
        };
        send.emit(Wish { change: Alteration::Character(vec![Revision::Type { field, text: change.to }]), answer: Some(Box::new(answer)) });
                })
    };
    let done = on!([tries, is_done] | () | {
        tries.set(*tries + 1);
        is_done.set(true);
    });
    let typing = if *part == Part::Name { Typing::Words } else { Typing::Lines };
    html! {
        <Dialog title={named("ui-part", *part)} close={close.clone()}>
            <form class="stack" onsubmit={on_submit(done)}>
                for Line { field, label, text, entry } in lines {
                    <div class="row bottom">
                        <StoredText
                            owner={owner.clone()}
                            id={field.key()}
                            label={label.clone()}
                            stored={text}
                            {typing}
                            tries={*tries}
                            autofocus={*part == Part::Name}
                            send={send(field)}
                        />
                        if let Some(on) = entry.and_then(|entry| swap(entry, label.clone())) {
                            <IconButton icon="arrow-left-right" label={t!("ui-swap-for", name = label)} {on} />
                        }
                    </div>
                }
                <p class="soft small">{ t!("ui-type-over-help") }</p>
                if *part == Part::Looks {
                    <div class="row wrap">
                        for (feature, entry) in &sheet.looks {
                            if let Some(on) = swap(entry, named("option", *feature)) {
                                <Button icon="arrow-left-right" class="small" label={format!("{}: {}", named("option", *feature), entry.name)} {on} />
                            }
                        }
                    </div>
                }
                <Button submits=true class="primary" label={t!("ui-done")} />
            </form>
        </Dialog>
    }
}
