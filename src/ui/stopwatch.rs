//! The player's time, which leaves out what the program spends on its records.

use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Stopwatch {
    /// When it would have started, had it never been paused.
    zero: Instant,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { zero: Instant::now() }
    }

    pub fn elapsed(self) -> Duration {
        self.zero.elapsed()
    }

    /// When it will show `time`, unless it is paused before then.
    pub fn reaches(self, time: Duration) -> Instant {
        self.zero + time
    }

    /// Stands still while `work` runs.
    pub fn paused<T>(&mut self, work: impl FnOnce() -> T) -> T {
        let began = Instant::now();
        let result = work();
        self.zero += began.elapsed();
        result
    }
}
