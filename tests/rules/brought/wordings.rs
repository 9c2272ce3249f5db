//! Random problems in each row of the tables of wordings, one inside another, against the oracle.

use std::collections::HashSet;

use brain_games::text::Language;
use brain_games::{Rng, explain};

use super::oracle::evaluate;
use super::{Sum, value};

const TABLES: [(&str, &str); 2] = [
    ("en", include_str!("../../../games/languages/en.wordings")),
    ("fr", include_str!("../../../games/languages/fr.wordings")),
];

/// What each meaning is in signs. The rows with other meanings are checked in `homework`.
const MEANINGS: [(&str, &str); 24] = [
    ("product(2, X)", "2*X"),
    ("product(3, X)", "3*X"),
    ("product(4, X)", "4*X"),
    ("of(fraction(1, 2), X)", "X/2"),
    ("of(fraction(1, 2), Z)", "Z/2"),
    ("power(X, 2)", "X*X"),
    ("power(X, 3)", "X*X*X"),
    ("divide(1, X)", "1/X"),
    ("sum(L)", "X+Y"),
    ("sum(X, Y)", "X+Y"),
    ("sum(B, A)", "B+A"),
    ("product(L)", "X*Y"),
    ("product(X, Y)", "X*Y"),
    ("product(A, B)", "A*B"),
    ("minus(X, Y)", "X-Y"),
    ("minus(Y, X)", "Y-X"),
    ("minus(B, A)", "B-A"),
    ("divide(X, Y)", "X/Y"),
    ("divide(A, B)", "A/B"),
    ("divide(B, A)", "B/A"),
    ("up(X, Y)", "X+Y"),
    ("up(Y, X)", "Y+X"),
    ("down(X, Y)", "X-Y"),
    ("down(Y, X)", "Y-X"),
];

struct Row {
    pattern: &'static str,
    plain: &'static str,
    is_a_phrase: bool,
}

struct Writer {
    rows: Vec<Row>,
    and: &'static str,
    rng: Rng,
}

impl Writer {
    fn new(code: &str, table: &'static str) -> Self {
        let (phrases, questions) = table.split_once("## questions").expect("a section");
        let rows = |section: &'static str, is_a_phrase| {
            section.lines().filter_map(move |line| {
                let (pattern, meaning) = line.split_once(" => ")?;
                let plain = MEANINGS.iter().find(|(it, _)| *it == meaning)?.1;
                Some(Row { pattern, plain, is_a_phrase })
            })
        };
        let rows = rows(phrases, true).chain(rows(questions, false)).collect();
        Self { rows, and: if code == "en" { "and" } else { "et" }, rng: Rng::new(33) }
    }

    /// A number, a fraction, a bracket or, above depth 0, another phrase.
    fn operand(&mut self, depth: u32) -> Sum {
        let (a, b) = (self.rng.between(2..=40), self.rng.between(2..=9));
        let plain = match self.rng.between(0..=if depth > 0 { 6 } else { 3 }) {
            0 => format!("({a} + {b})"),
            1 => format!("{b}/{}", a + b),
            2 | 3 => a.to_string(),
            _ => {
                let phrases = self.rows.iter().take_while(|row| row.is_a_phrase).count();
                let row = self.rng.between(0..=phrases as i64 - 1);
                return self.write(row as usize, depth - 1);
            }
        };
        Sum { typed: plain.clone(), plain }
    }

    fn write(&mut self, row: usize, depth: u32) -> Sum {
        let Row { pattern, plain, .. } = self.rows[row];
        let (mut words, mut plain) = (Vec::new(), plain.to_owned());
        for element in pattern.replace('L', &format!("X {} Y", self.and)).split(' ') {
            if element.len() == 1 && element.contains(char::is_uppercase) {
                let slot = self.operand(depth);
                plain = plain.replace(element, &format!("({})", slot.plain));
                words.push(slot.typed);
            } else if !element.starts_with('[') || self.rng.chance(50) {
                let choices = Vec::from_iter(element.trim_matches(['[', ']']).split('|'));
                words.push(self.rng.pick(&choices).replace('_', " "));
            }
        }
        Sum { typed: words.join(" "), plain }
    }
}

#[test]
fn a_problem_in_any_wording_is_refused_or_right_and_each_wording_is_read() {
    for (code, table) in TABLES {
        let mut writer = Writer::new(code, table);
        let (rows, mut read, mut nested, mut wrong) =
            (writer.rows.len(), HashSet::new(), 0, Vec::new());
        for (row, depth) in
            (0..rows).flat_map(|row| [0, 1, 2].repeat(60).into_iter().map(move |it| (row, it)))
        {
            let Sum { typed, plain } = writer.write(row, depth);
            let language = Language::of(code).expect("a language");
            let Ok(explained) = language.speak(|| explain(None, &typed)) else { continue };
            if value(&explained.answer) != evaluate(&plain) && evaluate(&plain).is_some() {
                wrong.push(format!("{typed} is {plain}, not {}", explained.answer));
            }
            read.insert(row);
            nested += usize::from(depth > 0);
        }
        wrong.sort_by_key(String::len);
        assert!(wrong.is_empty(), "{}: {:#?}", wrong.len(), &wrong[..wrong.len().min(25)]);
        let unread =
            (0..rows).filter(|row| !read.contains(row)).map(|row| writer.rows[row].pattern);
        assert_eq!(Vec::from_iter(unread), [""; 0]);
        assert!(rows > 15 && nested > rows * 40, "{rows} rows, {nested} nested");
    }
}
