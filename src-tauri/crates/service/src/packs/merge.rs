//! Which side of a merge has changed each thing, and the report on that.

use std::collections::BTreeMap;

use hahmo_api::commands::{PackChanges, PackOutcome, PackReport};
use hahmo_api::{Keyed, Message};
use hahmo_store::{Digest, Lineage, Read, Thing};

use crate::database::Stored;

/// How many things a report names under each outcome.
const LISTED: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Verdict {
    Same,
    Mine,
    Theirs,
    /// Both sides have changed it, and both still have it.
    Both,
}

pub struct Merge {
    pub mine: BTreeMap<Thing, Lineage>,
    theirs: BTreeMap<Thing, Lineage>,
    revive: bool,
    /// The lineages that change.
    pub joined: BTreeMap<Thing, Lineage>,
    pub report: PackReport,
}

fn is_gone(digest: &Digest) -> bool {
    [Digest::absent(), Digest::of_removed_bundled_row()].contains(digest)
}

impl Merge {
    pub fn new(read: Read, stamps: &BTreeMap<String, Vec<String>>, revive: bool) -> Stored<Self> {
        let theirs = stamps.iter().filter_map(|(thing, stamps)| Some((Thing::parse(thing)?, Lineage(stamps.clone()))));
        let changes = PackOutcome::ALL.iter().map(|&outcome| PackChanges { outcome, count: 0, first: Vec::new() });
        let report = PackReport { changes: changes.collect(), ..PackReport::default() };
        Ok(Self { mine: read.lineages()?, theirs: theirs.collect(), revive, joined: BTreeMap::new(), report })
    }

    /// What the pack says was removed. A thing that is merely missing from it was not.
    pub fn tombstones(&self) -> Vec<Thing> {
        self.theirs.iter().filter(|(_, lineage)| lineage.is_absent()).map(|(thing, _)| thing.clone()).collect()
    }

    /// Whether the pack has not heard of the thing's present version here.
    pub fn is_news_to_them(&self, thing: &Thing) -> bool {
        let mine = self.mine.get(thing).filter(|mine| !mine.is_absent());
        mine.is_some_and(|mine| self.theirs.get(thing).is_none_or(|theirs| !theirs.follows(mine)))
    }

    /// `digest` is of what the pack has. A change wins over a removal.
    pub fn judge(&mut self, thing: Thing, digest: &Digest) -> Verdict {
        let mine = self.mine.get(&thing).cloned().unwrap_or_default();
        let theirs = self.theirs.get(&thing).cloned().unwrap_or_default().reaching(digest);
        let own = mine.digest();
        let verdict = match (mine.follows(&theirs), theirs.follows(&mine)) {
            _ if own == *digest => Verdict::Same,
            (true, _) if self.revive && is_gone(&own) && !is_gone(digest) => Verdict::Theirs,
            (true, _) => Verdict::Mine,
            (_, true) => Verdict::Theirs,
            _ if is_gone(digest) => Verdict::Mine,
            _ if is_gone(&own) => Verdict::Theirs,
            _ => Verdict::Both,
        };
        let joined = mine.joined(&theirs, if verdict == Verdict::Theirs { digest } else { &own });
        self.joined.insert(thing, joined);
        verdict
    }

    pub fn tell(&mut self, outcome: PackOutcome, what: Message) {
        let changes = &mut self.report.changes[outcome.index()];
        changes.count += 1;
        if changes.first.len() < LISTED {
            changes.first.push(what);
        }
    }

    pub fn warn(&mut self, warning: Message) {
        if self.report.warnings.len() < LISTED {
            self.report.warnings.push(warning);
        }
    }

    /// Reports on a thing that is there, or not, on each side.
    pub fn tell_verdict(&mut self, verdict: Verdict, is_here: bool, is_there: bool, what: Message) {
        let outcome = match (verdict, is_here, is_there) {
            (Verdict::Same, ..) | (_, false, false) => return,
            (Verdict::Both, ..) => PackOutcome::BothKept,
            (Verdict::Mine, true, _) => PackOutcome::KeptHere,
            (Verdict::Mine, false, true) => PackOutcome::RemovedHere,
            (Verdict::Theirs, true, true) => PackOutcome::Changed,
            (Verdict::Theirs, true, false) => PackOutcome::Removed,
            (Verdict::Theirs, false, true) => PackOutcome::Added,
        };
        self.tell(outcome, what);
    }
}

/// `Blood Pact (2)`, or the first such name after it that is free.
pub fn second_name(name: &str, max_chars: usize, is_free: impl Fn(&str) -> bool) -> String {
    let stem: String = name.chars().take(max_chars - " (999)".len()).collect();
    (2..).map(|number| format!("{stem} ({number})")).find(|name| is_free(name)).unwrap_or(stem)
}
