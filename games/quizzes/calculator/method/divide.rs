//! Dividing a total that the divisor goes into exactly.

use super::{Method, Number, Way, first_that_suits, is_round, leading_place, split_lead, unit_of};
use crate::text::count;

const METHODS: &[Method] = &[
    nothing,
    by_one,
    by_itself,
    by_a_place,
    times_table,
    estimate,
    round_result,
    by_round,
    scale_up,
    one_lot_short,
];

pub(super) fn way(total: Number, by: Number) -> Way {
    first_that_suits(METHODS, total, by).unwrap_or_else(|| in_parts(total, by))
}

fn nothing(total: Number, _: Number) -> Option<Way> {
    (total == 0).then(|| Way::new("There is nothing to share. How much does each get?"))
}

fn by_one(_: Number, by: Number) -> Option<Way> {
    (by == 1).then(|| Way::new("Dividing by 1 changes nothing."))
}

fn by_itself(total: Number, by: Number) -> Option<Way> {
    (total == by).then(|| Way::new("How many times does a number fit into itself?"))
}

fn by_a_place(total: Number, by: Number) -> Option<Way> {
    let (unit, name) = unit_of(by);
    (by == unit).then(|| {
        Way::new(format!("How many {name}s are in {total}?"))
            .because(format!("{total} is {}", count(total / by, name)))
    })
}

fn times_table(total: Number, by: Number) -> Option<Way> {
    let times = total / by;
    (times == leading_place(times) || (times < 10 && by <= 12)).then(|| {
        Way::new(format!("What times {by} makes {total}?"))
            .because(format!("{times} × {by} = {total}"))
    })
}

fn estimate(total: Number, by: Number) -> Option<Way> {
    let times = total / by;
    (times < 10).then(|| {
        Way::new(format!("What times {by} makes {total}? Estimate, then check."))
            .because(format!("{times} × {by} = {total}"))
    })
}

fn round_result(total: Number, by: Number) -> Option<Way> {
    let (times, place) = (total / by, leading_place(total / by));
    is_round(times).then(|| {
        Way::new(format!("What times {by} makes {}? Then think of {total}.", total / place))
            .because(format!(
                "{} × {by} = {}, and {times} × {by} = {total}",
                times / place,
                total / place
            ))
    })
}

fn by_round(total: Number, by: Number) -> Option<Way> {
    let place = leading_place(by);
    (is_round(by) && by > place).then(|| {
        Way::new(format!("Divide both numbers by {place} first.")).through([format!(
            "{} ÷ {}",
            total / place,
            by / place
        )])
    })
}

/// 5 and 25 are easier as 10 and 100.
fn scale_up(total: Number, by: Number) -> Option<Way> {
    let (times, place) =
        [(2, 10), (4, 100)].into_iter().find(|&(times, place)| by * times == place)?;
    (total > 100).then(|| {
        Way::new(format!("Multiply both numbers by {times}: dividing by {place} is easier."))
            .through([format!("{} ÷ {place}", total * times)])
    })
}

fn one_lot_short(total: Number, by: Number) -> Option<Way> {
    let (more, times) = (total + by, total / by + 1);
    (is_round(times) && by > 2).then(|| {
        Way::new(format!("{total} is one {by} short of {more}, which is easier to divide."))
            .through([format!("{more} ÷ {by} − 1"), format!("{times} − 1")])
    })
}

fn in_parts(total: Number, by: Number) -> Way {
    let (most, rest) = split_lead(total / by);
    let (large, small) = (most * by, rest * by);
    let place = leading_place(most);
    let known = match most / place {
        1 => String::new(),
        lead => format!("{lead} × {by} = {}, so ", large / place),
    };
    Way::new(format!("Split {total} into a round number of {by}s and the rest, and divide each."))
        .after(format!("{known}{most} × {by} = {large}. That leaves {total} − {large} = {small}."))
        .through([format!("{large} ÷ {by} + {small} ÷ {by}"), format!("{most} + {rest}")])
}
