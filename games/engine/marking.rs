//! How a game is marked.

use super::{Outcome, Round};

/// A way to sum up the rounds of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// The game is won or lost as a whole.
    AllOrNothing,
    /// The right answers are counted.
    Tally,
    /// Whoever wins the most rounds wins.
    Match,
    /// A right answer scores a point.
    Points,
    /// A right answer scores a point, and nothing else does.
    Marks {
        /// Whether a wrong answer loses a point.
        penalty: bool,
    },
}

/// How a game went, or is going.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// There is only the outcome.
    AllOrNothing,
    /// A count of right answers.
    Tally {
        /// The rounds that were won.
        right: usize,
        /// The rounds that were played.
        of: usize,
    },
    /// The rounds that each player has won.
    Match(Vec<usize>),
    /// A score.
    Points(i32),
}

impl Marking {
    /// The mark before any round.
    pub(super) fn start(self, players: usize) -> Mark {
        match self {
            Self::AllOrNothing => Mark::AllOrNothing,
            Self::Tally => Mark::Tally { right: 0, of: 0 },
            Self::Match => Mark::Match(vec![0; players]),
            Self::Points | Self::Marks { .. } => Mark::Points(0),
        }
    }

    /// What `mark` becomes with one more `round`.
    pub(super) fn add(self, mut mark: Mark, round: &Round) -> Mark {
        let won = round.is_won();
        match (&mut mark, self) {
            (Mark::AllOrNothing, _) => {}
            (Mark::Tally { right, of }, _) => (*right, *of) = (*right + usize::from(won), *of + 1),
            (Mark::Match(wins), _) => wins[round.player] += usize::from(won),
            (Mark::Points(score), Self::Marks { penalty }) => {
                *score += if won { 1 } else { -i32::from(penalty && round.attempts() > 0) }
            }
            (Mark::Points(score), _) => *score += points(round),
        }
        mark
    }

    /// What a game that ended in `outcome` counts as. A match or a race is not won or lost.
    pub fn counts_as(self, outcome: Outcome) -> Outcome {
        match self {
            Self::Match | Self::Points | Self::Marks { .. } if outcome != Outcome::Quit => {
                Outcome::Completed
            }
            _ => outcome,
        }
    }
}

impl Mark {
    pub(super) fn with_a_point(self) -> Self {
        self.points().map_or(self, |points| Self::Points(points + 1))
    }

    /// The score, in a game that is played for points.
    pub fn points(&self) -> Option<i32> {
        match *self {
            Self::Points(points) => Some(points),
            _ => None,
        }
    }
}

/// A miss costs a point in a yes/no quiz, because guessing quickly would otherwise pay.
fn points(round: &Round) -> i32 {
    let is_guessable = round.question.description().blind_chance.matters();
    let usual = if round.is_won() { 1 } else { -i32::from(is_guessable) };
    round.points().map_or(usual, u32::cast_signed)
}
