//! What is advised for a weak skill asks questions like those that were missed.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use brain_games::modes::EXAMS;
use brain_games::training::{Past, Performance, SkillRecord, Subject, Trainer, weakest_skills};
use brain_games::{Origin, Question, Rng, only_topic_of, standard_sprint};

use crate::training::{newcomer, train};
use crate::{deal, every_quiz, game, named_exam, paper_of};

pub fn answered(questions: impl IntoIterator<Item = Question>, correct: bool) -> Vec<Past> {
    let performance = Performance { level: None, correct, assisted: false, time: Duration::ZERO };
    let past = |question| Past { question, performance, origin: Origin::Level, day: 0 };
    questions.into_iter().map(past).collect()
}

pub fn sums(texts: &str, correct: bool) -> Vec<Past> {
    answered(texts.split(", ").map(|text| game("calc").parse(text).expect("a sum")), correct)
}

const SEVENS: &str = "693 / 7, 574 / 7, 448 / 7, 651 / 7, 392 / 7, 525 / 7";

fn first_number(question: &Question) -> i64 {
    question.question().split(' ').next().and_then(|it| it.parse().ok()).expect("a number")
}

#[test]
fn every_skill_deals_questions_of_its_own_and_mostly_new_ones() {
    let papers = EXAMS.iter().flat_map(|exam| paper_of(&named_exam(exam.name), 1));
    let mut examples = BTreeMap::<_, Vec<_>>::new();
    for question in every_quiz().into_iter().flat_map(|it| deal(&it, 10)).chain(papers) {
        for skill in question.skills() {
            examples
                .entry((question.description().name, skill.name))
                .or_default()
                .push(question.clone());
        }
    }
    let (mut rng, mut dealt, mut new) = (Rng::new(1), 0, 0);
    for ((_, name), examples) in examples {
        let history = answered(examples.iter().take(6).cloned(), false);
        let skill = SkillRecord::all(&history).find(|it| it.name == name).unwrap();
        for question in (0..10).map(|_| skill.deal(&mut rng, |_| true)) {
            let has_it = question.skills().iter().any(|it| it.name == name);
            assert!(has_it || question.description().is_yes_no(), "{name}: {question:?}");
            (dealt, new) =
                (dealt + 1, new + usize::from(question.settings().origin() == Origin::Drill));
        }
    }
    assert!(100 * new >= 85 * dealt, "{new} of {dealt}");
}

#[test]
fn a_skill_deals_at_the_size_of_its_misses() {
    let borrows = "84 - 28, 73 - 35, 91 - 47, 62 - 19, 85 - 57, 74 - 36";
    for (missed, sizes) in [(SEVENS, 190..=999), (borrows, 30..=99)] {
        let (weak, mut rng) = (weakest_skills(&sums(missed, false)), Rng::new(1));
        let dealt = Vec::from_iter((0..40).map(|_| weak[0].deal(&mut rng, |_| true)));
        let fits = dealt.iter().filter(|it| sizes.contains(&first_number(it))).count();
        assert!(weak.len() == 1 && fits >= 38, "{dealt:?}");
        assert!(BTreeSet::from_iter(dealt.iter().map(|it| it.question())).len() > 20, "{dealt:?}");
    }
}

#[test]
fn only_questions_as_large_clear_a_weakness() {
    let after = |right: &str| {
        let right = sums(right, true).into_iter().cycle().take(60);
        weakest_skills(&Vec::from_iter(sums(SEVENS, false).into_iter().chain(right))).len()
    };
    assert_eq!([after("14 / 7, 56 / 7, 84 / 7"), after("483 / 7, 616 / 7")], [1, 0]);
}

#[test]
fn misses_that_are_spread_over_a_topic_bring_new_questions_of_it() {
    let missed = sums("693 / 7, 368 / 4, 522 / 6, 747 / 9, 584 / 8, 291 / 3", false);
    let subjects = [Subject { weak_skills: weakest_skills(&missed), ..newcomer("calc") }];
    for seed in 0..20 {
        let played = train(Trainer::new(&subjects, Vec::new(), seed), 20, |_, _| true);
        let mut divisions =
            played.iter().map(|it| &it.question).filter(|it| it.topic() == Some("division"));
        assert!(divisions.any(|it| first_number(it) > 144), "{seed}");
    }
}

#[test]
fn a_sprint_of_one_operation_keeps_the_sizes_of_the_standard_one() {
    for like in deal(&standard_sprint(), 20) {
        let dealt = deal(&only_topic_of(&like, standard_sprint()).unwrap(), 100);
        assert!(dealt.iter().all(|question| question.topic() == like.topic()));
        let largest = |it: &Question| it.question().split(' ').flat_map(str::parse::<i64>).max();
        assert!(dealt.iter().filter(|it| largest(it) > Some(50)).count() > 40, "{like:?}");
    }
}
