//! The records as a game uses them: whatever goes wrong, play goes on.

use std::time::{Duration, Instant};

use super::{Batch, Error, PATIENCE, Result, Store, path};

const RETRY_AFTER: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Keeper {
    is_off: bool,
    /// Opened by the first save, so that starting a game never waits for the disk.
    store: Option<Store>,
    /// Kept until it has been written, in case the fault passes.
    unsaved: Batch,
    failed_at: Option<Instant>,
    has_warned: bool,
    warning: Option<String>,
}

impl Keeper {
    pub fn new(is_on: bool) -> Self {
        Self { is_off: !is_on, ..Self::default() }
    }

    /// Whether all that has been played is in the records.
    pub fn is_saving(&self) -> bool {
        !self.is_off && self.failed_at.is_none()
    }

    /// What the player has yet to be told about the records.
    pub fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    /// The result of `query`, unless the records are off or out of order.
    pub fn read<T>(&mut self, query: impl FnOnce(&Store) -> Result<T>) -> Option<T> {
        if !self.is_saving() {
            return None;
        }
        let result = match &self.store {
            Some(store) => query(store),
            None => Store::open().and_then(|store| query(&store)),
        };
        result.map_err(|error| self.fail(&error)).ok()
    }

    pub fn save(&mut self, batch: Batch) {
        if self.is_off {
            return;
        }
        self.unsaved.rounds.extend(batch.rounds);
        self.unsaved.results.extend(batch.results);
        self.unsaved.dailies.extend(batch.dailies);
        match self.failed_at {
            None => self.write(PATIENCE),
            Some(at) if at.elapsed() > RETRY_AFTER => self.write(Duration::ZERO),
            Some(_) => {}
        }
    }

    /// A last try at whatever could not be saved.
    pub fn finish(&mut self) {
        if !self.is_off && self.unsaved.len() > 0 {
            self.write(RETRY_AFTER);
        }
    }

    fn write(&mut self, patience: Duration) {
        let store = self.store.take().map_or_else(|| Store::create(&path()?, patience), Ok);
        match store.and_then(|store| store.merge(&self.unsaved).map(|_| store)) {
            Ok(store) => {
                // A retry opens the file with a short wait for locks, which later saves must not inherit.
                self.store = (patience == PATIENCE).then_some(store);
                (self.unsaved, self.failed_at) = (Batch::default(), None);
            }
            Err(error) => self.fail(&error),
        }
    }

    fn fail(&mut self, error: &Error) {
        (self.store, self.failed_at) = (None, Some(Instant::now()));
        self.is_off = !error.may_pass();
        if !std::mem::replace(&mut self.has_warned, true) {
            self.warning = Some(format!("{error} Play goes on, but is not being saved."));
        }
    }
}
