//! How a person would work each question out. Each basic step takes two lines at most.

use num_integer::gcd;

use super::{Effect, HUNDRED, Shape};
use crate::maths::decimal::Decimal;
use crate::maths::exact::Exact;
use crate::text::{count, msg, tr, translated};

/// Rates in tenths of a percent that are best known as fractions, with their names.
const FRACTIONS: [(i128, i128, i128, &str); 10] = [
    (500, 1, 2, msg!("a half")),
    (250, 1, 4, msg!("a quarter")),
    (750, 3, 4, msg!("three quarters")),
    (200, 1, 5, msg!("a fifth")),
    (100, 1, 10, msg!("a tenth")),
    (10, 1, 100, msg!("a hundredth")),
    (125, 1, 8, msg!("an eighth")),
    (375, 3, 8, msg!("three eighths")),
    (625, 5, 8, msg!("five eighths")),
    (875, 7, 8, msg!("seven eighths")),
];

/// The top, the bottom and the name of the simple fraction that `rate` is.
pub(super) fn fraction_of(rate: Decimal) -> Option<(i128, i128, String)> {
    let known = FRACTIONS.into_iter().find(|known| Decimal::new(known.0, 1) == rate);
    known.map(|(_, top, bottom, name)| (top, bottom, translated(name)))
}

/// `part / whole` in lowest terms. `whole` is not zero.
fn reduced(part: Decimal, whole: Decimal) -> (i128, i128) {
    let places = part.places.max(whole.places);
    let (top, bottom) = (part.shifted(places).digits, whole.shifted(places).digits);
    let common = gcd(top, bottom).max(1);
    (top / common, bottom / common)
}

/// One of this many equal parts of `total`.
fn one_of(parts: i128, total: Decimal) -> Option<Decimal> {
    total.over(Decimal::whole(parts))
}

pub(super) fn lines(shape: Shape, answer: Exact) -> Vec<String> {
    match shape {
        Shape::Result { effect, rate, base } => {
            let answer = effect.result(rate, base);
            let change = effect.portion(base, answer);
            let last = match effect {
                Effect::Of => None,
                Effect::Rise => Some(tr!(
                    "Add the rise on: {base} + {change} = {answer}.",
                    base,
                    change,
                    answer
                )),
                Effect::Fall => Some(tr!(
                    "Take the fall off: {base} − {change} = {answer}.",
                    base,
                    change,
                    answer
                )),
            };
            portion(rate, base).into_iter().chain(last).collect()
        }
        Shape::Rate { effect, base, result } => {
            let part = effect.portion(base, result);
            let first = match effect {
                Effect::Of => tr!("Write the part over the whole: {part}/{base}.", part, base),
                Effect::Rise => tr!(
                    "The rise is {result} − {base} = {part}. Put it over the start: {part}/{base}.",
                    result,
                    base,
                    part
                ),
                Effect::Fall => tr!(
                    "The fall is {base} − {result} = {part}. Put it over the start: {part}/{base}.",
                    base,
                    result,
                    part
                ),
            };
            [vec![first], as_percentage(part, base, answer)].concat()
        }
        Shape::Base { effect, rate, result } => {
            let share = effect.share(rate);
            let first = match effect {
                Effect::Of => None,
                Effect::Rise => Some(tr!(
                    "The start is 100%, so after a rise of {rate}% you have {share}% of it.",
                    rate,
                    share
                )),
                Effect::Fall => Some(tr!(
                    "The start is 100%, so after a fall of {rate}% you have {share}% of it.",
                    rate,
                    share
                )),
            };
            first.into_iter().chain(whole(share, result, answer)).collect()
        }
        Shape::FromFraction(top, bottom) => as_percentage(top, bottom, answer),
        Shape::FromDecimal(number) => {
            let answer = number.shifted(2);
            vec![tr!(
                "Percent means hundredths: {number} × 100 = {answer}, so it is {answer}%.",
                number,
                answer
            )]
        }
    }
}

