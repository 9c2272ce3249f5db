//! What a mode is.

use std::fmt;
use std::time::Duration;

use super::{Marking, Pace, Ranks};
use crate::engine::{Dealer, Limits};

/// One way to play: what is dealt, and on what terms.
///
/// A plan that is played again goes on with its dealer, and so asks new questions.
pub struct Plan {
    pub dealer: Box<dyn Dealer>,
    pub terms: Terms,
}

impl Plan {
    pub(super) fn new(dealer: impl Dealer + 'static, terms: Terms) -> Self {
        Self { dealer: Box::new(dealer), terms }
    }
}

/// All that one mode does differently from another, apart from its questions.
#[derive(Clone, Debug)]
pub struct Terms {
    pub mode: Mode,
    pub limits: Limits,
    /// The time for each question. What has been typed when it runs out is the answer.
    pub each: Option<Duration>,
    /// The rest that a terminal gives between questions.
    pub rest: Duration,
    pub marking: Marking,
    pub verdicts: Verdicts,
    pub ranks: Ranks,
    pub pace: Pace,
    /// Whether the end offers to ask the missed questions again.
    pub offers_second_try: bool,
    /// Whether a secret is followed by its review.
    pub shows_review: bool,
    /// Whether the time that a secret took is mentioned.
    pub shows_times: bool,
    /// Whether each question is headed by where it came from, such as its level.
    pub shows_origins: bool,
}

impl Terms {
    /// The plainest terms: misses are explained, right answers are counted, nothing ranks.
    pub(super) fn new(mode: Mode, limits: Limits) -> Self {
        assert!(Mode::named(mode.0).is_some(), "add {mode} to Mode::ALL, or import will refuse it");
        Self {
            mode,
            limits,
            each: None,
            rest: Duration::ZERO,
            marking: Marking::Tally,
            verdicts: Verdicts::Explained,
            ranks: Ranks::Nothing,
            pace: Pace::ByEnter,
            offers_second_try: false,
            shows_review: true,
            shows_times: true,
            shows_origins: false,
        }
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

/// The name under which a mode's rounds are stored.
///
/// It cannot be compared, so that no code can branch on it.
#[derive(Clone, Copy, Debug)]
pub struct Mode(&'static str);

impl Mode {
    pub(super) const CLASSIC: Self = Self("classic");
    pub(super) const HOT_SEAT: Self = Self("hot-seat");
    pub(super) const PRACTICE: Self = Self("practice");
    pub(super) const SPRINT: Self = Self("sprint");
    pub(super) const TRAIN: Self = Self("train");
    pub(super) const DAILY: Self = Self("daily");
    pub(super) const EXAM: Self = Self("exam");

    const ALL: &[Self] = &[
        Self::CLASSIC,
        Self::HOT_SEAT,
        Self::PRACTICE,
        Self::SPRINT,
        Self::TRAIN,
        Self::DAILY,
        Self::EXAM,
    ];

    /// The modes that play one game, at a level which the player chose.
    pub const AT_A_CHOSEN_LEVEL: &[Self] = &[Self::CLASSIC, Self::HOT_SEAT, Self::PRACTICE];

    /// The modes that pick their own levels, but let the player choose the times tables.
    pub const WITH_CHOSEN_TABLES: &[Self] = &[Self::TRAIN];

    /// The mode that is stored under `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|mode| mode.0 == name)
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

/// What decides the questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seed {
    /// Drawn at random, so nobody knows the questions.
    Fresh(u64),
    /// Given by the player, who may have seen the questions before.
    Chosen(u64),
}

impl Seed {
    pub fn value(self) -> u64 {
        let (Self::Fresh(value) | Self::Chosen(value)) = self;
        value
    }

    pub(super) fn is_chosen(self) -> bool {
        matches!(self, Self::Chosen(_))
    }
}
