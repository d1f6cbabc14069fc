//! Files that travel between the backend and a screen in pieces, so that their size costs no memory.

use std::collections::VecDeque;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex};

use hahmo_api::commands::{Handle, MAX_PACK_MEGABYTES, PIECE_BYTES, ReadParcel, WriteParcel};
use hahmo_api::{Bytes, Error, ErrorClass, Result, msg, refuse};
use hahmo_store::{Disk, Spool};

use crate::Service;
use crate::support::lock;

const PARCELS_KEPT: usize = 4;

type Shared = Arc<Mutex<Box<dyn Spool>>>;

pub struct Parcels {
    disk: Arc<dyn Disk>,
    /// The newest first.
    kept: Mutex<VecDeque<(String, Shared)>>,
}

pub fn cannot_write(cause: io::Error) -> Error {
    Error::failure(msg!("cannot-write", cause = cause.to_string()))
}

impl Parcels {
    pub fn new(disk: Arc<dyn Disk>) -> Self {
        Self { disk, kept: Mutex::default() }
    }

    pub fn spool(&self) -> Box<dyn Spool> {
        self.disk.spool()
    }

    pub fn keep(&self, file: Box<dyn Spool>) -> String {
        let (id, mut parcels) = (format!("{:032x}", rand::random::<u128>()), lock(&self.kept));
        parcels.truncate(PARCELS_KEPT - 1);
        parcels.push_front((id.clone(), Arc::new(Mutex::new(file))));
        id
    }

    pub fn get(&self, id: &str) -> Result<Shared> {
        let found = lock(&self.kept).iter().find(|(known, _)| known == id).map(|(_, file)| file.clone());
        found.ok_or_else(|| refuse!("unknown-parcel").at("id"))
    }
}

impl Service {
    /// For a host that has the destination at hand.
    pub fn copy_parcel(&self, id: &str, out: &mut dyn Write) -> io::Result<()> {
        let file = self.parcels.get(id).map_err(io::Error::other)?;
        let mut file = lock(&file);
        file.rewind()?;
        io::copy(&mut *file, out).map(drop)
    }
}

impl Handle<ReadParcel> for Service {
    fn handle(&self, ReadParcel { id, offset }: ReadParcel) -> Result<Bytes> {
        let (file, mut piece) = (self.parcels.get(&id)?, Vec::new());
        let mut file = lock(&file);
        file.seek(SeekFrom::Start(offset.into())).map_err(Error::internal)?;
        Read::by_ref(&mut *file).take(PIECE_BYTES.into()).read_to_end(&mut piece).map_err(Error::internal)?;
        Ok(Bytes(piece))
    }
}

impl Handle<WriteParcel> for Service {
    fn handle(&self, WriteParcel { id, offset, bytes }: WriteParcel) -> Result<String> {
        if u64::from(offset) + bytes.0.len() as u64 > MAX_PACK_MEGABYTES << 20 {
            return Err(refuse!("file-too-large", max = MAX_PACK_MEGABYTES).of_class(ErrorClass::TooLarge));
        }
        let id = id.unwrap_or_else(|| self.parcels.keep(self.parcels.spool()));
        let file = self.parcels.get(&id)?;
        let mut file = lock(&file);
        if u64::from(offset) > file.seek(SeekFrom::End(0)).map_err(Error::internal)? {
            return Err(refuse!("unknown-parcel").at("offset"));
        }
        file.seek(SeekFrom::Start(offset.into())).and_then(|_| file.write_all(&bytes.0)).map_err(cannot_write)?;
        Ok(id)
    }
}
