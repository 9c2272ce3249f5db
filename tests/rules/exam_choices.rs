//! Choices: one is right, and it cannot be found without reading the question.

use std::collections::{BTreeMap, HashSet};

use brain_games::modes::{Conditions, Exam};
use brain_games::{Question, Settings};

use crate::{named_exam, paper_of, quizzes, with_options};

const MOST_BY_LUCK: f64 = 0.32;

fn value(text: &str) -> f64 {
    let number = |text: &str| text.parse::<f64>().expect("a number");
    if let Some((times, left)) = text.split_once(" r ") {
        return number(times) + number(left) / 1000.0;
    }
    let term = |term: &str| match term.split_once('/') {
        Some((top, bottom)) => number(top) / number(bottom),
        None => number(term),
    };
    text.split(' ').map(term).sum()
}

fn distance(a: &str, b: &str) -> f64 {
    let mut row = Vec::from_iter(0..=b.len());
    for x in a.bytes() {
        let mut next = vec![row[0] + 1];
        for (at, y) in b.bytes().enumerate() {
            next.push((row[at] + usize::from(x != y)).min(row[at + 1] + 1).min(next[at] + 1));
        }
        row = next;
    }
    row[b.len()] as f64
}

/// Each way of scoring the choices. A guesser takes the highest, the lowest or one between.
fn scores(choices: &[&str]) -> Vec<(&'static str, Vec<f64>)> {
    let each = |score: &dyn Fn(&str) -> f64| Vec::from_iter(choices.iter().map(|one| score(one)));
    let likeness = |alike: fn(&str, &str) -> f64| {
        each(&|one| choices.iter().filter(|&&it| it != one).map(|it| alike(one, it)).sum())
    };
    let digits = |a: &str, b: &str| {
        ('0'..='9').filter(|&digit| a.contains(digit) && b.contains(digit)).count() as f64
    };
    vec![
        ("position", vec![0.0, 1.0, 2.0, 3.0]),
        ("size", each(&value)),
        ("length", each(&|one| one.len() as f64)),
        ("shared digits", likeness(digits)),
        ("edit distance", likeness(distance)),
        ("last digit", likeness(|a, b| f64::from(a.chars().last() == b.chars().last()))),
        ("nearness", likeness(|a, b| (value(a) - value(b)).abs())),
        ("ratio", likeness(|a, b| (value(a).abs().ln_1p() - value(b).abs().ln_1p()).abs())),
    ]
}

/// The place of the only right choice.
fn right_one(question: &Question, choices: &[&str]) -> usize {
    let is_right = |at: &usize| question.check_answer(choices[*at]).expect("an answer").correct;
    let right = Vec::from_iter((0..choices.len()).filter(is_right));
    assert_eq!(right.len(), 1, "{question:?} {choices:?}");
    right[0]
}

/// The best blind way of choosing, and how often it is right. It breaks ties at random.
fn best_guesser(questions: &[Question]) -> (String, f64) {
    let mut wins = BTreeMap::new();
    for question in questions {
        let choices = Vec::from_iter(question.choices().map(|(_, choice)| choice));
        let values: HashSet<_> = choices.iter().map(|it| format!("{:.9}", value(it))).collect();
        assert_eq!((choices.len(), values.len()), (4, 4), "{question:?} {choices:?}");
        let right = right_one(question, &choices);
        for (name, mut scores) in scores(&choices) {
            let own = scores[right];
            scores.sort_by(f64::total_cmp);
            let ranks = Vec::from_iter((0..4).filter(|&rank| (scores[rank] - own).abs() < 1e-9));
            for rank in &ranks {
                *wins.entry((name, *rank)).or_insert(0.0) += 1.0 / ranks.len() as f64;
            }
        }
    }
    let (way, wins) = wins.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).expect("questions");
    (format!("{way:?}"), wins / questions.len() as f64)
}

