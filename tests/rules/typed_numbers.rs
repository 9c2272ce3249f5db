//! The ways in which a number may be typed as an answer.

use brain_games::Verdict;
use brain_games::text::typed::number;

use crate::game;

/// A row that never changes asks for any number, in any form.
fn judged(typed: &str, (top, bottom): (i64, i64)) -> Option<Verdict> {
    let row = format!("{top}/{bottom}; ").repeat(3) + "?";
    game("sequence").parse(&row).expect("a row").check_answer(typed).ok()
}

fn is_right(typed: &str, solution: (i64, i64)) -> Option<bool> {
    judged(typed, solution).map(|verdict| verdict.correct)
}

#[test]
fn any_way_of_writing_the_value_is_right() {
    for typed in
        ["0.75", ".75", "0,75", ",75", "0.750", "0,750", "3/4", "3 / 4", "¾", "75%", "+6/8"]
    {
        assert_eq!(is_right(typed, (3, 4)), Some(true), "{typed}");
    }
    for typed in ["-1 1/2", "−3/2", "-1½", "-1.5", "-150 %"] {
        assert_eq!(is_right(typed, (-3, 2)), Some(true), "{typed}");
    }
    assert_eq!(is_right("11/2", (3, 2)), Some(false));
    assert_eq!(is_right("56 percent", (14, 25)), Some(true));
    assert_eq!(is_right("100/1,200", (1, 12)), Some(true));
}

#[test]
fn a_comma_is_read_either_way() {
    assert_eq!(
        [(1600, 1), (8, 5), (16, 1)].map(|value| is_right("1,600", value)),
        [true, true, false].map(Some)
    );
    assert_eq!(
        ["1,234.5", "1.234,5", "1 234.5"].map(|typed| is_right(typed, (2469, 2))),
        [Some(true); 3]
    );
    assert_eq!(is_right("1.600", (1600, 1)), Some(false));
}

#[test]
fn what_is_no_number_is_refused() {
    for typed in
        ["", ".", "%", "-", "1/0", "1/", "1/2/3", "1 2", "1.2.3", "1/2 + 1/4", "0.5/2", "--1"]
    {
        assert_eq!(is_right(typed, (1, 2)), None, "{typed}");
    }
}

#[test]
fn a_fraction_that_could_be_simpler_gets_a_note() {
    let note = |typed| judged(typed, (3, 2)).unwrap().note;
    assert_eq!(note("6/4").unwrap(), "6/4 is 3/2 in lowest terms.");
    assert_eq!([note("3/2"), note("1 1/2"), note("1.5"), note("2/4")], [None, None, None, None]);
}

#[test]
fn the_question_says_which_forms_count() {
    let check = |name, question, typed| game(name).parse(question).unwrap().check_answer(typed);
    assert!(check("decimals", "3/8 = ?", "3/8").is_err());
    assert!(check("percent", "4/5 = ?%", "4/5").is_err());
    for typed in ["37.5", "37.5%", "37 1/2"] {
        assert!(check("percent", "3/8 = ?%", typed).unwrap().correct, "{typed}");
    }
}

#[test]
fn a_number_that_could_mean_two_things_is_refused() {
    for typed in ["1.000", "1.600", "1,60", "1234,567", "--5", "5-", ".", "-", "1e3"] {
        assert!(number(typed).is_err(), "{typed}");
    }
}

#[test]
fn thousands_may_be_set_apart_by_any_kind_of_space() {
    assert_eq!(number("1\u{202f}600\u{a0}000"), Ok(1_600_000));
}
