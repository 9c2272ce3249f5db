//! Importing. It only adds: nothing that is here is renamed or removed, and only a memo is
//! replaced, by a later one.

mod database;
mod legacy;

use std::collections::HashSet;
use std::io::{self, BufReader, Read};
use std::path::Path;

use brain_games::text::{quote, tr};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::export::{FORMAT, VERSION};
use super::write::insert;
use super::{Batch, Counts, Daily, Memo, Record, SavedResult, SavedRound, Store};
use crate::name::Name;
pub use legacy::BestScore;

const KEEP_WHAT_IS_HERE: &str = "ON CONFLICT DO NOTHING";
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
    let mut head = input.by_ref().take(database::SIGNATURE.len() as u64);
    head.read_to_end(&mut start).map_err(|error| error.to_string())?;
    let whole = io::Cursor::new(&start).chain(input);
    match &start[..] {
        [] => Err(tr!("it is empty")),
        database::SIGNATURE => database::read(whole, path).map(Contents::Records),
        _ => match Document::read(whole)? {
            Document { format: None, rounds: None, others, .. } => {
                legacy::read(&others).map(Contents::BestScores)
            }
            export => export.into_batch().map(Contents::Records),
        },
    }
}

pub(super) fn read_export(input: impl Read) -> Result<Batch, String> {
    Document::read(input)?.into_batch()
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Document {
    format: Option<String>,
    #[serde(default, deserialize_with = "version")]
    version: Option<u32>,
    rounds: Option<Vec<SavedRound>>,
    results: Option<Vec<SavedResult>>,
    dailies: Option<Vec<Daily>>,
    #[serde(default)]
    memos: Vec<Memo>,
    /// The levels of a `scores.json`. In an export, these are lists that are of no use here.
    #[serde(flatten)]
    others: Map<String, Value>,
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
        let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input);
        let mut json = serde_json::Deserializer::from_reader(BufReader::new(text));
        let document = serde_path_to_error::deserialize(&mut json).map_err(|error| {
            let (place, fault) = (error.path().to_string(), error.into_inner());
            match place.as_str() {
                _ if fault.is_eof() => tr!("it is cut short at line {line}", line = fault.line()),
                "." | "?" => with_what_is_accepted(shortened(&fault)),
                place => {
                    tr!("in {place}, {fault}", place = quote(place), fault = shortened(&fault))
                }
            }
        })?;
        json.end().map(|()| document).map_err(|fault| fault.to_string())
    }

    fn into_batch(self) -> Result<Batch, String> {
        let lacks = |key| tr!("it has no \"{key}\", which every export has", key);
        if self.format.ok_or_else(|| lacks("format"))? != FORMAT {
            return Err(with_what_is_accepted(tr!("its \"format\" is not \"brain-games\"")));
        }
        self.version.ok_or_else(|| lacks("version"))?;
        Ok(Batch {
            rounds: self.rounds.ok_or_else(|| lacks("rounds"))?,
            results: self.results.ok_or_else(|| lacks("results"))?,
            dailies: self.dailies.ok_or_else(|| lacks("dailies"))?,
            memos: self.memos,
        })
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

/// What an import did.
#[derive(Default)]
pub struct Imported {
    pub added: Counts,
    pub new_players: Vec<Name>,
    /// Tries at a daily of which their player has another here.
    pub left_out: Vec<Daily>,
}

impl Store {
    /// Adds whatever of `files` is new, in one transaction.
    pub fn import(&self, files: &[Batch]) -> super::Result<Imported> {
        let known = HashSet::<Name>::from_iter(self.players()?);
        let mut imported = Imported::default();
        self.change_between_backups(|db| {
            let mut same_try =
                db.prepare(&format!("SELECT 1 FROM dailies WHERE {}", Daily::SAME_TRY))?;
            for file in files {
                imported.added.rounds += insert(db, &file.rounds, KEEP_WHAT_IS_HERE)?;
                imported.added.results += insert(db, &file.results, KEEP_WHAT_IS_HERE)?;
                let are_here = file.dailies.iter().map(|daily| same_try.exists(daily.same_try()));
                for (daily, is_here) in file.dailies.iter().zip(are_here.collect::<Vec<_>>()) {
                    if !is_here? {
                        let added = insert(db, std::slice::from_ref(daily), KEEP_WHAT_IS_HERE)?;
                        imported.added.dailies += added;
                        imported.left_out.extend((added == 0).then(|| daily.clone()));
                    }
                }
                // A player whose rounds are here under another name does not come back for a memo.
                let played = HashSet::<&Name>::from_iter(file.rounds.iter().map(|it| &it.player));
                let is_here =
                    |name: &Name| self.find_player(name).is_ok_and(|found| found.is_some());
                let is_wanted = |it: &&Memo| !played.contains(&it.player) || is_here(&it.player);
                let memos = Vec::from_iter(file.memos.iter().filter(is_wanted).cloned());
                insert(db, &memos, &format!("{} WHERE excluded.at > at", Memo::ON_CONFLICT))?;
            }
            Ok(())
        })?;
        imported.new_players = self.players()?;
        imported.new_players.retain(|player| !known.contains(player));
        Ok(imported)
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
    const FAULTS_OF_THE_WHOLE: [&str; 4] = ["it is empty", "it has no", "its \"format\"", "in '"];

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
