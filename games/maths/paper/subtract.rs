//! Subtracting in columns, with each borrow put into words.

use super::layout::{Row, set_out};
use super::{Column, Paper, headed, lining_up, needs_columns, place_name};
use super::{words_of, year_of_columns};
use crate::api::blocks::Op;
use crate::maths::decimal::Decimal;
use crate::text::{count, list, plural, tr};

pub(super) fn paper(a: Decimal, b: Decimal) -> Paper {
    if a.is_below(b) {
        return below_zero(a, b);
    }
    let places = a.places.max(b.places);
    let (before, bottom) = (a.columns(places), b.columns(places));
    let mut top = before.clone();
    let columns = Vec::from_iter((0..top.len()).map(|at| column(&mut top, &bottom, at, places)));
    let changed = top.iter().zip(&before).map(|(now, was)| (now != was).then_some(*now));
    let row = |number| Row::number(number, places);
    let sum = [row(a), row(b).after('−'), Row::rule(), row(a - b)];
    let ending = tr!("So {a} − {b} = {answer}.", a, b, answer = a - b);
    Paper {
        rows: set_out(Row::marks(changed, &tr!("after borrowing")).into_iter().chain(sum)),
        words: [vec![lining_up(Op::Sub, a, b)], words_of(&columns).collect(), vec![ending]]
            .concat(),
        year: year_of_columns(a, b),
        is_needed: needs_columns(a, b, top != before),
        columns,
    }
}

fn below_zero(a: Decimal, b: Decimal) -> Paper {
    let mut gap = paper(b, a);
    gap.words
        .insert(0, tr!("{b} is more than {a}, so the answer is below zero. Find how far.", b, a));
    gap.words.push(tr!("That far below zero is −{answer}.", answer = b - a));
    Paper { year: gap.year.map(|_| 6), columns: Vec::new(), ..gap }
}

/// Subtracts in one column of `top`, which borrowing changes.
fn column(top: &mut [i128], bottom: &[i128], at: usize, places: i32) -> Column {
    let place = at as i32 - places;
    let name = |at: usize| place_name(at as i32 - places);
    let had = top[at];
    let Some(&taken) = bottom.get(at) else {
        let words = vec![headed(place, &tr!("There is nothing to take from the {had}.", had))];
        return Column { place, digit: had, words };
    };
    let Some(lender) = (at + 1..top.len()).find(|&next| top[next] > 0).filter(|_| had < taken)
    else {
        let words = vec![headed(place, &format!("{had} − {taken} = {}.", had - taken))];
        return Column { place, digit: had - taken, words };
    };
    let mut words = vec![headed(
        place,
        &tr!(
            "{had} is less than {taken}, so borrow from the {place}.",
            had,
            taken,
            place = plural(name(at + 1))
        ),
    )];
    if lender > at + 1 {
        let empty = list((at + 1..lender).map(|at| plural(name(at))), "or");
        words.push(tr!(
            "  There are no {empty}, so start from the {place}.",
            empty,
            place = plural(name(lender))
        ));
    }
    for from in (at + 1..=lender).rev() {
        top[from] -= 1;
        top[from - 1] += 10;
        let (large, small) = (name(from), name(from - 1));
        let (left, made) = (count(top[from], large), count(top[from - 1], small));
        let (one, ten) = (count(1, large), count(10, small));
        words.push(tr!(
            "  Change {one} into {ten}. Now you have {left} and {made}.",
            one,
            ten,
            left,
            made
        ));
    }
    words.push(tr!(
        "  Now {top} − {taken} = {left}.",
        taken,
        top = top[at],
        left = top[at] - taken
    ));
    Column { place, digit: top[at] - taken, words }
}
