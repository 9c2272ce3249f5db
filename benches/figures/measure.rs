//! Clocks, memory and the table of results.

use std::process::Child;
use std::time::Instant;

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::time::TimeValLike;

#[derive(Default)]
pub struct Report {
    pub missed: Vec<String>,
}

impl Report {
    /// Prints a figure, and notes it if it is above its `limit`.
    pub fn figure(&mut self, what: &str, value: f64, unit: &str, limit: Option<f64>) {
        let target = limit.map(|limit| format!("(limit {limit})")).unwrap_or_default();
        let digits = if unit.is_empty() { 0 } else { 2 };
        println!("  {what:56}{value:>10.digits$} {unit:3}{target}");
        self.missed.extend(limit.filter(|&limit| value > limit).map(|_| what.to_owned()));
    }

    /// Memory is only known on Linux.
    pub fn memory(&mut self, what: &str, megabytes: Option<f64>, limit: Option<f64>) {
        match megabytes {
            Some(megabytes) => self.figure(what, megabytes, "MB", limit),
            None => println!("  {what}: not measured here"),
        }
    }
}

/// What `work` returns, and the milliseconds that it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64() * 1000.0)
}

/// The seconds of CPU, on all cores, of the programs that `work` runs and waits for.
pub fn cpu_seconds<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let so_far = || {
        let usage = getrusage(UsageWho::RUSAGE_CHILDREN).expect("a count of CPU time");
        (usage.user_time() + usage.system_time()).num_microseconds() as f64 / 1e6
    };
    let before = so_far();
    (work(), so_far() - before)
}

pub fn percentile(samples: impl IntoIterator<Item = f64>, percent: usize) -> f64 {
    let mut samples = Vec::from_iter(samples);
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() * percent).div_ceil(100) - 1]
}

pub fn median_of(runs: usize, mut run: impl FnMut() -> f64) -> f64 {
    percentile((0..runs).map(|_| run()), 50)
}

/// The most memory that a running program has held so far.
pub fn peak_megabytes(child: &Child) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).ok()?;
    let kibibytes =
        status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<f64>().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
