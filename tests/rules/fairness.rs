use std::collections::{HashMap, HashSet};

use brain_games::{Entry, Question};

use crate::arithmetic::evaluate;
use crate::{deal, every_quiz, game, quizzes};

const SAMPLE: usize = 3000;

fn percent(questions: &[Question], holds: impl Fn(&Question) -> bool) -> usize {
    100 * questions.iter().filter(|question| holds(question)).count() / questions.len()
}

#[test]
fn yes_and_no_come_up_equally_often() {
    for settings in quizzes().filter(|game| game.description().is_yes_no()).flat_map(Entry::levels)
    {
        let yes = percent(&deal(&settings, SAMPLE), |question| question.solution() == "yes");
        assert!((47..53).contains(&yes), "{settings:?}: {yes}%");
    }
}

#[test]
fn odd_does_not_mean_prime_from_medium_up() {
    for settings in game("prime").levels().skip(4) {
        let rule_works =
            |q: &Question| (evaluate(&q.question()) % 2 == 1) == (q.solution() == "yes");
        assert!(percent(&deal(&settings, SAMPLE), rule_works) < 70, "{settings:?}");
    }
}

#[test]
fn no_one_gcd_answer_is_a_good_bet() {
    for settings in game("gcd").levels() {
        let mut answers = HashMap::new();
        for question in deal(&settings, SAMPLE) {
            *answers.entry(question.solution()).or_insert(0) += 1;
        }
        assert!(
            answers.values().all(|&count| count * 100 < SAMPLE * 27),
            "{settings:?}: {answers:?}"
        );
    }
}

#[test]
fn balance_always_has_work_to_do_and_no_leading_zero() {
    for question in game("balance").levels().flat_map(|settings| deal(&settings, 500)) {
        let mut digits: Vec<char> = question.question().chars().collect();
        digits.sort_unstable();
        assert_ne!(String::from_iter(digits), question.solution());
        assert!(!question.solution().starts_with('0') && !question.question().starts_with('0'));
    }
}

#[test]
fn no_question_returns_within_ten_rounds() {
    for settings in every_quiz() {
        let questions: Vec<String> = deal(&settings, 400).iter().map(|q| q.question()).collect();
        let available = HashSet::<_>::from_iter(&questions).len();
        assert!(available > 10 || !settings.is_standard(), "{settings:?} has only {available}");
        for run in questions.windows(available.min(11)) {
            assert_eq!(HashSet::<_>::from_iter(run).len(), run.len(), "{settings:?}: {run:?}");
        }
    }
}

#[test]
fn level_one_has_no_negative_numbers() {
    for settings in every_quiz().iter().filter(|settings| settings.level() == 1) {
        for question in deal(settings, 200) {
            let text = format!("{} {}", question.question(), question.solution());
            assert!(!text.replace(" - ", " ").contains('-'), "{text}");
        }
    }
}

/// Count comes before size because each further number is a further step, and a longer one
/// need not be: only the last digit of `-734581` decides whether it is even.
#[test]
fn each_level_has_more_numbers_than_the_one_before_or_as_many_and_bigger() {
    let count_and_size = |questions: Vec<Question>| {
        let text = String::from_iter(questions.iter().map(|question| question.question() + " "));
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let bits = Vec::from_iter(numbers.map(|digits| (evaluate(digits) as f64 + 1.0).log2()));
        (bits.len(), bits.iter().sum::<f64>())
    };
    // A level of these two may have shorter numbers and harder methods: 0.08 / 4 comes after 7.6 +
    // 0.45. `decimals_and_percent` checks their order by skills as well.
    // The levels of `school` are the years of a curriculum, which its own tests check.
    for game in quizzes().filter(|game| !["decimals", "percent", "school"].contains(&game.name())) {
        let levels = Vec::from_iter(game.levels().map(|level| count_and_size(deal(&level, 500))));
        assert!(levels.is_sorted_by(|easier, harder| easier < harder), "{game:?}: {levels:.0?}");
    }
}

#[test]
fn the_standard_sprint_has_the_four_operations_equally_and_in_range() {
    let questions = deal(&brain_games::standard_sprint(), SAMPLE);
    for sign in [" + ", " - ", " * ", " / "] {
        assert!((22..28).contains(&percent(&questions, |q| q.question().contains(sign))), "{sign}");
    }
    for question in questions {
        let text = question.question();
        let [a, sign, b] = text.split(' ').collect::<Vec<_>>()[..] else { panic!("{text}") };
        let (a, b, value) = (evaluate(a), evaluate(b), evaluate(&text));
        let (small, other) = if "+*".contains(sign) { (a, b) } else { (b, value) };
        let limit = if "*/".contains(sign) { 12 } else { 100 };
        assert!((2..=limit).contains(&small) && (2..=100).contains(&other), "{text}");
    }
}
