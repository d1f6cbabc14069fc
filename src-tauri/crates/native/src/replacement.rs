use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A file that is written beside its place and moved there when whole, so a failure leaves the old one as it was.
pub enum Replacement {
    Draft(NamedTempFile, PathBuf),
    /// A device or a pipe, which cannot be replaced.
    Direct(File),
}

impl Replacement {
    pub fn create(path: &Path) -> io::Result<Self> {
        let old = fs::metadata(path).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return File::create(path).map(Self::Direct);
        }
        // A link keeps pointing where it did.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let draft = tempfile::Builder::new()
            .suffix(".part")
            .make_in(path.parent().unwrap_or(&path), |draft| File::create_new(draft))?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self::Draft(draft, path))
    }

    fn file(&mut self) -> &mut File {
        match self {
            Self::Draft(draft, _) => draft.as_file_mut(),
            Self::Direct(file) => file,
        }
    }

    pub fn finish(self) -> io::Result<()> {
        if let Self::Draft(draft, path) = self {
            draft.as_file().sync_all()?;
            draft.persist(path)?;
        }
        Ok(())
    }
}

impl Write for Replacement {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file().flush()
    }
}
