//! The seeded simulations behind the manual's figures. They are tests, which print what they find.

use std::process::Command;

use crate::measure::Report;

const TESTS: [&str; 3] = ["trainees::", "tables_figures", "no_blind_way_of_choosing"];

pub fn all(report: &mut Report) {
    let status = Command::new(env!("CARGO"))
        .args(["test", "--quiet", "--test", "rules", "--"])
        .args(["--include-ignored", "--nocapture", "--test-threads=1"])
        .args(TESTS)
        .status()
        .expect("cargo starts");
    report.missed.extend((!status.success()).then(|| "the simulations".to_owned()));
}
