//! The guess that needs the fewest guesses in all, by branch and bound.
//!
//! The search plays out the most promising guesses, twice as many in each pass, until it
//! has tried every guess that could matter or has used up its work. In the first case the
//! result is the proven optimum. Work is counted, never timed, so the choice is repeatable.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cost::{Cost, LARGEST_SAMPLE};
use super::{Opener, Position, Solver, climb};
use crate::secrets::mastermind::Code;

/// `cargo bench -- openers` derives these, by playing out each kind of opener.
pub(super) const OPENERS: &[Opener] =
    &[(4, 6, "rrgb"), (6, 5, "rrrggb"), (5, 8, "rrggb"), (8, 6, "rrrggbby")];
/// Up to this many codes, every one of them is rated as a guess.
const MOST_CODES_TO_SCAN: usize = 32_768;

// Work is counted in scorings of one guess against one candidate, at four pegs.
/// The work that one choice may take.
const WORK: usize = 50_000_000;
/// Where there are too many codes to scan, less: listing them takes part of the time, and
/// in small positions, which are most of the tree, more would gain next to nothing.
const CLIMBING_WORK: usize = 25_000_000;
const CLIMBING_WORK_PER_CANDIDATE: usize = 100_000;
/// Putting one candidate in its group, outside the vectors.
const SORTING_WORK: usize = 10;
/// Making a position, or a guess to climb to.
const SETUP_WORK: usize = 100;

pub(super) fn choose(solver: &Solver, position: &Position) -> Code {
    let len = position.candidates().len();
    let scans = solver.size.count() <= MOST_CODES_TO_SCAN;
    let work_left = if scans { WORK } else { CLIMBING_WORK.min(CLIMBING_WORK_PER_CANDIDATE * len) };
    let mut search = Search { solver, scans, work_left, skipped_some: false };
    if let Some((_, guess)) = search.obvious(position) {
        return guess;
    }
    let shortlist = search.shortlist(position, u32::MAX);
    let mut best = (u32::MAX, shortlist.peek().map_or(position.candidates()[0], |first| first.0.1));
    if len > LARGEST_SAMPLE {
        return best.1;
    }
    for width in (1..usize::BITS).map(|pass| 1 << pass) {
        search.skipped_some = false;
        if search.improve(position, shortlist.clone(), width, &mut best).is_err()
            || !search.skipped_some
        {
            break;
        }
    }
    best.1
}

/// A heap, because only the first few are ever wanted in order.
type Shortlist = BinaryHeap<Reverse<(Cost, Code)>>;

struct OutOfWork;

struct Search<'a> {
    solver: &'a Solver,
    /// Whether every code is rated as a guess, or only those that climbing finds.
    scans: bool,
    work_left: usize,
    /// Whether this pass was too narrow for a guess that might have been better.
    skipped_some: bool,
}

