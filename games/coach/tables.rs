//! The goal of knowing the times tables.

use super::facts::Facts;
use super::past::{Asked, Tally};
use super::tutor::Syllabus;
use super::{GoalKind, Measure, Order, PACE_ROUNDS, Records, STALE_DAYS, Status, Test, Topic};
use crate::modes::{Exam, TABLES_CHECK};
use crate::text::{msg, noun};
use crate::training::facts::{Fact, Knowledge, Standing, Tables};

const TABLES: [i64; 11] = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
/// More new facts than this would spoil a sitting. It is enough to ask them all in five.
const MOST_NEW: usize = 16;

pub(super) static KIND: GoalKind = GoalKind {
    name: "tables",
    numbers: None,
    names: &[],
    country: None,
    examples: &[(msg!("tables"), msg!("the times tables to 12 × 12, and the year 4 check"))],
    unit: Some(noun("fact")),
    is_for_a_child: true,
    test: Some(Test {
        title: msg!("a mock tables check: 25 questions, 6 seconds each"),
        minutes: 4,
        days_between: 7,
        is_ready,
        exam: |_| Exam::named(&TABLES_CHECK, None),
    }),
    // The facts have a history of their own.
    rounds: PACE_ROUNDS,
    labels: |_| Vec::new(),
    facts: Fact::usual,
    allows,
    measure: |_, records| Some(measure(records)),
    target: |_| Fact::usual().len() as i32,
    topics,
    syllabus,
};

/// The tables whose every fact is known.
pub(super) fn known(records: &Records) -> Vec<i64> {
    let knowledge = Knowledge::new(records.facts.clone());
    let is_known = |fact: &Fact| knowledge.standing(*fact, records.today) == Standing::Known;
    TABLES.into_iter().filter(|&table| Fact::of_tables(&[table]).iter().all(is_known)).collect()
}

fn allows(_: u32, asked: &Asked) -> bool {
    let fact = Fact::asked_by(&asked.text).map(Fact::factors);
    fact.is_some_and(|(a, b)| TABLES.contains(&a) && TABLES.contains(&b))
}

/// How many facts have this `standing`.
fn count(knowledge: &Knowledge, today: i64, standing: Standing) -> usize {
    Fact::usual().into_iter().filter(|&fact| knowledge.standing(fact, today) == standing).count()
}

fn measure(records: &Records) -> Measure {
    let knowledge = Knowledge::new(records.facts.clone());
    let [unasked, known, slow] = [Standing::NotAsked, Standing::Known, Standing::Slow]
        .map(|standing| count(&knowledge, records.today, standing));
    // Going from wrong to right is progress, even while the answer is slow.
    let lack = (Fact::usual().len() - known) as f64 - slow as f64 / 2.0;
    // After a long time away, every fact is checked again before the goal counts as reached.
    let mut last_answers = records.facts.iter().filter_map(|(_, answers)| answers.last());
    let is_unchecked = lack == 0.0 && last_answers.any(|it| records.today - it.day > STALE_DAYS);
    let is_firm = unasked == 0 && !is_unchecked;
    Measure { value: known as i32, lack, is_firm, held_back_by: None }
}

/// The check leans on the hard tables, so it would dishearten a child who knows under half.
fn is_ready(records: &Records) -> bool {
    let Measure { value, is_firm, .. } = measure(records);
    is_firm && 2 * value as usize >= Fact::usual().len()
}

fn topics(_: u32, records: &Records) -> Vec<Topic> {
    let knowledge = Knowledge::new(records.facts.clone());
    let mut all = knowledge.next_up(&Fact::usual(), records.today);
    all.extend(Vec::from_iter(Fact::usual().into_iter().filter(|fact| !all.contains(fact))));
    all.sort_by_key(|&fact| knowledge.standing(fact, records.today) != Standing::Shaky);
    let topic = |fact: Fact| {
        let (status, strength) = match knowledge.standing(fact, records.today) {
            Standing::NotAsked => (Status::New, 0.0),
            Standing::Shaky => (Status::Weak, 1.0),
            Standing::Slow => (Status::Weak, 2.0),
            Standing::Known => (Status::Secure, 3.0),
        };
        let answers = records.facts.iter().filter(|(of, _)| *of == fact).flat_map(|(_, it)| it);
        let tally = Tally::new(Tables::game(), answers.map(|it| (it.correct, it.time)));
        Topic { name: name(fact), status, strength, tally }
    };
    all.into_iter().map(topic).collect()
}

fn name(fact: Fact) -> String {
    let (a, b) = fact.factors();
    format!("{a}×{b}")
}

fn syllabus(_: u32, records: &Records, order: Order) -> Option<Box<dyn Syllabus>> {
    let knowledge = Knowledge::new(records.facts.clone());
    if let Some(topic) = order.topic {
        // One fact cannot fill a run, so it is drilled among the rest of its table.
        let fact = Fact::usual().into_iter().find(|&fact| name(fact) == topic)?;
        return Some(Box::new(Facts::new(&[fact.table()], knowledge, records.today)));
    }
    let unasked = count(&knowledge, records.today, Standing::NotAsked);
    let new = unasked.div_ceil(unasked.div_ceil(MOST_NEW).max(1));
    // The last rounds are left free, to go over what was missed, or in case time runs out.
    let rounds = (order.rounds as usize * 3 / 4).max(new.min(order.rounds as usize));
    let facts = Facts::new(&TABLES, knowledge, records.today).with_quota(new.min(rounds), rounds);
    let is_ordered = order.games.is_empty() || order.games.contains(&Tables::game());
    is_ordered.then(|| Box::new(facts) as _)
}
