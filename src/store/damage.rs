//! Finding damage, and remembering it from one command to the next.
//!
//! The damaged file must not change, so a marker beside it holds the memory.

use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};

use super::salvage::Salvage;
use super::{Cause, Error, Result, Store};

/// The path of a file that belongs with the records at `path`.
pub(super) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

pub(super) fn marker(path: &Path) -> PathBuf {
    beside(path, "-needs-repair")
}

/// Whether the file is the very one in which damage was met.
pub(super) fn is_known(path: &Path) -> bool {
    fs::read_to_string(marker(path)).is_ok_and(|noted| Some(noted) == fingerprint(path))
}

pub(super) fn forget(path: &Path) {
    // If the marker cannot be removed, the only cost is a check before each write.
    let _ = fs::remove_file(marker(path));
}

impl Error {
    /// Writes the marker if this error is damage. Use it only for the player's own records.
    pub(super) fn noted(self) -> Self {
        if self.is_damage() && !is_known(self.path()) {
            // Where no marker can be made, SQLite cannot make its journal and write either.
            let _ = fs::write(marker(self.path()), fingerprint(self.path()).unwrap_or_default());
        }
        self
    }
}

impl Store {
    /// Reads the whole file: every page, every index against its table, and every value.
    pub(super) fn examine(&self) -> Result<()> {
        self.query(super::schema::format_of)?;
        Salvage::open(&self.path).and_then(Salvage::examine).map_err(Error::noted)
    }

    /// To be asked before every write.
    pub(super) fn refuse_if_damaged(&self) -> Result<(), Cause> {
        if !marker(&self.path).exists() {
            return Ok(());
        }
        if is_known(&self.path) {
            return Err(Cause::met_before());
        }
        // The file has been touched since, and may be a sound copy that was put in its place.
        self.examine().map_err(Error::into_cause)?;
        forget(&self.path);
        Ok(())
    }

    /// Whether another file has taken the place of the open one, as it does in a repair.
    pub(super) fn is_replaced(&self) -> bool {
        self.file.is_some() && self.file != FileId::of(&self.path)
    }
}

/// Tells a file from another that has its name later.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct FileId(u64);

impl FileId {
    #[cfg(unix)]
    pub(super) fn of(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().map(|file| Self(std::os::unix::fs::MetadataExt::ino(&file)))
    }

    /// Windows does not let an open database be replaced.
    #[cfg(not(unix))]
    pub(super) fn of(path: &Path) -> Option<Self> {
        path.exists().then_some(Self(0))
    }
}

/// Changes when the file is written to or replaced.
pub(super) fn fingerprint(path: &Path) -> Option<String> {
    let file = fs::metadata(path).ok()?;
    Some(format!("{} bytes, changed at {:?}\n", file.len(), changed(&file)))
}

/// Unlike the time of modification, this is not carried over by a copy.
#[cfg(unix)]
fn changed(file: &Metadata) -> impl std::fmt::Debug {
    use std::os::unix::fs::MetadataExt;
    (file.ctime(), file.ctime_nsec(), file.ino())
}

#[cfg(not(unix))]
fn changed(file: &Metadata) -> impl std::fmt::Debug {
    (file.modified().ok(), file.created().ok())
}
