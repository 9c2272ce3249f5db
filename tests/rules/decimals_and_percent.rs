//! The two quizzes whose numbers have a point, checked by arithmetic of the test's own.

use std::collections::{HashMap, HashSet};

use crate::{deal, game};

/// Numbers are held as so many of these parts of 1.
const ONE: i128 = 100_000_000;

fn read(number: &str) -> i128 {
    let (whole, places) = number.split_once('.').unwrap_or((number, ""));
    format!("{whole}{places:0<8}").parse().unwrap_or_else(|_| panic!("'{number}' is no number"))
}

/// One side of a question, as a top and a bottom.
fn side(text: &str) -> (i128, i128) {
    let rate = |text: &str| read(text.strip_suffix('%').expect("a percentage"));
    match text.split([' ', '/']).filter(|word| !word.is_empty()).collect::<Vec<_>>()[..] {
        [a] if a.ends_with('%') => (rate(a), 100 * ONE),
        [a] => (read(a), ONE),
        [a, b] => (read(a), read(b)),
        [a, "+", b] => (read(a) + read(b), ONE),
        [a, "-", b] => (read(a) - read(b), ONE),
        [a, "*", b] => (read(a) * read(b), ONE * ONE),
        [a, "of", b] => (rate(a) * read(b), 100 * ONE * ONE),
        [a, "increased", "by", b] => (read(a) * (100 * ONE + rate(b)), 100 * ONE * ONE),
        [a, "decreased", "by", b] => (read(a) * (100 * ONE - rate(b)), 100 * ONE * ONE),
        _ => panic!("no such form: {text}"),
    }
}

/// The number that makes `question` true, found by halving: its sides cross only once.
pub fn solve(question: &str) -> String {
    let equation =
        if question.contains('?') { question.to_owned() } else { format!("{question} = ?") };
    let write = |parts: i128| {
        let text = format!("{}.{:08}", parts / ONE, parts % ONE);
        text.trim_end_matches('0').trim_end_matches('.').to_owned()
    };
    let compare = |parts| {
        let filled = equation.replace('?', &write(parts));
        let (left, right) = filled.split_once(" = ").expect("two sides");
        let ((a, b), (c, d)) = (side(left), side(right));
        (a * d).cmp(&(c * b))
    };
    let (mut low, mut high, below) = (0, 100_000 * ONE, compare(0));
    while high - low > 1 {
        let middle = (low + high) / 2;
        *(if compare(middle) == below { &mut low } else { &mut high }) = middle;
    }
    assert!(compare(high).is_eq(), "{question} has no exact answer");
    write(high)
}

#[test]
fn no_answer_is_a_good_bet_and_no_question_is_its_own_answer() {
    for settings in ["decimals", "percent"].into_iter().flat_map(|name| game(name).levels()) {
        let mut answers = HashMap::new();
        for question in deal(&settings, 1000) {
            *answers.entry(question.solution()).or_insert(0) += 1;
            let text = question.question();
            for retyped in [&*text, text.split(" = ").next().unwrap()] {
                assert!(!question.check_answer(retyped).is_ok_and(|it| it.correct), "{text}");
            }
        }
        assert!(answers.values().all(|&count| count < 270), "{settings:?}: {answers:?}");
    }
}

#[test]
fn each_level_brings_a_new_skill_or_longer_numbers() {
    for (name, all) in [("decimals", 9), ("percent", 10)] {
        let (mut skills, mut digits_before) = (HashSet::new(), 0);
        for level in game(name).levels() {
            let (questions, known) = (deal(&level, 500), skills.len());
            skills.extend(questions.iter().flat_map(|it| it.skills()).map(|skill| skill.name));
            let text = String::from_iter(questions.iter().map(|it| it.question() + &it.solution()));
            let digits = text.matches(|c| ('1'..='9').contains(&c)).count();
            assert!(skills.len() > known || digits > digits_before, "{level:?}");
            digits_before = digits;
        }
        assert_eq!(skills.len(), all);
    }
}

#[test]
fn questions_are_read_as_people_write_them() {
    for (name, question, answer) in [
        ("decimals", ".3+0.4=", "0.7"),
        ("decimals", "What is 2.5 x 100?", "250"),
        ("decimals", "⅜ as a decimal", "0.375"),
        ("decimals", "0.18 ÷ 0.3", "0.6"),
        ("decimals", "66 × _ = 138.6", "2.1"),
        ("decimals", "0.3 - 0.5", "-0.2"),
        ("percent", "What is 15 per cent of 80?", "12"),
        ("percent", "3/8 as a percentage", "37.5%"),
        ("percent", "What percent of 80 is 12?", "15"),
        ("percent", "12 is what percent of 80", "15"),
        ("percent", "12 out of 80", "15"),
        ("percent", "20% of ? = 7", "35"),
        ("percent", "20% of what is 7?", "35"),
        ("percent", "increase 80 by 15%", "92"),
        ("percent", "15% off 80", "68"),
        ("percent", "from 80 to 60", "25"),
        ("percent", "? decreased by 20% = 64", "80"),
    ] {
        assert_eq!(
            crate::work_out(game(name), question).map(|it| it.1),
            Ok(answer.into()),
            "{question}"
        );
    }
}

#[test]
fn a_question_with_no_single_decimal_answer_is_refused() {
    for question in
        ["1/3 = ?", "0.5 / 0", "0 * ? = 0", "? / 0 = 2", "0 / ? = 2", "2 / ? = 0", "? + ? = 1"]
    {
        assert!(game("decimals").parse(question).is_err(), "{question}");
    }
    for question in ["?% of 0 = 5", "0% of ? = 0", "?% of ? = 4", "80 increased by ?% = 60"] {
        assert!(game("percent").parse(question).is_err(), "{question}");
    }
}

#[test]
fn a_known_slip_is_named_first() {
    for (name, question, wrong, slip) in [
        ("decimals", "0.5 + 0.25", "0.30", "lined the numbers up on the right"),
        ("decimals", "0.7 + 0.5", "0.12", "carry"),
        ("decimals", "0.2 * 0.3", "0.6", "10 times too big"),
        ("decimals", "2.5 * 100", "2.500", "Zeros on the end"),
        ("decimals", "3/8 = ?", "3.8", "not a decimal point"),
        ("decimals", "6 * ? = 1.8", "10.8", "not 1.8 ÷ 6"),
        ("percent", "15% of 80", "1.2", "10 times too small"),
        ("percent", "20% of 80", "4", "You divided by 20"),
        ("percent", "80 increased by 15%", "12", "the change, not the new amount"),
        ("percent", "80 decreased by 15%", "65", "not just 15"),
        ("percent", "80 increased by ?% = 100", "20", "wrong number"),
        ("percent", "? increased by 20% = 60", "48", "wrong number"),
    ] {
        let lines = game(name).parse(question).unwrap().explain(Some(wrong));
        assert!(lines[0].contains(slip), "{question}: {lines:?}");
    }
}
