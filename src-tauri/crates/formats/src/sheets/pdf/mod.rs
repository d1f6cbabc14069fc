//! Character sheets and enemy cards for print, with selectable text and embedded fonts.

mod canvas;
mod flow;
mod text;

use hahmo_api::Result;
use hahmo_api::settings::Paper;

use super::outline::{Line, Outline, Section};
use crate::picture;
use canvas::{Area, Mark};
use flow::{Block, Flow};
use text::{Face, Pen, Typesetter};

const INK: u32 = 0x281f26;
const MUTED: u32 = 0x665859;
const ACTION: u32 = 0xa5362c;
const WELL: u32 = 0xf1e9da;
const DIVIDER: u32 = 0xdbcfb8;

const PORTRAIT_SIZE: f32 = 124.0;
const PORTRAIT_PIXELS: u32 = 520;
const GAP: f32 = 5.0;

const fn pen(face: Face, size: f32, color: u32) -> Pen {
    Pen { face, size, color }
}

pub fn write(outlines: &[Outline], paper: Paper) -> Result<Vec<u8>> {
    let size = match paper {
        Paper::A4 => (595.28, 841.89),
        Paper::Letter => (612.0, 792.0),
    };
    let typesetter = Typesetter::new()?;
    let mut flow = Flow::new(size);
    let mut after_sheet = true;
    for outline in outlines {
        match &outline.portrait {
            Some(portrait) => sheet(&mut flow, &typesetter, outline, portrait)?,
            None => {
                if after_sheet {
                    flow.start_page(Block::default());
                }
                card(&mut flow, &typesetter, outline);
            }
        }
        after_sheet = outline.portrait.is_some();
    }
    canvas::draw(flow.pages, size, &typesetter, outlines.first().map_or("", |outline| &outline.title))
}

fn sheet(flow: &mut Flow, typesetter: &Typesetter, outline: &Outline, portrait: &str) -> Result<()> {
    let (left, width) = (PORTRAIT_SIZE + 14.0, flow.page_width() - PORTRAIT_SIZE - 14.0);
    let mut head = Block::default();
    head.stack(typesetter.paragraph(&[(&outline.title, pen(Face::Display, 24.0, INK))], width), left);
    head.stack(typesetter.paragraph(&[(&outline.subtitle, pen(Face::Italic, 11.0, MUTED))], width), left);
    head.height += GAP;
    head.stack(
        [boxes(typesetter, outline.vitals.iter().map(|line| [&*line.label, &line.text, ""]), width, None)],
        left,
    );
    head.height += GAP;
    head.stack([score_boxes(typesetter, outline, width)], left);
    head.height = head.height.max(PORTRAIT_SIZE) + GAP;
    let area = Area { x: 0.0, y: 0.0, width: PORTRAIT_SIZE, height: PORTRAIT_SIZE };
    head.marks.push(Mark::Picture(area, picture::png(portrait, PORTRAIT_PIXELS)?));
    flow.start_page(head);

    for section in &outline.sections {
        let width = flow.column_width();
        let mut paragraphs = section.lines.iter().map(|line| entry(typesetter, line, width, 9.5));
        // A heading stays with the start of its first entry.
        let mut first = vec![heading(typesetter, section, width)];
        first.extend(paragraphs.next().into_iter().flatten());
        [first].into_iter().chain(paragraphs).for_each(|lines| flow.add_together(lines, 3));
    }
    Ok(())
}

fn card(flow: &mut Flow, typesetter: &Typesetter, outline: &Outline) {
    let padding = 9.0;
    let width = flow.column_width() - 2.0 * padding;
    let title = [
        (&*outline.title, pen(Face::Display, 15.0, INK)),
        ("  ", pen(Face::Text, 10.0, INK)),
        (&outline.subtitle, pen(Face::Italic, 10.0, MUTED)),
    ];
    let mut lines = vec![Block::gap(padding + 2.0)];
    lines.extend(typesetter.paragraph(&title, width));
    lines.extend([Block::gap(2.0), score_boxes(typesetter, outline, width), Block::gap(GAP)]);
    lines.extend(
        outline.sections.iter().flat_map(|section| &section.lines).flat_map(|line| entry(typesetter, line, width, 8.5)),
    );
    lines.push(Block::gap(GAP));

    let mut whole = Block::default();
    let height: f32 = lines.iter().map(|line| line.height).sum();
    // A card with a great many moves gives up its frame, and flows on like any text.
    if height > flow.column_height() {
        return flow.add_together(lines, 6);
    }
    let accent =
        outline.accent.as_deref().and_then(|hex| u32::from_str_radix(hex.get(1..)?, 16).ok()).unwrap_or(DIVIDER);
    whole.marks.push(Mark::Frame(Area { x: 0.0, y: 0.0, width: flow.column_width(), height }, DIVIDER));
    whole.marks.push(Mark::Fill(Area { x: 0.0, y: 0.0, width: flow.column_width(), height: 4.0 }, accent));
    whole.stack(lines, padding);
    whole.height += 2.0 * GAP;
    flow.add_together(vec![whole], 1);
}

fn score_boxes(typesetter: &Typesetter, outline: &Outline, width: f32) -> Block {
    boxes(typesetter, outline.scores.iter().map(|score| [&*score.label, &score.value, &score.note]), width, Some(WELL))
}

/// A row of equal boxes, each with a label, a value and a note.
fn boxes<'t>(
    typesetter: &Typesetter,
    cells: impl ExactSizeIterator<Item = [&'t str; 3]>,
    width: f32,
    fill: Option<u32>,
) -> Block {
    let step = (width + 3.0) / cells.len().max(1) as f32;
    let mut row = Block { height: if fill.is_some() { 38.0 } else { 28.0 }, marks: Vec::new() };
    let pens = [
        (pen(Face::Bold, 7.5, MUTED), 10.0),
        (pen(Face::Display, 13.5, INK), 24.0),
        (pen(Face::Text, 7.5, MUTED), 34.0),
    ];
    for (index, texts) in cells.enumerate() {
        let area = Area { x: index as f32 * step, y: 0.0, width: step - 3.0, height: row.height };
        row.marks.extend(fill.map(|color| Mark::Fill(area, color)));
        for (text, (pen, y)) in texts.into_iter().zip(pens).filter(|(text, _)| !text.is_empty()) {
            let natural = typesetter.width(text, pen);
            let pen = Pen { size: pen.size * ((area.width - 2.0) / natural).min(1.0), ..pen };
            row.marks.push(Mark::Text {
                x: area.x + (area.width - typesetter.width(text, pen)) / 2.0,
                y,
                pen,
                text: text.to_owned(),
            });
        }
    }
    row
}

fn heading(typesetter: &Typesetter, section: &Section, width: f32) -> Block {
    let (text, pen) = (section.heading.to_uppercase(), pen(Face::Bold, 8.5, ACTION));
    let start = typesetter.width(&text, pen) + GAP;
    let rule = Mark::Fill(Area { x: start, y: 12.5, width: (width - start).max(1.0), height: 0.6 }, DIVIDER);
    Block { height: 19.0, marks: vec![Mark::Text { x: 0.0, y: 15.5, pen, text }, rule] }
}

fn entry(typesetter: &Typesetter, line: &Line, width: f32, size: f32) -> Vec<Block> {
    let runs = [(&*format!("{} ", line.label), pen(Face::Bold, size, INK)), (&line.text, pen(Face::Text, size, INK))];
    let mut lines = typesetter.paragraph(&runs, width);
    lines.last_mut().into_iter().for_each(|last| last.height += size / 4.0);
    lines
}
