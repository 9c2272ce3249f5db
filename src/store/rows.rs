//! What is stored. These are also the shapes of the export, so fields are only ever added.

use std::cell::RefCell;
use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use brain_games::Question;
use brain_games::coach::{Labels, parse_stored};
use brain_games::text::{is_unprintable, printable, quote, tr};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::Moment;
use crate::name::Name;

/// A random number that names a player, or one sitting at a game, on whichever machine.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Id(pub u64);

impl Id {
    /// The bits that all games in one run of the program share.
    pub(super) const VISIT: u64 = (1 << 48) - 1;

    /// A top bit is set, so that it is never taken for an old one.
    pub fn new(random: u64) -> Self {
        Self(random | 1 << 62)
    }

    /// The next game in the same run.
    pub fn next(self) -> Self {
        Self(self.0.wrapping_add(Self::VISIT + 1))
    }

    pub(super) fn visit(self) -> Self {
        Self(self.0 & Self::VISIT)
    }

    /// For a game that was stored without an id: the FNV-1a hash of what `describes` it, with the
    /// top bits clear.
    pub(super) fn derived(describes: &str) -> Self {
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(describes.bytes().fold(0xcbf2_9ce4_8422_2325, mix)).visit()
    }

    /// Whether it was given to something from before format 4.
    pub(super) fn is_old(self) -> bool {
        self == self.visit()
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        format!("{:016x}", id.0)
    }
}

impl TryFrom<String> for Id {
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
    #[serde(deserialize_with = "word")]
    pub game: Arc<str>,
    #[serde(deserialize_with = "word")]
    pub level: Arc<str>,
    #[serde(deserialize_with = "word")]
    pub mode: Arc<str>,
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
    #[serde(deserialize_with = "word")]
    pub options: Arc<str>,
    pub play: Id,
    pub number: u32,
    /// In a game that can be resumed, the `play` of its first sitting.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub begun_as: Option<Id>,
    /// Whether that game was over after this round.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub ends_game: bool,
    /// These two are its [`Labels`]. A round from before format 4 has none until it is written.
    #[serde(default, deserialize_with = "word", skip_serializing_if = "str::is_empty")]
    pub topic: Arc<str>,
    #[serde(default, deserialize_with = "word", skip_serializing_if = "str::is_empty")]
    pub tags: Arc<str>,
}

/// The tags of a round that was neither won nor lost.
pub(super) const DRAWN: &str = "draw";

/// The labels of a round that was stored without any.
pub(super) fn guess_labels(game: &str, question: &str) -> Labels {
    quiz_question(game, question).as_ref().map(Labels::of).unwrap_or_default()
}

fn quiz_question(game: &str, question: &str) -> Option<Question> {
    parse_stored(brain_games::find(game).filter(|it| it.description().is_drilled)?, question)
}

impl SavedRound {
    /// None for a secret, which cannot be asked again.
    pub fn quiz_question(&self) -> Option<Question> {
        quiz_question(&self.game, &self.question)
    }

    pub(super) fn labels(&self) -> Labels {
        match &*self.tags {
            "" => guess_labels(&self.game, &self.question),
            _ => Labels { topic: self.topic.clone(), tags: self.tags.clone() },
        }
    }

    /// Keeps its labels, so that writing it need not work them out.
    pub(super) fn label(&mut self) {
        let Labels { topic, tags } = self.labels();
        (self.topic, self.tags) = (shared(&topic), shared(&tags));
    }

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
    pub play: Id,
    pub number: u32,
}

impl SavedResult {
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.ms.unwrap_or(0).into())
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

fn word<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<str>, D::Error> {
    Ok(shared(&text(from)?))
}

/// A long export repeats a few words and labels many times, so its rounds share one copy of each.
fn shared(text: &str) -> Arc<str> {
    thread_local!(static SEEN: RefCell<HashSet<Arc<str>>> = RefCell::default());
    SEEN.with_borrow_mut(|seen| {
        seen.get(text).cloned().unwrap_or_else(|| {
            let first = Arc::<str>::from(text);
            seen.insert(first.clone());
            first
        })
    })
}

pub(super) fn texts<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<String>, D::Error> {
    #[derive(Deserialize)]
    struct Text(#[serde(deserialize_with = "text")] String);
    Ok(Vec::deserialize(from)?.into_iter().map(|Text(text)| text).collect())
}
