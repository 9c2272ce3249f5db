//! `today` for fun.

use crate::support::Home;

/// A miss at balance, and one at digits.
const TWO_MISSES: &str = "1\n1\n";

#[test]
fn today_first_asks_what_it_is_for_and_then_only_for_goals_of_that_kind() {
    let school = Home::new().run("today --name Mia", "1\n2\n");
    school.says(&["[1] school", "[2] test", "[3] fun", "[1] year 1", "Mia's goal: year 2."]);
    assert!(!school.out.contains("80in8"));
    let test = Home::new().run("today --name Ann", "test\n");
    assert!(test.out.contains("80in8") && !test.out.contains("year 1"));
}

#[test]
fn a_sitting_for_fun_remembers_its_minutes_and_turns_to_what_was_neglected() {
    let home = Home::new();
    home.run("today --minutes 1 --seed 1 --name Ann", format!("3\n{TWO_MISSES}")).says(&[
        "Today, about 1 minute: balance, digits.",
        "Game 1 of 2",
        "Game 2 of 2",
        "You won 0 of 2.",
        "Next time: calc, path.",
    ]);
    home.run("--name Ann", "").says(&["[y] today", "done today"]);
    home.run("today --name Ann", "").says(&["Today, about 1 minute: calc, path."]);
    home.run("goal tables --name Ann", "").succeeds();
    assert!(!home.run("today --name Ann", "").out.contains("Game 1 of"));
    home.run("today --fun --name Ann", "").says(&["Today, about 1 minute: "]);
}
