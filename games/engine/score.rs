//! Which play goes on a leaderboard. This is the only place that decides it.

use super::{Leaderboard, Outcome, Ranks, Round, Score, Session, Unranked, WhyUnranked};
use crate::api::Ranking;
use crate::text::msg;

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
                    _ => rounds.iter().map(Round::effort).sum::<u32>(),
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
    let ranking = rounds[0].question.description().ranking;
    let is_by_time = !matches!(ranking, Ranking::FewestGuesses | Ranking::FewestMoves);
    let is_resumed = is_by_time && rounds.iter().any(|round| round.is_resumed);
    let reasons = [
        (rounds.iter().any(Round::is_helped), WhyUnranked::Assisted),
        (rounds.iter().any(Round::has_saved_moves), WhyUnranked::Undone),
        (is_resumed, WhyUnranked::Resumed),
        (rounds.iter().any(|round| round.is_exposed), WhyUnranked::NothingHidden),
    ];
    reasons.into_iter().find_map(|(applies, why)| applies.then_some(why))
}
