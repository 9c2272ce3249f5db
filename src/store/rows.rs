//! What is stored. These are also the shapes of the export, so fields are only ever added.

use std::fmt;
use std::time::Duration;

use brain_games::engine::Session;
use brain_games::modes;
use brain_games::text::{count, is_unprintable, join, list, printable, quote, tr};
use jiff::civil::Date;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Memo, Moment, day_number};
use crate::name::Name;

/// What is written together or not at all.
#[derive(Default, Serialize)]
pub struct Batch {
    pub rounds: Vec<SavedRound>,
    pub results: Vec<SavedResult>,
    pub dailies: Vec<Daily>,
    pub memos: Vec<Memo>,
}

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.players().next().is_none()
    }

    pub fn counts(&self) -> Counts {
        Counts {
            rounds: self.rounds.len(),
            results: self.results.len(),
            dailies: self.dailies.len(),
        }
    }

    /// The player of each row.
    pub(super) fn players(&self) -> impl Iterator<Item = &Name> {
        let (rounds, results) = (self.rounds.iter(), self.results.iter());
        let played = rounds.map(|it| &it.player).chain(results.map(|it| &it.player));
        let dailies = self.dailies.iter().map(|it| &it.player);
        played.chain(dailies).chain(self.memos.iter().map(|it| &it.player))
    }
}

/// How many rows of each kind.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub rounds: usize,
    pub results: usize,
    pub dailies: usize,
}

impl Counts {
    pub fn total(self) -> usize {
        self.rounds + self.results + self.dailies
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rounds, results) = (count(self.rounds, "round"), count(self.results, "result"));
        f.write_str(&list([rounds, results, count(self.dailies, "daily challenge")], "and"))
    }
}

/// Names one game that was played, on whichever machine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PlayId(pub u64);

impl PlayId {
    /// The bits that all games in one run of the program share.
    pub(super) const VISIT: u64 = (1 << 48) - 1;

    /// The next game in the same run.
    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(Self::VISIT + 1))
    }
}

impl From<PlayId> for String {
    fn from(id: PlayId) -> Self {
        format!("{:016x}", id.0)
    }
}

impl TryFrom<String> for PlayId {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        u64::from_str_radix(&text, 16)
            .map(Self)
            .map_err(|_| tr!("{text} is not 16 hexadecimal digits", text = quote(&text)))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedRound {
    pub at: Moment,
    pub player: Name,
    #[serde(deserialize_with = "text")]
    pub game: String,
    #[serde(deserialize_with = "text")]
    pub level: String,
    #[serde(deserialize_with = "text")]
    pub mode: String,
    #[serde(deserialize_with = "text")]
    pub question: String,
    /// A quiz's one answer, or a secret's guesses with spaces between them.
    #[serde(deserialize_with = "text")]
    pub answer: String,
    pub correct: bool,
    pub attempts: u32,
    pub ms: u32,
    #[serde(deserialize_with = "text")]
    pub solution: String,
    pub assisted: bool,
    #[serde(deserialize_with = "text")]
    pub options: String,
    pub play: PlayId,
    pub number: u32,
}

impl SavedRound {
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.ms.into())
    }
}

/// A round, game or sprint that competes on a board.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedResult {
    pub at: Moment,
    pub player: Name,
    #[serde(deserialize_with = "text")]
    pub board: String,
    #[serde(deserialize_with = "text")]
    pub level: String,
    /// Guesses used, rounds won or points scored, as the board has it.
    pub count: i32,
    /// The earlier number-guessing game kept no times.
    pub ms: Option<u32>,
    pub play: PlayId,
    pub number: u32,
}

impl SavedResult {
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.ms.unwrap_or(0).into())
    }
}

/// One player's try at one day's challenge, finished or not.
#[derive(Clone, Serialize, Deserialize)]
pub struct Daily {
    /// When the latest sitting began. If that was on `date`, it counts for the streak.
    pub at: Moment,
    pub player: Name,
    #[serde(deserialize_with = "date")]
    pub date: Date,
    /// Every input that counted, set apart by spaces. A space within one is written `_`.
    #[serde(deserialize_with = "text")]
    pub moves: String,
    pub done: bool,
    pub ms: u32,
    /// Whether it is the day's puzzle, and not its challenge.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub puzzle: bool,
}

impl Daily {
    /// The game as the moves have left it.
    pub fn replay(&self) -> Session {
        let mut session = modes::daily(day_number(self.date), self.puzzle);
        session
            .replay(&Vec::from_iter(self.moves.split_whitespace().map(|it| it.replace('_', " "))));
        session
    }

    /// The moves that have been made in `session`.
    pub(super) fn moves_of(session: &Session) -> String {
        join(session.inputs().iter().map(|input| input.replace(' ', "_")), " ")
    }

    pub fn time(&self) -> Duration {
        Duration::from_millis(self.ms.into())
    }
}

/// A time as it is stored. Anything over 49 days is cut to that.
pub fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

/// Whether `text` has a control character, which play never stores.
pub(super) fn is_garbled(text: &[u8]) -> bool {
    text.iter().any(|byte| byte.is_ascii_control() && !byte.is_ascii_whitespace())
}

pub(super) fn text<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let text = String::deserialize(from)?;
    if is_garbled(text.as_bytes()) {
        return Err(D::Error::custom(tr!("{text} holds a control character", text = quote(&text))));
    }
    Ok(if text.contains(is_unprintable) { printable(&text) } else { text })
}

fn date<'de, D: Deserializer<'de>>(from: D) -> Result<Date, D::Error> {
    let text = String::deserialize(from)?;
    let no_date =
        |_| D::Error::custom(tr!("{text} is not a date, such as 2026-01-19", text = quote(&text)));
    text.parse().map_err(no_date)
}
