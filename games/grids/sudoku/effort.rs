//! How hard a grid feels: how long a person must look for each next step.
//! `docs/methods.md` says how the weights were fitted.

use super::boxes::Boxes;
use crate::api::Rng;
use crate::grids::logic::Logic;
use crate::grids::units::{Entries, Squares, each};

/// The grid is solved this many times, each in another order.
const SOLVES: usize = 32;
/// How easy it is to find a digit's only place in a line, where one in a box is 1.
const IN_A_LINE: f64 = 0.3;
/// The ease of finding any other step.
const OTHERWISE: f64 = 0.1;
/// How likely a person is to take each kind of single next: in a box, in a line, or a square's
/// only digit.
const LIKELIHOODS: [usize; 3] = [20, 6, 3];

/// Over the steps of a solve, the sum of the empty squares ÷ the ease of the steps on offer.
pub(super) fn effort(boxes: &Boxes, givens: &Entries, solution: &Entries) -> f64 {
    let (mut total, mut rng) = (0.0, Rng::new(0));
    for _ in 0..SOLVES {
        let mut open = boxes.open(givens);
        while open.squares() != 0 {
            let mut offers: [Squares; 3] = [0; 3];
            for single in boxes.singles(open) {
                offers[single.unit.map_or(2, |unit| usize::from(unit >= boxes.size))] |=
                    1 << single.square;
            }
            let offers = [offers[0], offers[1] & !offers[0], offers[2] & !offers[0] & !offers[1]];
            let ease = f64::from(offers[0].count_ones())
                + IN_A_LINE * f64::from(offers[1].count_ones())
                + OTHERWISE;
            total += f64::from(open.squares().count_ones()) / ease;

            let weighted = offers
                .into_iter()
                .zip(LIKELIHOODS)
                .flat_map(|(squares, weight)| each(squares).map(move |it| (it, weight)));
            let mut drawn =
                rng.below(weighted.clone().map(|(_, weight)| weight).sum::<usize>().max(1));
            let chosen = weighted
                .into_iter()
                .find(|&(_, weight)| drawn.checked_sub(weight).map(|left| drawn = left).is_none());
            // Without a single, a harder step is likeliest where few digits are left.
            let narrowest = || each(open.squares()).min_by_key(|&it| open.at(it).count_ones());
            let Some(square) = chosen.map(|(square, _)| square).or_else(narrowest) else { break };
            boxes.place(&mut open, square, usize::from(solution[square]) - 1);
        }
    }
    total / SOLVES as f64
}
