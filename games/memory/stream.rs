//! A stream of items for n-back: dealing it, and marking the calls that were made on it.

use std::iter::Sum;

use crate::api::Rng;
use crate::text::{join, tr};

/// These follow the usual protocol: 20 + n² items, of which this percentage match.
const MATCH_PERCENT: usize = 22;
/// This percentage of the others repeat an item at the wrong distance.
const LURE_PERCENT: u8 = 16;

pub(super) struct Stream {
    back: usize,
    pub(super) items: Vec<usize>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) hits: u32,
    pub(super) misses: u32,
    pub(super) false_alarms: u32,
}

impl Tally {
    /// Passing over an item rightly earns nothing, or doing nothing would score well.
    pub(super) fn percent(self) -> u32 {
        100 * self.hits / (self.hits + self.misses + self.false_alarms)
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |a, b| Self {
            hits: a.hits + b.hits,
            misses: a.misses + b.misses,
            false_alarms: a.false_alarms + b.false_alarms,
        })
    }
}

/// The distances at which a repeat is easily taken for a match.
fn lure_distances(back: usize) -> impl Iterator<Item = usize> {
    [back - 1, back + 1, 2 * back].into_iter().filter(|&distance| distance > 0)
}

impl Stream {
    /// A stream of items that are each one of that many `kinds`.
    pub(super) fn deal(back: usize, kinds: usize, rng: &mut Rng) -> Self {
        let length = 20 + back * back;
        let mut matches = Vec::from_iter(back..length);
        rng.shuffle(&mut matches);
        matches.truncate((length * MATCH_PERCENT + 50) / 100);

        let mut items: Vec<usize> = Vec::new();
        for at in 0..length {
            let earlier = |distance: usize| at.checked_sub(distance).map(|at| items[at]);
            let is_no_match = |item: &usize| Some(*item) != earlier(back);
            let lures =
                Vec::from_iter(lure_distances(back).filter_map(earlier).filter(is_no_match));
            let item = match earlier(back) {
                Some(item) if matches.contains(&at) => item,
                _ if !lures.is_empty() && rng.chance(LURE_PERCENT) => *rng.pick(&lures),
                _ => rng.until(|rng| rng.below(kinds), |it| is_no_match(it) && !lures.contains(it)),
            };
            items.push(item);
        }
        Self { back, items }
    }

    fn repeats(&self, at: usize, distance: usize) -> bool {
        at >= distance && self.items[at] == self.items[at - distance]
    }

    pub(super) fn matches(&self) -> Vec<usize> {
        (0..self.items.len()).filter(|&at| self.repeats(at, self.back)).collect()
    }

    pub(super) fn tally(&self, calls: &[usize]) -> Tally {
        let count = |is_match, is_called| {
            let fits = |at: &usize| {
                (self.repeats(*at, self.back), calls.contains(at)) == (is_match, is_called)
            };
            (0..self.items.len()).filter(fits).count() as u32
        };
        Tally {
            hits: count(true, true),
            misses: count(true, false),
            false_alarms: count(false, true),
        }
    }

    /// The first match that was not called and the first false alarm, each with the items before it.
    pub(super) fn slips(&self, calls: &[usize], name: impl Fn(usize) -> String) -> Vec<String> {
        let run = |at: usize, distance: usize| {
            join(self.items[at.saturating_sub(distance)..=at].iter().map(|&it| name(it)), " ")
        };
        let missed = self.matches().into_iter().find(|at| !calls.contains(at)).map(|at| {
            tr!(
                "Item {number} was a match, and you let it go: {run}.",
                number = at + 1,
                run = run(at, self.back)
            )
        });
        let alarm =
            calls.iter().find(|&&at| !self.repeats(at, self.back)).map(|&at| match lure_distances(
                self.back,
            )
            .find(|&distance| self.repeats(at, distance))
            {
                Some(distance) => tr!(
                    "Item {number} was a lure, the same as {distance} back and not {back}: {run}.",
                    number = at + 1,
                    distance,
                    back = self.back,
                    run = run(at, distance.max(self.back))
                ),
                None => tr!(
                    "Item {number} was no match, and you called it: {run}.",
                    number = at + 1,
                    run = run(at, self.back)
                ),
            });
        missed.into_iter().chain(alarm).collect()
    }
}
