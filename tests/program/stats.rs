//! The charts of `stats`, `scores` and the sprint's report, and the words that stand in for them.

use serde_json::json;

#[cfg(unix)]
use crate::support::terminal::Terminal;
use crate::support::{Home, days_ago};

/// A sprint a day, in which adding gets faster and dividing does not.
fn with_sprints(kind: &str, scores: &[i32]) -> Home {
    let (home, mut results, mut rounds) = (Home::new(), Vec::new(), Vec::new());
    for (run, score) in (0..).zip(scores) {
        let (at, play) = (days_ago(30 - run), run.to_string());
        results.push(json!({
            "at": at, "player": "李🙂", "board": "sprint", "level": kind, "count": score,
            "ms": 120_000, "play": play, "number": 2,
        }));
        rounds.extend([("50 + 6", 3000 - 500 * run), ("112 / 2", 4000)].map(|(question, ms)| {
            json!({
                "at": at, "player": "李🙂", "mode": "sprint", "level": "drill", "play": play,
                "question": question, "ms": ms,
            })
        }));
    }
    home.import("results", results.into());
    home.remember(rounds);
    home
}

#[test]
fn sprints_are_set_against_the_first_ones_and_the_slowest_has_a_drill() {
    let home = with_sprints("standard", &[20, 31, 28, 30]);
    let drill = "brain-games sprint calc --add 2-100,2-100 --mul 2-12,2-100 --ops div --name";
    home.run("stats sprint", "").says(&[
        "李🙂: 4 sprints\nBest 31, mean of the last 2: 29.0",
        ": 20, 31, 28, 30\n",
        "division    2/2   4.0 s  the same\naddition    2/2   1.8 s  1.0 s faster",
        drill,
    ]);
    let sprints = home.json("stats sprint --json");
    assert_eq!(sprints["operations"][1]["earlier_median_ms"], 2750);
    assert_eq!(sprints["scores"][3]["score"], 30);
    home.run("sprint calc --add 2-100,2-100 --mul 2-12,2-100 --ops div --name Ann", "q\n")
        .says(&[" / "]);
    home.run("stats sprint --misses", "").fails(2, "stats calc --misses");
}

#[test]
fn an_operation_is_listed_though_its_game_has_no_flag_for_it() {
    let home = with_sprints("decimals 5, 120 s", &[1]);
    home.remember([json!({
        "at": days_ago(30), "player": "李🙂", "mode": "sprint", "game": "decimals", "level": "5",
        "play": "0", "number": 9, "question": "0.8 - 0.45", "ms": 9000,
    })]);
    home.run("stats sprint", "")
        .says(&["slowest, subtraction:\n  brain-games train decimals --skill subtraction --name"]);
}

#[test]
fn no_sprint_one_sprint_and_custom_sprints_all_have_their_words() {
    Home::new().run("stats sprint", "").says(&["No sprints yet."]);
    assert_eq!(Home::new().json("stats sprint --json")["runs"], 0);
    let home = with_sprints("even 5, 60 s", &[-3]);
    home.run("stats sprint", "").says(&["1 sprint (even at level 5, 60 s)\nBest -3, latest -3"]);
}

#[test]
fn a_secret_has_the_mean_and_the_spread_of_its_unassisted_wins() {
    let home = Home::new();
    let rounds =
        [(4, true, false), (4, true, false), (7, true, false), (1, true, true), (12, false, false)];
    home.remember(rounds.map(|(attempts, correct, assisted)| {
        json!({
            "game": "mastermind", "level": "classic", "attempts": attempts, "correct": correct,
            "assisted": assisted,
        })
    }));
    let shown = home.run("stats mastermind", "");
    shown.says(&["classic   5.0  4 to 7", "      4     2\n      5     0"]);
    assert!(!shown.out.contains('%'), "{}", shown.out);
    let guesses = &home.json("stats --json")["games"][0]["guesses"][0];
    assert_eq!(guesses["distribution"], json!({"4": 2, "7": 1}));
}

#[test]
fn the_median_is_of_all_rounds_however_unlike_them_the_latest_are() {
    for (old, new, median) in [(1000, 9000, 1250), (9000, 1000, 9049)] {
        let home = Home::new();
        let times = (old..old + 300).chain(new..new + 201);
        home.remember(times.map(|ms| json!({"ms": ms})));
        assert_eq!(home.json("stats --json")["games"][0]["median_ms"], median);
    }
}

#[test]
fn plain_lines_draw_nothing() {
    let home = with_sprints("standard", &[20, 31, 28]);
    for line in ["stats", "stats calc", "stats sprint", "scores sprint", "solve --all --level 1"] {
        let shown = home.run(&line.replace("level 1", "level beginner"), "").succeeds().out.clone();
        assert!(!shown.contains(|c| ('\u{2500}'..='\u{28ff}').contains(&c)), "{shown}");
    }
}

#[test]
fn a_very_long_mistake_is_shortened_except_in_json() {
    let (home, question) = (Home::new(), "1 + ".repeat(500) + "1");
    home.remember([json!({"question": question, "correct": false})]);
    home.run("stats --misses", "").says(&[&format!("calc {}… → 56", &question[..64])]);
    assert_eq!(home.json("stats --misses --json")["misses"][0]["question"], question);
}

#[cfg(unix)]
#[test]
fn a_terminal_has_axes_and_bars_even_when_narrow_and_without_colour() {
    let home = with_sprints("standard", &[20, 32, 28, 30]);
    for columns in [80, 40] {
        let show = |line| Terminal::with(&home, line, columns, &[("NO_COLOR", "1")]);
        show("stats sprint").sees("32│").sees("20│").sees("└──").sees("1.0 s faster");
        show("stats calc").sees("Median time").sees("1.5 s│");
        show("scores sprint").sees("32  ▆▆▆▆▆");
    }
}

#[cfg(unix)]
#[test]
fn a_sprint_s_report_fits_the_screen_with_its_chart() {
    let home = with_sprints("calc 5, 2 s, seeded", &[-4, 9]);
    let mut terminal = Terminal::start(&home, "sprint calc --time 2 --seed 1 --name 李🙂");
    terminal.sees("Press a key to start").keys(" ").sees("Question:").keys(&"99999\r".repeat(20));
    terminal.sees("Try those again?").sees("Score: 0").sees("2 sprints ago").sees("-4│");
}

#[test]
fn a_player_who_is_not_found_leads_to_those_there_are() {
    let home = Home::new();
    home.remember([json!({"player": "Tom"}), json!({"player": "Mia"})]);
    home.run("stats Mia", "").fails(2, "brain-games stats --name Mia");
    home.run("stats --name Tmo", "").succeeds().says(&["No rounds yet for Tmo", "Mia and Tom"]);
    assert_eq!(home.json("stats --name Tmo --json")["games"], json!([]));
}

#[test]
fn a_first_day_s_figures_explain_themselves() {
    let home = Home::new();
    let sums = [true, false, false, false].map(|correct| json!({"correct": correct}));
    home.remember(sums.into_iter().chain([
        json!({"game": "mastermind", "level": "classic", "assisted": true}),
        json!({"game": "guess", "level": "classic", "correct": false, "attempts": 3, "solution": "10"}),
    ]));
    home.run("stats calc", "").says(&["Due is", "round 1 ", "round 4 ", "Too few rounds"]);
    home.run("stats mastermind", "").says(&["only for wins with no hint"]);
    home.run("stats --misses", "").says(&["guess at level classic: 10 was not found in 3 guesses"]);
    #[cfg(unix)]
    Terminal::start(&home, "stats calc").sees("3 rounds ago");
}
