use std::fmt::Write;

use hahmo_api::{Message, msg};

/// Dice that are shown and not rolled: `2d8+4d6`, `3d4+3`, `1`.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Damage {
    /// Count and sides.
    dice: Vec<(u16, u16)>,
    flat: i32,
}

impl Damage {
    pub fn parse(text: &str) -> Result<Self, Message> {
        let (mut dice, mut flat) = (Vec::new(), 0);
        let compact = text.to_lowercase().replace(' ', "").replace('-', "+-");
        let mut read = |term: &str| {
            match term.split_once('d') {
                Some((count, sides)) => {
                    let sides = sides.parse().ok().filter(|sides| *sides > 0)?;
                    dice.push((if count.is_empty() { 1 } else { count.parse().ok()? }, sides));
                }
                None => flat += term.parse::<i32>().ok().filter(|flat| flat.abs_diff(0) <= 1_000_000)?,
            }
            Some(())
        };
        let readable = compact.len() <= 100 && compact.split('+').try_for_each(&mut read).is_some();
        if readable { Ok(Self { dice, flat }) } else { Err(msg!("bad-damage", text = text)) }
    }

    pub fn die(sides: i32) -> Self {
        Self { dice: vec![(1, sides.clamp(1, u16::MAX.into()) as u16)], flat: 0 }
    }

    /// Each die's sides and face, and the flat part.
    pub fn roll(&self, stream: &mut crate::random::Stream) -> (Vec<(u32, u32)>, i32) {
        let dice = self.dice.iter().flat_map(|&(count, sides)| std::iter::repeat_n(u32::from(sides), count.into()));
        (dice.map(|sides| (sides, stream.between(1, sides))).collect(), self.flat)
    }

    /// The total, which is never below 0. A critical hit rolls each die twice.
    pub fn total(&self, stream: &mut crate::random::Stream, critical: bool, faces: &mut Vec<u32>) -> u32 {
        let before = faces.len();
        for &(count, sides) in &self.dice {
            faces.extend((0..u32::from(count) << u32::from(critical)).map(|_| stream.between(1, sides.into())));
        }
        faces[before..].iter().fold(0_u32, |sum, face| sum.saturating_add(*face)).saturating_add_signed(self.flat)
    }

    pub fn dice_count(&self) -> u32 {
        self.dice.iter().map(|(count, _)| u32::from(*count)).sum()
    }

    /// With `step` added so many times.
    pub fn raised(&self, step: &Self, times: u8) -> Self {
        let mut raised = Self { dice: self.dice.clone(), flat: self.flat + step.flat * i32::from(times) };
        for &(count, sides) in step.dice.iter().filter(|_| times > 0) {
            let added = count.saturating_mul(times.into());
            match raised.dice.iter_mut().find(|(_, own)| *own == sides) {
                Some((own, _)) => *own = own.saturating_add(added),
                None => raised.dice.push((added, sides)),
            }
        }
        raised
    }

    /// The same dice, in another number, with an average near that.
    pub fn scaled_to(&self, average: f64) -> Self {
        let Some(&(_, sides)) = self.dice.first() else {
            return Self { dice: Vec::new(), flat: average.round().max(1.0) as i32 };
        };
        let (each, share) = ((f64::from(sides) + 1.0) / 2.0, f64::from(self.flat) / self.average().max(1.0));
        let count = (average * (1.0 - share) / each).round().clamp(1.0, 999.0);
        Self {
            dice: vec![(count as u16, sides)],
            flat: if self.flat == 0 { 0 } else { ((average - count * each).round() as i32).max(self.flat.min(0)) },
        }
    }

    pub fn flat(&self) -> i32 {
        self.flat
    }

    pub fn average(&self) -> f64 {
        let averages = self.dice.iter().map(|&(count, sides)| f64::from(count) * (f64::from(sides) + 1.0) / 2.0);
        averages.sum::<f64>() + f64::from(self.flat)
    }

    pub fn text(&self, times: u8, bonus: i32) -> String {
        let mut text = String::new();
        for (count, sides) in &self.dice {
            let plus = if text.is_empty() { "" } else { "+" };
            let _ = write!(text, "{plus}{}d{sides}", u32::from(*count) * u32::from(times));
        }
        let _ = match self.flat + bonus {
            flat if text.is_empty() => write!(text, "{}", flat.max(0)),
            0 => Ok(()),
            flat => write!(text, "{flat:+}"),
        };
        text
    }
}
