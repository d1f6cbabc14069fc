//! Problems that only show across rows: empty choice lists, cycles, and what depends on what.

use hahmo_api::tables::{Kind, Problem, Severity};
use hahmo_api::{SpellMode, Suggestion, msg};
use petgraph::algo::kosaraju_scc;
use petgraph::graph::DiGraph;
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
                let empty = candidates(grant)
                    .any(|among| among.pool.ids().is_empty() && !(among.kind == Kind::Spell && self.lists_spells(id)));
                let messages = [
                    cycle.map(|gift| msg!("rule-cycle", name = &self[gift].name)),
                    empty.then(|| msg!("rule-empty-choice")),
                ];
                problems.extend(messages.into_iter().flatten().map(|message| Problem {
                    kind: entry.kind,
                    key: entry.key.to_string(),
                    field: format!("rules.{}", grant.line),
                    message,
                    severity: Severity::Mild,
                }));
            }
        }
        problems.dedup();
        problems
    }

    /// Whether the row, its class or a row that it gives adds spells to the list that it chooses from.
    fn lists_spells(&self, id: Id) -> bool {
        let lists = |grant: &Grant| matches!(&grant.effect, Effect::Give { manner, .. } if manner.mode == Some(SpellMode::Listed));
        let given = self.grants(id).iter().flat_map(gifts);
        given.chain(self[id].parent).chain([id]).any(|id| self.grants(id).iter().any(lists))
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

    /// Numbers the strongly connected components of "gives".
    fn components(&self) -> Vec<usize> {
        let mut graph = DiGraph::<(), ()>::new();
        let nodes: Vec<_> = (0..self.len()).map(|_| graph.add_node(())).collect();
        for (giver, node) in nodes.iter().enumerate() {
            for gift in self.grants(Id::new(giver)).iter().flat_map(gifts) {
                graph.add_edge(*node, nodes[gift.index()], ());
            }
        }
        let mut components = vec![0; nodes.len()];
        for (number, members) in kosaraju_scc(&graph).iter().enumerate() {
            for member in members {
                components[member.index()] = number;
            }
        }
        components
    }
}

pub(super) fn gifts(grant: &Grant) -> impl Iterator<Item = Id> {
    let entries = if let Effect::Give { entries, .. } = &grant.effect { &entries[..] } else { &[] };
    entries.iter().map(|(id, _)| *id)
}

fn bundle_parts(grant: &Grant) -> impl Iterator<Item = &BundlePart> {
    let bundles = if let Effect::Bundles(bundles) = &grant.effect { &bundles[..] } else { &[] };
    bundles.iter().flatten()
}

pub(super) fn candidates(grant: &Grant) -> impl Iterator<Item = &Candidates> {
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
