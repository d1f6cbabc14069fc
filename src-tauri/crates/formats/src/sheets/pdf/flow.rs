//! Blocks run down two columns, and on to more pages.

use super::marks::Mark;

const MARGIN: f32 = 38.0;
pub const GUTTER: f32 = 18.0;
/// Room for the gaps that lines kept together leave.
const SLACK: f32 = 20.0;

/// Marks, placed from the block's own top left corner.
#[derive(Default)]
pub struct Block {
    pub height: f32,
    pub marks: Vec<Mark>,
}

impl Block {
    pub fn gap(height: f32) -> Self {
        Self { height, marks: Vec::new() }
    }

    pub fn stack(&mut self, blocks: impl IntoIterator<Item = Block>, indent: f32) {
        for block in blocks {
            self.marks.extend(block.marks.into_iter().map(|mark| mark.moved(indent, self.height)));
            self.height += block.height;
        }
    }
}

pub struct Flow {
    size: (f32, f32),
    pub pages: Vec<Vec<Mark>>,
    top: f32,
    second_column: bool,
    y: f32,
    /// The height of what is still to come, if it is known. The last page's columns then share it evenly.
    pub remaining: f32,
}

impl Flow {
    pub fn new(size: (f32, f32)) -> Self {
        Self { size, pages: Vec::new(), top: MARGIN, second_column: false, y: MARGIN, remaining: f32::INFINITY }
    }

    pub fn page_width(&self) -> f32 {
        self.size.0 - 2.0 * MARGIN
    }

    pub fn column_width(&self) -> f32 {
        (self.page_width() - GUTTER) / 2.0
    }

    pub fn column_height(&self) -> f32 {
        self.size.1 - 2.0 * MARGIN
    }

    /// `head` spans both columns.
    pub fn start_page(&mut self, head: Block) {
        self.pages.push(head.marks.into_iter().map(|mark| mark.moved(MARGIN, MARGIN)).collect());
        (self.top, self.y, self.second_column) = (MARGIN + head.height, MARGIN + head.height, false);
    }

    /// The first `together` lines are never parted.
    pub fn add_together(&mut self, lines: Vec<Block>, together: usize) {
        let fits_beside = self.remaining + SLACK <= self.size.1 - MARGIN - self.top;
        if !self.second_column && fits_beside && self.y - self.top >= self.remaining {
            (self.second_column, self.y) = (true, self.top);
        }
        self.make_room(lines.iter().take(together).map(|line| line.height).sum());
        for line in lines {
            self.make_room(line.height);
            let x = MARGIN + if self.second_column { self.column_width() + GUTTER } else { 0.0 };
            let marks = line.marks.into_iter().map(|mark| mark.moved(x, self.y));
            self.pages.last_mut().expect("a page is started first").extend(marks);
            self.y += line.height;
            self.remaining -= line.height;
        }
    }

    /// Across both columns.
    pub fn add_wide(&mut self, block: Block) {
        if self.y + block.height > self.size.1 - MARGIN && self.y > MARGIN {
            self.start_page(Block::default());
        }
        let marks = block.marks.into_iter().map(|mark| mark.moved(MARGIN, self.y));
        self.pages.last_mut().expect("a page is started first").extend(marks);
        self.y += block.height;
    }

    pub fn add_footer(&mut self, page: usize, footer: Block) {
        self.pages[page].extend(footer.marks.into_iter().map(|mark| mark.moved(MARGIN, self.size.1 - MARGIN + 6.0)));
    }

    fn make_room(&mut self, height: f32) {
        if self.y + height <= self.size.1 - MARGIN || self.y <= MARGIN {
            return;
        }
        if self.second_column {
            self.start_page(Block::default())
        } else {
            (self.second_column, self.y) = (true, self.top)
        }
    }
}
