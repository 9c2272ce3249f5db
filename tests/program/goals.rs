//! Setting a goal, today's sitting, and the table of all players.

use brain_games::{Rng, SCHOOL};
use serde_json::json;

use crate::support::{Home, days_ago};

/// Wrong answers for a whole sitting, whatever it asks.
fn wrong() -> String {
    "98765\nno\n=\n1:01\nMonday\nMay\n".repeat(150)
}

#[test]
fn a_goal_is_set_shown_moved_and_cleared() {
    let (home, other) = (Home::new(), Home::new());
    let none = json!({"goal": null, "by": null, "now": null, "target": null, "verdict": null});
    assert_eq!(home.json("goal --json"), none);
    home.run("goal sprint 55 --by 2999-06-07 --name Ann", "")
        .says(&["Ann's goal: sprint 55, by 2999-06-07.", "too early"]);
    let set = json!({"goal": "sprint 55", "by": "2999-06-07", "now": null, "target": 55, "verdict": "too early"});
    assert_eq!(home.json("goal --json"), set);

    let export = home.run("export", "").out;
    other.run("import -", &export);
    other.run("players rename Ann Anna", "").succeeds();
    assert_eq!(other.json("goal --json --name Anna"), set);

    home.run("goal none --name Ann", "").says(&["Ann has no goal."]);
    home.run("import -", &export);
    assert_eq!(home.json("goal --json --name Ann"), none);
}

#[test]
fn a_goal_that_makes_no_sense_is_refused_and_nothing_is_stored() {
    let home = Home::new();
    for (line, cause) in [
        ("goal year 9 --name Ann", "from 1 to 6"),
        ("goal chess --name Ann", "no goal 'chess'"),
        ("goal tables --by 2020-01-01 --name Ann", "in the past"),
        ("goal --by 2999-01-01 --name Ann", "needs a goal"),
        ("goal tables --name Ann --no-save", "--no-save"),
        ("goal tables", "--name"),
    ] {
        let refused = home.run(line, "");
        assert!(refused.status == 2 && refused.err.contains(cause), "{line}: {}", refused.err);
    }
    assert!(!home.database().exists());
}

#[test]
fn the_first_sitting_asks_for_a_goal_and_no_miss_ends_it() {
    let home = Home::new();
    let first = home.run("today --name Mia --seed 1", format!("school\nyear 2\n{}", wrong()));
    first.succeeds().says(&[
        "working towards, Mia?",
        "Today, about 5 minutes:",
        "Question: ",
        " of 33 right.",
        "Next: ",
    ]);
    assert_eq!((home.rounds().len(), &home.json("goal --json")["goal"]), (33, &json!("year 2")));
    home.run("today --name Mia --minutes 1", wrong()).says(&["about 1 minute:", " of 20 right."]);
}

#[test]
fn a_sitting_is_as_long_as_the_players_pace_allows() {
    let home = Home::new();
    home.remember(std::iter::repeat_n(json!({"question": "34 + 25", "ms": 15_000}), 30));
    home.run("goal year 2 --name Ann", "").succeeds();
    home.run("today --name Ann", wrong()).says(&[" of 20 right."]);
}

#[test]
fn a_mock_comes_when_it_is_due_and_counts_towards_the_goal() {
    let home = Home::new();
    home.remember([json!({"at": days_ago(1)})]);
    home.run("goal 80in8 70 --name Ann", "").succeeds();
    let sitting = home.run("today --name Ann", "a\n".repeat(80) + &wrong());
    sitting.says(&[
        "a mock 80 in 8",
        "Choices:",
        "Score: ",
        " of 80 right. Time: ",
        "missing fractions",
        "Your latest scores average",
    ]);
    assert_eq!(home.json("goal --json")["now"], home.json("export")["results"][0]["count"]);
    assert!(!home.run("today --name Ann", "").out.contains("mock"));
}

#[test]
fn a_player_of_hundreds_of_rounds_a_day_is_judged_by_their_scores() {
    let home = Home::new();
    home.remember((0..900).map(|number| json!({"at": days_ago(number / 300)})));
    let score = |day: i64| {
        json!({"at": days_ago(day), "player": "Ann", "board": "sprint", "level": "standard",
        "count": 50 - 2 * day, "ms": 120_000, "play": "2", "number": day})
    };
    home.import("results", (0..12).map(score).collect());
    assert_eq!(home.json("goal sprint 60 --name Ann --json")["verdict"], "on course");
}

