//! Generated questions in each way of writing numbers and signs, against the oracle.

use brain_games::Rng;

use super::oracle::evaluate;
use super::{answer, value, value_under_any_name};

/// The decimal mark, the mark between thousands, and the signs for times and divided by.
type Convention = (&'static str, &'static str, &'static str, &'static str);

const CONVENTIONS: [Convention; 7] = [
    (".", "", "*", "/"),
    (".", ",", "×", "÷"),
    (".", " ", "x", "divided by"),
    (",", "", "·", ":"),
    (",", " ", "×", "÷"),
    (",", "\u{202f}", "×", ":"),
    (",", ".", "·", ":"),
];

/// A number as it is typed, as the oracle reads it, and whether it shows its decimal mark.
fn number(rng: &mut Rng, (mark, thousands, ..): Convention) -> (String, String, bool) {
    let (small, digit, three) = (rng.between(1..=99), rng.between(1..=9), rng.between(101..=999));
    // 9.250 : 5 is refused, since it may be German for 9250.
    let three = three + i64::from(three % 10 == 0);
    let plain = |text: String| text.replace(mark, ".");
    let decimal = |typed: String, shows| (typed.clone(), plain(typed), shows);
    match rng.between(0..=7) {
        0 => decimal(format!("0{mark}{three}"), true),
        1 => decimal(format!("{small}{mark}{digit}"), true),
        2 => decimal(format!("{digit}{mark}{three}"), false),
        3 => (format!("{small}{thousands}{three}"), format!("{small}{three}"), false),
        4 => (
            format!("{digit}{thousands}{three}{mark}{digit}"),
            format!("{digit}{three}.{digit}"),
            true,
        ),
        5 => (format!("{digit}/{small}"), format!("({digit}/{small})"), false),
        6 => (format!("{small} {digit}/10"), format!("({small}+{digit}/10)"), false),
        _ => (small.to_string(), small.to_string(), false),
    }
}

#[test]
fn a_sum_has_the_oracle_s_value_in_every_convention_and_under_every_name() {
    let (mut rng, mut answered) = (Rng::new(19), 0);
    for convention @ (mark, thousands, times, divided) in CONVENTIONS.repeat(1000) {
        let (mut typed, mut plain, mut shows_mark) = number(&mut rng, convention);
        for _ in 0..rng.between(1..=2) {
            let (sign, key) = *rng.pick(&[("+", '+'), ("−", '-'), (times, '*'), (divided, '/')]);
            let (next, plain_next, shows) = number(&mut rng, convention);
            (typed, plain) =
                (format!("{typed} {sign} {next}"), format!("{plain}{key}{plain_next}"));
            shows_mark |= shows;
        }
        // Without a number that shows it, 1,372 is a thousand and more.
        if mark == "," && !shows_mark {
            continue;
        }
        match value_under_any_name(&typed) {
            Ok(found) => assert_eq!(found, evaluate(&plain), "{typed}"),
            Err(refusal) if thousands == "." && refusal.contains("two ways") => continue,
            Err(refusal) => panic!("{typed}: {refusal}"),
        }
        answered += 1;
    }
    assert!(answered > 5500, "only {answered} were answered");
}

#[test]
fn a_phrase_has_the_oracle_s_value_for_any_numbers() {
    let phrases = [
        ("double A", "2*A"),
        ("half of A", "A/2"),
        ("the sum of A and B", "A+B"),
        ("Subtract A from B", "B-A"),
        ("Multiply A by B", "A*B"),
        ("Divide A by B", "A/B"),
        ("12 more than B", "B+12"),
        ("12 less than B", "B-12"),
        ("3/7 of the product of A and B", "3/7*A*B"),
        ("A out of B", "100*A/B"),
        ("15% off A", "A*85/100"),
        ("A increased by 7%", "A*107/100"),
        ("?% of B = A", "100*A/B"),
        ("7% of ? = A", "100*A/7"),
        ("? decreased by 30% = A", "100*A/70"),
    ];
    let mut rng = Rng::new(20);
    for (phrase, sum) in phrases.repeat(200) {
        let [a, b] = [(); 2].map(|()| number(&mut rng, CONVENTIONS[1]));
        let (opening, ending) = *rng.pick(&[("", ""), ("What is ", "?"), ("Work out: ", ".")]);
        let typed = format!("{opening}{}{ending}", phrase.replace('A', &a.0).replace('B', &b.0));
        let expected = evaluate(&sum.replace('A', &a.1).replace('B', &b.1));
        assert_eq!(value_under_any_name(&typed), Ok(expected), "{typed}");
    }
}

#[test]
fn a_change_between_any_two_numbers_is_a_percentage_of_the_first() {
    let mut rng = Rng::new(21);
    for _ in 0..400 {
        let [from, to] = [(); 2].map(|()| rng.between(1..=500));
        let found = answer(Some("percent"), &format!("from {from} to {to}")).unwrap();
        assert_eq!(value(&found), evaluate(&format!("100*{}/{from}", (to - from).abs())));
    }
}
