//! Children who know their whole year, but for one fixed misconception.

use std::time::Duration;

use brain_games::coach::{Records, Status, Verdict};
use brain_games::{Question, Rng};

use super::{Player, goal, sit};

/// Whether a question brings the misconception out, from its words and its answer.
type Trap = fn(&[&str], &str) -> bool;

struct Child {
    trap: Trap,
    luck: Rng,
}

impl Player for Child {
    fn answer(&mut self, question: &Question, _: i64) -> (bool, Duration) {
        let text = question.question();
        let words = Vec::from_iter(text.split(' '));
        let is_trapped = (self.trap)(&words, &question.solution());
        (!is_trapped && self.luck.chance(97), Duration::from_secs(9))
    }
}

fn borrows(a: &str, b: &str) -> bool {
    a.chars().rev().zip(b.chars().rev()).any(|(top, bottom)| top < bottom)
}

fn is_long_multiplication(words: &[&str], _: &str) -> bool {
    let is_long = |word: &str| word.parse::<u32>().is_ok_and(|number| number > 9);
    let is_in_tables = |word: &str| word.parse::<u32>().is_ok_and(|number| number <= 12);
    matches!(words, [a, "*", b] if is_long(a) && is_long(b) && !is_in_tables(a))
}

#[test]
fn no_child_is_called_secure_in_their_misconception_or_there() {
    check(1, 20);
}

#[test]
#[ignore = "prints the figures of docs/methods.md"]
fn nor_in_four_runs_of_30_days() {
    check(4, 30);
}

fn check(runs: u64, days: u32) {
    let third: Trap = |words, _| matches!(words, [.., "1/3", "of", _]);
    let first_missing: Trap = |words, _| matches!(words, ["?", "-", ..]);
    let children: [(u32, &str, Trap); 11] = [
        (2, "a half, a third or a quarter", third),
        (3, "a half, a third or a quarter", third),
        (1, "missing numbers within 20", first_missing),
        (2, "missing numbers within 100", first_missing),
        (2, "odd and even", |words, answer| words.contains(&"even?") && answer == "no"),
        (
            3,
            "taking away with three digits",
            |it, _| matches!(it, [a, "-", b] if a.len() > 2 && borrows(a, b)),
        ),
        (4, "dividing by 6, 7 and 9", |words, _| matches!(words, [_, "/", "7"])),
        (5, "decimals by 10, 100 and 1000", |words, answer| {
            words.contains(&"/") && answer.contains('.')
        }),
        (6, "brackets", |words, _| words.iter().any(|it| it.starts_with('('))),
        (6, "unlike fractions", |words, _| matches!(words, [a, "-", _] if a.contains('/'))),
        (6, "long multiplication", is_long_multiplication),
    ];
    for ((year, name, trap), seed) in
        children.into_iter().flat_map(|it| (0..runs).map(move |seed| (it, seed)))
    {
        let goal = goal(&format!("year {year}"));
        let (mut records, mut child) =
            (Records::none(goal, 0), Child { trap, luck: Rng::new(seed) });
        let status = |records: &Records| {
            goal.topics(records).iter().find(|topic| topic.name == name).map(|topic| topic.status)
        };
        for day in 0..days {
            sit(goal, &mut records, &mut child, seed);
            assert_ne!(status(&records), Some(Status::Secure), "{name}, day {day}");
            assert_ne!(goal.standing(&records, None).verdict, Verdict::There, "{name}, day {day}");
        }
        assert_eq!(status(&records), Some(Status::Weak), "{name}");
    }
}

#[test]
fn without_a_misconception_each_year_is_soon_reached() {
    for year in [
        "year 1", "year 2", "year 3", "year 4", "year 5", "year 6", "CP", "CE1", "CE2", "CM1",
        "CM2", "6e",
    ] {
        let goal = goal(year);
        let mut records = Records::none(goal, 0);
        let mut child = Child { trap: |_, _| false, luck: Rng::new(1) };
        let days = (1..=12).find(|_| {
            sit(goal, &mut records, &mut child, 1);
            goal.standing(&records, None).verdict == Verdict::There
        });
        println!("knows {year}: days {days:?}");
        assert!(days.is_some(), "{year}");
    }
}
