//! The games of memory and attention, on a terminal and in plain lines.

use crate::support::terminal::Terminal;
use crate::support::{Home, dealt};

const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";

fn first_solution(name: &str, level: &str) -> String {
    let settings =
        brain_games::find(name).expect("a game").settings().with_level(level).expect("a level");
    settings.deal(&mut brain_games::Rng::new(1)).solution()
}

#[test]
fn digits_are_gone_before_they_are_asked_and_keys_meanwhile_count_for_nothing() {
    let (home, digits) = (Home::new(), first_solution("digits", "1"));
    let mut game = Terminal::start(&home, "digits --level 1 --rounds 1 --seed 1 --name Ann");
    game.sees("Press a key").keys(" ").sees("█").keys("999\rq\r");
    let screen = game.sees("What were the 3 digits?").sees("Your answer:").screen();
    assert!(!screen.contains(['█', '9']), "{screen}");
    let spaced = Vec::from_iter(digits.chars().map(String::from)).join(" ");
    assert!(!String::from_utf8_lossy(&game.raw).contains(&spaced));

    game.keys(&format!("{digits}\r")).sees("Congratulations");
    let round = &home.rounds()[0];
    assert_eq!((&round["answer"], &round["assisted"]), (&digits.into(), &false.into()));
}

#[test]
fn a_path_is_repeated_with_the_cursor() {
    let home = Home::new();
    let mut game = Terminal::start(&home, "path --level 1 --rounds 1 --seed 1 --name Ann");
    game.sees("Press a key").keys(" ").sees("█").sees("Your answer:");
    assert!(!game.screen().contains('█'));
    let mut cursor = [b'a', b'1'];
    for square in first_solution("path", "1").split(' ').map(str::as_bytes) {
        let steps = |axis: usize| usize::from(3 + square[axis] - cursor[axis]);
        game.keys(&(RIGHT.repeat(steps(0)) + &DOWN.repeat(steps(1)) + "\r"));
        cursor = [square[0], square[1]];
    }
    game.sees("Correct!").sees("Congratulations");
}

#[test]
fn arrows_take_one_key_each_and_a_late_one_loses() {
    let home = Home::new();
    let mut game = Terminal::start(&home, "arrows --seed 1 --name Ann");
    let key = if dealt("arrows", 1, 1)[0].solution() == "left" { LEFT } else { RIGHT };
    game.sees("Press a key").keys(" ").sees("█").keys(key).sees("Round 2 of 20");
    game.sees("Too late.").sees("Let's try again");
    let won = Vec::from_iter(home.rounds().iter().map(|round| round["correct"].clone()));
    assert_eq!(won, [true, false]);
}

#[test]
fn plain_lines_show_the_question_and_rank_nowhere() {
    let home = Home::new();
    for name in ["digits", "path", "flash", "arrows"] {
        let questions = dealt(name, 1, 20);
        let answers = String::from_iter(
            questions
                .iter()
                .take(if name == "arrows" { 20 } else { 3 })
                .map(|it| it.solution() + "\n"),
        );
        let asked = format!("Question: {}\nYour answer: ", questions[0].question());
        home.run(&format!("{name} --seed 1 --name Ann"), &answers)
            .says(&[&asked, "Congratulations, Ann!"]);
    }
    home.run("nback --name Ann", "no\n".repeat(24)).says(&[
        "Question: 2 back\nItem: ",
        "scores 0%",
        "Let's try again",
    ]);
    assert!(home.rounds().iter().all(|round| round["assisted"] == true));
    let stats = home.json("stats --name Ann --json");
    assert!(stats["games"].as_array().unwrap().iter().all(|game| game["rating"].is_null()));
}

#[test]
fn a_sprint_of_arrows_scores_right_less_wrong() {
    let answer =
        |(at, it): (usize, &brain_games::Question)| match (at == 2, it.solution() == "left") {
            (false, true) | (true, false) => "left\n",
            _ => "right\n",
        };
    let answers = String::from_iter(dealt("arrows", 1, 5).iter().enumerate().map(answer));
    Home::new().run("sprint arrows --seed 1 --name Ann", &answers).says(&["Score: 3"]);
}

#[test]
fn stats_give_a_span_beside_that_of_adults() {
    let home = Home::new();
    home.run("digits --level 5 --rounds 1 --name Ann", "1\n");
    home.run("stats digits --name Ann", "").says(&["Your span shows here after"]);
    let round = |number: u32| {
        let mut round = home.rounds().remove(0);
        (round["number"], round["assisted"]) = ((number + 2).into(), false.into());
        round["correct"] = number.is_multiple_of(2).into();
        round
    };
    home.import("rounds", (0..12).map(round).collect());
    home.run("stats digits --name Ann", "")
        .says(&["span of digits forwards: 7.0. Adults average 7.7."]);
}
