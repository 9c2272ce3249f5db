//! Units, times and the rest of ordinary homework, against plain integer arithmetic.

use brain_games::text::{self, Language};
use brain_games::{Rng, Said, Tutorial, explain};
use num_integer::Integer;

fn answer_in(code: &str, question: &str) -> String {
    Language::of(code).expect("a language").speak(|| match explain(None, question) {
        Ok(explained) => {
            assert!(!explained.working.is_empty(), "{question} has no working");
            text::answer(&explained.answer).replace(['\u{a0}', '\u{202f}'], " ")
        }
        Err(refusal) => format!("refused: {refusal}"),
    })
}

fn said(question: &str, said: &str) -> Said {
    let tutorial = Tutorial { said: Some(said), ..Tutorial::default() };
    tutorial.explain(question).expect("it can be read").said.expect("it was given")
}

#[test]
fn each_case_is_answered_in_its_own_form() {
    for row in include_str!("../../cases/forms.tsv").lines().skip(1) {
        let [code, question, expected] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let found = answer_in(code, question);
        match expected.strip_prefix("refused: ") {
            Some(cause) => assert!(
                found.starts_with("refused") && found.contains(cause),
                "{question}: {found}"
            ),
            None => assert_eq!(found, expected, "{question}"),
        }
    }
}

fn pounds(pence: i64) -> String {
    format!("£{}.{:02}", pence / 100, pence % 100).replace(".00", "")
}

fn clock(minutes: i64) -> String {
    format!("{:02}:{:02}", minutes / 60 % 24, minutes % 60)
}

#[test]
fn random_homework_has_the_answer_of_integer_arithmetic() {
    let mut rng = Rng::new(34);
    for _ in 0..300 {
        let [a, b, c] = [(); 3].map(|()| rng.between(101..=999));
        let (small, other) = (rng.between(2..=12), rng.between(13..=59));
        let (start, shared) = (rng.between(13 * 60..=20 * 60), a.gcd(&b));
        let mut sorted = [a, b, c];
        sorted.sort_unstable();
        let factors = Vec::from_iter((1..=a).filter(|it| a % it == 0).map(|it| it.to_string()));
        for (question, expected) in [
            (format!("{} + {b}p", pounds(a)), pounds(a + b)),
            (format!("{small} x {}", pounds(a)), pounds(a * small)),
            (format!("change from £10 after spending {}", pounds(a)), pounds(1000 - a)),
            (format!("{small} km - {a} m"), format!("{} m", small * 1000 - a)),
            (format!("{small} kg {a} g in grams"), format!("{} g", small * 1000 + a)),
            (
                format!("How many minutes are there in {small} hours?"),
                format!("{} min", small * 60),
            ),
            (format!("{other} minutes after {}", clock(start)), clock(start + other)),
            (format!("{} - {a} min", clock(start)), clock(start + 24 * 60 - a)),
            (
                format!("from {} to {}", clock(start), clock(start + 120 + other)),
                format!("2 h {other} min"),
            ),
            (format!("Round {a} to the nearest ten"), ((a + 5) / 10 * 10).to_string()),
            (format!("{a}{b} to 1 significant figure"), ((a + 50) / 100 * 100_000).to_string()),
            (format!("Which digit is in the tens place of {a}?"), (a / 10 % 10).to_string()),
            (format!("{small} hundreds and {other} ones"), (small * 100 + other).to_string()),
            (
                format!("Order {a}, {b}, {c}"),
                format!("{}, {}, {}", sorted[0], sorted[1], sorted[2]),
            ),
            (format!("Which is larger, {a} or {b}?"), a.max(b).to_string()),
            (format!("the difference between {a} and {b}"), (a - b).abs().to_string()),
            (format!("the remainder of {a} / {small}"), (a % small).to_string()),
            (format!("the factors of {a}"), factors.join(", ")),
            (format!("LCM of {a} and {other}"), a.lcm(&other).to_string()),
            (format!("the mean of {}, {}, {}", 3 * a, 3 * b, 3 * c), (a + b + c).to_string()),
            (format!("Simplify {a} : {b}"), format!("{}:{}", a / shared, b / shared)),
            (
                format!("Share {} in the ratio {small}:{other}", a * (small + other)),
                format!("{}, {}", a * small, a * other),
            ),
            (format!("{other}k + {a} = {small}k + {}", a + b * (other - small)), b.to_string()),
        ] {
            assert_eq!(answer_in("en", &question).replace(".00", ""), expected, "{question}");
        }
    }
}

