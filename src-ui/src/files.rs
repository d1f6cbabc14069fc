//! Files from the user, and for the user.

use gloo_timers::callback::Timeout;
use hahmo_api::commands::{
    MAX_FILE_MEGABYTES, MAX_PACK_MEGABYTES, NoteExport, PIECE_BYTES, Parcel, PreparePack, ReadParcel, WriteParcel,
};
use hahmo_api::host::{SaveFile, SaveParcel};
use hahmo_api::{Bytes, File, Message, refuse};
use js_sys::{Array, Object, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, FilePropertyBag, HtmlAnchorElement, Url};

use crate::backend::{call, in_window, query};
use crate::browser::{call_method, document, window};
use crate::notices::{complain, toast};
use crate::words::{say, t};

const DOWNLOAD_MS: u32 = 60_000;

pub async fn read_file(file: &web_sys::File) -> hahmo_api::Result<Bytes> {
    if file.size() > (MAX_FILE_MEGABYTES << 20) as f64 {
        return Err(refuse!("file-too-large", max = MAX_FILE_MEGABYTES));
    }
    read_part(file, 0.0, file.size()).await
}

async fn read_part(file: &web_sys::File, start: f64, end: f64) -> hahmo_api::Result<Bytes> {
    let unreadable = |_| refuse!("ui-cannot-read", name = file.name());
    let part = file.slice_with_f64_and_f64(start, end).map_err(unreadable)?;
    Ok(Bytes(Uint8Array::new(&JsFuture::from(part.array_buffer()).await.map_err(unreadable)?).to_vec()))
}

/// Returns the id of the parcel that has the file.
pub async fn upload(file: &web_sys::File) -> hahmo_api::Result<String> {
    if file.size() > (MAX_PACK_MEGABYTES << 20) as f64 {
        return Err(refuse!("file-too-large", max = MAX_PACK_MEGABYTES));
    }
    let (mut id, mut offset) = (None, 0);
    loop {
        let bytes = read_part(file, offset.into(), (offset + PIECE_BYTES).into()).await?;
        let parcel = call(WriteParcel { id, offset, bytes }).await?;
        offset += PIECE_BYTES;
        if f64::from(offset) >= file.size() {
            return Ok(parcel);
        }
        id = Some(parcel);
    }
}

fn tell_if_saved(name: &str) -> impl FnOnce(bool) + use<> {
    let saved = t!("ui-file-saved", name = name);
    |done| {
        if done {
            toast(saved)
        }
    }
}

/// Through the system's dialog in the app, and as a download in a browser.
pub fn save_file(file: File) {
    if in_window() {
        let tell = tell_if_saved(&file.name);
        query(SaveFile(file), tell);
    } else if download(&Array::of1(&Uint8Array::from(&file.bytes.0[..])), &file.name, &file.mime).is_err() {
        complain(&refuse!("ui-cannot-download"));
    }
}

pub fn export_pack(with_library: bool) {
    hand_over_pack(with_library, false);
}

/// Through the system's share sheet, where there is one.
pub fn send_everything() {
    hand_over_pack(true, true);
}

fn hand_over_pack(with_library: bool, may_share: bool) {
    toast(t!("ui-packing"));
    spawn_local(async move {
        let exported = async {
            let parcel = call(PreparePack { with_library }).await?;
            if save_parcel(&parcel, may_share).await? && with_library {
                // The file is out, whether or not the disk has room to remember that.
                let _ = call(NoteExport { work: parcel.work }).await;
            }
            Ok(parcel.warnings)
        };
        match exported.await {
            Ok(warnings) => complain_of_all(&warnings),
            Err(error) => complain(&error),
        }
    });
}

fn complain_of_all(warnings: &[Message]) {
    if !warnings.is_empty() {
        complain(&Message::verbatim(warnings.iter().map(say).collect::<Vec<_>>().join(" ")).into());
    }
}

/// False if the user declines.
async fn save_parcel(parcel: &Parcel, may_share: bool) -> hahmo_api::Result<bool> {
    if in_window() {
        return call(SaveParcel(parcel.clone())).await.inspect(|done| tell_if_saved(&parcel.name)(*done));
    }
    let pieces = Array::new();
    for offset in (0..parcel.bytes).step_by(PIECE_BYTES as usize) {
        let piece = call(ReadParcel { id: parcel.id.clone(), offset }).await?;
        pieces.push(&Uint8Array::from(&piece.0[..]));
    }
    if may_share {
        match share(&pieces, &parcel.name).await {
            Ok(()) => return Ok(true),
            Err(error) if Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError") => {
                return Ok(false);
            }
            Err(_) => {}
        }
    }
    download(&pieces, &parcel.name, &parcel.mime).map_err(|_| refuse!("ui-cannot-download"))?;
    Ok(true)
}

/// Chrome shares no ZIP file, but does share text. An import goes by the content, not by the name.
async fn share(pieces: &Array, name: &str) -> Result<(), JsValue> {
    let (options, data) = (FilePropertyBag::new(), Object::new());
    options.set_type("text/plain");
    let file = web_sys::File::new_with_u8_array_sequence_and_options(pieces, &format!("{name}.txt"), &options)?;
    Reflect::set(&data, &"files".into(), &Array::of1(&file))?;
    call_method(&window().navigator(), "share", &data).await.map(drop)
}

fn download(pieces: &Array, name: &str, mime: &str) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(mime);
    let address = Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(pieces, &options)?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.dyn_into()?;
    link.set_href(&address);
    link.set_download(name);
    link.click();
    Timeout::new(DOWNLOAD_MS, move || _ = Url::revoke_object_url(&address)).forget();
    Ok(())
}
