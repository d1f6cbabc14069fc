//! Portraits as pixels, and users' own pictures as portraits.

use hahmo_api::{Bytes, Error, Result, msg, refuse};
use resvg::tiny_skia::{Color, FillRule, Mask, Paint, PathBuilder, Pixmap, Stroke, Transform};
use resvg::usvg;

use crate::budget::too_large;

const MAX_PICTURE_MEGABYTES: usize = 2;
const MAX_MEGAPIXELS: usize = 25;

/// By its header. A few kilobytes can unpack to gigabytes.
fn check_pixels(picture: &[u8]) -> Result<()> {
    let size = imagesize::blob_size(picture).map_err(|_| refuse!("bad-picture"))?;
    if size.width.saturating_mul(size.height) > MAX_MEGAPIXELS * 1_000_000 {
        return Err(refuse!("picture-too-large", width = size.width, height = size.height, max = MAX_MEGAPIXELS));
    }
    Ok(())
}

fn render(svg: &str, size: u32) -> Result<Pixmap> {
    let mut resolvers = usvg::Resolvers::default();
    // An SVG may come from a client or an import, so it must never name a file.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let decode = usvg::ImageHrefResolver::default_data_resolver();
    resolvers.image_href.resolve_data = Box::new(move |mime, bytes, options, resolvers| {
        check_pixels(&bytes).ok()?;
        decode(mime, bytes, options, resolvers)
    });
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).map_err(|_| refuse!("bad-picture"))?;
    let mut pixmap = Pixmap::new(size, size).ok_or_else(|| Error::internal("no room for the picture"))?;
    let scale = size as f32 / tree.size().width().max(tree.size().height());
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

pub fn png(svg: &str, size: u32) -> Result<Vec<u8>> {
    render(svg, size)?.encode_png().map_err(Error::internal)
}

/// Round, with a rim and clear corners, for virtual tabletops.
pub fn token(svg: &str, size: u32) -> Result<Vec<u8>> {
    let mut pixmap = render(svg, size)?;
    let (centre, rim) = (size as f32 / 2.0, size as f32 / 28.0);
    let circle = PathBuilder::from_circle(centre, centre, centre - rim / 2.0);
    let (circle, mut mask) =
        circle.zip(Mask::new(size, size)).ok_or_else(|| Error::internal("no room for the token"))?;
    mask.fill_path(&circle, FillRule::Winding, true, Transform::identity());
    pixmap.apply_mask(&mask);
    for (color, width) in
        [(Color::from_rgba8(0x28, 0x1f, 0x26, 255), rim), (Color::from_rgba8(0xdf, 0xab, 0x4c, 255), rim * 0.55)]
    {
        let mut paint = Paint::default();
        paint.set_color(color);
        pixmap.stroke_path(&circle, &paint, &Stroke { width, ..Stroke::default() }, Transform::identity(), None);
    }
    pixmap.encode_png().map_err(Error::internal)
}

pub fn image_mime(bytes: &[u8]) -> Option<&'static str> {
    let signatures: [(&[u8], _); 4] =
        [(b"\x89PNG", "image/png"), (b"\xff\xd8\xff", "image/jpeg"), (b"GIF8", "image/gif"), (b"RIFF", "image/webp")];
    signatures.into_iter().find(|(signature, _)| bytes.starts_with(signature)).map(|(_, mime)| mime)
}

/// An SVG that shows the middle square of the picture, so that it goes wherever a drawn portrait does.
pub fn as_portrait(picture: &[u8]) -> Result<String> {
    if picture.len() > MAX_PICTURE_MEGABYTES << 20 {
        return Err(too_large(msg!("file-too-large", max = MAX_PICTURE_MEGABYTES)));
    }
    check_pixels(picture)?;
    let url = Bytes::data_url(image_mime(picture).ok_or_else(|| refuse!("bad-picture"))?, picture);
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 256 256"><image width="256" height="256" preserveAspectRatio="xMidYMid slice" href="{url}"/></svg>"#
    );
    let shows = render(&svg, 16)?.pixels().iter().any(|pixel| pixel.alpha() > 0);
    if shows { Ok(svg) } else { Err(refuse!("bad-picture")) }
}
