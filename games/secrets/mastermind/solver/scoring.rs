//! Scoring 64 guesses at a time against the candidates.
//!
//! Guesses, not candidates, lie side by side in the vectors, because most positions have
//! few candidates and all have many guesses. The instruction set is chosen at run time.

use std::cmp::Reverse;
use std::ops::Add;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64};

use crate::api::Rng;
use crate::secrets::mastermind::code::{COLOURS, MAX_PEGS};
use crate::secrets::mastermind::{Code, Size};

const LANES: usize = 64;
/// The most feedbacks, short of a win, that any size has.
const MAX_MISSES: usize = 43;
/// A feedback is one byte: this for each exact peg, and 1 for each exact or misplaced one.
const EXACT: u8 = 16;
/// Candidates are scored this many at a time, to pass over the counters less often.
const STRIDE: usize = 4;
/// So many codes are scored against each other, to see which feedbacks are common.
const SAMPLE: usize = 48;
/// The most that a one-byte counter can take in whole strides.
const BATCH: usize = u8::MAX as usize / STRIDE * STRIDE;

/// For each feedback short of a win, and each guess, how many candidates give it.
type Groups = [[u32; LANES]];

/// How many of so many `misses` count as common. The largest group is seldom that of another.
const fn common(misses: usize) -> usize {
    misses * 2 / 3
}

/// 64 codes, as a row of bytes for each peg and for each colour's count.
#[derive(Clone)]
#[repr(align(64))]
struct Block {
    pegs: [[u8; LANES]; MAX_PEGS],
    counts: [[u8; LANES]; COLOURS.len()],
    /// The first pegs, as far as all the codes agree.
    stem: Code,
}

fn stem(codes: &[Code]) -> Code {
    let is_shared =
        |&(place, colour): &(usize, u8)| codes.iter().all(|code| code.pegs[place] == colour);
    let shared = codes[0].colours().enumerate().take_while(is_shared).count();
    Code::new(&codes[0].pegs[..shared])
}

/// Guesses, laid out for scoring.
#[derive(Clone)]
pub(super) struct Pool {
    codes: Vec<Code>,
    blocks: Vec<Block>,
}

impl Pool {
    pub(super) fn new(codes: Vec<Code>) -> Self {
        let transpose = |codes: &[Code]| {
            let mut block =
                Block { pegs: [[0; LANES]; _], counts: [[0; LANES]; _], stem: stem(codes) };
            for (lane, code) in codes.iter().enumerate() {
                (0..MAX_PEGS).for_each(|place| block.pegs[place][lane] = code.pegs[place]);
                (0..COLOURS.len())
                    .for_each(|colour| block.counts[colour][lane] = code.counts[colour]);
            }
            block
        };
        Self { blocks: codes.chunks(LANES).map(transpose).collect(), codes }
    }

    pub(super) fn len(&self) -> usize {
        self.codes.len()
    }

    fn blocks(&self) -> impl Iterator<Item = (&Block, &[Code])> {
        self.blocks.iter().zip(self.codes.chunks(LANES))
    }
}

pub(super) struct Scorer {
    level: Level,
    size: Size,
    /// The commonest first.
    misses: Vec<u8>,
}

impl Scorer {
    pub(super) fn new(size: Size) -> Self {
        let mut rng = Rng::new(0);
        let sample = [(); SAMPLE].map(|()| size.random_code(&mut rng));
        let met = Vec::from_iter(sample.iter().flat_map(|a| sample.iter().map(|b| a.score(b))));
        let mut misses = Vec::from_iter(size.misses());
        misses.sort_by_cached_key(|miss| Reverse(met.iter().filter(|&it| it == miss).count()));
        let misses = misses.iter().map(|miss| miss.exact * (EXACT + 1) + miss.misplaced);
        Self { level: Level::new(), size, misses: misses.collect() }
    }

