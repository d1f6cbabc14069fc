//! The store, as the handlers and background jobs share it.

use std::sync::{Arc, Mutex};

use hahmo_api::{Message, Result};
use hahmo_store::{Read, Store, Write};

use crate::support::lock;

pub type Stored<T> = hahmo_store::Result<T>;

#[derive(Clone)]
pub struct Database {
    store: Arc<Mutex<Store>>,
    /// The id that a screen gave the command that is being run.
    pub write_id: Option<String>,
}

impl Database {
    pub fn new(store: Store) -> Self {
        Self { store: Arc::new(Mutex::new(store)), write_id: None }
    }

    /// `work` may be run twice: see [`Store::attempt`].
    pub fn with<T>(&self, work: impl FnMut(&mut Store) -> Stored<T>) -> Result<T> {
        Ok(lock(&self.store).attempt(work)?)
    }

    pub fn read<T>(&self, mut queries: impl FnMut(Read) -> Stored<T>) -> Result<T> {
        self.with(|store| store.read(&mut queries))
    }

    pub fn write<T>(&self, label: Option<&Message>, mut work: impl FnMut(&mut Write) -> Stored<T>) -> Result<T> {
        self.with(|store| self.write_to(store, label, &mut work))
    }

    pub fn write_to<T>(
        &self,
        store: &mut Store,
        label: Option<&Message>,
        work: impl FnOnce(&mut Write) -> Stored<T>,
    ) -> Stored<T> {
        store.write(label, |write| {
            if let Some(id) = &self.write_id {
                write.sign(id)?;
            }
            work(write)
        })
    }
}
