//! Where questions come from.

use std::collections::VecDeque;

use super::Round;
use crate::api::{Question, Rng, Settings};

/// A question is not repeated while it is among this many latest ones of its game.
const MEMORY: usize = 10;
/// A level that yields nothing new in this many draws is taken to have nothing new.
const DRAWS: usize = 200;

/// A source of questions.
pub trait Dealer {
    /// The question that follows the rounds `played` in this game, or none to end it.
    fn deal(&mut self, played: &[Round]) -> Option<Question>;
}

impl<D: Dealer + ?Sized> Dealer for Box<D> {
    fn deal(&mut self, played: &[Round]) -> Option<Question> {
        (**self).deal(played)
    }
}

/// A fixed list of questions.
impl Dealer for std::vec::IntoIter<Question> {
    fn deal(&mut self, _: &[Round]) -> Option<Question> {
        self.next()
    }
}

/// Deals from each of some games in turn. The seed alone decides the questions.
#[derive(Debug)]
pub struct Deck {
    games: VecDeque<Settings>,
    rng: Rng,
    recent: Recent,
}

impl Deck {
    /// A deck of these games.
    pub fn new(games: impl IntoIterator<Item = Settings>, seed: u64) -> Self {
        Self { games: games.into_iter().collect(), rng: Rng::new(seed), recent: Recent::default() }
    }
}

impl Dealer for Deck {
    fn deal(&mut self, _: &[Round]) -> Option<Question> {
        let question = self.recent.draw_fresh(self.games.front()?, &mut self.rng);
        self.recent.note(&question, self.games.len());
        self.games.rotate_left(1);
        Some(question)
    }
}

/// The latest questions, newest first.
#[derive(Debug, Default)]
struct Recent(VecDeque<Question>);

impl Recent {
    /// Remembers `question`, which is from a mix of this many `games`.
    fn note(&mut self, question: &Question, games: usize) {
        self.0.push_front(question.clone());
        self.0.truncate(MEMORY * games);
    }

    /// A question that is not recent, or else the one that was asked longest ago.
    fn draw_fresh(&self, settings: &Settings, rng: &mut Rng) -> Question {
        let first = settings.deal(rng);
        // Knowing that a secret will not repeat would be a clue to the next one.
        if !first.description().is_drilled {
            return first;
        }
        // In a yes/no quiz, a redrawn question keeps the answer of the first. Otherwise the answer
        // that has more questions would come up more often.
        let keeps_answer = first.description().blind_chance.matters();
        let merit = |question: &Question| {
            let age = self.0.iter().position(|recent| recent == question).unwrap_or(usize::MAX);
            (age, !keeps_answer || question.solution() == first.solution())
        };
        let mut best = (merit(&first), first.clone());
        for _ in 0..DRAWS {
            if best.0 == (usize::MAX, true) {
                break;
            }
            let other = settings.deal(rng);
            best = std::cmp::max_by_key((merit(&other), other), best, |(merit, _)| *merit);
        }
        best.1
    }
}