    /// The first guess whose largest group is smallest, and that group's size, if it is below
    /// `limit`. The search ends at `floor`, a size that no guess can beat. It may pass over
    /// guesses whose first pegs are not `is_worth_trying`.
    pub(super) fn minimax(
        &self,
        guesses: &Pool,
        candidates: &[Code],
        is_worth_trying: impl Fn(&Code) -> bool,
        floor: u32,
        mut limit: u32,
    ) -> Option<(u32, Code)> {
        let mut best = None;
        let mut groups = vec![[0; LANES]; self.misses.len()];
        for (block, codes) in guesses.blocks().filter(|(block, _)| is_worth_trying(&block.stem)) {
            if limit <= floor {
                break;
            }
            if dispatch!(self.level, simd => self.all_reach(simd, block, candidates, limit)) {
                continue;
            }
            let largest = dispatch!(self.level, simd => self.fold(simd, block, candidates, &mut groups, &u32::max));
            for (size, &guess) in largest.into_iter().zip(codes) {
                if size < limit {
                    (limit, best) = (size, Some((size, guess)));
                }
            }
        }
        best
    }

    /// For each guess, the sum of `weight` over the sizes of the groups that it can leave.
    pub(super) fn weighed_groups<'a, T: Copy + Default + Add<Output = T>>(
        &self,
        guesses: &'a Pool,
        candidates: &[Code],
        weight: &[T],
    ) -> impl Iterator<Item = (T, &'a Code)> {
        let step = move |sum: T, size: u32| sum + weight[size as usize];
        let mut groups = vec![[0; LANES]; self.misses.len()];
        guesses.blocks().flat_map(move |(block, codes)| {
            let folded = dispatch!(self.level, simd => self.fold(simd, block, candidates, &mut groups, &step));
            folded.into_iter().zip(codes)
        })
    }

    // Everything below is inlined into `dispatch!`, which compiles it for each instruction set.

    /// A quick proof that every guess of `block` leaves a group of `limit` or more. It counts only
    /// the common feedbacks, and stops as soon as it has a proof. It counts in single bytes, so it
    /// finds none for a larger limit.
    #[inline(always)]
    fn all_reach<S: Simd>(&self, simd: S, block: &Block, candidates: &[Code], limit: u32) -> bool {
        let Ok(limit) = u8::try_from(limit) else { return false };
        let mut counters = [u8x64::splat(simd, 0); common(MAX_MISSES)];
        let counters = &mut counters[..common(self.misses.len())];
        // A counter that wraps round only understates its group.
        let mut largest = u8x64::splat(simd, 0);
        for stride in candidates.chunks(STRIDE) {
            largest = largest.max(self.tally(simd, block, stride, counters));
            if largest.simd_ge(limit).all_true() {
                return true;
            }
        }
        false
    }

    #[inline(always)]
    fn fold<S: Simd, T: Copy + Default>(
        &self,
        simd: S,
        block: &Block,
        candidates: &[Code],
        groups: &mut Groups,
        step: &impl Fn(T, u32) -> T,
    ) -> [T; LANES] {
        groups.fill([0; LANES]);
        for batch in candidates.chunks(BATCH) {
            self.count(simd, block, batch, groups);
        }
        let mut folded = [T::default(); LANES];
        for sizes in groups {
            for lane in 0..LANES {
                folded[lane] = step(folded[lane], sizes[lane]);
            }
        }
        folded
    }

    #[inline(always)]
    fn count<S: Simd>(&self, simd: S, block: &Block, batch: &[Code], groups: &mut Groups) {
        let mut counters = [u8x64::splat(simd, 0); MAX_MISSES];
        for stride in batch.chunks(STRIDE) {
            self.tally(simd, block, stride, &mut counters);
        }
        for (sizes, counter) in groups.iter_mut().zip(&counters[..self.misses.len()]) {
            for (size, &count) in sizes.iter_mut().zip(counter.as_array()) {
                *size += u32::from(count);
            }
        }
    }

    /// Adds `stride` to the counters, and returns each guess's highest count.
    #[inline(always)]
    fn tally<S: Simd>(
        &self,
        simd: S,
        block: &Block,
        stride: &[Code],
        counters: &mut [u8x64<S>],
    ) -> u8x64<S> {
        let feedbacks = self.score(simd, block, stride);
        let mut highest = u8x64::splat(simd, 0);
        for (counter, &miss) in counters.iter_mut().zip(&self.misses) {
            for feedback in feedbacks {
                *counter = feedback.simd_eq(miss).select(*counter + 1, *counter);
            }
            highest = highest.max(*counter);
        }
        highest
    }

    /// A short stride is made up with a value that is no feedback.
    #[inline(always)]
    fn score<S: Simd>(&self, simd: S, block: &Block, stride: &[Code]) -> [u8x64<S>; STRIDE] {
        let codes: [&Code; STRIDE] = std::array::from_fn(|at| stride.get(at).unwrap_or(&stride[0]));
        let mut feedbacks = [u8x64::splat(simd, 0); STRIDE];
        for (place, pegs) in block.pegs.iter().enumerate().take(self.size.pegs) {
            let pegs = u8x64::load_array_ref(simd, pegs);
            for (feedback, code) in feedbacks.iter_mut().zip(codes) {
                *feedback = pegs.simd_eq(code.pegs[place]).select(*feedback + EXACT, *feedback);
            }
        }
        for (colour, counts) in block.counts.iter().enumerate().take(self.size.colours) {
            let counts = u8x64::load_array_ref(simd, counts);
            for (feedback, code) in feedbacks.iter_mut().zip(codes) {
                *feedback += counts.min(code.counts[colour]);
            }
        }
        for (at, feedback) in feedbacks.iter_mut().enumerate() {
            if at >= stride.len() {
                *feedback = u8x64::splat(simd, u8::MAX);
            }
        }
        feedbacks
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    /// Crosses pegs off one at a time, as a person at a board does.
    fn naive_score(secret: &Code, guess: &Code) -> (u8, u8) {
        let differing = secret.colours().zip(guess.colours()).filter(|(a, b)| a != b);
        let (mut unmatched, guessed): (Vec<u8>, Vec<u8>) = differing.unzip();
        let exact = secret.colours().count() - guessed.len();
        let cross_off = |peg: &&u8| {
            unmatched
                .iter()
                .position(|other| other == *peg)
                .map(|at| unmatched.remove(at))
                .is_some()
        };
        (exact as u8, guessed.iter().filter(cross_off).count() as u8)
    }

    #[test]
    fn every_instruction_set_here_agrees_with_a_naive_scorer() {
        let best = Level::new();
        let levels = [
            Some(best),
            Some(Level::baseline()),
            Some(Level::fallback()),
            #[cfg(target_arch = "x86_64")]
            best.as_avx2().map(Level::Avx2),
            #[cfg(target_arch = "x86_64")]
            best.as_sse4_2().map(Level::Sse4_2),
        ];
        let mut rng = Rng::new(1);
        let weights = Vec::from_iter((0..=700_u64).map(|size| size.pow(3)));
        for (pegs, colours, count) in
            [(3, 2, 700), (4, 6, 1), (5, 8, 253), (7, 8, 700), (8, 6, 700), (6, 10, 300)]
        {
            let size = Size::new(pegs, colours);
            let candidates = Vec::from_iter((0..count).map(|_| size.random_code(&mut rng)));
            let pool = Pool::new(
                (0..70).map(|_| size.random_code(&mut rng)).chain([candidates[0]]).collect(),
            );
            let naive = pool.codes.iter().map(|guess| {
                let mut groups = HashMap::new();
                for secret in candidates.iter().filter(|&secret| secret != guess) {
                    let feedback = secret.score(guess);
                    assert_eq!((feedback.exact, feedback.misplaced), naive_score(secret, guess));
                    *groups.entry(naive_score(secret, guess)).or_insert(0) += 1;
                }
                (
                    groups.values().copied().max().unwrap_or(0),
                    groups.values().map(|&n| weights[n as usize]).sum::<u64>(),
                )
            });
            let (largest, sums): (Vec<u32>, Vec<u64>) = naive.unzip();
            let rated = largest.into_iter().zip(pool.codes.iter().copied());
            let best = rated.min_by_key(|&(largest, _)| largest).unwrap();
            for level in levels.into_iter().flatten() {
                let scorer = Scorer { level, ..Scorer::new(size) };
                let below = |limit| scorer.minimax(&pool, &candidates, |_| true, 0, limit);
                let found = [u32::MAX, best.0 + 1, best.0].map(below);
                assert_eq!(found, [Some(best), Some(best), None], "{size} at {level:?}");
                let weighed =
                    scorer.weighed_groups(&pool, &candidates, &weights).map(|(sum, _)| sum);
                assert_eq!(Vec::from_iter(weighed), sums, "{size} at {level:?}");
            }
        }
    }
}
