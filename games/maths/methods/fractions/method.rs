//! How a teacher works out a sum with fractions, in at most three lines.

use num_integer::gcd;

use super::sum::Sum;
use super::written::Written;
use crate::api::blocks::Op;
use crate::text::{clauses, join, labelled, lines, list, tr};

/// Up to this, it is easier to multiply and then simplify than to cancel.
const SMALL_PRODUCT: i64 = 24;

pub(super) fn of(sum: &Sum) -> Vec<String> {
    match sum.op {
        Op::Add | Op::Sub => add_or_subtract(sum),
        Op::Mul | Op::Div => multiply_or_divide(sum),
    }
}

/// `6/4 = 3/2 = 1 1/2`, without the steps that change nothing.
fn chain<const N: usize>(steps: [Written; N]) -> String {
    let mut steps = Vec::from(steps.map(|step| step.to_string()));
    steps.dedup();
    steps.join(" = ")
}

/// A line that shows the numbers which are written anew, if any is.
fn rewriting(what: &str, pairs: [(Written, Written); 2]) -> Option<String> {
    let changed = pairs.into_iter().filter(|(old, new)| !old.is_whole() && old != new);
    let changes = list(changed.map(|(old, new)| chain([old, new])), "and");
    (!changes.is_empty()).then(|| labelled(what, &changes) + ".")
}

fn add_or_subtract(sum: &Sum) -> Vec<String> {
    let (left, right) = sum.left.alike(sum.right);
    let pairs = [(sum.left.part(), left.part()), (sum.right.part(), right.part())];
    let (x, y) = (sum.left.bottom.min(sum.right.bottom), sum.left.bottom.max(sum.right.bottom));
    let reason = match left.bottom {
        common if common == y => tr!("{x} goes into {y}, so use that bottom", x, y),
        common => tr!("{x} and {y} both go into {common}, so use that bottom", x, y, common),
    };
    let wordings =
        [reason, tr!("Make the bottoms the same")].map(|it| Vec::from_iter(rewriting(&it, pairs)));
    let mut lines = lines::first_that_fits(wordings.clone()).unwrap_or_else(|| wordings[1].clone());
    lines.extend(match sum.op {
        _ if left.whole == 0 && right.whole == 0 => like_fractions(left, sum.op, right),
        Op::Add => add_with_wholes(left, right, sum.result),
        _ => subtract_with_wholes(left, right, sum.result),
    });
    lines
}

fn like_fractions(left: Written, op: Op, right: Written) -> Vec<String> {
    let top = if op == Op::Add { left.top + right.top } else { left.top - right.top };
    let raw = Written::fraction(top, left.bottom);
    let mut lines = vec![match op {
        Op::Add => {
            tr!("Add the tops and keep the bottom: {left} + {right} = {raw}.", left, right, raw)
        }
        _ => tr!(
            "Subtract the tops and keep the bottom: {left} − {right} = {raw}.",
            left,
            right,
            raw
        ),
    }];
    let simplify = tr!("Divide top and bottom by {common}", common = gcd(top, raw.bottom));
    lines.extend(rewriting(&simplify, [(raw, raw.simplest()), (raw, raw)]));
    lines
}

fn add_with_wholes(left: Written, right: Written, result: Written) -> Vec<String> {
    let raw = Written::fraction(left.top + right.top, left.bottom);
    let parts = raw.simplest().mixed();
    let wholes = join([left.whole, right.whole].into_iter().filter(|&whole| whole > 0), " + ");
    let steps = chain([raw, raw.simplest(), parts]);
    vec![
        tr!(
            "Add the fractions: {left} + {right} = {steps}.",
            steps,
            left = left.part(),
            right = right.part()
        ),
        tr!("Add the wholes to that: {wholes} + {parts} = {result}.", wholes, parts, result),
    ]
}

