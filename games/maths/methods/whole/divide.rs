//! Dividing a total that the divisor goes into exactly.

use super::way::{
    Method, Number, Way, first_that_suits, is_round, leading_place, so, split_lead, unit_of,
};
use crate::text::{count, plural, tr};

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
    (total == 0).then(|| Way::new(tr!("There is nothing to share. How much does each get?")))
}

fn by_one(_: Number, by: Number) -> Option<Way> {
    (by == 1).then(|| Way::new(tr!("Dividing by 1 changes nothing.")))
}

fn by_itself(total: Number, by: Number) -> Option<Way> {
    (total == by).then(|| Way::new(tr!("How many times does a number fit into itself?")))
}

fn by_a_place(total: Number, by: Number) -> Option<Way> {
    let (unit, name) = unit_of(by);
    (by == unit).then(|| {
        Way::new(tr!("How many {name} are in {total}?", total, name = plural(name))).because(tr!(
            "{total} is {parts}",
            total,
            parts = count(total / by, name)
        ))
    })
}

fn times_table(total: Number, by: Number) -> Option<Way> {
    let times = total / by;
    (times == leading_place(times) || (times < 10 && by <= 12)).then(|| {
        Way::new(tr!("What times {by} makes {total}?", by, total))
            .because(format!("{times} × {by} = {total}"))
    })
}

fn estimate(total: Number, by: Number) -> Option<Way> {
    let times = total / by;
    (times < 10).then(|| {
        Way::new(tr!("What times {by} makes {total}? Estimate, then check.", by, total))
            .because(format!("{times} × {by} = {total}"))
    })
}

fn round_result(total: Number, by: Number) -> Option<Way> {
    let (times, place) = (total / by, leading_place(total / by));
    is_round(times).then(|| {
        Way::new(tr!(
            "What times {by} makes {smaller}? Then think of {total}.",
            by,
            total,
            smaller = total / place
        ))
        .because(tr!(
            "{fewer} × {by} = {smaller}, and {times} × {by} = {total}",
            by,
            times,
            total,
            fewer = times / place,
            smaller = total / place
        ))
    })
}

fn by_round(total: Number, by: Number) -> Option<Way> {
    let place = leading_place(by);
    (is_round(by) && by > place).then(|| {
        Way::new(tr!("Divide both numbers by {place} first.", place)).through([format!(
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
        Way::new(tr!(
            "Multiply both numbers by {times}: dividing by {place} is easier.",
            times,
            place
        ))
        .through([format!("{} ÷ {place}", total * times)])
    })
}

fn one_lot_short(total: Number, by: Number) -> Option<Way> {
    let (more, times) = (total + by, total / by + 1);
    (is_round(times) && by > 2).then(|| {
        Way::new(tr!(
            "{total} is one {by} short of {more}, which is easier to divide.",
            total,
            by,
            more
        ))
        .through([format!("{more} ÷ {by} − 1"), format!("{times} − 1")])
    })
}

fn in_parts(total: Number, by: Number) -> Way {
    let (most, rest) = split_lead(total / by);
    let (large, small) = (most * by, rest * by);
    let place = leading_place(most);
    let (lead, smaller) = (most / place, large / place);
    let known = match lead {
        1 => format!("{most} × {by} = {large}"),
        _ => so(format!("{lead} × {by} = {smaller}"), format!("{most} × {by} = {large}")),
    };
    Way::new(tr!(
        "Split {total} into a round number of {by}s and the rest, and divide each.",
        total,
        by
    ))
    .after(tr!("{known}. That leaves {total} − {large} = {small}.", known, total, large, small))
    .through([format!("{large} ÷ {by} + {small} ÷ {by}"), format!("{most} + {rest}")])
}
