//! Clearing levels, and starting where the player stands.

use serde_json::json;

#[cfg(unix)]
use crate::support::terminal::Terminal;
use crate::support::{Home, solutions};

fn cleared(home: &Home) -> serde_json::Value {
    home.json("stats calc --json")["games"][0]["cleared"].clone()
}

/// Three right answers of an old game at this `level`.
fn old_game(level: &'static str) -> impl Iterator<Item = serde_json::Value> {
    (0..3).map(move |_| json!({"level": level, "play": level, "ms": 60_000}))
}

#[test]
fn only_a_whole_win_without_help_clears_a_level_also_if_it_was_resumed() {
    let (home, answers) = (Home::new(), solutions("calc", 1, 3));
    let (first, rest) = answers.split_once('\n').unwrap();
    for (flags, input) in [
        ("", format!("hint\n{answers}")),
        ("--practice --rounds 3", answers.clone()),
        ("--rounds 2", answers.clone()),
        ("", format!("{first}\nq\n")),
    ] {
        let run = home.run(&format!("calc --seed 1 --name Ann {flags}"), input);
        assert!(cleared(&home) == 0 && !run.out.contains("cleared"), "{flags}: {}", run.out);
    }
    home.run("resume --name Ann", rest).says(&[
        "Congratulations",
        "Level 5 cleared in 0:0",
        "a star!",
    ]);
    assert_eq!(cleared(&home), 5);
    home.run("stats", "").says(&[
        "Ann",
        "Numbers: 5 of ",
        ", 1 star",
        "Memory: 0 of 30 levels",
        "calc",
    ]);
    // A pipe keeps the default level.
    home.run("calc --name Ann", "0.5\n999999\n");
    assert_eq!(home.rounds().last().unwrap()["level"], "5");
}

#[test]
fn old_play_counts_and_a_draw_is_no_miss() {
    let home = Home::new();
    home.remember(old_game("7"));
    assert_eq!(cleared(&home), 7);
    home.run("--name Ann", "").says(&["[2] calc", "7 of 10 levels\n"]);

    let draw = "1\n2\n1\n2\n1\n2\n2\n1\n2\n1\n2\n1\n3\n4\n3\n4\n3\n4\n4\n3\n4\n3\n4\n3\n5\n6\n5\n6\n5\n6\n6\n5\n6\n5\n6\n7\n7\n7\n7\n7\n7\n5\n";
    home.run("four --players Ann,Bob --no-review", draw).says(&["It's a draw."]);
    assert_eq!(home.rounds().last().unwrap()["tags"], "draw");
}

#[test]
fn a_star_is_for_the_best_whole_game_and_not_for_a_shorter_or_a_helped_one() {
    let home = Home::new();
    // A play, its level, its rounds, the milliseconds of each and whether they had help.
    let games = [
        ("1", "3", 3, 60_000, false),
        ("2", "3", 3, 500, false),
        ("3", "4", 3, 60_000, false),
        ("4", "4", 2, 500, false),
        ("5", "4", 3, 500, true),
        ("6", "5", 3, 60_000, false),
        ("7", "5", 400, 500, false),
        ("8", "6", 2, 500, false),
    ];
    home.remember(games.into_iter().flat_map(|(play, level, rounds, ms, assisted)| {
        vec![json!({"play": play, "level": level, "ms": ms, "assisted": assisted}); rounds]
    }));
    let calc = &home.json("stats calc --json")["games"][0];
    assert_eq!((&calc["cleared"], &calc["stars"]), (&json!(5), &json!([3, 5])));
}

#[test]
fn a_ladder_goes_with_its_rounds_in_a_merge_and_its_undo() {
    let home = Home::new();
    let level_of = |name| {
        home.json(&format!("stats calc --json --name {name}"))["games"][0]["cleared"].clone()
    };
    home.remember(old_game("7"));
    home.run("calc --seed 1 --name Bob", solutions("calc", 1, 3)).succeeds();
    assert_eq!([level_of("Ann"), level_of("Bob")], [7, 5]);
    home.run("players rename Ann Bob", "yes\n").succeeds();
    assert_eq!(level_of("Bob"), 7);
    home.run("players undo", "").succeeds();
    assert_eq!([level_of("Ann"), level_of("Bob")], [7, 5]);
    home.run("repair", "").says(&["sound"]);
}

#[test]
fn repair_mends_wrong_sums_and_takes_a_backup_that_has_them() {
    let spoilers = [
        "UPDATE attempts SET wins = 2",
        "INSERT INTO attempts SELECT player, game, 0, '9', at, 3, 3, 0, 0, 1, 3, 0 FROM attempts",
    ];
    for (spoiler, is_lost) in spoilers.into_iter().flat_map(|it| [(it, false), (it, true)]) {
        let home = Home::new();
        home.remember(old_game("7"));
        let backups = std::fs::read_dir(home.path().join("backups")).unwrap();
        for file in backups.map(|it| it.unwrap().path()).chain([home.database()]) {
            rusqlite::Connection::open(file).unwrap().execute(spoiler, []).unwrap();
        }
        assert_ne!(cleared(&home), 7);
        is_lost.then(|| std::fs::remove_file(home.database()).unwrap());
        home.run("repair", "").says(&["Saved: 3 rounds"]);
        assert_eq!(cleared(&home), 7);
    }
}

#[cfg(unix)]
#[test]
fn a_terminal_starts_on_the_rung_climbs_after_a_win_and_steps_down_after_two_losses() {
    let home = Home::new();
    home.remember(old_game("2"));
    let mut game = Terminal::start(&home, "calc --name Ann");
    game.sees("●●○○○○○○○○  calc: level 3");
    for round in 1..=3 {
        let screen = game.sees(&format!("Round {round} of")).sees("Your answer:").screen();
        game.keys(&(crate::support::solve_last("calc", &screen) + "\r"));
    }
    game.sees("Level 3 cleared").sees("Next: level 4, ").sees("Play again?");
    game.keys("\r999999\r\r999999\r").sees("Next, a step down: level 3").keys("no\r").ends();
    let levels = Vec::from_iter(home.rounds()[3..].iter().map(|round| round["level"].clone()));
    assert_eq!(levels, ["3", "3", "3", "4", "4"]);

    let mut menu = Terminal::start(&home, "--name Ann");
    menu.sees("○○○○○○○  mental").keys("2\r").sees("> [3]");
    Terminal::start(&home, "calc --seed 1 --name Ann")
        .sees(&crate::support::dealt("calc", 1, 1)[0].question());
}
