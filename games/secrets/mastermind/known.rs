//! What holds for every code that is left.

use super::code::MAX_PEGS;
use super::words::Words;
use super::{Position, Size};
use crate::text::{capitalised, list, tr};

/// A set of colours or of counts, a bit for each.
type Set = u16;

fn members(set: Set) -> impl Iterator<Item = u8> {
    (0..Set::BITS as u8).filter(move |member| set >> member & 1 == 1)
}

pub(super) struct Known {
    /// For each place, the colours that some candidate has there.
    places: Vec<Set>,
    /// For each colour, how many pegs of it a candidate may have.
    counts: Vec<Set>,
}

impl Known {
    /// Takes one pass over the candidates.
    pub(super) fn of(size: Size, position: &Position) -> Self {
        let (mut places, mut counts) = ([0; MAX_PEGS], vec![0; size.colours]);
        for code in position.candidates() {
            // Four bits count each colour.
            let mut tally = 0_u64;
            for (seen, colour) in places.iter_mut().zip(code.colours()) {
                *seen |= 1 << colour;
                tally += 1 << (4 * colour);
            }
            for seen in &mut counts {
                *seen |= 1 << (tally & 0xf);
                tally >>= 4;
            }
        }
        Self { places: places[..size.pegs].to_vec(), counts }
    }

    pub(super) fn rules_out(&self, colour: u8) -> bool {
        self.counts[usize::from(colour)] == 1
    }

    pub(super) fn allows_at(&self, place: usize, colour: u8) -> bool {
        self.places[place] >> colour & 1 == 1
    }

    /// Sentences that are true of every candidate, the most telling first.
    pub(super) fn claims(&self, words: Words) -> Vec<String> {
        let colours = || 0..self.counts.len() as u8;
        let (absent, present): (Vec<u8>, Vec<u8>) = colours().partition(|&c| self.rules_out(c));
        let any_of = |colours: &[u8]| list(colours.iter().map(|&c| words.name(c)), "or");
        let mut claims = Vec::new();
        if !absent.is_empty() {
            claims.push(tr!("there is no {absent}", absent = any_of(&absent)));
        }
        let mut narrowed = Vec::new();
        for (place, &set) in self.places.iter().enumerate() {
            let (may, may_not): (Vec<u8>, Vec<u8>) =
                present.iter().partition(|&&colour| self.allows_at(place, colour));
            let place = words.place(place);
            match set.count_ones() {
                1 => claims.push(tr!("{place} is {may}", place, may = any_of(&may))),
                _ if may_not.is_empty() => {}
                _ if may_not.len() < may.len() => {
                    narrowed.push((
                        may.len(),
                        tr!("{place} is not {may_not}", place, may_not = any_of(&may_not)),
                    ));
                }
                _ => narrowed.push((may.len(), tr!("{place} is {may}", place, may = any_of(&may)))),
            }
        }
        // If every colour appears exactly once, the rules have said so already.
        if self.counts.iter().any(|&counts| counts != 1 << 1) {
            claims.extend(colours().filter_map(|colour| self.how_often(colour, words)));
        }
        narrowed.sort_by_key(|&(choices, _)| choices);
        claims.extend(narrowed.into_iter().map(|(_, claim)| claim));
        claims.iter().map(|claim| capitalised(claim) + ".").collect()
    }

    /// How often `colour` must appear, if that is more than its settled places show.
    fn how_often(&self, colour: u8, words: Words) -> Option<String> {
        let counts = self.counts[usize::from(colour)];
        let settled = self.places.iter().filter(|&&set| set == 1 << colour).count();
        let least = members(counts).next().filter(|&least| usize::from(least) > settled)?;
        let times = match least {
            1 => tr!("once"),
            2 => tr!("twice"),
            _ => tr!("{least} times", least),
        };
        let name = words.name_at_the_start(colour);
        Some(match counts.count_ones() {
            1 => tr!("{name} appears exactly {times}", name, times),
            _ => tr!("{name} appears at least {times}", name, times),
        })
    }
}
