//! What has been played since the program started.

use brain_games::engine::{Outcome, Session};

#[derive(Default)]
pub struct Tally {
    /// Games that were played to an end. Some are neither won nor lost.
    pub played: usize,
    pub won: usize,
    pub lost: usize,
    pub rounds: usize,
    pub rounds_won: usize,
    /// Whether a round was won in a game that was then left. The counts of games do not show that.
    pub has_uncounted_wins: bool,
}

impl Tally {
    pub fn add(&mut self, session: &Session) {
        let outcome = session.terms.marking.counts_as(session.outcome().unwrap_or(Outcome::Quit));
        let rounds_won = session.played().iter().filter(|round| round.is_won()).count();
        self.played += usize::from(outcome != Outcome::Quit);
        self.won += usize::from(outcome == Outcome::Won);
        self.lost += usize::from(matches!(outcome, Outcome::Lost | Outcome::TimeUp));
        self.rounds += session.played().len();
        self.rounds_won += rounds_won;
        self.has_uncounted_wins |= outcome == Outcome::Quit && rounds_won > 0;
    }
}
