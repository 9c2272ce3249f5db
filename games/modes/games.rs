//! The ways to play one game: for a record, for practice, or in turns.

use std::collections::HashSet;
use std::time::Duration;

use super::{Bar, Marking, Mode, Plan, Ranks, Seed, Terms};
use crate::api::Settings;
use crate::engine::{Deck, Limits, Round};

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
    fn plan(self, mut terms: Terms) -> Plan {
        terms.limits.rounds = self.rounds.or(terms.limits.rounds);
        terms.limits.time = self.time;
        Plan::new(Deck::new([self.settings], self.seed.value()), terms)
    }

    /// Why a game that is set up like this cannot go on a leaderboard, if it cannot.
    fn bar(&self) -> Option<Bar> {
        let is_quiz = self.settings.game().description().is_quiz();
        let has_own_length = self.rounds.is_some() && self.rounds != Limits::default().rounds;
        let bars = [
            (self.seed.is_chosen(), Bar::ChosenSeed),
            (!self.settings.is_standard(), Bar::OwnOptions),
            (is_quiz && has_own_length, Bar::OwnLength),
        ];
        bars.into_iter().find_map(|(applies, bar)| applies.then_some(bar))
    }
}

/// Three rounds that must all be won.
pub fn classic(setup: Setup) -> Plan {
    let ranks = Ranks::Wins { bar: setup.bar() };
    setup.plan(Terms {
        marking: Marking::AllOrNothing,
        ranks,
        ..Terms::new(Mode::CLASSIC, Limits::default())
    })
}

/// Play that goes on after a miss, with no word about time.
pub fn practice(setup: Setup) -> Plan {
    setup.plan(Terms {
        offers_second_try: true,
        shows_times: false,
        ..Terms::new(Mode::PRACTICE, Limits::forgiving(Some(PRACTICE_ROUNDS)))
    })
}

/// Several `players` take turns at one keyboard.
pub fn hot_seat(setup: Setup, players: usize) -> Plan {
    let limits = Limits { players, ends_on_miss: false, ..Limits::default() };
    setup.plan(Terms { marking: Marking::Match { players }, ..Terms::new(Mode::HOT_SEAT, limits) })
}

/// Each question of `rounds` once more, if there is any.
///
/// Secrets are left out, because the player has been told them by now.
pub fn second_try<'a>(rounds: impl IntoIterator<Item = &'a Round>) -> Option<Plan> {
    let mut seen = HashSet::new();
    let mut questions = Vec::from_iter(rounds.into_iter().map(|round| round.question.again()));
    questions.retain(|question| {
        let game = question.description();
        game.is_quiz() && seen.insert((game.name, question.question()))
    });
    let terms = Terms::new(Mode::PRACTICE, Limits::forgiving(Some(questions.len() as u32)));
    (!questions.is_empty()).then(|| Plan::new(questions.into_iter(), terms))
}
