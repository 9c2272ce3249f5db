//! `explain` on the arithmetic that people bring.

mod conventions;
mod homework;
mod oracle;
mod wordings;

use brain_games::{Rng, explain};
use oracle::{Fraction, evaluate};

use crate::{deal, game, quizzes};

/// The names under which any arithmetic must have the same value.
const NAMES: [&str; 4] = ["calc", "fractions", "decimals", "percent"];

fn answer(name: Option<&str>, question: &str) -> Result<String, String> {
    let explained = explain(name.map(game), question).map_err(|refusal| refusal.to_string())?;
    assert!(!explained.working.is_empty(), "{question} has no working");
    Ok(explained.answer)
}

/// A mixed number or a rate, as the oracle reads it.
fn as_a_sum(answer: &str) -> String {
    let answer = answer.trim_end_matches('%');
    let (sign, size) = answer.strip_prefix('-').map_or(("", answer), |size| ("-", size));
    format!("({sign}({}))", size.replace(' ', "+"))
}

fn value(answer: &str) -> Option<Fraction> {
    evaluate(&as_a_sum(answer))
}

/// The value of `question`, which is the same with no game's name and under each of [`NAMES`].
fn value_under_any_name(question: &str) -> Result<Option<Fraction>, String> {
    let unnamed = answer(None, question).map(|answer| value(&answer));
    for name in NAMES {
        assert_eq!(answer(Some(name), question).map(|it| value(&it)), unnamed, "{name} {question}");
    }
    unnamed
}

