//! Finding the game or the written method that can best explain a question.

mod bars;
mod miss;
mod said;
mod written;

pub use bars::Bar;
pub use miss::after_a_miss;
pub use said::Said;

use crate::api::Entry;
use crate::api::blocks::Op;
use crate::maths::lesson::{Lesson, Teacher, teacher};
use crate::maths::paper::{Leftover, share_the_remainder};
use crate::maths::read::{Ask, Problem, Shape};
use crate::quizzes::{calculator::Calculator, decimals::Decimals, fractions::Fractions};
use crate::quizzes::{even::Even, gcd::Gcd, percent::Percent, prime::Prime, sequence::Sequence};
use crate::text::{Refusal, refuse, tr, typed};

/// The quizzes that deal sums, in the order in which they are asked to teach one.
const TEACHERS: [(Entry, Teacher); 4] = [
    (Entry::of::<Calculator>(), teacher::<Calculator>),
    (Entry::of::<Fractions>(), teacher::<Fractions>),
    (Entry::of::<Decimals>(), teacher::<Decimals>),
    (Entry::of::<Percent>(), teacher::<Percent>),
];

/// A question that has been worked out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// How the pupil's own answer turned out, if there was one.
    pub said: Option<Said>,
    /// The steps, in words.
    pub working: Vec<String>,
    /// The layout of a written method. Its spaces matter.
    pub columns: Vec<String>,
    /// A picture of the fractions, if they are simple.
    pub bars: Vec<Bar>,
    /// The answer.
    pub answer: String,
}

/// A way to do a sum of whole numbers or decimals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// In the head, with a shortcut if there is one.
    Mental,
    /// In columns, or by short or long division.
    Written,
}

/// How a question is to be explained.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tutorial<'a> {
    /// The game that says what is asked of bare numbers.
    pub game: Option<Entry>,
    /// Without one, it is what a teacher would choose for numbers of that size.
    pub method: Option<Method>,
    /// The answer that the pupil gave.
    pub said: Option<&'a str>,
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
    Tutorial { game, ..Tutorial::default() }.explain(question)
}

impl Tutorial<'_> {
    /// As [`explain`].
    ///
    /// # Errors
    /// Also if the pupil's answer cannot be read.
    pub fn explain(self, question: &str) -> Result<Explanation, Refusal> {
        if self.game.is_some_and(|game| !game.description().has_amounts) {
            return self.explain_as_read(question);
        }
        typed::refuse_foreign_thousands(question)?;
        let said = self.said.map(typed::for_the_rules);
        Tutorial { said: said.as_deref(), ..self }.explain_as_read(&typed::for_the_rules(question))
    }

    fn explain_as_read(self, question: &str) -> Result<Explanation, Refusal> {
        let named = TEACHERS.iter().find(|(quiz, _)| Some(*quiz) == self.game).map(|it| it.1);
        let by = |game| self.by_game(game, question);
        if let (Some(game), None) = (self.game, named) {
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
            _ => self.arithmetic(&problem, named),
        }
    }

    fn by_game(self, game: Entry, question: &str) -> Result<Explanation, Refusal> {
        let (working, answer) = game.work_out(question)?;
        let judge = |said| {
            let quiz = game.parse(question).ok().filter(|quiz| quiz.solution() == answer);
            said::judge(said, &answer, quiz.as_deref().as_slice())
        };
        let said = self.said.map(judge).transpose()?;
        Ok(Explanation { said, working, answer, ..Explanation::default() })
    }

    fn arithmetic(self, problem: &Problem, named: Option<Teacher>) -> Result<Explanation, Refusal> {
        let teachers = TEACHERS.map(|(_, teacher)| teacher);
        let Lesson { lines, answer } = Lesson::of(problem, named, &teachers)?;
        let quizzes = Vec::from_iter(teachers.iter().filter_map(|teacher| teacher(problem)));
        let quizzes = Vec::from_iter(quizzes.iter().map(Box::as_ref));
        let leftover = if answer.contains('/') { Leftover::Remainder } else { Leftover::Decimal };
        let paper = written::paper(problem, leftover).filter(|paper| paper.has_marks());
        let judge = |given| {
            let said = said::judge(given, &answer, &quizzes)?;
            Ok(said.in_the_form_of(given, &answer, problem).placed_on(paper.as_ref(), given))
        };
        let said = self.said.map(judge).transpose()?;
        // A slip in a carry or a borrow is only plain in columns.
        let needs_columns = paper.is_some() && matches!(said, Some(Said::Slip(_)));
        let method = self.method.or(needs_columns.then_some(Method::Written));

        // A remainder does not answer a question that asks for a decimal.
        let never_ends = problem.asks == Some(Ask::Decimal) && leftover == Leftover::Remainder;
        let steps = written::steps(problem).filter(|_| !never_ends).unwrap_or_default();
        let (mut working, columns) = written::working(&steps, method, leftover)
            .unwrap_or_else(|| (in_the_head(problem, lines, &answer), Vec::new()));
        if let ([(a, Op::Div, b)], Leftover::Remainder) = (&steps[..], leftover)
            && working.last().is_some_and(|line| line.contains(" r "))
        {
            working.extend(
                share_the_remainder(a.exact()?.top(), b.exact()?.top()).unwrap_or_default(),
            );
        }
        let bars = bars::fractions(problem).map(bars::picture).unwrap_or_default();
        Ok(Explanation { said, working, columns, bars, answer })
    }
}

/// A quiz's brief `lines`, made fuller where there is more to say.
fn in_the_head(problem: &Problem, lines: Vec<String>, answer: &str) -> Vec<String> {
    let reason = bars::fractions(problem).map(bars::reason).unwrap_or_default();
    if !reason.is_empty() && teacher::<Fractions>(problem).is_some() {
        // The reason says at length what the quiz's first line does.
        return reason.into_iter().chain(lines.into_iter().skip(1)).collect();
    }
    // No quiz writes a division of whole numbers as a fraction, but two of them teach it.
    let division = problem.sum(None).and_then(|term| term.parts()).filter(|_| answer.contains('/'));
    let Some((total, by)) = division.and_then(|(a, _, b)| a.whole().zip(b.whole())) else {
        return lines;
    };
    let moves_digits = by > 1 && 10_i64.pow(by.ilog10()) == by;
    match (teacher::<Decimals>(problem), teacher::<Calculator>(problem)) {
        (Some(quiz), _) if moves_digits => {
            let fraction = tr!("As a fraction in lowest terms, that is {answer}.", answer);
            quiz.explain(None).into_iter().chain([fraction]).collect()
        }
        (_, Some(quiz)) if total > by => quiz.explain(None),
        _ => lines,
    }
}
