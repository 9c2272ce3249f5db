//! What comes of an input.

use super::{Round, Score};
use crate::api::{Hint, Move, Question, Verdict};
use crate::text::Refusal;

/// What came of an input, or follows from it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    /// It was no answer. Nothing has changed.
    Refused(Refusal),
    /// A wrong guess, with attempts still left.
    Missed(Verdict),
    /// The question that had stayed after a miss has been put right.
    Corrected,
    /// This step has changed the position.
    Moved(String),
    /// This step has been taken back.
    Undone(String),
    /// The round is over, won or lost.
    Finished(Round),
    /// The player asked for a hint and gets this one.
    Hinted(Hint),
    /// The player asked to see the secret.
    Cheated,
    /// The player asked for the rules. Nothing has changed.
    Help,
    /// The player asked for the moves so far. Nothing has changed.
    History,
    /// The game ended without this input being played: see `Session::outcome`.
    Stopped,
    /// A round begins, or is taken up where it was left.
    Asked,
    /// The round awaits another input.
    StillOpen,
    /// The game's first help has been given, and that keeps a win off the leaderboards.
    HelpUnranks,
    /// This round was lost, and its working is due.
    Explained(Round),
    /// This round's review is due, if its game has one.
    Reviewed(Round),
    /// This has gone on a leaderboard.
    Ranked(Score),
    /// The time ran out on this question, and its answer is due.
    Revealed(Question),
}

/// What a move that does not end its round comes to.
impl From<Move> for Event {
    fn from(made: Move) -> Self {
        match made {
            Move::Answer(verdict) => Self::Missed(verdict),
            Move::Step(input) | Move::Written { input, .. } | Move::Exchange { input, .. } => {
                Self::Moved(input)
            }
            Move::Hint(hint) => Self::Hinted(hint),
            Move::Cheat => Self::Cheated,
        }
    }
}
