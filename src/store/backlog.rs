//! What has been played and is not yet in the records.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::{Batch, Daily, Error, Notice, Result, Store, dailies, path, waiting, write};

/// What one input adds to the records.
#[derive(Default)]
pub struct Save {
    pub batch: Batch,
    /// In a daily, the moves that had been made before the input.
    pub follows: String,
}

/// A handle, so that the thread that hears a signal can save what the game could not.
#[derive(Clone, Default)]
pub struct Backlog(Arc<Mutex<Unsaved>>);

#[derive(Default)]
struct Unsaved {
    saves: Vec<Save>,
    has_failed: bool,
    /// No later try can succeed, so rounds are only counted, to say how many were lost.
    is_hopeless: bool,
    rounds: usize,
}

impl Backlog {
    fn lock(&self) -> MutexGuard<'_, Unsaved> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn push(&self, save: Save) {
        let mut unsaved = self.lock();
        unsaved.rounds += save.batch.rounds.len();
        if !unsaved.is_hopeless {
            unsaved.saves.push(save);
        }
    }

    pub(super) fn note_failure(&self, error: &Error) {
        let mut unsaved = self.lock();
        (unsaved.has_failed, unsaved.is_hopeless) = (true, !error.may_pass());
    }

    pub(super) fn is_hopeless(&self) -> bool {
        self.lock().is_hopeless
    }

    /// Writes all of it, or none. If the latest save was a move in a daily that another copy
    /// has taken further, that is left out, and the stored daily is returned.
    pub(super) fn write_to(&self, store: &Store) -> Result<Option<Daily>> {
        waiting::writing(|| {
            let mut unsaved = self.lock();
            let ahead = store.change(|db| {
                let mut ahead = None;
                for Save { batch, follows } in &unsaved.saves {
                    ahead = match batch.dailies.first() {
                        Some(daily) => dailies::make_way(db, daily, follows)?,
                        None => None,
                    };
                    if ahead.is_none() {
                        write::add_batch(db, batch)?;
                    }
                }
                Ok(ahead)
            })?;
            *unsaved = Unsaved::default();
            Ok(ahead)
        })
    }

    /// Tries once more, waiting so long for a lock, and returns any news of that.
    pub fn last_try(&self, patience: Duration) -> Option<Notice> {
        let is_worth_it = !self.is_hopeless() && !self.lock().saves.is_empty();
        let has_failed = self.lock().has_failed;
        let write = || self.write_to(&Store::create(&path()?, patience)?);
        if is_worth_it && waiting::writing(write).is_ok() {
            return has_failed.then_some(Notice::Resumed);
        }
        let rounds = std::mem::take(&mut *self.lock()).rounds;
        (rounds > 0).then_some(Notice::Lost { rounds })
    }
}
