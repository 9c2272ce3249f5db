//! New questions for a run, in which none may come too often.

use std::collections::{HashMap, HashSet};

use crate::api::{Entry, Question, Rng, Settings};
use crate::engine::Recent;

const MOST_TIMES_ASKED: u8 = 2;

#[derive(Default)]
pub(super) struct Supply {
    /// The games that are asked with options.
    pub(super) chosen: Vec<Settings>,
    recent: Recent,
    asked: HashMap<(&'static str, String), u8>,
    /// The levels of each game that have nothing left to ask.
    spent: HashSet<(&'static str, usize)>,
}

fn key(question: &Question) -> (&'static str, String) {
    (question.description().name, question.question())
}

impl Supply {
    /// Counts `question`, which is from a mix of this many `games`, as asked.
    pub(super) fn note(&mut self, question: &Question, games: usize) {
        self.recent.note(question, games);
        *self.asked.entry(key(question)).or_default() += 1;
    }

    fn times_asked(&self, question: &Question) -> u8 {
        self.asked.get(&key(question)).copied().unwrap_or(0)
    }

    pub(super) fn allows(&self, question: &Question) -> bool {
        self.times_asked(question) < MOST_TIMES_ASKED
    }

    /// A question of `level`, or of the nearest level that has any left.
    pub(super) fn at(&mut self, game: Entry, level: usize, rng: &mut Rng) -> Option<Question> {
        for level in nearest_first(game, level) {
            if self.spent.contains(&(game.name(), level)) {
                continue;
            }
            let chosen = self.chosen.iter().find(|it| it.game() == game);
            let at_level = chosen.map_or(Ok(Settings::new(game, level)), |it| it.at_level(level));
            let Ok(settings) = at_level else { continue };
            let question = self.recent.draw_fresh(&settings, rng, |it| self.allows(it));
            if self.allows(&question) {
                return Some(question);
            }
            self.spent.insert((game.name(), level));
        }
        None
    }
}

/// The levels of `game` by their distance from `level`, the easier of two first.
fn nearest_first(game: Entry, level: usize) -> impl Iterator<Item = usize> {
    let mut levels = Vec::from_iter(1..=game.description().levels.len());
    levels.sort_by_key(|other| other.abs_diff(level));
    levels.into_iter()
}
