//! The wrong ways in which people work out a sum with fractions.

use super::sum::Sum;
use super::written::Written;
use crate::api::blocks::Op;
use crate::maths::exact::Exact;
use crate::text::msg;

/// A wrong method, run on one question.
pub(super) struct Slip {
    pub(super) words: &'static str,
    /// What it works out in place of the question.
    pub(super) way: String,
    /// Nothing if it cannot be used on these numbers.
    pub(super) leads_to: Option<Exact>,
}

impl Slip {
    fn only_if(self, applies: bool) -> Self {
        Self { leads_to: self.leads_to.filter(|_| applies), ..self }
    }
}

/// A number as a pupil works it out: how, and its value.
type Worked = (String, i64);

fn kept(number: i64) -> Worked {
    (number.to_string(), number)
}

/// A pupil takes the smaller from the larger, divides the larger by it, and drops what is left.
fn worked(a: i64, op: Op, b: i64) -> Worked {
    let (a, b) = if matches!(op, Op::Sub | Op::Div) { (a.max(b), a.min(b)) } else { (a, b) };
    let value = if op == Op::Div { a.checked_div(b) } else { op.apply(a, b).ok() };
    (format!("({a} {} {b})", op.sign()), value.unwrap_or(0))
}

fn fraction(words: &'static str, whole: i64, top: Worked, bottom: Worked) -> Slip {
    let wholes = if whole == 0 { String::new() } else { format!("{whole} + ") };
    let leads_to = Exact::mixed(whole, top.1, bottom.1).ok();
    Slip { words, way: format!("{wholes}{}/{}", top.0, bottom.0), leads_to }
}

fn other_sum(words: &'static str, a: Written, op: Op, b: Written) -> Slip {
    Slip { words, way: format!("{a} {} {b}", op.sign()), leads_to: a.apply(op, b) }
}

/// The slips that exams offer as choices, the commonest first.
pub(super) fn classic(sum: &Sum) -> Vec<Slip> {
    match sum.op {
        Op::Add => adding(sum),
        Op::Sub => subtracting(sum),
        Op::Mul => multiplying(sum),
        Op::Div => dividing(sum),
    }
}

pub(super) fn of(sum: &Sum, given: Exact) -> Option<Slip> {
    let further = borrowed_rules(sum).into_iter().filter(|_| !sum.has_mixed());
    classic(sum).into_iter().chain(further).find(|slip| slip.leads_to == Some(given))
}

/// Subtracting equal bottoms leads to what is no number, such as 2/0.
pub(super) fn over_zero(sum: &Sum, typed: &str) -> Option<Slip> {
    let (a, b) = (sum.left, sum.right);
    let (top, bottom) = (worked(a.top, Op::Sub, b.top), worked(a.bottom, Op::Sub, b.bottom));
    let fits = sum.op == Op::Sub && typed.replace(' ', "") == format!("{}/{}", top.1, bottom.1);
    fits.then(|| fraction(BOTTOMS_SUBTRACTED, 0, top, bottom))
}

const TOPS_UNCHANGED: &str =
    msg!("You changed a bottom but not its top. They must change together.");
const BOTTOMS_SUBTRACTED: &str =
    msg!("You subtracted the bottoms too, but they only give the size of the pieces.");
const BOTTOMS_ADDED: &str =
    msg!("You added the bottoms too, but they only give the size of the pieces.");

fn adding(&Sum { left: a, right: b, .. }: &Sum) -> Vec<Slip> {
    let over =
        |words, bottom| fraction(words, a.whole + b.whole, worked(a.top, Op::Add, b.top), bottom);
    vec![
        over(BOTTOMS_ADDED, worked(a.bottom, Op::Add, b.bottom)),
        over(TOPS_UNCHANGED, kept(a.alike(b).0.bottom)),
        over(
            msg!("You added the tops while the bottoms were still different."),
            kept(a.bottom.max(b.bottom)),
        ),
        other_sum(msg!("You left out the wholes."), a.part(), Op::Add, b.part()),
        other_sum(msg!("You multiplied, but the sign says add."), a, Op::Mul, b),
        other_sum(msg!("You subtracted, but the sign says add."), a, Op::Sub, b),
    ]
}

fn subtracting(sum: &Sum) -> Vec<Slip> {
    let (a, b) = (sum.left, sum.right);
    let (x, y) = a.alike(b);
    let (wholes, bottom) = (a.whole - b.whole, x.bottom);
    let borrowing = |words, top| fraction(words, wholes, top, kept(bottom)).only_if(sum.borrows());
    let tops = (format!("({} − {})", a.top, b.top), a.top - b.top);
    vec![
        borrowing(
            msg!("You subtracted the fractions the wrong way round."),
            worked(x.top, Op::Sub, y.top),
        ),
        borrowing(
            msg!("You broke up a whole, but still counted it with the wholes."),
            worked(x.top + bottom, Op::Sub, y.top),
        ),
        fraction(
            BOTTOMS_SUBTRACTED,
            wholes,
            worked(a.top, Op::Sub, b.top),
            worked(a.bottom, Op::Sub, b.bottom),
        ),
        fraction(TOPS_UNCHANGED, wholes, tops, kept(bottom)),
        other_sum(msg!("You added, but the sign says subtract."), a, Op::Add, b),
    ]
}

