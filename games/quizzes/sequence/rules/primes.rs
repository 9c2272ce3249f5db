//! The primes in order, rising or falling.

use super::{Row, Rule};
use crate::maths::exact::Exact;
use crate::text::{list, msg, tr};

pub(crate) static PRIMES: Rule = Rule {
    name: msg!("the primes"),
    // One term says where they start, and another which way they go.
    fixed_by: 2,
    hint: msg!("The differences will not help. Which numbers divide these?"),
    fill: |row| Ok(fill(row)),
    explain: |working| {
        let (terms, gap) = (working.terms, working.gap);

        let (from, hidden) = (working.source(1).0.top(), terms[gap].top());

        let odd = (from.min(hidden) + 1..from.max(hidden)).filter(|number| number % 2 == 1);
        let skipped = Vec::from_iter(odd.filter_map(product));
        let differences = working.differences(1)?;
        Ok(vec![
            match terms[0] < terms[1] {
                true => {
                    tr!("These are the primes in order: only 1 and the number itself divide each.")
                }
                false => tr!(
                    "These are the primes going down: only 1 and the number itself divide each."
                ),
            },
            match skipped.len() {
                1..=3 => {
                    tr!("Not prime: the even numbers, {skipped}.", skipped = list(skipped, "and"))
                }
                _ => tr!("The differences have no pattern: {differences}.", differences),
            },
            match hidden > from {
                true => tr!("The prime just after {from} is {hidden}.", from, hidden),
                false => tr!("The prime just before {from} is {hidden}.", from, hidden),
            },
        ])
    },
    slip: |_, given| {
        let product = product(given.top()).filter(|_| given.is_whole())?;
        Some(tr!("{product}, so it is not prime.", product))
    },
};

fn is_prime(number: i64) -> bool {
    u64::try_from(number).is_ok_and(primal::is_prime)
}

/// `91 = 7 × 13`, if it has a factor that is small enough to look for.
fn product(number: i64) -> Option<String> {
    let factor = (2..number.min(1000)).find(|factor| number % factor == 0)?;
    Some(format!("{number} = {factor} × {}", number / factor))
}

fn fill(row: &Row) -> Option<Exact> {
    row.shown.iter().all(|term| term.is_whole() && is_prime(term.top())).then_some(())?;
    let beside = |prime: Exact, upwards: bool| {
        let found = match upwards {
            true => (prime.top()..i64::MAX).skip(1).find(|&number| is_prime(number)),
            false => (2..prime.top()).rev().find(|&number| is_prime(number)),
        };
        found.map(Exact::from)
    };
    let rises = row.shown[0] < row.shown[1];
    let value = match row.gap {
        0 => beside(row.shown[0], !rises)?,
        gap => beside(row.shown[gap - 1], rises)?,
    };
    let terms = row.filled(value);
    terms.windows(2).all(|pair| beside(pair[0], rises) == Some(pair[1])).then_some(value)
}
