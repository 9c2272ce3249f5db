use brain_games::{CATALOGUE, Turns};

use crate::arithmetic::solve;
use crate::{deal, every_quiz, game, with_options};

#[test]
fn every_form_that_people_type_has_its_outcome() {
    let rows =
        include_str!("../cases/typed-answers.tsv").lines().filter(|row| !row.starts_with('#'));
    let mut checked = 0;
    for row in rows {
        let [name, question, typed, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("four columns in {row}");
        };
        let outcome =
            match game(name).parse(question).unwrap().check_answer(typed.trim_matches('|')) {
                Ok(verdict) if verdict.correct => "correct",
                Ok(_) => "wrong",
                Err(_) => "refused",
            };
        assert_eq!(outcome, expected, "{row}");
        checked += 1;
    }
    assert!(checked > 40);
}

#[test]
fn another_word_is_taken_as_no_and_says_so() {
    let question = game("prime").parse("15").unwrap();
    assert_eq!(question.check_answer("maybe").unwrap().note.unwrap(), "I took 'maybe' as \"no\".");
    assert_eq!(question.check_answer("N").unwrap().note, None);
    assert!(question.check_answer("15").is_err());
}

#[test]
fn every_quiz_agrees_with_an_independent_solver() {
    for settings in every_quiz() {
        for question in deal(&settings, 200) {
            let solution = solve(settings.game().name(), &question.question());
            assert_eq!(question.solution(), solution, "{question:?}");
        }
    }
}

#[test]
fn every_quiz_question_reads_back_from_its_text() {
    for settings in every_quiz() {
        for question in deal(&settings, 100) {
            assert_eq!(settings.game().parse(&question.question()).unwrap(), question);
        }
    }
}

#[test]
fn every_game_accepts_its_own_solution_and_fits_the_screen() {
    for settings in CATALOGUE.iter().flat_map(|game| game.levels()) {
        for question in deal(&settings, 100) {
            let is_right = question.check_answer(&question.solution()).is_ok_and(|it| it.correct);
            assert!(is_right || question.description().turns == Turns::TwoSides, "{question:?}");
            // A story may take a second row.
            let rows = if question.description().is_schoolwork { 2 } else { 1 };
            assert!(
                format!("Question: {}", question.question()).len() <= rows * 80,
                "{question:?}"
            );
        }
        assert!(settings.game().description().rules.lines().all(|line| line.len() <= 80));
    }
}

#[test]
fn tables_ask_only_their_own_products_unless_ops_say_otherwise() {
    for question in deal(&with_options("calc", &[("tables", "7,8")]), 100) {
        let text = question.question();
        let (a, b) = text.split_once(" * ").unwrap();
        assert!(["7", "8"].contains(&a) || ["7", "8"].contains(&b), "{text}");
    }
    let divisions = deal(&with_options("calc", &[("tables", "7"), ("ops", "div")]), 50);
    assert!(divisions.iter().all(|question| question.question().ends_with(" / 7")));
}

#[test]
fn a_custom_range_allows_the_guesses_that_halving_needs() {
    for (max, guesses) in [("2", 2), ("500", 9), ("511", 9), ("512", 10), ("1000000000", 30)] {
        assert_eq!(deal(&with_options("guess", &[("max", max)]), 1)[0].max_attempts(), guesses);
    }
}

#[test]
fn options_that_spell_out_a_level_are_that_level() {
    let classic = with_options("mastermind", &[("pegs", "4"), ("colors", "6")]);
    assert!(classic.is_standard() && classic.level_name() == "classic");
    assert!(with_options("calc", &[("ops", "mul,add,sub")]).is_standard());
    assert_eq!(
        with_options("mastermind", &[("pegs", "7"), ("colors", "8")]).level_name(),
        "custom"
    );
    assert!(game("mastermind").settings().with_options([("pegs", "8"), ("colors", "7")]).is_err());
}

#[test]
fn an_outside_game_can_judge_a_yes_or_a_no() {
    let is_right = |said| brain_games::Verdict::of_yes_no(said, true).ok().map(|it| it.correct);
    assert_eq!(["Yes", "no", "12"].map(is_right), [Some(true), Some(false), None]);
}
