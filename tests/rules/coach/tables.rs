//! Children who learn the times tables with `today`, with `train` or by sitting the check.

use std::time::Duration;

use brain_games::Question;
use brain_games::coach::{Records, Status};
use brain_games::modes::{self, Seed};
use brain_games::training::facts::{Fact, Knowledge};

use super::{Player, accuracy, due_in, goal, lowest, play, sit, spread};
use crate::facts::child::Child;
use crate::facts::models::{HalfLife, PowerLaw, Trace};
use crate::named_exam;

/// The seconds that a question takes besides remembering: typing, and reading what follows.
const SECONDS_A_QUESTION: f64 = 5.0;
const MASTERY: f64 = 0.9;

impl<T: Trace> Player for Child<T> {
    fn answer(&mut self, question: &Question, day: i64) -> (bool, Duration) {
        let answer = self.answer(Fact::asked_by(&question.question()).expect("a fact"), day);
        (answer.correct, answer.time)
    }
}

fn compare<T: Trace>() {
    let goal = goal("tables");
    let days = |lesson: &mut dyn FnMut(&mut Child<T>, &mut Records, u64)| {
        let of_one = |seed| {
            let (mut child, mut records) = (Child::<T>::new(seed), Records::none(goal, 0));
            let last = (0..365).find(|&day| {
                records.today = day;
                lesson(&mut child, &mut records, seed);
                child.mastery(day + 1) >= MASTERY
            });
            last.map_or(365, |day| day + 1)
        };
        spread((0..8).map(of_one).collect())
    };
    let mut accuracies = Vec::new();
    let today = days(&mut |child, records, seed| {
        accuracies.push(accuracy(&sit(goal, records, child, seed)))
    });
    let train = days(&mut |child, records, seed| {
        let tables = Vec::from_iter(2..=12);
        let tutor = crate::facts::tutor(
            &tables,
            Knowledge::new(records.facts.clone()),
            records.today,
            seed,
        );
        let due = due_in(&records.history, records.today);
        let session =
            modes::train(tutor.with_due(|| due), Some((300.0 / SECONDS_A_QUESTION) as u32));
        records.add(play(session, child, records.today).played());
    });
    // A check takes about three minutes with its rests, so five minutes hold five of them in three days.
    let check = days(&mut |child, records, seed| {
        for paper in 0..if records.today % 3 == 0 { 1 } else { 2 } {
            let seed = Seed::Fresh(seed * 1000 + 2 * records.today as u64 + paper);
            play(named_exam("tables").session(seed), child, records.today);
        }
    });
    let worst = lowest(accuracies);
    println!(
        "{}: today {today:?}, train {train:?}, check {check:?}, worst sitting {worst:.2}",
        T::NAME
    );
    assert!(today.1 <= train.1 && today.1 < check.0 && worst >= 0.65);
}

#[test]
fn today_teaches_the_tables_as_fast_as_train_and_faster_than_the_check() {
    compare::<HalfLife>();
    compare::<PowerLaw>();
}

/// Knows the facts whose product is at most this, and takes so many seconds.
struct Knows(i64, f64);

impl Player for Knows {
    fn answer(&mut self, question: &Question, _: i64) -> (bool, Duration) {
        let product: i64 = question.solution().parse().expect("a product");
        (product <= self.0, Duration::from_secs_f64(self.1))
    }
}

#[test]
fn every_fact_is_asked_by_the_fifth_sitting() {
    let goal = goal("tables");
    for (known, seconds) in [(0, 15.0), (20, 12.0), (50, 5.5), (50, 3.0), (144, 2.0)] {
        let mut records = Records::none(goal, 0);
        (0..5).for_each(|_| drop(sit(goal, &mut records, &mut Knows(known, seconds), 1)));
        assert!(goal.topics(&records).iter().all(|it| it.status != Status::New), "{known}");
        // A slow typist is quick within six seconds.
        let fluent = Fact::of_tables(&Vec::from_iter(2..=12)).into_iter().map(Fact::factors);
        let fluent = fluent.filter(|(a, b)| a * b <= known && seconds <= 6.0).count();
        assert_eq!(goal.standing(&records, None).now, Some(fluent as i32), "{known}");
    }
}
