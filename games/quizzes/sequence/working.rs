//! The pieces that the rules' explanations are made of.

use super::row::Row;
use crate::api::blocks::Op;
use crate::maths::exact::Exact;
use crate::text::{Refusal, join, tr};

/// The stretch of a solved row that an explanation shows.
pub(super) struct Working<'a> {
    pub(super) row: &'a Row,
    pub(super) terms: &'a [Exact],
    pub(super) gap: usize,
}

impl Working<'_> {
    pub(super) fn write(&self, value: Exact) -> String {
        self.row.write(value)
    }

    /// `add 3` or `take away 3`.
    pub(super) fn adding(&self, step: Exact) -> String {
        let size = self.write(step).replace('-', "");
        if step.top() < 0 { tr!("take away {size}", size) } else { tr!("add {size}", size) }
    }

    /// `multiply by 3` or `divide by 3`.
    pub(super) fn multiplying(&self, ratio: Exact) -> String {
        let (op, by) = scaling(ratio);
        let by = self.write(by);
        if op == Op::Div { tr!("divide by {by}", by) } else { tr!("multiply by {by}", by) }
    }

    /// `+3` or `−3`.
    pub(super) fn signed(&self, step: Exact) -> String {
        let sign = if step.top() < 0 { '−' } else { '+' };
        format!("{sign}{}", self.write(step).trim_start_matches('-'))
    }

    /// A list whose entries each come from `span` terms. Those that the gap hides are bracketed.
    pub(super) fn marked(&self, entries: impl Iterator<Item = String>, span: usize) -> String {
        let mark = |(place, entry)| match (place..place + span).contains(&self.gap) {
            true => format!("[{entry}]"),
            false => entry,
        };
        join(entries.enumerate().map(mark), ", ")
    }

    /// The differences, or at `depth` 2 the differences of those.
    pub(super) fn differences(&self, depth: usize) -> Result<String, Refusal> {
        let steps = differences(self.terms, depth)?;
        Ok(self.marked(steps.into_iter().map(|step| self.signed(step)), depth + 1))
    }

    /// `12 × 2`, with brackets where the signs could mislead.
    pub(super) fn sum(&self, left: &str, op: Op, right: Exact) -> String {
        let text = self.write(right);
        match right.top() < 0 || (text.contains('/') && op.binds_tightly()) {
            true => format!("{left} {} ({text})", op.sign()),
            false => format!("{left} {} {text}", op.sign()),
        }
    }

    /// `12 + 3` or `12 − 3`, for a step that is taken forwards or undone.
    pub(super) fn stepped(&self, left: &str, step: Exact, forwards: bool) -> String {
        let op = if (step.top() >= 0) == forwards { Op::Add } else { Op::Sub };
        format!("{left} {} {}", op.sign(), self.write(step).trim_start_matches('-'))
    }

    /// `12 × 3` or `12 ÷ 3`, for a ratio that is applied forwards or undone.
    pub(super) fn scaled(&self, left: &str, ratio: Exact, forwards: bool) -> String {
        let (op, by) = scaling(ratio);
        self.sum(left, if (op == Op::Mul) == forwards { Op::Mul } else { Op::Div }, by)
    }

    /// The term `stride` places before the gap, or failing that after it, and whether it is before.
    pub(super) fn source(&self, stride: usize) -> (Exact, bool) {
        match self.gap.checked_sub(stride) {
            Some(place) => (self.terms[place], true),
            None => (self.terms[self.gap + stride], false),
        }
    }

    /// The last line: `sum` gives the missing number.
    pub(super) fn conclusion(&self, sum: &str, forwards: bool) -> String {
        let sum = format!("{sum} = {}", self.write(self.terms[self.gap]));
        if forwards {
            tr!("So the missing number is {sum}.", sum)
        } else {
            tr!("Work backwards: {sum}.", sum)
        }
    }

    /// The last line, by one step from the term `stride` places away.
    pub(super) fn by_step(&self, stride: usize) -> Result<String, Refusal> {
        let ((from, forwards), hidden) = (self.source(stride), self.terms[self.gap]);
        let step = hidden.apply(Op::Sub, from)?;
        Ok(self.conclusion(&self.stepped(&self.write(from), step, true), forwards))
    }
}

/// People divide by 2 sooner than multiply by a half.
pub(super) fn scaling(ratio: Exact) -> (Op, Exact) {
    match (ratio.top(), ratio.bottom()) {
        (sign @ (1 | -1), bottom @ 2..) => (Op::Div, (sign * bottom).into()),
        _ => (Op::Mul, ratio),
    }
}

/// The differences of `terms`, taken `depth` times over.
pub(super) fn differences(terms: &[Exact], depth: usize) -> Result<Vec<Exact>, Refusal> {
    (0..depth).try_fold(terms.to_vec(), |terms, _| {
        terms.windows(2).map(|pair| pair[1].apply(Op::Sub, pair[0])).collect()
    })
}
