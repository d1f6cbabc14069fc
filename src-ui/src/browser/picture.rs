use hahmo_api::{Bytes, refuse};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, Url};

use super::dom::document;

const PIXELS: u32 = 640;

/// The middle of a photo, small enough to keep with every copy of a character.
pub async fn square_picture(file: &File) -> hahmo_api::Result<Bytes> {
    crop(file).await.ok().and_then(|url| Bytes::from_data_url(&url)).ok_or_else(|| refuse!("bad-picture"))
}

async fn crop(file: &File) -> Result<String, JsValue> {
    let (image, address) = (HtmlImageElement::new()?, Url::create_object_url_with_blob(file)?);
    image.set_src(&address);
    let decoded = JsFuture::from(image.decode()).await;
    Url::revoke_object_url(&address)?;
    decoded?;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.dyn_into()?;
    canvas.set_width(PIXELS);
    canvas.set_height(PIXELS);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.dyn_into()?;
    let [side, width, height] = [PIXELS, image.natural_width(), image.natural_height()].map(f64::from);
    let [width, height] = [width, height].map(|length| length * side / width.min(height));
    // JPEG has no transparency, and would show it as black.
    context.set_fill_style_str("#f1e9da");
    context.fill_rect(0.0, 0.0, side, side);
    let (left, top) = ((side - width) / 2.0, (side - height) / 2.0);
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, left, top, width, height)?;
    canvas.to_data_url_with_type("image/jpeg")
}
