//! A dice table's numbers, and the odds that they stand for.

use std::ops::RangeInclusive;

use hahmo_api::{Weight, dice_odds};

use crate::pattern;
use crate::rows::notation::DASHES;

pub type Faces = Vec<RangeInclusive<u32>>;

/// Whether the text heads a column of rolls: `d100`, `dice: 2d6`, `Roll (1d8)`.
pub fn heading(text: &str) -> bool {
    pattern!(
        r"(?i)^\W*(?:(?:dice|die|roll|noppa|heitto)\W*)?\d*[dn](?:\d+|%)(?: ?\+ ?\d*d?\d+)*(?:\W*(?:roll|result))?\W*$"
    )
    .is_match(text)
}

/// The dice that the text names.
pub fn named_in(text: &str) -> Option<String> {
    let found = pattern!(r"(?i)\b\d*[dn](?:\d+\b|%)(?: ?\+ ?\d*d?\d+)*").find(text)?;
    Some(found.as_str().to_lowercase().replace('n', "d").replace(' ', "")).filter(|dice| dice_odds(dice).is_some())
}

/// `7`, `01 - 05`, `97-00` or `7, 8`.
pub fn faces(text: &str) -> Option<Faces> {
    let face = |text: &str| match text.trim() {
        "00" => Some(100),
        "000" => Some(1000),
        digits => digits.parse::<u32>().ok().filter(|_| !digits.starts_with('+')),
    };
    let span = |text: &str| match text.split_once(DASHES) {
        Some((low, "0")) => Some(face(low)?..=10),
        Some((low, high)) => Some(face(low)?..=face(high)?),
        None => face(text).map(|only| only..=only),
    };
    text.trim_end_matches(['.', ')', ':']).split(',').map(|text| span(text).filter(|it| !it.is_empty())).collect()
}

/// The dice of a table that names none, where its numbers could not be one die's.
pub fn implied(rolls: &[Faces]) -> Option<String> {
    let spans: Vec<_> = rolls.iter().flatten().collect();
    let (first, last) = (*spans.first()?.start(), *spans.last()?.end());
    let is_d66 = |face: &u32| (1..=6).contains(&(face % 10));
    if (first, last) == (11, 66) && spans.iter().all(|span| is_d66(span.start()) && is_d66(span.end())) {
        return Some("d66".to_owned());
    }
    let is_unbroken = spans.windows(2).all(|pair| pair[0].end().checked_add(1) == Some(*pair[1].start()));
    let sides = [4, 6, 8, 10, 12, 20].into_iter().find(|sides| (2..=4).contains(&first) && first * sides == last)?;
    is_unbroken.then(|| format!("{first}d{sides}"))
}

/// In how many ways each total comes up.
pub struct Ways(Option<Vec<f64>>);

impl Ways {
    pub fn of(dice: Option<&str>) -> Self {
        // On one die every number counts, also where the table has outgrown its header.
        let is_one_die = |dice: &&str| pattern!(r"^1?d(\d+|%)$").is_match(dice) && !dice.ends_with("d66");
        Self(dice.filter(|dice| !is_one_die(dice)).and_then(dice_odds).map(|odds| {
            let least = odds.iter().copied().filter(|chance| *chance > 0.0).fold(1.0, f64::min);
            let unit = least.max(1.0 / f64::from(Weight::MAX));
            odds.iter().map(|chance| chance / unit).collect()
        }))
    }

    pub fn weight(&self, faces: &Faces) -> f64 {
        let of_span = |span: &RangeInclusive<u32>| match &self.0 {
            Some(ways) => ways.iter().take((*span.end() as usize).saturating_add(1)).skip(*span.start() as usize).sum(),
            None => f64::from(span.end() - span.start()) + 1.0,
        };
        faces.iter().map(of_span).sum::<f64>() + 0.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_weighs_as_often_as_its_dice_give_it() {
        let weight = |dice, text| Ways::of(dice).weight(&faces(text).unwrap()).round();
        assert_eq!(
            [weight(Some("2d6"), "3-6"), weight(Some("d66"), "11-26"), weight(None, "97-00")],
            [14.0, 12.0, 4.0]
        );
        assert_eq!(weight(Some("d10"), "7,8"), 2.0);
    }
}
