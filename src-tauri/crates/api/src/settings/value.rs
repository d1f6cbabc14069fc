//! Reading and writing one setting's value.

use serde::Serialize;

use super::Control;
use crate::{Keyed, Message, Weight, msg};

pub(super) trait Value: Sized + Serialize {
    /// The error says what the setting takes.
    fn parse(text: &str, control: Control) -> Result<Self, Message>;
    fn text(&self) -> String;
}

impl<T: Keyed + Serialize> Value for T {
    fn parse(text: &str, _: Control) -> Result<Self, Message> {
        T::from_key(text).ok_or_else(|| msg!("expected-one-of", choices = T::KEYS.join(", ")))
    }

    fn text(&self) -> String {
        self.key().to_owned()
    }
}

impl Value for u32 {
    fn parse(text: &str, control: Control) -> Result<Self, Message> {
        let (min, max) = if let Control::Number { min, max } = control { (min, max) } else { (0, u32::MAX) };
        let number = text.trim_end_matches('%').trim().parse().ok().filter(|number| (min..=max).contains(number));
        number.ok_or_else(|| msg!("expected-number", min = min, max = max))
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

impl Value for bool {
    fn parse(text: &str, _: Control) -> Result<Self, Message> {
        match text.to_lowercase().as_str() {
            "true" | "yes" | "on" | "1" => Ok(true),
            "false" | "no" | "off" | "0" => Ok(false),
            _ => Err(msg!("expected-one-of", choices = "true, false")),
        }
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

impl Value for String {
    fn parse(text: &str, _: Control) -> Result<Self, Message> {
        if (1..=500).contains(&text.chars().count()) { Ok(text.to_owned()) } else { Err(msg!("expected-text")) }
    }

    fn text(&self) -> String {
        self.clone()
    }
}

impl Value for Weight {
    fn parse(text: &str, _: Control) -> Result<Self, Message> {
        Weight::parse(text).ok_or_else(|| msg!("expected-weight", max = Weight::MAX))
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

impl Value for Vec<Weight> {
    fn parse(text: &str, control: Control) -> Result<Self, Message> {
        // Semicolons free the comma to be a decimal mark.
        let separator = if text.contains(';') { ';' } else { ',' };
        let parts = text.trim_matches(['[', ']']).split(separator);
        let weights = parts.map(|part| Value::parse(part, control)).collect::<Result<Self, _>>()?;
        match control {
            Control::FluencyWeights if weights.len() != 3 => Err(msg!("expected-three-weights")),
            _ if weights.len() > 20 => Err(msg!("expected-fewer-weights", max = 20)),
            _ if weights.iter().all(|weight| weight.0 == 0) => Err(msg!("expected-some-weight")),
            _ => Ok(weights),
        }
    }

    fn text(&self) -> String {
        self.iter().map(Weight::to_string).collect::<Vec<_>>().join(",")
    }
}
