//! What is stored. These are also the shapes of the export, so fields are only ever added.

use std::time::Duration;

use brain_games::modes::{Leaderboard, Mode};
use brain_games::text::{is_unprintable, quote};
use jiff::civil::Date;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::Moment;
use crate::name::Name;

/// What is written together or not at all.
#[derive(Default)]
pub struct Batch {
    pub rounds: Vec<SavedRound>,
    pub results: Vec<SavedResult>,
    pub dailies: Vec<Daily>,
}

impl Batch {
    pub fn len(&self) -> usize {
        self.rounds.len() + self.results.len() + self.dailies.len()
    }
}

/// Names one game that was played, on whichever machine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct PlayId(pub u64);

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
            .map_err(|_| format!("{} is not 16 hexadecimal digits", quote(&text)))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedRound {
    pub at: Moment,
    pub player: Name,
    #[serde(deserialize_with = "game")]
    pub game: String,
    #[serde(deserialize_with = "text")]
    pub level: String,
    #[serde(deserialize_with = "mode")]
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
    #[serde(deserialize_with = "leaderboard")]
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
    /// Every input that counted, set apart by spaces. Playing them again restores the game.
    #[serde(deserialize_with = "text")]
    pub moves: String,
    pub done: bool,
    pub ms: u32,
}

impl Daily {
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.ms.into())
    }
}

/// A time as it is stored. Anything over 49 days is cut to that.
pub fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

fn text<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let text = String::deserialize(from)?;
    if text.contains(is_unprintable) {
        return Err(D::Error::custom(format!("{} holds a control character", quote(&text))));
    }
    Ok(text)
}

fn date<'de, D: Deserializer<'de>>(from: D) -> Result<Date, D::Error> {
    let text = String::deserialize(from)?;
    let no_date =
        |_| D::Error::custom(format!("{} is not a date, such as 2026-01-19", quote(&text)));
    text.parse().map_err(no_date)
}

fn game<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let name = String::deserialize(from)?;
    let game = brain_games::find(&name).map(|game| game.name().to_owned());
    game.ok_or_else(|| D::Error::custom(format!("there is no game {}", quote(&name))))
}

fn mode<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let name = String::deserialize(from)?;
    let mode = Mode::named(&name).map(|mode| mode.to_string());
    mode.ok_or_else(|| D::Error::custom(format!("there is no mode {}", quote(&name))))
}

fn leaderboard<'de, D: Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    let name = String::deserialize(from)?;
    let known = Leaderboard::named(&name).map(|leaderboard| leaderboard.name.to_owned());
    known.ok_or_else(|| D::Error::custom(format!("there is no board {}", quote(&name))))
}
