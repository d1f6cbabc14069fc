//! Reads one row's fields and collects its problems.

use hahmo_api::msg;
use hahmo_api::tables::{Kind, Problem, Row, Severity};

use super::id::Id;
use super::index::Index;
use crate::formula::{Flaw, Formula};

pub(super) struct Reader<'a> {
    pub kind: Kind,
    pub row: &'a Row,
    pub index: &'a Index,
    pub problems: &'a mut Vec<Problem>,
}

impl Reader<'_> {
    pub fn report(&mut self, field: &str, Flaw { message, severity }: Flaw) {
        self.problems.push(Problem {
            kind: self.kind,
            key: self.row.key.clone(),
            field: field.to_owned(),
            message,
            severity,
        });
    }

    /// Blank text is no value, and no problem.
    pub fn parse<T, E: Into<Flaw>>(
        &mut self,
        field: &str,
        text: &str,
        parse: impl FnOnce(&str) -> Result<T, E>,
    ) -> Option<T> {
        if text.trim().is_empty() {
            return None;
        }
        parse(text).map_err(|flaw| self.report(field, flaw.into())).ok()
    }

    pub fn field<T, E: Into<Flaw>>(&mut self, field: &str, parse: impl FnOnce(&str) -> Result<T, E>) -> Option<T> {
        self.parse(field, self.row.text(field), parse)
    }

    pub fn reference(&mut self, field: &str, kind: Kind) -> Option<Id> {
        let index = self.index;
        let unknown = |text: &str| Flaw::mild(msg!("unknown-row", kind = kind.label(), name = text));
        self.field(field, |text| index.find(kind, text).ok_or_else(|| unknown(text))).flatten()
    }

    /// One that cannot be read is met by nobody. It is often prose, which is worth keeping.
    pub fn requirement(&mut self) -> Option<Formula> {
        if self.row.requires.trim().is_empty() {
            return None;
        }
        match Formula::parse(&self.row.requires, &self.index.columns) {
            Ok(formula) => Some(formula),
            Err(Flaw { message, severity }) => {
                let severity = if severity == Severity::PastLimit { severity } else { Severity::Mild };
                self.report("requires", Flaw { message: msg!("requires-unreadable", cause = message), severity });
                Some(Formula::Number(0.0))
            }
        }
    }
}
