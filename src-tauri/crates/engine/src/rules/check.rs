//! Problems that only show across rows: empty choice lists, cycles, and what depends on what.

use hahmo_api::tables::{Kind, Problem};
use hahmo_api::{Suggestion, msg};
use rustc_hash::FxHashSet;

use super::{BundlePart, Candidates, Effect, Entry, Grant, Id, Rules};

impl Rules {
    pub fn problems(&self) -> Vec<Problem> {
        let mut problems = self.problems.clone();
        for id in (0..self.len()).map(Id::new) {
            // Grants that a roll has read already are read again, for their problems.
            let _ = self[id].grants.set(self.read_grants(id, &mut problems));
        }
        problems.sort_by(|one, other| (one.kind, &one.key).cmp(&(other.kind, &other.key)));
        let components = self.components();
        for (id, entry) in (0..).map(Id::new).zip(&self.entries) {
            for grant in self.grants(id) {
                let cycle = gifts(grant).find(|gift| components[gift.index()] == components[id.index()]);
                let empty = candidates(grant).any(|among| among.pool(self).ids().is_empty());
                let messages = [
                    cycle.map(|gift| msg!("rule-cycle", name = &self[gift].name)),
                    empty.then(|| msg!("rule-empty-choice")),
                ];
                problems.extend(messages.into_iter().flatten().map(|message| Problem {
                    kind: entry.kind,
                    key: entry.key.to_string(),
                    field: format!("rules.{}", grant.line),
                    message,
                }));
            }
        }
        problems.dedup();
        problems
    }

    /// The other enabled rows that name any of these in a rule or a field.
    pub fn users<'k>(&self, kind: Kind, keys: impl Iterator<Item = &'k str>) -> Vec<(Kind, Suggestion)> {
        let used: FxHashSet<Id> = keys.filter_map(|key| self.find(kind, key)).collect();
        let lists =
            |spell: &Entry| kind == Kind::Class && used.iter().any(|id| spell.words.contains(self[*id].key_word));
        let uses = |id: Id, entry: &Entry| {
            let fields = entry.parent.into_iter().chain(entry.race().and_then(|race| race.names));
            fields.chain(self.grants(id).iter().flat_map(named)).any(|id| used.contains(&id))
                || (entry.kind == Kind::Spell && lists(entry))
        };
        let users = (0..).map(Id::new).zip(&self.entries).filter(|(id, entry)| !used.contains(id) && uses(*id, entry));
        users.map(|(_, it)| (it.kind, Suggestion { key: it.key.to_string(), name: it.name.to_string() })).collect()
    }

    /// Numbers the strongly connected components of "gives", by Kosaraju's method and without recursion.
    fn components(&self) -> Vec<usize> {
        let edges: Vec<Vec<usize>> = (0..self.len())
            .map(|id| self.grants(Id::new(id)).iter().flat_map(gifts).map(Id::index).collect())
            .collect();
        let mut givers = vec![Vec::new(); edges.len()];
        let mut finished = Vec::new();
        let mut seen = vec![false; edges.len()];
        for root in 0..edges.len() {
            edges[root].iter().for_each(|gift| givers[*gift].push(root));
            let mut stack = vec![(root, false)];
            while let Some((node, leaving)) = stack.pop() {
                if leaving {
                    finished.push(node);
                } else if !std::mem::replace(&mut seen[node], true) {
                    stack.push((node, true));
                    stack.extend(edges[node].iter().map(|gift| (*gift, false)));
                }
            }
        }
        let mut components = vec![usize::MAX; edges.len()];
        for root in finished.into_iter().rev() {
            let mut stack = vec![root];
            while let Some(node) = stack.pop() {
                if components[node] == usize::MAX {
                    components[node] = root;
                    stack.extend(&givers[node]);
                }
            }
        }
        components
    }
}

fn gifts(grant: &Grant) -> impl Iterator<Item = Id> {
    let entries = if let Effect::Give { entries, .. } = &grant.effect { &entries[..] } else { &[] };
    entries.iter().map(|(id, _)| *id)
}

fn bundle_parts(grant: &Grant) -> impl Iterator<Item = &BundlePart> {
    let bundles = if let Effect::Bundles(bundles) = &grant.effect { &bundles[..] } else { &[] };
    bundles.iter().flatten()
}

fn candidates(grant: &Grant) -> impl Iterator<Item = &Candidates> {
    let chosen = if let Effect::Choose(choice) = &grant.effect { Some(&choice.among) } else { None };
    bundle_parts(grant)
        .filter_map(|part| if let BundlePart::Any(among, _) = part { Some(among) } else { None })
        .chain(chosen)
}

fn named(grant: &Grant) -> Vec<Id> {
    let bundled =
        bundle_parts(grant).filter_map(|part| if let BundlePart::Item(id, _) = part { Some(*id) } else { None });
    let listed = candidates(grant).flat_map(|among| among.named.iter().flatten().copied());
    gifts(grant).chain(bundled).chain(listed).collect()
}
