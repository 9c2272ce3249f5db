//! Adding a smaller number to a larger one.

use super::way::{
    Method, Number, Way, counted, first_that_suits, in_units, is_round, nearly_round, one_by_one,
    places,
};
use crate::api::blocks::Op;
use crate::text::{list, tr};

const METHODS: &[Method] =
    &[nothing, count_on, fill_the_ones, bridge_ten, ones_only, whole_units, add_too_much];

pub(super) fn way(large: Number, small: Number) -> Way {
    first_that_suits(METHODS, large, small).unwrap_or_else(|| in_parts(large, small))
}

fn nothing(_: Number, small: Number) -> Option<Way> {
    (small == 0).then(|| Way::new(tr!("Adding 0 changes nothing.")))
}

fn count_on(large: Number, small: Number) -> Option<Way> {
    (small <= 3 || large + small <= 10).then(|| {
        Way::new(tr!("Start at {large} and count on {small}.", large, small))
            .because(counted(large, 1, small))
    })
}

fn fill_the_ones(large: Number, small: Number) -> Option<Way> {
    (small < 10 && large % 10 == 0).then(|| {
        Way::new(tr!("{large} has no ones, so the {small} goes in the ones place.", large, small))
    })
}

fn bridge_ten(large: Number, small: Number) -> Option<Way> {
    let to_ten = 10 - large % 10;
    (small < 10 && small > to_ten).then(|| {
        Way::new(tr!(
            "Start at {large}. Go up to {ten} first, then add the rest.",
            large,
            ten = large + to_ten
        ))
        .through(one_by_one(large, Op::Add, &[to_ten, small - to_ten]))
    })
}

fn ones_only(large: Number, small: Number) -> Option<Way> {
    let ones = large % 10;
    (small < 10).then(|| {
        Way::new(tr!("Add the ones first: {ones} and {small}.", ones, small)).through([format!(
            "{} + {}",
            large - ones,
            ones + small
        )])
    })
}

fn whole_units(large: Number, small: Number) -> Option<Way> {
    is_round(small).then(|| in_units(large, Op::Add, small))
}

/// Rounding up is only worth it where it saves a carry.
fn add_too_much(large: Number, small: Number) -> Option<Way> {
    let either = [(large, small), (small, large)].into_iter();
    let rounded = either.filter_map(|(start, added)| Some((start, nearly_round(added)?)));
    let (start, (round, short)) = rounded.min_by_key(|(_, (_, short))| *short)?;
    (large % 10 + small % 10 >= 10).then(|| {
        Way::new(tr!(
            "{number} is nearly {round}. Add {round}, then take {short} off again.",
            round,
            short,
            number = round - short
        ))
        .through([format!("{start} + {round} − {short}"), format!("{} − {short}", start + round)])
    })
}

fn in_parts(large: Number, small: Number) -> Way {
    let parts = places(small);
    Way::new(tr!("Add {small} in parts: {parts}.", small, parts = list(&parts, "and")))
        .through(one_by_one(large, Op::Add, &parts))
}
