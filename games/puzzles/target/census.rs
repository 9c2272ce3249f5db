//! How many of all the games of six tiles can be solved.

use std::collections::HashMap;

use super::{LARGE, TARGETS};

const END: u32 = *TARGETS.end() as u32 + 1;
/// No tile divides a larger number down to a target.
const USEFUL: u32 = END * 100;

/// Some tiles, the smallest first.
type Tiles = Vec<u32>;
/// Whether each number up to the targets' end is made. The last place takes whatever is larger.
type Reached = [bool; END as usize + 1];

/// The number of games, and of those that can be solved.
pub fn census() -> (u64, u64) {
    // What each choice of up to four tiles makes, using any of them.
    let mut values: HashMap<Tiles, Vec<u32>> = HashMap::new();
    let mut seen = Seen::default();
    for tiles in (1..=4).flat_map(choices) {
        let mut made = tiles.clone();
        each_split(&tiles, |one, other| combine(&values[one], &values[other], |it| made.push(it)));
        made.sort_unstable();
        made.dedup();
        values.insert(tiles, made);
    }
    // What five tiles make is large, so it is used at once for each sixth and not kept.
    let mut games: HashMap<Tiles, Reached> =
        HashMap::from_iter(choices(6).into_iter().map(|it| (it, [false; _])));
    for five in choices(5) {
        each_split(&five, |one, other| combine(&values[one], &values[other], |it| seen.note(it)));
        let made = seen.take();
        for sixth in (1..=10).chain(LARGE.map(|tile| tile as u32)) {
            let mut six = [&five[..], &[sixth]].concat();
            six.sort_unstable();
            games.get_mut(&six).into_iter().for_each(|reached| finish(&[sixth], &made, reached));
        }
    }
    let mut solvable = 0;
    for (six, reached) in &mut games {
        each_split(six, |one, other| {
            if one.len() > 1 {
                finish(&values[one], &values[other], reached);
            }
        });
        solvable += TARGETS.filter(|&target| reached[target as usize]).count();
    }
    ((games.len() * TARGETS.count()) as u64, solvable as u64)
}

/// Every choice of so many tiles.
fn choices(count: usize) -> Vec<Tiles> {
    let mut all = vec![Vec::new()];
    for _ in 0..count {
        let extended = |tiles: &Tiles| {
            let is_left = |&tile: &u32| {
                tiles.iter().filter(|&&it| it >= tile).count() < if tile > 10 { 1 } else { 2 }
            };
            let kinds = (1..=10).chain(LARGE.map(|tile| tile as u32));
            let next =
                kinds.filter(|tile| tiles.last().is_none_or(|last| last <= tile)).filter(is_left);
            Vec::from_iter(next.map(|tile| [&tiles[..], &[tile]].concat()))
        };
        all = all.iter().flat_map(extended).collect();
    }
    all
}

/// Each way to part `tiles` in two, once, with the smaller part first.
fn each_split(tiles: &[u32], mut visit: impl FnMut(&[u32], &[u32])) {
    let twins = (1..tiles.len())
        .filter(|&at| tiles[at] == tiles[at - 1])
        .fold(0, |mask, at| mask | 1 << at);
    let (mut one, mut other) = (Vec::new(), Vec::new());
    // Of two equal tiles, the second goes into the first part only together with the first.
    for mask in (1_u32..(1 << tiles.len()) - 1).filter(|mask| mask & twins & !(mask << 1) == 0) {
        one.clear();
        other.clear();
        for (at, &tile) in tiles.iter().enumerate() {
            if mask >> at & 1 == 1 { one.push(tile) } else { other.push(tile) }
        }
        if (one.len(), &one) <= (other.len(), &other) {
            visit(&one, &other);
        }
    }
}

/// Each number of either list, and what any two of them make.
fn combine(few: &[u32], many: &[u32], mut note: impl FnMut(u32)) {
    many.iter().for_each(|&b| note(b));
    for &a in few {
        for &b in many {
            let (large, small) = (a.max(b), a.min(b));
            note(large + small);
            note(if large == small { large } else { large - small });
            note(large * small);
            if large % small == 0 {
                note(large / small);
            }
        }
    }
}

/// The same for a last step, which need only look where a target can come out. `many` is sorted.
fn finish(few: &[u32], many: &[u32], reached: &mut Reached) {
    let between = |least: u32, end: u32| {
        &many[many.partition_point(|&b| b < least)..many.partition_point(|&b| b < end)]
    };
    let least = *TARGETS.start() as u32;
    let mut note = |value: u32| reached[value.min(END) as usize] = true;
    between(least, END).iter().for_each(|&b| note(b));
    for &a in few {
        between(0, END.saturating_sub(a)).iter().for_each(|&b| note(a + b));
        between(a.saturating_sub(END), a + END).iter().for_each(|&b| note(a.abs_diff(b)));
        between(0, END / a + 1).iter().for_each(|&b| note(a * b));
        between(0, a / least + 1).iter().filter(|&&b| a % b == 0).for_each(|&b| note(a / b));
        let multiples = between(a.saturating_mul(least), a.saturating_mul(END));
        multiples.iter().filter(|&&b| b % a == 0).for_each(|&b| note(b / a));
    }
}

/// A set of useful numbers, which comes out sorted without a sort.
struct Seen(Vec<u64>);

impl Default for Seen {
    fn default() -> Self {
        Self(vec![0; USEFUL as usize / 64 + 1])
    }
}

impl Seen {
    fn note(&mut self, value: u32) {
        let value = value.min(USEFUL);
        self.0[value as usize / 64] |= 1 << (value % 64);
    }

    fn take(&mut self) -> Vec<u32> {
        let mut values = Vec::new();
        for (start, word) in (0..).step_by(64).zip(&mut self.0) {
            while *word != 0 {
                values.push(start + word.trailing_zeros());
                *word &= *word - 1;
            }
        }
        values
    }
}
