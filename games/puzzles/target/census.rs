//! How many of all the games of six tiles can be solved.

use std::collections::HashMap;

use super::{LARGE, TARGETS};

const END: u32 = *TARGETS.end() as u32 + 1;
/// No tile divides a larger number down to a target.
const USEFUL: u32 = END * 100;

/// Some tiles, the smallest first.
type Tiles = Vec<u32>;
const WORDS: usize = 16;
const BITS: u32 = 64 * WORDS as u32;

/// The numbers below `BITS` that six tiles make. Those that come many at a time are bits, and those
/// that come one by one are bytes, since each is the quicker to note.
struct Reached {
    bits: [u64; WORDS],
    bytes: [bool; BITS as usize],
}

/// The numbers that some tiles make.
struct Values {
    sorted: Vec<u32>,
    /// A bit for each from −`BITS` to twice `BITS`, so that adding to them all is a shift.
    bits: [u64; 3 * WORDS + 1],
}

impl Values {
    fn new(sorted: Vec<u32>) -> Self {
        let mut bits = [0; _];
        sorted.iter().take_while(|&&it| it < 2 * BITS).for_each(|&it| set(&mut bits, BITS + it));
        Self { sorted, bits }
    }

    /// Notes each of them plus `shift`, which is less than `BITS` either way.
    fn note_shifted(&self, shift: i32, reached: &mut Reached) {
        let start = BITS.wrapping_add_signed(-shift) as usize;
        let (words, bit) = (&self.bits[start / 64..][..=WORDS], start % 64);
        for at in 0..WORDS {
            reached.bits[at] |= words[at] >> bit | words[at + 1] << 1 << (63 - bit);
        }
    }

    fn between(&self, least: u32, end: u32) -> impl Iterator<Item = u32> {
        let start = if least == 0 { 0 } else { self.sorted.partition_point(|&it| it < least) };
        self.sorted[start..].iter().copied().take_while(move |&it| it < end)
    }
}

fn set(bits: &mut [u64], index: u32) {
    bits[index as usize / 64] |= 1 << (index % 64);
}

/// The number of games, and of those that can be solved.
pub fn census() -> (u64, u64) {
    // What each choice of up to four tiles makes, using any of them.
    let mut values: HashMap<Tiles, Values> = HashMap::new();
    let mut seen = Seen::default();
    for tiles in (1..=4).flat_map(choices) {
        let mut made = tiles.clone();
        each_split(&tiles, |one, other| {
            combine(&values[one].sorted, &values[other].sorted, |it| made.push(it))
        });
        made.sort_unstable();
        made.dedup();
        values.insert(tiles, Values::new(made));
    }
    // What five tiles make is large, so it is used at once for each sixth and not kept.
    let mut games: HashMap<Tiles, Reached> = HashMap::from_iter(
        choices(6).into_iter().map(|it| (it, Reached { bits: [0; _], bytes: [false; _] })),
    );
    for five in choices(5) {
        each_split(&five, |one, other| {
            combine(&values[one].sorted, &values[other].sorted, |it| seen.note(it))
        });
        let made = Values::new(seen.take());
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
                finish(&values[one].sorted, &values[other], reached);
            }
        });
        let is_made = |at: usize| reached.bytes[at] | (reached.bits[at / 64] >> (at % 64) & 1 == 1);
        solvable += TARGETS.filter(|&target| is_made(target as usize)).count();
    }
    ((games.len() * TARGETS.count()) as u64, solvable as u64)
}

/// Every choice of this many tiles.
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
            note(quotient_or(b, large, small));
        }
    }
}

/// The same for a last step, which need only look where a target can come out.
fn finish(few: &[u32], many: &Values, reached: &mut Reached) {
    let (least, largest) = (*TARGETS.start() as u32, many.sorted.last().copied().unwrap_or(0));
    many.note_shifted(0, reached);
    for &a in few {
        if a < BITS {
            many.note_shifted(a as i32, reached);
            many.note_shifted(-(a as i32), reached);
        }
        if a == 1 {
            continue;
        }
        let mut note = |value: u32| reached.bytes[value.min(END) as usize] = true;
        many.between(0, (END - 1) / a + 1).for_each(|b| note(a * b));
        if a >= least {
            let end = if a < BITS { a - least + 1 } else { a + END };
            many.between(a.saturating_sub(END), end).for_each(|b| note(a.abs_diff(b)));
            many.between(0, a / least + 1).for_each(|b| note(quotient_or(0, a, b)));
        }
        if a <= largest / least {
            many.between(a * least, a * END).for_each(|b| note(quotient_or(0, b, a)));
        }
    }
}

/// Giving `otherwise` for a division that is not exact saves a branch that could not be predicted.
fn quotient_or(otherwise: u32, large: u32, small: u32) -> u32 {
    std::hint::select_unpredictable(large.is_multiple_of(small), large / small, otherwise)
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
        set(&mut self.0, value.min(USEFUL));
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
