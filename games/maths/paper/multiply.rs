//! Short and long multiplication. Points are left out, and put back at the end.

use super::carry::Pass;
use super::layout::{Row, set_out};
use super::{Paper, TABLES, figures, words_of};
use crate::maths::decimal::Decimal;
use crate::text::tr;

pub(super) fn paper(a: Decimal, b: Decimal) -> Paper {
    // The number that makes fewer rows goes underneath.
    let mut numbers = [a, b].map(|number| Decimal::whole(number.digits));
    numbers.sort_by_key(|&number| (figures(number), number.digits));
    let [by, top] = numbers;
    let mut paper = if figures(by) == 1 { short(top, by) } else { long(top, by) };
    let (product, places) = (a * b, a.places + b.places);
    if places > 0 {
        paper
            .words
            .insert(0, tr!("Leave out the points for now, and work out {top} × {by}.", top, by));
        let scale = Decimal::new(1, -places);
        paper.words.extend([
            tr!(
                "Each place after a point made the answer 10 times too big: {scale} times in all.",
                scale
            ),
            tr!(
                "Divide to put the point back: {digits} ÷ {scale} = {product}.",
                scale,
                product,
                digits = top * by
            ),
        ]);
        paper.year = paper.year.map(|_| 6);
        paper.columns.clear();
    }
    paper.words.push(tr!("So {a} × {b} = {product}.", a, b, product));
    paper
}

/// The digits of `by` that make a row, each with the number of zeros after it.
fn parts(by: Decimal) -> Vec<(usize, i128)> {
    by.columns(0).into_iter().enumerate().filter(|&(_, digit)| digit > 0).collect()
}

fn times(top: Decimal, by: i128) -> Pass {
    let product = |digit: i128| (format!("{digit} × {by} = {}", digit * by), digit * by);
    Pass::of(top.columns(0).into_iter().map(product).collect(), 0)
}

/// What to do for the digit `by` with this many `zeros` after it.
fn plan(zeros: usize, by: i128) -> String {
    let scale = 10_i128.pow(zeros as u32);
    match zeros {
        0 => tr!("Multiply each digit by {by}, from the right.", by),
        _ => {
            tr!(
                "Write {zeros} for the × {scale}, then multiply each digit by {by}.",
                scale,
                by,
                zeros = "0".repeat(zeros)
            )
        }
    }
}

fn short(top: Decimal, by: Decimal) -> Paper {
    let (zeros, digit) = parts(by)[0];
    let pass = if zeros == 0 { times(top, digit).headed() } else { times(top, digit) };
    let row = |number| Row::number(number, 0);
    let sum = [row(top), row(by).after('×'), Row::rule(), row(top * by)];
    Paper {
        rows: set_out(pass.marks().into_iter().chain(sum)),
        words: [plan(zeros, digit)].into_iter().chain(words_of(&pass.columns)).collect(),
        year: (figures(top) > 1 && top.digits > TABLES && digit > 1).then_some(3),
        is_needed: figures(top) > 1 && top.digits > 100 && top.digits % 10 > 0 && digit > 2
            || figures(top) > 2 && digit > 1,
        columns: if zeros == 0 { pass.columns } else { Vec::new() },
    }
}

fn long(top: Decimal, by: Decimal) -> Paper {
    let row = |number| Row::number(number, 0);
    let mut rows = vec![row(top), row(by).after('×'), Row::rule()];
    let (mut words, mut products) = (Vec::new(), Vec::new());
    for (number, (zeros, digit)) in (1..).zip(parts(by)) {
        let part = Decimal::new(digit, -(zeros as i32));
        words.push(tr!(
            "Row {number} is {top} × {part}. {plan}",
            number,
            top,
            part,
            plan = plan(zeros, digit)
        ));
        words.extend(words_of(&times(top, digit).columns).map(|line| format!("  {line}")));
        let sign = if number > 1 { "+" } else { "" };
        rows.push(row(top * part).after(sign).labelled(format!("{top} × {part}")));
        products.push(top * part);
    }
    words.push(tr!("Add the rows, a column at a time from the right."));
    words.extend(words_of(&Pass::adding(&products, 0).columns).map(|line| format!("  {line}")));
    rows.extend([Row::rule(), row(top * by)]);
    let has_shortcut = |number: i128| number % 10 == 9 || [11, 25].contains(&number);
    let is_a_fact = top.digits.max(by.digits) <= TABLES;
    let is_small = top.digits.max(by.digits) < 100;
    Paper {
        rows: set_out(rows),
        words,
        year: (!is_a_fact).then_some(5),
        is_needed: !(is_a_fact
            || is_small && (has_shortcut(top.digits) || has_shortcut(by.digits))),
        columns: Vec::new(),
    }
}
