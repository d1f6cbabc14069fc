//! Each decision has a path, and a random stream of its own made from the seed and that path. A recipe can keep a
//! decision's value, which then holds for as long as it is legal.

use hahmo_api::{Keyed, Part, Pick, PickId, Recipe, original_seed};
use rustc_hash::FxHashMap;

use crate::Rules;
use crate::random::{Stream, hash, mix};
use crate::rules::{Id, Pool};

#[derive(Clone, Copy)]
pub struct Path {
    hash: u64,
    pub part: Part,
}

impl Path {
    pub const fn new(part: Part, label: &str) -> Self {
        Self { hash: hash(label), part }
    }

    pub fn then(self, step: impl Into<u64>) -> Self {
        Self { hash: mix(self.hash, step.into()), ..self }
    }

    pub fn nth(self, index: usize) -> Self {
        self.then(index as u64)
    }

    pub fn id(self) -> PickId {
        (self.hash >> 32) as PickId
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    Entry(Id),
    Number(u64),
}

pub struct Decision {
    pub id: PickId,
    pub part: Part,
    pub value: Value,
    /// The seed alone gives this value, so a recipe need not keep it.
    pub natural: bool,
}

impl Decision {
    pub fn to_pick(&self, rules: &Rules) -> Pick {
        let value = match self.value {
            Value::Entry(id) => rules.address(id),
            Value::Number(number) => number.to_string(),
        };
        Pick { id: self.id, part: self.part, value }
    }
}

pub struct Decider<'a> {
    rules: &'a Rules,
    recipe: &'a Recipe,
    seed: u64,
    kept: FxHashMap<PickId, Value>,
    /// Kept entries that new draws leave alone while they can, so that a reroll does not push a later pick out.
    reserved: Vec<Id>,
    pub trace: Option<Vec<Decision>>,
    /// A decision whose legal values are wanted, and those values once it has been reached.
    pub probe: Option<(PickId, Vec<Id>)>,
}

impl<'a> Decider<'a> {
    pub fn new(rules: &'a Rules, recipe: &'a Recipe) -> Self {
        let read = |text: &str| rules.at(text).map(Value::Entry).or_else(|| text.parse().ok().map(Value::Number));
        let kept = recipe.kept.iter().filter_map(|pick| Some((pick.id, read(&pick.value)?))).collect();
        Self {
            rules,
            recipe,
            seed: hash(original_seed(&recipe.seed)),
            kept,
            reserved: Vec::new(),
            trace: None,
            probe: None,
        }
    }

    pub fn traced(self) -> Self {
        Self { trace: Some(Vec::new()), ..self }
    }

    /// Only for working out a revision. Draws that this changes are traced as not natural, so a plain roll repeats them.
    pub fn reserving(self) -> Self {
        let entries =
            self.kept.values().filter_map(|value| if let Value::Entry(id) = value { Some(*id) } else { None });
        Self { reserved: entries.collect(), ..self.traced() }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn key(&self, path: Path) -> u64 {
        let rerolls = self.recipe.rerolls.get(&path.part).copied().unwrap_or(0);
        mix(self.seed.wrapping_add(rerolls.into()), path.hash)
    }

    pub fn stream(&self, path: Path) -> Stream {
        Stream::new(self.key(path))
    }

    /// The id by which a sheet refers to the decision.
    pub fn pick_id(&self, path: Path) -> Option<PickId> {
        self.trace.as_ref().map(|_| path.id())
    }

    pub fn kept_entry(&self, path: Path) -> Option<Id> {
        if let Value::Entry(id) = self.kept.get(&path.id())? { Some(*id) } else { None }
    }

    pub fn kept_number(&self, path: Path) -> Option<u64> {
        if let Value::Number(number) = self.kept.get(&path.id())? { Some(*number) } else { None }
    }

    pub fn keeps(&self, id: Id) -> bool {
        self.kept.values().any(|value| *value == Value::Entry(id))
    }

    /// For decisions so far that depend on later ones, which a revision may change.
    pub fn keep_all(&mut self, part: Part) {
        for decision in self.trace.iter_mut().flatten().filter(|decision| decision.part == part) {
            decision.natural = false;
        }
    }

    pub fn record(&mut self, path: Path, value: Value, natural: bool) {
        if let Some(trace) = &mut self.trace {
            trace.push(Decision { id: path.id(), part: path.part, value, natural });
        }
    }

    /// `draw` may return only legal entries that the test given to it lets through.
    pub fn entry(
        &mut self,
        path: Path,
        legal: impl Fn(Id) -> bool,
        draw: impl Fn(&mut Stream, &dyn Fn(Id) -> bool) -> Option<Id>,
    ) -> Option<Id> {
        if let Some((_, options)) = self.probe.as_mut().filter(|(id, _)| *id == path.id()) {
            *options = (0..self.rules.len()).map(Id::new).filter(|id| legal(*id)).collect();
        }
        let natural = draw(&mut self.stream(path), &|_| true);
        let free = |id: Id| !self.reserved.contains(&id);
        let picked = match self.kept_entry(path).filter(|id| legal(*id)) {
            Some(kept) => kept,
            None if natural.is_some_and(free) => natural?,
            None => natural.map(|natural| draw(&mut self.stream(path), &free).unwrap_or(natural))?,
        };
        self.record(path, Value::Entry(picked), natural == Some(picked));
        Some(picked)
    }

    /// One of the pool's legal entries; one that is also `better`, if there is any.
    pub fn in_pool(
        &mut self,
        path: Path,
        pool: &Pool,
        legal: impl Fn(Id) -> bool,
        better: impl Fn(Id) -> bool,
    ) -> Option<Id> {
        self.entry(
            path,
            |id| pool.contains(id) && legal(id),
            |stream, free| pool.draw_preferring(stream, |id| free(id) && legal(id), &better),
        )
    }

    pub fn number(
        &mut self,
        path: Path,
        legal: impl Fn(u32) -> bool,
        draw: impl FnOnce(&mut Stream) -> Option<u32>,
    ) -> Option<u32> {
        let natural = draw(&mut self.stream(path));
        let kept = self.kept_number(path).and_then(|number| number.try_into().ok()).filter(|number| legal(*number));
        let picked = kept.or(natural)?;
        self.record(path, Value::Number(picked.into()), natural == Some(picked));
        Some(picked)
    }

    pub fn between(&mut self, path: Path, least: u32, most: u32) -> u32 {
        self.number(path, |number| (least..=most).contains(&number), |stream| Some(stream.between(least, most)))
            .unwrap_or(least)
    }

    /// One of a few things that are not rows, such as abilities.
    pub fn one_of<T: Keyed>(
        &mut self,
        path: Path,
        legal: &[T],
        draw: impl FnOnce(&mut Stream) -> Option<T>,
    ) -> Option<T> {
        let is_legal = |number: u32| legal.iter().any(|it| it.index() == number as usize);
        let index = self.number(path, is_legal, |stream| draw(stream).map(|it| it.index() as u32))?;
        Some(T::ALL[index as usize])
    }
}
