//! A month of records, for the screens that show progress. Its dates are fixed and long past.

use serde_json::{Value, json};

use crate::support::{Home, days_ago};

const SCORES: [i32; 14] = [21, 24, 23, 28, 27, 31, 34, 32, 37, 36, 41, 39, 44, 47];

fn at(day: usize) -> String {
    format!("2025-03-{:02}T12:00:00+00:00", 1 + 2 * day)
}

pub fn result(
    day: usize,
    player: &str,
    (board, level): (&str, &str),
    count: i32,
    ms: u32,
) -> Value {
    json!({
        "at": at(day), "player": player, "board": board, "level": level, "count": count, "ms": ms,
        "play": format!("{:x}", 0x100 + day), "number": 1,
    })
}

fn rounds(day: usize) -> Vec<Value> {
    let sprint = [
        ("36 + 47", "83", 2900),
        ("91 - 38", "53", 3600),
        ("7 * 48", "336", 5800),
        ("252 / 6", "42", 4700),
    ];
    let sprint = sprint.map(|(question, solution, ms)| {
        json!({
            "mode": "sprint", "level": "drill", "question": question, "solution": solution,
            "answer": solution, "ms": ms - day * ms / 30, "play": format!("{:x}", 0x100 + day),
        })
    });
    let is_right = day > 8 || !day.is_multiple_of(3);
    let others = [
        json!({
            "game": "gcd", "question": "18 21", "solution": "3", "correct": is_right,
            "answer": if is_right { "3" } else { "2" }, "ms": 6400,
        }),
        json!({
            "game": "mastermind", "level": "classic", "question": "rgby", "solution": "rgby",
            "answer": "rgby", "attempts": 4 + day * day % 5, "ms": 48_000,
        }),
    ];
    let mut rounds = [&sprint[..], &others].concat();
    rounds.iter_mut().for_each(|round| round["at"] = at(day).into());
    rounds
}

pub fn home() -> Home {
    let home = Home::new();
    home.remember((0..SCORES.len()).flat_map(rounds));
    let sprint = |day, player, score| result(day, player, ("sprint", "standard"), score, 120_000);
    let own = SCORES.into_iter().enumerate().map(|(day, score)| sprint(day, "Ann", score));
    let code = |day, player, count, ms| result(day, player, ("mastermind", "classic"), count, ms);
    let others = [sprint(14, "Bob", 38), code(15, "Bob", 5, 52_000)];
    home.import("results", own.chain(others).collect());
    home
}

/// A child halfway through the tables. These dates are recent, since the grid tells of this week.
pub fn times_tables() -> Home {
    let facts = (2..=12).flat_map(|a| (a..=12).map(move |b| (a, b)));
    let answers = |(a, b): (i64, i64)| {
        let (days, correct, ms): (&[i64], _, _) = match (a, b) {
            (2 | 5 | 10, _) | (_, 5 | 10) => (&[12, 10, 8, 1], true, 1500),
            (3, _) => (&[4, 2, 1], true, 1900),
            (4, _) => (&[2, 1], true, 9000),
            (6, 6..=8) => (&[1], false, 7000),
            _ => (&[], false, 0),
        };
        let question = format!("{a} * {b}");
        days.iter().map(move |&day| {
            json!({"at": days_ago(day), "question": question, "correct": correct, "ms": ms})
        })
    };
    let home = Home::new();
    home.remember(facts.flat_map(answers));
    home
}
