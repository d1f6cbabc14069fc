//! Character sheets and enemy cards for print, with selectable text and embedded fonts.

mod canvas;
mod flow;
mod marks;
mod text;

use hahmo_api::settings::Paper;
use hahmo_api::{Rank, Result};

use super::outline::{Line, Outline};
use crate::picture;

use flow::{Block, Flow, GUTTER};
use marks::{Area, Face, Mark, Pen};
use text::Typesetter;

const INK: u32 = 0x281f26;
const MUTED: u32 = 0x665859;
const ACTION: u32 = 0xa5362c;
const WELL: u32 = 0xf1e9da;
const DIVIDER: u32 = 0xdbcfb8;

const PORTRAIT_SIZE: f32 = 124.0;
const PORTRAIT_PIXELS: u32 = 520;
const GAP: f32 = 5.0;
const CARD_PADDING: f32 = 9.0;
const SKILL_COLUMNS: usize = 6;
/// As many as leave half of the first page to the rest. More follow as text.
const GRID_SKILLS: usize = 120;
const MAX_BOXES: u32 = 8;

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
    for group in outlines.chunk_by(|one, next| is_card(one) && is_card(next)) {
        if is_card(&group[0]) {
            cards(&mut flow, &typesetter, group);
        } else {
            sheet(&mut flow, &typesetter, &group[0])?;
        }
    }
    canvas::draw(flow.pages, size, &typesetter, outlines.first().map_or("", |outline| &outline.title))
}

fn is_card(outline: &Outline) -> bool {
    outline.portrait.is_none() && !outline.scores.is_empty()
}

fn sheet(flow: &mut Flow, typesetter: &Typesetter, outline: &Outline) -> Result<()> {
    let left = if outline.portrait.is_some() { PORTRAIT_SIZE + 14.0 } else { 0.0 };
    let width = flow.page_width() - left;
    let mut head = Block::default();
    head.stack(typesetter.paragraph(&[(&outline.title, pen(Face::Display, 24.0, INK))], width), left);
    head.stack(typesetter.paragraph(&[(&outline.subtitle, pen(Face::Italic, 11.0, MUTED))], width), left);
    head.height += GAP;
    if let Some(portrait) = &outline.portrait {
        head.stack(
            [boxes(typesetter, outline.vitals.iter().map(|line| [&*line.label, &line.text, ""]), width, None)],
            left,
        );
        head.height += GAP;
        head.stack([score_boxes(typesetter, outline, width)], left);
        head.height = head.height.max(PORTRAIT_SIZE) + GAP;
        let area = Area { x: 0.0, y: 0.0, width: PORTRAIT_SIZE, height: PORTRAIT_SIZE };
        head.marks.push(Mark::Picture(area, picture::png(portrait, PORTRAIT_PIXELS)?));
        head.height += GAP;
    }
    let (title, all_skills) = &outline.skills;
    let (in_grid, left_over) = all_skills.split_at(all_skills.len().min(GRID_SKILLS));
    head.stack((!in_grid.is_empty()).then(|| skills(typesetter, title, in_grid, flow.page_width())), 0.0);
    let first_page = flow.pages.len();
    flow.start_page(head);

    let (width, mut paragraphs) = (flow.column_width(), Vec::new());
    if !left_over.is_empty() {
        let listed: Vec<_> = left_over.iter().map(|(_, name, bonus)| format!("{name} {bonus}")).collect();
        let line = Line { label: title.clone(), text: listed.join(", "), ..Line::default() };
        paragraphs.push(entry(typesetter, &line, width, 9.5));
    }
    for section in &outline.sections {
        let mut entries =
            section.lines.iter().filter(|line| !line.summary).map(|line| entry(typesetter, line, width, 9.5));
        // A heading stays with the start of its first entry.
        paragraphs.push(
            (!section.heading.is_empty())
                .then(|| heading(typesetter, &section.heading, width))
                .into_iter()
                .chain(entries.next().into_iter().flatten())
                .collect::<Vec<_>>(),
        );
        paragraphs.extend(entries);
    }
    flow.remaining = paragraphs.iter().flatten().map(|line| line.height).sum();
    paragraphs.into_iter().for_each(|lines| flow.add_together(lines, 4));
    flow.remaining = f32::INFINITY;

    let count = flow.pages.len() - first_page;
    for page in (0..count).filter(|_| count > 1) {
        let text = format!("{} · {} / {count}", outline.title.chars().take(60).collect::<String>(), page + 1);
        flow.add_footer(
            first_page + page,
            typesetter.paragraph(&[(&text, pen(Face::Text, 8.0, MUTED))], f32::MAX).remove(0),
        );
    }
    Ok(())
}

/// A grid, with a mark for proficiency and two for expertise.
fn skills(typesetter: &Typesetter, title: &str, all: &[(Rank, String, String)], width: f32) -> Block {
    let (step, rows) = (width / SKILL_COLUMNS as f32, all.len().div_ceil(SKILL_COLUMNS));
    let mut block = heading(typesetter, title, width);
    for (index, (rank, name, bonus)) in all.iter().enumerate() {
        let (x, y) = ((index / rows) as f32 * step, block.height + (index % rows) as f32 * 12.5 + 9.0);
        let trained = rank.is_trained();
        let plain = if trained { pen(Face::Bold, 9.0, INK) } else { pen(Face::Text, 9.0, MUTED) };
        let marks = [(trained, 3.5), (*rank == Rank::Expert, 7.5)].into_iter().filter(|(shown, _)| *shown);
        block.marks.extend(marks.map(|(_, up)| Mark::Fill(Area { x, y: y - up, width: 3.0, height: 3.0 }, ACTION)));
        block.marks.push(Mark::Text { x: x + 5.0, y, pen: plain, text: bonus.clone() });
        block.marks.push(Mark::Text {
            x: x + 21.0,
            y,
            pen: fitted(typesetter, name, plain, step - 24.0),
            text: name.clone(),
        });
    }
    block.height += rows as f32 * 12.5 + GAP;
    block
}