fn multiplying(sum: &Sum) -> Vec<Slip> {
    let (a, b) = (sum.left, sum.right);
    let (by, scaled) = if a.is_whole() { (a, b.improper()) } else { (b, a.improper()) };
    let (tops, times) = (worked(a.top, Op::Mul, b.top), |number| worked(number, Op::Mul, by.whole));
    vec![
        fraction(
            msg!("You multiplied the bottom too, which leaves the fraction the same size."),
            0,
            times(scaled.top),
            times(scaled.bottom),
        )
        .only_if(by.is_whole()),
        fraction(
            msg!("You multiplied wholes and fractions separately, which leaves pieces out."),
            a.whole.max(1) * b.whole.max(1),
            tops.clone(),
            worked(a.bottom, Op::Mul, b.bottom),
        )
        .only_if(sum.has_mixed()),
        fraction(
            msg!("You kept the bottom, as in adding. Here the bottoms are multiplied too."),
            0,
            tops,
            kept(a.bottom),
        )
        .only_if(a.bottom == b.bottom),
        other_sum(
            msg!("You multiplied crosswise, but top goes with top and bottom with bottom."),
            a,
            Op::Mul,
            b.turned_over(),
        ),
        other_sum(msg!("You added, but the sign says multiply."), a, Op::Add, b),
    ]
}

fn dividing(&Sum { left: a, right: b, .. }: &Sum) -> Vec<Slip> {
    let times = |words, a, b| other_sum(words, a, Op::Mul, b);
    vec![
        times(msg!("You multiplied without turning the second number over."), a, b),
        times(
            msg!("You turned the first number over, but it is the second that turns."),
            a.turned_over(),
            b,
        ),
        times(
            msg!("You turned both numbers over, but only the second turns."),
            a.turned_over(),
            b.turned_over(),
        ),
    ]
}

/// Rules of one operation that are used in another, on two plain fractions.
fn borrowed_rules(&Sum { left: a, op, right: b, .. }: &Sum) -> Vec<Slip> {
    let ((x, y), (a, b)) = (a.improper().alike(b.improper()), (a.improper(), b.improper()));
    let (tops, bottoms) = (worked(a.top, op, b.top), worked(a.bottom, op, b.bottom));
    let (alike, common) = (worked(x.top, op, y.top), kept(x.bottom));
    let (larger, smaller) = (kept(a.bottom.max(b.bottom)), kept(a.bottom.min(b.bottom)));
    let slip =
        |words, top: &Worked, bottom: &Worked| fraction(words, 0, top.clone(), bottom.clone());
    let (product, differ) = (worked(a.bottom, Op::Mul, b.bottom), a.bottom != b.bottom);
    let multiplied = msg!("You multiplied the bottoms, but left the tops as they were.");
    match op {
        Op::Add => vec![
            slip(BOTTOMS_ADDED, &alike, &worked(x.bottom, op, x.bottom)),
            slip(multiplied, &tops, &product),
            slip(
                msg!("You added the tops while the bottoms were still different."),
                &tops,
                &smaller,
            ),
        ],
        Op::Sub => vec![
            slip(
                msg!("You subtracted the tops while the bottoms were still different."),
                &tops,
                &larger,
            ),
            slip(TOPS_UNCHANGED, &tops, &common),
            slip(multiplied, &tops, &product),
            slip(
                msg!("You subtracted the tops while the bottoms were still different."),
                &tops,
                &smaller,
            ),
        ],
        Op::Mul => vec![
            slip(
                msg!("You made the bottoms the same and kept that bottom, as in adding."),
                &alike,
                &common,
            ),
            other_sum(
                msg!("You turned a fraction over, which is only for dividing."),
                a.turned_over(),
                op,
                b,
            ),
            slip(
                msg!("You kept a bottom, as in adding. Here the bottoms are multiplied too."),
                &tops,
                &larger,
            ),
            slip(
                msg!("You multiplied the tops, but added the bottoms."),
                &tops,
                &worked(a.bottom, Op::Add, b.bottom),
            ),
            slip(
                msg!("You multiplied the bottoms, but added the tops."),
                &worked(a.top, Op::Add, b.top),
                &product,
            ),
            slip(TOPS_UNCHANGED, &tops, &common),
        ],
        Op::Div => vec![
            slip(msg!("You divided the tops and kept the bottom, as in adding."), &tops, &larger)
                .only_if(!differ),
            Slip {
                leads_to: Exact::fraction(x.top, y.top * x.bottom).ok(),
                ..slip(
                    msg!("You divided the tops and kept the bottom, as in adding."),
                    &alike,
                    &common,
                )
            }
            .only_if(x.top >= y.top),
            slip(
                msg!("You divided tops and bottoms, large by small, and dropped what was left."),
                &tops,
                &bottoms,
            ),
            slip(
                msg!("You made the bottoms the same and kept that bottom, as in adding."),
                &alike,
                &common,
            ),
            slip(
                msg!("You divided the tops and kept one bottom, but both bottoms count."),
                &tops,
                &larger,
            ),
            slip(TOPS_UNCHANGED, &tops, &common),
            slip(
                msg!("You multiplied the tops and kept the bottom. Turn the second over first."),
                &worked(x.top, Op::Mul, y.top),
                &common,
            ),
        ],
    }
}
