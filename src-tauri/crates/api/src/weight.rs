use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use specta::Type;

/// A relative chance, held in hundredths so that draws use whole numbers on every device.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Type)]
pub struct Weight(#[specta(type = f64)] pub u32);

impl Weight {
    pub const ONE: Self = Self(100);
    pub const MAX: u32 = 1_000_000;

    /// A weight above 0 never rounds down to "never".
    pub fn from_number(number: f64) -> Option<Self> {
        let least = u32::from(number > 0.0);
        (0.0..=f64::from(Self::MAX)).contains(&number).then(|| Self(((number * 100.0).round() as u32).max(least)))
    }

    /// Takes a decimal comma and a percent sign too.
    pub fn parse(text: &str) -> Option<Self> {
        Self::from_number(text.trim().trim_end_matches('%').trim_end().replace(',', ".").parse().ok()?)
    }

    pub fn number(self) -> f64 {
        f64::from(self.0) / 100.0
    }
}

impl Default for Weight {
    fn default() -> Self {
        Self::ONE
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl Serialize for Weight {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(100) {
            serializer.serialize_u32(self.0 / 100)
        } else {
            serializer.serialize_f64(self.number())
        }
    }
}

impl<'de> Deserialize<'de> for Weight {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_number(f64::deserialize(deserializer)?)
            .ok_or_else(|| de::Error::custom(format_args!("a weight is from 0 to {}", Self::MAX)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_weights_as_people_type_them() {
        assert_eq!(Weight::parse(" 34,9 %"), Some(Weight(3490)));
        assert_eq!(Weight::parse("0.001"), Some(Weight(1)));
        assert_eq!(Weight::parse("0"), Some(Weight(0)));
        for bad in ["-1", "NaN", "inf", "", "many", "1e9"] {
            assert_eq!(Weight::parse(bad), None, "{bad}");
        }
    }
}
