//! Every topic of `school`: dealt, read, judged, hinted at, explained and drawn, in both languages.

pub mod oracle;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use brain_games::blocks::Part;
use brain_games::coach::{Labels, Records};
use brain_games::text::{Language, join, numbers, typed};
use brain_games::{Question, explain};

use crate::equations::check_equations;
use crate::{deal, game, with_options};

/// A row of `cases/topics.tsv`.
pub struct Row {
    pub id: &'static str,
    /// In England and in France.
    pub years: [Option<u32>; 2],
    pub needs: Vec<&'static str>,
}

pub const FRENCH_YEARS: [&str; 6] = ["CP", "CE1", "CE2", "CM1", "CM2", "6e"];

pub static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let lines = include_str!("../../cases/topics.tsv").lines().filter(|it| !it.starts_with('#'));
    let read = |line: &'static str| {
        let cells = Vec::from_iter(line.split('\t'));
        let in_france = (1..).zip(FRENCH_YEARS).find(|(_, name)| *name == cells[2]);
        let years = [cells[1].parse().ok(), in_france.map(|(year, _)| year)];
        Row { id: cells[0], years, needs: cells[3].split_terminator(',').collect() }
    };
    lines.skip(1).map(read).collect()
});

pub fn row(id: &str) -> &'static Row {
    ROWS.iter().find(|row| row.id == id).unwrap_or_else(|| panic!("no topic '{id}'"))
}

fn of_topic(id: &str, count: usize) -> Vec<Question> {
    deal(&with_options("school", &[("topic", id)]), count)
}

fn of_every_topic(count: usize) -> impl Iterator<Item = Question> {
    ROWS.iter().flat_map(move |row| of_topic(row.id, count))
}

fn french() -> Language {
    Language::of("fr").expect("French")
}

/// As the screen has it.
fn printed(question: &Question) -> String {
    let show = |part: Part| match part {
        Part::Sign(op) => format!(" {} ", op.sign()),
        Part::Text(words) => words,
        part => numbers(&part.to_string()),
    };
    join(question.question_parts().into_iter().map(show), "")
}

fn is_right(question: &Question, said: &str) -> bool {
    question.check_answer(&typed::for_the_rules(said)).is_ok_and(|verdict| verdict.correct)
}

