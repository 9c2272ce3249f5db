//! What there is to tell the player.

use brain_games::engine::Round;
use brain_games::modes::Leaderboard;
use brain_games::{Hint, Question, Refusal};

use crate::name::Name;
use crate::store::SavedResult;

/// One thing that has happened in a game. A front end finds the words for it.
#[derive(Debug)]
pub enum News {
    /// The next question is of this game, which may need its rules.
    Introduced {
        question: Question,
        with_origin: bool,
    },
    /// A round begins, or is taken up where it was left.
    Asked(Round),
    Turn(Name),
    Refused(Refusal),
    /// The round's last guess was wrong, and there are more to come.
    Missed(Round),
    Hinted(Question, Hint),
    /// The first hint that keeps play off the leaderboards has been given.
    HintUnranks,
    Cheated(Question),
    Help {
        question: Question,
        offers_hints: bool,
    },
    History {
        current: Round,
        played: Vec<Round>,
    },
    /// The round is over, after the player `typed` this.
    Judged {
        round: Round,
        typed: String,
        with_time: bool,
    },
    /// The working of a quiz question that was missed.
    Explained(Round),
    /// One of several players has found the secret.
    TakenBy(Name),
    Reviewed(Round),
    /// This result has been saved to the leaderboard.
    Ranked(Leaderboard, SavedResult),
    TimeUp,
    /// The answer to a question that was left open.
    Revealed(Question),
}
