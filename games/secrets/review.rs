//! Telling skill from luck in a round of guessing.
//!
//! Doubt is measured in bits, plus one for still having to say the answer. A move's skill
//! is the doubt that it removes on average, as a share of what the best move removes.
//! Luck is whatever it removed beyond that average.

use crate::api::Move;
use crate::api::values::{Answer, Judgement, Luck, Review, Step};

/// Luck is worth a mention from this many bits, about half of what a good guess removes.
const NOTABLE_LUCK: f64 = 1.5;

/// How a guess divides the candidates.
pub(crate) struct Split {
    /// For each clue that it could get, how many candidates would be left.
    pub(crate) misses: Vec<u64>,
    pub(crate) can_win: bool,
}

fn doubt_among(candidates: u64) -> f64 {
    (candidates.max(1) as f64).log2() + 1.0
}

impl Split {
    /// The doubt that the guess leaves, on average over the candidates.
    pub(crate) fn doubt(&self) -> f64 {
        let candidates = self.misses.iter().sum::<u64>() + u64::from(self.can_win);
        let total: f64 = self.misses.iter().map(|&group| group as f64 * doubt_among(group)).sum();
        total / candidates as f64
    }
}

pub(crate) struct Choice {
    pub(crate) answer: Answer,
    pub(crate) split: Split,
}

/// What a game measures of one move. [`Step`] describes the fields.
pub(crate) struct Turn {
    pub(crate) played: Option<Choice>,
    pub(crate) best: Choice,
    pub(crate) contradicts: Option<usize>,
    pub(crate) before: u64,
    pub(crate) after: u64,
}

impl Turn {
    fn skill(&self) -> Option<u32> {
        let gain = |choice: &Choice| doubt_among(self.before) - choice.split.doubt();
        let share = gain(self.played.as_ref()?) / gain(&self.best);
        Some((100.0 * share.clamp(0.0, 1.0)).round() as u32)
    }

    fn luck(&self, won_here: bool) -> f64 {
        let left = if won_here { 0.0 } else { doubt_among(self.after) };
        self.played.as_ref().map_or(0.0, |played| played.split.doubt() - left)
    }

    fn into_step(self) -> Step {
        Step {
            skill: self.skill(),
            played: self.played.map(|played| played.answer),
            best: self.best.answer,
            contradicts: self.contradicts,
            before: self.before,
            after: self.after,
        }
    }
}

/// The review of the round whose `moves` were measured as `turns`.
pub(crate) fn of(turns: Vec<Turn>, moves: &[Move]) -> Review {
    let verdict = judge(&turns, moves);
    Review { steps: turns.into_iter().map(Turn::into_step).collect(), verdict }
}

fn judge(turns: &[Turn], moves: &[Move]) -> Judgement {
    let won = moves.last().and_then(Move::verdict).is_some_and(|verdict| verdict.correct);
    if moves.contains(&Move::Cheat) {
        return Judgement::Cheated;
    }
    if let ([only], true) = (turns, won) {
        return Judgement::PureLuck { one_in: only.before };
    }
    let skills: Vec<u32> = turns.iter().filter_map(Turn::skill).collect();
    let skill = skills.iter().sum::<u32>() / skills.len().max(1) as u32;
    let is_win = |index: usize| won && index + 1 == turns.len();
    let bits: f64 = turns.iter().enumerate().map(|(index, turn)| turn.luck(is_win(index))).sum();
    let luck = match bits {
        NOTABLE_LUCK.. => Luck::Good,
        _ if bits <= -NOTABLE_LUCK => Luck::Bad,
        _ => Luck::Average,
    };
    Judgement::Rated { skill, luck }
}
