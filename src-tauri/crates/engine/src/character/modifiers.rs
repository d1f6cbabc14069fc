//! The `add` and `set` rules that a character has gained, filed by what they change.

use super::build::Scope;
use crate::formula::Formula;
use crate::rules::{Modifier, Target};

pub struct Applied<'a> {
    pub scope: Scope,
    pub modifier: &'a Modifier,
    pub condition: Option<&'a Formula>,
    /// The amount, if it is a plain number.
    pub constant: Option<i32>,
    pub only_worn: bool,
}

pub struct Modifiers<'a> {
    /// By target, and within a target in the order of gaining.
    all: Vec<Applied<'a>>,
    /// Where each target's begin. The last is where they all end.
    starts: [u32; Target::COUNT + 1],
}

impl<'a> Modifiers<'a> {
    pub fn new() -> Self {
        Self { all: Vec::with_capacity(16), starts: [0; _] }
    }

    pub fn add(&mut self, applied: Applied<'a>) {
        let later = &mut self.starts[applied.modifier.target as usize + 1..];
        self.all.insert(later[0] as usize, applied);
        later.iter_mut().for_each(|start| *start += 1);
    }

    #[inline]
    pub fn of(&self, target: Target) -> &[Applied<'a>] {
        &self.all[self.starts[target as usize] as usize..self.starts[target as usize + 1] as usize]
    }
}
