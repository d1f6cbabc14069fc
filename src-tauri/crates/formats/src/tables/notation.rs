//! Lists and dice ranges as people write them in a cell.

/// A dice table's numbers, which become weights.
pub const ROLL: &str = "roll";

pub const DASHES: [char; 4] = ['-', '–', '—', '−'];

/// How many faces of a die `7`, `01 - 05` or `97-00` covers.
pub fn faces(text: &str) -> Option<u32> {
    let face = |text: &str| match text.trim() {
        "00" => Some(100),
        "000" => Some(1000),
        digits => digits.parse::<u32>().ok().filter(|_| !digits.starts_with('+')),
    };
    let text = text.trim_end_matches(['.', ')', ':']);
    match text.split_once(DASHES) {
        Some((low, "0")) => 10_u32.checked_sub(face(low)?).map(|gap| gap + 1),
        Some((low, high)) => face(high)?.checked_sub(face(low)?)?.checked_add(1),
        None => face(text).map(|_| 1),
    }
}

pub fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ';', '\n']).map(str::trim).filter(|item| !item.is_empty())
}
