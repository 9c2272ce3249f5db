//! Multiplying. Each method is offered the numbers both ways round, as `n` times `by`.

use super::way::{
    Method, Number, Way, counted, is_round, leading_place, nearly_round, places, split_lead,
};
use crate::text::{count, join, list, tr};

const METHODS: &[Method] = &[
    by_zero,
    by_one,
    by_a_place,
    by_a_power_of_ten,
    double,
    count_in_fives,
    three_lots,
    by_round,
    by_nine,
    by_quarter_or_eighth,
    double_twice,
    by_five,
    from_five_lots,
    square_ending_in_five,
    around_a_round_number,
    by_eleven,
    one_lot_too_many,
    double_and_halve,
    two_lots_too_many,
];

pub(super) fn way(large: Number, small: Number) -> Way {
    let suited =
        METHODS.iter().find_map(|method| method(large, small).or_else(|| method(small, large)));
    suited
        .unwrap_or_else(|| if small < 10 { in_parts(small, large) } else { in_parts(large, small) })
}

fn by_zero(_: Number, by: Number) -> Option<Way> {
    (by == 0).then(|| Way::new(tr!("How much is in no lots at all?")))
}

fn by_one(_: Number, by: Number) -> Option<Way> {
    (by == 1).then(|| Way::new(tr!("Multiplying by 1 changes nothing.")))
}

fn by_a_place(n: Number, by: Number) -> Option<Way> {
    (by == 10 && n < 100).then(|| {
        Way::new(tr!("Think of it as {n} tens.", n)).because(tr!(
            "{n} tens are {product}",
            n,
            product = n * by
        ))
    })
}

fn by_a_power_of_ten(n: Number, by: Number) -> Option<Way> {
    (by >= 10 && by == leading_place(by)).then(|| {
        let (places, zeros) = (count(by.ilog10(), "place"), count(by.ilog10(), "zero"));
        Way::new(tr!(
            "Move each digit of {n} left by {places}, and fill the gap with {zeros}.",
            n,
            places,
            zeros
        ))
    })
}

fn double(n: Number, by: Number) -> Option<Way> {
    (by == 2).then(|| Way::new(tr!("Double {n}.", n)).through([format!("{n} + {n}")]))
}

fn count_in_fives(n: Number, by: Number) -> Option<Way> {
    (by == 5 && n < 9)
        .then(|| Way::new(tr!("Count in fives, {n} times.", n)).because(counted(0, 5, n)))
}

fn three_lots(n: Number, by: Number) -> Option<Way> {
    (by == 3 && n < 10).then(|| {
        Way::new(tr!("Add three lots of {n}.", n))
            .through([format!("{n} + {n} + {n}"), format!("{} + {n}", 2 * n)])
    })
}

fn by_round(n: Number, by: Number) -> Option<Way> {
    let place = leading_place(by);
    let lead = by / place;
    is_round(by).then(|| {
        Way::new(tr!("Multiply {n} by {lead}, then by {place}.", n, lead, place))
            .through([format!("{n} × {lead} × {place}"), format!("{} × {place}", n * lead)])
    })
}

fn by_nine(n: Number, by: Number) -> Option<Way> {
    (by == 9).then(|| too_many(n, 10, 1))
}

/// 25 is a quarter of 100, and 125 an eighth of 1000.
fn by_quarter_or_eighth(n: Number, by: Number) -> Option<Way> {
    let (part, share, whole) = match by {
        25 => (tr!("a quarter"), 4, 100),
        125 => (tr!("an eighth"), 8, 1000),
        _ => return None,
    };
    (n > share && n % share == 0).then(|| {
        Way::new(tr!(
            "{by} is {part} of {whole}: divide {n} by {share}, then multiply by {whole}.",
            by,
            part,
            whole,
            n,
            share
        ))
        .through([format!("{n} ÷ {share} × {whole}"), format!("{} × {whole}", n / share)])
    })
}

fn double_twice(n: Number, by: Number) -> Option<Way> {
    (by == 4).then(|| {
        Way::new(tr!("Double {n}, then double again.", n))
            .through([format!("{n} × 2 × 2"), format!("{} × 2", n * 2)])
    })
}

