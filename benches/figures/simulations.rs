//! The seeded simulations behind the manual's figures. They are tests, which print what they find.

use std::process::{Command, Stdio};

use crate::measure::Report;

const TESTS: [&str; 4] = ["trainees::", "coach::", "tables_figures", "no_blind_way_of_choosing"];

pub fn all(report: &mut Report) {
    for filter in TESTS {
        let run = Command::new(env!("CARGO"))
            .args(["test", "--quiet", "--test", "rules", "--", filter])
            .args(["--include-ignored", "--nocapture", "--test-threads=1"])
            .stderr(Stdio::inherit())
            .output()
            .expect("cargo starts");
        let printed = String::from_utf8_lossy(&run.stdout);
        print!("{printed}");
        // A filter that matches no test would pass too.
        if !run.status.success() || printed.contains("running 0 tests") {
            report.missed.push(format!("the simulation {filter}"));
        }
    }
}
