//! A class's or subclass's 20-row table, and its spell slots.

use hahmo_api::{Ability, Message, msg};

use super::reader::Reader;
use crate::formula::Word;

pub type Slots = [u8; 9];

/// The slots of a full caster, and of a multiclass by its caster level.
const SHARED_SLOTS: [Slots; 21] = [
    [0, 0, 0, 0, 0, 0, 0, 0, 0],
    [2, 0, 0, 0, 0, 0, 0, 0, 0],
    [3, 0, 0, 0, 0, 0, 0, 0, 0],
    [4, 2, 0, 0, 0, 0, 0, 0, 0],
    [4, 3, 0, 0, 0, 0, 0, 0, 0],
    [4, 3, 2, 0, 0, 0, 0, 0, 0],
    [4, 3, 3, 0, 0, 0, 0, 0, 0],
    [4, 3, 3, 1, 0, 0, 0, 0, 0],
    [4, 3, 3, 2, 0, 0, 0, 0, 0],
    [4, 3, 3, 3, 1, 0, 0, 0, 0],
    [4, 3, 3, 3, 2, 0, 0, 0, 0],
    [4, 3, 3, 3, 2, 1, 0, 0, 0],
    [4, 3, 3, 3, 2, 1, 0, 0, 0],
    [4, 3, 3, 3, 2, 1, 1, 0, 0],
    [4, 3, 3, 3, 2, 1, 1, 0, 0],
    [4, 3, 3, 3, 2, 1, 1, 1, 0],
    [4, 3, 3, 3, 2, 1, 1, 1, 0],
    [4, 3, 3, 3, 2, 1, 1, 1, 1],
    [4, 3, 3, 3, 3, 1, 1, 1, 1],
    [4, 3, 3, 3, 3, 2, 1, 1, 1],
    [4, 3, 3, 3, 3, 2, 2, 1, 1],
];

/// How many times over a cantrip has its dice or its beams at that level.
pub fn cantrip_growth(level: u32) -> u8 {
    1 + [5, 11, 17].iter().filter(|step| level >= **step).count() as u8
}

pub fn shared_slots(caster_level: u32) -> Slots {
    SHARED_SLOTS[caster_level.min(20) as usize]
}

pub struct Track {
    columns: Vec<(Word, [f64; 20])>,
    pub spell_ability: Option<Ability>,
    pub caster: Option<Caster>,
}

pub struct Caster {
    /// Its fraction of a level in the shared slots. A pact caster has none.
    pub share: Option<(u32, u32)>,
    rounds_up: bool,
    slots: [Slots; 20],
}

impl Track {
    pub(super) fn read(reader: &mut Reader) -> Self {
        let row = reader.row;
        let table = row.fields.get("progression").and_then(|table| table.as_object());
        let columns = table.into_iter().flatten().map(|(name, cells)| {
            let cells = cells.as_array().map(Vec::as_slice).unwrap_or_default();
            // A short column keeps its last value.
            let cell = |index: usize| cells.get(index).or(cells.last()).and_then(|cell| cell.as_f64()).unwrap_or(0.0);
            (Word::new(name), std::array::from_fn(cell))
        });
        let mut track = Self { columns: columns.collect(), spell_ability: row.choice("spell_ability"), caster: None };

        let slot_columns: [Word; 9] = std::array::from_fn(|index| Word::new(&format!("slots_{}", index + 1)));
        let has_slots = slot_columns.iter().any(|column| track.column(*column, 1).is_some());
        let share = reader.field("caster", share).or(has_slots.then_some(Some((1, 1))));
        let rounds_up = row.text("caster_rounding") == "up";
        track.caster = share.map(|share| {
            let slots_at = |level: u8| match share.unwrap_or((1, 1)) {
                _ if has_slots => slot_columns.map(|column| track.column(column, level).unwrap_or(0.0) as u8),
                (part, whole) if u32::from(level) * part < whole && !rounds_up => shared_slots(0),
                (part, whole) => shared_slots((u32::from(level) * part).div_ceil(whole)),
            };
            Caster { share, rounds_up, slots: std::array::from_fn(|index| slots_at(index as u8 + 1)) }
        });
        track
    }

    pub fn column(&self, name: Word, level: u8) -> Option<f64> {
        let (_, cells) = self.columns.iter().find(|(own, _)| *own == name)?;
        Some(cells[usize::from(level.clamp(1, 20)) - 1])
    }
}

impl Caster {
    pub fn slots(&self, level: u8) -> Slots {
        self.slots[usize::from(level.clamp(1, 20)) - 1]
    }

    pub fn caster_level(&self, level: u8) -> u32 {
        self.share.map_or(0, |(part, whole)| {
            let scaled = u32::from(level) * part;
            if self.rounds_up { scaled.div_ceil(whole) } else { scaled / whole }
        })
    }
}

fn share(text: &str) -> Result<Option<(u32, u32)>, Message> {
    let number = |text: &str| text.trim().parse().ok().filter(|number| (1..=100).contains(number));
    let fraction = match text.trim().to_lowercase().as_str() {
        "pact" => return Ok(None),
        "full" => Some((1, 1)),
        "half" | "½" => Some((1, 2)),
        "third" | "⅓" => Some((1, 3)),
        other => other.split_once('/').or(Some((other, "1"))).and_then(|(part, whole)| number(part).zip(number(whole))),
    };
    fraction.map(Some).ok_or_else(|| msg!("bad-caster", text = text))
}
