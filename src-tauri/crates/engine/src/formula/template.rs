use std::fmt::Write;

use hahmo_api::{Message, Text};
use smallvec::SmallVec;

use super::{Facts, Formula, Words};

/// One for each formula of a template.
pub type Values = SmallVec<[f64; 4]>;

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
        // Looking for one character is much faster than for either of two, and most texts have none.
        let braces = text.contains('{').then(|| text.match_indices(['{', '}']));
        for (index, brace) in braces.into_iter().flatten() {
            if brace == "{" {
                // Doubled braces are other tools' markup, never ours.
                open = (!text[..index].ends_with('{')).then_some(index);
            } else if let Some(start) = open.take() {
                let inner = &text[start + 1..index];
                match Formula::parse(inner, columns) {
                    Ok(formula) => {
                        slots.push(Slot { range: start..index + 1, signed: inner.starts_with('+'), formula })
                    }
                    Err(message) => problem = problem.or(Some(message)),
                }
            }
        }
        (Self { text: text.into(), slots: slots.into() }, problem)
    }

    pub fn text(&self) -> &Text {
        &self.text
    }

    pub fn has_formulas(&self) -> bool {
        !self.slots.is_empty()
    }

    pub fn values(&self, facts: &impl Facts) -> Values {
        self.slots.iter().map(|slot| slot.formula.value(facts)).collect()
    }

    pub fn render(&self, values: &Values) -> Text {
        let mut rendered = String::with_capacity(self.text.len() + 8);
        let mut done = 0;
        for (slot, &value) in self.slots.iter().zip(values) {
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
