use std::fmt::Write;

use hahmo_api::{Message, Text};

use super::{Facts, Formula, Words};

/// A description, with the `{formulas}` in it.
#[derive(Debug, Clone)]
pub struct Template {
    text: Text,
    slots: Box<[Slot]>,
}

#[derive(Debug, Clone)]
struct Slot {
    range: std::ops::Range<usize>,
    signed: bool,
    formula: Formula,
}

impl Template {
    /// Braces around something that is no formula stay as text; the first such is also reported.
    pub fn parse(text: &str, columns: &Words) -> (Self, Option<Message>) {
        let mut slots = Vec::new();
        let mut problem = None;
        let mut open = None;
        for (index, brace) in text.match_indices(['{', '}']) {
            if brace == "{" {
                // Doubled braces are other tools' markup, never ours.
                open = (!text[..index].ends_with('{')).then_some(index);
            } else if let Some(start) = open.take() {
                let inner = &text[start + 1..index];
                match Formula::parse(inner, columns) {
                    Ok(formula) => {
                        slots.push(Slot { range: start..index + 1, signed: inner.starts_with('+'), formula })
                    }
                    Err(flaw) => problem = problem.or(Some(flaw.message)),
                }
            }
        }
        (Self { text: text.into(), slots: slots.into() }, problem)
    }

    pub fn render(&self, facts: &impl Facts) -> Text {
        self.filled(|formula| formula.value(facts))
    }

    /// With a 1 for each formula, so that the text around them can be checked.
    pub fn with_ones(&self) -> Text {
        self.filled(|_| 1.0)
    }

    fn filled(&self, value_of: impl Fn(&Formula) -> f64) -> Text {
        if self.slots.is_empty() {
            return self.text.clone();
        }
        let mut rendered = String::new();
        let mut done = 0;
        for slot in &self.slots {
            let value = value_of(&slot.formula);
            rendered.push_str(&self.text[done..slot.range.start]);
            let fraction = [(0.125, "1/8"), (0.25, "1/4"), (0.5, "1/2")];
            let _ = match fraction.iter().find(|(number, _)| *number == value) {
                Some((_, text)) => write!(rendered, "{text}"),
                None if slot.signed => write!(rendered, "{:+}", Formula::rounded(value)),
                None => write!(rendered, "{}", Formula::rounded(value)),
            };
            done = slot.range.end;
        }
        rendered.push_str(&self.text[done..]);
        rendered.into()
    }
}
