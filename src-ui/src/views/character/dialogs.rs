//! The main view's dialogs.

use super::pins::PinRow;
use super::roll::finish;
use super::swap::Swap;
use super::type_over::TypeOver;
use crate::browser::square_picture;
use crate::clipboard::copy;
use crate::prelude::*;
use crate::profile_switch::ProfileSwitch;
use crate::sheet::Edit;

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
        (Open::Share, sheet) => html! { <Share {sheet} {close} /> },
        (Open::Edit(Edit::Swap(pick, name)), Some(sheet)) => html! { <Swap {sheet} {pick} {name} {close} /> },
        (Open::Edit(Edit::Type(part)), Some(sheet)) => html! { <TypeOver {sheet} {part} {close} /> },
        (Open::Edit(Edit::Portrait), Some(sheet)) => html! { <OwnPicture id={sheet.history.id} {close} /> },
        (Open::Edit(_), _) => Html::default(),
    }
}

#[derive(Properties, PartialEq)]
struct ShareProps {
    sheet: Option<Rc<Sheet>>,
    close: Callback<()>,
}

#[component]
fn Share(ShareProps { sheet, close }: &ShareProps) -> Html {
    let code = sheet.as_ref().map(|sheet| &sheet.share_code);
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
                if sheet.as_ref().is_some_and(|sheet| sheet.own_picture) {
                    <p class="remark">{ icon("info") }<span>{ t!("ui-share-without-picture") }</span></p>
                }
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
