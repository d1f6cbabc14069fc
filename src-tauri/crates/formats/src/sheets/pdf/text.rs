//! Shaping and wrapping text.

use std::collections::HashMap;

use hahmo_api::{Error, Result};
use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::Tag;
use rustybuzz::{Feature, UnicodeBuffer};

use super::flow::Block;
use super::marks::{Face, Mark, Pen};

const LINE_HEIGHT: f32 = 1.22;
const COMBINING: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36f}';

macro_rules! font {
    ($name:literal) => {
        include_bytes!(concat!("../../../../../../data/fonts/", $name, ".ttf"))
    };
}

static FILES: [(Face, &[u8]); 5] = [
    (Face::Text, font!("AlegreyaSans-Regular")),
    (Face::Bold, font!("AlegreyaSans-Bold")),
    (Face::Display, font!("Alegreya-Bold")),
    (Face::Italic, font!("Alegreya-Italic")),
    (Face::Symbols, font!("DejaVuSans-Symbols")),
];

pub struct Typesetter {
    fonts: HashMap<Face, (rustybuzz::Face<'static>, Font)>,
}

/// A stretch of text in one font. Advances are in ems.
pub struct Run<'t> {
    pub font: Font,
    pub text: &'t str,
    pub glyphs: Vec<KrillaGlyph>,
}

impl Run<'_> {
    pub fn ems(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.x_advance).sum()
    }
}

impl Typesetter {
    pub fn new() -> Result<Self> {
        let load = |&(face, bytes): &(Face, &'static [u8])| {
            Some((face, rustybuzz::Face::from_slice(bytes, 0).zip(Font::new(bytes.into(), 0))?))
        };
        let fonts = FILES.iter().map(load);
        Ok(Self { fonts: fonts.collect::<Option<_>>().ok_or_else(|| Error::internal("a bundled font is unreadable"))? })
    }

    pub fn shape<'t>(&self, mut text: &'t str, face: Face) -> Vec<Run<'t>> {
        let font_of = |c: char| if !self.has(face, c) && self.has(Face::Symbols, c) { Face::Symbols } else { face };
        let mut runs = Vec::new();
        while let Some(font) = text.chars().next().map(font_of) {
            // An accent is placed by the font of its letter.
            let ends_run = |c: char| font_of(c) != font && !(COMBINING.contains(&c) && self.has(font, c));
            let (run, rest) = text.split_at(text.find(ends_run).unwrap_or(text.len()));
            runs.push(self.shape_run(run, font));
            text = rest;
        }
        runs
    }

    fn has(&self, face: Face, c: char) -> bool {
        self.fonts[&face].0.glyph_index(c).is_some()
    }

    fn shape_run<'t>(&self, text: &'t str, font: Face) -> Run<'t> {
        let (face, font) = &self.fonts[&font];
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(rustybuzz::Direction::LeftToRight);
        let shaped = rustybuzz::shape(face, &[Feature::new(Tag::from_bytes(b"lnum"), 1, ..)], buffer);
        let (infos, em) = (shaped.glyph_infos(), face.units_per_em() as f32);
        let glyph = |(index, position): (usize, &rustybuzz::GlyphPosition)| {
            let start = infos[index].cluster as usize;
            let end = infos[index..]
                .iter()
                .map(|info| info.cluster as usize)
                .find(|cluster| *cluster > start)
                .unwrap_or(text.len());
            let [advance, x, y] =
                [position.x_advance, position.x_offset, position.y_offset].map(|units| units as f32 / em);
            KrillaGlyph::new(GlyphId::new(infos[index].glyph_id), advance, x, y, 0.0, start..end, None)
        };
        Run { font: font.clone(), text, glyphs: shaped.glyph_positions().iter().enumerate().map(glyph).collect() }
    }

    pub fn width(&self, text: &str, pen: Pen) -> f32 {
        self.shape(text, pen.face).iter().map(Run::ems).sum::<f32>() * pen.size
    }

    /// A block for each line.
    pub fn paragraph(&self, runs: &[(&str, Pen)], width: f32) -> Vec<Block> {
        let size = runs.iter().map(|(_, pen)| pen.size).fold(0.0, f32::max);
        let mut lines = vec![Block::gap(size * LINE_HEIGHT)];
        let mut x = 0.0;
        for (text, pen) in runs {
            let text = text.replace(char::is_control, " ");
            let is_lacking = |c: char| !self.has(pen.face, c) && !self.has(Face::Symbols, c);
            let text = text.replace(is_lacking, "□");
            for piece in words(&text).flat_map(|word| self.pieces(word, *pen, width)) {
                if x > 0.0 && x + self.width(piece.trim_end(), *pen) > width {
                    lines.push(Block::gap(size * LINE_HEIGHT));
                    x = 0.0;
                }
                let marks = &mut lines.last_mut().expect("there is a first line").marks;
                match marks.last_mut() {
                    Some(Mark::Text { pen: last, text, .. }) if last == pen => text.push_str(piece),
                    _ => marks.push(Mark::Text { x, y: size * 0.92, pen: *pen, text: piece.to_owned() }),
                }
                x += self.width(piece, *pen);
            }
        }
        lines
    }

    /// The word, or its letters one by one if no line could hold it.
    fn pieces<'t>(&self, word: &'t str, pen: Pen, width: f32) -> Vec<&'t str> {
        let fits = word.len() < 20 || self.width(word, pen) <= width;
        if fits { vec![word] } else { word.split_inclusive(|_| true).collect() }
    }
}

/// Each with the space after it. A bonus or a count stays with the word before it.
fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut ends = text.match_indices(' ').map(|(index, _)| index + 1);
        let word;
        (word, text) = text.split_at(ends.find(|end| !text[*end..].starts_with(['+', '×'])).unwrap_or(text.len()));
        Some(word).filter(|word| !word.is_empty())
    })
}
