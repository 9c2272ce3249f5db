//! What the live screen does that a picture of it cannot show.

use crate::support::terminal::Terminal;
use crate::support::{Home, dealt};

const UP: &str = "\x1b[A";

fn times_sent(terminal: &Terminal, text: &str) -> usize {
    anstream::adapter::strip_str(&String::from_utf8_lossy(&terminal.raw))
        .to_string()
        .matches(text)
        .count()
}

#[test]
fn pegs_show_as_they_are_typed_and_up_brings_back_the_last_guess() {
    let home = Home::new();
    let mut game =
        Terminal::with(&home, "mastermind --name Ann --seed 1", 80, &[("NO_COLOR", "1")]);
    game.sees("12 left").keys("1 blue").sees("1  [r] [b]  ·   ·");
    game.keys(" gg\r")
        .sees("11 left")
        .keys(UP)
        .sees("2  [r] [b] [g] [g]   Your guess (11 left): rbgg");
}

#[test]
fn a_clue_is_sent_once_however_often_the_board_is_redrawn() {
    let home = Home::new();
    let mut game = Terminal::start(&home, "mastermind --name Ann --seed 1");
    game.sees("12 left").keys("rrgg\rhint\r").sees("Best guess").keys("x\r").sees("not a colour");
    game.keys(&format!("{}\r", dealt("mastermind", 1, 1)[0].solution())).sees("You found it");
    assert_eq!(
        [" misplaced\r\n", "Best guess: ", "Correct!"].map(|line| times_sent(&game, line)),
        [1; 3]
    );
}

#[test]
fn a_sprint_asks_in_one_place_and_says_each_verdict() {
    let home = Home::new();
    let mut game = Terminal::start(&home, "sprint calc --name Ann --seed 1");
    game.sees("Press a key").keys(" ");
    let mut places = Vec::new();
    for (index, question) in dealt("calc", 1, 4).iter().enumerate() {
        game.sees(&format!("Question: {}", question.question())).sees("Your answer:");
        let screen = game.screen();
        places.extend(
            screen.lines().enumerate().find_map(|(row, line)| Some((row, line.find("Question:")?))),
        );
        game.keys(&if index == 2 { "99999\r".to_owned() } else { question.solution() });
    }
    game.sees("Score 3").sees("Correct!");
    assert_eq!(places, [places[0]; 4]);
    assert_eq!([times_sent(&game, "Correct!"), times_sent(&game, "is wrong answer")], [3, 1]);
}

#[test]
fn enter_plays_again_and_the_name_is_edited_like_an_answer() {
    let home = Home::new();
    let mut game = Terminal::start(&home, "calc --rounds 1 --seed 1");
    game.sees("dear guest?")
        .keys("Bob\x15Ann\r")
        .sees("Hello, Ann!")
        .keys("1\r")
        .sees("Play again?");
    game.keys("\r").sees(&format!("Question: {}", dealt("calc", 1, 2)[1].question()));
}

#[test]
fn the_tail_of_a_long_yes_does_not_swallow_the_next_answer() {
    let home = Home::new();
    let mut game = Terminal::start(&home, "sprint even --name Ann --seed 1");
    game.sees("Press a key").keys(" ").sees("Your answer:").keys("yeahnquit\r").sees("Score: ");
    let answers = Vec::from_iter(home.rounds().iter().map(|round| round["answer"].clone()));
    assert_eq!(answers, ["yes", "no"]);
}

#[test]
fn times_tables_can_be_typed_and_are_ticked_again_next_time() {
    let home = Home::new();
    let mut menu = Terminal::start(&home, "--name Ann --seed 1");
    menu.sees("[0] quit")
        .keys("*\r")
        .sees("Space ticks")
        .keys("7,12\r")
        .sees("Times tables 7 and 12");
    assert_eq!(menu.keys("\r").sees("Your answer:").keys("1\r\x04").ends(), 0);
    Terminal::start(&home, "--name Ann").keys("*\r").sees("[x] 7").sees("[x] 12").sees("[ ] 8");
}

#[test]
fn a_win_and_its_review_stay_in_view_until_the_next_rounds_first_key() {
    for (game, misses, empty_board) in [
        ("mastermind", "rrrr\rgggg\rrgrg\rrgby\r", " 12 "),
        ("bulls", "0123\r0123\r", " 12 "),
        ("guess", "1\r2\r", "━━━"),
    ] {
        let (home, secret) = (Home::new(), dealt(game, 1, 1)[0].solution());
        let mut terminal = Terminal::start(&home, &format!("{game} --name Ann --seed 1"));
        terminal.sees("Round 1 of").keys(&format!("{misses}{secret}\r")).sees("Round 2 of");
        let screen = terminal.screen();
        assert!(screen.contains("Correct!") && screen.contains("Verdict"), "{screen}");
        assert!(!screen.contains(empty_board), "{screen}");
        terminal.keys("1").sees(empty_board);
    }
}
