//! Which play goes on a leaderboard. This is the only place that decides it.

use std::fmt;
use std::time::Duration;

use super::{Outcome, Round, Session, Terms};
use crate::api::{Description, Ranking};
use crate::text::{msg, tr};

/// The best results of a game or a mode. Each level has a list of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leaderboard {
    /// The name under which its results are stored.
    pub name: &'static str,
    /// What they are ordered by.
    pub ranking: Ranking,
}

impl Leaderboard {
    /// The leaderboard of `game`.
    pub fn of(game: &Description) -> Self {
        Self { name: game.name, ranking: game.ranking }
    }
}

/// What a mode puts on the leaderboards.
#[derive(Clone, Debug)]
pub enum Ranks {
    /// Nothing, and the player is not told why.
    Nothing,
    /// Each secret that is found and each game of a quiz that is won.
    Wins {
        /// What keeps all of this game's wins off.
        unless: Option<WhyUnranked>,
    },
    /// The points of a game that was played to its end.
    Points {
        /// Where they go.
        leaderboard: Leaderboard,
        /// The list that they are on.
        level: String,
        /// The list that they are on if a hint was taken.
        level_with_hints: String,
    },
}

/// Why a win does not rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhyUnranked {
    /// The player may have seen the questions before.
    ChosenSeed,
    /// It was not one of the game's levels.
    OwnOptions,
    /// A quiz had more or fewer rounds than usual.
    OwnLength,
    /// A hint or a cheat was used.
    Assisted,
    /// The clock did not run between two sittings.
    Resumed,
    /// Plain lines showed what a terminal would have hidden.
    NothingHidden,
}

impl fmt::Display for WhyUnranked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::ChosenSeed => tr!("the questions came from --seed"),
            Self::OwnOptions => tr!("the options were not standard"),
            Self::OwnLength => tr!("only games of the usual length rank"),
            Self::Assisted => tr!("a hint or a cheat was used"),
            Self::NothingHidden => tr!("plain lines hide nothing"),
            Self::Resumed => tr!("it was resumed after a break"),
        })
    }
}

/// The part of a game that is left off the leaderboards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unranked {
    /// All of it.
    Game(WhyUnranked),
    /// The rounds with these numbers, from 1. The game's others ranked, or were lost.
    Rounds(Vec<usize>, WhyUnranked),
}

/// A result for a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// Whose it is, from 0.
    pub player: usize,
    /// Where it goes.
    pub leaderboard: Leaderboard,
    /// The list that it is on.
    pub level: String,
    /// Guesses used, rounds won or points scored, as the leaderboard has it.
    pub count: i32,
    /// How long it took.
    pub time: Duration,
}

impl Terms {
    /// Whether a win without help would go on a leaderboard.
    pub fn ranks_wins(&self) -> bool {
        matches!(self.ranks, Ranks::Wins { unless: None })
    }
}

impl Session {
    /// The result that was earned by the last round, or by the game's end.
    pub fn score(&self) -> Option<Score> {
        let (played, outcome) = (self.played(), self.outcome());
        let last = played.last()?;
        let time_of = |rounds: &[Round]| rounds.iter().map(|round| round.time).sum();
        match &self.terms.ranks {
            Ranks::Nothing => None,
            // A quiz ranks only as a whole, so its rounds need not be gone through before the end.
            Ranks::Wins { .. } if outcome.is_none() && !ranks_alone(last) => None,
            Ranks::Wins { unless } => {
                let rounds = contenders(played).next_back()?;
                let ranks = is_a_win(rounds, outcome) && unless.or(why_unranked(rounds)).is_none();
                let count = match last.question.description().ranking {
                    Ranking::HighestScore => rounds.iter().filter_map(Round::points).sum(),
                    _ => rounds.iter().map(Round::attempts).sum::<u32>(),
                };
                ranks.then(|| Score {
                    player: last.player,
                    leaderboard: Leaderboard::of(last.question.description()),
                    level: last.question.settings().level_name().to_owned(),
                    count: count.cast_signed(),
                    time: time_of(rounds),
                })
            }
            Ranks::Points { leaderboard, level, level_with_hints } => {
                let is_time_up = outcome.filter(|&it| it != Outcome::Quit)? == Outcome::TimeUp;
                let mut level =
                    if played.iter().any(Round::is_helped) { level_with_hints } else { level }
                        .clone();
                if played.iter().any(|round| round.is_exposed) {
                    level = format!("{level}, {}", msg!("nothing hidden"));
                }
                Some(Score {
                    player: last.player,
                    leaderboard: *leaderboard,
                    level,
                    count: self.mark().points()?,
                    time: self.limits().time.filter(|_| is_time_up).unwrap_or(time_of(played)),
                })
            }
        }
    }

    /// The wins that [`score`](Self::score) has passed over.
    pub fn unranked(&self) -> Option<Unranked> {
        let Ranks::Wins { unless } = self.terms.ranks else { return None };
        let why =
            |rounds| unless.or(why_unranked(rounds)).filter(|_| is_a_win(rounds, self.outcome()));
        let reasons = Vec::from_iter(contenders(self.played()).map(why));
        let reason = reasons.iter().find_map(|&why| why)?;
        let numbers = Vec::from_iter((1..).zip(&reasons).filter_map(|(at, why)| why.and(Some(at))));
        let is_whole = numbers.len() == reasons.len();
        Some(if is_whole { Unranked::Game(reason) } else { Unranked::Rounds(numbers, reason) })
    }
}

fn ranks_alone(round: &Round) -> bool {
    round.question.description().ranking.is_by_round()
}

/// The rounds that compete together: each secret by itself, and a quiz's as one game.
fn contenders(played: &[Round]) -> impl DoubleEndedIterator<Item = &[Round]> {
    played.chunk_by(|round, _| !ranks_alone(round))
}

fn is_a_win(rounds: &[Round], outcome: Option<Outcome>) -> bool {
    let is_complete = ranks_alone(&rounds[0]) || outcome == Some(Outcome::Won);
    is_complete && rounds.iter().all(Round::is_won)
}

fn why_unranked(rounds: &[Round]) -> Option<WhyUnranked> {
    let is_by_time = rounds[0].question.description().ranking != Ranking::FewestGuesses;
    let is_resumed = is_by_time && rounds.iter().any(|round| round.is_resumed);
    let reasons = [
        (rounds.iter().any(Round::is_helped), WhyUnranked::Assisted),
        (is_resumed, WhyUnranked::Resumed),
        (rounds.iter().any(|round| round.is_exposed), WhyUnranked::NothingHidden),
    ];
    reasons.into_iter().find_map(|(applies, why)| applies.then_some(why))
}
