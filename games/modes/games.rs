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
#[derive(Clone)]
pub struct Setup {
    pub settings: Settings,
    pub seed: Seed,
    /// None for as many as the mode usually has.
    pub rounds: Option<u32>,
    pub time: Option<Duration>,
    /// Whether play goes on after a miss, with no word about time.
    pub is_practice: bool,
    pub shows_review: bool,
    /// How many take turns at one keyboard.
    pub players: usize,
}

impl Setup {
    /// Three rounds that one player must all win.
    pub fn new(settings: Settings, seed: Seed) -> Self {
        let (rounds, time, is_practice) = Default::default();
        Self { settings, seed, rounds, time, is_practice, shows_review: true, players: 1 }
    }

    pub fn session(&self) -> Session {
        let mut terms = match self.players {
            1 if self.is_practice => practice(),
            1 => classic(self.why_unranked()),
            players => hot_seat(players),
        };
        // Where one round is a whole game, it is so in practice too.
        let usual = Some(self.settings.game().description().rounds)
            .filter(|&it| Some(it) != Limits::default().rounds);
        terms.limits.rounds = self.rounds.or(usual).or(terms.limits.rounds);
        (terms.limits.time, terms.shows_review) = (self.time, self.shows_review);
        let settings = self.settings.clone().for_players(self.players);
        Session::on(terms, Deck::new([settings], self.seed.value()))
    }

    /// Whether its games count for the player's [`Ladder`](super::Ladder).
    pub fn is_on_the_ladder(&self) -> bool {
        self.players == 1 && !self.is_practice && self.settings.is_standard()
    }

    fn why_unranked(&self) -> Option<WhyUnranked> {
        let game = self.settings.game().description();
        let has_own_length = self.rounds.is_some_and(|rounds| rounds != game.rounds);
        let reasons = [
            (self.seed.is_chosen(), WhyUnranked::ChosenSeed),
            (!self.settings.is_standard(), WhyUnranked::OwnOptions),
            (!game.ranking.is_by_round() && has_own_length, WhyUnranked::OwnLength),
        ];
        reasons.into_iter().find_map(|(applies, why)| applies.then_some(why))
    }
}

fn classic(unless: Option<WhyUnranked>) -> Terms {
    let (marking, ranks) = (Marking::AllOrNothing, Ranks::Wins { unless });
    Terms { marking, ranks, ..Terms::new("classic", Limits::default()) }
}

fn practice() -> Terms {
    let limits = Limits::forgiving(Some(PRACTICE_ROUNDS));
    Terms { offers_second_try: true, shows_times: false, ..Terms::new("practice", limits) }
}

fn hot_seat(players: usize) -> Terms {
    let limits = Limits { players, ends_on_miss: false, ..Limits::default() };
    Terms { marking: Marking::Match, ..Terms::new(HOT_SEAT, limits) }
}

/// Each question of `rounds` once more, if there is any.
///
/// Secrets are left out, because the player has been told them by now.
pub fn second_try<'a>(rounds: impl IntoIterator<Item = &'a Round>) -> Option<Session> {
    let mut seen = HashSet::new();
    let mut questions = Vec::from_iter(rounds.into_iter().map(|round| round.question.again()));
    questions.retain(|question| {
        let game = question.description();
        game.is_drilled && seen.insert((game.name, question.question()))
    });
    let terms = Terms::new("practice", Limits::forgiving(Some(questions.len() as u32)));
    (!questions.is_empty()).then(|| Session::on(terms, questions.into_iter()))
}
