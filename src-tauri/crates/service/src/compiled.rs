//! The rules in the engine's form, made once for each revision.

use std::sync::{Arc, LazyLock, Mutex};

use hahmo_api::Result;
use hahmo_api::tables::{Kind, Origin};
use hahmo_engine::pokemon::Pokedex;
use hahmo_engine::portrait::Art;
use hahmo_engine::{Rules, hash};
use hahmo_formats::bundled;
use hahmo_store::{Read, Scope};

use crate::{Service, lock};

pub static ART: LazyLock<Art> = LazyLock::new(|| Art::new(bundled::PORTRAIT_PARTS, bundled::PORTRAIT_DEFAULTS));

type Slot<T> = Mutex<Option<(u32, Arc<T>)>>;

#[derive(Default)]
pub struct Compiled {
    rules: Slot<Rules>,
    pokedex: Slot<Pokedex>,
    fingerprint: Slot<u32>,
}

impl Service {
    pub(crate) fn rules(&self) -> Result<Arc<Rules>> {
        self.cached(&self.compiled.rules, |read| Ok(Rules::compile(read.rows_of(Kind::characters())?)))
    }

    pub(crate) fn pokedex(&self) -> Result<Arc<Pokedex>> {
        self.cached(&self.compiled.pokedex, |read| Ok(Pokedex::new(read.rows_of(Kind::pokemon())?)))
    }

    /// The same on any two devices whose character rules are the same.
    pub(crate) fn fingerprint(&self) -> Result<u32> {
        let fingerprint = self.cached(&self.compiled.fingerprint, |read| {
            let mut rows = read.rows_of(Kind::characters())?;
            rows.retain(|(_, row)| row.enabled);
            rows.iter_mut()
                .filter(|(_, row)| row.origin == Origin::Edited)
                .for_each(|(_, row)| row.origin = Origin::Bundled);
            Ok((hash(&serde_json::to_string(&rows)?) >> 40) as u32)
        });
        fingerprint.map(|fingerprint| *fingerprint)
    }

    fn cached<T>(&self, slot: &Slot<T>, make: impl Fn(Read) -> hahmo_store::Result<T>) -> Result<Arc<T>> {
        self.database.read(|read| {
            let (revision, mut slot) = (read.revision(Scope::Rules)?, lock(slot));
            match &*slot {
                Some((known, value)) if *known == revision => Ok(value.clone()),
                _ => Ok(slot.insert((revision, Arc::new(make(read)?))).1.clone()),
            }
        })
    }
}
