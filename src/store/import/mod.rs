//! Reading a file to import. All of it is checked before the records are touched.

mod legacy;

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::export::{FORMAT, VERSION};
use super::{Batch, Daily, SavedResult, SavedRound};
pub use legacy::BestScore;

pub enum Contents {
    Export(Batch),
    /// The `scores.json` of the earlier number-guessing game.
    BestScores(Vec<BestScore>),
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Deserialize)]
struct Export {
    rounds: Vec<SavedRound>,
    results: Vec<SavedResult>,
    dailies: Vec<Daily>,
}

/// An error says where in the file the fault is, and what it is.
pub fn read(bytes: Vec<u8>) -> Result<Contents, String> {
    let text = decode(bytes)?;
    let text = text.trim_start_matches('\u{feff}');
    match text.trim_start().chars().next() {
        None => return Err("it is empty".to_owned()),
        Some('{') => {}
        Some(_) => {
            let accepted = "only a JSON export or a scores.json can be imported";
            return Err(format!("line 1 does not start a JSON object; {accepted}"));
        }
    }
    let keys: HashMap<String, IgnoredAny> = parse(text)?;
    if !["format", "version", "rounds"].iter().any(|&key| keys.contains_key(key)) {
        return parse::<legacy::File>(text).map(|file| Contents::BestScores(file.0));
    }
    match parse(text)? {
        Header { format, .. } if format != FORMAT => {
            Err(format!("its \"format\" is not \"{FORMAT}\""))
        }
        Header { version: VERSION, .. } => {
            let Export { rounds, results, dailies } = parse(text)?;
            Ok(Contents::Export(Batch { rounds, results, dailies }))
        }
        Header { version, .. } => Err(format!(
            "it has version {version}, and this program reads version {VERSION}; \
             a newer brain-games may read it"
        )),
    }
}

fn parse<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, String> {
    serde_json::from_str(text).map_err(|error| error.to_string())
}

/// UTF-8, or the UTF-16 that Windows editors and shells write, with or without its mark.
fn decode(bytes: Vec<u8>) -> Result<String, String> {
    let unit: fn([u8; 2]) -> u16 = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => u16::from_be_bytes,
        _ => {
            return String::from_utf8(bytes).map_err(|error| {
                let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
                let line = valid.split(|&byte| byte == b'\n').count();
                format!("line {line} is not UTF-8 text; save the file as UTF-8")
            });
        }
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<String, _>>();
    text.ok()
        .filter(|_| odd_byte.is_empty())
        .ok_or_else(|| "it starts as UTF-16 text, but is cut short or damaged".to_owned())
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
    const FAULTS_OF_THE_WHOLE: [&str; 4] =
        ["it is empty", "it starts as UTF-16", "its \"format\" is not", "it has version"];

    fn line_named_in(reason: &str) -> Option<usize> {
        reason.rsplit_once("line ")?.1.split(' ').next()?.parse().ok()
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
            if let Err(reason) = read(bytes) {
                let is_placed = line_named_in(&reason).is_some_and(|line| lines.contains(&line));
                let is_of_all = FAULTS_OF_THE_WHOLE.iter().any(|fault| reason.starts_with(fault));
                prop_assert!(is_placed || is_of_all, "{reason}");
            }
        }
    }
}