/// `170/3 = 56 2/3, or about 56.67`, for a value whose decimal does not end.
fn unending(value: Exact) -> String {
    let mut forms = vec![value.to_string(), value.as_mixed()];
    forms.dedup();
    tr!(
        "{forms}, or about {rounded}",
        forms = forms.join(" = "),
        rounded = Decimal::nearest(value, 2)
    )
}

/// Finds `rate` percent of `base`.
fn portion(rate: Decimal, base: Decimal) -> Vec<String> {
    let of = |rate| Effect::Of.result(rate, base);
    let [one, five, ten] = [1, 5, 10].map(|rate| of(Decimal::whole(rate)));
    let value = of(rate);
    if let Some((top, bottom, name)) = fraction_of(rate)
        && let Some(piece) = one_of(top, value)
    {
        let division = format!("{base} ÷ {bottom} = {piece}");
        return match top {
            1 => vec![tr!(
                "{rate}% is {name}, so divide by {bottom}: {division}.",
                rate,
                name,
                bottom,
                division
            )],
            _ => vec![tr!(
                "{rate}% is {name}: {division}, and {top} × {piece} = {value}.",
                rate,
                name,
                division,
                top,
                piece,
                value
            )],
        };
    }
    if let Some((1, bottom @ (2 | 4), name)) = fraction_of(base).filter(|_| rate.digits % 5 != 0) {
        return vec![
            tr!("Swap them: {rate}% of {base} is the same as {base}% of {rate}.", rate, base),
            tr!("{base}% is {name}: {rate} ÷ {bottom} = {value}.", base, name, rate, bottom, value),
        ];
    }

    // The rate is built from easy ones: `more` percent on top of `start`, or taken from it.
    let built = |opening: String, start: i32, sign: char, more: Decimal| {
        let first = of(Decimal::whole(start));
        vec![
            opening,
            tr!(
                "{rate}% is {start}% {sign} {more}%, which is {first} {sign} {part} = {value}.",
                rate,
                start,
                sign,
                more,
                first,
                value,
                part = of(more)
            ),
        ]
    };
    let from_all = |sign, more: Decimal| {
        built(
            tr!("100% is all of {base}, and {more}% of it is {part}.", base, more, part = of(more)),
            100,
            sign,
            more,
        )
    };
    let quarter = Decimal::new(25, 1);
    match (rate.digits, rate.places) {
        (100, 0) => vec![tr!("100% is all of it: {base}.", base)],
        (5, 0) => vec![tr!(
            "10% of {base} is {ten}, and 5% is half of that: {ten} ÷ 2 = {five}.",
            base,
            ten,
            five
        )],
        (25, 1) => vec![tr!(
            "10% of {base} is {ten}, and 2.5% is a quarter of that: {ten} ÷ 4 = {value}.",
            base,
            ten,
            value
        )],
        (75, 1) => built(
            tr!("10% of {base} is {ten}, and 2.5% is a quarter of that.", base, ten),
            10,
            '−',
            quarter,
        ),
        (175, 1) => built(
            tr!("10% of {base} is {ten}, and 2.5% is a quarter of that.", base, ten),
            20,
            '−',
            quarter,
        ),
        (90 | 95 | 98 | 99, 0) => from_all('−', HUNDRED - rate),
        (101..=199, 0) => from_all('+', rate - HUNDRED),
        (whole, 0) if whole % 10 == 0 => {
            let tens = whole / 10;
            vec![
                tr!("10% of {base} is {ten}.", base, ten),
                tr!(
                    "{rate}% is {tens} times as much: {tens} × {ten} = {value}.",
                    rate,
                    tens,
                    ten,
                    value
                ),
            ]
        }
        (whole @ 11..=99, 0) if whole % 5 == 0 || one.digits > 12 || !one.is_whole() => {
            let opening = match whole % 5 {
                0 => {
                    tr!("10% of {base} is {ten}, and 5% is half of that: {five}.", base, ten, five)
                }
                _ => {
                    tr!("10% of {base} is {ten}, and 1% is a tenth of that: {one}.", base, ten, one)
                }
            };
            let (tens, ones) = (whole as i32 / 10, Decimal::whole(whole % 10));
            let multiple = |rate: Decimal, times, unit| {
                tr!("{rate}% is {times} × {unit} = {part}.", rate, times, unit, part = of(rate))
            };
            let products = [
                (tens > 1).then(|| multiple(Decimal::whole(10 * tens), tens.into(), ten)),
                (ones.digits > 1 && ones.digits != 5).then(|| multiple(ones, ones.digits, one)),
            ];
            let products = crate::text::join(products.into_iter().flatten(), " ");
            let mut lines = built(opening, 10 * tens, '+', ones);
            lines.splice(1..1, (!products.is_empty()).then_some(products));
            lines
        }
        _ => vec![
            tr!("1% of {base} is {one}.", base, one),
            tr!("So {rate}% is {rate} × {one} = {value}.", rate, one, value),
        ],
    }
}