/// Fails with a few of `faults`, if there are any.
fn assert_none(faults: impl Iterator<Item = String>) {
    let mut faults = Vec::from_iter(faults);
    faults.sort_by_key(|it| it.replace(char::is_numeric, ""));
    faults.dedup_by_key(|it| it.replace(char::is_numeric, ""));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn each_year_has_the_topics_of_the_table() {
    for (number, french) in (1..).zip(FRENCH_YEARS) {
        for (country, name) in [format!("year {number}"), french.to_owned()].iter().enumerate() {
            let goal: brain_games::coach::Goal = name.parse().unwrap();
            let own = ROWS.iter().filter(|row| row.years[country] == Some(number));
            let ids = BTreeSet::from_iter(own.map(|row| row.id));
            let listed = goal.school_topics(&Records::none(goal, 0));
            assert_eq!(BTreeSet::from_iter(listed.iter().map(|it| it.id)), ids, "{name}");
            for question in deal(&goal.level_of(game("school")).unwrap(), 40) {
                assert!(ids.contains(Labels::of(&question).topic_and_kind().0), "{question:?}");
            }
        }
    }
}

#[test]
fn every_topic_varies_and_agrees_with_the_oracle() {
    for row in ROWS.iter() {
        let questions = of_topic(row.id, 60);
        let texts = Vec::from_iter(questions.iter().map(|it| it.question()));
        assert!(texts.windows(12).all(|run| BTreeSet::from_iter(run).len() >= 6), "{}", row.id);
        for question in &questions {
            assert_eq!(Labels::of(question).topic_and_kind().0, row.id, "{question:?}");
        }
    }
    assert_none(of_every_topic(60).filter_map(|question| {
        let (ours, theirs) = (question.solution(), oracle::solve(&question.question()));
        (ours != theirs).then(|| format!("{question:?}: {ours}, not {theirs}"))
    }));
}

#[test]
fn explain_works_out_whatever_is_printed_in_either_language() {
    for language in [Language::ENGLISH, french()] {
        let fault = |question: Question| {
            let text = printed(&question);
            let shown = question.description().shown(&question.solution());
            let answers =
                [None, Some(game("school"))].map(|it| explain(it, &text).map(|it| it.answer));
            let is_same = |answer: &String| {
                is_right(&question, answer)
                    || crate::equations::value_of(answer).is_some_and(|it| {
                        Some(it) == crate::equations::value_of(&question.solution())
                    })
            };
            let agree = answers.iter().all(|it| it.as_ref().is_ok_and(is_same));
            (!agree || !is_right(&question, &shown))
                .then(|| format!("{text}: {shown}, not {answers:?}"))
        };
        language.speak(|| assert_none(of_every_topic(20).filter_map(fault)));
    }
}

#[test]
fn every_question_has_a_hint_true_working_and_a_picture_and_its_slips_are_wrong() {
    let faults = |question: Question| {
        let mut faults = Vec::new();
        let (hint, picture) = (question.hint(&[]).unwrap().lines, question.picture());
        faults.extend(hint.is_empty().then_some("no hint".to_owned()));
        faults.extend(picture.is_empty().then_some("no picture".to_owned()));
        for wrong in question.slips().into_iter().take(3).map(Some).chain([None]) {
            faults.extend(wrong.clone().filter(|wrong| is_right(&question, wrong)));
            let lines = question.explain(wrong.as_deref());
            faults.extend((!(1..=4).contains(&lines.len())).then(|| format!("{lines:?}")));
            for line in lines {
                check_equations(&line, &question.solution());
                faults.extend((line.chars().count() > 80).then_some(line));
            }
        }
        Vec::from_iter(faults.iter().map(|fault| format!("{question:?}: {fault}")))
    };
    assert_none(of_every_topic(25).flat_map(faults));
}

#[test]
fn french_has_euros_and_its_own_times() {
    french().speak(|| {
        for question in of_every_topic(8) {
            let all = [vec![printed(&question)], question.explain(None), question.picture()]
                .concat()
                .join("\n");
            let has_clock = all
                .as_bytes()
                .windows(4)
                .any(|it| it[1] == b':' && [it[0], it[2], it[3]].iter().all(u8::is_ascii_digit));
            assert!(!all.contains('£') && !has_clock, "{all}");
        }
        let question = game("school")
            .parse("A show starts at 15:20 and lasts 50 minutes. When does it end?")
            .unwrap();
        assert!(printed(&question).replace('\u{a0}', " ").contains("à 15 h 20"));
        assert!(
            ["16 h 10", "16h10", "16:10", "4 h 10"].iter().all(|said| is_right(&question, said))
        );
    });
}

#[test]
fn answers_are_taken_as_a_child_types_them() {
    let (right, wrong, refused) = (Some(true), Some(false), None);
    let change = "A book costs £6.35. You pay with £10. How many pounds of change do you get?";
    for (text, said, outcome) in [
        (change, "£3.65", right),
        (change, "365p", refused),
        ("How many centimetres is 2 m 35 cm?", "235 cm", right),
        ("How many centimetres is 2 m 35 cm?", "2 m 35 cm", refused),
        ("Write fourteen in digits.", "fourteen", refused),
        ("Write 18/24 in its simplest form.", "9/12", refused),
        ("Write 11/4 as a mixed number.", "11/4", refused),
        ("Write 11/4 as a mixed number.", "2 + 3/4", right),
        ("Write 3/4 as a decimal.", "3/4", refused),
        ("Write 7:15 pm as a 24-hour clock shows it.", "7:15 pm", wrong),
        ("Write quarter to 4 as a digital clock shows it.", "15:45", right),
        ("Which day comes just after Tuesday?", "wednsday", right),
        ("List every factor of 18.", "18 1 2 9 3 and 6", right),
        ("List every factor of 18.", "2 3 6 9", wrong),
        ("What is half of 12?", "12/2", refused),
        ("There are 4 bags with 2 apples in each. How many apples in all?", "8 Apples", right),
        ("3 × n + 2 = 20. What is n?", "n = 6", right),
        ("Which day comes just after Saturday?", "Sonday", refused),
        ("Is 8 even?", "prime", wrong),
        ("A show starts at 10:25 and lasts 40 minutes. When does it end?", "23:05", wrong),
        ("A show starts at 15:40 and lasts 30 minutes. When does it end?", "4:10 am", wrong),
        ("A show starts at 15:40 and lasts 30 minutes. When does it end?", "4:10 pm", right),
    ] {
        let verdict = game("school").parse(text).unwrap().check_answer(said);
        assert_eq!(verdict.ok().map(|it| it.correct), outcome, "{text} {said}");
    }
}

#[test]
fn the_usual_slips_are_named() {
    for (text, said, slip) in [
        ("How many minutes is it from 9:40 to 10:15?", "75", "100 minutes"),
        ("A jug holds 1250 ml. How many litres is that?", "1250000", "You multiplied"),
        ("How many grams is 3 kg 250 g?", "550", "in place of 1000"),
        ("Which is bigger, 1/3 or 1/5?", "1/5", "bigger bottom"),
        ("Which decimal is bigger, 3.15 or 3.4?", "3.15", "More digits"),
        ("Round 4762 to the nearest 100.", "4700", "wrong way"),
        ("How many pence is £3 and 5p?", "350", "only 5p"),
        ("A rectangle is 9 cm long and 4 cm wide. What is its perimeter in cm?", "36", "the area"),
        ("Sam has 42 cards and Zoe has 27. How many more does Sam have?", "69", "You added"),
        ("A boat takes 6 people. How many boats do 40 people need?", "6", "no place"),
        ("What is 1/3 of 12?", "6", "a half"),
    ] {
        let lines = game("school").parse(text).unwrap().diagnose(said);
        assert!(lines.concat().contains(slip), "{text}: {lines:?}");
    }
}

#[test]
fn answers_in_other_quizzes_count_for_their_topics() {
    for (name, text, label) in [
        ("calc", "3 + 15", "add-within-20"),
        ("calc", "? - 10 = 19", "missing-within-100/first"),
        ("calc", "7 * 146", "three-digits-times-one"),
        ("calc", "47 / 6", "remainders"),
        ("even", "37", "odd-and-even/no"),
        ("even", "3 + 4", ""),
        ("prime", "53", "primes-to-100/yes"),
        ("gcd", "18 24", "common-factors"),
        ("fractions", "1/3 of 12", "unit-fraction-of-amount/third"),
        ("fractions", "3/5 / 2", "divide-fraction-by-whole"),
        ("fractions", "2 1/2 + 1 2/3", "add-mixed-numbers/add"),
        ("decimals", "58 / 10", "decimals-by-10-100-1000/divide"),
        ("percent", "35% of 80", "percent-of-amount"),
        ("percent", "2/5 = ?%", "percent-forms/from-fraction"),
    ] {
        assert_eq!(&*Labels::of(&game(name).parse(text).unwrap()).topic, label, "{text}");
    }
}
