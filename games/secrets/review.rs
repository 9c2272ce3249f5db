//! Telling skill from luck in a round of guessing.
//!
//! Doubt is measured in bits, plus one for still having to say the answer. A move's skill
//! is the doubt that it removes on average, as a share of what the best move removes.
//! Luck is whatever it removed beyond that average.

use crate::api::Move;
use crate::api::blocks::{Judgement, Luck, RatedMove, Review};
use crate::text::{count, plural, tr};

/// Luck is worth a mention from this many bits, about half of what a good guess removes.
const NOTABLE_LUCK: f64 = 1.5;

/// A move with less skill than this is explained. Any other is good, even if it cannot win.
const WEAK_SKILL: u32 = 85;
const MOST_LESSONS: usize = 2;
/// Doubts that differ by less than this are equal, since the order of adding changes a sum of
/// floats.
const ROUNDING: f64 = 1e-12;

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

    fn largest(&self) -> u64 {
        self.misses.iter().copied().max().unwrap_or(0)
    }

    /// How many different clues the guess could get.
    fn outcomes(&self) -> usize {
        self.misses.iter().filter(|&&group| group > 0).count() + usize::from(self.can_win)
    }
}

pub(crate) struct Trial {
    /// As the review writes it.
    pub(crate) answer: String,
    pub(crate) split: Split,
}

impl Trial {
    /// For a game whose best move is the one that leaves the least doubt: `played`, if it
    /// leaves no more than this one.
    pub(crate) fn unless_matched_by(self, played: Option<Self>) -> Self {
        played
            .filter(|played| played.split.doubt() <= self.split.doubt() + ROUNDING)
            .unwrap_or(self)
    }
}

/// What a game measures of one move. [`RatedMove`] describes the fields.
pub(crate) struct Turn {
    pub(crate) played: Option<Trial>,
    /// The played move itself, if it is as good as any.
    pub(crate) best: Trial,
    /// What the earlier clues had against the played move, as a clause.
    pub(crate) overlooked: Option<String>,
    pub(crate) before: u64,
    pub(crate) after: u64,
}

impl Turn {
    fn skill(&self) -> Option<u32> {
        let gain = |trial: &Trial| doubt_among(self.before) - trial.split.doubt();
        let played = self.played.as_ref()?;
        if played.answer == self.best.answer {
            return Some(100);
        }
        // Another move may tell as much at once, and still take more guesses in the end.
        Some((100.0 * gain(played) / gain(&self.best)).clamp(0.0, 99.0).round() as u32)
    }

    /// A sentence on how the played move fell short.
    fn lesson(&self, number: usize, noun: &str) -> Option<String> {
        let played = self.played.as_ref()?;
        let (split, best, rival) = (&played.split, &self.best.split, &self.best.answer);
        let told_nothing = split.outcomes() == 1;
        let reason = match &self.overlooked {
            Some(overlooked) => overlooked.clone(),
            None if told_nothing => {
                tr!("all the {noun} that were left give it the same clue", noun = plural(noun))
            }
            None if split.largest() > best.largest() => tr!(
                "it may leave {codes}, but {rival} leaves {fewer} at most",
                rival,
                codes = count(split.largest(), noun),
                fewer = best.largest()
            ),
            None if split.outcomes() < best.outcomes() => tr!(
                "it can get only {clues} different clues, but {rival} can get {more}",
                rival,
                clues = split.outcomes(),
                more = best.outcomes()
            ),
            None => tr!("{rival} usually leaves fewer {noun}", rival, noun = plural(noun)),
        };
        let guess = &played.answer;
        Some(match told_nothing {
            true => {
                tr!("Guess {number}, {guess}, told you nothing: {reason}.", number, guess, reason)
            }
            false => tr!("Guess {number}, {guess}, was weak: {reason}.", number, guess, reason),
        })
    }

    fn luck(&self, won_here: bool) -> f64 {
        let left = if won_here { 0.0 } else { doubt_among(self.after) };
        self.played.as_ref().map_or(0.0, |played| played.split.doubt() - left)
    }

    fn rated(self) -> RatedMove {
        RatedMove {
            skill: self.skill(),
            played: self.played.map(|played| played.answer),
            best: self.best.answer,
            before: self.before,
            after: self.after,
        }
    }
}

/// The review of the round whose `moves` were measured as `turns`. `noun` is what was hidden.
pub(crate) fn of(turns: Vec<Turn>, moves: &[Move], noun: &str) -> Option<Review> {
    turns.first()?;
    let (verdict, lessons) = (judge(&turns, moves), lessons(&turns, is_won(moves), noun));
    Some(Review { steps: turns.into_iter().map(Turn::rated).collect(), lessons, verdict })
}

pub(crate) fn exact_and_misplaced(exact: usize, misplaced: usize) -> String {
    format!(
        "{}, {}",
        tr!("{n} exact" | "{n} exact" % exact),
        tr!("{n} misplaced" | "{n} misplaced" % misplaced)
    )
}

fn is_won(moves: &[Move]) -> bool {
    moves.last().and_then(Move::verdict).is_some_and(|verdict| verdict.correct)
}

/// Explains the weakest moves, in the order of play. The one that won cost nothing.
fn lessons(turns: &[Turn], won: bool, noun: &str) -> Vec<String> {
    let misses = &turns[..turns.len().saturating_sub(usize::from(won))];
    let mut weak = Vec::from_iter((1..).zip(misses));
    weak.retain(|(_, turn)| turn.skill().is_some_and(|skill| skill < WEAK_SKILL));
    weak.sort_by_key(|(_, turn)| turn.skill());
    weak.truncate(MOST_LESSONS);
    weak.sort_by_key(|&(number, _)| number);
    weak.into_iter().filter_map(|(number, turn)| turn.lesson(number, noun)).collect()
}

fn judge(turns: &[Turn], moves: &[Move]) -> Judgement {
    let won = is_won(moves);
    if moves.contains(&Move::Cheat) {
        return Judgement::Cheated;
    }
    if let ([only], true) = (turns, won) {
        return Judgement::PureLuck { one_in: only.before };
    }
    let skills: Vec<u32> = turns.iter().filter_map(Turn::skill).collect();
    let skill = skills.iter().sum::<u32>() / skills.len().max(1) as u32;
    if skill == 100 && skills.len() < turns.len() {
        return Judgement::BestGuessesWithHints;
    }
    let is_win = |index: usize| won && index + 1 == turns.len();
    let bits: f64 = turns.iter().enumerate().map(|(index, turn)| turn.luck(is_win(index))).sum();
    let luck = match bits {
        NOTABLE_LUCK.. => Luck::Good,
        _ if bits <= -NOTABLE_LUCK => Luck::Bad,
        _ => Luck::Average,
    };
    Judgement::Rated { skill, luck }
}
