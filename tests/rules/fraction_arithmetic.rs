//! Answers to `fractions` found by search, sharing no code with the game.

/// The top and the bottom of `3`, `3/4` or `(1 1/2)`.
fn ratio(text: &str) -> (i64, i64) {
    let numbers =
        text.trim_matches(['(', ')']).split([' ', '/']).map(|n| n.parse().expect("digits"));
    match Vec::<i64>::from_iter(numbers)[..] {
        [whole] => (whole, 1),
        [top, bottom] => (top, bottom),
        [whole, top, bottom] => (whole * bottom + top, bottom),
        _ => panic!("'{text}' is no number"),
    }
}

pub fn solve(question: &str) -> String {
    if let Some((known, other)) = question.split_once(" = ") {
        let fits = |guess: &String| {
            let ((a, b), (c, d)) = (ratio(known), ratio(&other.replace('?', guess)));
            a * d == b * c
        };
        return (1..1000).map(|guess| guess.to_string()).find(fits).expect("a number that fits");
    }
    let sign = [" + ", " - ", " * ", " / ", " of "].into_iter().find(|s| question.contains(s));
    let sign = sign.expect("an operation");
    let (left, right) = question.split_once(sign).expect("two sides");
    let ((a, b), (c, d)) = (ratio(left), ratio(right));
    let (top, bottom) = match sign {
        " + " => (a * d + c * b, b * d),
        " - " => (a * d - c * b, b * d),
        " / " => (a * d, b * c),
        _ => (a * c, b * d),
    };
    let least = (1..=bottom).find(|least| top * least % bottom == 0).expect("the bottom fits");
    let top = top * least / bottom;
    match least {
        1 => top.to_string(),
        _ if top > least && (left.contains(' ') || right.contains(' ')) => {
            format!("{} {}/{least}", top / least, top % least)
        }
        _ => format!("{top}/{least}"),
    }
}
