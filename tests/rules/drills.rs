//! What is advised for a weak skill asks questions like those that were missed.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use brain_games::coach::{Asked, OneSkill, Past, SkillRecord, Tutor, weakest_skills};
use brain_games::modes::EXAMS;
use brain_games::training::Performance;
use brain_games::{Origin, Question, only_topic_of, standard_sprint};

use crate::training::{newcomer, train, tutor};
use crate::{deal, every_quiz, game, named_exam, paper_of};

pub fn answered(questions: impl IntoIterator<Item = Question>, correct: bool) -> Vec<Past> {
    let performance = Performance { level: None, correct, assisted: false, time: Duration::ZERO };
    let past = |question| Past {
        asked: Asked::of(&question).into(),
        performance,
        origin: Origin::Level,
        day: 0,
    };
    questions.into_iter().map(past).collect()
}

pub fn sums(texts: &str, correct: bool) -> Vec<Past> {
    answered(texts.split(", ").map(|text| game("calc").parse(text).expect("a sum")), correct)
}

const SEVENS: &str = "693 / 7, 574 / 7, 448 / 7, 651 / 7, 392 / 7, 525 / 7";

fn first_number(question: &Question) -> i64 {
    question.question().split(' ').next().and_then(|it| it.parse().ok()).expect("a number")
}

/// The questions of a drill in which every answer `is_right`, or none is.
fn drill(
    skill: &SkillRecord,
    due: &[Past],
    rounds: u32,
    is_right: bool,
    seed: u64,
) -> Vec<Question> {
    let syllabus = OneSkill { skill: skill.clone(), is_allowed: Box::new(|_| true) };
    let due = due.to_vec();
    let tutor = Tutor::new(Box::new(syllabus), 0, seed).with_due(|| due);
    train(tutor, rounds, |_, _| is_right).into_iter().map(|round| round.question).collect()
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
    let (mut dealt, mut new) = (0, 0);
    for ((_, name), examples) in examples {
        let history = answered(examples.iter().take(6).cloned(), false);
        let skill = SkillRecord::all(&history).find(|it| it.name == name).unwrap();
        for question in drill(&skill, &[], 10, true, 1) {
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
        let weak = weakest_skills(&sums(missed, false));
        let dealt = drill(&weak[0], &[], 40, true, 1);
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
fn six_missed_divisions_soon_bring_new_ones_however_the_run_goes() {
    let spread = [
        "693 / 7, 368 / 4, 522 / 6, 747 / 9, 584 / 8, 291 / 3",
        "56 / 7, 24 / 4, 54 / 6, 72 / 9, 40 / 8, 27 / 3",
    ];
    let players: [fn(&Question) -> bool; 3] =
        [|_| true, |it| it.topic() != Some("division"), |_| false];
    for missed in spread.into_iter().chain([SEVENS]).map(|texts| sums(texts, false)) {
        let weak = weakest_skills(&missed);
        let is_new = |it: &Question| missed.iter().all(|miss| miss.asked.text != it.question());
        for (seed, knows) in (0..100).flat_map(|seed| players.map(|knows| (seed, knows))) {
            let played =
                train(tutor(&[newcomer("calc")], &weak, &missed, seed), 10, |it, _| knows(it));
            let asked = Vec::from_iter(played.iter().map(|round| &round.question));
            assert!(
                asked.iter().any(|it| it.topic() == Some("division") && is_new(it)),
                "{asked:?}"
            );
        }
    }
}

#[test]
fn no_drill_keeps_to_one_number() {
    for texts in ["? - 10 = 19", "? - 10 = 19, ? - 10 = 14, ? - 10 = 31", "100 - 37", "12 + ? = 20"]
    {
        let missed = sums(texts, false);
        let skill = SkillRecord::all(&missed).next().unwrap();
        for (seed, is_right) in (0..20).flat_map(|seed| [(seed, true), (seed, false)]) {
            let (asked, mut uses) = (drill(&skill, &missed, 20, is_right, seed), BTreeMap::new());
            for text in asked.iter().map(|question| question.question()) {
                for number in BTreeSet::from_iter(text.split(' ').flat_map(str::parse::<i64>)) {
                    *uses.entry(number).or_insert(0) += 1;
                }
            }
            assert!(uses.values().all(|&times| times <= 13), "{asked:?}");
        }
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
