//! Draws placed marks into a PDF.

use hahmo_api::{Error, Result};
use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Rect, Size, Transform};
use krilla::image::Image;
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, Stroke};
use krilla::surface::Surface;

use super::marks::{Mark, Pen};
use super::text::Typesetter;

pub fn draw(
    pages: Vec<Vec<Mark>>,
    (width, height): (f32, f32),
    typesetter: &Typesetter,
    title: &str,
) -> Result<Vec<u8>> {
    let mut document = Document::new();
    document.set_metadata(Metadata::new().title(title.to_owned()).creator("Hahmo".to_owned()));
    for marks in pages {
        let mut page = document.start_page_with(PageSettings::from_wh(width, height).unwrap_or_default());
        let mut surface = page.surface();
        marks.into_iter().try_for_each(|mark| draw_mark(&mut surface, mark, typesetter))?;
        surface.finish();
        page.finish();
    }
    document.finish().map_err(|error| Error::internal(format!("{error:?}")))
}

fn draw_mark(surface: &mut Surface, mark: Mark, typesetter: &Typesetter) -> Result<()> {
    let paint = |hex: u32| rgb::Color::new((hex >> 16) as u8, (hex >> 8) as u8, hex as u8).into();
    let (fill, stroke) = match mark {
        Mark::Text { pen: Pen { color, .. }, .. } | Mark::Fill(_, color) => {
            (Some(Fill { paint: paint(color), ..Fill::default() }), None)
        }
        Mark::Frame(_, color) => (None, Some(Stroke { paint: paint(color), width: 0.8, ..Stroke::default() })),
        Mark::Picture(..) => (None, None),
    };
    surface.set_fill(fill);
    surface.set_stroke(stroke);
    match mark {
        Mark::Text { mut x, y, pen, text } => {
            for run in typesetter.shape(&text, pen.face) {
                surface.draw_glyphs(Point::from_xy(x, y), &run.glyphs, run.font.clone(), run.text, pen.size, false);
                x += run.ems() * pen.size;
            }
        }
        Mark::Fill(area, _) | Mark::Frame(area, _) => {
            let mut path = PathBuilder::new();
            if let Some(rect) = Rect::from_xywh(area.x, area.y, area.width, area.height) {
                path.push_rect(rect);
            }
            if let Some(path) = path.finish() {
                surface.draw_path(&path);
            }
        }
        Mark::Picture(area, png) => {
            let image = Image::from_png(png.into(), true).map_err(Error::internal)?;
            surface.push_transform(&Transform::from_translate(area.x, area.y));
            if let Some(size) = Size::from_wh(area.width, area.height) {
                surface.draw_image(image, size);
            }
            surface.pop();
        }
    }
    Ok(())
}