fn papers(exam: &Exam, count: u64) -> Vec<Question> {
    (0..count).flat_map(|seed| paper_of(exam, seed)).collect()
}

fn with_choices(settings: Settings) -> Exam {
    let conditions = Conditions { questions: Some(20), has_choices: true, ..Conditions::default() };
    Exam::own(vec![settings], conditions)
}

#[test]
fn no_blind_way_of_choosing_passes_80_in_8() {
    let questions = papers(&named_exam("80in8"), 50);
    let (way, share) = best_guesser(&questions);
    println!("80in8: {way} {share:.3}");
    assert!(share <= MOST_BY_LUCK, "{way} is right {share} of the time");
}

#[test]
fn no_blind_way_of_choosing_passes_any_quiz() {
    let numeric = quizzes().filter(|quiz| !quiz.description().blind_chance.matters());
    let mut all = Vec::from_iter(numeric.flat_map(|quiz| quiz.levels().step_by(3)));
    for options in [
        &[("remainders", "")][..],
        &[("missing", "")],
        &[("missing", ""), ("remainders", "")],
        &[("tables", "2-12"), ("ops", "mul,div")],
        &[("add", "0-1000000"), ("mul", "0-100000")],
    ] {
        all.push(with_options("calc", options));
    }
    let mut failures = Vec::new();
    for settings in all {
        let name = format!("{} {} {}", settings.game().name(), settings.level(), settings.flags());
        // A time, a day or a sign has no size to guess by.
        let is_a_number = |it: &Question| {
            it.solution().chars().all(|it| it.is_ascii_digit() || "-./ %r".contains(it))
        };
        let mut questions = papers(&with_choices(settings), 30);
        questions.retain(is_a_number);
        let (way, share) = best_guesser(&questions);
        println!("{name}: {way} {share:.3}");
        failures.extend((share > MOST_BY_LUCK).then_some((name, way, share)));
    }
    assert!(failures.is_empty(), "{failures:?}");
}

#[test]
fn a_quiz_of_yes_or_no_has_just_those_choices() {
    for quiz in quizzes().filter(|quiz| quiz.description().blind_chance.matters()) {
        for question in papers(&with_choices(quiz.settings()), 1) {
            assert_eq!(Vec::from_iter(question.choices()), [('a', "yes"), ('b', "no")]);
        }
    }
}

#[test]
fn a_paper_of_80_in_8_has_every_topic_and_no_repeat_and_reads_back() {
    let exam = named_exam("80in8");
    let mut topics = HashSet::new();
    for seed in 0..20 {
        let paper = paper_of(&exam, seed);
        let texts: HashSet<_> = paper.iter().map(|question| question.question()).collect();
        assert_eq!((paper.len(), texts.len()), (80, 80));
        for question in paper {
            let text = question.question();
            assert_eq!(question.settings().game().parse(&text).as_ref(), Ok(&question));
            let mut places = text.split(' ').filter_map(|number| number.split_once('.'));
            assert!(places.all(|(_, places)| places.len() <= 3), "{text}");
            for (_, choice) in question.choices() {
                assert!((1..=4).contains(&question.explain(Some(choice)).len()), "{text}");
            }
            topics.insert(exam.topic(&question));
        }
    }
    assert_eq!(topics.len(), 9, "{topics:?}");
}

#[test]
fn a_missing_fraction_is_found_on_either_side_of_each_sign() {
    for (text, answer) in [
        ("? + 1/4 = 2/3", "5/12"),
        ("1/4 + ? = 1", "3/4"),
        ("? - 1/4 = 1/2", "3/4"),
        ("3/4 - ? = 1/8", "5/8"),
        ("? * 2/3 = 1/2", "3/4"),
        ("? / (2/3) = 3/4", "1/2"),
        ("(1/2) / ? = 3/4", "2/3"),
    ] {
        let question = crate::game("fractions").parse(text).expect("a question");
        assert_eq!((question.question(), question.solution()), (text.into(), answer.into()));
    }
}
