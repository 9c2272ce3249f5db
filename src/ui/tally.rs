//! What has been played since the program started, and the goodbye that tells it.

use brain_games::engine::{Outcome, Session};
use brain_games::text::tr;

use crate::console::{Block, blocks, style};
use crate::name::Name;

#[derive(Default)]
pub struct Tally {
    /// Games that were played to an end. Some are neither won nor lost.
    played: usize,
    won: usize,
    lost: usize,
    rounds: usize,
    rounds_won: usize,
    /// Whether a round was won in a game that was then left. The counts of games do not show that.
    has_uncounted_wins: bool,
    /// Whether the keyboard has changed hands.
    is_shared: bool,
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

    pub fn change_hands(&mut self) {
        self.is_shared = self.rounds > 0;
    }

    /// The last lines of a visit. A player who was `alone` is praised by name.
    pub fn goodbye(&self, alone: Option<&Name>) -> Block {
        let Self { played, won, lost, rounds, rounds_won, has_uncounted_wins, is_shared } = *self;
        let wins = has_uncounted_wins
            .then(|| tr!("Rounds won: {rounds_won} of {rounds}.", rounds_won, rounds));
        let goodbye =
            tr!("Games played: {played}, won: {won}, lost: {lost}. Goodbye!", played, won, lost);
        // Where games were neither won nor lost, that line alone would be a poor last word.
        let praised = alone.filter(|_| played > won + lost && rounds_won > 0 && !is_shared);
        let praise = praised.map(|player| {
            tr!(
                "You got {rounds_won} of {rounds} right. See you soon, {player}!",
                rounds_won,
                rounds,
                player
            )
        });
        let Some(praise) = praise else { return blocks![wins, goodbye] };
        // A script takes the goodbye for the last line.
        let last = blocks![style::dim(&goodbye), style::bold(&praise)];
        blocks![wins, last.or_plain(blocks![praise, goodbye])]
    }
}
