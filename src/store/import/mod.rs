//! Importing a file. All of it is checked and set aside before the records are touched.

mod database;
mod fields;
mod json;
mod legacy;
mod merge;
mod shallow;
mod staged;
mod text;

use std::io::{self, Read};
use std::path::Path;

pub use legacy::BestScore;
pub use staged::Staged;

pub enum Contents {
    /// An export, or another `records.db`.
    Records(Staged),
    /// The `scores.json` of the earlier number-guessing game.
    BestScores(Vec<BestScore>),
}

/// Reads `input`, which is the file at `path` if it has one. An error says where in it the fault
/// is, and what it is.
pub fn read(mut input: impl Read, path: Option<&Path>) -> Result<Contents, String> {
    let mut start = Vec::new();
    let mut head = input.by_ref().take(database::SIGNATURE.len() as u64);
    head.read_to_end(&mut start).map_err(|error| error.to_string())?;
    let whole = io::Cursor::new(&start).chain(input);
    if start == database::SIGNATURE {
        database::read(whole, path).map(Contents::Records)
    } else {
        json::read(whole, text::Encoding::of(&start))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    const SAMPLES: [&str; 2] = [
        include_str!("../../../tests/cases/scores.json"),
        include_str!("../../../tests/formats/export-1.json"),
    ];

    /// How the only reasons that name no line begin.
    const FAULTS_OF_THE_WHOLE: [&str; 3] = ["it is empty", "it has no", "it has version"];

    fn line_named_in(reason: &str) -> Option<usize> {
        reason.rsplit_once("line ")?.1.split([' ', ',', ';']).next()?.parse().ok()
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_mangled_file_is_read_or_refused_with_the_line_at_fault(
            sample in prop::sample::select(&SAMPLES[..]),
            place in any::<prop::sample::Index>(),
            cut in 0..8_usize,
            patch in prop_oneof![any::<Vec<u8>>(), "[-0-9\"{}/.,:e ]{0,6}".prop_map(String::into_bytes)],
        ) {
            let mut bytes = sample.as_bytes().to_vec();
            let at = place.index(bytes.len() - cut);
            bytes.splice(at..at + cut, patch);
            let lines = 1..=bytes.split(|&byte| byte == b'\n').count();
            if let Err(reason) = read(&bytes[..], None) {
                let is_placed = line_named_in(&reason).is_some_and(|line| lines.contains(&line));
                let is_of_all = FAULTS_OF_THE_WHOLE.iter().any(|fault| reason.starts_with(fault));
                prop_assert!(is_placed || is_of_all, "{reason}");
            }
        }
    }
}
