//! Times tables, fact by fact: `train --tables` and `stats --tables`.

use serde_json::{Value, json};

use crate::support::{Home, days_ago};

/// The same answer to `question` on each of the `days` ago.
fn answers(question: &str, days: &[i64], fields: &Value) -> Vec<Value> {
    let round = |&day: &i64| {
        let mut round = fields.clone();
        (round["question"], round["at"]) = (question.into(), days_ago(day).into());
        round
    };
    days.iter().map(round).collect()
}

fn standing(grid: &Value, factors: [i64; 2]) -> &str {
    let facts = grid["facts"].as_array().expect("a list of facts");
    let cell = facts.iter().find(|cell| cell["factors"] == json!(factors)).expect("the fact");
    cell["standing"].as_str().expect("a word")
}

fn a_fortnight() -> Home {
    let (quick, missed) = (json!({"ms": 1200}), json!({"correct": false}));
    let home = Home::new();
    home.remember(
        [
            answers("7 * 8", &[3, 1], &json!({"ms": 1200, "mode": "sprint"})),
            answers("8 * 7", &[4, 0], &quick),
            answers("7 * 2", &[12, 10, 8, 1], &quick),
            answers("7 * 9", &[12, 10, 8], &quick),
            answers("9 * 7", &[1], &missed),
            answers("7 * 7", &[3, 1, 0], &json!({"ms": 15_000})),
            answers("7 * 3", &[1, 0], &json!({"ms": 1200, "assisted": true})),
            answers("7 * 4", &[-2], &missed),
            answers("7 * 5", &[0], &json!({"player": "Bob"})),
        ]
        .concat(),
    );
    home
}

#[test]
fn the_grid_counts_a_player_s_own_unassisted_answers_either_way_round() {
    let grid = a_fortnight().json("stats --tables 7 --name Ann --json");
    let standings = [[7, 8], [7, 7], [7, 9], [3, 7], [4, 7], [5, 7]].map(|it| standing(&grid, it));
    assert_eq!(standings, ["known", "slow", "shaky", "not_asked", "not_asked", "not_asked"]);
    assert_eq!((&grid["newly_known"], &grid["slipped"]), (&json!([[7, 8]]), &json!([[7, 9]])));
    assert_eq!(grid["drill"], "brain-games train --tables 7 --name Ann");
}

#[test]
fn plain_lines_have_the_grid_in_words() {
    a_fortnight().run("stats calc --tables --name Ann", "").says(&[
        "Table of 6: all not yet asked.",
        "Table of 7: known times 2, 8; slow times 7; shaky times 9; not yet asked times",
        "Newly known this week: 7×8.",
        "Slipped this week: 7×9.",
        "brain-games train --tables 2-12 --name Ann",
    ]);
}

#[test]
fn with_no_records_the_grid_says_how_to_begin() {
    let home = Home::new();
    home.run("stats --tables", "").says(&["0 known", "brain-games train --tables 2-12\n"]);
    assert!(!home.database().exists());
}

#[test]
fn a_run_asks_only_its_tables_and_ends_as_the_grid_stands() {
    let home = Home::new();
    let mut run = home.start("train calc --tables 7 --rounds 12 --name Ann --seed 1");
    (0..12).for_each(|_| run.answer("calc"));
    let run = run.finish();
    for round in home.rounds() {
        let question = round["question"].as_str().unwrap();
        assert!(question.split(" * ").any(|factor| factor == "7"), "{question}");
        assert_eq!(round["mode"], "train");
    }
    let grid = home.json("stats --tables 7 --json");
    let (known, facts) =
        (grid["newly_known"].as_array().unwrap(), grid["facts"].as_array().unwrap());
    let total = match known.len() {
        all if all == facts.len() => format!("all {all} facts"),
        some => format!("{some} of {} facts", facts.len()),
    };
    run.says(&["12 of 12 right.", "Now known:", &total, "stats --tables 7 --name Ann"]);
}

#[test]
fn a_run_needs_no_records() {
    let home = Home::new();
    let run = home.run("train --tables 7 --rounds 1 --name Ann --no-save", "0\n");
    run.says(&["Let's learn the 7 times table.", "0 of 1 right.", "Next up:"]);
    assert!(!run.out.contains("stats") && !home.database().exists());
}

#[test]
fn what_does_not_go_with_tables_is_refused() {
    for (line, cause) in [
        ("train gcd --tables 7", "only for calc"),
        ("train --tables 7 --level 3", "cannot be used with"),
        ("train --tables 0-12", "1 to 100"),
        ("stats sprint --tables", "only for calc"),
        ("stats --tables --misses", "--misses"),
    ] {
        Home::new().run(line, "").fails(2, cause);
    }
}

#[test]
fn several_tables_are_named_in_words() {
    let home = Home::new();
    for (typed, said) in [("2,5", "2 and 5"), ("2-5,7,8", "2 to 5, 7 and 8")] {
        home.run(&format!("train --tables {typed} --name Mia"), "1\nq\n")
            .says(&[&format!("Let's learn the times tables {said}.")]);
        home.run(&format!("stats --tables {typed}"), "")
            .says(&[&format!("The times tables {said} for Mia")]);
    }
}