#[test]
fn a_class_has_a_row_for_each_pupil_with_their_seeded_paper() {
    let home = Home::new();
    let class = Vec::from_iter((1..=11).map(|number| format!("P{number:02}"))).join(",");
    home.run(&format!("goal tables --players {class},=Bob"), "").says(&["P11's goal: tables."]);
    home.run("exam tables --seed 7 --name P01", "1\n".repeat(25));
    let players = &home.json("stats --all --json")["players"];
    assert_eq!(players.as_array().unwrap().len(), 12);
    let sat = &players[1];
    assert_eq!(
        [&sat["name"], &sat["days"], &sat["latest_test"]["score"]],
        [&json!("P01"), &json!(1), &json!(0)]
    );
    home.run("stats --all", "").says(&["P01", "tables", "0 of 66, too early", "tables 0 of 25"]);
    home.run("stats --all --csv", "")
        .says(&["name,goal,by,", "\n'=Bob,tables,,0,66,too early,0,0,"]);
    home.run("scores tables", "").says(&["Nobody yet", "stats --all"]);
}

#[cfg(unix)]
#[test]
fn a_child_meets_only_the_signs_of_school_on_a_terminal() {
    let home = Home::new();
    home.run("goal tables --name Mia", "").succeeds();
    for line in ["today --name Mia", "train --name Mia"] {
        let mut terminal = crate::support::terminal::Terminal::start(&home, line);
        let screen = terminal.sees("Your answer:").screen();
        assert!(screen.contains(" × ") && !screen.contains('*'), "{screen}");
    }
}

#[test]
fn a_child_who_plays_hundreds_of_rounds_a_day_gets_a_verdict() {
    let home = Home::new();
    home.run("goal year 2 --name Ann", "").succeeds();
    let round = |number: i64| json!({"at": days_ago(number / 300), "question": "3 + 4"});
    home.remember((0..3000).map(round));
    assert_eq!(home.json("goal --json")["verdict"], "behind");
}

#[test]
fn a_miss_is_due_and_comes_back_whichever_command_asked_it() {
    let home = Home::new();
    let miss = |(mode, question)| json!({"mode": mode, "question": question, "correct": false});
    home.remember([("today", "3 + 4"), ("train", "3 + 5")].map(miss));
    home.run("goal year 1 --name Ann", "").succeeds();
    assert_eq!(home.json("stats --json")["games"][0]["due"], 2);
    for command in ["today", "train"] {
        let other = Home::new();
        other.run("import -", home.run("export", "").out).succeeds();
        let mut run = other.start(&format!("{command} --name Ann --seed 1"));
        (0..20).for_each(|_| run.answer("school"));
        run.finish();
        assert_eq!(other.json("stats --json")["games"][0]["due"], 0, "{command}");
    }
}

#[test]
fn practising_something_else_leaves_a_standing_as_it_was() {
    let home = Home::new();
    home.run("goal year 1 --name Ann", "").succeeds();
    let (level, mut rng) = (SCHOOL.levels().next().unwrap(), Rng::new(1));
    let sums = Vec::from_iter((0..300).map(|_| level.deal(&mut rng).question()));
    let on = |day| {
        sums.iter().map(move |it| json!({"at": days_ago(day), "game": "school", "question": it}))
    };
    let tables = (0..2000).map(|number| json!({"at": days_ago(number / 100)}));
    home.remember((20..24).flat_map(on).chain(tables));
    let goal = home.json("goal --json");
    assert_eq!([&goal["now"], &goal["verdict"]], [&json!(16), &json!("there")]);
}

#[test]
fn goal_and_stats_name_the_same_weak_topics() {
    let home = Home::new();
    let round =
        |game, question, correct| json!({"game": game, "question": question, "correct": correct});
    let rounds = [
        round("fractions", "1/3 of 12", false),
        round("calc", "? - 10 = 19", false),
        round("calc", "3 + 4", true),
    ];
    home.remember(rounds.iter().cycle().take(24).cloned());
    let told = home.run("goal year 2 --name Ann", "").out;
    let weak = home.json("stats --json")["weakest_skills"].as_array().unwrap().clone();
    let names = Vec::from_iter(weak.iter().map(|it| it["skill"].as_str().unwrap()));
    assert_eq!(names, ["missing numbers within 100", "a half, a third or a quarter"]);
    assert!(told.contains(&format!("Needs work: {}.", names.join("; "))), "{told}");
    assert_eq!(home.json("stats --all --json")["players"][0]["weakest_skill"], names[0]);
    let drill = weak[1]["drill"].as_str().unwrap().replace("brain-games ", "");
    let drilled = home.run(&format!("{drill} --rounds 9"), wrong());
    assert_eq!(drilled.says(&[names[1]]).out.matches("Question: What is 1/").count(), 9);
}

