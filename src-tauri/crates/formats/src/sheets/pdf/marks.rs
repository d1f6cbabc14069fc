//! What is placed on a page.

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Face {
    Text,
    Bold,
    Display,
    Italic,
    /// For what the others lack.
    Symbols,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Pen {
    pub face: Face,
    pub size: f32,
    pub color: u32,
}

#[derive(Clone, Copy)]
pub struct Area {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

pub enum Mark {
    /// `y` is the baseline.
    Text {
        x: f32,
        y: f32,
        pen: Pen,
        text: String,
    },
    Fill(Area, u32),
    Frame(Area, u32),
    /// A PNG.
    Picture(Area, Vec<u8>),
}

impl Mark {
    pub fn moved(mut self, right: f32, down: f32) -> Self {
        let (Self::Text { x, y, .. }
        | Self::Fill(Area { x, y, .. }, _)
        | Self::Frame(Area { x, y, .. }, _)
        | Self::Picture(Area { x, y, .. }, _)) = &mut self;
        (*x, *y) = (*x + right, *y + down);
        self
    }
}
