//! Roman numerals.

/// The signs, and the pairs in which the first is taken from the second.
#[rustfmt::skip]
const PIECES: [(&str, i64); 13] = [
    ("M", 1000), ("CM", 900), ("D", 500), ("CD", 400), ("C", 100), ("XC", 90), ("L", 50),
    ("XL", 40), ("X", 10), ("IX", 9), ("V", 5), ("IV", 4), ("I", 1),
];
pub(crate) const LARGEST: i64 = 3999;

/// The letters for each place of `number` that is not 0, with what they are worth.
pub(crate) fn places(number: i64) -> Vec<(String, i64)> {
    let worths = [1000, 100, 10, 1].map(|place| number / place % 10 * place);
    worths.into_iter().filter_map(|worth| Some((write(worth)?, worth))).collect()
}

pub(crate) fn write(mut number: i64) -> Option<String> {
    let is_in_range = (1..=LARGEST).contains(&number);
    let take = |(piece, worth): (&str, i64)| {
        let times = number / worth;
        number %= worth;
        piece.repeat(times as usize)
    };
    is_in_range.then(|| PIECES.into_iter().map(take).collect())
}

/// Only the usual spelling is read, so IIII and IC are not.
pub(crate) fn read(numeral: &str) -> Option<i64> {
    let (mut rest, mut number) = (numeral, 0);
    for (piece, worth) in PIECES {
        while let Some(after) = rest.strip_prefix(piece) {
            (rest, number) = (after, number + worth);
        }
    }
    (write(number)? == numeral).then_some(number)
}
