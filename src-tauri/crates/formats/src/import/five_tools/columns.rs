//! A class's table, as progression columns.

use std::collections::BTreeMap;

use hahmo_api::names::slug;
use serde_json::Value;

use super::prose;
use super::record::Record;
use super::values::{decode, each, number};

pub type Columns = BTreeMap<String, Vec<i64>>;

pub const CANTRIPS: &str = "cantrips";
pub const KNOWN: &str = "spells_known";
pub const PREPARED: &str = "spells_prepared";
pub const BOOK: &str = "spells_in_book";
const LEVELS: usize = 20;
const MAX_COLUMNS: usize = 40;
/// Other names for a column. Formulas have their own meaning for `level` and `speed`.
const RENAMED: [(&str, &str); 5] = [
    ("cantrips_known", CANTRIPS),
    ("prepared_spells", PREPARED),
    ("slot_level", "pact_level"),
    ("level", "table_level"),
    ("speed", "table_speed"),
];

pub fn read(record: &Record) -> Columns {
    let mut columns = Columns::new();
    // A group that names subclasses in a class's table is theirs.
    let own = each(record.get("classTableGroups")).iter().filter(|group| group["subclasses"].is_null());
    for group in own.chain(each(record.get("subclassTableGroups"))) {
        let rows = each(group.get("rowsSpellProgression").unwrap_or(&group["rows"]));
        for (index, label) in prose::cells(&group["colLabels"]).into_iter().enumerate() {
            let cells: Vec<_> = rows.iter().take(LEVELS).map(|row| prose::one_line(&row[index])).collect();
            match column_name(&label).zip(numbers(&cells)).filter(|_| columns.len() < MAX_COLUMNS) {
                Some((name, numbers)) => _ = columns.insert(name, numbers),
                None => record.leave(label),
            }
        }
    }
    for (property, name) in [
        ("cantripProgression", CANTRIPS),
        ("spellsKnownProgression", KNOWN),
        ("preparedSpellsProgression", PREPARED),
        ("spellsKnownProgressionFixed", BOOK),
    ] {
        let whole = |list: &Value| each(list).iter().take(LEVELS).map(number).collect::<Option<Vec<_>>>();
        let Some(mut numbers) = record.parsed(property, whole).filter(|numbers| !numbers.is_empty()) else { continue };
        // This one alone says what each level adds.
        if name == BOOK {
            let mut total = 0;
            for number in &mut numbers {
                total += *number;
                *number = total;
            }
        }
        columns.insert(name.to_owned(), numbers);
    }
    columns
}

/// Slots that are all of one level have two columns, where Hahmo has one for each level.
pub fn spread_pact_slots(columns: &mut Columns) -> bool {
    let (Some(counts), Some(levels)) = (columns.get("spell_slots").cloned(), columns.get("pact_level").cloned()) else {
        return false;
    };
    for slot in (1..=9).filter(|slot| levels.contains(slot)) {
        let numbers = counts.iter().zip(&levels).map(|(count, level)| if *level == slot { *count } else { 0 });
        columns.insert(format!("slots_{slot}"), numbers.collect());
    }
    true
}

pub fn as_cell(columns: &Columns) -> String {
    let line = |(name, numbers): (&String, &Vec<i64>)| {
        format!("{name}: {}", numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(", "))
    };
    columns.iter().map(line).collect::<Vec<_>>().join("\n")
}

fn column_name(label: &str) -> Option<String> {
    let name = slug(label).replace('-', "_");
    if let Some(found) = crate::pattern!(r"^([1-9])(?:st|nd|rd|th)(?:_level)?$").captures(&name) {
        return Some(format!("slots_{}", &found[1]));
    }
    name.starts_with(char::is_alphabetic).then(|| decode(&RENAMED, &name).unwrap_or(&name).to_owned())
}

/// Of dice, the part that grows: the size of one die, or else how many there are.
fn numbers(cells: &[String]) -> Option<Vec<i64>> {
    let dice = crate::pattern!(r"^(\d{0,3})d(\d{1,3})$");
    let rolled: Vec<_> = cells.iter().filter_map(|cell| dice.captures(cell)).collect();
    let is_one_die = rolled.iter().all(|found| matches!(&found[1], "" | "1"));
    if cells.is_empty() || (!is_one_die && rolled.windows(2).any(|pair| pair[0][2] != pair[1][2])) {
        return None;
    }
    let read = |cell: &String| match dice.captures(cell) {
        Some(found) => found[if is_one_die { 2 } else { 1 }].parse::<i64>().ok(),
        None if matches!(cell.as_str(), "" | "-" | "–" | "—") => Some(0),
        None => crate::pattern!(r"^([+-]?\d{1,6})(?:st|nd|rd|th| ?ft\.?)?$").captures(cell)?[1].parse().ok(),
    };
    cells.iter().map(read).collect()
}
