//! The `add` and `set` rules that a character has gained, filed by what they change.

use hahmo_api::Keyed;

use super::scope::Scope;
use crate::formula::Formula;
use crate::rules::{Id, Modifier, Target};

pub struct Applied<'a> {
    pub scope: Scope,
    pub modifier: &'a Modifier,
    pub condition: Option<&'a Formula>,
}

/// Each target's, in the order of gaining.
#[derive(Default)]
pub struct Modifiers<'a>([Vec<Applied<'a>>; Target::ALL.len()]);

impl<'a> Modifiers<'a> {
    pub fn add(&mut self, applied: Applied<'a>) {
        self.0[applied.modifier.target.index()].push(applied);
    }

    pub fn remove_those_of(&mut self, owner: Id) {
        for list in &mut self.0 {
            list.retain(|applied| applied.scope.owner != owner);
        }
    }

    pub fn of(&self, target: Target) -> &[Applied<'a>] {
        &self.0[target.index()]
    }
}
