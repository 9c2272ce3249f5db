//! The records as a game uses them: whatever goes wrong, play goes on.

use std::time::{Duration, Instant};

use super::{Batch, Error, PATIENCE, Result, Store, path};
use crate::ui::console::Console;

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
}

impl Keeper {
    pub fn new(is_on: bool) -> Self {
        Self { is_off: !is_on, ..Self::default() }
    }

    /// Whether all that has been played is in the records.
    pub fn is_saving(&self) -> bool {
        !self.is_off && self.failed_at.is_none()
    }

    /// The result of `query`, unless the records are off or out of order.
    pub fn read<T>(
        &mut self,
        console: &Console,
        query: impl FnOnce(&Store) -> Result<T>,
    ) -> Option<T> {
        if !self.is_saving() {
            return None;
        }
        let result = match &self.store {
            Some(store) => query(store),
            None => Store::open().and_then(|store| query(&store)),
        };
        result.map_err(|error| self.fail(console, &error)).ok()
    }

    pub fn save(&mut self, console: &Console, batch: Batch) {
        if self.is_off {
            return;
        }
        self.unsaved.rounds.extend(batch.rounds);
        self.unsaved.results.extend(batch.results);
        self.unsaved.dailies.extend(batch.dailies);
        match self.failed_at {
            None => self.write(console, PATIENCE),
            Some(at) if at.elapsed() > RETRY_AFTER => self.write(console, Duration::ZERO),
            Some(_) => {}
        }
    }

    /// A last try at whatever could not be saved.
    pub fn finish(&mut self, console: &Console) {
        if !self.is_off && self.unsaved.len() > 0 {
            self.write(console, RETRY_AFTER);
        }
    }

    fn write(&mut self, console: &Console, patience: Duration) {
        let store = self.store.take().map_or_else(|| Store::create(&path()?, patience), Ok);
        match store.and_then(|store| store.merge(&self.unsaved).map(|_| store)) {
            Ok(store) => {
                // A connection that was opened in a hurry is not kept.
                self.store = (patience == PATIENCE).then_some(store);
                (self.unsaved, self.failed_at) = (Batch::default(), None);
            }
            Err(error) => self.fail(console, &error),
        }
    }

    fn fail(&mut self, console: &Console, error: &Error) {
        (self.store, self.failed_at) = (None, Some(Instant::now()));
        self.is_off = !error.may_pass();
        if !std::mem::replace(&mut self.has_warned, true) {
            console.warn(&format!("{error} Play goes on, but is not being saved."));
        }
    }
}
