use brain_games::equation::survey;

use super::{Play, dealt};
use crate::game;

/// The value of a left side, in floats.
fn value(left: &str) -> f64 {
    let split = |signs: [char; 2]| {
        left.rfind(signs).map(|at| (&left[..at], &left[at..=at], &left[at + 1..]))
    };
    match split(['+', '-']).or(split(['*', '/'])) {
        Some((a, "+", b)) => value(a) + value(b),
        Some((a, "-", b)) => value(a) - value(b),
        Some((a, "*", b)) => value(a) * value(b),
        Some((a, _, b)) => value(a) / value(b),
        None => left.parse().expect("a number"),
    }
}

#[test]
fn every_secret_is_found_within_the_best_known_totals() {
    let totals = Vec::from_iter(game("equation").levels().map(|level| {
        let found = survey(&level);
        (
            found.iter().sum::<usize>(),
            (1..).zip(&found).map(|(n, it)| n * it).sum::<usize>(),
            found.len(),
        )
    }));
    assert!(matches!(totals[..], [(206, 544, ..=5), (17_723, ..=53_560, ..=5)]), "{totals:?}");
}

#[test]
fn a_secret_is_true_and_the_hints_find_it() {
    for (level, seed) in (1..=2).flat_map(|level| (0..15).map(move |seed| (level, seed))) {
        let question = dealt("equation", level, seed);
        let (secret, mut play) = (question.solution(), Play::of(&question));
        let (left, right) = secret.split_once('=').unwrap();
        assert!(
            secret.len() == 4 + 2 * level && (value(left) - value(right)).abs() < 1e-9,
            "{secret}"
        );
        let is_found = (0..5).any(|_| {
            let hint = play.enter("hint");
            play.enter(hint.lines().nth(1).unwrap().trim_start_matches("Best guess: ")) == "won"
        });
        assert!(is_found, "{secret}");
    }
}

#[test]
fn a_bad_guess_is_free_and_another_order_wins() {
    let question =
        (0..).map(|seed| dealt("equation", 1, seed)).find(|it| it.solution() == "4*7=28").unwrap();
    let mut play = Play::of(&question);
    for (guess, told) in [
        ("5*9=47", "that is 45, not 47"),
        ("1+2=3", "5 characters"),
        ("01+2=3", "start none with 0"),
        ("1+2=03", "one whole number"),
        ("10/0=1", "0"),
        ("1+a=12", "'a'"),
    ] {
        let refusal = play.enter(guess);
        assert!(refusal.starts_with("refused") && refusal.contains(told), "{guess}: {refusal}");
    }
    // The secret has one 2, which the first takes, and one 8, which the exact one takes.
    assert_eq!(
        play.enter("2*6=12"),
        "2 exact, 1 misplaced\nExact places: 2 and 4. Places of the misplaced: 1."
    );
    assert_eq!(
        play.enter("8 × 6 = 48"),
        "3 exact, 1 misplaced\nExact places: 2, 4 and 6. Places of the misplaced: 5."
    );
    assert_eq!(play.enter("7x4=28"), "won");
}
