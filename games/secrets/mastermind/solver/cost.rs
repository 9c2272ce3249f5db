//! What it takes to finish off a group of candidates, in guesses summed over all of them.

use std::ops::Add;

use crate::secrets::mastermind::Size;

/// The most candidates that guesses are rated on. Larger positions are sampled.
pub(super) const LARGEST_SAMPLE: usize = 8192;
/// Estimates are whole numbers of this fraction of a guess, so that sums are exact.
const UNIT: f64 = 1024.0;

/// An estimate in the high half and a floor in the low half, so that one addition sums both
/// and the estimate decides the order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Cost(u64);

impl Cost {
    /// No strategy can do with fewer guesses than this.
    pub(super) fn floor(self) -> u32 {
        self.0 as u32
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// The cost of a group, by its size.
pub(super) struct Costs(pub(super) Vec<Cost>);

impl Costs {
    pub(super) fn new(size: Size) -> Self {
        let branches = size.misses().count();

        let cost = |len: usize| {
            // Each code takes two guesses, less one for the code that is guessed first. `crowding`
            // adds more as a group gets too big for one clue to tell its codes apart. The constants
            // make it 4.34 a code for all of 4 × 6, which is the optimum.
            let crowding =
                1.21 * (len.saturating_sub(2) as f64 / 8.0).ln_1p() / (branches as f64).ln();
            let estimate = (len as f64 * (2.0 + crowding) - 1.0).max(0.0);
            Cost(((estimate * UNIT).round() as u64) << 32 | floor(len, branches))
        };
        Self((0..=size.count().min(LARGEST_SAMPLE)).map(cost).collect())
    }

    pub(super) fn floor(&self, len: usize) -> u32 {
        self.0[len].floor()
    }
}

/// At best one code is found at once, one for each feedback with the next guess, and so on.
fn floor(mut unfound: usize, branches: usize) -> u64 {
    let (mut total, mut found_now) = (0, 1);
    while unfound > 0 {
        total += unfound as u64;
        unfound = unfound.saturating_sub(found_now);
        found_now *= branches;
    }
    total
}
