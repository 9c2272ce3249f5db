//! A simulated child who knows the easy tables.

use std::collections::BTreeMap;
use std::time::Duration;

use brain_games::Rng;
use brain_games::coach::Past;
use brain_games::training::facts::{Fact, Recall};

use super::all_facts;
use super::models::Trace;

const KNOWN_TABLES: [i64; 5] = [2, 3, 4, 5, 10];
/// How often an answer that was remembered is mistyped.
const SLIP_PERCENT: u8 = 3;
/// The time from one question to the next, in days.
const TURN: f64 = 10.0 / 86_400.0;

pub struct Child<T> {
    traces: BTreeMap<Fact, T>,
    slowness: f64,
    rng: Rng,
    now: f64,
    /// Every answer so far, as the records would have it.
    pub answers: BTreeMap<Fact, Vec<Recall>>,
    /// The rounds that the tutor has dealt.
    pub history: Vec<Past>,
}

impl<T: Trace> Child<T> {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let (aptitude, slowness) = (within(1.5, &mut rng), within(1.3, &mut rng));
        let known = Fact::of_tables(&KNOWN_TABLES);
        let trace = |fact| {
            let ease = aptitude * within(1.5, &mut rng);
            (fact, if known.contains(&fact) { T::learnt(ease) } else { T::unmet(ease) })
        };
        let traces = all_facts().into_iter().map(trace).collect();
        Self { traces, slowness, rng, now: 0.0, answers: BTreeMap::new(), history: Vec::new() }
    }

    pub fn answer(&mut self, fact: Fact, day: i64) -> Recall {
        self.now = self.now.max(day as f64) + TURN;
        let trace = self.traces.get_mut(&fact).expect("a fact of the tables");
        let chance = trace.recall(self.now);
        let recalled = fraction(&mut self.rng) < chance;
        trace.practise(self.now, recalled);
        let seconds = (2.0 + 4.0 * (1.0 - chance)) * self.slowness * within(1.3, &mut self.rng);
        let correct = recalled && !self.rng.chance(SLIP_PERCENT);
        let answer = Recall { day, correct, time: Duration::from_secs_f64(seconds) };
        self.answers.entry(fact).or_default().push(answer);
        answer
    }

    /// The share of all facts that they would remember on `day`, before any practice.
    pub fn mastery(&self, day: i64) -> f64 {
        let recalls = self.traces.values().map(|trace| trace.recall(day as f64));
        recalls.sum::<f64>() / self.traces.len() as f64
    }

    pub fn accuracy(&self) -> f64 {
        let answers = || self.answers.values().flatten();
        answers().filter(|answer| answer.correct).count() as f64 / answers().count() as f64
    }
}

fn fraction(rng: &mut Rng) -> f64 {
    rng.between(0..=999_999) as f64 / 1e6
}

/// A number from 1 / `factor` to `factor`.
fn within(factor: f64, rng: &mut Rng) -> f64 {
    factor.powf(2.0 * fraction(rng) - 1.0)
}
