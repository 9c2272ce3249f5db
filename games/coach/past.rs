//! A quiz round as the coach remembers it.

use std::sync::Arc;
use std::time::Duration;

use super::labels::Labels;
use crate::api::{Entry, Origin, Question};
use crate::engine::Round;
use crate::text::in_english;
use crate::training::{Performance, median};

/// Far more bytes than any question that is dealt. A longer one came by import.
const LONGEST_QUESTION: usize = 500;

/// A question as it is stored. Parsing is slow, so only one that is asked again is parsed.
#[derive(Debug)]
pub struct Asked {
    pub game: Entry,
    /// In English. It is empty if only the topic is known.
    pub text: String,
    pub labels: Labels,
}

impl Asked {
    pub fn of(question: &Question) -> Self {
        let text = in_english(|| question.question());
        Self { game: question.settings().game(), text, labels: Labels::of(question) }
    }

    /// Some question of `game` with this [topic label](Labels::topic).
    pub fn under(label: &str, game: Entry) -> Self {
        Self {
            game,
            text: String::new(),
            labels: Labels { topic: label.into(), ..Labels::default() },
        }
    }

    /// The question, for a second try.
    pub fn parse(&self) -> Option<Question> {
        parse_stored(self.game, &self.text)
    }
}

/// Stored questions are in English, where `1 500` and `1.250` are not what they are in French.
pub fn parse_stored(game: Entry, text: &str) -> Option<Question> {
    (text.len() <= LONGEST_QUESTION).then(|| game.parse(text).ok())?
}

/// A quiz round that was played at some time.
#[derive(Clone)]
pub struct Past {
    pub asked: Arc<Asked>,
    pub performance: Performance,
    pub origin: Origin,
    /// Counted from 1970-01-01.
    pub day: i64,
}

impl Past {
    pub fn of(round: &Round, day: i64) -> Self {
        let (asked, origin) = (Asked::of(&round.question), round.question.settings().origin());
        Self { asked: asked.into(), performance: round.into(), origin, day }
    }

    /// An answer without help to a new question, of no known level.
    pub fn first_try(asked: Arc<Asked>, correct: bool, time: Duration, day: i64) -> Self {
        let performance = Performance { level: None, correct, assisted: false, time };
        Self { asked, performance, origin: Origin::Drill, day }
    }

    /// Whether it shows what the player can do: they had no help, and had not seen the answer.
    pub fn is_evidence(&self) -> bool {
        !self.performance.assisted && self.origin != Origin::SecondTry
    }

    pub(super) fn is_same_question(&self, other: &Self) -> bool {
        self.asked.text == other.asked.text && self.asked.game == other.asked.game
    }
}

/// How some answers in one game went.
#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub game: Entry,
    pub rounds: usize,
    pub accuracy: f64,
    pub median: Duration,
}

impl Tally {
    /// Each answer is whether it was right, and its time. None if there are no answers.
    pub(super) fn new(
        game: Entry,
        answers: impl Iterator<Item = (bool, Duration)>,
    ) -> Option<Self> {
        let (results, times): (Vec<bool>, Vec<Duration>) = answers.unzip();
        let (rounds, right) = (results.len(), results.iter().filter(|&&it| it).count());
        let accuracy = right as f64 / rounds as f64;
        (rounds > 0).then(|| Self { game, rounds, accuracy, median: median(times) })
    }

    pub(super) fn of(answers: &[&Past]) -> Option<Self> {
        let results = answers.iter().map(|past| (past.performance.correct, past.performance.time));
        Self::new(answers.first()?.asked.game, results)
    }
}

pub(super) fn count_right(answers: &[&Past]) -> usize {
    answers.iter().filter(|past| past.performance.correct).count()
}

/// `answers` has the latest first.
pub(super) fn latest<'a, 'p>(answers: &'a [&'p Past], count: usize) -> &'a [&'p Past] {
    &answers[..answers.len().min(count)]
}