/// Writes `part / whole` as the percentage `rate`.
fn as_percentage(part: Decimal, whole: Decimal, rate: Exact) -> Vec<String> {
    let Some(rate) = Decimal::of(rate) else {
        let division = format!("{part} × 100 ÷ {whole} = {} ÷ {whole}", part.shifted(2));
        return vec![tr!(
            "Multiply by 100: {division} = {rate}%.",
            division,
            rate = unending(rate)
        )];
    };
    if whole == HUNDRED {
        return vec![tr!("Percent means out of 100, so {part}/100 is {rate}%.", part, rate)];
    }
    let (top, bottom) = reduced(part, whole);
    let simpler = (Decimal::whole(bottom) != whole)
        .then(|| tr!("Simplify it: {part}/{whole} = {top}/{bottom}.", part, whole, top, bottom));
    let working = match one_of(bottom, HUNDRED) {
        Some(piece) if piece.is_whole() && bottom < 100 => {
            tr!(
                "Multiply top and bottom by {piece}: {top}/{bottom} = {rate}/100, which is {rate}%.",
                piece,
                top,
                bottom,
                rate
            )
        }
        Some(_) if top == 1 => {
            tr!("The whole is 100%, and 100 ÷ {bottom} = {rate}, so it is {rate}%.", bottom, rate)
        }
        Some(piece) if bottom != 100 => {
            tr!(
                "1/{bottom} is {piece}%, as 100 ÷ {bottom} = {piece}. Then {top} × {piece} = {rate}, so {rate}%.",
                bottom,
                piece,
                top,
                rate
            )
        }
        _ => tr!(
            "{top}/{bottom} is {hundredths}, which is {rate}%.",
            top,
            bottom,
            rate,
            hundredths = count(rate, "hundredth")
        ),
    };
    simpler.into_iter().chain([working]).collect()
}

/// Finds `answer`, of which `part` is `rate` percent.
fn whole(rate: Decimal, part: Decimal, answer: Exact) -> Vec<String> {
    let Some(answer) = Decimal::of(answer) else {
        let answer = unending(answer);
        return vec![tr!(
            "{rate}% is {part}, so 100% is {part} × 100 ÷ {rate} = {answer}.",
            rate,
            part,
            answer
        )];
    };
    let (pieces, all) = reduced(rate, HUNDRED);
    match (one_of(pieces, rate), one_of(pieces, part)) {
        _ if pieces == 1 => {
            vec![tr!(
                "{rate}% is {part}, and {all} lots of {rate}% make 100%: {all} × {part} = {answer}.",
                rate,
                part,
                all,
                answer
            )]
        }
        (Some(step), Some(piece)) if all > 1 => vec![
            tr!(
                "{rate}% is {pieces} lots of {step}%, so {step}% is {part} ÷ {pieces} = {piece}.",
                rate,
                pieces,
                step,
                part,
                piece
            ),
            tr!("100% is {all} times as much: {all} × {piece} = {answer}.", all, piece, answer),
        ],
        _ => vec![tr!(
            "{rate}% is {part}, so 100% is {part} × 100 ÷ {rate} = {answer}.",
            rate,
            part,
            answer
        )],
    }
}
