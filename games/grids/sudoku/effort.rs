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
            let (regions, lines) = boxes.units.split_at(boxes.size);
            let (in_box, in_line) = (open.only_places(regions), open.only_places(lines));
            let offers = [in_box, in_line & !in_box, open.lone_squares() & !in_box & !in_line];
            let ease = f64::from(offers[0].count_ones())
                + IN_A_LINE * f64::from(offers[1].count_ones())
                + OTHERWISE;
            total += f64::from(open.squares().count_ones()) / ease;

            // Without a single, a harder step is likeliest where few digits are left.
            let narrowest = || each(open.squares()).min_by_key(|&it| open.at(it).count_ones());
            let Some(square) = draw(offers, &mut rng).or_else(narrowest) else { break };
            boxes.place(&mut open, square, usize::from(solution[square]) - 1);
        }
    }
    total / SOLVES as f64
}

/// One of the squares on offer, each as likely as its kind of single.
fn draw(offers: [Squares; 3], rng: &mut Rng) -> Option<usize> {
    let share = |kind: usize| offers[kind].count_ones() as usize * LIKELIHOODS[kind];
    let mut drawn = rng.below((0..3).map(share).sum::<usize>().max(1));
    for kind in 0..3 {
        match drawn.checked_sub(share(kind)) {
            Some(left) => drawn = left,
            None => return each(offers[kind]).nth(drawn / LIKELIHOODS[kind]),
        }
    }
    None
}