fn subtract_with_wholes(mut left: Written, right: Written, result: Written) -> Vec<String> {
    let mut lines = Vec::new();
    if left.top < right.top {
        let (before, bottom) = (left, left.bottom);
        left = Written { whole: left.whole - 1, top: left.top + bottom, bottom };
        let wholes = if left.whole > 0 { format!("{} + ", left.whole) } else { String::new() };
        let (taken, parts) = (right.part(), left.part());
        lines.push(tr!(
            "To take {taken} away, break up one whole: {before} = {wholes}{parts}.",
            taken,
            before,
            wholes,
            parts
        ));
    }
    let raw = Written::fraction(left.top - right.top, left.bottom);
    let parts = format!("{} − {} = {}", left.part(), right.part(), chain([raw, raw.simplest()]));
    lines.push(match (left.whole, right.whole) {
        (0, 0) => tr!("Now subtract the tops: {parts}.", parts),
        (kept, 0) => tr!("{parts}, and with the {kept} that makes {result}.", parts, kept, result),
        (from, taken) => {
            tr!(
                "{from} − {taken} = {wholes} and {parts}, which leaves {result}.",
                from,
                taken,
                parts,
                result,
                wholes = from - taken
            )
        }
    });
    lines
}

fn multiply_or_divide(sum: &Sum) -> Vec<String> {
    let improper = |number: Written| if number.is_whole() { number } else { number.improper() };
    let (left, mut right) = (improper(sum.left), improper(sum.right));
    let pairs = [(sum.left, left), (sum.right, right)];
    let mut lines = Vec::from_iter(rewriting(&tr!("Write mixed numbers as fractions"), pairs));
    if sum.op == Op::Div {
        let turned = right.turned_over();
        let words = if right.is_whole() {
            tr!("Dividing by {right} is finding {turned} of it", right, turned)
        } else {
            tr!("Turn {right} over and multiply", right)
        };
        lines.push(labelled(&words, &format!("{left} ÷ {right} = {left} × {turned}.")));
        right = turned;
    }
    let has_room = lines.len() < 2;
    lines.extend(product(left, right, sum.result, has_room));
    lines
}

/// Cancels big numbers first, on a line of its own if the explanation `has_room`.
fn product(left: Written, right: Written, result: Written, has_room: bool) -> Vec<String> {
    let (a, b) = (left.improper(), right.improper());
    let times = |a: Written, b: Written| Written::fraction(a.top * b.top, a.bottom * b.bottom);
    let (raw, first, second) = (times(a, b), gcd(a.top, b.bottom), gcd(b.top, a.bottom));
    let plainly = format!("{left} × {right} = {}", chain([raw, result]));
    if left.is_whole() || right.is_whole() {
        let tops = tr!(
            "Multiply only the top: {a} × {b} = {top}, so {plainly}.",
            plainly,
            a = a.top,
            b = b.top,
            top = raw.top
        );
        let briefly = vec![tr!("The whole number multiplies the top: {plainly}.", plainly)];
        return lines::first_that_fits([vec![tops]]).unwrap_or(briefly);
    }
    if first * second == 1 || raw.top.max(raw.bottom) <= SMALL_PRODUCT {
        return vec![tr!("Multiply the tops, then the bottoms: {plainly}.", plainly)];
    }
    let pairs = [(a.top, b.bottom, first), (b.top, a.bottom, second)];
    let cancelled = pairs.into_iter().filter(|&(_, _, by)| by > 1);
    let (a, b) = (
        Written::fraction(a.top / first, a.bottom / second),
        Written::fraction(b.top / second, b.bottom / first),
    );
    let working = format!("{a} × {b} = {}", chain([times(a, b), result]));
    let divisions = cancelled.map(|(top, bottom, by)| {
        if top == bottom {
            tr!("both {top}s by {by}", top, by)
        } else {
            tr!("{top} and {bottom} by {by}", top, bottom, by)
        }
    });
    let divisions = clauses(divisions);
    if has_room {
        return vec![
            tr!("Cancel to keep the numbers small: divide {divisions}.", divisions),
            tr!("Multiply the tops, then the bottoms: {working}.", working),
        ];
    }
    lines::first_that_fits([vec![tr!("Divide {divisions} first: {working}.", divisions, working)]])
        .unwrap_or_else(|| vec![tr!("Cancel, then multiply: {working}.", working)])
}
