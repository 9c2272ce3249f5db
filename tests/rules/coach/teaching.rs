//! What a child who is stuck is shown and asked.

use std::time::Duration;

use brain_games::coach::Records;
use brain_games::{Origin, Question};

use super::pupils::topic_of;
use super::{Player, goal, sit};
use crate::school::row;

/// Knows everything but one kind of question.
struct Stuck(&'static str);

impl Player for Stuck {
    fn answer(&mut self, question: &Question, _: i64) -> (bool, Duration) {
        (topic_of(question).1 != self.0, Duration::from_secs(9))
    }
}

#[test]
fn a_stuck_child_sees_an_example_and_then_goes_back_to_what_the_topic_needs() {
    let (goal, label) = (goal("year 2"), "missing-within-100/first");
    let (mut records, mut misses, mut steps_back) = (Records::none(goal, 0), 0, 0);
    for _ in 0..10 {
        let asked = Vec::from_iter(
            sit(goal, &mut records, &mut Stuck(label), 1).into_iter().map(|it| it.question),
        );
        let is_second_try = |it: &Question| it.settings().origin() == Origin::SecondTry;
        let own = asked.iter().filter(|it| topic_of(it).1 == label);
        assert!(own.clone().count() <= 6 && (misses < 2 || !own.clone().any(is_second_try)));
        for (at, question) in asked.iter().enumerate().filter(|(_, it)| topic_of(it).1 == label) {
            misses += 1;
            if is_second_try(question) {
                continue;
            }
            if misses > 2 {
                let example = question.example().expect("an example");
                assert!(topic_of(example).1 == label && example != question);
                assert!(!example.picture().is_empty());
            }
            match (misses, asked[at + 1..].iter().find(|it| !is_second_try(it)).map(topic_of)) {
                (2, Some((_, next))) => assert_eq!(next, label),
                (3.., Some((next, _))) => {
                    assert!(row("missing-within-100").needs.contains(&&*next), "{next}");
                    steps_back += 1;
                }
                _ => {}
            }
        }
    }
    assert!(steps_back > 3, "{steps_back}");
}

#[test]
fn only_the_first_question_of_a_new_topic_has_an_example_if_all_goes_well() {
    let (goal, mut met) = (goal("CE1"), Vec::new());
    let mut records = Records::none(goal, 0);
    for round in (0..3).flat_map(|_| sit(goal, &mut records, &mut Stuck("nothing"), 1)) {
        let (id, _) = topic_of(&round.question);
        let is_new = row(&id).years[1] == Some(2) && !met.contains(&id);
        assert_eq!(round.question.example().is_some(), is_new, "{:?}", round.question);
        met.push(id);
    }
}

#[test]
fn a_year_has_a_mock_every_two_weeks_only_if_it_has_a_date() {
    let goal = goal("year 1");
    for (has_a_date, days) in [(true, &[4, 18][..]), (false, &[])] {
        let mut records = Records { has_a_date, ..Records::none(goal, 0) };
        (0..20).for_each(|_| drop(sit(goal, &mut records, &mut Stuck("nothing"), 1)));
        assert_eq!(Vec::from_iter(records.scores.iter().map(|&(day, _)| day)), days);
    }
}
