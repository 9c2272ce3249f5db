//! Taking an amount from a number that is no smaller.

use super::way::{
    Method, Number, Way, counted, first_that_suits, in_units, is_round, nearly_round, one_by_one,
    places,
};
use crate::api::blocks::Op;
use crate::text::{list, tr};

const METHODS: &[Method] = &[
    nothing,
    everything,
    count_back,
    count_up,
    whole_units,
    ones_only,
    bridge_ten,
    hop_up,
    take_too_much,
];

pub(super) fn way(from: Number, amount: Number) -> Way {
    first_that_suits(METHODS, from, amount).unwrap_or_else(|| in_parts(from, amount))
}

fn nothing(_: Number, amount: Number) -> Option<Way> {
    (amount == 0).then(|| Way::new(tr!("Taking away 0 changes nothing.")))
}

fn everything(from: Number, amount: Number) -> Option<Way> {
    (from == amount).then(|| Way::new(tr!("Both numbers are the same. What is left?")))
}

fn count_back(from: Number, amount: Number) -> Option<Way> {
    (amount <= 3 || (amount == 4 && from <= 10)).then(|| {
        Way::new(tr!("Start at {from} and count back {amount}.", from, amount))
            .because(counted(from, -1, amount))
    })
}

fn count_up(from: Number, amount: Number) -> Option<Way> {
    let gap = from - amount;
    (gap <= 3 || from <= 10).then(|| {
        Way::new(tr!("How far apart are they? Count up from {amount} to {from}.", amount, from))
            .because(counted_up(amount, gap))
    })
}

fn counted_up(start: Number, gap: Number) -> String {
    let counting = counted(start, 1, gap);
    tr!("{counting}: that is {gap} more", counting, gap)
}

fn whole_units(from: Number, amount: Number) -> Option<Way> {
    is_round(amount).then(|| in_units(from, Op::Sub, amount))
}

/// No borrow is needed, or the ones come out of one whole ten.
fn ones_only(from: Number, amount: Number) -> Option<Way> {
    let ones = if from % 10 == 0 { 10 } else { from % 10 };
    (amount <= ones).then(|| {
        let rest = from - ones;
        Way::new(tr!(
            "Split {from} into {rest} and {ones}, and take {amount} from the {ones}.",
            from,
            rest,
            ones,
            amount
        ))
        .through([format!("{rest} + {}", ones - amount)])
    })
}

fn bridge_ten(from: Number, amount: Number) -> Option<Way> {
    let ones = from % 10;
    (amount < 10).then(|| {
        Way::new(tr!("Go down to {ten} first, then take away the rest.", ten = from - ones))
            .through(one_by_one(from, Op::Sub, &[ones, amount - ones]))
    })
}

fn hop_up(from: Number, amount: Number) -> Option<Way> {
    let ten = from - from % 10;
    (from - amount < 10).then(|| {
        let way = Way::new(tr!("They are close: count up from {amount} to {from}.", amount, from));
        if amount < ten && ten < from {
            way.because(tr!(
                "It is {first} up to {ten}, then {rest} more",
                ten,
                first = ten - amount,
                rest = from - ten
            ))
        } else {
            way.because(counted_up(amount, from - amount))
        }
    })
}

/// Rounding up is only worth it where it saves a borrow.
fn take_too_much(from: Number, amount: Number) -> Option<Way> {
    let (round, short) = nearly_round(amount)?;
    (round <= from && from % 10 < amount % 10).then(|| {
        Way::new(tr!(
            "{amount} is nearly {round}. Take away {round}, then give {short} back.",
            amount,
            round,
            short
        ))
        .through([format!("{from} − {round} + {short}"), format!("{} + {short}", from - round)])
    })
}

fn in_parts(from: Number, amount: Number) -> Way {
    let parts = places(amount);
    Way::new(tr!("Take {amount} away in parts: {parts}.", amount, parts = list(&parts, "and")))
        .through(one_by_one(from, Op::Sub, &parts))
}
