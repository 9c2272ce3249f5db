//! An explanation must help as well as be true.

use crate::equations::{chains, check_equations, value_of};
use crate::{deal, every_quiz, game};

fn explained(sum: &str, wrong: Option<&str>) -> String {
    game("calc").parse(sum).expect("a sum").explain(wrong).join("\n")
}

/// Each sum of two numbers up to 60, with its numbers; a division is a product reversed.
fn small_sums() -> impl Iterator<Item = (i64, char, i64, String)> {
    let pairs = (1..=60).flat_map(|a| (1..=60).map(move |b| (a, b)));
    let sums = pairs.flat_map(|(a, b)| [(a, '+', b), (a, '−', b), (a, '×', b), (a * b, '÷', b)]);
    sums.map(|(a, op, b)| (a, op, b, explained(&format!("{a} {op} {b}"), None)))
}

/// Each `a op b` that stands in `text`.
fn operations(text: &str) -> Vec<(i64, char, i64)> {
    let words =
        Vec::from_iter(text.split_whitespace().map(|word| word.trim_end_matches(['.', ','])));
    let read = |w: &[&str]| Some((w[0].parse().ok()?, w[1].parse().ok()?, w[2].parse().ok()?));
    words.windows(3).filter_map(read).filter(|(_, op, _)| "+−×÷".contains(*op)).collect()
}

#[test]
fn no_step_is_harder_than_the_question() {
    let figures = |number: i64| number.to_string().replace('0', "").len();
    for (a, op, b, text) in small_sums() {
        for (x, used, y) in operations(&text) {
            let is_harder = match (op, used) {
                ('+' | '−', '×' | '÷') => true,
                ('+' | '−', _) => figures(x).min(figures(y)) > figures(a).max(figures(b)),
                ('×', '÷') => a.max(b) <= 12 || y > 8,
                // Doubling and tens are easier than any other product.
                ('×', '×') if y == 2 || y == 10 => false,
                ('×', '×') => figures(x) * figures(y) > (figures(a) * figures(b)).max(2),
                ('÷', '÷') => figures(y) > figures(b),
                _ => false,
            };
            assert!(!is_harder, "{x} {used} {y} in {text}");
        }
    }
}

#[test]
fn no_working_assumes_the_answer() {
    for (a, op, b, text) in small_sums() {
        let answer = value_of(&format!("{a} {op} {b}")).unwrap().to_string();
        check_equations(&text, &answer);
        // The answer may be one of the question's own numbers, or a round one on the way.
        if [a, b].iter().any(|n| n.to_string() == answer) || answer.ends_with('0') {
            continue;
        }
        let last = chains(&text).pop().unwrap();
        let sides = Vec::from_iter(last.split(" = "));
        for form in &sides[1..sides.len() - 1] {
            assert!(form.split(' ').next() != Some(&answer), "{text}");
        }
    }
}

#[test]
fn a_line_has_one_kind_of_minus_and_of_times_sign() {
    for question in every_quiz().iter().flat_map(|settings| deal(settings, 30)) {
        for line in question.explain(Some("-7")) {
            let hyphen_as_minus = line
                .split('-')
                .skip(1)
                .any(|after| after.starts_with(|c: char| !c.is_alphabetic()));
            assert!(!(line.contains('*') || line.contains('−') && hyphen_as_minus), "{line}");
        }
    }
}

#[test]
fn the_method_suits_the_numbers() {
    for (sum, method) in [
        ("12 / 4", "What times 4 makes 12?\n3 × 4 = 12"),
        ("10 * 6", "6 tens are 60"),
        ("5 * 3", "5, 10, 15"),
        ("6 * 3", "6 + 6 + 6"),
        ("5 * 9", "10 lots of 5, less one lot"),
        ("48 + 21", "48 + 20 + 1"),
        ("7 - 4", "6, 5, 4, 3"),
        ("37 - 75", "75 is 38 more: that is 38 below zero"),
        ("48 * 25", "48 ÷ 4 × 100"),
        ("47 * 53", "50² − 3²"),
        ("35 * 35", "3 × 4 hundreds, then 25"),
    ] {
        assert!(explained(sum, None).contains(method), "{}", explained(sum, None));
    }
}

#[test]
fn a_slip_is_named_in_plain_words_and_a_dropped_key_is_not() {
    for (sum, wrong, slip) in [
        ("2 + 3 * 4", "20", "Multiply before you add"),
        ("49 + 6", "415", "must be carried"),
        ("8 * 17", "856", "must be carried"),
        ("17 * 18", "156", "left out 10 × 8 and 7 × 10"),
    ] {
        assert!(explained(sum, Some(wrong)).contains(slip), "{sum}");
    }
    assert_eq!(explained("6 + 6", Some("1")), explained("6 + 6", None));
}
