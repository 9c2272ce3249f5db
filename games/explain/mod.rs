//! Finding the game that can best explain a question that the player brings.

use crate::api::Entry;
use crate::numbers::lesson::{Lesson, Teacher, teacher};
use crate::numbers::reader::{Ask, Problem, Shape};
use crate::quizzes::{calculator::Calculator, decimals::Decimals, fractions::Fractions};
use crate::quizzes::{even::Even, gcd::Gcd, percent::Percent, prime::Prime, sequence::Sequence};
use crate::text::{Refusal, refuse};

/// The quizzes that deal sums, in the order in which they are asked to teach one.
const TEACHERS: [(Entry, Teacher); 4] = [
    (Entry::of::<Calculator>(), teacher::<Calculator>),
    (Entry::of::<Fractions>(), teacher::<Fractions>),
    (Entry::of::<Decimals>(), teacher::<Decimals>),
    (Entry::of::<Percent>(), teacher::<Percent>),
];

/// A question that has been worked out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The steps, in words.
    pub working: Vec<String>,
    /// The sum in columns, if that helps. Its spaces matter.
    pub columns: Vec<String>,
    /// The answer.
    pub answer: String,
}

/// Works out a question. Arithmetic and rows of numbers need no `game`, and have the same value
/// under any. Another game's name says what is asked of bare numbers, as in `gcd 8 24`.
///
/// ```
/// assert_eq!(brain_games::explain(None, "12 ÷ 3/4")?.answer, "16");
/// # Ok::<(), brain_games::Refusal>(())
/// ```
///
/// # Errors
/// If the question cannot be read, or has no single exact answer.
pub fn explain(game: Option<Entry>, question: &str) -> Result<Explanation, Refusal> {
    let by = |game: Entry| {
        let (working, answer) = game.work_out(question)?;
        Ok(Explanation { working, columns: Vec::new(), answer })
    };
    let named = TEACHERS.iter().find(|(quiz, _)| Some(*quiz) == game).map(|(_, teacher)| *teacher);
    if let (Some(game), None) = (game, named) {
        return by(game);
    }
    let problem = Problem::read(question)?;
    match (problem.asks, &problem.shape) {
        (Some(Ask::Gcd), _) => by(Entry::of::<Gcd>()),
        (Some(Ask::Prime), _) => by(Entry::of::<Prime>()),
        (Some(Ask::Even), _) => by(Entry::of::<Even>()),
        (_, Shape::List(list)) if list.gap.is_none() && list.numbers.len() < 3 => {
            refuse!("Say what to do with those numbers, as in 8 + 24 or gcd 8 24.")
        }
        (_, Shape::List(_)) => by(Entry::of::<Sequence>()),
        _ => {
            let lesson = Lesson::of(&problem, named, &TEACHERS.map(|(_, teacher)| teacher))?;
            Ok(Explanation {
                working: lesson.lines,
                columns: lesson.columns,
                answer: lesson.answer,
            })
        }
    }
}
