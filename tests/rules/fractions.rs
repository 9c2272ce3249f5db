use std::collections::HashMap;

use brain_games::Question;
use brain_games::engine::{Keystroke, Pace};

use crate::{deal, game};

fn asked(question: &str) -> Question {
    game("fractions").parse(question).expect("a question")
}

#[test]
fn no_answer_is_a_good_bet_and_the_question_is_none() {
    for level in game("fractions").levels() {
        let mut answers = HashMap::new();
        for question in deal(&level, 1000) {
            *answers.entry(question.solution()).or_insert(0) += 1;
            assert!(question.check_answer(&question.question()).is_err(), "{question:?}");
        }
        assert!(answers.values().all(|&count| count < 300), "{level:?}: {answers:?}");
    }
    assert!(asked("6/8 = ?/4").check_answer("6/8").is_err());
}

#[test]
fn questions_are_read_as_people_write_them() {
    for (question, answer) in [
        ("What is ¾ of 20?", "15"),
        ("2/3 of 10", "20/3"),
        ("x/4=6/8", "3"),
        ("6/8 = 9/?", "12"),
        ("1/2+1/4=", "3/4"),
        ("1½ − ¾", "3/4"),
        ("3 - 1 1/4", "1 3/4"),
        ("2/3 x 9/10 = ?", "3/5"),
        ("3/4 ÷ 2/3", "9/8"),
        ("3/4 / 2/3", "9/8"),
        ("(3/4)/(2/3)", "9/8"),
    ] {
        assert_eq!(asked(question).solution(), answer, "{question}");
    }
    for question in ["1/0 + 1/2", "1/2 / 0", "1/2 = ?/3", "1/2 + 1/3 + 1/4", "1/4 - 1/2", "1/2"] {
        assert!(game("fractions").parse(question).is_err(), "{question}");
    }
}

#[test]
fn a_known_slip_is_named_first() {
    for (question, wrong, slip) in [
        ("1/2 + 1/3", "2/5", "added the bottoms"),
        ("1/2 + 1/3", "2/6", "not its top"),
        ("3/4 - 1/2", "2/2", "subtracted the bottoms"),
        ("2 1/4 - 3/4", "2 1/2", "wrong way round"),
        ("2/3 * 4", "8/12", "the bottom too"),
        ("2 1/2 * 3 1/3", "6 1/6", "separately"),
        ("(3/4) / (2/3)", "1/2", "without turning"),
        ("(3/4) / (2/3)", "8/9", "the first number"),
        ("3/4 of 24", "6", "just one part"),
        ("2/3 = ?/9", "8", "Adding 6"),
    ] {
        let lines = asked(question).explain(Some(wrong));
        assert!(lines[0].contains(slip), "{question}: {lines:?}");
    }
}

/// What a sprint takes as the answer when `keys` are pressed one by one.
fn taken(question: &str, keys: &str) -> Option<String> {
    let (question, mut line) = (asked(question), String::new());
    let before = asked("2/24 = ?/12");
    for key in keys.chars() {
        line.push(key);
        if Pace::AsTyped.on_key(&question, Some(&before), &line) == Keystroke::Discard {
            line = key.to_string();
        }
        match Pace::AsTyped.on_key(&question, Some(&before), &line) {
            Keystroke::Submit => return Some(line),
            Keystroke::Discard => line.clear(),
            Keystroke::Keep => {}
        }
    }
    None
}

#[test]
fn a_sprint_takes_fractions_as_typed_whatever_tail_came_before() {
    for (question, answer) in [("3/4 + 3/4", "1 1/2"), ("1/2 + 1/4", "3/4"), ("1/4 + 1/4", ".5")] {
        for tail in ["", "%", " %", "/4", "/12"] {
            assert_eq!(taken(question, &format!("{tail}{answer}")).unwrap(), answer, "{tail}");
        }
        assert!(taken(question, &format!("0{answer}")).is_some());
    }
}
