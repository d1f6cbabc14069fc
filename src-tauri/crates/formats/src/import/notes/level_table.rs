//! A table with a row for each level: its features, its numbers and its spell slots.

use hahmo_api::Ability;
use hahmo_api::names::slug;

use super::blocks::Block;
use super::inline::without_brackets;
use super::signs::is_among;

pub const LEVELS: usize = 20;
const MAX_COLUMNS: usize = 40;
/// These mean something else in a formula.
const RESERVED: &str = "level speed prof spell suited class_level slot_level and or not has min max floor ceil";

pub struct Listed {
    pub level: usize,
    pub name: String,
}

pub struct Column {
    pub key: String,
    /// From level 1.
    pub values: Vec<u32>,
}

#[derive(Default)]
pub struct LevelTable {
    pub features: Vec<Listed>,
    pub columns: Vec<Column>,
    /// The columns that are not numbers, each as a line of text.
    pub unread: Vec<String>,
    pub last_level: usize,
}

/// `3` or `3rd`.
pub fn level(cell: &str) -> Option<usize> {
    let cell = cell.trim().to_lowercase();
    let digits = ["st", "nd", "rd", "th"].into_iter().find_map(|ending| cell.strip_suffix(ending)).unwrap_or(&cell);
    digits.parse().ok().filter(|level| (1..=LEVELS).contains(level))
}

pub fn lists_features(block: &Block) -> bool {
    let mentions = |word: &str| block.rows.iter().take(2).flatten().any(|cell| cell.to_lowercase().contains(word));
    mentions("level")
        && block.rows.first().is_some_and(|header| header.iter().any(|cell| slug(cell).contains("feature")))
}

impl LevelTable {
    pub fn read(block: &Block) -> Option<Self> {
        let level_of = |row: &Vec<String>| level(row.first()?);
        let first = block.rows.iter().position(|row| level_of(row).is_some())?;
        let (headers, rest) = block.rows.split_at(first);
        let rows: Vec<(usize, &Vec<String>)> = rest.iter().filter_map(|row| Some((level_of(row)?, row))).collect();
        let width = headers.iter().map(Vec::len).max()?;
        if rows.len() > LEVELS || width > MAX_COLUMNS || !slug(&header(headers, 0)).contains("level") {
            return None;
        }
        let mut table = Self { last_level: rows.iter().map(|(level, _)| *level).max()?, ..Self::default() };
        for place in 1..width {
            let name = header(headers, place);
            let cells: Vec<(usize, &str)> =
                rows.iter().map(|(level, row)| (*level, row.get(place).map_or("", String::as_str))).collect();
            table.add_column(&name, &cells);
        }
        Some(table)
    }

    fn add_column(&mut self, name: &str, cells: &[(usize, &str)]) {
        let key = slug(name).replace('-', "_");
        if key.contains("feature") {
            for (level, cell) in cells {
                let names = without_brackets(cell);
                let names = names.split(',').map(str::trim).filter(|name| name.chars().any(char::is_alphabetic));
                self.features.extend(names.map(|name| Listed { level: *level, name: name.to_owned() }));
            }
        } else if key.starts_with("prof") || key == "pb" {
            // The same for every class.
        } else if let Some(values) = numbers(cells, self.last_level).filter(|_| !key.is_empty()) {
            let key = match level(key.trim_end_matches("_level")) {
                Some(slot) if slot <= 9 => format!("slots_{slot}"),
                _ if key.starts_with(char::is_alphabetic)
                    && !is_among(RESERVED, &key)
                    && Ability::parse(&key).is_none() =>
                {
                    key
                }
                _ => format!("column_{key}"),
            };
            self.columns.push(Column { key, values });
        } else if cells.iter().any(|(_, cell)| !cell.is_empty()) {
            let cells: Vec<String> = cells.iter().map(|(level, cell)| format!("{cell} ({level})")).collect();
            self.unread.push(format!("{name}: {}", cells.join(", ")));
        }
    }

    pub fn column(&self, key: &str) -> Option<&Column> {
        self.columns.iter().find(|column| column.key == key)
    }

    pub fn has_spells(&self) -> bool {
        self.column("slots_1").is_some() || self.column("spell_slots").is_some()
    }
}

/// A header may take two rows. Slot levels stand in the lower one, under a title for them all.
fn header(rows: &[Vec<String>], place: usize) -> String {
    let parts = rows.iter().filter_map(|row| row.get(place)).map(|cell| cell.trim_matches(['^', ' ']));
    let parts: Vec<&str> = parts.filter(|part| !part.is_empty()).collect();
    match parts.last() {
        Some(last) if level(last).is_some() => (*last).to_owned(),
        _ => parts.join(" "),
    }
}

/// A column of dice gives whichever changes, their count or their size. A level without a row keeps the last value.
fn numbers(cells: &[(usize, &str)], last_level: usize) -> Option<Vec<u32>> {
    let form = crate::pattern!(r"^\+?(\d{1,6})?(?:d(\d{1,3}))?(?:st|nd|rd|th| ?ft\.?| feet)?$");
    let (mut counts, mut sizes) = (Vec::new(), Vec::new());
    for &(_, cell) in cells {
        let found = form.captures(if cell.chars().any(char::is_alphanumeric) { cell } else { "" })?;
        let group = |index: usize| found.get(index).and_then(|digits| digits.as_str().parse::<u32>().ok());
        counts.push(group(1).unwrap_or(u32::from(group(2).is_some())));
        sizes.push(group(2).unwrap_or(0));
    }
    let largest = sizes.iter().copied().max()?;
    let read = if largest > 0 && counts.iter().all(|count| *count <= 1) {
        sizes
    } else if sizes.iter().all(|size| *size == 0 || *size == largest) {
        counts
    } else {
        return None;
    };
    let mut values = vec![0; last_level];
    for ((level, _), value) in cells.iter().zip(read) {
        values[*level - 1..].fill(value);
    }
    Some(values)
}
