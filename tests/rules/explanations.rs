use std::collections::{BTreeMap, BTreeSet};

use brain_games::{Question, Rng};

use crate::arithmetic::evaluate;
use crate::equations::check_equations;
use crate::{deal, every_quiz, game};

/// Wrong answers of the kinds that people give.
fn slips(question: &Question) -> Vec<String> {
    let right = question.solution().parse::<i64>().unwrap_or(0);
    let numbers =
        [-right, right + 1, right - 10, right + 10, right - 100, right / 2, 0, 1, i64::MAX];
    let others = ["yes", "no", "2/5", "0.3", "1 r 1"].map(String::from);
    let inputs = numbers.iter().map(i64::to_string).chain(others);
    let is_a_number = question.solution().parse::<f64>().is_ok();
    let inputs = inputs.chain(question.slips().into_iter().filter(|_| !is_a_number).take(2));
    let verdicts = inputs.filter_map(|input| question.check_answer(&input).ok());
    verdicts.filter(|verdict| !verdict.correct).map(|verdict| verdict.answer).collect()
}

fn explained(name: &str, question: &str, wrong: &str) -> Vec<String> {
    game(name).parse(question).expect("a question").explain(Some(wrong))
}

#[test]
fn every_miss_is_explained_truly_in_four_lines_that_fit_the_screen() {
    let mut equations = 0;
    for question in every_quiz().iter().flat_map(|settings| deal(settings, 100)) {
        let slips = slips(&question);
        assert!(!slips.is_empty(), "add a wrong answer that {question:?} takes");
        for wrong in slips {
            let lines = question.explain(Some(&wrong));
            assert!((1..=4).contains(&lines.len()), "{question:?}: {lines:?}");
            for line in lines {
                assert!(line.chars().count() <= 80, "{line}");
                equations += check_equations(&line, &question.solution());
            }
        }
    }
    assert!(equations > 100_000, "only {equations} equations were found");
}

#[test]
fn questions_that_people_bring_are_explained_truly_at_any_size_and_sign() {
    let mut rng = Rng::new(4);
    let (mut equations, mut explained) = (0, BTreeMap::new());
    for _ in 0..1500 {
        let [a, b, c] = [(); 3].map(|()| {
            let limit = 10_i64.pow(rng.between(0..=12) as u32);
            rng.between(-limit / 4..=limit)
        });
        let [first, second] = [(); 2].map(|()| *rng.pick(&['+', '-', '*', '/']));
        let sums = [
            format!("{a} {first} {b}"),
            format!("{a} {first} ({b} {second} {c})"),
            format!("{a} {first} {b} {second} {c} + 2 * 3"),
        ];
        let others = [
            ("gcd", format!("{a} {b}")),
            ("prime", a.to_string()),
            ("balance", a.to_string()),
            ("even", sums[1].clone()),
            ("progression", format!("{a} {b} ?")),
            ("progression", format!("{a} ? {b}")),
        ];
        for (name, text) in sums.iter().map(|sum| ("calc", sum.clone())).chain(others) {
            let count = explained.entry(name).or_insert(0);
            let Ok((lines, answer)) = crate::work_out(game(name), &text) else { continue };
            // What leaves the whole numbers is checked in `brought`.
            if name == "calc" && !game(name).parse(&text).is_ok_and(|sum| sum.solution() == answer)
            {
                continue;
            }
            *count += 1;
            assert!((1..=4).contains(&lines.len()), "{text}: {lines:?}");
            assert!(name != "calc" || evaluate(&text).to_string() == answer, "{text}");
            equations += lines.iter().map(|line| check_equations(line, &answer)).sum::<usize>();
        }
    }
    // Many are refused, for an overflow or an inexact division, but no game may refuse most.
    assert!(explained.values().all(|&count| count > 750), "{explained:?}");
    assert!(equations > 10_000, "only {equations} equations were found");
}

#[test]
fn a_known_slip_is_named_first() {
    for (name, question, wrong, slip) in [
        ("gcd", "6 18", "3", "3 divides both, but so does 6"),
        ("gcd", "8 18", "4", "4 does not divide 18."),
        ("calc", "22 - 70", "48", "dropped the minus sign"),
        ("calc", "47 + 38", "75", "missed a carry"),
        ("calc", "47 * 6", "242", "missed a carry"),
        ("calc", "52 - 28", "34", "missed a borrow"),
        ("calc", "52 - 28", "36", "to avoid a borrow"),
        ("calc", "2 + 3 * 4", "20", "left to right"),
        ("calc", "7 * 8", "49", "49 is 7 × 7, not 7 × 8"),
        ("calc", "7 * 8", "15", "15 is 7 + 8"),
        ("prime", "91", "yes", "not every odd number is prime"),
        ("progression", "7,79,..,223", "72", "the step, not"),
        ("balance", "4181", "3335", "2 apart"),
        ("balance", "4181", "3334", "add up to 13, not 14"),
    ] {
        let lines = explained(name, question, wrong);
        assert!(lines[0].contains(slip), "{question}: {lines:?}");
    }
}

