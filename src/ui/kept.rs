//! Playing a game whose place is kept, and which another window may be playing too.

use brain_games::engine::{Outcome, Ranking, Session};
use brain_games::text::tr;

use super::{Ended, Visit, dialogue, words};
use crate::exit::Result;
use crate::store::Bookmark;

impl Visit {
    /// Plays a game that cannot be resumed to its end, and counts it for the goodbye.
    pub fn play(&mut self, session: &mut Session) -> Result<Ended> {
        self.play_kept(session, &mut Vec::new())
    }

    /// Plays to the end, and counts the game for the goodbye. `seats` has a bookmark for each
    /// player. If another window moves first, the game goes on from there. If it is over there,
    /// the end says that it was overtaken, and `seats` is what the records have of it.
    pub fn play_kept(&mut self, session: &mut Session, seats: &mut Vec<Bookmark>) -> Result<Ended> {
        loop {
            let ended = dialogue::run(self, session, seats);
            self.recorder().follow_renames(&mut self.players);
            if !matches!(ended, Ok(Ended { is_overtaken: true, .. })) {
                self.tally.add(session);
                self.leave(session, seats.first(), ended.is_ok())?;
                return ended;
            }
            *seats = self.read(|store, player| store.seats(player, &seats[0])).unwrap_or_default();
            let open = seats.first().filter(|it| !it.done && seats.len() == self.players.len());
            let Some(mut further) = open.and_then(Bookmark::replay) else {
                self.can_resume = false;
                self.console.say(tr!(
                    "That does not count: this one has moved on in another window. It is finished there."
                ))?;
                return ended;
            };
            self.console.say(tr!(
                "That does not count: this one has moved on in another window. On you go, from there."
            ))?;
            further.terms.shows_review = session.terms.shows_review;
            *session = further;
        }
    }

    /// Notes whether the game can be resumed. The secret of one that cannot is told, if `may_speak`.
    fn leave(&mut self, session: &Session, bookmark: Option<&Bookmark>, may_speak: bool) -> Result {
        let left = session.unanswered().filter(|_| session.outcome() == Some(Outcome::Quit));
        let begun = bookmark.filter(|it| left.is_some() && !it.inputs.is_empty());
        self.can_resume = begun.is_some_and(|bookmark| {
            let stored = self.peek(|store| store.seats(self.player(), bookmark).map(Some));
            let is_open = |it: &Bookmark| !it.done && it.player.key() == self.player().key();
            stored.is_none_or(|seats| seats.iter().any(is_open))
        });
        let is_daily = bookmark.is_some_and(|it| it.day().is_some());
        let is_kept = is_daily || begun.is_some() && self.recorder().is_on();
        let secret = left.filter(|it| it.question.description().ranking == Ranking::FastestRound);
        let told = secret.filter(|_| may_speak && !is_kept);
        self.console.say_all(told.map(|round| words::reveal(&round.question, true)))
    }
}
