//! Factors, multiples and primes.

use num_integer::{Integer, Roots};

use crate::api::blocks::Op;
use crate::maths::answer::{Answer, Joint, listed};
use crate::maths::methods::working::Working;
use crate::maths::primes::factorise;
use crate::maths::term::Term;
use crate::text::{Refusal, join, lines, msg, refuse, tr, translated, typed};

/// So that a list of factors can be read, and is found at once.
const LARGEST: i64 = 1_000_000;
const LONGEST_LIST: i64 = 100;
/// A list of multiples is written out only if it reaches the common one so soon.
const MOST_MULTIPLES: i64 = 12;

fn counting_number(working: &mut Working, term: &Term) -> Result<i64, Refusal> {
    match working.whole(term)? {
        number @ 1..=LARGEST => Ok(number),
        _ => refuse!("That needs whole numbers from 1 to {largest}.", largest = LARGEST),
    }
}

fn all(working: &mut Working, terms: &[Term]) -> Result<Vec<i64>, Refusal> {
    terms.iter().map(|term| counting_number(working, term)).collect()
}

fn pairs(number: i64) -> impl Iterator<Item = [i64; 2]> {
    (1..=number.sqrt())
        .filter(move |small| number % small == 0)
        .map(move |small| [small, number / small])
}

fn factors_of(number: i64) -> Vec<i64> {
    let mut factors = Vec::from_iter(pairs(number).flatten());
    factors.sort_unstable();
    factors.dedup();
    factors
}

pub(super) fn factors(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let number = counting_number(working, &terms[0])?;
    working.say(tr!(
        "Try 1, 2, 3 and so on for pairs that multiply to {number}, until the two meet.",
        number
    ));
    let pairs = listed(pairs(number).map(|[a, b]| format!("{a}\u{a0}×\u{a0}{b}")));
    lines::filled(pairs.split(' '))
        .into_iter()
        .for_each(|line| working.say(line.replace('\u{a0}', " ")));
    let factors = factors_of(number);
    let inner = factors.iter().copied().filter(|&it| it != 1 && it != number);
    working
        .trap(Answer::wholes(Joint::Set, inner), tr!("1 and the number itself are factors too."));
    Ok(Answer::wholes(Joint::Set, factors))
}

pub(super) fn common_factors(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let numbers = all(working, terms)?;
    for &number in &numbers {
        working.say(tr!(
            "The factors of {number} are {factors}.",
            number,
            factors = listed(factors_of(number))
        ));
    }
    working.say(tr!("Keep those that are in every list."));
    Ok(Answer::wholes(Joint::Set, factors_of(numbers.iter().fold(0, |all, it| it.gcd(&all)))))
}

pub(super) fn greatest_common_factor(
    working: &mut Working,
    terms: &[Term],
) -> Result<Answer, Refusal> {
    let numbers = all(working, terms)?;
    let greatest = numbers.iter().fold(0, |all, it| it.gcd(&all));
    let common = factors_of(greatest);
    working.say(tr!("The factors that they share are {common}.", common = listed(&common)));
    working.say(tr!("The biggest of those is {greatest}.", greatest));
    for smaller in common.into_iter().filter(|&it| it < greatest) {
        working.trap(smaller.into(), tr!("That is a common factor, but there is a bigger one."));
    }
    Ok(greatest.into())
}

pub(super) fn prime(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let number = counting_number(working, &terms[0])?;
    let pair = pairs(number).nth(1);
    working.say(match pair {
        Some([a, b]) => tr!("{number} = {a} × {b}, so it is not prime.", number, a, b),
        None if number == 1 => refuse!("1 has no prime factors."),
        None => tr!("Only 1 and {number} go into {number}, so it is prime.", number),
    });
    Ok(Answer::Word(typed::yes_no_word(pair.is_none())))
}

pub(super) fn prime_factors(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let mut number = counting_number(working, &terms[0])?;
    let primes = factorise(number).0;
    match primes[..] {
        [] => refuse!("1 has no prime factors."),
        [_] => working.say(tr!("{number} is prime, so it is its only prime factor.", number)),
        _ => working.say(tr!("Divide by the smallest prime that goes in, until a prime is left.")),
    }
    for prime in &primes[..primes.len() - 1] {
        working.say(format!("{number} ÷ {prime} = {}.", number / prime));
        number /= prime;
    }
    Ok(Answer::wholes(Joint::Product, primes))
}

