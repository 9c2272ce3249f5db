//! The other words that people type for help, quit, yes and a level.

use crate::support::{Home, dealt};

#[test]
fn a_question_mark_is_help_and_exit_is_quit() {
    let home = Home::new();
    for line in ["even --name Ann --seed 1", "mastermind --name Ann --seed 1", "solve"] {
        let said = |typed| home.run(line, typed).out.replace("help\n", "?\n");
        assert_eq!(said("?\nexit\n?\n"), said("help\nquit\n?\n").replace("quit\n", "exit\n"));
    }
}

#[test]
fn some_more_words_are_yes_and_any_other_is_no() {
    let is_even = |&seed: &u64| dealt("even", seed, 1)[0].solution() == "yes";
    let line = format!("even --name Ann --rounds 1 --seed {}", (1..).find(is_even).unwrap());
    let home = Home::new();
    for word in ["yeah", "Yep", "yup!", "OUI", "sure", "OK", "correct"] {
        home.run(&line, format!("{word}\n")).says(&["Correct!"]);
    }
    home.run(&line, "not sure\n").says(&["is wrong answer"]);
}

#[test]
fn a_named_level_can_be_given_by_its_number() {
    let home = Home::new();
    home.run("guess --name Ann --level 2", "").says(&["between 1 and 50."]);
    home.run("mastermind --name Ann --level 2", "").says(&["4 pegs of 6 colours"]);
    home.run("solve --level 2", "").says(&["4 pegs of 6 colours"]);
    home.run("guess --level 5", "").fails(2, "no level '5'");
    let by_name = home.json("scores mastermind --level classic --json");
    assert_eq!(home.json("scores mastermind --level 2 --json"), by_name);
}

#[test]
fn a_number_without_a_game_picks_only_the_quizzes_boards() {
    let boards = Home::new().json("scores --level 2 --json");
    assert!(boards.get("calc").is_some());
    assert_eq!((boards.get("guess"), boards.get("mastermind")), (None, None));
}
