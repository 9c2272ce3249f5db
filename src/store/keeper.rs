//! The records as a game uses them: whatever goes wrong, play goes on.

use std::fmt;
use std::time::{Duration, Instant};

use brain_games::text::count;

use super::{Backlog, Daily, Error, PATIENCE, Result, Save, Store, path};

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// What the player should know about the records.
pub enum Notice {
    Stopped(Error),
    Resumed,
    Lost { rounds: usize },
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stopped(error) => write!(f, "{error} Play goes on, but is not being saved."),
            Self::Resumed => write!(f, "Saving works again, and has caught up."),
            Self::Lost { rounds } => write!(f, "{} could not be saved.", count(*rounds, "round")),
        }
    }
}

#[derive(Default)]
pub struct Keeper {
    is_off: bool,
    /// Opened by the first save, so that starting a game never waits for the disk.
    store: Option<Store>,
    backlog: Backlog,
    failed_at: Option<Instant>,
    notice: Option<Notice>,
}

impl Keeper {
    pub fn new(is_on: bool) -> Self {
        Self { is_off: !is_on, ..Self::default() }
    }

    /// Whether all that has been played is in the records.
    pub fn is_saving(&self) -> bool {
        !self.is_off && self.failed_at.is_none()
    }

    pub fn backlog(&self) -> &Backlog {
        &self.backlog
    }

    /// What the player has yet to be told.
    pub fn take_notice(&mut self) -> Option<Notice> {
        self.notice.take()
    }

    /// The result of `query`, unless the records are off or out of order.
    pub fn read<T>(&mut self, query: impl FnOnce(&Store) -> Result<T>) -> Option<T> {
        if !self.is_saving() {
            return None;
        }
        self.store.take_if(|store| store.is_replaced());
        let result = match &self.store {
            Some(store) => query(store),
            None => Store::open().and_then(|store| query(&store)),
        };
        result.map_err(|error| self.fail(error)).ok()
    }

    /// If this is a move in a daily that another copy has taken further, nothing of it is
    /// saved, and the stored daily is returned.
    pub fn save(&mut self, save: Save) -> Option<Daily> {
        if self.is_off {
            return None;
        }
        // After a failure, other saves wait for the next retry. A daily's move is tried at once,
        // because only the write shows whether another copy has moved first.
        let is_urgent = !save.batch.dailies.is_empty();
        self.backlog.push(save);
        match self.failed_at {
            None => self.write(PATIENCE),
            Some(_) if self.backlog.is_hopeless() => None,
            Some(at) if is_urgent || at.elapsed() > RETRY_AFTER => self.write(Duration::ZERO),
            Some(_) => None,
        }
    }

    /// Leaves `save` to the backlog's last try, which does not wait long for a lock.
    pub fn put_off(&mut self, save: Save) {
        if !self.is_off {
            self.backlog.push(save);
        }
    }

    fn write(&mut self, patience: Duration) -> Option<Daily> {
        self.store.take_if(|store| store.is_replaced());
        let store = self.store.take().map_or_else(|| Store::create(&path()?, patience), Ok);
        let written = store.and_then(|store| Ok((self.backlog.write_to(&store)?, store)));
        let (ahead, store) = written.map_err(|error| self.fail(error)).ok()?;
        // A retry opens the file with no wait for locks, which later saves must not inherit.
        self.store = (patience == PATIENCE).then_some(store);
        if self.failed_at.take().is_some() {
            self.notice = Some(Notice::Resumed);
        }
        ahead
    }

    fn fail(&mut self, error: Error) {
        self.store = None;
        self.backlog.note_failure(&error);
        let is_new = self.failed_at.replace(Instant::now()).is_none();
        if is_new || !error.may_pass() {
            self.notice = Some(Notice::Stopped(error));
        }
    }
}
