//! Reading a file to import.

mod database;
mod legacy;
mod merge;

use std::io::{self, BufReader, Read};
use std::path::Path;

use brain_games::text::{quote, tr};
use encoding_rs_io::DecodeReaderBytesBuilder;
use rayon::prelude::*;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::daily::Daily;
use super::export::{FORMAT, VERSION};
use super::identity::Identity;
use super::{Batch, Bookmark, Memo, SavedResult, SavedRound, unfinished};
pub use legacy::BestScore;
pub use merge::Imported;
pub(super) use merge::{add_missing, holder};

/// A `scores.json` has a few lines. Of a longer file, only what an export has is kept in memory.
const LONGEST_SCORES: u64 = 64 << 10;
/// serde repeats a wrong value in its message, however long it is.
const LONGEST_REASON: usize = 200;

pub enum Contents {
    /// An export, or another `records.db`.
    Records(Batch),
    /// The `scores.json` of the earlier number-guessing game.
    BestScores(Vec<BestScore>),
}

/// Reads `input`, which is the file at `path` if it has one. An error says where in it the fault
/// is, and what it is.
pub fn read(mut input: impl Read, path: Option<&Path>) -> Result<Contents, String> {
    let mut start = Vec::new();
    let mut head = input.by_ref().take(LONGEST_SCORES);
    head.read_to_end(&mut start).map_err(|error| error.to_string())?;
    let whole = io::Cursor::new(&start).chain(input);
    let mut batch = match serde_json::from_reader::<_, Map<String, Value>>(decoded(&start[..])) {
        _ if start.is_empty() => return Err(tr!("it is empty")),
        _ if start.starts_with(database::SIGNATURE) => database::read(whole, path)?,
        Ok(levels) if !levels.contains_key("format") && !levels.contains_key("rounds") => {
            return legacy::read(&levels).map(Contents::BestScores);
        }
        _ => read_export(whole)?,
    };
    // The questions of an old file must be parsed for their labels, and no lock is held yet.
    batch.rounds.par_iter_mut().for_each(SavedRound::label);
    Ok(Contents::Records(batch))
}

pub(super) fn read_export(input: impl Read) -> Result<Batch, String> {
    Document::read(input)?.into_batch()
}

fn decoded(input: impl Read) -> impl Read {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input))
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Document {
    #[serde(default, deserialize_with = "format")]
    format: Option<()>,
    #[serde(default, deserialize_with = "version")]
    version: Option<u32>,
    rounds: Option<Vec<SavedRound>>,
    results: Option<Vec<SavedResult>>,
    dailies: Option<Vec<Daily>>,
    #[serde(default)]
    bookmarks: Vec<Bookmark>,
    #[serde(default)]
    memos: Vec<Memo>,
    #[serde(default)]
    players: Vec<Identity>,
}

/// Checked as it is read, so that another program's file is not read to its end.
fn format<'de, D: Deserializer<'de>>(from: D) -> Result<Option<()>, D::Error> {
    match String::deserialize(from)?.as_str() {
        FORMAT => Ok(Some(())),
        _ => Err(D::Error::custom(with_what_is_accepted(tr!("it is not \"brain-games\"")))),
    }
}

/// Checked as it is read, since the rows of a newer version would give a less useful error.
fn version<'de, D: Deserializer<'de>>(from: D) -> Result<Option<u32>, D::Error> {
    match u32::deserialize(from)? {
        VERSION => Ok(Some(VERSION)),
        other => Err(D::Error::custom(tr!("version {other} needs a newer brain-games", other))),
    }
}

impl Document {
    fn read(input: impl Read) -> Result<Self, String> {
        let mut json = serde_json::Deserializer::from_reader(decoded(input));
        let document = serde_path_to_error::deserialize(&mut json).map_err(|error| {
            let (place, fault) = (error.path().to_string(), error.into_inner());
            match place.as_str() {
                _ if fault.is_eof() => tr!("it is cut short at line {line}", line = fault.line()),
                "." | "?" | "[0]" => with_what_is_accepted(shortened(&fault)),
                place => {
                    tr!("in {place}, {fault}", place = quote(place), fault = shortened(&fault))
                }
            }
        })?;
        json.end().map(|()| document).map_err(|fault| fault.to_string())
    }

    fn into_batch(self) -> Result<Batch, String> {
        let Self { format, version, rounds, results, dailies, mut bookmarks, mut memos, players } =
            self;
        let lacks = |key| tr!("it has no \"{key}\", which every export has", key);
        format.ok_or_else(|| with_what_is_accepted(lacks("format")))?;
        version.ok_or_else(|| lacks("version"))?;
        let (rounds, results) =
            (rounds.ok_or_else(|| lacks("rounds"))?, results.ok_or_else(|| lacks("results"))?);
        bookmarks
            .splice(..0, dailies.ok_or_else(|| lacks("dailies"))?.into_iter().map(Bookmark::from));
        bookmarks.extend(unfinished::take_bookmarks(&mut memos));
        Ok(Batch { players, rounds, results, bookmarks, memos })
    }
}

fn with_what_is_accepted(fault: String) -> String {
    tr!("{fault}; only a JSON export, a records.db or a scores.json can be imported", fault)
}

fn shortened(fault: &serde_json::Error) -> String {
    let reason = fault.to_string();
    match reason.char_indices().nth(LONGEST_REASON) {
        Some((cut, _)) => {
            tr!("{reason}… at line {line}", reason = &reason[..cut], line = fault.line())
        }
        None => reason,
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

    /// How the only reasons that name no line begin. The last names a level of a `scores.json`.
    const FAULTS_OF_THE_WHOLE: [&str; 3] = ["it is empty", "it has no", "in '"];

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
