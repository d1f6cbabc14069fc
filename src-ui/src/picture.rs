//! The user's own picture, in place of a portrait.

use crate::browser::square_picture;
use crate::prelude::*;
use crate::subject::Wish;

#[derive(Properties, PartialEq)]
pub struct OwnPictureProps {
    pub send: Callback<Wish>,
    pub close: Callback<()>,
}

#[component]
pub fn OwnPicture(OwnPictureProps { send, close }: &OwnPictureProps) -> Html {
    let error = use_state(|| None);
    let choose = on!([error, close, send] | file | {
        let (error, close, send) = (error.clone(), close.clone(), send.clone());
        spawn_local(async move {
            match square_picture(&file).await {
                Ok(picture) => send.emit(Wish::closing(Alteration::Picture(picture), &error, &close)),
                Err(refusal) => error.set(Some(refusal)),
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
