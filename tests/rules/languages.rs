//! The rules in French, and in the made-up language that shows what was left in English.

use std::collections::BTreeSet;

use brain_games::text::{Language, numbers};
use brain_games::{explain, find};

use crate::{deal, every_quiz};

fn in_french<T>(work: impl FnOnce() -> T) -> T {
    Language::of("fr_FR.UTF-8").expect("French").speak(work)
}

#[test]
fn french_questions_are_read() {
    for (question, answer) in [
        ("Quel est le double de 17 ?", "34"),
        ("la moitié de 46", "23"),
        ("Calculez : 12 × 4", "48"),
        ("1,250 + 0,5", "1.75"),
        ("1 600 ÷ 4", "400"),
        ("les trois quarts de 20", "15"),
        ("15 % de 1 600", "240"),
        ("80 augmenté de 15 %", "92"),
        ("91 est-il premier ?", "no"),
        ("PGCD de 12 et 18", "6"),
        ("1,5 ; 3 ; 4,5 ; ...", "6"),
        ("What is half of 46?", "23"),
    ] {
        let found = in_french(|| explain(None, question)).map(|it| it.answer);
        assert_eq!(found.as_deref(), Ok(answer), "{question}");
    }
}

#[test]
fn a_point_before_three_digits_is_unclear_in_french() {
    let refusal = in_french(|| explain(None, "1.250 + 300")).unwrap_err();
    assert!(refusal.to_string().ends_with("Écris 1250 ou 1,250."), "{refusal}");
    assert_eq!(in_french(|| explain(None, "0.125 + 1.5")).unwrap().answer, "1.625");
}

#[test]
fn numbers_are_written_in_the_language_s_own_way() {
    let text = "1600 × 0.75 = 1200, 12.5% of 0.0625, [1.5], 2";
    assert_eq!(numbers(text), text);
    let french = in_french(|| numbers(text)).replace('\u{a0}', " ");
    assert_eq!(french, "1 600 × 0,75 = 1 200 ; 12,5 % of 0,0625 ; [1,5] ; 2");
}

#[test]
fn a_french_division_has_its_divisor_on_the_right() {
    let columns = in_french(|| explain(None, "7852 / 23")).unwrap().columns;
    assert!(
        columns[0].ends_with("7 8 5 2 | 2 3") && columns[2].ends_with("| 3 4 1"),
        "{columns:#?}"
    );
}

#[test]
fn a_seed_deals_the_same_questions_and_answers_in_every_language() {
    let dealt = || {
        let questions = every_quiz().into_iter().flat_map(|settings| deal(&settings, 20));
        Vec::from_iter(questions.map(|it| (it.question(), it.solution(), it.skills())))
    };
    assert_eq!(in_french(dealt), dealt());
    assert!(in_french(|| find("percent").unwrap().parse("15% of 80").is_ok()));
}

#[cfg(debug_assertions)]
#[test]
fn no_hint_explanation_or_refusal_is_left_in_english() {
    let mut english = BTreeSet::new();
    Language::of("qps").unwrap().speak(|| {
        for question in every_quiz().iter().flat_map(|settings| deal(settings, 40)) {
            let mut lines = question.hint(&[]).unwrap().lines;
            lines.extend(question.skills().iter().map(|it| brain_games::text::named(&it.name)));
            for typed in ["1", "-10", "0.3", "2/5", "1 r 1", "n", "y", "$"] {
                match question.check_answer(typed) {
                    Ok(verdict) => lines.extend(question.explain(Some(&verdict.answer))),
                    Err(refusal) => lines.push(refusal.to_string()),
                }
            }
            let is_english =
                |word: &str| word.len() > 1 && word.contains(['a', 'e', 'i', 'o', 'u']);
            english.extend(lines.into_iter().filter(|line| line.split(' ').any(is_english)));
        }
    });
    assert!(
        english.is_empty(),
        "{:#?}",
        Vec::from_iter(english.iter().step_by(english.len() / 30 + 1))
    );
}

#[test]
fn a_fuzzy_entry_is_not_shipped() {
    let made_up = brain_games::text::Language::of("qps").unwrap();
    let [fuzzy, sound] =
        ["a fuzzy entry", "Correct!"].map(|it| made_up.speak(|| brain_games::text::translated(it)));
    assert_eq!([fuzzy, sound], ["a fuzzy entry", "Cöörrééct!"]);
}
