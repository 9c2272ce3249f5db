//! The guess that needs the fewest guesses in all, by branch and bound.
//!
//! The search plays out the most promising guesses, twice as many in each pass, until it
//! has tried all that could matter or has used up its work. Work is counted, never timed,
//! so the choice is repeatable.

use std::cmp::Reverse;
use std::mem;

use super::cost::LARGEST_SAMPLE;
use super::notebook::{Notebook, Notes};
use super::scoring::Pool;
use super::shortlist::{self, Shortlist};
use super::{Opener, Position, Solver, climb};
use crate::secrets::mastermind::Code;

/// `cargo bench -- openers` derives these, by playing out each kind of opener.
pub(super) const OPENERS: &[Opener] =
    &[(4, 6, "rrgb"), (4, 7, "rrgb"), (6, 5, "rrrggb"), (5, 8, "rrggb"), (8, 6, "rrrggbby")];
/// Up to this many codes, every one of them is rated as a guess.
const MOST_CODES_TO_SCAN: usize = 32_768;
/// How many of those are kept for playing out, for the move in hand and for later ones.
const SHORTLIST: usize = 256;
const SHORTLIST_FURTHER_ON: usize = 32;

// Work is counted in scorings of one guess against one candidate, at four pegs.
/// The work that one choice may take.
const WORK: usize = 100_000_000;
/// The work that one choice may take where there are too many codes to scan. It is less because
/// listing the codes takes part of the time, and because small positions, which are most of the
/// tree, gain next to nothing from more.
const CLIMBING_WORK: usize = 25_000_000;
const CLIMBING_WORK_PER_CANDIDATE: usize = 100_000;
/// Putting one candidate in its group, outside the vectors.
const SORTING_WORK: usize = 10;
/// Making a position, or a guess to climb to.
const SETUP_WORK: usize = 100;
/// Filling one place on a shortlist.
const LISTING_WORK: usize = 800;
/// Looking up one candidate's position in the notebook, and putting it back.
const RECALLING_WORK: usize = 100;

pub(super) fn choose(solver: &Solver, position: &Position) -> Code {
    let len = position.candidates().len();
    let scans = solver.size.count() <= MOST_CODES_TO_SCAN;
    let work = if scans { WORK } else { CLIMBING_WORK.min(CLIMBING_WORK_PER_CANDIDATE * len) };
    let mut search = Search::new(solver, None, work);
    if let Some((_, guess)) = search.obvious(position) {
        return guess;
    }
    let shortlist = if scans {
        search.scan(position, &[&solver.guesses(position)], SHORTLIST)
    } else {
        search.climb(position, u32::MAX)
    };
    let mut best = (u32::MAX, shortlist.peek().map_or(position.candidates()[0], |first| first.0.1));
    if len > LARGEST_SAMPLE {
        return best.1;
    }
    if scans {
        for probes in solver.probes() {
            let share = search.work_left / solver.probes().len();
            Search::new(solver, Some(probes), share).widen(position, &shortlist, &mut best);
        }
    } else {
        search.widen(position, &shortlist, &mut best);
    }
    best.1
}

struct OutOfWork;

struct Search<'a> {
    solver: &'a Solver,
    /// The guesses to rate further on, besides the candidates. Without them, it climbs.
    probes: Option<&'a Pool>,
    work_left: usize,
    /// Whether this pass was too narrow for a guess that might have been better.
    skipped_some: bool,
    /// This stays empty when climbing, because a climbed shortlist is only valid for one bound.
    notebook: Notebook,
}

impl<'a> Search<'a> {
    fn new(solver: &'a Solver, probes: Option<&'a Pool>, work: usize) -> Self {
        Self { solver, probes, work_left: work, skipped_some: false, notebook: Notebook::default() }
    }

    /// Makes ever wider passes, until one has skipped nothing or the work runs out.
    fn widen(&mut self, position: &Position, shortlist: &Shortlist, best: &mut (u32, Code)) {
        for width in (1..usize::BITS).map(|pass| 1 << pass) {
            self.skipped_some = false;
            if self.improve(position, shortlist.clone(), width, best).is_err() || !self.skipped_some
            {
                break;
            }
        }
    }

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

    /// Rating one guess scores it against the sample, and then adds up its groups. Scoring
    /// slows as the feedbacks grow in number. At four pegs there are 13, so 13 + 10 over 23
    /// makes one scoring cost 1.
    fn rating_work(&self, sample: &[Code]) -> usize {
        let misses = self.solver.size.misses().count();
        sample.len() * (misses + 10) / 23 + 2 * misses
    }