#[test]
fn a_number_in_words_or_in_roman_numerals_reads_back() {
    let mut rng = Rng::new(35);
    for digits in (1..=11).cycle().take(600) {
        let number = rng.between(1..=10_i64.pow(digits));
        for (code, to, back) in
            [("en", "in words", "in digits"), ("fr", "en lettres", "en chiffres")]
        {
            let words = answer_in(code, &format!("{number} {to}"));
            assert_eq!(
                answer_in(code, &format!("{words} {back}")).replace(' ', ""),
                number.to_string(),
                "{words}"
            );
        }
        let number = number % 3999 + 1;
        let numeral = answer_in("en", &format!("{number} in Roman numerals"));
        assert_eq!(
            answer_in("en", &format!("Write {numeral} in digits")),
            number.to_string(),
            "{numeral}"
        );
    }
}

#[test]
fn a_longer_sum_of_fractions_gets_the_lesson_of_each_step() {
    let lesson = explain(None, "2/3 + 1/4").unwrap().working;
    let longer = explain(None, "2/3 + 1/4 + 1/6").unwrap().working;
    assert!(longer.windows(lesson.len()).any(|lines| lines == lesson), "{longer:#?}");
}

#[test]
fn an_answer_is_right_in_any_equal_form_that_the_question_allows() {
    for (question, forms) in [
        ("£3.50 + £2.70", &["£6.20", "6.2", "620p", "6 pounds 20"][..]),
        ("16:10 - 14:35", &["95 min", "1h35", "1 hour and 35 minutes", "1:35"]),
        ("14:35 + 45 min", &["15:20", "3:20 pm", "15h20"]),
        ("factors of 6", &["1 2 3 6", "6, 3, 2, 1", "1,2,3,6"]),
        ("prime factors of 12", &["2x2x3", "2^2 * 3", "3, 2, 2", "2, 3"]),
        ("3n + 4 = 19", &["n = 5"]),
        ("Order 3, 1, 2", &["1 < 2 < 3"]),
        ("Estimate 347 + 128", &["400", "480"]),
        ("the value of the 7 in 17,000", &["7 thousands"]),
        ("2 1/2 + 1 2/3", &["4 1/6", "25/6"]),
    ] {
        for form in forms {
            assert!(matches!(said(question, form), Said::Right(_)), "{question}: {form}");
        }
    }
    assert_eq!(said("£3.50 + £2.70", "$6.20"), Said::Wrong);
}

#[test]
fn a_slip_in_homework_is_named() {
    for (question, wrong, slip) in [
        ("16:10 - 14:35", "1 h 75 min", "100 minutes"),
        ("450 cm in m", "45000", "You multiplied"),
        ("450 cm in m", "450 cm", "another form"),
        ("7:45 pm in 24-hour time", "7:45 pm", "another form"),
        ("135 minutes in hours and minutes", "135 min", "another form"),
        ("2 h 45 min + 1 h 30 min", "3 h 75", "another form"),
        ("Round 2.996 to 2 d.p.", "3", "another form"),
        ("£4.50 * 3", "135", "point is in the wrong place"),
        ("15% of £80", "£120", "point is in the wrong place"),
        ("£80 increased by 15%", "£12", "is the change"),
        ("2 m - 35 cm", "33", "units differ"),
        ("Round 347 to the nearest ten", "340", "wrong way"),
        ("LCM of 6 and 8", "48", "smaller one"),
        ("mean of 4, 8, 9", "21", "total"),
        ("Simplify 30:12", "15:6", "simpler still"),
        ("2/3 + 1/4 + 1/6", "11/12", "more to do"),
        ("2/3 + 1/4 + 1/6", "12/18", "bottoms"),
    ] {
        let said = said(question, wrong);
        assert!(
            matches!(&said, Said::Slip(lines) if lines[0].contains(slip)),
            "{question}: {said:?}"
        );
    }
}
