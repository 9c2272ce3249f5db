//! A written method is checked by reading the digits of its layout back.

use brain_games::{Explanation, Method, Rng, Tutorial, after_a_miss, explain};

use crate::equations::check_equations;
use crate::game;

fn written(question: &str) -> Explanation {
    Tutorial { method: Some(Method::Written), ..Tutorial::default() }
        .explain(question)
        .expect("a sum")
}

/// Each digit of a row of `layout`, with the screen column in which it stands.
fn digits(layout: &[String], row: usize) -> Vec<(usize, i128)> {
    let width = layout.iter().find(|row| row.contains("--")).expect("a rule").chars().count();
    let cells = layout[row].chars().take(width).enumerate();
    cells.filter_map(|(at, cell)| Some((at, cell.to_digit(10)?.into()))).collect()
}

/// The value of each row but the rules, in which a digit is worth what its column is.
fn values(layout: &[String]) -> Vec<i128> {
    let rule = layout.iter().find(|row| row.contains("--")).expect("a rule");
    let (width, start) = (rule.chars().count(), rule.find('-').expect("a rule"));
    let cell = if layout.iter().any(|row| row.matches(|c| "⁰¹".contains(c)).count() > 0) {
        let total = digits(layout, 2);
        total[total.len() - 1].0 - total[total.len() - 2].0
    } else {
        3
    };
    let worth = |(at, digit): (usize, i128)| {
        let (column, within) = ((width - 1 - at) / cell, (width - 1 - at) % cell);
        digit * 10_i128.pow((column + within) as u32)
    };
    let rows = (0..layout.len()).filter(|&row| !layout[row].contains("--"));
    rows.map(|row| digits(layout, row).into_iter().filter(|it| it.0 >= start).map(worth).sum())
        .collect()
}

fn decimal(digits: i128, places: u32) -> String {
    let scale = 10_i128.pow(places);
    match places {
        0 => digits.to_string(),
        _ => format!("{}.{:02$}", digits / scale, digits % scale, places as usize),
    }
}

/// Pairs of numbers of any length, the larger first, with many zeros inside and none at the end.
fn pairs() -> impl Iterator<Item = (i128, i128, u32)> {
    let mut rng = Rng::new(1);
    let mut number = move |most: u32| {
        let mut digit = |least| if rng.chance(30) { least } else { i128::from(rng.between(1..=9)) };
        let length = digit(1) as u32 % most;
        (0..length).fold(0, |number, _| number * 10 + digit(0)) * 10 + digit(1)
    };
    (0..1500).map(move |at| {
        let (a, b) = (number(5), number(4));
        (a.max(b), a.min(b), at % 3)
    })
}

#[test]
fn columns_add_and_subtract_as_they_are_drawn() {
    for (a, b, places) in pairs() {
        for (sign, result) in [('+', a + b), ('-', a - b)] {
            let lesson = written(&format!("{} {sign} {}", decimal(a, places), decimal(b, places)));
            let (layout, rows) = (&lesson.columns, values(&lesson.columns));
            assert_eq!(rows[rows.len() - 3..], [a, b, result], "{layout:#?}");
            let points =
                Vec::from_iter(layout.iter().filter_map(|row| row.chars().position(|c| c == '.')));
            assert!(
                points.iter().all(|&at| at == points[0])
                    && points.len() == 3 * usize::from(places > 0)
            );
            check_equations(&lesson.working.join("\n"), "");
        }
    }
}

#[test]
fn borrowing_never_changes_the_value_of_the_top_number() {
    let borrowed = pairs().map(|(a, b, _)| (a, written(&format!("{a} - {b}")).columns));
    let borrowed = Vec::from_iter(borrowed.filter(|(_, layout)| layout.len() == 5));
    assert!(borrowed.len() > 500);
    for (a, layout) in borrowed {
        let marked = |at: usize| digits(&layout, 0).iter().any(|mark| mark.0 == at);
        let last = digits(&layout, 1).last().unwrap().0;
        let untouched = digits(&layout, 1).into_iter().filter(|&(at, _)| !marked(at));
        let rest: i128 =
            untouched.map(|(at, digit)| digit * 10_i128.pow((last - at) as u32 / 3)).sum();
        assert_eq!(values(&layout)[0] + rest, a, "{layout:#?}");
    }
}

