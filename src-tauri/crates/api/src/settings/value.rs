//! Reading and writing one setting's value.

use std::collections::BTreeMap;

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
    fn parse(text: &str, control: Control) -> Result<Self, Message> {
        if let Control::Choice(keys) = control
            && !keys.contains(&text)
        {
            return Err(msg!("expected-one-of", choices = keys.join(", ")));
        }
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

#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct ScoreArray(pub [i32; 6]);

/// Each score that can be bought, with its cost, the lowest score first.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct PointCosts(pub BTreeMap<i32, u32>);

const MAX_SCORE: i32 = 30;
/// Every way to spend the points is listed for each roll.
const MAX_PRICED_SCORES: usize = 16;

fn score(text: &str) -> Option<i32> {
    text.trim().parse().ok().filter(|score| (1..=MAX_SCORE).contains(score))
}

impl Value for ScoreArray {
    fn parse(text: &str, _: Control) -> Result<Self, Message> {
        let parts = text.split([',', ';', ' ', '[', ']']).filter(|part| !part.is_empty());
        let scores = parts.map(score).collect::<Option<Vec<_>>>().and_then(|scores| scores.try_into().ok());
        scores.map(Self).ok_or_else(|| msg!("expected-six-scores", max = MAX_SCORE))
    }

    fn text(&self) -> String {
        self.0.map(|score| score.to_string()).join(",")
    }
}

impl Value for PointCosts {
    fn parse(text: &str, _: Control) -> Result<Self, Message> {
        let priced = |part: &str| {
            let (bought, cost) = part.split_once(':')?;
            Some((score(bought)?, cost.trim().parse::<u8>().ok()?.into()))
        };
        match text.split([',', ';']).map(priced).collect::<Option<BTreeMap<_, _>>>() {
            Some(costs) if costs.len() <= MAX_PRICED_SCORES => Ok(Self(costs)),
            _ => Err(msg!("expected-point-costs", max = MAX_PRICED_SCORES)),
        }
    }

    fn text(&self) -> String {
        self.0.iter().map(|(score, cost)| format!("{score}:{cost}")).collect::<Vec<_>>().join(",")
    }
}

/// Of rows, in order and without repeats.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Keys(pub Vec<String>);

const MAX_KEYS: usize = 50;

impl Value for Keys {
    fn parse(text: &str, _: Control) -> Result<Self, Message> {
        let mut keys: Vec<_> = text.split([',', ';']).map(crate::names::slug).filter(|key| !key.is_empty()).collect();
        keys.sort();
        keys.dedup();
        if keys.len() <= MAX_KEYS { Ok(Self(keys)) } else { Err(msg!("expected-fewer-keys", max = MAX_KEYS)) }
    }

    fn text(&self) -> String {
        self.0.join(",")
    }
}