fn fitted(typesetter: &Typesetter, text: &str, pen: Pen, width: f32) -> Pen {
    Pen { size: pen.size * (width / typesetter.width(text, pen)).min(1.0), ..pen }
}

/// In pairs of one height, so that a page can be cut straight across.
fn cards(flow: &mut Flow, typesetter: &Typesetter, outlines: &[Outline]) {
    let width = flow.column_width();
    let height = |lines: &[Block]| lines.iter().map(|line| line.height).sum::<f32>();
    let all = outlines.iter().map(|outline| (outline, card_lines(typesetter, outline, width - 2.0 * CARD_PADDING)));
    let (mut framed, long): (Vec<_>, Vec<_>) = all.partition(|(_, lines)| height(lines) <= flow.column_height());
    if !framed.is_empty() {
        flow.start_page(Block::default());
    }
    for pair in framed.chunks_mut(2) {
        let mut row = Block::gap(pair.iter().map(|(_, lines)| height(lines)).fold(0.0, f32::max));
        for ((outline, lines), x) in pair.iter_mut().zip([0.0, width + GUTTER]) {
            let accent = outline.accent.as_deref().and_then(|hex| u32::from_str_radix(hex.get(1..)?, 16).ok());
            row.marks.push(Mark::Frame(Area { x, y: 0.0, width, height: row.height }, DIVIDER));
            row.marks.push(Mark::Fill(Area { x, y: 0.0, width, height: 4.0 }, accent.unwrap_or(DIVIDER)));
            let mut card = Block::default();
            card.stack(lines.drain(..), x + CARD_PADDING);
            row.marks.extend(card.marks);
        }
        row.height += GAP;
        flow.add_wide(row);
    }
    // A card with a great many moves gives up its frame, and flows on like any text.
    for (_, lines) in long {
        flow.start_page(Block::default());
        flow.add_together(lines, 1);
    }
}

fn card_lines(typesetter: &Typesetter, outline: &Outline, width: f32) -> Vec<Block> {
    let title = [
        (&*outline.title, pen(Face::Display, 15.0, INK)),
        ("  ", pen(Face::Text, 10.0, INK)),
        (&outline.subtitle, pen(Face::Italic, 10.0, MUTED)),
    ];
    let mut lines = vec![Block::gap(CARD_PADDING)];
    lines.extend(typesetter.paragraph(&title, width));
    lines.extend([Block::gap(2.0), score_boxes(typesetter, outline, width)]);
    for section in &outline.sections {
        lines.push(Block::gap(GAP));
        lines.extend(section.lines.iter().flat_map(|line| entry(typesetter, line, width, 8.2)));
    }
    lines.push(Block::gap(GAP));
    lines
}

fn score_boxes(typesetter: &Typesetter, outline: &Outline, width: f32) -> Block {
    let texts = outline
        .scores
        .iter()
        .map(|score| [score.full_name.as_deref().unwrap_or(&score.label), &score.value, &score.note]);
    let mut row = boxes(typesetter, texts, width, Some(WELL));
    let step = (width + 3.0) / outline.scores.len() as f32;
    for (index, _) in outline.scores.iter().enumerate().filter(|(_, score)| score.trained) {
        row.marks.push(Mark::Fill(Area { x: index as f32 * step + 9.0, y: 30.3, width: 3.0, height: 3.0 }, ACTION));
    }
    row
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
            let pen = fitted(typesetter, text, pen, area.width - 2.0);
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

fn heading(typesetter: &Typesetter, title: &str, width: f32) -> Block {
    let (text, pen) = (title.to_uppercase(), pen(Face::Bold, 8.5, ACTION));
    let start = typesetter.width(&text, pen) + GAP;
    let rule = Mark::Fill(Area { x: start, y: 12.5, width: (width - start).max(1.0), height: 0.6 }, DIVIDER);
    Block { height: 19.0, marks: vec![Mark::Text { x: 0.0, y: 15.5, pen, text }, rule] }
}

fn entry(typesetter: &Typesetter, line: &Line, width: f32, size: f32) -> Vec<Block> {
    let label = if line.label.is_empty() {
        String::new()
    } else {
        format!("{}{} ", line.label, if line.label.ends_with(['.', '!', '?']) { "" } else { "." })
    };
    let facts = if line.facts.is_empty() { String::new() } else { format!("{}. ", line.facts) };
    let runs = [
        (&*label, pen(Face::Bold, size, INK)),
        (&facts, pen(Face::Text, size, MUTED)),
        (&line.text, pen(Face::Text, size, INK)),
    ];
    let uses = if line.uses <= MAX_BOXES { line.uses } else { 0 };
    let mut lines = typesetter.paragraph(&runs, width - 9.0 * uses as f32);
    let tick_box =
        |nth| Mark::Frame(Area { x: width - 9.0 * nth as f32 + 2.0, y: 2.5, width: 6.5, height: 6.5 }, MUTED);
    lines[0].marks.extend((1..=uses).map(tick_box));
    if let Some(last) = lines.last_mut() {
        last.height += size / 4.0;
    }
    lines
}
