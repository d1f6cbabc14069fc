use super::id::Id;
use crate::random::Stream;

/// Candidates in the order of their ids, with running totals of their weights.
#[derive(Debug, Clone, Default)]
pub struct Pool {
    ids: Vec<Id>,
    totals: Vec<u64>,
    total: u64,
    /// Draws from equal weights take another path, on which every seed's result depends.
    uneven: bool,
}

impl Pool {
    /// Blind tries cost the same however long the table is; only when they all miss is it read through.
    const TRIES: usize = 24;

    pub fn push(&mut self, id: Id, weight: u32) {
        if weight > 0 {
            self.uneven |= self.totals.first().is_some_and(|first| *first != u64::from(weight));
            self.total += u64::from(weight);
            self.ids.push(id);
            self.totals.push(self.total);
        }
    }

    pub fn ids(&self) -> &[Id] {
        &self.ids
    }

    pub fn contains(&self, id: Id) -> bool {
        self.ids.binary_search(&id).is_ok()
    }

    pub fn weighted(&self) -> impl Iterator<Item = (Id, u32)> + Clone {
        let before = std::iter::once(&0).chain(&self.totals);
        self.ids.iter().zip(self.totals.iter().zip(before)).map(|(id, (total, before))| (*id, (total - before) as u32))
    }

    pub fn narrowed(&self, passes: impl Fn(Id) -> bool) -> Self {
        self.weighted().filter(|(id, _)| passes(*id)).collect()
    }

    fn any_place(&self, stream: &mut Stream) -> usize {
        if !self.uneven {
            return stream.index(self.ids.len());
        }
        let point = stream.below(self.total);
        self.totals.partition_point(|total| *total <= point)
    }

    /// One of the candidates that pass, by weight.
    pub fn draw(&self, stream: &mut Stream, passes: impl Fn(Id) -> bool) -> Option<Id> {
        for _ in 0..Self::TRIES.min(self.ids.len() / 2) {
            let id = self.ids[self.any_place(stream)];
            if passes(id) {
                return Some(id);
            }
        }
        // One pass: each candidate replaces the pick with its share of the weight seen so far.
        let mut seen = 0;
        self.weighted().filter(|(id, _)| passes(*id)).fold(None, |pick, (id, weight)| {
            seen += u64::from(weight);
            if stream.below(seen) < weight.into() { Some(id) } else { pick }
        })
    }

    /// From those that are also `better`, if any is.
    pub fn draw_preferring(
        &self,
        stream: &mut Stream,
        passes: impl Fn(Id) -> bool,
        better: impl Fn(Id) -> bool,
    ) -> Option<Id> {
        self.draw(stream, |id| passes(id) && better(id)).or_else(|| self.draw(stream, &passes))
    }
}

impl FromIterator<(Id, u32)> for Pool {
    fn from_iter<I: IntoIterator<Item = (Id, u32)>>(candidates: I) -> Self {
        let mut sorted: Vec<_> = candidates.into_iter().collect();
        sorted.sort_unstable();
        sorted.dedup_by_key(|(id, _)| *id);
        let mut pool = Self::default();
        for (id, weight) in sorted {
            pool.push(id, weight);
        }
        pool
    }
}
