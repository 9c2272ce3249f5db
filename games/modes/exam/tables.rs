//! England's Multiplication Tables Check, which children sit in year 4.

use std::ops::RangeInclusive;
use std::time::Duration;

use super::{Conditions, ExamFormat};
use crate::api::{Entry, Origin, Question, Rng};
use crate::quizzes::calculator::Calculator;
use crate::text::{msg, numbered};

const QUESTIONS: i64 = 25;
const TABLES: RangeInclusive<i64> = 2..=12;
const HARDER: [i64; 5] = [6, 7, 8, 9, 12];
const EASIER: [i64; 3] = [2, 5, 10];
/// The published limits: some tables, and how many questions they have between them.
const LIMITS: [(&[i64], RangeInclusive<i64>); 12] = [
    (&[2], 0..=2),
    (&[3], 1..=3),
    (&[4], 1..=3),
    (&[5], 1..=3),
    (&[6], 2..=4),
    (&[7], 2..=4),
    (&[8], 2..=4),
    (&[9], 2..=4),
    (&[10], 0..=2),
    (&[11], 1..=3),
    (&[12], 2..=4),
    (&[2, 5, 10], 3..=7),
];

pub const FORMAT: ExamFormat = ExamFormat {
    name: "tables",
    summary: msg!("year 4 tables check"),
    title: msg!("Practice for England's Multiplication Tables Check"),
    conditions: Conditions {
        questions: Some(QUESTIONS as u32),
        time: None,
        each: Some(Duration::from_secs(6)),
        rest: Duration::from_secs(3),
        has_choices: false,
        has_penalty: false,
    },
    nearest: "calc --tables 2-12 --rounds 25 --each 6",
    // The 1 times table is in no paper, so these give nothing away.
    warm_up: &["1 * 7", "4 * 1", "1 * 10"],
    paper,
    topic: |question| {
        let table = question.question_parts().first().map(ToString::to_string);
        numbered(msg!("{n} times table"), table.unwrap_or_default())
    },
};

fn paper(rng: &mut Rng) -> Vec<Question> {
    // Drawing loosely and then checking the limits keeps the paper of every seed that meets them.
    let mut facts =
        rng.until(|rng| facts(rng).unwrap_or_default(), |facts| keeps_the_limits(facts));
    rng.shuffle(&mut facts);
    let ask = |(table, row)| {
        let question = Entry::of::<Calculator>().parse(&format!("{table} * {row}"));
        question.expect("a product is a sum").with_origin(Origin::Exam)
    };
    facts.into_iter().map(ask).collect()
}

/// The first number names the table. The second numbers keep within one of the same limits.
fn keeps_the_limits(facts: &[(i64, i64)]) -> bool {
    LIMITS.iter().all(|(tables, limits)| {
        let first = facts.iter().filter(|(table, _)| tables.contains(table)).count() as i64;
        let second = facts.iter().filter(|(_, row)| tables.contains(row)).count() as i64;
        limits.contains(&first) && (limits.start() - 1..=limits.end() + 1).contains(&second)
    })
}

/// The table and the row of 25 questions, none twice or with its reverse, unless this draw fails.
fn facts(rng: &mut Rng) -> Option<Vec<(i64, i64)>> {
    let share = |table| (table, rng.between(if HARDER.contains(&table) { 2..=4 } else { 0..=3 }));
    let shares = Vec::from_iter(TABLES.map(share));
    let among = |tables: &[i64]| -> i64 {
        shares.iter().filter(|(table, _)| tables.contains(table)).map(|(_, share)| share).sum()
    };
    if among(&Vec::from_iter(TABLES)) != QUESTIONS || !(3..=7).contains(&among(&EASIER)) {
        return None;
    }
    let mut facts = Vec::new();
    for (table, share) in shares {
        for _ in 0..share {
            let is_new =
                |&row: &i64| !facts.contains(&(table, row)) && !facts.contains(&(row, table));
            let rows =
                Some(Vec::from_iter(TABLES.filter(is_new))).filter(|rows| !rows.is_empty())?;
            facts.push((table, *rng.pick(&rows)));
        }
    }
    Some(facts)
}