fn by_five(n: Number, by: Number) -> Option<Way> {
    (by == 5 && n > 12).then(|| {
        Way::new(tr!("Multiply {n} by 10, then halve it.", n))
            .through([format!("{n} × 10 ÷ 2"), format!("{} ÷ 2", n * 10)])
    })
}

fn from_five_lots(n: Number, by: Number) -> Option<Way> {
    (n < 10 && (6..=n).contains(&by)).then(|| {
        let more = lots(n, by - 5);
        Way::new(tr!("Start from a fact that you know, {n} × 5, and add {more}.", n, more))
            .through([format!("{n} × 5 + {more}"), format!("{} + {}", n * 5, n * (by - 5))])
    })
}

fn square_ending_in_five(n: Number, by: Number) -> Option<Way> {
    let (tens, next) = (n / 10, n / 10 + 1);
    (n == by && n % 10 == 5 && n < 200).then(|| {
        Way::new(tr!(
            "To square a number that ends in 5: {tens} × {next} hundreds, then 25.",
            tens,
            next
        ))
        .through([format!("{tens} × {next} × 100 + 25"), format!("{} + 25", tens * next * 100)])
    })
}

fn around_a_round_number(n: Number, by: Number) -> Option<Way> {
    let (middle, gap) = ((n + by) / 2, (n - by) / 2);
    (middle >= 20 && is_round(middle) && (1..10).contains(&gap) && middle + gap == n).then(|| {
        Way::new(tr!(
            "Both are {gap} away from {middle}: take {gap} × {gap} from {middle} × {middle}.",
            gap,
            middle
        ))
        .through([format!("{middle}² − {gap}²"), format!("{} − {}", middle * middle, gap * gap)])
    })
}

fn by_eleven(n: Number, by: Number) -> Option<Way> {
    (by == 11).then(|| {
        Way::new(tr!("Take 10 lots of {n}, and one more.", n))
            .through([format!("{n} × 10 + {n}"), format!("{} + {n}", n * 10)])
    })
}

fn one_lot_too_many(n: Number, by: Number) -> Option<Way> {
    nearly_round(by).filter(|&(_, short)| short == 1).map(|(round, _)| too_many(n, round, 1))
}

fn double_and_halve(n: Number, by: Number) -> Option<Way> {
    (by > 10 && by % 10 == 5 && is_round(by * 2) && n % 2 == 0 && (n < 20 || by == 15)).then(|| {
        Way::new(tr!("Double {by} and halve {n}: the result stays the same.", by, n))
            .through([format!("{} × {}", by * 2, n / 2)])
    })
}

fn two_lots_too_many(n: Number, by: Number) -> Option<Way> {
    nearly_round(by).filter(|_| n > 12 || by > 90).map(|(round, short)| too_many(n, round, short))
}

fn too_many(n: Number, round: Number, short: Number) -> Way {
    let advice = match short {
        1 => tr!("Take {round} lots of {n}, less one lot.", round, n),
        _ => tr!("Take {round} lots of {n}, less two lots.", round, n),
    };
    Way::new(advice).through([
        format!("{n} × {round} − {}", lots(n, short)),
        format!("{} − {}", n * round, n * short),
    ])
}

fn lots(n: Number, times: Number) -> String {
    if times == 1 { n.to_string() } else { format!("{n} × {times}") }
}

fn in_parts(n: Number, by: Number) -> Way {
    let (most, rest) = split_lead(by);
    let way = Way::new(tr!(
        "Split {by} into {most} and {rest}, and multiply {n} by each.",
        by,
        most,
        rest,
        n
    ))
    .through([format!("{n} × {most} + {}", lots(n, rest)), format!("{} + {}", n * most, n * rest)]);
    let worked = |part: Number| {
        let (split, by) = if n < 10 { (part, n) } else { (n, part) };
        let pieces = join(places(split).iter().map(|piece| piece * by), " + ");
        let is_known = split <= 12 || is_round(split) || by == leading_place(by);
        (!is_known).then(|| format!("{n} × {part} = {pieces} = {}", n * part))
    };
    match list([most, rest].into_iter().filter_map(worked), "and") {
        products if products.is_empty() => way,
        products => way.after(format!("{products}.")),
    }
}
