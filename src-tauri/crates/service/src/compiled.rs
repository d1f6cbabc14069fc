//! The rules in the engine's form, made once for each revision.

use std::sync::{Arc, LazyLock, Mutex};

use hahmo_api::Result;
use hahmo_api::commands::Scope;
use hahmo_api::tables::{Family, Kind, Origin};
use hahmo_engine::pokemon::Pokedex;
use hahmo_engine::portrait::Art;
use hahmo_engine::{Rules, hash};
use hahmo_store::Read;

use crate::Service;
use crate::database::Stored;
use crate::support::lock;

pub static ART: LazyLock<Art> =
    LazyLock::new(|| Art::new(&hahmo_content::portrait_parts(), hahmo_content::PORTRAIT_DEFAULTS));

/// How often the database has been opened anew, and the revision of its rules.
type Edition = (u32, u32);
type Slot<T> = Mutex<Option<(Edition, Arc<T>)>>;

#[derive(Default)]
pub struct Compiled {
    rules: Slot<Rules>,
    pokedex: Slot<Pokedex>,
    fingerprint: Slot<u32>,
}

impl Service {
    /// Compiles the rules now, so that the first roll does not wait for that.
    pub fn warm_up(&self) {
        let _ = self.fingerprint();
        LazyLock::force(&ART);
    }

    pub(crate) fn rules(&self) -> Result<Arc<Rules>> {
        self.cached(&self.compiled.rules, |read, _| compile(read))
    }

    pub(crate) fn pokedex(&self) -> Result<Arc<Pokedex>> {
        self.cached(&self.compiled.pokedex, |read, _| Ok(Pokedex::new(read.rows_of(Kind::of_family(Family::Pokemon))?)))
    }

    /// The same on any two devices whose character rules are the same.
    pub(crate) fn fingerprint(&self) -> Result<u32> {
        let fingerprint = self.cached(&self.compiled.fingerprint, |read, edition| {
            let mut rows: Vec<_> = current(&self.compiled.rules, edition, || compile(read))?.rows().cloned().collect();
            for (_, row) in rows.iter_mut().filter(|(_, row)| row.origin == Origin::Edited) {
                row.origin = Origin::Bundled;
            }
            Ok((hash(&serde_json::to_string(&rows)?) >> 40) as u32)
        });
        fingerprint.map(|fingerprint| *fingerprint)
    }

    fn cached<T>(&self, slot: &Slot<T>, make: impl Fn(Read, Edition) -> Stored<T>) -> Result<Arc<T>> {
        self.database.with(|store| {
            store.read(|read| {
                let edition = (store.reopenings(), read.revision(Scope::Rules)?);
                current(slot, edition, || make(read, edition))
            })
        })
    }
}

fn current<T>(slot: &Slot<T>, edition: Edition, make: impl FnOnce() -> Stored<T>) -> Stored<Arc<T>> {
    let mut slot = lock(slot);
    match &*slot {
        Some((known, value)) if *known == edition => Ok(value.clone()),
        _ => Ok(slot.insert((edition, Arc::new(make()?))).1.clone()),
    }
}

fn compile(read: Read) -> Stored<Rules> {
    Ok(Rules::compile(read.rows_of(Kind::of_family(Family::Characters))?))
}
