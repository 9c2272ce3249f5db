//! The rules of training at the levels. `trainees` has whole runs of simulated people.

use std::time::Duration;

use brain_games::coach::{Levels, Past, SkillRecord, Tutor, weakest_skills};
use brain_games::engine::{Dealer, Limits, Round, Session};
use brain_games::training::facts::Tables;
use brain_games::training::{Performance, Rating, Subject, next_due, sheet};
use brain_games::{Question, Rng};

use crate::drills::sums;
use crate::{game, with_options};

const BORROWS: &str = "84 - 28, 73 - 35, 91 - 47, 62 - 19, 85 - 57, 74 - 36";

pub fn newcomer(name: &str) -> Subject {
    Subject { game: game(name), rated: Vec::new() }
}

/// The tutor of `train`, for a player with these `weak` skills and `due` misses.
pub fn tutor(subjects: &[Subject], weak: &[SkillRecord], due: &[Past], seed: u64) -> Tutor {
    let (weak, due) = (weak.to_vec(), due.to_vec());
    let of_game = move |game| weak.iter().filter(|it| it.tally.game == game).cloned().collect();
    let levels = Levels::new(subjects, None).with_weak_skills(of_game);
    Tutor::new(Box::new(levels), 0, seed).with_due(|| due)
}

fn performance(level: usize, correct: bool, seconds: u64) -> Performance {
    Performance { level: Some(level), correct, assisted: false, time: Duration::from_secs(seconds) }
}

/// Plays a run in which `is_right` decides each answer, given the rounds before it.
pub fn train(
    tutor: Tutor,
    rounds: u32,
    mut is_right: impl FnMut(&Question, &[Round]) -> bool,
) -> Vec<Round> {
    let mut session = Session::new(tutor, Limits::forgiving(Some(rounds)));
    while let Some(Round { question, .. }) = session.current() {
        let solution = question.solution();
        let wrong = match solution.as_str() {
            "yes" => "no",
            "no" => "yes",
            _ => "-987654321",
        };
        let answer = if is_right(question, session.played()) { &solution } else { wrong };
        session.submit(answer, Duration::ZERO);
    }
    session.played().to_vec()
}

fn miss(text: &str, level: Option<usize>) -> Past {
    let mut miss = sums(text, false).remove(0);
    miss.performance.level = level;
    miss
}

#[test]
fn a_rating_weighs_each_answer_by_what_it_shows() {
    let change = |name, history: &[Performance], next| {
        let after = Rating::of(game(name), &[history, &[next]].concat());
        after.points() - Rating::of(game(name), history).points()
    };
    let placed = [performance(5, true, 3), performance(6, false, 3), performance(5, false, 3)];
    let first =
        |name, level, correct, seconds| change(name, &placed, performance(level, correct, seconds));
    assert!(first("gcd", 4, true, 3) > 2 * first("gcd", 4, true, 120), "a slow answer");
    assert!(first("gcd", 4, true, 120) > 0 && first("gcd", 4, false, 3) < 0);
    assert!(first("gcd", 10, true, 3) > first("prime", 10, true, 3) + 50, "a lucky guess");
    assert_eq!(change("gcd", &[], Performance { assisted: true, ..performance(4, true, 3) }), 0);

    let long = Vec::from_iter((0..1000).map(|n| performance(4, n % 4 > 0, 3)));
    let late = change("gcd", &long, performance(4, false, 3));
    assert!(
        (first("gcd", 4, false, 3) * 2 / 3..-30).contains(&late),
        "it slows, but never stops: {late}"
    );
}

#[test]
fn weak_games_and_weak_skills_come_up_more() {
    let weak = weakest_skills(&sums(BORROWS, false));
    let count = |subjects: &[Subject], weak: &[SkillRecord], counts: &dyn Fn(&Question) -> bool| {
        let run = |seed| train(tutor(subjects, weak, &[], seed), 8, |_, _| true);
        (0..40).flat_map(run).filter(|round| counts(&round.question)).count()
    };
    let has_skill = |question: &Question| question.skills()[0].name == weak[0].name;
    let calc = [newcomer("calc")];
    assert!(count(&calc, &weak, &has_skill) > 2 * count(&calc, &[], &has_skill));

    let record =
        |name, level| Subject { rated: vec![performance(level, true, 3); 50], ..newcomer(name) };
    let is_gcd = |question: &Question| question.description().name == "gcd";
    assert!(count(&[record("gcd", 1), record("calc", 10)], &[], &is_gcd) > 40 * 9 / 2);
}