#[test]
fn the_rows_of_a_multiplication_add_up_to_the_product() {
    for (a, b, places) in pairs() {
        let lesson = written(&format!("{} * {b}", decimal(a, places)));
        let mut rows = values(&lesson.columns);
        rows.drain(..usize::from(lesson.columns[0].ends_with("carried")));
        let [top, by, ref parts @ .., product] = rows[..] else { panic!("{lesson:#?}") };
        assert_eq!((top.max(by), top.min(by), product), (a, b, a * b));
        assert!(parts.is_empty() || parts.iter().sum::<i128>() == product, "{lesson:#?}");
        check_equations(&lesson.working.join("\n"), "");
    }
}

#[test]
fn what_a_division_takes_away_and_leaves_is_the_number_divided() {
    for (a, b, _) in pairs().filter(|&(a, b, _)| a > 9 && b > 1) {
        let lesson = written(&format!("{a} / {b}"));
        let (layout, rows) = (&lesson.columns, values(&lesson.columns));
        assert_eq!(rows[..2], [a / b, a], "{layout:#?}");
        assert_eq!(layout[0].ends_with(&format!("r {}", a % b)), a % b > 0);
        let taken = layout[3..].iter().zip(&rows[2..]).filter(|(row, _)| row.contains('−'));
        let accounted = taken.map(|(_, value)| value).sum::<i128>() + rows[rows.len() - 1];
        assert!(b <= 12 || accounted == a, "{layout:#?}");
        check_equations(&lesson.working.join("\n"), "");
    }
}

#[test]
fn a_decimal_division_goes_on_past_the_point() {
    let layout = ["       0. 7  5", "  ------------", " 4  )  3.³0 ²0"];
    assert_eq!(written("0.3 / 0.4").columns, layout);
}

#[test]
fn a_teacher_reaches_for_paper_only_where_it_helps() {
    let on_paper =
        ["503 - 278", "346 x 27", "71 x 46", "3854 / 47", "97 / 4", "9 - 3.45", "3.4 x 1.2"];
    let in_the_head =
        ["47 + 38", "456 + 199", "47 x 19", "8 x 17", "4800 / 6", "17 / 5", "3172 x 1000"];
    for question in on_paper.iter().chain(&in_the_head) {
        assert_eq!(
            explain(None, question).unwrap().columns.is_empty(),
            in_the_head.contains(question),
            "{question}"
        );
    }
}

#[test]
fn no_number_of_a_mental_method_just_appears() {
    for (question, step) in [
        ("3854 / 47", "8 × 47 = 376, so 80 × 47 = 3760"),
        ("346 x 27", "346 × 7 = 2100 + 280 + 42 = 2422"),
        ("97 / 4", "97 − 96 = 1 is left over"),
        ("1/3 + 1/4", "12 is the first number in both the 3 and the 4 times table"),
        ("1 3/5 + 7/10 as a fraction", "2 × 10 + 3 = 23, so 2 3/10 is 23/10"),
        ("100/7 as a decimal", "about 14.2857"),
        ("47 ÷ 100", "Each digit moves 2 places"),
        ("35% of 460", "30% is 3 × 46 = 138"),
        ("60 - 42 ÷ 6", "divide before you add"),
        ("100 / 5 / 2", "First 100 ÷ 5 = 20."),
    ] {
        let mental = Tutorial { method: Some(Method::Mental), ..Tutorial::default() };
        let working = mental.explain(question).unwrap().working.join("\n");
        assert!(working.contains(step), "{working}");
    }
}

#[test]
fn a_miss_is_brief_unless_the_method_belongs_to_the_pupil_s_year() {
    let question = game("calc").parse("503 - 268").unwrap();
    let lines = |year| after_a_miss(&question, Some("365"), year);
    assert_eq!(lines(None).len(), 8);
    assert!(lines(None)[1].ends_with("4  9 13  after borrowing"));
    assert_eq!(lines(Some(2)), question.explain(Some("365")));
    assert!(lines(Some(3)).iter().any(|line| line.contains("There are no tens")));
}