    /// The best `most` guesses in `pools`.
    fn scan(&mut self, position: &Position, pools: &[&Pool], most: usize) -> Shortlist {
        let Solver { scorer, costs, .. } = self.solver;
        let guesses: usize = pools.iter().map(|pool| pool.len()).sum();
        let sample = position.sample(LARGEST_SAMPLE.min(WORK / 2 / guesses));
        let mut rated = 0;
        let costs = pools.iter().flat_map(|pool| scorer.weighed_groups(pool, &sample, &costs.0));
        let shortlist = shortlist::best_of(costs.inspect(|_| rated += 1), position, &sample, most);
        self.spend(rated * self.rating_work(&sample) + shortlist.len() * LISTING_WORK);
        shortlist
    }

    /// The guesses that climbing finds, and that might finish in under `bound`.
    fn climb(&mut self, position: &Position, bound: u32) -> Shortlist {
        let (len, sample) = (position.candidates().len() as u32, position.sample(LARGEST_SAMPLE));
        let (found, rated) = climb::shortlist(self.solver, position, &sample);
        self.spend(rated * (self.rating_work(&sample) + SETUP_WORK));
        found.into_iter().filter(|(cost, _)| len + cost.floor() < bound).map(Reverse).collect()
    }

    fn first_notes(&mut self, position: &Position, bound: u32) -> Notes {
        let Some(probes) = self.probes else {
            return Notes::new(self.climb(position, bound), 0);
        };
        let candidates = Pool::new(position.candidates().to_vec());
        let shortlist = self.scan(position, &[&candidates, probes], SHORTLIST_FURTHER_ON);
        let least = shortlist.iter().map(|Reverse((cost, _))| cost.floor()).min();
        Notes::new(shortlist, position.candidates().len() as u32 + least.unwrap_or(0))
    }

    /// The floor that was learnt for `group`, or else the one for its size.
    fn floor(&mut self, group: &Position) -> u32 {
        let len = group.candidates().len();
        if len <= 2 || self.probes.is_none() {
            return self.solver.costs.floor(len);
        }
        self.spend(len * RECALLING_WORK);
        self.notebook.floor(group).unwrap_or_else(|| self.solver.costs.floor(len))
    }

    /// Plays out `width` guesses of the shortlist, and keeps in `best` any that beats it.
    fn improve(
        &mut self,
        position: &Position,
        mut shortlist: Shortlist,
        width: usize,
        best: &mut (u32, Code),
    ) -> Result<(), OutOfWork> {
        let (len, mut tried) = (position.candidates().len() as u32, 0);
        while let Some(Reverse((cost, guess))) = shortlist.pop() {
            if len + cost.floor() >= best.0 {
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
        let mut groups = position.split(guess);
        groups.sort_by_key(|group| Reverse(group.candidates().len()));
        let floors = Vec::from_iter(groups.iter().map(|group| self.floor(group)));
        let mut total = position.candidates().len() as u32 + floors.iter().sum::<u32>();
        for (group, floor) in groups.iter().zip(floors) {
            if group.candidates().len() <= 2 || total >= bound {
                break;
            }
            let others = total - floor;
            total = others.saturating_add(self.least_total(
                group,
                bound.saturating_sub(others),
                width,
            )?);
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
        let mut notes = match self.notebook.take(position) {
            Some(notes) => notes,
            None => match self.obvious(position) {
                Some((total, _)) => return Ok(total),
                None if bound <= 2 * position.candidates().len() as u32 => return Ok(bound),
                None if self.work_left == 0 => return Err(OutOfWork),
                None => self.first_notes(position, bound),
            },
        };
        let mut best = (bound.min(notes.total), position.candidates()[0]);
        if notes.floor < best.0 && notes.has_tried(width, best.0) {
            self.skipped_some = true;
        } else if notes.floor < best.0 {
            let skipped_before = mem::take(&mut self.skipped_some);
            self.improve(position, notes.shortlist.clone(), width, &mut best)?;
            notes.searched = (width, best.0);
            if best.0 < bound {
                notes.total = best.0;
            }
            if !self.skipped_some {
                notes.floor = best.0;
            }
            self.skipped_some |= skipped_before;
        }
        if self.probes.is_some() {
            self.notebook.keep(position, notes);
        }
        Ok(best.0)
    }
}
