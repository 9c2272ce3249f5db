//! The sequence quiz, and the rows and lists that people bring to `explain`.

use std::collections::{BTreeMap, BTreeSet};

use crate::{deal, game};

#[test]
fn rows_and_lists_are_read_as_people_write_them() {
    for (name, question, answer) in [
        ("gcd", "12, 18, 30", "6"),
        ("gcd", "GCD(14,35)", "7"),
        ("gcd", "1,200 and 1,800", "600"),
        ("gcd", "120 180", "60"),
        ("gcd", "120,180", "60"),
        ("sequence", "1,100, 1,200, 1,300, ?", "1400"),
        ("sequence", "200,300,400, ?", "500"),
        ("gcd", "hcf of 0, 0, -120, 60, 90 and 45", "15"),
        ("progression", "2.5, 3.2, 3.9, ?", "4.6"),
        ("progression", "1/2, ?, 1", "3/4"),
        ("sequence", "3, 6, 12, ?, 48", "24"),
        ("sequence", "2, 1, 0.5, 0.25, ...", "0.125"),
        ("sequence", "2, 5, 10, 17, 26, ?", "37"),
        ("sequence", "4, 7, 11, 18, 29, ?", "47"),
        ("sequence", "3, 7, 15, 31, 63, ?", "127"),
        ("sequence", "1, 20, 3, 17, 5, 14, 7, ?", "11"),
        ("sequence", "8, 13, 18, ?", "23"),
        ("sequence", "2,6,12,20", "30"),
        ("sequence", "1 8 27 64 125...", "216"),
        ("sequence", "½, 1, 1 1/2, 2…", "5/2"),
        ("sequence", "?, 3, 5, 7, 11, ...", "2"),
        ("sequence", "0, 0, 0, 0, 0, ?", "0"),
    ] {
        let (lines, found) = crate::work_out(game(name), question).expect(question);
        assert_eq!(found, answer, "{question}");
        assert!((1..=4).contains(&lines.len()), "{question}: {lines:?}");
    }
}

#[test]
fn what_has_no_single_answer_is_refused_with_the_cause() {
    for (name, question, cause) in [
        ("sequence", "4, 9, ?", "no single answer"),
        ("sequence", "3, 5, 7, ?", "9 by a constant step or 11 by the primes"),
        ("sequence", "1, 4, 9, ?", "No rule"),
        ("sequence", "1, ?, 3, ?, 5", "one gap"),
        ("sequence", "0,5, 1, 1,5, ?", "commas"),
        ("sequence", "1, 1000000, 1000000000000, ?, 5", "overflows"),
        ("progression", "3, 6, 12, ?", "explain sequence"),
        ("progression", "0.5, 1, 2, ?", "explain sequence"),
        ("gcd", "1,000", "write 1000"),
        ("gcd", "0 0 0", "no greatest"),
    ] {
        let refusal = crate::work_out(game(name), question).expect_err(question).to_string();
        assert!(refusal.contains(cause), "{question}: {refusal}");
    }
}

#[test]
fn a_known_slip_is_named_first() {
    for (question, wrong, slip) in [
        ("3, 6, 12, ?, 48", "18", "the same step again"),
        ("8, 13, 18, ?", "5", "the step, not"),
        ("?, 13, 18, 23", "18", "wrong direction"),
        ("3, 7, 15, 31, 63, ?", "126", "still have to add 1"),
        ("1, 20, 3, 17, 5, 14, 7, ?", "9", "wrong one of the two lists"),
        ("11, 13, 17, 19, ?, 29", "21", "21 = 3 × 7"),
    ] {
        let lines = game("sequence").parse(question).unwrap().explain(Some(wrong));
        assert!(lines[0].contains(slip), "{question}: {lines:?}");
    }
}

#[test]
fn every_rule_is_dealt_with_the_gap_anywhere_and_no_answer_is_a_good_bet() {
    let mut skills = BTreeSet::new();
    for level in game("sequence").levels() {
        let (mut answers, mut gaps, mut len) = (BTreeMap::new(), BTreeSet::new(), 0);
        for question in deal(&level, 500) {
            let text = question.question();
            len = text.split(", ").count();
            gaps.extend(text.split(", ").position(|term| term == "?"));
            skills.extend(question.skills());
            *answers.entry(question.solution()).or_insert(0) += 1;
        }
        assert_eq!(gaps.len(), len, "{level:?}");
        assert!(answers.values().all(|&count| count < 150), "{level:?}: {answers:?}");
    }
    assert_eq!(skills.len(), 9, "{skills:?}");
}
