//! Blocks under their headings.

use std::iter::successors;
use std::ops::{Index, Range};

use hahmo_api::names::slug;

use super::blocks::{Block, Shape};

pub struct Section<'b> {
    pub depth: usize,
    pub name: &'b str,
    pub key: String,
    /// What stands between its heading and the next one of any depth.
    pub body: &'b [Block],
    /// The place of its heading among the blocks.
    pub start: usize,
    pub parent: usize,
    /// The first section that is not under it.
    pub end: usize,
}

/// Section 0 has no heading, and all others are under it.
pub struct Outline<'b> {
    pub blocks: &'b [Block],
    pub sections: Vec<Section<'b>>,
}

impl<'b> Outline<'b> {
    pub fn new(blocks: &'b [Block]) -> Self {
        let count = 1 + blocks.iter().filter(|block| block.is_heading()).count();
        let body_from = |start: usize| -> &'b [Block] {
            let rest = &blocks[start..];
            &rest[..rest.iter().position(Block::is_heading).unwrap_or(rest.len())]
        };
        let mut sections = vec![Section {
            depth: 0,
            name: "",
            key: String::new(),
            body: body_from(0),
            start: 0,
            parent: 0,
            end: count,
        }];
        for (start, block) in blocks.iter().enumerate() {
            let Shape::Heading(depth) = block.shape else { continue };
            let index = sections.len();
            let mut parent = index - 1;
            while parent > 0 && sections[parent].depth >= depth {
                sections[parent].end = index;
                parent = sections[parent].parent;
            }
            let name = block.text.as_str();
            sections.push(Section {
                depth,
                name,
                key: slug(name),
                body: body_from(start + 1),
                start,
                parent,
                end: count,
            });
        }
        Self { blocks, sections }
    }

    pub fn count(&self) -> usize {
        self.sections.len()
    }

    pub fn children(&self, index: usize) -> impl Iterator<Item = usize> {
        let end = self[index].end;
        let inside = move |child: usize| (child < end).then_some(child);
        successors(inside(index + 1), move |child| inside(self[*child].end))
    }

    /// The places of those sections' blocks, headings included.
    pub fn places(&self, sections: Range<usize>) -> Range<usize> {
        let start = |index: usize| self.sections.get(index).map_or(self.blocks.len(), |section| section.start);
        start(sections.start)..start(sections.end)
    }

    pub fn body_places(&self, index: usize) -> Range<usize> {
        let end = self.places(index..index + 1).end;
        end - self[index].body.len()..end
    }

    pub fn blocks_of(&self, sections: Range<usize>) -> &'b [Block] {
        &self.blocks[self.places(sections)]
    }

    /// Its heading and its body.
    pub fn own(&self, index: usize) -> &'b [Block] {
        self.blocks_of(index..index + 1)
    }

    /// Its heading and all that is under it.
    pub fn subtree(&self, index: usize) -> &'b [Block] {
        self.blocks_of(index..self[index].end)
    }
}

impl<'b> Index<usize> for Outline<'b> {
    type Output = Section<'b>;

    fn index(&self, index: usize) -> &Section<'b> {
        &self.sections[index]
    }
}
