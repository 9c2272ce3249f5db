//! Tells: ways to spot the right choice without reading the question, such as always picking the
//! longest. A paper is kept even, so that none of them pays.

use strsim::levenshtein;

use super::Choice;

type Set = [Choice; 4];
/// For each measure and each rank among four choices: how much more often than by chance the right
/// answer has had that rank.
type Leads = [[f64; 4]; MEASURES.len()];

/// Ways to rank choices: by size, length, distance, ratio, last character, first character, shared
/// digits and spelling. A choice scores the sum of a measure against all four.
const MEASURES: [fn(&Choice, &Choice) -> f64; 8] = [
    |one, other| f64::from(one.size > other.size),
    |one, _| one.text.len() as f64,
    |one, other| (one.size - other.size).abs(),
    |one, other| ((one.size.abs() + 1.0) / (other.size.abs() + 1.0)).ln().abs(),
    |one, other| f64::from(one.text.bytes().last() == other.text.bytes().last()),
    |one, other| f64::from(one.text.bytes().next() == other.text.bytes().next()),
    |one, other| {
        let shared = digits(&one.text) & digits(&other.text);
        if one.text == other.text { 0.0 } else { shared.count_ones().into() }
    },
    |one, other| levenshtein(&one.text, &other.text) as f64,
];

/// The leads of the paper so far.
#[derive(Default)]
pub(crate) struct Tells(Leads);

impl Tells {
    /// Picks the set that keeps the leads nearest to zero, and counts it as part of the paper.
    pub(super) fn evenest(&mut self, sets: impl Iterator<Item = Set>) -> Option<Set> {
        let spread = |ranks: &Leads| ranks.iter().flatten().map(|lead| lead * lead).sum::<f64>();
        let outcomes = sets.map(|set| (self.after(&set), set));
        let (ranks, set) = outcomes.min_by(|a, b| spread(&a.0).total_cmp(&spread(&b.0)))?;
        self.0 = ranks;
        Some(set)
    }

    fn after(&self, set: &Set) -> Leads {
        let mut all = self.0;
        for (ranks, measure) in all.iter_mut().zip(MEASURES) {
            let scores: [f64; 4] =
                set.each_ref().map(|one| set.iter().map(|other| measure(one, other)).sum());
            // Scores that differ only by rounding are tied, and share their ranks.
            let below = scores.iter().filter(|&score| scores[0] - score > 1e-9).count();
            let tied = scores.iter().filter(|&score| (scores[0] - score).abs() <= 1e-9).count();
            ranks.iter_mut().for_each(|lead| *lead -= 0.25);
            ranks[below..below + tied].iter_mut().for_each(|lead| *lead += 1.0 / tied as f64);
        }
        all
    }
}

/// A bit for each digit that `text` has.
fn digits(text: &str) -> u16 {
    text.bytes().filter(u8::is_ascii_digit).fold(0, |bits, digit| bits | 1 << (digit - b'0'))
}
