//! Standard output, standard error and files.

use std::fs::File;
use std::io::{self, BufReader, BufWriter, IsTerminal, Read, Write};
use std::path::Path;

use hahmo_api::commands::{MAX_FILE_MEGABYTES, MAX_PACK_MEGABYTES};
use hahmo_api::{Bytes, Error, Message, msg, refuse};
use hahmo_i18n::Locale;
use hahmo_native::Replacement;
use serde::Serialize;

use crate::args::Shared;

pub const ENGLISH: Locale = Locale::English;
const BUFFER_BYTES: usize = 64 << 10;

pub type Outcome<T = ()> = Result<T, Failure>;

pub enum Failure {
    Error(Error),
    /// The reader has had enough, which is no fault.
    ClosedPipe,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Error(
                error
                    .downcast()
                    .unwrap_or_else(|cause| Error::failure(msg!("cannot-write", cause = cause.to_string()))),
            ),
        }
    }
}

pub enum Destination {
    Standard(io::Stdout),
    File(Replacement),
}

pub type Sink = BufWriter<Destination>;

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Standard(out) => out.write(bytes),
            Self::File(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Standard(out) => out.flush(),
            Self::File(file) => file.flush(),
        }
    }
}

pub fn open(path: Option<&Path>) -> Outcome<Sink> {
    let destination =
        match path.filter(|path| *path != Path::new("-")) {
            None => Destination::Standard(io::stdout()),
            Some(path) => Destination::File(Replacement::create(path).map_err(|cause| {
                refuse!("cannot-create", path = path.display().to_string(), cause = cause.to_string())
            })?),
        };
    Ok(BufWriter::with_capacity(BUFFER_BYTES, destination))
}

pub fn finish(mut sink: Sink) -> Outcome {
    sink.flush()?;
    match sink.into_parts().0 {
        Destination::Standard(_) => Ok(()),
        Destination::File(file) => Ok(file.finish()?),
    }
}

pub fn write_all(path: Option<&Path>, bytes: &[u8]) -> Outcome {
    let mut sink = open(path)?;
    sink.write_all(bytes)?;
    finish(sink)
}

pub fn refuse_binary_on_terminal(shared: &Shared) -> Outcome {
    if shared.output.is_none() && io::stdout().is_terminal() {
        Err(refuse!("binary-needs-output").into())
    } else {
        Ok(())
    }
}

/// An object a line for `--format json`, and otherwise each item's lines of text.
pub fn list<T: Serialize>(shared: &Shared, items: &[T], text: impl Fn(&T) -> String) -> Outcome {
    let (json, mut sink) = (shared.wants_json()?, open(shared.output.as_deref())?);
    for item in items {
        writeln!(
            sink,
            "{}",
            if json { serde_json::to_string(item).map_err(Error::internal)? } else { printable(&text(item)) }
        )?;
    }
    finish(sink)
}

/// Says what a command did.
pub fn confirm(shared: &Shared, message: &Message) -> Outcome {
    let said = ENGLISH.say(message);
    list(shared, &[serde_json::json!({ "message": said })], |_| said.clone())
}

/// Users' text must not be able to steer the terminal.
pub fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), " ")
}

pub fn to_stderr(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

pub fn tell(message: &Message) {
    to_stderr(&printable(&ENGLISH.say(message)));
}

/// Reads one byte past the limit, so that a huge file is refused without being read.
pub fn read_file(path: &Path) -> Outcome<Bytes> {
    let read = || {
        let mut bytes = Vec::new();
        source(path)?.take(((MAX_FILE_MEGABYTES as u64) << 20) + 1).read_to_end(&mut bytes).map(|_| Bytes(bytes))
    };
    Ok(read().map_err(|cause| cannot_read(path, &cause))?)
}

/// A pipe is copied to a temporary file first.
pub fn seekable(path: &Path) -> Outcome<BufReader<File>> {
    let open = || {
        if path.is_file() {
            return File::open(path);
        }
        let mut copy = tempfile::tempfile()?;
        io::copy(&mut source(path)?.take((MAX_PACK_MEGABYTES << 20) + 1), &mut copy)?;
        Ok(copy)
    };
    Ok(BufReader::new(open().map_err(|cause| cannot_read(path, &cause))?))
}

fn source(path: &Path) -> io::Result<Box<dyn Read>> {
    Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
}

fn cannot_read(path: &Path, cause: &io::Error) -> Error {
    refuse!("cannot-read", path = path.display().to_string(), cause = cause.to_string())
}
