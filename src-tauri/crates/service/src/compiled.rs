//! The rules in the engine's form, made once for each revision.

use std::sync::{Arc, LazyLock, Mutex};

use hahmo_api::Result;
use hahmo_api::tables::{Kind, Origin};
use hahmo_engine::pokemon::{Pokedex, Species};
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
        self.cached(&self.compiled.rules, compile)
    }

    pub(crate) fn pokedex(&self) -> Result<Arc<Pokedex>> {
        self.cached(&self.compiled.pokedex, |read| Ok(Pokedex::new(read.rows_of(Kind::pokemon())?)))
    }

    /// Enough for one species, if the text is its key or its plain name. Reading every learnset is what takes time.
    pub(crate) fn pokedex_for(&self, typed: &str) -> Result<Arc<Pokedex>> {
        if lock(&self.compiled.pokedex).is_some() {
            return self.pokedex();
        }
        let part = self.database.read(|read| {
            let stored = read.row(Kind::Species, &typed.to_lowercase())?.filter(|it| it.row.enabled);
            let Some(species) = stored.map(|stored| Species::new(stored.row)) else { return Ok(None) };
            let mut family = read.rows_mentioning(Kind::Species, species.family())?;
            family.extend(
                read.row(Kind::Species, species.family())?.map(|stored| stored.row).into_iter().chain([species.row]),
            );
            family.sort_by(|a, b| a.key.cmp(&b.key));
            family.dedup();
            let mut rows = read.rows_of(Kind::pokemon().filter(|kind| *kind != Kind::Species))?;
            rows.extend(family.into_iter().map(|row| (Kind::Species, row)));
            Ok(Some(Arc::new(Pokedex::new(rows))))
        })?;
        part.map_or_else(|| self.pokedex(), Ok)
    }

    /// The same on any two devices whose character rules are the same.
    pub(crate) fn fingerprint(&self) -> Result<u32> {
        let fingerprint = self.cached(&self.compiled.fingerprint, |read| {
            let mut rows: Vec<_> = current(read, &self.compiled.rules, compile)?.rows().cloned().collect();
            rows.iter_mut()
                .filter(|(_, row)| row.origin == Origin::Edited)
                .for_each(|(_, row)| row.origin = Origin::Bundled);
            Ok((hash(&serde_json::to_string(&rows)?) >> 40) as u32)
        });
        fingerprint.map(|fingerprint| *fingerprint)
    }

    fn cached<T>(&self, slot: &Slot<T>, make: impl Fn(Read) -> hahmo_store::Result<T>) -> Result<Arc<T>> {
        self.database.read(|read| current(read, slot, &make))
    }
}

fn current<T>(
    read: Read,
    slot: &Slot<T>,
    make: impl Fn(Read) -> hahmo_store::Result<T>,
) -> hahmo_store::Result<Arc<T>> {
    let (revision, mut slot) = (read.revision(Scope::Rules)?, lock(slot));
    match &*slot {
        Some((known, value)) if *known == revision => Ok(value.clone()),
        _ => Ok(slot.insert((revision, Arc::new(make(read)?))).1.clone()),
    }
}

fn compile(read: Read) -> hahmo_store::Result<Rules> {
    Ok(Rules::compile(read.rows_of(Kind::characters())?))
}