impl Search<'_> {
    fn spend(&mut self, work: usize) {
        self.work_left = self.work_left.saturating_sub(work);
    }

    /// A candidate that tells all the others apart, or all but two, cannot be beaten.
    fn obvious(&mut self, position: &Position) -> Option<(u32, Code)> {
        let candidates = position.candidates();
        let len = candidates.len();
        if len > self.solver.size.misses().count() + 2 {
            return None;
        }
        self.spend(len * (len * SORTING_WORK + SETUP_WORK));
        // The guess finds itself at once and each other code with a second guess. A code that
        // shares its feedback with another needs a third.
        let clashes =
            candidates.iter().map(|guess| (len - 1 - position.group_sizes(guess).count(), *guess));
        clashes
            .min()
            .filter(|(clashes, _)| *clashes <= 1)
            .map(|(clashes, guess)| ((2 * len - 1 + clashes) as u32, guess))
    }

    /// The guesses that might finish in under `bound`, the most promising first.
    fn shortlist(&mut self, position: &Position, bound: u32) -> Shortlist {
        let solver = self.solver;
        let misses = solver.size.misses().count();
        // Rating one guess scores it against the sample, and then adds up its groups. Scoring
        // slows as the feedbacks grow in number. At four pegs there are 13, so 13 + 10 over 23
        // makes one scoring cost 1.
        let rating_work = |sample: &[Code]| sample.len() * (misses + 10) / 23 + 2 * misses;
        let mut hopeful = Vec::new();
        let mut consider = |cost: Cost, guess: Code| {
            if position.candidates().len() as u32 + cost.floor() < bound {
                hopeful.push(Reverse((cost, guess)));
            }
        };
        if self.scans {
            let guesses = solver.guesses(position);
            let sample = position.sample(LARGEST_SAMPLE.min(WORK / guesses.len()));
            let costs = solver.scorer.weighed_groups(&guesses, &sample, &solver.costs.0);
            costs.for_each(|(cost, guess)| consider(cost, *guess));
            self.spend(guesses.len() * rating_work(&sample));
        } else {
            let sample = position.sample(LARGEST_SAMPLE);
            let (found, rated) = climb::shortlist(solver, position, &sample);
            found.into_iter().for_each(|(cost, guess)| consider(cost, guess));
            self.spend(rated * (rating_work(&sample) + SETUP_WORK));
        }
        hopeful.into()
    }

    /// Plays out `width` guesses of the shortlist, and keeps in `best` any that beats it.
    fn improve(
        &mut self,
        position: &Position,
        mut shortlist: Shortlist,
        width: usize,
        best: &mut (u32, Code),
    ) -> Result<(), OutOfWork> {
        let (len, symmetry) = (position.candidates().len() as u32, position.symmetry());

        let mut tried = 0;
        while let Some(Reverse((cost, guess))) = shortlist.pop() {
            if len + cost.floor() >= best.0 || (self.scans && !symmetry.is_canonical(&guess)) {
                continue;
            }
            if tried == width {
                self.skipped_some = true;
                break;
            }
            tried += 1;
            if let Some(total) = self.play_out(position, &guess, best.0, width.div_ceil(2))? {
                *best = (total, guess);
                shortlist.retain(|Reverse((cost, _))| len + cost.floor() < total);
            }
        }
        Ok(())
    }

    /// The guesses that all candidates take if `guess` is first, unless that reaches `bound`.
    fn play_out(
        &mut self,
        position: &Position,
        guess: &Code,
        bound: u32,
        width: usize,
    ) -> Result<Option<u32>, OutOfWork> {
        if self.work_left == 0 {
            return Err(OutOfWork);
        }
        self.spend(5 * (position.candidates().len() * SORTING_WORK + SETUP_WORK));
        let floor = |group: &Position| self.solver.costs.floor(group.candidates().len());
        let mut groups = position.split(guess);
        groups.sort_by_key(|group| Reverse(group.candidates().len()));
        let mut total = position.candidates().len() as u32 + groups.iter().map(floor).sum::<u32>();
        for group in groups.iter().take_while(|group| group.candidates().len() > 2) {
            let others = total - self.solver.costs.floor(group.candidates().len());
            total = others.saturating_add(self.least_total(
                group,
                bound.saturating_sub(others),
                width,
            )?);
            if total >= bound {
                break;
            }
        }
        Ok((total < bound).then_some(total))
    }

    /// The least total found for `position`, or anything from `bound` up if it is not less.
    fn least_total(
        &mut self,
        position: &Position,
        bound: u32,
        width: usize,
    ) -> Result<u32, OutOfWork> {
        if let Some((total, _)) = self.obvious(position) {
            return Ok(total);
        }
        if bound <= 2 * position.candidates().len() as u32 {
            return Ok(bound);
        }
        if self.work_left == 0 {
            return Err(OutOfWork);
        }
        let shortlist = self.shortlist(position, bound);
        let mut best = (bound, position.candidates()[0]);
        self.improve(position, shortlist, width, &mut best)?;
        Ok(best.0)
    }
}
