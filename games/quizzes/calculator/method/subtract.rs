//! Taking an amount from a number that is no smaller.

use super::{
    Method, Number, Op, Way, counted, first_that_suits, in_units, is_round, nearly_round,
    one_by_one, places,
};
use crate::text::list;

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
    (amount == 0).then(|| Way::new("Taking away 0 changes nothing."))
}

fn everything(from: Number, amount: Number) -> Option<Way> {
    (from == amount).then(|| Way::new("Both numbers are the same. What is left?"))
}

fn count_back(from: Number, amount: Number) -> Option<Way> {
    (amount <= 3 || (amount == 4 && from <= 10)).then(|| {
        Way::new(format!("Start at {from} and count back {amount}."))
            .because(counted(from, -1, amount))
    })
}

fn count_up(from: Number, amount: Number) -> Option<Way> {
    let gap = from - amount;
    (gap <= 3 || from <= 10).then(|| {
        Way::new(format!("How far apart are they? Count up from {amount} to {from}."))
            .because(format!("{}: that is {gap} more", counted(amount, 1, gap)))
    })
}

fn whole_units(from: Number, amount: Number) -> Option<Way> {
    is_round(amount).then(|| in_units(from, Op::Sub, amount))
}

/// No borrow is needed, or the ones come out of one whole ten.
fn ones_only(from: Number, amount: Number) -> Option<Way> {
    let ones = if from % 10 == 0 { 10 } else { from % 10 };
    (amount <= ones).then(|| {
        let rest = from - ones;
        Way::new(format!("Split {from} into {rest} and {ones}, and take {amount} from the {ones}."))
            .through([format!("{rest} + {}", ones - amount)])
    })
}

fn bridge_ten(from: Number, amount: Number) -> Option<Way> {
    let ones = from % 10;
    (amount < 10).then(|| {
        Way::new(format!("Go down to {} first, then take away the rest.", from - ones))
            .through(one_by_one(from, Op::Sub, &[ones, amount - ones]))
    })
}

fn hop_up(from: Number, amount: Number) -> Option<Way> {
    let ten = from - from % 10;
    (from - amount < 10).then(|| {
        let way = Way::new(format!("They are close: count up from {amount} to {from}."));
        if amount < ten && ten < from {
            way.because(format!("It is {} up to {ten}, then {} more", ten - amount, from - ten))
        } else {
            way.because(format!(
                "{}: that is {} more",
                counted(amount, 1, from - amount),
                from - amount
            ))
        }
    })
}

/// Rounding up is only worth it where it saves a borrow.
fn take_too_much(from: Number, amount: Number) -> Option<Way> {
    let (round, short) = nearly_round(amount)?;
    (round <= from && from % 10 < amount % 10).then(|| {
        Way::new(format!("{amount} is nearly {round}. Take away {round}, then give {short} back."))
            .through([format!("{from} − {round} + {short}"), format!("{} + {short}", from - round)])
    })
}

fn in_parts(from: Number, amount: Number) -> Way {
    let parts = places(amount);
    Way::new(format!("Take {amount} away in parts: {}.", list(&parts, "and"))).through(one_by_one(
        from,
        Op::Sub,
        &parts,
    ))
}
