//! Marking a guess, and choosing one.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::secrets::{self, LONGEST, Text, text_of};
use crate::api::blocks::Pip;
use crate::secrets::review::Split;

/// A guess is chosen after at most about this many markings, so that a hint comes at once.
const MOST_MARKINGS: usize = 2_000_000;
/// One more mark is worth this many pairs told apart. It was chosen by playing every secret.
const PAIRS_PER_MARK: i64 = 10;

/// The marks of a guess, as a number with a digit in base 3 for each place.
pub(super) type Marks = u16;
const ALL_MARKS: usize = 3_usize.pow(LONGEST as u32);
const ALL_EXACT: Marks = ALL_MARKS as Marks - 1;

pub(super) fn mark(secret: &Text, guess: &Text) -> Marks {
    // Each character of the secret is used once: first for its own place, and then from the left.
    // The keys and the padding all differ in their last five bits.
    let mut unmatched = [0_u8; 32];
    for (a, b) in secret.iter().zip(guess) {
        unmatched[usize::from(a % 32)] += u8::from(a != b);
    }
    secret.iter().zip(guess).fold(0, |marks, (a, b)| {
        let left = &mut unmatched[usize::from(b % 32)];
        let is_elsewhere = (a != b) & (*left > 0);
        *left -= u8::from(is_elsewhere);
        3 * marks + 2 * Marks::from(a == b) + Marks::from(is_elsewhere)
    })
}

pub(super) fn pips(marks: Marks, length: usize) -> Vec<Pip> {
    let digit = |place: usize| usize::from(marks / 3_u16.pow((LONGEST - 1 - place) as u32) % 3);
    (0..length).map(|place| [Pip::Absent, Pip::Misplaced, Pip::Exact][digit(place)]).collect()
}

/// One size of the game.
pub(super) struct Size {
    pub(super) length: usize,
    opener: &'static str,
    secrets: OnceLock<Vec<Text>>,
}

pub(super) static SIZES: [Size; 2] = [
    Size { length: 6, opener: "4*7=28", secrets: OnceLock::new() },
    Size { length: 8, opener: "52-34=18", secrets: OnceLock::new() },
];

impl Size {
    pub(super) fn secrets(&self) -> &[Text] {
        self.secrets.get_or_init(|| secrets::all(self.length))
    }

    /// The guess that can get many different marks, and leaves few pairs of secrets alike. Winning
    /// at once saves a guess just as one more mark does, so it counts as one.
    pub(super) fn best(&self, candidates: &[Text]) -> Text {
        let all = self.secrets();
        if candidates.len() == all.len() {
            return text_of(self.opener);
        }
        let guesses = MOST_MARKINGS / candidates.len().max(1);
        let own = candidates.iter().step_by(1 + candidates.len() / guesses).map(|it| (it, true));
        let others = all.iter().step_by(1 + all.len() / guesses).map(|it| (it, false));
        // Each mark notes the last guess that got it and how often, so that nothing has to be cleared.
        let (mut got, mut best) = (vec![(0, 0); ALL_MARKS], (i64::MIN, all[0]));
        for (number, (guess, can_win)) in (1_u32..).zip(own.chain(others)) {
            // It starts as if every mark were different, and each pair that is alike costs it.
            let flawless = PAIRS_PER_MARK * (candidates.len() as i64 + i64::from(can_win));
            let mut merit = flawless;
            for secret in candidates {
                let (by, times) = &mut got[usize::from(mark(secret, guess))];
                *times = if std::mem::replace(by, number) == number { *times + 1 } else { 0 };
                merit -= *times + PAIRS_PER_MARK * i64::from(*times > 0);
                if merit <= best.0 {
                    break;
                }
            }
            if merit > best.0 {
                best = (merit, *guess);
            }
            if merit == flawless {
                break;
            }
        }
        best.1
    }

    /// Counts in `found` how many of `candidates` take each number of guesses.
    pub(super) fn play_all(
        &self,
        candidates: &[Text],
        guesses_made: usize,
        found: &mut Vec<usize>,
    ) {
        found.resize(found.len().max(guesses_made + 1), 0);
        for (marks, group) in groups(candidates, &self.best(candidates)) {
            match marks {
                ALL_EXACT => found[guesses_made] += 1,
                _ => self.play_all(&group, guesses_made + 1, found),
            }
        }
    }
}

fn groups(candidates: &[Text], guess: &Text) -> BTreeMap<Marks, Vec<Text>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    candidates
        .iter()
        .for_each(|secret| groups.entry(mark(secret, guess)).or_default().push(*secret));
    groups
}

pub(super) fn split(candidates: &[Text], guess: &Text) -> Split {
    let mut groups = groups(candidates, guess);
    let can_win = groups.remove(&ALL_EXACT).is_some();
    Split { misses: groups.values().map(|group| group.len() as u64).collect(), can_win }
}