#[test]
fn a_weak_fact_of_the_tables_is_drilled_as_stats_advises() {
    let home = Home::new();
    home.remember([json!({"correct": false})]);
    home.run("goal tables --name Ann", "").says(&["Needs work: 7×8."]);
    home.run("stats", "").says(&["7×8: 0% right", "train calc --skill 7-8 --name Ann"]);
    home.run("train calc --skill 7-8 --name Ann", "").says(&["Practising 7×8", "Question: "]);
}

#[test]
fn a_goal_and_an_unfinished_game_are_backed_up_before_any_round() {
    let home = Home::new();
    let lose_and_repair = || {
        std::fs::write(home.database(), "").unwrap();
        home.run("repair", "").succeeds();
    };
    home.run("goal year 2 --name Ann", "").succeeds();
    lose_and_repair();
    assert_eq!(home.json("goal --json")["goal"], "year 2");
    home.run("mastermind --seed 1 --name Ann", "rrrr\nq\n");
    lose_and_repair();
    home.run("resume --name Ann", "").says(&["(11 left)"]);
}

#[test]
fn an_import_names_each_goal_that_it_changes() {
    let (home, other) = (Home::new(), Home::new());
    home.run("goal year 2 --name Mia", "").succeeds();
    other.run("goal year 6 --name Mia", "").succeeds();
    let export = other.run("export", "").out;
    home.run("import -", &export).says(&["Mia's goal: year 6."]);
    assert!(!home.run("import -", &export).out.contains("goal"));
}

#[test]
fn in_the_tables_a_slow_right_answer_is_better_than_a_miss() {
    let home = Home::new();
    home.run("goal tables --name Ann", "").succeeds();
    let facts = Vec::from_iter((2..=12).flat_map(|a| (a..=12).map(move |b| format!("{a} * {b}"))));
    let missed = |fact| json!({"at": days_ago(5), "question": fact, "correct": false});
    let slow = |fact| json!({"at": days_ago(1), "question": fact, "ms": 9000});
    let today = json!({"question": "12 * 12", "correct": false});
    home.remember(facts.iter().map(missed).chain(facts.iter().map(slow)).chain([today]));
    let ann = &home.json("stats --all --json")["players"][0];
    assert_eq!([&ann["verdict"], &ann["weakest_skill"]], ["on course", "12×12"]);
}

#[test]
fn only_the_test_of_a_goal_says_where_that_stands() {
    let home = Home::new();
    home.run("goal 80in8 70 --name Ann", "").succeeds();
    home.run("exam 80in8 --name Ann", "a\n".repeat(80)).says(&["and the goal is 70."]);
    assert!(!home.run("exam tables --name Ann", wrong()).out.contains("the goal is"));
}

#[test]
fn a_first_score_above_the_goal_is_welcomed_but_is_no_verdict() {
    let home = Home::new();
    let score = json!({"at": days_ago(0), "player": "Ann", "board": "sprint", "level": "standard",
        "count": 60, "ms": 120_000, "play": "2", "number": 1});
    home.import("results", json!([score]));
    home.run("goal sprint 55 --name Ann", "").says(&["average 60", "Keep that up"]);
    assert_eq!(home.json("goal --json --name Ann")["verdict"], "too early");
}

#[cfg(unix)]
#[test]
fn a_sitting_shows_its_minutes_and_not_its_rounds() {
    let home = Home::new();
    home.run("goal year 3 --name Mia", "").succeeds();
    let mut terminal =
        crate::support::terminal::Terminal::start(&home, "today --minutes 30 --name Mia");
    terminal.sees("Minute 1 of 30").keys("\x04").ends();
    assert!(!String::from_utf8_lossy(&terminal.raw).contains("Round 1 of"));
}
