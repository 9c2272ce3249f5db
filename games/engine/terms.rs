//! The terms that a game is played on. Whoever plays it reads these, and never asks its mode.

use std::time::Duration;

use super::{Marking, Pace, Ranks};

/// The shape of one game. The default is three rounds that one player must all win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// How many rounds; in a quiz, for each player. None plays until something else ends it.
    pub rounds: Option<u32>,
    /// Whether a lost round ends the game.
    pub ends_on_miss: bool,
    /// A countdown for the whole game.
    pub time: Option<Duration>,
    /// How many players take turns.
    pub players: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { rounds: Some(3), ends_on_miss: true, time: None, players: 1 }
    }
}

impl Limits {
    /// Play goes on after a miss, for this many rounds or without end.
    pub fn forgiving(rounds: Option<u32>) -> Self {
        Self { rounds, ends_on_miss: false, ..Self::default() }
    }
}

/// All that one mode does differently from another, apart from its questions.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Terms {
    /// The name under which its rounds are stored.
    pub mode: &'static str,
    /// Whether its rounds are stored at all.
    pub is_kept: bool,
    /// When it ends.
    pub limits: Limits,
    /// How many minutes it is meant to take, if its rounds were counted to fill those.
    pub minutes: Option<u32>,
    /// The time for each question. What has been typed when it runs out is the answer.
    pub each: Option<Duration>,
    /// The rest that a terminal gives between questions.
    pub rest: Duration,
    /// How its rounds are summed up.
    pub marking: Marking,
    /// When the player is told how they did.
    pub verdicts: Verdicts,
    /// What goes on a leaderboard.
    pub ranks: Ranks,
    /// When what is being typed becomes an answer.
    pub pace: Pace,
    /// Whether a missed question stays until it is put right. It is one miss, and then scores.
    pub stays_until_right: bool,
    /// Whether the front end shows slides and then hides them, as plain lines cannot.
    pub can_hide: bool,
    /// Whether the end offers to ask the missed questions again.
    pub offers_second_try: bool,
    /// Whether a secret is followed by its review.
    pub shows_review: bool,
    /// Whether the time that a secret took is mentioned.
    pub shows_times: bool,
    /// Whether each question is headed by where it came from, such as its level.
    pub shows_origins: bool,
    /// Whether a terminal writes × and ÷, and not the signs of a keyboard.
    pub has_school_signs: bool,
}

impl Terms {
    /// The plainest terms: misses are explained, right answers are counted, nothing ranks.
    pub fn new(mode: &'static str, limits: Limits) -> Self {
        Self {
            mode,
            is_kept: true,
            limits,
            minutes: None,
            each: None,
            rest: Duration::ZERO,
            marking: Marking::Tally,
            verdicts: Verdicts::Explained,
            ranks: Ranks::Nothing,
            pace: Pace::ByEnter,
            stays_until_right: false,
            can_hide: false,
            offers_second_try: false,
            shows_review: true,
            shows_times: true,
            shows_origins: false,
            has_school_signs: false,
        }
    }

    /// Whether a win without help would go on a leaderboard.
    pub fn ranks_wins(&self) -> bool {
        matches!(self.ranks, Ranks::Wins { unless: None })
    }
}

/// When, and how fully, the player is told how they did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdicts {
    /// At once, and a miss is worked out.
    Explained,
    /// At once, in one line, for a player who has no time to read.
    Brief,
    /// Only once the game is over. Until then nothing gives an answer away, so there are no hints.
    AtEnd,
}
