//! Reads back the damage that a sheet shows, such as `2d8+4d6-1`.

pub struct Dice {
    /// Count and sides.
    pub terms: Vec<(u16, u16)>,
    pub constant: i32,
}

impl Dice {
    pub fn parse(text: &str) -> Option<Self> {
        let mut dice = Self { terms: Vec::new(), constant: 0 };
        for term in text.replace('-', "+-").split('+') {
            match term.split_once('d') {
                Some((count, sides)) => dice.terms.push((count.parse().ok()?, sides.parse().ok()?)),
                None => dice.constant = dice.constant.checked_add(term.parse().ok()?)?,
            }
        }
        Some(dice)
    }
}

/// `7 (1d8+3)`
pub fn with_average(damage: &str) -> String {
    let Some(dice) = Dice::parse(damage).filter(|dice| !dice.terms.is_empty()) else { return damage.to_owned() };
    let doubled: i64 = dice.terms.iter().map(|&(count, sides)| i64::from(count) * (i64::from(sides) + 1)).sum();
    format!("{} ({damage})", (doubled / 2 + i64::from(dice.constant)).max(0))
}
