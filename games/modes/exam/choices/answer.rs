//! An answer as a value, and the small slips that can happen to any answer.

use crate::api::Question;
use crate::api::blocks::{Op, Part};
use crate::maths::decimal::Decimal;
use crate::maths::exact::Exact;
use crate::maths::typed::{self, Wanted};

/// A wrong choice is within this factor of the right one.
const FURTHEST: f64 = 101.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Answer {
    value: Exact,
    remainder: Option<i64>,
}

/// How all the choices of a question are written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Notation {
    Whole,
    Decimal,
    Fraction,
    Mixed,
}

impl Notation {
    pub(super) fn of(question: &Question, slips: &[String]) -> Self {
        let answers = question.solution() + &slips.concat();
        let parts = question.question_parts();
        let is_decimal = |part: &Part| matches!(part, Part::Decimal(_));
        let is_mixed = |part: &Part| matches!(part, Part::Mixed(..));
        match answers.contains('/') {
            true if parts.iter().any(is_mixed) || question.solution().contains(' ') => Self::Mixed,
            true => Self::Fraction,
            false if answers.contains('.') || parts.iter().any(is_decimal) => Self::Decimal,
            false => Self::Whole,
        }
    }
}

impl Answer {
    /// A number in any notation, or `3 r 2`. A percent sign is left off.
    pub(super) fn read(text: &str) -> Option<Self> {
        let (number, remainder) = match text.split_once(" r ") {
            Some((number, left)) => (number, Some(left.parse().ok()?)),
            None => (text, None),
        };
        Some(Self { value: typed::read(number, Wanted::Percentage)?.value, remainder })
    }

    pub(super) fn write(self, notation: Notation, is_unreduced: bool) -> String {
        let (top, bottom) = (self.value.top(), self.value.bottom());
        let scale = if is_unreduced { 2 } else { 1 };
        let fraction = |top| format!("{}/{}", top * scale, bottom * scale);
        match (self.remainder, notation) {
            (Some(left), _) => format!("{top} r {left}"),
            _ if bottom == 1 => top.to_string(),
            (_, Notation::Mixed) if top > bottom => {
                format!("{} {}", top / bottom, fraction(top % bottom))
            }
            (_, Notation::Mixed | Notation::Fraction) => fraction(top),
            _ => self.value.as_decimal().unwrap_or_else(|| fraction(top)),
        }
    }

    /// For putting answers in order. A remainder counts for less than a whole.
    pub(super) fn size(self) -> f64 {
        let left = self.remainder.unwrap_or(0) as f64;
        self.value.top() as f64 / self.value.bottom() as f64 + left / (left + 1.0)
    }

    /// Whether it cannot be ruled out by its sign or its size alone.
    pub(super) fn could_pass_for(self, right: Self) -> bool {
        let is_near = (1.0 / FURTHEST..FURTHEST).contains(&(self.size() / right.size()));
        let is_possible = self.remainder.is_none_or(|left| left > 0 && self.value.top() >= 0);
        // A ratio with 0 means nothing, so any two very small answers count as near.
        let is_small = |answer: Self| (0..=3).any(|count| answer.value == count.into());
        is_possible && (is_near || (is_small(self) && is_small(right)))
    }
}

/// A slip that needs no knowledge of the question.
#[derive(Clone, Copy)]
pub(super) enum Nudge {
    /// A miscount, or a carry that was dropped or counted twice.
    OutBy(Exact),
    /// The point in the wrong place, or cancelling on only one side of a fraction's line.
    Times(Exact),
    UpsideDown,
    RemainderOutBy(i64),
}

impl Nudge {
    /// The nudges that suit an answer such as `right`. One that is listed twice is picked twice as
    /// often.
    pub(super) fn all(right: Answer, notation: Notation) -> Vec<Self> {
        let is_fraction = matches!(notation, Notation::Fraction | Notation::Mixed);
        // The answer is this many `pieces`, of which `per_whole` make 1.
        let (pieces, per_whole) = match Decimal::of(right.value).filter(|_| !is_fraction) {
            Some(Decimal { digits, places }) => (digits.abs(), 10_i64.pow(places.unsigned_abs())),
            None => (right.value.top().abs().into(), right.value.bottom()),
        };
        let carries = [10, 20, 100].into_iter().filter(|&carry| pieces > (2 * carry).into());
        let counts = [1, 2].into_iter().chain((pieces < 20).then_some(3)).chain(carries);
        let counts = counts.flat_map(|count| [count, -count]);
        let out_by = counts.filter_map(|count| Exact::fraction(count, per_whole).ok());
        let mut all = Vec::from_iter(out_by.map(Self::OutBy));
        let factors: &[i64] = match notation {
            Notation::Whole => &[],
            Notation::Decimal => &[10, 10, 10, 100],
            Notation::Fraction | Notation::Mixed => &[2],
        };
        let ratios = factors.iter().flat_map(|&by| [(by, 1), (1, by)]);
        all.extend(ratios.filter_map(|(a, b)| Exact::fraction(a, b).ok()).map(Self::Times));
        all.extend((notation == Notation::Fraction).then_some(Self::UpsideDown));
        if right.remainder.is_some() {
            all.extend([-2, -1, 1, 2].map(Self::RemainderOutBy));
        }
        all
    }

    pub(super) fn apply(self, answer: Answer) -> Option<Answer> {
        let value = match self {
            Self::OutBy(amount) => answer.value.apply(Op::Add, amount),
            Self::Times(factor) => answer.value.apply(Op::Mul, factor),
            Self::UpsideDown => Exact::from(1).apply(Op::Div, answer.value),
            Self::RemainderOutBy(count) => {
                return Some(Answer { remainder: Some(answer.remainder? + count), ..answer });
            }
        };
        Some(Answer { value: value.ok()?, ..answer })
    }
}
