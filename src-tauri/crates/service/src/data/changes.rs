//! What a page polls, to see what other screens and processes have written.

use hahmo_api::Result;
use hahmo_api::commands::{Changes, Handle, Revisions, Scope};

use crate::Service;

impl Handle<Changes> for Service {
    fn handle(&self, _: Changes) -> Result<Revisions> {
        self.database.with(|store| {
            let storage_trouble = store.trouble()?;
            store.read(|read| {
                let (exported_at, exported_work) = read.last_export()?.unzip();
                Ok(Revisions {
                    exported_at: exported_at.map(|milliseconds| (milliseconds / 1000) as u32),
                    unexported: read.portable_work()?.saturating_sub(exported_work.unwrap_or(0)),
                    rules: read.revision(Scope::Rules)?,
                    settings: read.revision(Scope::Settings)?,
                    library: read.revision(Scope::Library)?,
                    fight: read.revision(Scope::Fight)?,
                    history: read.revision(Scope::History)?,
                    job: self.network.job(),
                    damaged: read.is_damaged()?,
                    storage_trouble,
                    reopenings: store.reopenings(),
                })
            })
        })
    }
}
