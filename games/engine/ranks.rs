//! Which play goes on a leaderboard. This is the only place that decides it.

use std::fmt;
use std::time::Duration;

use super::{Leaderboard, Terms};
use crate::engine::{Outcome, Round};

/// What a mode puts on the leaderboards.
#[derive(Clone, Debug)]
pub enum Ranks {
    /// Nothing. Unlike a barred game, the player is not told why.
    Nothing,
    /// Each secret that is found and each game of a quiz that is won, unless it is barred.
    Wins { bar: Option<Bar> },
    /// The points of a game that was played to its end, under one of these levels.
    Score { leaderboard: Leaderboard, level: String, level_with_hints: String },
}

/// Why play that might have ranked does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bar {
    ChosenSeed,
    OwnOptions,
    OwnLength,
    Assisted,
}

impl fmt::Display for Bar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::ChosenSeed => "the questions came from --seed",
            Self::OwnOptions => "the options were not standard",
            Self::OwnLength => "only games of three rounds rank",
            Self::Assisted => "a hint or a cheat was used",
        })
    }
}

/// The part of a game that is left off the leaderboards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Barred {
    Game(Bar),
    /// The secrets with these numbers, from 1. The game's others ranked, or were lost.
    Rounds(Vec<usize>, Bar),
}

/// A result for a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Feat {
    pub leaderboard: Leaderboard,
    pub level: String,
    /// Guesses used, rounds won or points scored, as the leaderboard has it.
    pub count: i32,
    pub time: Duration,
}

impl Terms {
    /// The result that was earned by the last of the rounds `played`, or by the game's end.
    pub fn feat(&self, played: &[Round], outcome: Option<Outcome>) -> Option<Feat> {
        match &self.ranks {
            Ranks::Nothing => None,
            Ranks::Wins { bar } => {
                let rounds = contenders(played).last()?;
                let first = &rounds[0].question;
                (is_a_win(rounds, outcome) && bar_on(rounds, *bar).is_none()).then(|| Feat {
                    leaderboard: Leaderboard::of(first.description()),
                    level: first.settings().level_name().to_owned(),
                    count: rounds.iter().map(Round::attempts).sum::<u32>().cast_signed(),
                    time: rounds.iter().map(|round| round.time).sum(),
                })
            }
            Ranks::Score { leaderboard, level, level_with_hints } => {
                outcome.filter(|&outcome| outcome != Outcome::Quit && !played.is_empty())?;
                let had_hints = played.iter().any(Round::is_assisted);
                Some(Feat {
                    leaderboard: *leaderboard,
                    level: if had_hints { level_with_hints } else { level }.clone(),
                    count: self.marking.mark(played).points()?,
                    time: self
                        .limits
                        .time
                        .filter(|_| outcome == Some(Outcome::TimeUp))
                        .unwrap_or(played.iter().map(|round| round.time).sum()),
                })
            }
        }
    }

    /// Whether a win without help would go on a leaderboard.
    pub fn ranks_wins(&self) -> bool {
        matches!(self.ranks, Ranks::Wins { bar: None })
    }

    /// The wins that [`feat`](Self::feat) has passed over among the rounds `played`.
    pub fn barred(&self, played: &[Round], outcome: Option<Outcome>) -> Option<Barred> {
        let Ranks::Wins { bar } = self.ranks else { return None };
        let bar_on_win = |rounds| bar_on(rounds, bar).filter(|_| is_a_win(rounds, outcome));
        let bars = Vec::from_iter(contenders(played).map(bar_on_win));
        let reason = bars.iter().find_map(|&bar| bar)?;
        let numbers = Vec::from_iter((1..).zip(&bars).filter_map(|(at, bar)| bar.and(Some(at))));
        let is_whole = numbers.len() == bars.len();
        Some(if is_whole { Barred::Game(reason) } else { Barred::Rounds(numbers, reason) })
    }
}

/// The rounds that compete together: each secret by itself, and a quiz's as one game.
fn contenders(played: &[Round]) -> impl Iterator<Item = &[Round]> {
    played.chunk_by(|round, _| round.question.description().is_quiz())
}

fn is_a_win(rounds: &[Round], outcome: Option<Outcome>) -> bool {
    let is_complete = !rounds[0].question.description().is_quiz() || outcome == Some(Outcome::Won);
    is_complete && rounds.iter().all(Round::is_won)
}

fn bar_on(rounds: &[Round], on_the_game: Option<Bar>) -> Option<Bar> {
    on_the_game.or(rounds.iter().any(Round::is_assisted).then_some(Bar::Assisted))
}
