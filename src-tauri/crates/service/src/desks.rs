//! What a view shows: one of its own rolls, or a library item.

use hahmo_api::commands::{Desk, Handle, Home, OpenDesk, PutOnDesk, Show, Shown};
use hahmo_api::{Keyed, Message, Result, Snapshot, msg, refuse};
use hahmo_store::{Past, Read};

use crate::database::Stored;
use crate::{Service, library};

fn shown(read: Read, Past { snapshot, remarks, place, .. }: Past) -> Stored<Shown> {
    library::with_kept_members(read, Shown { snapshot, history: place, warnings: remarks, ..Shown::default() })
}

pub(crate) fn desk_of(read: Read, id: u32) -> Stored<Desk> {
    Ok(read.desk_of(id)?.and_then(|desk| Desk::from_key(&desk)).ok_or_else(|| refuse!("unknown-roll").at("home"))?)
}

pub(crate) fn open(read: Read, home: Home) -> Stored<Shown> {
    match home {
        Home::Kept(id) => library::open(read, &library::stored(read, id)?),
        Home::Roll(id) => shown(
            read,
            read.past(desk_of(read, id)?.key(), Some(id))?.ok_or_else(|| refuse!("unknown-roll").at("home"))?,
        ),
    }
}

impl Service {
    /// The desk's roll of that place, if it is still there.
    pub(crate) fn previous(&self, desk: Desk, id: Option<u32>) -> Result<Option<Snapshot>> {
        Ok(id.map(|id| self.handle(OpenDesk { desk, id: Some(id) })).transpose()?.flatten().map(|shown| shown.snapshot))
    }

    /// As the desk's newest, with the roll that it came from just before it. A full disk does not stop the rolling.
    pub(crate) fn put_on(
        &self,
        desk: Desk,
        after: Option<u32>,
        snapshot: Snapshot,
        mut warnings: Vec<Message>,
    ) -> Result<Shown> {
        let stored = self.database.with(|store| {
            let written = self.database.write_to(store, None, |write| {
                if let Some(id) = after {
                    write.repeat_history(id)?;
                }
                write.put_past(desk.key(), snapshot.clone(), warnings.clone())
            });
            match written {
                Err(hahmo_store::Error::Disk(_) | hahmo_store::Error::Busy) => Ok(None),
                other => other.map(Some),
            }
        })?;
        if stored.is_none() {
            warnings.push(msg!("warning-not-in-history"));
        }
        let shown = Shown { snapshot, history: stored.unwrap_or_default(), warnings, ..Shown::default() };
        self.database.read(|read| library::with_kept_members(read, shown.clone()))
    }
}

impl Handle<Show> for Service {
    fn handle(&self, Show { home }: Show) -> Result<Shown> {
        self.database.read(|read| open(read, home))
    }
}

impl Handle<OpenDesk> for Service {
    fn handle(&self, OpenDesk { desk, id }: OpenDesk) -> Result<Option<Shown>> {
        self.database.read(|read| read.past(desk.key(), id)?.map(|past| shown(read, past)).transpose())
    }
}

impl Handle<PutOnDesk> for Service {
    fn handle(&self, PutOnDesk { desk, snapshot }: PutOnDesk) -> Result<Shown> {
        self.put_on(desk, None, *snapshot, Vec::new())
    }
}
