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
    pub(super) fn mark(self, played: &[Round], players: usize) -> Mark {
        let won = || played.iter().filter(|round| round.is_won());
        match self {
            Self::AllOrNothing => Mark::AllOrNothing,
            Self::Tally => Mark::Tally { right: won().count(), of: played.len() },
            Self::Match => Mark::Match(
                (0..players).map(|seat| won().filter(|r| r.player == seat).count()).collect(),
            ),
            Self::Points => Mark::Points(played.iter().map(points).sum()),
            Self::Marks { penalty } => {
                let wrong = played.iter().filter(|round| !round.is_won() && round.attempts() > 0);
                Mark::Points(won().count() as i32 - i32::from(penalty) * wrong.count() as i32)
            }
        }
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
    let is_guessable = round.question.description().blind_chance().matters();
    let usual = if round.is_won() { 1 } else { -i32::from(is_guessable) };
    round.points().map_or(usual, u32::cast_signed)
}
