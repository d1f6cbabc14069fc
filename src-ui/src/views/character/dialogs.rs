//! Swapping, typing over, sharing, and the user's own picture.

use hahmo_api::{Part, PickId, Revision, TextField};

use super::pins::PinRow;
use super::roll;
use crate::browser::{copy, square_picture};
use crate::prelude::*;
use crate::sheet::Edit;
use crate::views::settings::ProfileSwitch;
use crate::words::fold;

const MAX_OPTIONS: usize = 100;

#[derive(Clone, PartialEq)]
pub enum Open {
    Edit(Edit),
    Share,
    Pins,
}

pub fn dialog(open: Open, sheet: Option<Rc<Sheet>>, close: Callback<()>) -> Html {
    match (open, sheet) {
        (Open::Pins, _) => html! {
            <Dialog title={t!("ui-pins")} {close}>
                <p class="soft">{ t!("ui-pins-help") }</p>
                <PinRow />
                <ProfileSwitch />
                <Link to={Route::Party} class="button">{ icon("users") }{ t!("ui-party-or-townsfolk") }</Link>
            </Dialog>
        },
        (Open::Share, sheet) => html! { <Share code={sheet.map(|sheet| sheet.share_code.clone())} {close} /> },
        (Open::Edit(Edit::Swap(pick, name)), Some(sheet)) => html! { <Swap {sheet} {pick} {name} {close} /> },
        (Open::Edit(Edit::Type(part)), Some(sheet)) => html! { <TypeOver {sheet} {part} {close} /> },
        (Open::Edit(Edit::Portrait), _) => html! {
            if let Some(place) = current::<roll::Rolled>().place { <OwnPicture id={place.id} {close} /> }
        },
        (Open::Edit(_), _) => Html::default(),
    }
}

/// Shows the new sheet and closes the dialog, or else keeps it open with the error.
fn finish(
    error: &UseStateHandle<Option<Error>>,
    close: &Callback<()>,
) -> impl FnOnce(hahmo_api::Result<Sheet>) + use<> {
    let (error, close) = (error.clone(), close.clone());
    move |reply| match reply {
        Ok(sheet) => {
            close.emit(());
            roll::present(sheet);
        }
        Err(refusal) => error.set(Some(refusal)),
    }
}

#[derive(Properties, PartialEq)]
struct SwapProps {
    sheet: Rc<Sheet>,
    pick: PickId,
    name: String,
    close: Callback<()>,
}

#[component]
fn Swap(SwapProps { sheet, pick, name, close }: &SwapProps) -> Html {
    let (search, error, pick) = (use_state(String::new), use_state(|| None), *pick);
    let options = use_reply(Some(SwapOptions { recipe: sheet.recipe.clone(), pick }), 0);
    let wanted = fold(&search);
    let all = options.value.unwrap_or_default();
    let matching: Vec<_> = all.iter().filter(|entry| fold(&entry.name).contains(&wanted)).take(MAX_OPTIONS).collect();
    let choose = |key: String| {
        on!([error, close] | _ | {
            let request = roll::revision_request(Revision::Swap { pick, key: key.clone() });
            request.into_iter().for_each(|request| submit(request, finish(&error, &close)));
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

#[derive(Properties, PartialEq)]
struct TypeOverProps {
    sheet: Rc<Sheet>,
    part: Part,
    close: Callback<()>,
}

/// Each text is stored as the user leaves it.
#[component]
fn TypeOver(TypeOverProps { sheet, part, close }: &TypeOverProps) -> Html {
    let (error, swapping) = (use_state(|| None), use_state(|| None::<(PickId, String)>));
    let it = &sheet.character;
    if let Some((pick, name)) = (*swapping).clone() {
        return html! { <Swap sheet={sheet.clone()} {pick} {name} close={set(&swapping, None)} /> };
    }
    let swap = |entry: &hahmo_api::Entry, what: String| entry.pick.map(|pick| set(&swapping, Some((pick, what))));
    let fields: Vec<(TextField, String, String, _)> = match part {
        Part::Name => vec![(TextField::Name, t!("ui-part-name"), it.name.clone(), None)],
        Part::Looks => vec![(TextField::Looks, t!("looks"), locale().looks(&it.appearance), None)],
        _ => {
            let quirks = it.personality.iter();
            quirks
                .map(|it| {
                    (
                        it.aspect.into(),
                        named("aspect", it.aspect),
                        it.entry.name.to_string(),
                        swap(&it.entry, named("aspect", it.aspect)),
                    )
                })
                .collect()
        }
    };
    let store = |field| {
        on!([error] | text | {
            error.set(None);
            let request = roll::revision_request(Revision::Type { field, text });
            request.into_iter().for_each(|request| submit(request, finish(&error, &Callback::noop())));
        })
    };
    let typing = if *part == Part::Name { Typing::Words } else { Typing::Lines };
    html! {
        <Dialog title={named("ui-part", *part)} close={close.clone()}>
            <form class="stack" onsubmit={on_submit(close.clone())}>
                for (key, label, value, swap) in fields {
                    <div class="row bottom">
                        { field(key.key(), label.clone(), html! { <Input id={key.key()} {value} {typing} autofocus={*part == Part::Name} done={store(key)} /> }) }
                        if let Some(on) = swap { <IconButton icon="arrow-left-right" label={t!("ui-swap-for", name = label)} {on} /> }
                    </div>
                }
                { fault("typed", error.as_ref().map(sentence)) }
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

#[derive(Properties, PartialEq)]
struct ShareProps {
    code: Option<String>,
    close: Callback<()>,
}

#[component]
fn Share(ShareProps { code, close }: &ShareProps) -> Html {
    let (pasted, error) = (use_state(String::new), use_state(|| None));
    let open =
        on!([pasted, error, close] | () | submit(OpenShareCode { code: (*pasted).clone() }, finish(&error, &close)));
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
                <code id="share-code">{ code }</code>
                <Button icon="copy" label={t!("ui-copy")} on={copying(code.clone())} />
            }
            <form class="row bottom" onsubmit={on_submit(open)}>
                { field("code", t!("ui-open-share-code"), html! {
                    <Input id="code" value={(*pasted).clone()} typing={Typing::Code} placeholder="H1-…" autofocus={code.is_none()} invalid={error.is_some()} on={bind(&pasted)} />
                }) }
                <Button submits=true label={t!("ui-open")} />
            </form>
            { fault("code", error.as_ref().map(sentence)) }
        </Dialog>
    }
}

#[derive(Properties, PartialEq)]
struct OwnPictureProps {
    id: u32,
    close: Callback<()>,
}

#[component]
fn OwnPicture(OwnPictureProps { id, close }: &OwnPictureProps) -> Html {
    let (error, history_id) = (use_state(|| None), *id);
    let choose = on!([error, close] | file | {
        let finish = finish(&error, &close);
        spawn_local(async move {
            match square_picture(&file).await {
                Ok(picture) => submit(SetPicture { history_id, picture }, finish),
                Err(refusal) => finish(Err(refusal)),
            }
        });
    });
    html! {
        <Dialog title={t!("ui-own-picture")} close={close.clone()}>
            <p class="soft">{ t!("ui-own-picture-help") }</p>
            <FileButton label={t!("ui-choose-picture")} accept="image/*" on={choose} />
            { fault("picture", error.as_ref().map(sentence)) }
        </Dialog>
    }
}
