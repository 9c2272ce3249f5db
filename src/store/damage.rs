//! Remembering damage from one command to the next, so that nothing is written into it.
//!
//! The damaged file must not change, so a marker beside it holds the memory.

use std::fs;
use std::path::{Path, PathBuf};

use super::salvage::Salvage;
use super::{Cause, Error, Store};

/// The path of a file that belongs with the records at `path`.
pub(super) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

pub(super) fn marker(path: &Path) -> PathBuf {
    beside(path, "-needs-repair")
}

pub(super) fn forget(path: &Path) {
    // If the marker cannot be removed, the only cost is a check before each write.
    let _ = fs::remove_file(marker(path));
}

impl Error {
    /// Writes the marker if this error is damage. Use it only for the player's own records.
    pub(super) fn noted(self) -> Self {
        if self.is_damage() {
            // Where no marker can be made, SQLite cannot make its journal and write either.
            let _ = fs::write(marker(&self.path), "");
        }
        self
    }
}

impl Store {
    /// To be asked before every write. A sound file may have been put in the damaged one's place.
    pub(super) fn refuse_if_damaged(&self) -> Result<(), Cause> {
        if marker(&self.path).exists() {
            Salvage::open(&self.path)?.examine()?;
            forget(&self.path);
        }
        Ok(())
    }

    /// Whether another file has taken the place of the open one, as it does in a repair.
    pub(super) fn is_replaced(&self) -> bool {
        self.file.is_some() && !self.is_current()
    }

    /// Whether it shows what is at its path now. Temporary records do only while nothing is there.
    pub(super) fn is_current(&self) -> bool {
        self.file == FileId::of(&self.path)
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
