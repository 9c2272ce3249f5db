//! The trading firms' test of 80 questions in 8 minutes.

use std::collections::HashSet;
use std::time::Duration;

use num_integer::lcm;

use super::{Conditions, ExamFormat};
use crate::api::blocks::{Op, Part};
use crate::api::{Entry, Origin, Question, Rng};
use crate::maths::exact::Exact;
use crate::quizzes::{calculator::Calculator, decimals::Decimals, fractions::Fractions};
use crate::text::msg;

const QUESTIONS: usize = 80;
/// Each of these is asked equally often, with each operation.
const MIX: [Numbers; 5] =
    [Numbers::Whole, Numbers::Whole, Numbers::Decimal, Numbers::Decimal, Numbers::Fraction];
const PERCENT_MISSING: u8 = 35;
const BOTTOMS: [i64; 9] = [2, 3, 4, 5, 6, 8, 9, 10, 12];
/// A larger common bottom takes more than the six seconds that a question has.
const LARGEST_COMMON_BOTTOM: i64 = 24;

pub const FORMAT: ExamFormat = ExamFormat {
    name: "80in8",
    summary: msg!("trading firms' test"),
    title: msg!("Practice for the trading firms' 80 in 8"),
    conditions: Conditions {
        questions: Some(QUESTIONS as u32),
        time: Some(Duration::from_secs(8 * 60)),
        each: None,
        rest: Duration::ZERO,
        has_choices: true,
        has_penalty: true,
    },
    nearest: "calc decimals fractions --ops add,sub,mul,div --rounds 80 --time 480 --choices --penalty",
    warm_up: &[],
    paper,
    topic,
};

#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    Whole,
    Decimal,
    Fraction,
}

impl Numbers {
    fn game(self) -> Entry {
        match self {
            Self::Whole => Entry::of::<Calculator>(),
            Self::Decimal => Entry::of::<Decimals>(),
            Self::Fraction => Entry::of::<Fractions>(),
        }
    }

    /// Two numbers to add or to multiply, or nothing if this draw is too hard or too easy.
    fn pair(self, op: Op, rng: &mut Rng) -> Option<(Exact, Exact)> {
        match (self, op) {
            (Self::Whole, Op::Add) => {
                let largest = *rng.pick(&[99, 499]);
                Some((rng.between(21..=499).into(), rng.between(12..=largest).into()))
            }
            (Self::Whole, _) => {
                let sizes = [(13..=99, 3..=9), (12..=25, 11..=15), (101..=199, 3..=5)];
                let (a, b) = rng.pick(&sizes).clone();
                Some((rng.between(a).into(), rng.between(b).into()))
            }
            (Self::Decimal, Op::Add) => {
                let places = rng.between(1..=3);
                let fewer = (places - rng.between(0..=1)).max(1);
                decimal(rng.between(11..=299), places).zip(decimal(rng.between(2..=99), fewer))
            }
            (Self::Decimal, _) => {
                let places = rng.between(1..=3);
                let first = rng.between(0..=places);
                let second = decimal(rng.between(2..=9), places - first);
                decimal(rng.between(3..=35), first).zip(second)
            }
            (Self::Fraction, _) => fraction(rng).zip(fraction(rng)).filter(|(a, b)| {
                op == Op::Mul || lcm(a.bottom(), b.bottom()) <= LARGEST_COMMON_BOTTOM
            }),
        }
    }

    fn write(self, number: Exact) -> String {
        let decimal = number.as_decimal().filter(|_| self == Self::Decimal);
        decimal.unwrap_or_else(|| number.to_string())
    }
}

fn decimal(digits: i64, places: i64) -> Option<Exact> {
    Exact::decimal(digits, places as u32).ok().filter(|_| digits % 10 != 0)
}

fn fraction(rng: &mut Rng) -> Option<Exact> {
    let bottom = *rng.pick(&BOTTOMS);
    Exact::fraction(rng.between(1..=bottom - 1), bottom).ok()
}

/// An addition or a multiplication, the smaller number first. A paper uses each only once.
type Operands = (Exact, char, Exact);

fn paper(rng: &mut Rng) -> Vec<Question> {
    let kinds = MIX.into_iter().flat_map(|numbers| Op::ALL.map(|op| (numbers, op)));
    let mut kinds = Vec::from_iter(kinds.cycle().take(QUESTIONS));
    rng.shuffle(&mut kinds);
    let mut used = HashSet::new();
    let deal = |(numbers, op)| loop {
        if let Some((operands, question)) = draw(numbers, op, rng)
            && used.insert(operands)
        {
            break question.with_origin(Origin::Exam);
        }
    };
    kinds.into_iter().map(deal).collect()
}

/// A subtraction or a division is made by reversing an addition or a multiplication, so that it
/// comes out neatly.
fn draw(numbers: Numbers, op: Op, rng: &mut Rng) -> Option<(Operands, Question)> {
    let forwards = if op.binds_tightly() { Op::Mul } else { Op::Add };
    let (x, y) = numbers.pair(forwards, rng)?;
    let (x, y) = rng.either_way(x, y);
    let total = x.apply(forwards, y).ok()?;
    let terms = if op == forwards { [x, y, total] } else { [total, x, y] };
    let ([a, b, result], sign) = (terms.map(|term| numbers.write(term)), op.key());
    let text = match (rng.chance(PERCENT_MISSING), rng.chance(50)) {
        (false, _) => format!("{a} {sign} {b}"),
        (true, true) => format!("? {sign} {b} = {result}"),
        (true, false) => format!("{a} {sign} ? = {result}"),
    };
    Some(((x.min(y), forwards.key(), x.max(y)), numbers.game().parse(&text).ok()?))
}

fn topic(question: &Question) -> String {
    const TOPICS: [[&str; 3]; 3] = [
        [msg!("missing whole numbers"), msg!("missing decimals"), msg!("missing fractions")],
        [
            msg!("adding and subtracting whole numbers"),
            msg!("adding and subtracting decimals"),
            msg!("adding and subtracting fractions"),
        ],
        [
            msg!("multiplying and dividing whole numbers"),
            msg!("multiplying and dividing decimals"),
            msg!("multiplying and dividing fractions"),
        ],
    ];
    let parts = question.question_parts();
    let has = |op| parts.contains(&Part::Sign(op));
    let sort = if parts.contains(&Part::Unknown) {
        0
    } else if has(Op::Add) || has(Op::Sub) {
        1
    } else {
        2
    };
    let numbers = [Numbers::Whole, Numbers::Decimal, Numbers::Fraction]
        .into_iter()
        .find(|it| it.game() == question.settings().game());
    TOPICS[sort][numbers.unwrap_or(Numbers::Whole) as usize].to_owned()
}
