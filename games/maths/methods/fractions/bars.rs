//! Why two fractions need the same bottom before they are added or subtracted.

use num_integer::lcm;

use super::written::Written;
use crate::api::blocks::Op;
use crate::maths::problem::{Form, Problem};
use crate::text::tr;

/// More pieces than this are too thin to draw, or to count up to.
const MOST_PIECES: i64 = 24;
const LARGEST_BOTTOM: i64 = 100;

/// One whole, cut into equal pieces of which some are shaded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bar {
    /// The top of the fraction.
    pub shaded: i64,
    /// Its bottom.
    pub pieces: i64,
}

/// The two fractions below one, if they are added or subtracted.
pub(super) fn of(a: Written, op: Op, b: Written) -> Option<[Bar; 2]> {
    let bar = |Written { top, bottom, .. }| {
        (0 < top && top < bottom && bottom <= LARGEST_BOTTOM)
            .then_some(Bar { shaded: top, pieces: bottom })
    };
    (!op.binds_tightly()).then_some([bar(a)?, bar(b)?])
}

/// Each fraction of such a sum, and under it the same amount in the pieces that they share.
pub(crate) fn picture(problem: &Problem) -> Option<Vec<Bar>> {
    let (a, op, b) = problem.sum(&[Form::Fraction])?.parts()?;
    let [a, b] = of(Written::of(a)?, op, Written::of(b)?)?;
    let pieces = lcm(a.pieces, b.pieces);
    let both = |bar: Bar| {
        let cut = Bar { shaded: bar.shaded * pieces / bar.pieces, pieces };
        [bar].into_iter().chain((cut != bar).then_some(cut))
    };
    (pieces <= MOST_PIECES).then(|| both(a).chain(both(b)).collect())
}

/// Where the common bottom comes from, and how each fraction gets it.
pub(super) fn reason([a, b]: [Bar; 2]) -> Vec<String> {
    let (x, y, common) = (a.pieces, b.pieces, lcm(a.pieces, b.pieces));
    let change = |Bar { shaded, pieces }| {
        let by = common / pieces;
        let equal = format!("{shaded}/{pieces} = {}/{common}", shaded * by);
        tr!(
            "{pieces} × {by} = {common}, so multiply top and bottom by {by}: {equal}.",
            pieces,
            by,
            common,
            equal
        )
    };
    let changes = [a, b].into_iter().filter(|bar| bar.pieces < common).map(change);
    let why = [
        tr!("The bottoms differ, so the pieces are of different sizes. Cut them to one size."),
        tr!("{common} is the first number in both the {x} and the {y} times table.", common, x, y),
    ];
    why.into_iter().chain(changes).filter(|_| x != y).collect()
}
