//! Leaving a game, and taking it up again.

use serde_json::json;

use crate::support::{Home, dealt, solutions};

const RESUME: &str = "resume --name Ann";
const NOTHING: &str = "no unfinished game";

#[test]
fn a_killed_game_goes_on_with_its_board_and_its_guesses() {
    let home = Home::new();
    home.run(RESUME, "").succeeds().says(&[NOTHING]);
    let mut game = home.start("mastermind --level advanced --rounds 1 --seed 4 --name Ann");
    game.send("rrggbbyy\nhint\noopprrgg").until("(10 left)");
    drop(game);
    // Looking at another game, or playing one to its end, does not take its place.
    home.run("mastermind --level advanced --name Ann", "quit\n");
    home.run("calc --name Ann", "9999\n");
    home.run("resume --name Bob", "").says(&[NOTHING]);

    let shown = ["rrggbbyy  ", "oopprrgg  ", "(10 left)", "To go on later"];
    let seen = home.run(RESUME, "cheat\n");
    let secret = seen.says(&shown).out.split("The code is ").nth(1).unwrap()[..8].to_owned();
    home.run(RESUME, secret + "\n").says(&["You found it in 3 guesses and ", "Congratulations"]);
    home.run(RESUME, "").says(&[NOTHING]);
    assert_eq!(home.rounds().last().unwrap()["attempts"], 3);
}

#[test]
fn a_second_game_goes_on_at_its_own_question() {
    let home = Home::new();
    let (questions, answers) = (dealt("gcd", 1, 6), solutions("gcd", 1, 6));
    let answers = Vec::from_iter(answers.lines());
    let first = [&answers[..3], &["y"], &answers[3..4]].concat().join("\n");
    home.run("gcd --seed 1 --name Ann", first + "\n");
    let rest = home.run(RESUME, answers[4..].join("\n") + "\n");
    rest.says(&[&questions[4].question(), "Congratulations"]);
    assert_eq!(home.rounds().len(), 6);
}

#[test]
fn a_resumed_win_does_not_rank_by_time_and_a_game_against_the_clock_is_not_kept() {
    let home = Home::new();
    home.run("mastermind --time 60 --name Ann", "rrrr\n");
    home.run(RESUME, "").says(&[NOTHING]);
    let mut game = home.start("gcd --name Ann");
    game.answer("gcd");
    game.finish();
    let mut game = home.start(RESUME);
    (0..2).for_each(|_| game.answer("gcd"));
    game.finish().says(&["Congratulations", "resumed after a break"]);
    assert_eq!(home.json("export")["results"], json!([]));
}

#[test]
fn either_of_two_players_can_resume_their_game() {
    let home = Home::new();
    home.run("mastermind --players Bob,Ann --seed 1", "rrrr\n");
    home.run(RESUME, "").says(&["rrrr", "Ann's turn."]);
}

#[test]
fn a_daily_is_resumed_if_it_was_left_last() {
    let home = Home::new();
    home.run("mastermind --name Ann --seed 1", "rrrr\n");
    home.run("daily --name Ann --date 2026-01-19", "hint\n");
    home.run(RESUME, "").says(&["The challenge for 2026-01-19. On you go"]);
}

#[test]
fn a_game_goes_with_an_export_and_is_dropped_if_it_cannot_be_replayed() {
    let home = Home::new();
    home.run("gcd --practice --seed 1 --name Ann", "9999\n");
    let export = home.run("export", "").out;
    let (moved, spoilt) = (Home::new(), Home::new());
    moved.run("import -", &export);
    moved.run(RESUME, "").says(&[&dealt("gcd", 1, 2)[1].question()]);
    spoilt.run("import -", export.replace(r#"["9999"]"#, r#"["rgby"]"#));
    spoilt.run(RESUME, "").succeeds().says(&["can no longer be resumed"]);
    spoilt.run("import -", &export);
    spoilt.run(RESUME, "").says(&[NOTHING]);
    assert_eq!(spoilt.rounds().len(), 1);
}

#[test]
fn a_new_board_does_not_take_the_place_of_one_that_was_left() {
    let home = Home::new();
    home.run("mastermind --rounds 1 --seed 1 --name Ann", "rrrr\nrrrg\nq\n");
    home.run("mastermind --rounds 1 --seed 2 --name Ann", "bbbb\nq\n");
    let second = crate::support::solutions("mastermind", 2, 1);
    home.run("resume --name Ann", second).says(&["(11 left)", "Correct!"]);
    home.run("resume --name Ann", "q\n").says(&["rrrg", "(10 left)"]);
}

#[test]
fn practice_is_set_beside_neither_its_own_first_part_nor_a_far_shorter_game() {
    let home = Home::new();
    let practise = |rounds: usize, answers: usize| {
        home.run(&format!("gcd --practice --rounds {rounds} --name Ann"), "9999\n".repeat(answers))
    };
    practise(4, 2);
    for run in [home.run(RESUME, "9999\n9999\n"), practise(10, 10)] {
        assert!(run.out.contains(" right.") && !run.out.contains("Last time"), "{}", run.out);
    }
    practise(6, 6).says(&["Last time: 0 of 10."]);
}

#[cfg(unix)]
#[test]
fn an_older_game_is_picked_from_a_list() {
    let home = Home::new();
    home.run("mastermind --seed 1 --name Ann", "rrrr\nrrrg\n");
    home.run("cages --seed 1 --name Ann", "a1 3\n");
    let mut terminal = crate::support::terminal::Terminal::start(&home, RESUME);
    terminal.sees("> [1]   cages, 1 move in").sees("mastermind, 2 moves in · level beginner");
    terminal.keys("2\r").sees("(10 left)");
}
