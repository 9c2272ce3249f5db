//! A slip is named when a wrong method leads to the answer, and seldom by chance.

use brain_games::{Rng, Said, Tutorial};

fn said(question: &str, answer: &str) -> Said {
    let tutorial = Tutorial { said: Some(answer), ..Tutorial::default() };
    tutorial.explain(question).expect("a question").said.expect("a verdict")
}

#[test]
fn the_wrong_methods_of_real_pupils_are_named() {
    for (question, answer, words) in [
        ("6/7 ÷ 2/7", "3/7", "kept the bottom"),
        ("5/7 ÷ 2/7", "2/7", "kept the bottom"),
        ("4/7 ÷ 3/5", "1/1", "dropped what was left"),
        ("3/4 × 2/3", "72/12", "(9 × 8)/12"),
        ("3/4 ÷ 2/3", "1/12", "kept that bottom"),
        ("3/4 × 2/7", "8/21", "turned a fraction over"),
        ("5/7 − 1/3", "4/7", "still different"),
        ("5/7 − 2/7", "3/0", "subtracted the bottoms"),
        ("3.4 × 1.2", "10.2", "68 + 34"),
        ("3.2 × 2.3", "6.6", "another after it"),
        ("0.312 + 46", "0.772", "on the left"),
        ("4 × 9", "28", "28 is 4 × 7"),
        ("2 × 1", "3", "3 is 2 + 1"),
        ("346 × 27", "3114", "in place of 20"),
        ("618 ÷ 6", "13", "left out a 0"),
        ("97 ÷ 4", "24.1", "remainder after the point"),
        ("29 ÷ 3", "9.2", "remainder after a point"),
        ("17/5 as a mixed number", "17/5", "another form"),
        ("503 − 278", "375", "goes wrong in the tens"),
    ] {
        let found = said(question, answer);
        assert!(
            matches!(&found, Said::Slip(lines) if lines.join(" ").contains(words)),
            "{question}: {found:?}"
        );
    }
}

#[test]
fn a_right_answer_in_any_form_is_no_slip() {
    for (question, answer) in
        [("1/2 + 1/4", "0.75"), ("9/20 as a percentage", "45"), ("Is 7 prime?", "Y")]
    {
        assert_eq!(said(question, answer), Said::Right(None), "{question}");
    }
}

/// The share of wrong answers among 3,000 drawn ones that get a slip.
fn named_by_chance(draw: impl Fn(&mut Rng) -> (String, String)) -> f64 {
    let mut rng = Rng::new(1);
    let verdicts =
        (0..3000).map(|_| draw(&mut rng)).map(|(question, answer)| said(&question, &answer));
    let wrong = Vec::from_iter(verdicts.filter(|said| !matches!(said, Said::Right(_))));
    wrong.iter().filter(|said| **said != Said::Wrong).count() as f64 / wrong.len() as f64
}

#[test]
fn a_random_wrong_answer_seldom_gets_a_slip() {
    let fraction = |rng: &mut Rng| {
        let bottom = rng.between(2..=9);
        (rng.between(1..=bottom - 1), bottom)
    };
    for sign in ['+', '−', '×', '÷'] {
        let fractions = named_by_chance(|rng| {
            let mut pair = [fraction(rng), fraction(rng)];
            pair.sort_by(|a, b| (b.0 * a.1).cmp(&(a.0 * b.1)));
            let [(a, b), (c, d)] = pair;
            let answer = format!("{}/{}", rng.between(1..=12), rng.between(2..=20));
            (format!("{a}/{b} {sign} {c}/{d}"), answer)
        });
        let decimals = named_by_chance(|rng| {
            let mut number = |most: i64| rng.between(1..=most) as f64 / rng.pick(&[10.0, 100.0]);
            (format!("{} {sign} {}", number(100), number(100)), number(100).to_string())
        });
        println!("{sign}: fractions {fractions:.3}, decimals {decimals:.3}");
        assert!(fractions.max(decimals) <= 0.15);
    }
}