#[test]
fn a_miss_comes_back_once_in_the_same_run() {
    let tutor = tutor(&[newcomer("calc")], &[], &[], 1);
    let played = train(tutor, 20, |_, before| ![1, 5].contains(&before.len()));
    let asked_at = (0..20).filter(|&at| played[at].question == played[1].question);
    assert_eq!(Vec::from_iter(asked_at), [1, 5]);
}

#[test]
fn no_question_comes_three_times_even_when_its_level_runs_out() {
    for name in ["even", "prime", "calc"] {
        let played = train(tutor(&[newcomer(name)], &[], &[], 1), 150, |_, _| false);
        let mut asked = Vec::from_iter(played.iter().map(|round| round.question.question()));
        asked.sort();
        assert_eq!(asked.len(), 150);
        assert!(asked.windows(3).all(|three| three[0] != three[2]), "{name}");
    }
}

#[test]
fn a_miss_far_above_the_player_waits_until_they_get_there() {
    for miss in [miss("388 - 69", Some(6)), miss("84 * 12", Some(7))] {
        let is_asked = |top_level| {
            let tutor = tutor(&[newcomer("calc")], &[], std::slice::from_ref(&miss), 1);
            let played = train(tutor, 40, |q, _| q.settings().level() <= top_level);
            played.iter().any(|round| round.question.question() == miss.asked.text)
        };
        assert_eq!([is_asked(2), is_asked(8)], [false, true], "{}", miss.asked.text);
    }
}

#[test]
fn due_questions_take_a_third_of_a_run_and_no_more() {
    let due = Vec::from_iter((1..=50).map(|n| miss(&format!("{n} + 100000"), Some(1))));
    let is_due =
        |question: &Question| due.iter().any(|miss| miss.asked.text == question.question());
    let asked = |rounds, is_right: bool| {
        let tutor = tutor(&[newcomer("calc")], &[], &due, 1);
        let played = train(tutor, rounds, |question, _| is_right || !is_due(question));
        played.iter().filter(|round| is_due(&round.question)).count()
    };
    assert_eq!([2, 20, 30].map(|rounds| asked(rounds, true)), [0, 6, 10]);
    assert!((3..10).contains(&asked(30, false)), "fewer while they go badly");
}

#[test]
fn a_sheet_repeats_nothing_while_it_can_and_keeps_yes_and_no_even() {
    let tables = sheet(&with_options("calc", &[("tables", "7,8")]), 30, &mut Rng::new(1));
    assert!((1..30).all(|at| !tables[..at].contains(&tables[at])));
    for level in game("prime").levels() {
        let questions = sheet(&level, 1000, &mut Rng::new(1));
        assert!((450..=550).contains(&questions.iter().filter(|q| q.solution() == "yes").count()));
    }
}

#[test]
fn the_first_question_waits_for_neither_the_weak_skills_nor_the_due_misses() {
    let levels = Levels::new(&[newcomer("calc")], None).with_weak_skills(|_| panic!("too soon"));
    assert!(Tutor::new(Box::new(levels), 0, 1).with_due(|| panic!("too soon")).deal(&[]).is_some());
}

#[test]
fn a_question_comes_back_at_once_and_then_after_longer_and_longer_waits() {
    let days = [100, 101, 104, 111, 132];
    let dues = [0, 1, 2, 3, 4, 5].map(|answers| next_due(100, days[..answers].iter().copied()));
    assert_eq!(dues, [Some(100), Some(101), Some(104), Some(111), Some(132), None]);
}

#[test]
fn an_early_answer_does_not_count_and_a_late_one_does() {
    assert_eq!(next_due(100, [100, 100, 100, 101, 102, 103]), Some(104));
    assert_eq!(next_due(100, [100, 150]), Some(153));
}

#[test]
fn tables_are_written_as_briefly_as_they_can_be_typed() {
    for (typed, written) in [("2-12", "2-12"), ("8,7,7", "7,8"), ("10,5,4,3,2", "2-5,10")] {
        let tables: Tables = typed.parse().unwrap();
        assert_eq!(tables.to_string(), written);
        assert_eq!(written.parse::<Tables>().unwrap(), tables);
    }
}

#[test]
fn a_newcomer_s_miss_at_the_top_level_raises_nothing() {
    assert_eq!(Rating::of(game("calc"), &[performance(10, false, 5)]).level(), 1);
}
