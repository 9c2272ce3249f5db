//! Clocks and time zones that are wrong.

use serde_json::json;

use crate::support::{Home, days_ago, run};

const NEXT_YEAR: i64 = -365;

#[test]
fn a_round_dated_in_the_future_is_outside_the_streak_and_is_not_the_last_played() {
    let home = Home::new();
    home.remember([NEXT_YEAR, -1, 1, 2, 3].map(|days| json!({"at": days_ago(days)})));
    assert_eq!(home.json("stats --json")["days_in_a_row"], 3);
    assert_eq!(home.json("players --json")[0]["last_played"], days_ago(1)[..10]);
}

#[test]
fn a_round_dated_in_the_future_makes_its_player_the_last_only_if_there_is_no_other() {
    let home = Home::new();
    home.remember([json!({"at": days_ago(NEXT_YEAR), "player": "Bob"})]);
    assert_eq!(home.json("stats --json")["player"], "Bob");
    home.remember([json!({"at": days_ago(30)})]);
    assert_eq!(home.json("stats --json")["player"], "Ann");
}

#[test]
fn a_round_dated_in_the_future_does_not_put_off_a_question_that_is_due() {
    for correct in [true, false] {
        let home = Home::new();
        home.remember([
            json!({"at": days_ago(2), "correct": false, "answer": "54"}),
            json!({"at": days_ago(NEXT_YEAR), "correct": correct}),
        ]);
        home.run("stats", "").says(&["1 missed question due"]);
    }
}

#[test]
fn a_time_zone_that_cannot_be_read_gets_one_warning() {
    let home = Home::new();
    let warnings = |zone| run(home.command("daily --name Ann").env("TZ", zone), "0\n0\n").err;
    for zone in ["Europe/Pariss", ":/no/such/file", "+2"] {
        let err = warnings(zone);
        assert!(err.lines().count() == 1 && err.contains(zone) && err.contains("UTC"), "{err}");
    }
    let err = run(home.command("calc --name Ann").env("TZ", "+2"), "0.5\n").err;
    assert!(err.lines().count() == 1 && err.contains("UTC"), "{err}");
    for zone in ["", "UTC", "CET-1CEST,M3.5.0,M10.5.0/3"] {
        assert_eq!(warnings(zone), "");
    }
}
