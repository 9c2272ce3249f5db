//! The ways to play one game: for a record, for practice, or in turns.

use std::collections::HashSet;
use std::time::Duration;

use super::Seed;
use crate::api::Settings;
use crate::engine::{Deck, Limits, Marking, Ranks, Round, Session, Terms, WhyUnranked};

/// The mode of the rounds that players took turns in.
pub const HOT_SEAT: &str = "hot-seat";
const PRACTICE_ROUNDS: u32 = 10;

/// A game as the player has set it up.
pub struct Setup {
    pub settings: Settings,
    pub seed: Seed,
    /// None for as many as the mode usually has.
    pub rounds: Option<u32>,
    pub time: Option<Duration>,
}

impl Setup {
    fn session(self, mut terms: Terms) -> Session {
        terms.limits.rounds = self.rounds.or(terms.limits.rounds);
        terms.limits.time = self.time;
        Session::on(terms, Deck::new([self.settings], self.seed.value()))
    }

    /// Why a game that is set up like this cannot go on a leaderboard, if it cannot.
    fn why_unranked(&self) -> Option<WhyUnranked> {
        let is_quiz = self.settings.game().description().is_quiz();
        let has_own_length = self.rounds.is_some() && self.rounds != Limits::default().rounds;
        let reasons = [
            (self.seed.is_chosen(), WhyUnranked::ChosenSeed),
            (!self.settings.is_standard(), WhyUnranked::OwnOptions),
            (is_quiz && has_own_length, WhyUnranked::OwnLength),
        ];
        reasons.into_iter().find_map(|(applies, why)| applies.then_some(why))
    }
}

/// Three rounds that must all be won.
pub fn classic(setup: Setup) -> Session {
    let ranks = Ranks::Wins { unless: setup.why_unranked() };
    setup.session(Terms {
        marking: Marking::AllOrNothing,
        ranks,
        ..Terms::new("classic", Limits::default())
    })
}

/// Play that goes on after a miss, with no word about time.
pub fn practice(setup: Setup) -> Session {
    setup.session(Terms {
        offers_second_try: true,
        shows_times: false,
        ..Terms::new("practice", Limits::forgiving(Some(PRACTICE_ROUNDS)))
    })
}

/// Several `players` take turns at one keyboard.
pub fn hot_seat(setup: Setup, players: usize) -> Session {
    let limits = Limits { players, ends_on_miss: false, ..Limits::default() };
    setup.session(Terms { marking: Marking::Match, ..Terms::new(HOT_SEAT, limits) })
}

/// Each question of `rounds` once more, if there is any.
///
/// Secrets are left out, because the player has been told them by now.
pub fn second_try<'a>(rounds: impl IntoIterator<Item = &'a Round>) -> Option<Session> {
    let mut seen = HashSet::new();
    let mut questions = Vec::from_iter(rounds.into_iter().map(|round| round.question.again()));
    questions.retain(|question| {
        let game = question.description();
        game.is_quiz() && seen.insert((game.name, question.question()))
    });
    let terms = Terms::new("practice", Limits::forgiving(Some(questions.len() as u32)));
    (!questions.is_empty()).then(|| Session::on(terms, questions.into_iter()))
}
