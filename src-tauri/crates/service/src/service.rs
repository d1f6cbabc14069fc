use std::collections::VecDeque;

use std::sync::{Arc, Mutex};

use hahmo_api::commands::{Command, Handle, dispatch};
use hahmo_api::tables::Kind;
use hahmo_api::{Error, ErrorClass, Keyed, Result, refuse};
use hahmo_i18n::Locale;
use hahmo_store::{Bundled, Disk, Store};

use crate::compiled::Compiled;
use crate::database::Database;
use crate::network::Network;
use crate::parcels::Parcels;
use crate::support::lock;

const REPLIES_KEPT: usize = 50;
const MAX_KEPT_REPLY_BYTES: usize = 1 << 20;
const MAX_WRITE_ID_BYTES: usize = 100;

pub const BUNDLED: Bundled = Bundled {
    version: hahmo_content::VERSION,
    digest: hahmo_content::DIGEST,
    rows: || hahmo_content::rows(Kind::ALL.iter().copied()),
};

/// A write's reply, once it has one. It is locked for as long as the write runs.
type Reply = Arc<Mutex<Option<String>>>;

/// A clone is another handle to the same backend.
#[derive(Clone)]
pub struct Service {
    pub(crate) database: Database,
    pub(crate) compiled: Arc<Compiled>,
    pub(crate) network: Arc<dyn Network>,
    pub(crate) parcels: Arc<Parcels>,
    /// Held from reading a roll to storing its revision.
    pub(crate) revising: Arc<Mutex<()>>,
    replies: Arc<Mutex<VecDeque<(String, Reply)>>>,
}

impl Service {
    pub fn open(disk: Arc<dyn Disk>, network: Arc<dyn Network>) -> Result<Self> {
        Ok(Self::on(Store::open(disk.clone(), BUNDLED)?, disk, network))
    }

    /// It rolls by the rules and settings of another's [`Service::rules_image`], and stores nothing.
    pub fn replica(image: &[u8], disk: Arc<dyn Disk>, network: Arc<dyn Network>) -> Result<Self> {
        Ok(Self::on(Store::replica(disk.clone(), BUNDLED, image)?, disk, network))
    }

    pub fn rules_image(&self) -> Result<Vec<u8>> {
        self.database.with(Store::rules_image)
    }

    fn on(store: Store, disk: Arc<dyn Disk>, network: Arc<dyn Network>) -> Self {
        Self {
            database: Database::new(store),
            compiled: Arc::default(),
            network,
            parcels: Arc::new(Parcels::new(disk)),
            revising: Arc::default(),
            replies: Arc::default(),
        }
    }

    pub fn call<C: Command>(&self, request: C) -> Result<C::Reply>
    where
        Self: Handle<C>,
    {
        self.handle(request).map_err(|error| Locale::English.explain(error))
    }

    /// For hosts that pass JSON through. Commands with the same `write_id` act once, and get the same reply.
    pub fn call_by_name(&self, name: &str, body: &[u8], write_id: Option<&str>) -> Result<String> {
        let reply = match write_id {
            Some(id) => self.once(id, name, body),
            None => dispatch(self, name, body),
        };
        if let Err(error @ Error { internal: true, .. }) = &reply {
            tracing::error!(command = name, %error, "a command failed");
        }
        reply.map_err(|error| Locale::English.explain(error))
    }

    fn once(&self, id: &str, name: &str, body: &[u8]) -> Result<String> {
        if id.len() > MAX_WRITE_ID_BYTES {
            return Err(refuse!("text-too-long", max = MAX_WRITE_ID_BYTES).at("Idempotency-Key"));
        }
        let slot = self.reply_of(id);
        let mut slot = lock(&slot);
        if let Some(reply) = &*slot {
            return Ok(reply.clone());
        }
        if self.database.read(|read| read.has_receipt(id))? {
            return Err(refuse!("already-done").of_class(ErrorClass::AlreadyDone));
        }
        let mut signed = self.clone();
        signed.database.write_id = Some(id.to_owned());
        let reply = dispatch(&signed, name, body)?;
        if reply.len() <= MAX_KEPT_REPLY_BYTES {
            *slot = Some(reply.clone());
        }
        Ok(reply)
    }

    fn reply_of(&self, id: &str) -> Reply {
        let mut replies = lock(&self.replies);
        if let Some((_, reply)) = replies.iter().find(|(known, _)| known == id) {
            return reply.clone();
        }
        replies.truncate(REPLIES_KEPT);
        replies.push_front_mut((id.to_owned(), Reply::default())).1.clone()
    }
}
