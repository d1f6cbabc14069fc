use gloo_timers::callback::Timeout;
use hahmo_api::commands::MAX_FILE_MEGABYTES;
use hahmo_api::host::SaveFile;
use hahmo_api::{Bytes, File, refuse};
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, HtmlAnchorElement, Url};

use super::document;
use crate::backend::{act, in_window};
use crate::notices::{complain, toast};
use crate::words::t;

const DOWNLOAD_MS: u32 = 60_000;

pub async fn read_file(file: &web_sys::File) -> hahmo_api::Result<Bytes> {
    if file.size() > (MAX_FILE_MEGABYTES << 20) as f64 {
        return Err(refuse!("file-too-large", max = MAX_FILE_MEGABYTES));
    }
    let buffer = JsFuture::from(file.array_buffer()).await;
    Ok(Bytes(Uint8Array::new(&buffer.map_err(|_| refuse!("ui-cannot-read", name = file.name()))?).to_vec()))
}

/// Through the system's dialog in the app, and as a download in a browser.
pub fn save_file(file: File) {
    let saved = t!("ui-file-saved", name = &file.name);
    if in_window() {
        act(SaveFile(file), |done| {
            if done {
                toast(saved)
            }
        });
    } else if download(&file).is_err() {
        complain(&refuse!("ui-cannot-download"));
    }
}

fn download(file: &File) -> Result<(), JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(&file.mime);
    let parts = Array::of1(&Uint8Array::from(&file.bytes.0[..]));
    let address = Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence_and_options(&parts, &options)?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.dyn_into()?;
    link.set_href(&address);
    link.set_download(&file.name);
    link.click();
    Timeout::new(DOWNLOAD_MS, move || _ = Url::revoke_object_url(&address)).forget();
    Ok(())
}
