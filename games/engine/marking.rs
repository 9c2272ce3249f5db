//! How a game is marked.

use crate::engine::{Outcome, Round};

/// A way to sum up the rounds of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    /// The game is won or lost as a whole.
    AllOrNothing,
    /// The right answers are counted.
    Tally,
    /// Of so many players, whoever wins the most rounds wins.
    Match { players: usize },
    /// A right answer scores a point.
    Points,
    /// A right answer scores a point, and with a `penalty` a wrong one loses a point.
    Marks { penalty: bool },
}

/// How a game went, or is going.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    AllOrNothing,
    Tally {
        right: usize,
        of: usize,
    },
    /// The rounds that each player has won.
    Match(Vec<usize>),
    Points(i32),
}

impl Marking {
    pub fn mark(self, played: &[Round]) -> Mark {
        let won = || played.iter().filter(|round| round.is_won());
        match self {
            Self::AllOrNothing => Mark::AllOrNothing,
            Self::Tally => Mark::Tally { right: won().count(), of: played.len() },
            Self::Match { players } => Mark::Match(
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
            Self::Match { .. } | Self::Points | Self::Marks { .. } if outcome != Outcome::Quit => {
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
    if round.is_won() { 1 } else { -i32::from(is_guessable) }
}
