//! The transposition table: what is known of the moves that have been searched.
//!
//! An entry holds, from the top, the whole key of the position after a move, three bits for the
//! work that it took, and six for each bound on the mover's score.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use super::position::Score;

const KEY_SHIFT: u32 = 15;
const WORK_SHIFT: u32 = 12;
const BOUND: u64 = 0b11_1111;
/// Added to a score, so that it is above 0, which stands for no bound.
const BIAS: Score = 32;

/// Late positions are many, and are soon searched and soon needless. They have a part of their own
/// that fits the processor's cache, since waiting for memory would cost more than it saves.
const LATE_FROM_STONES: i32 = 18;
const LATE_BITS: u32 = 15;

/// The entry that took most work, and the latest of the others.
type Bucket = [u64; 2];

pub(super) struct Table {
    buckets: Vec<Bucket>,
    early_bits: u32,
    late_bits: u32,
}

/// The entries for the moves from one position, each in its lane.
pub(super) struct Known<S: Simd> {
    keys: u64x8<S>,
    places: u64x8<S>,
    entries: u64x8<S>,
}

pub(super) enum Bound {
    AtLeast(Score),
    AtMost(Score),
}

impl Table {
    /// With two to the power of `bits` buckets for the early positions.
    pub(super) fn new(bits: u32) -> Self {
        let late_bits = bits.min(LATE_BITS);
        Self { buckets: vec![[0; 2]; (1 << bits) + (1 << late_bits)], early_bits: bits, late_bits }
    }

    /// Every lane is read with no branch between, so that the waits for memory overlap.
    #[inline(always)]
    pub(super) fn look_up<S: Simd>(&self, simd: S, keys: u64x8<S>, stones: i32) -> Known<S> {
        let hashes = keys * 0x9e37_79b9_7f4a_7c15_u64;
        let places = match stones < LATE_FROM_STONES {
            true => (hashes >> (64 - self.early_bits)) + (1_u64 << self.late_bits),
            false => hashes >> (64 - self.late_bits),
        };
        let (mut firsts, mut seconds) = ([0; 8], [0; 8]);
        for lane in 0..7 {
            [firsts[lane], seconds[lane]] = self.buckets[places[lane] as usize];
        }
        let (firsts, seconds) =
            (u64x8::from_slice(simd, &firsts), u64x8::from_slice(simd, &seconds));
        let second = (seconds >> KEY_SHIFT).simd_eq(keys).select(seconds, u64x8::splat(simd, 0));
        Known { keys, places, entries: (firsts >> KEY_SHIFT).simd_eq(keys).select(firsts, second) }
    }

    /// Adds a `bound` to what was `known` of one move. Finding it took this many `nodes`.
    #[inline(always)]
    pub(super) fn note<S: Simd>(
        &mut self,
        known: &Known<S>,
        lane: usize,
        bound: Bound,
        nodes: u64,
    ) {
        let (key, old) = (known.keys[lane], known.entries[lane]);
        let bounds = match bound {
            Bound::AtLeast(score) => old & BOUND << 6 | (BIAS + score) as u64,
            Bound::AtMost(score) => old & BOUND | ((BIAS - score) as u64) << 6,
        };
        let work = u64::from((nodes.ilog2() + 1) / 3).min(7);
        let entry = key << KEY_SHIFT | work << WORK_SHIFT | bounds;
        let bucket = &mut self.buckets[known.places[lane] as usize];
        *bucket = match *bucket {
            [first, second] if first >> KEY_SHIFT == key => [entry, second],
            [first, _] if work >= first >> WORK_SHIFT & 7 => [entry, first],
            [first, _] => [first, entry],
        };
    }
}

impl<S: Simd> Known<S> {
    /// The score that the best of the moves is known to reach.
    #[inline(always)]
    pub(super) fn least(&self) -> Score {
        (self.entries & BOUND).reduce_max() as Score - BIAS
    }

    /// Which moves are known to score no more than `limit`, and the most that any of those can.
    #[inline(always)]
    pub(super) fn at_most(&self, simd: S, limit: Score) -> (fearless_simd::mask64x8<S>, Score) {
        let biased = u64x8::splat(simd, 2 * BIAS as u64) - (self.entries >> 6 & BOUND);
        let fall_short = biased.simd_le((limit + BIAS) as u64);
        (fall_short, fall_short.select(biased, u64x8::splat(simd, 0)).reduce_max() as Score - BIAS)
    }
}
