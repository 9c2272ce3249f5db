//! The tutor against random drill and a Leitner box, on simulated children.

use brain_games::Rng;
use brain_games::coach::Past;
use brain_games::training::facts::{Knowledge, Recall};

use super::child::Child;
use super::models::{HalfLife, PowerLaw, Trace};
use super::{TABLES, all_facts, play};
use crate::coach::due_in;

const QUESTIONS_A_DAY: u32 = 20;
const GOAL: f64 = 0.9;
const DAYS_AT_MOST: i64 = 365;

/// One day's questions.
type Lesson<T> = fn(&mut Child<T>, i64, &mut Rng);

fn drill<T: Trace>(child: &mut Child<T>, day: i64, rng: &mut Rng) {
    let facts = all_facts();
    for _ in 0..QUESTIONS_A_DAY {
        child.answer(*rng.pick(&facts), day);
    }
}

/// Five boxes, asked after 1, 2, 4, 8 and 16 days. A right answer moves a card up, and a miss
/// back to the first. Due cards come first, then new ones in order, then those due soonest.
fn leitner<T: Trace>(child: &mut Child<T>, day: i64, _: &mut Rng) {
    let place = |answers: &Vec<Recall>| {
        let streak = answers.iter().rev().take_while(|answer| answer.correct).take(4).count();
        let due = answers[answers.len() - 1].day + (1 << streak);
        if due <= day { (0, streak as i64) } else { (2, due) }
    };
    let mut cards = all_facts();
    cards.sort_by_key(|fact| child.answers.get(fact).map_or((1, 0), place));
    for &fact in &cards[..QUESTIONS_A_DAY as usize] {
        child.answer(fact, day);
    }
}

fn tutor<T: Trace>(child: &mut Child<T>, day: i64, rng: &mut Rng) {
    let knowledge = Knowledge::new(child.answers.clone());
    let tutor = super::tutor(&TABLES, knowledge, day, rng.between(0..=i64::MAX) as u64);
    let due = due_in(&child.history, day);
    let played = play(tutor.with_due(|| due), QUESTIONS_A_DAY, |fact| child.answer(fact, day));
    child.history.extend(played.iter().map(|round| Past::of(round, day)));
}

/// How some children did until each reached the goal.
struct Outcome {
    mean_days: f64,
    /// Those who did not get there. Each counts as `DAYS_AT_MOST`.
    unfinished: usize,
    /// Each child's share of right answers, the lowest first.
    accuracies: Vec<f64>,
}

impl Outcome {
    fn of<T: Trace>(lesson: Lesson<T>, seeds: std::ops::Range<u64>) -> Self {
        let (mut days, mut unfinished, mut accuracies) = (0, 0, Vec::new());
        for seed in seeds {
            let (mut child, mut rng) = (Child::new(seed), Rng::new(!seed));
            let last_day = (0..DAYS_AT_MOST).find(|&day| {
                lesson(&mut child, day, &mut rng);
                child.mastery(day + 1) >= GOAL
            });
            days += last_day.map_or(DAYS_AT_MOST, |day| day + 1);
            unfinished += usize::from(last_day.is_none());
            accuracies.push(child.accuracy());
        }
        accuracies.sort_by(f64::total_cmp);
        Self { mean_days: days as f64 / accuracies.len() as f64, unfinished, accuracies }
    }

    fn accuracy(&self) -> f64 {
        self.accuracies.iter().sum::<f64>() / self.accuracies.len() as f64
    }
}

fn compare<T: Trace>(seeds: std::ops::Range<u64>) {
    let [drill, leitner, tutor] =
        [drill::<T>, leitner, tutor].map(|lesson| Outcome::of(lesson, seeds.clone()));
    for (name, outcome) in [("drill", &drill), ("Leitner", &leitner), ("tutor", &tutor)] {
        println!(
            "{:9} {name:7} {:5.1} days, {:.2} of drill's, {:.1}% right, lowest {:.1}%, {} unfinished",
            T::NAME,
            outcome.mean_days,
            outcome.mean_days / drill.mean_days,
            100.0 * outcome.accuracy(),
            100.0 * outcome.accuracies[0],
            outcome.unfinished,
        );
    }
    assert!(tutor.mean_days <= drill.mean_days / 2.0);
    assert!(tutor.accuracy() > leitner.accuracy());
    assert!(tutor.accuracy() >= 0.7);
}

#[test]
fn the_children_start_out_knowing_the_45_facts_of_the_easy_tables() {
    for seed in 0..8 {
        let starts =
            [Child::<HalfLife>::new(seed).mastery(0), Child::<PowerLaw>::new(seed).mastery(0)];
        assert!(starts.iter().all(|share| (43.0..=45.0).contains(&(share * 66.0))), "{starts:?}");
    }
}

#[test]
fn children_whose_memories_have_a_half_life_learn_twice_as_fast_as_by_drill() {
    compare::<HalfLife>(0..8);
}

#[test]
fn children_whose_memories_fade_by_a_power_law_learn_twice_as_fast_as_by_drill() {
    compare::<PowerLaw>(0..8);
}

/// The tutor was not tuned on these children.
#[test]
#[ignore = "prints the figures of docs/methods.md"]
fn tables_figures() {
    compare::<HalfLife>(1000..1100);
    compare::<PowerLaw>(1000..1100);
}
