//! The home screen, as a parent who never types a command uses it.

use serde_json::json;

use crate::support::terminal::Terminal;
use crate::support::{Home, days_ago, solutions};

const TOP: &str = "[0] quit";
const ESC: &str = "\x1b";

#[test]
fn a_goal_is_set_and_then_today_is_the_likeliest_until_it_is_done() {
    let home = Home::new();
    let mut menu = Terminal::start(&home, "--name Mia");
    menu.sees("> [1] balance").keys("f\r").sees("[6] undo").keys("\r").sees("towards, Mia?");
    menu.keys("2\r").sees("by which day?").keys("2020-01-01\r").sees("in the past");
    menu.keys("2099-06-07\r").sees("Mia · year 2 by 7 Jun").sees("> [y] today        5 minutes: ");
    menu.keys("\r").sees("Your answer:").keys(&"999\rno\r".repeat(6)).keys("q\r");
    menu.sees("for the menu").keys(" ").sees("done today").sees("1 day in a row");
}

#[test]
fn a_game_that_was_left_is_offered_and_its_code_is_kept_secret() {
    let home = Home::new();
    let left = home.run("mastermind --name Ann --seed 1", "rrgg\nrrgb\nq\n");
    assert!(!left.out.contains("The code was"));
    Terminal::start(&home, "--name Ann").sees("> [u] resume       mastermind, 2 moves in");
    for lost_for_good in ["--no-save", "--time 60"] {
        let run = home.run(&format!("mastermind --name Bob --seed 1 {lost_for_good}"), "rrgg\nq\n");
        run.says(&["The code was ybbb."]);
    }
}

#[test]
fn one_key_picks_a_known_player_and_a_wrong_name_is_mended() {
    let home = Home::new();
    home.remember([json!({"player": "Miaa"}), json!({"player": "Tom"})]);
    let mut menu = Terminal::start(&home, "");
    menu.sees("[1] Miaa   [2] Tom").keys("1\r").sees("Hello, Miaa!").sees(TOP);
    menu.keys("f\r").sees("[6] undo").keys("rename\r").sees("The wrong name:").keys("1\r");
    menu.sees("the right name?").keys("Mia\r").sees("Renamed Miaa to Mia.").keys(" ").sees(TOP);
    menu.keys("f\r").sees("[6] undo").keys("2\r").sees("Last 7 days").sees("\nMia ");
}

#[test]
fn homework_is_explained() {
    let said = Home::new().run("--name Ann", "x\n503 - 278\n375\nbanana\n\n\n0\n");
    said.says(&["Slip:", "Answer: 225", "The question", "'banana'", "[1] balance", "Goodbye!"]);
}

#[test]
fn going_back_leaves_nothing_on_the_screen() {
    let home = Home::new();
    let mut menu = Terminal::start(&home, "--name Ann");
    let before = menu.sees("then Enter]").screen();
    menu.keys("o\r").sees("[2] two").keys("2\r").sees("Who plays with Ann?");
    menu.keys(ESC).sees("[2] two").keys(ESC).sees(TOP);
    menu.waits_for("the first screen", |it| it == before);
}

#[test]
fn one_key_starts_another_sprint_and_a_best_is_cheered() {
    let home = Home::new();
    let mut sprint = Terminal::start(&home, "sprint calc --time 2 --seed 1 --name Ann");
    sprint.sees("Press a key").keys(" ").sees("Score 0");
    assert!(!sprint.screen().contains("Answer as many"));
    sprint
        .keys("0\r")
        .sees("first attempt")
        .sees("Space: another sprint")
        .keys(" ")
        .sees("Score 0");
    let second = solutions("calc", 1, 3);
    sprint.keys(second.lines().nth(2).unwrap()).sees("1 more than last time.");
    sprint.sees("A new personal best!");
}

#[test]
fn practice_is_set_beside_the_last_and_the_goodbye_is_not_the_last_word() {
    let home = Home::new();
    let line = "calc --practice --rounds 3 --seed 1 --name Ann";
    home.run(line, "0\n0\n0\n");
    let answers = solutions("calc", 1, 2).replace('\n', "\r") + "0\r";
    let mut game = Terminal::start(&home, line);
    game.sees("Your answer:").keys(&answers).sees("better than last time: 0 of 3.");
    game.keys("no\r").sees("Play again?").keys("no\r").ends();
    let screen = game.screen();
    assert!(
        screen.trim_end().ends_with("Goodbye!\nYou got 2 of 3 right. See you soon, Ann!"),
        "{screen}"
    );
}

#[test]
fn a_table_is_cheered_when_it_becomes_known_and_only_then() {
    let home = Home::new();
    let known = |row| json!({"at": days_ago(1), "question": format!("7 * {row}"), "ms": 1000});
    home.remember((2..=11).map(known));
    let practise =
        || home.run("calc --mul 7-7,12-12 --ops mul --practice --rounds 1 --name Ann", "84\n");
    practise().says(&["You now know the 7 times table!"]);
    assert!(!practise().out.contains("You now know"));
}

#[test]
fn a_sign_is_explained_only_where_it_can_come() {
    let rules = |flags| Home::new().run(&format!("calc --name Ann {flags}"), "").out;
    assert!(!rules("--ops add,sub").contains(" means "));
    assert!(rules("--ops mul").contains("\n* means times.\n"));
    assert!(rules("--ops div").contains("\n/ means divided by.\n"));
}

#[test]
fn skill_at_a_code_is_charted_and_solve_names_the_last_few_codes() {
    let home = Home::new();
    for guesses in ["rrrr\nrrrg\nybbb\n", "rrgb\ngygy\nybbb\n"] {
        home.run("mastermind --seed 1 --rounds 1 --name Ann", guesses);
    }
    let skill = home.json("stats mastermind --json")["games"][0]["guesses"][0]["skill"].clone();
    assert!(skill[0].as_u64() < skill[1].as_u64(), "{skill}");
    Terminal::start(&home, "stats mastermind").sees("Skill: how good").sees("1 win ago");
    home.run("solve rrgb=1,0 gygy=0,1", "").says(&[
        " codes remain.\nThey are ",
        "ybbb",
        "Best guess",
    ]);
}

#[test]
fn a_school_year_sets_the_first_level_and_is_marked_among_the_goals() {
    let home = Home::new();
    home.run("goal year 2 --name Mia", "").succeeds();
    let mut menu = Terminal::start(&home, "--name Mia");
    menu.sees(TOP).keys("calc\r").sees("> [3]          within 60").keys(ESC).sees(TOP);
    menu.keys("goal\r").sees(">  [2] year 2");
}