#[test]
fn a_miscount_is_not_taken_for_another_operation() {
    assert!(explained("calc", "3 - 1", "3")[0].starts_with("Start at 3"));
}

#[test]
fn the_method_is_one_that_a_person_would_use() {
    for (name, question, method) in [
        ("calc", "47 * 19", "47 × 19 = 47 × 20 − 47"),
        ("calc", "44 + 89", "44 + 90 − 1"),
        ("calc", "59 - 57", "Count up from 57 to 59"),
        ("gcd", "1231 514", "1231 = 2 × 514 + 203"),
        ("calc", "8 + 5", "8 + 2 + 3"),
        ("calc", "84 / 7", "70 ÷ 7 + 14 ÷ 7"),
        ("prime", "91", "91 = 7 × 13"),
        ("prime", "79", "2, 3, 5 or 7"),
        ("prime", "999999999989", "any prime from 2 to 999983."),
        ("prime", "1", "exactly two divisors"),
        ("gcd", "12 18", "1, 2, 3, 4, 6, 12"),
        ("gcd", "20 32", "20 = 2 × 2 × 5"),
        ("gcd", "1024 1056", "1056 = 1 × 1024 + 32"),
    ] {
        let lines = crate::work_out(game(name), question).unwrap().0;
        assert!(lines.concat().contains(method), "{question}: {lines:?}");
    }
}

#[test]
fn questions_are_read_as_people_write_them() {
    for (name, question, answer) in [
        ("calc", "12x7=", "84"),
        ("calc", "12 × 7 = ?", "84"),
        ("calc", "1,600 ÷ 25", "64"),
        ("calc", "-5 − (-3)", "-2"),
        ("calc", "-(2 + 3) * 4", "-20"),
        ("gcd", "8, 24", "8"),
        ("gcd", "-8 0", "8"),
        ("prime", "999999999989", "yes"),
        ("even", "-3", "no"),
        ("progression", "? 5 8", "2"),
        ("progression", "10, _, -4", "3"),
        ("progression", "7,79,…,223", "151"),
    ] {
        assert_eq!(crate::work_out(game(name), question).unwrap().1, answer, "{question}");
    }
}

#[test]
fn a_question_with_no_exact_answer_is_refused_with_the_cause() {
    for (name, question, cause) in [
        ("calc", "7 / 0", "divided by 0"),
        ("calc", "1000000000000 * 1000000000000", "overflows"),
        ("calc", "1000000000001 + 1", "too big"),
        ("calc", "2 +", "missing"),
        ("progression", "2,4,..,16", "not arithmetic"),
        ("progression", "1,..,4", "not arithmetic"),
        ("progression", "1,2,3", "one gap"),
        ("gcd", "0 0", "no greatest"),
        ("gcd", "1,000", "not 1,000"),
    ] {
        let refusal = crate::work_out(game(name), question).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{question}: {refusal}");
    }
}

/// The wording of `text`, with a `#` for each number, yes or no; and those, without signs.
fn wording_and_blanks(text: &str) -> (String, Vec<String>) {
    let (mut wording, mut blanks) = (String::new(), Vec::new());
    // The no of "no need" is not an answer.
    let text = text.to_lowercase().replace("no need", "needless");
    for word in text.split(|c: char| !c.is_alphanumeric()) {
        if word.parse::<u128>().is_ok() || ["yes", "no"].contains(&word) {
            blanks.push(word.to_owned());
            wording += "# ";
        } else if !word.is_empty() {
            wording += &format!("{word} ");
        }
    }
    (wording, blanks)
}

/// The answer turns up in a hint by chance, as 5 does in one for 10 - 5. It is given away
/// if one blank of one wording holds it for most of the questions.
#[test]
fn a_quiz_hint_is_free_and_states_no_result() {
    let (mut seen, mut tallies) = (BTreeSet::new(), BTreeMap::new());
    for question in every_quiz().iter().flat_map(|settings| deal(settings, 100)) {
        let hint = question.hint(&[]).unwrap();
        let text = hint.lines.join(" ");
        assert!(!hint.costs_attempt && !text.is_empty() && !text.contains('='), "{text}");
        if !seen.insert(format!("{question:?}")) {
            continue;
        }
        let solution = question.solution().trim_start_matches('-').to_owned();
        let (wording, blanks) = wording_and_blanks(&text);
        for (at, blank) in blanks.iter().enumerate() {
            let key = (question.description().name, wording.clone(), at);
            let (hits, all) = tallies.entry(key).or_insert((0, 0));
            (*hits, *all) = (*hits + usize::from(*blank == solution), *all + 1);
        }
        // Chance does not explain a long answer that the question lacks.
        let is_given = wording_and_blanks(&question.question()).1.contains(&solution);
        let is_stated = solution.len() > 2 && blanks.contains(&solution);
        assert!(is_given || !is_stated, "{question:?}: {text}");
    }
    tallies.retain(|_, (hits, all)| 2 * *hits > *all);
    assert!(tallies.is_empty(), "{tallies:#?}");
}
