//! Where to pitch advice. An exam or a sprint moves no rating, but it does show what a player can do.

use super::drill::Aim;
use super::misses::LevelFinder;
use super::{Miss, Past, Performance, Rating};
use crate::api::{Entry, Question, Skill};

/// Someone gets about half right this many levels above their own.
const STRETCH: usize = 2;
/// Finding a question's level takes time, so only this many misses are looked at, and this many of
/// the latest rounds.
const MISSES: usize = 5;
const ROUNDS: usize = 80;

/// Some rounds of one player, each counted at the level that its question looks like.
pub struct Evidence<'h> {
    history: &'h [Past],
    finder: LevelFinder,
    /// Worked out when it is first needed.
    shown: Option<Rating>,
}

impl<'h> Evidence<'h> {
    /// `history` has its oldest round first, and may mix quizzes.
    pub fn new(history: &'h [Past]) -> Self {
        Self { history, finder: LevelFinder::default(), shown: None }
    }

    /// Aims at the misses of `skill`, or at all its rounds if it is only slow. If the rest of the
    /// history shows that those were far too hard, it aims at the level that was shown.
    pub fn aim(&mut self, game: Entry, skill: &Skill) -> Aim {
        let has_skill = |past: &&Past| {
            past.question.settings().game() == game && past.question.skills().contains(skill)
        };
        let latest = self.history.iter().rev();
        let missed = latest.clone().filter(|past| !past.performance.correct);
        let mut rounds = Vec::from_iter(missed.filter(has_skill).take(MISSES));
        if rounds.is_empty() {
            rounds.extend(latest.filter(has_skill).take(MISSES));
        }
        let levels = rounds.iter().map(|past| self.level(&past.question, past.performance.level));
        let (asked, shown) = (middle(levels), self.level_shown(game));
        let highest = shown + STRETCH;
        Aim { level: asked.filter(|&asked| asked <= highest).unwrap_or(shown), highest }
    }

    /// Where to start training, if the `rating` would keep misses waiting that the player has shown
    /// to be within reach. The `due` ones are all of one game, the most pressing first.
    pub fn start_for(&mut self, due: &[Miss], rating: Rating) -> Option<usize> {
        let game = due.first()?.question.settings().game();
        let levels = due.iter().take(MISSES).map(|miss| self.level(&miss.question, miss.level));
        let waiting = middle(levels.filter(|&level| !rating.reaches(level)))?;
        Some(waiting.min(self.level_shown(game))).filter(|&start| !rating.reaches(start))
    }

    /// The level of the rating in `game`, if every round had counted for it.
    fn level_shown(&mut self, game: Entry) -> usize {
        let (known, latest) =
            (self.shown, &self.history[self.history.len().saturating_sub(ROUNDS)..]);
        let after = |rating: Rating, Past { question, performance }: &Past| {
            let level = Some(self.level(question, performance.level));
            rating
                .carried_to(question.settings().game())
                .after(&Performance { level, ..*performance })
        };
        let shown = known.unwrap_or_else(|| latest.iter().fold(Rating::of(game, &[]), after));
        self.shown.insert(shown).carried_to(game).level()
    }

    fn level(&mut self, question: &Question, known: Option<usize>) -> usize {
        known.unwrap_or_else(|| self.finder.level(question))
    }
}

fn middle(levels: impl Iterator<Item = usize>) -> Option<usize> {
    let mut levels = Vec::from_iter(levels);
    levels.sort_unstable();
    levels.get(levels.len() / 2).copied()
}
