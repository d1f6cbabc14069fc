//! Standard output, standard error and files.

use std::fs::{self, File};
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use hahmo_api::commands::MAX_FILE_MEGABYTES;
use hahmo_api::{Bytes, Error, Message, msg, refuse};
use serde::Serialize;

use crate::ENGLISH;
use crate::args::Shared;

/// Less than a character's JSON, which then goes out with no further copy.
const BUFFER_BYTES: usize = 8 << 10;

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

/// A regular file is written beside its place and moved there when whole, so a failure leaves the old one as it was.
pub struct Sink {
    writer: BufWriter<Box<dyn Write>>,
    draft: Option<(PathBuf, PathBuf)>,
}

impl Sink {
    pub fn open(path: Option<&Path>) -> Outcome<Self> {
        let buffered = |writer: Box<dyn Write>| BufWriter::with_capacity(BUFFER_BYTES, writer);
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(Self { writer: buffered(Box::new(io::stdout().lock())), draft: None });
        };
        let replaceable = fs::symlink_metadata(path).map_or(true, |existing| existing.is_file());
        let draft = replaceable.then(|| path.with_added_extension(format!("{}.part", std::process::id())));
        let file = File::create(draft.as_deref().unwrap_or(path));
        let file = file
            .map_err(|cause| refuse!("cannot-create", path = path.display().to_string(), cause = cause.to_string()))?;
        Ok(Self { writer: buffered(Box::new(file)), draft: draft.map(|draft| (draft, path.to_owned())) })
    }

    pub fn finish(mut self) -> Outcome {
        self.writer.flush()?;
        self.writer = BufWriter::new(Box::new(io::sink()));
        Ok(self.draft.iter().try_for_each(|(draft, path)| fs::rename(draft, path))?)
    }
}

impl Write for Sink {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes)
    }

    #[inline]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

impl Drop for Sink {
    fn drop(&mut self) {
        self.draft.iter().for_each(|(draft, _)| _ = fs::remove_file(draft));
    }
}

pub fn write_all(path: Option<&Path>, bytes: &[u8]) -> Outcome {
    let mut sink = Sink::open(path)?;
    sink.write_all(bytes)?;
    sink.finish()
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
    let (json, mut sink) = (shared.wants_json()?, Sink::open(shared.output.as_deref())?);
    for item in items {
        writeln!(
            sink,
            "{}",
            if json { serde_json::to_string(item).map_err(Error::internal)? } else { printable(&text(item)) }
        )?;
    }
    sink.finish()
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
        let source: Box<dyn Read> =
            if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(((MAX_FILE_MEGABYTES as u64) << 20) + 1).read_to_end(&mut bytes).map(|_| Bytes(bytes))
    };
    Ok(read().map_err(|cause: io::Error| {
        refuse!("cannot-read", path = path.display().to_string(), cause = cause.to_string())
    })?)
}