#[test]
fn each_case_has_its_answer_or_its_refusal() {
    let rows = include_str!("../../cases/explain.tsv").lines().skip(1);
    let cases = Vec::from_iter(rows.map(|row| Vec::from_iter(row.split('\t'))));
    assert!(cases.len() > 200);
    let fault = |case: &Vec<&str>| {
        let [name, question, expected] = case[..] else { panic!("three columns in {case:?}") };
        let question = question.replace("\\n", "\n").replace("\\t", "\t");
        let found = answer(Some(name), &question);
        if NAMES.contains(&name) {
            let _ = value_under_any_name(&question);
        }
        let is_right = match (&found, expected.strip_prefix("refused: ")) {
            (Ok(answer), None) => answer == expected,
            (Err(refusal), Some(cause)) => refusal.contains(cause),
            _ => false,
        };
        (!is_right).then(|| format!("{question}: {found:?}"))
    };
    let faults = Vec::from_iter(cases.iter().filter_map(fault));
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn thirty_numbers_are_taken_and_no_more() {
    let halves = |count| crate::work_out(game("calc"), &vec!["1/2"; count].join(" + "));
    assert_eq!(halves(30).unwrap().1, "15");
    assert!(halves(31).unwrap_err().to_string().contains("at most 30 numbers"));
    for deep in ["(", "-", "√", "2^"] {
        assert!(crate::work_out(game("calc"), &format!("{}1.5", deep.repeat(50_000))).is_err());
    }
}

#[test]
fn a_quiz_teaches_its_own_kind_and_leaves_the_rest_to_calc() {
    for (name, own) in
        [("fractions", "1/2 + 1/3"), ("decimals", "0.3 * 0.4"), ("percent", "15% of 80")]
    {
        let lesson = game(name).parse(own).unwrap().explain(None);
        assert!(explain(None, own).unwrap().working.ends_with(&lesson[1..]));
        assert_eq!(crate::work_out(game(name), "(1/2 + 0.25)^2").unwrap().1, "0.5625");
    }
}

#[test]
fn calc_reaches_the_value_of_whatever_those_quizzes_ask() {
    let levels =
        ["fractions", "decimals", "percent"].into_iter().flat_map(|name| game(name).levels());
    for question in levels.flat_map(|level| deal(&level, 50)) {
        let (_, answer) = crate::work_out(game("calc"), &question.question()).unwrap();
        let value = |text: &str| evaluate(&text.trim_end_matches('%').replace(' ', "+")).unwrap();
        assert_eq!(value(&answer), value(&question.solution()), "{question:?}");
    }
}

/// Random arithmetic, as someone might type it and as the oracle reads it.
struct Sum {
    typed: String,
    plain: String,
}

fn number(rng: &mut Rng) -> Sum {
    let (a, b) = (rng.between(0..=40), rng.between(1..=9));
    let (typed, plain) = match rng.between(0..=8) {
        0 => (format!("{a}.{b}"), format!("({a}{b}/10)")),
        1 => (format!("({a}/{b})"), format!("({a}/{b})")),
        2 => (format!("{b} {b}/10"), format!("({b}+{b}/10)")),
        3 => (format!("{b}¾"), format!("({b}+3/4)")),
        4 => (format!("({a}% of {b})"), format!("({a}*{b}/100)")),
        5 => (format!("{b},500"), format!("{b}500")),
        6 => (format!("-{b}"), format!("-{b}")),
        _ => (a.to_string(), a.to_string()),
    };
    Sum { typed, plain }
}

fn sum(depth: u32, rng: &mut Rng) -> Sum {
    if depth == 0 || rng.between(0..=4) == 0 {
        return number(rng);
    }
    let (a, b) = (sum(depth - 1, rng), sum(depth - 1, rng));
    let (typed, plain) = *rng.pick(&[
        ("A + B", "A+B"),
        ("A plus B", "A+B"),
        ("A − B", "A-B"),
        ("A minus (B)", "A-(B)"),
        ("A x B", "A*B"),
        ("[A] times B", "(A)*B"),
        ("((A)(B))", "((A)*(B))"),
        ("A / B", "A/B"),
        ("A divided by {B}", "A/(B)"),
        ("(A)² + B", "(A)^2+B"),
        ("A - (B)**3", "A-(B)^3"),
        ("(A)^-1 * B", "(A)^-1*B"),
    ]);
    Sum {
        typed: typed.replace('A', &a.typed).replace('B', &b.typed),
        plain: plain.replace('A', &a.plain).replace('B', &b.plain),
    }
}

/// Checks each `Label: a = b = c.` with `gap` for the missing number, and counts them.
fn check_working(question: &str, lines: &[String], gap: &str) -> usize {
    // A quiz's own lesson is checked with that quiz.
    if quizzes().any(|quiz| quiz.parse(question).is_ok_and(|own| own.explain(None) == lines)) {
        return 0;
    }
    let chains = lines.iter().filter_map(|line| line.split_once(": ")?.1.strip_suffix('.'));
    let chains = chains.flat_map(|line| line.split(" and ")).flat_map(|line| line.split(", "));
    let check = |chain: &&str| {
        // A lesson writes `3/4 ÷ 1/2`, where each fraction is one number.
        let is_fraction = |word: &str| word.contains('/') && !word.contains(['(', ')', '^', '%']);
        let words =
            chain.split(' ').map(|it| if is_fraction(it) { format!("({it})") } else { it.into() });
        let chain = Vec::from_iter(words).join(" ").replace('?', &format!("({gap})"));
        let values = Vec::from_iter(chain.split(" = ").filter_map(evaluate));
        assert!(values.iter().all(|value| *value == values[0]), "false: {chain}");
        values.len() > 1
    };
    chains.filter(check).count()
}

#[test]
fn the_answer_and_every_step_agree_with_an_independent_evaluator() {
    let (mut rng, mut answered, mut steps) = (Rng::new(12), 0, 0);
    for _ in 0..4000 {
        let Sum { typed, plain } = sum(3, &mut rng);
        match crate::work_out(game("calc"), &typed) {
            Ok((lines, answer)) => {
                let value = evaluate(&plain).unwrap_or_else(|| panic!("{typed} is not {answer}"));
                assert_eq!(self::value(&answer), Some(value), "{typed}");
                let is_decimal = typed.contains(['.', '%']) && value.has_decimal_places();
                assert_eq!(answer.contains('.'), is_decimal, "{typed} = {answer}");
                steps += check_working(&typed, &lines, "");
                answered += 1;
            }
            Err(refusal) => {
                let has = |cause| refusal.to_string().contains(cause);
                let divides_by_zero = has("divided by 0") && evaluate(&plain).is_none();
                assert!(
                    divides_by_zero || has("overflows") || has("already"),
                    "{typed}: {refusal}"
                );
            }
        }
    }
    assert!(answered > 3000 && steps > 15_000, "{answered} answers, {steps} steps");
}

#[test]
fn a_missing_number_that_is_found_makes_the_equation_true() {
    let (mut rng, mut found) = (Rng::new(13), 0);
    for _ in 0..3000 {
        let [a, b, result] = [(); 3].map(|()| sum(1, &mut rng));
        let [first, second] = [(); 2].map(|()| *rng.pick(&['+', '-', '*', '/']));
        let shape =
            *rng.pick(&["? f (A) s (B)", "(A) f ? s (B)", "(A) f ((B) s ?)", "(A) f (-? s (B))"]);
        let shape = shape.replace('f', &first.to_string()).replace('s', &second.to_string());
        let side = shape.replace('A', &a.typed).replace('B', &b.typed);
        let mut sides = [side, result.typed];
        sides.rotate_left(rng.between(0..=1) as usize);
        let Ok((lines, answer)) = crate::work_out(game("calc"), &sides.join(" = ")) else {
            continue;
        };
        let plain = shape.replace('A', &a.plain).replace('B', &b.plain);
        let value: Option<Fraction> = evaluate(&plain.replace('?', &as_a_sum(&answer)));
        assert!(value.is_some() && value == evaluate(&result.plain), "{sides:?}: {answer}");
        check_working(&sides.join(" = "), &lines, &as_a_sum(&answer));
        found += 1;
    }
    assert!(found > 2700, "only {found} were found");
}
