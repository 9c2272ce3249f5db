//! calc's options, alone and together, checked from the text of what they deal.

use brain_games::engine::{Keystroke, Pace};
use brain_games::{Question, Rng, Settings, standard_sprint};

use crate::{deal, game, with_options};

type Options = Vec<(&'static str, &'static str)>;

fn every_combination() -> Vec<Options> {
    let choices: [(_, &[_]); 8] = [
        ("ops", &["sub", "add,sub,mul", "add,sub,mul,div"]),
        ("tables", &["1-3,9"]),
        ("no-negatives", &[""]),
        ("carry", &["always", "never"]),
        ("missing", &[""]),
        ("remainders", &[""]),
        ("add", &["0-30,5-400"]),
        ("mul", &["0-4,0-50"]),
    ];
    choices.iter().fold(vec![Vec::new()], |all, &(name, values)| {
        let with = |&value| all.iter().map(move |it| [it.clone(), vec![(name, value)]].concat());
        values.iter().flat_map(with).chain(all.clone()).collect()
    })
}

/// Each carry takes 9 from the sum of the digits.
fn carries(a: i64, b: i64) -> bool {
    let digits = |n: i64| n.to_string().chars().filter_map(|c| c.to_digit(10)).sum::<u32>();
    digits(a) + digits(b) != digits(a + b)
}

fn check(question: &Question, options: &Options) {
    let given = |name| options.iter().find(|it| it.0 == name).map(|it| it.1);
    let (text, solution) = (question.question(), question.solution());
    let filled = match given("missing") {
        Some(_) => text.replacen('?', &solution, 1),
        None => format!("{text} = {solution}"),
    };
    let context = format!("{filled} from {options:?}");
    assert!(given("no-negatives").is_none() || !filled.contains("= -"), "{context}");
    let number = |word: &str| word.parse::<i64>().expect(&context);
    let (a, op, b, value, left) = match filled.split(' ').collect::<Vec<_>>()[..] {
        [a, op, b, "=", value] => (number(a), op, number(b), number(value), 0),
        [a, "/", b, "=", value, "r", left] => {
            (number(a), "/", number(b), number(value), number(left))
        }
        _ => return assert!(options.iter().all(|it| ["ops", "no-negatives"].contains(&it.0))),
    };
    let (first, second, holds) = match op {
        "+" => (a, b, a + b == value),
        "-" => (b, value, a - b == value),
        "*" => (a, b, a * b == value),
        _ => (b, value, a / b == value && a % b == left),
    };
    assert!(holds, "{context}");
    assert_eq!(left > 0, op == "/" && given("remainders").is_some(), "{context}");
    let is_adding = "+-".contains(op);
    if let Some(carry) = given("carry").filter(|_| is_adding) {
        assert!(second >= 0 && carries(first, second) == (carry == "always"), "{context}");
    }
    let fits = match (is_adding, given("add"), given("mul")) {
        (true, Some(_), _) => (0..=30).contains(&first) && (5..=400).contains(&second),
        (false, _, Some(_)) => (0..=4).contains(&first) && (0..=50).contains(&second),
        _ => {
            given("tables").is_none() || [1, 2, 3, 9].iter().any(|it| [first, second].contains(it))
        }
    };
    assert!(fits, "{context}");
}

#[test]
fn every_combination_at_every_level_deals_what_it_says_or_is_refused() {
    let mut rng = Rng::new(12);
    for (options, level) in
        every_combination().iter().flat_map(|it| game("calc").levels().map(move |at| (it, at)))
    {
        let has = |name| options.iter().any(|it| it.0 == name);
        let is_first = level.level() == 1;
        let Ok(settings) = level.with_options(options.iter().copied()) else {
            let may_clash = (has("tables") && has("mul"))
                || (has("ops") && (has("remainders") || has("mul")))
                || (is_first && has("carry"));
            assert!(may_clash, "{options:?} was refused");
            continue;
        };
        for question in (0..6).map(|_| settings.deal(&mut rng)) {
            check(&question, options);
            let again = game("calc").parse(&question.question()).unwrap();
            assert_eq!(
                (again.question(), again.solution()),
                (question.question(), question.solution())
            );
            assert!(again.check_answer(&question.solution()).unwrap().correct);
            assert!((1..=4).contains(&again.explain(Some("7")).len()));
        }
    }
}

#[test]
fn what_cannot_be_dealt_is_refused_with_the_reason() {
    for (level, flags, reason) in [
        ("1", "--carry always", "additions with a carry come from level 1"),
        ("5", "--carry always --add 1-4", "with a carry come from (1 to 4) + (1 to 4)"),
        ("5", "--carry never --add 5-9", "without a carry"),
        ("5", "--carry never --ops mul", "--carry needs add or sub"),
        ("5", "--remainders --ops add", "--remainders needs div"),
        ("5", "--remainders --tables 1", "with a remainder come from the table of 1"),
        ("5", "--mul 0-0,1-9", "other than 0"),
        ("5", "--mul 0-0 --missing", "just one missing number"),
        ("5", "--mul 2-9 --tables 7", "only one of them"),
        ("5", "--add 2-9 --ops mul", "--add needs add or sub"),
    ] {
        let refusal = Settings::restore(game("calc"), level, flags).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{flags}: {refusal}");
    }
}

#[test]
fn zetamac_s_ranges_deal_the_standard_sprint() {
    let ranges = with_options("calc", &[("add", "2-100"), ("mul", "2-12,2-100")]);
    let texts =
        |settings: &Settings| Vec::from_iter(deal(settings, 200).iter().map(|it| it.question()));
    assert_eq!(texts(&ranges), texts(&standard_sprint()));
    let without_division = ranges.clone().with_options([("ops", "add,sub,mul")]).unwrap();
    assert!(texts(&without_division).iter().all(|text| !text.contains('/')));
}

#[test]
fn a_remainder_is_read_as_people_type_it_and_needs_no_enter() {
    let question = game("calc").parse("17 / 5").unwrap();
    for typed in ["3 r 2", "3r2", "3 R 2", "3 rem 2", "3 remainder 2"] {
        assert_eq!(question.check_answer(typed).unwrap().answer, "3 r 2");
        assert_eq!(Pace::AsTyped.on_key(&question, None, typed), Keystroke::Submit);
        assert!(
            (1..typed.len())
                .all(|end| Pace::AsTyped.on_key(&question, None, &typed[..end]) == Keystroke::Keep)
        );
    }
    assert!(["3 r", "r 2", "3.4", "3 2"].iter().all(|typed| question.check_answer(typed).is_err()));
}

#[test]
fn each_form_names_its_own_slips() {
    for (question, wrong, slip) in [
        ("17 / 5", "3", "something is left over"),
        ("17 / 5", "2 r 3", "swapped"),
        ("17 / 5", "2 r 7", "less than 5"),
        ("17 / 5", "4 r 3", "too many"),
        ("17 / 5", "1 r 2", "too few"),
        ("17 / 5", "3 r 1", "remainder is not 1"),
        ("? / 5 = 3 r 2", "15", "left out the remainder"),
        ("? / 5 = 3 r 2", "13", "must be added"),
        ("7 + ? = 12", "19", "19 is 12 + 7"),
        ("? - 4 = 9", "9", "is the result"),
        ("7 * ? = 56", "3", "7 × 3 = 21, not 56"),
    ] {
        let lines = game("calc").parse(question).unwrap().explain(Some(wrong));
        assert!(lines[0].contains(slip), "{question}: {lines:?}");
    }
}