fn multiples(working: &mut Working, number: i64, count: i64) -> Result<Answer, Refusal> {
    if !(1..=LONGEST_LIST).contains(&count) {
        refuse!("I list between 1 and {most} multiples.", most = LONGEST_LIST);
    }
    working.say(tr!(
        "Count in steps of {number}, from 1 × {number} to {count} × {number}.",
        number,
        count
    ));
    Ok(Answer::wholes(Joint::Set, (1..=count).map(|times| times * number)))
}

/// So many multiples of a number, which comes first.
pub(super) fn first_multiples(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let numbers = all(working, terms)?;
    multiples(working, numbers[0], numbers[1])
}

/// The multiples of a number that are less than the second.
pub(super) fn multiples_below(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let numbers = all(working, terms)?;
    multiples(working, numbers[0], (numbers[1] - 1) / numbers[0])
}

pub(super) fn least_common_multiple(
    working: &mut Working,
    terms: &[Term],
) -> Result<Answer, Refusal> {
    let numbers = all(working, terms)?;
    let least = numbers.iter().try_fold(1, |all: i64, it| Op::Mul.apply(all / all.gcd(it), *it))?;
    let are_listed = numbers.iter().all(|number| least / number <= MOST_MULTIPLES);
    for &number in &numbers {
        working.say(match are_listed {
            true => tr!(
                "Multiples of {number}: {multiples}.",
                number,
                multiples = listed((1..=least / number).map(|it| it * number))
            ),
            false if number == 1 => continue,
            false => format!("{number} = {}.", join(factorise(number).0, " × ")),
        });
    }
    working.say(if are_listed {
        tr!("The first that is in every list is {least}.", least)
    } else {
        tr!(
            "Take each prime as often as any one of them has it: {product} = {least}.",
            product = join(factorise(least).0, " × "),
            least
        )
    });
    if let Ok(product) = numbers.iter().try_fold(1, |all, &it| Op::Mul.apply(all, it)) {
        working.trap(product.into(), tr!("That is a common multiple, but there is a smaller one."));
    }
    let greatest = numbers.iter().fold(0, |all, it| it.gcd(&all));
    working.trap(
        greatest.into(),
        tr!("That is a common factor. A multiple is in the times table of each."),
    );
    Ok(least.into())
}

/// Whether the first goes into the second.
pub(super) fn divides(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let (by, total) = (working.whole(&terms[0])?, working.whole(&terms[1])?);
    let is_exact = working.divide(total, by)?.left == 0;
    working.say(match is_exact {
        true => tr!("Nothing is left over, so {by} is a factor of {total}.", by, total),
        false => tr!("Something is left over, so {by} is not a factor of {total}.", by, total),
    });
    Ok(Answer::Word(typed::yes_no_word(is_exact)))
}

pub(super) fn next_prime(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let mut number = counting_number(working, &terms[0])? + 1;
    let mut passed = Vec::new();
    while let Some([a, b]) = pairs(number).nth(1) {
        passed.push(format!("{number} = {a} × {b}"));
        number += 1;
    }
    if !passed.is_empty() {
        working.say(tr!("These are not prime: {passed}.", passed = listed(passed)));
    }
    working.say(tr!("Only 1 and {number} go into {number}, so it is prime.", number));
    Ok(number.into())
}

pub(super) fn parity(working: &mut Working, terms: &[Term]) -> Result<Answer, Refusal> {
    let size = if let Term::Negative(size) = &terms[0] { size } else { &terms[0] };
    let value = working.whole(size)?;
    let word = if value.is_even() { msg!("even") } else { msg!("odd") };
    working.say(tr!("The last digit of {value} is {last}.", value, last = value % 10));
    let endings = crate::text::list((value % 2..10).step_by(2), "or");
    working.say(tr!(
        "A number that ends in {endings} is {value}.",
        endings,
        value = translated(word)
    ));
    Ok(Answer::Word(word))
}
