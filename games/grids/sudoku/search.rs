//! Finding solutions by trial.

use super::boxes::Boxes;
use super::techniques::Open;
use crate::api::Rng;
use crate::grids::logic::Logic;
use crate::grids::units::{Entries, Squares, each, set_of};

struct Search<'a> {
    boxes: &'a Boxes,
    most: usize,
    rng: &'a mut Rng,
    found: Vec<Entries>,
}

/// Up to the `most` solutions of `givens`, of which no two may clash. They are met in a random order.
pub(super) fn solutions(
    boxes: &Boxes,
    givens: &Entries,
    most: usize,
    rng: &mut Rng,
) -> Vec<Entries> {
    let written =
        |value: usize| set_of((0..givens.len()).filter(|&it| usize::from(givens[it]) == value + 1));
    let mut search = Search { boxes, most, rng, found: Vec::new() };
    search.go_on(boxes.open(givens), crate::grids::logic::Candidates(std::array::from_fn(written)));
    search.found
}

impl Search<'_> {
    fn go_on(&mut self, open: Open, written: Open) {
        let Some(mut choices) = self.fewest_choices(&open, &written) else {
            let squares = 0..self.boxes.size * self.boxes.size;
            return self.found.push(squares.map(|it| written.at(it).ilog2() as u8 + 1).collect());
        };
        self.rng.shuffle(&mut choices);
        for (square, value) in choices {
            if self.found.len() < self.most {
                let mut left = open;
                self.boxes.place(&mut left, square, value);
                self.go_on(left, written | Open::of(1 << value, 1 << square));
            }
        }
    }

    /// The digits of a square or the places of a digit, whichever are fewest. Looking at both finds
    /// a dead end at once. None if the grid is full.
    fn fewest_choices(&self, open: &Open, written: &Open) -> Option<Vec<(usize, usize)>> {
        let empty = self.boxes.all().squares() & !written.squares();
        let forced = empty & !open.squares() | open.lone_squares();
        let square = each(forced)
            .next()
            .or_else(|| each(empty).min_by_key(|&it| open.at(it).count_ones()))?;
        let digits = Vec::from_iter(each(open.at(square).into()).map(|value| (square, value)));
        if digits.len() <= 1 {
            return Some(digits);
        }
        let lacking = |&unit: &Squares| {
            (0..self.boxes.size)
                .filter(move |&it| written.0[it] & unit == 0)
                .map(move |it| (it, open.0[it] & unit))
        };
        let (value, places) = self
            .boxes
            .units
            .iter()
            .flat_map(lacking)
            .min_by_key(|(_, places)| places.count_ones())?;
        Some(if places.count_ones() as usize >= digits.len() {
            digits
        } else {
            each(places).map(|it| (it, value)).collect()
        })
    }
}
