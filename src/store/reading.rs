//! Making many queries quickly.

use rayon::prelude::*;

use super::{PATIENCE, Result, Store};

/// Most pages are read once. Reusing a few buffers for them is quicker than filling new ones.
const CACHED_PAGES: u32 = 64;

impl Store {
    /// Runs `read` under one lock, so that its queries agree with each other. Taking the lock
    /// costs more than a small query does. Other copies cannot save meanwhile, so be brief.
    pub fn under_one_lock<T>(&self, read: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        self.query(|db| Ok(db.pragma_update(None, "cache_size", CACHED_PAGES)?))?;
        let transaction = self.connection.unchecked_transaction();
        let _lock = self.query(|_| Ok(transaction?))?;
        read(self)
    }

    /// Runs `read` for each of `items` on all cores, each under a lock of its own.
    pub fn side_by_side<I: Sync, T: Send>(
        &self,
        items: &[I],
        read: impl Fn(&Self, &I) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let read = |store: &Self, item| store.under_one_lock(|store| read(store, item));
        // A connection serves one thread, and only a file can be opened again.
        let is_in_memory = self.connection.path().is_some_and(str::is_empty);
        if is_in_memory {
            return items.iter().map(|item| read(self, item)).collect();
        }
        let path = &self.path;
        items.par_iter().map(|item| read(&Self::connect(path, PATIENCE)?, item)).collect()
    }
}
