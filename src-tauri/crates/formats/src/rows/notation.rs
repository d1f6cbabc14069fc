//! Lists as people write them in a cell.

pub const DASHES: [char; 4] = ['-', '–', '—', '−'];

pub fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', '\n']).map(str::trim).filter(|item| !item.is_empty())
}
