//! Finding the game or the written method that can best explain a question.

mod miss;
mod said;

pub use crate::maths::methods::Method;
pub use crate::maths::methods::fractions::bars::Bar;
pub use miss::after_a_miss;
pub use said::Said;

use crate::api::Entry;
use crate::maths::methods::fractions::bars;
use crate::maths::methods::{self, Family, Worked};
use crate::maths::paper::Leftover;
use crate::maths::problem::Problem;
use crate::maths::read::ROW;
use crate::maths::term::Term;
use crate::quizzes::{calculator::Calculator, decimals::Decimals, fractions::Fractions};
use crate::quizzes::{even::Even, gcd::Gcd, percent::Percent, prime::Prime, sequence::Sequence};
use crate::quizzes::{
    gcd,
    progression::{self, Progression},
};
use crate::school::School;
use crate::secrets::mastermind::{self, Bulls, Mastermind};
use crate::text::{Refusal, schoolwork, typed};

/// The quizzes that deal sums.
const FAMILIES: [(Entry, Family); 4] = [
    (Entry::of::<Calculator>(), Family::Whole),
    (Entry::of::<Fractions>(), Family::Fractions),
    (Entry::of::<Decimals>(), Family::Decimals),
    (Entry::of::<Percent>(), Family::Percent),
];
/// The calls that are the question of another quiz.
const QUIZZES: [(&str, Entry); 4] = [
    ("gcd", Entry::of::<Gcd>()),
    ("prime", Entry::of::<Prime>()),
    ("even", Entry::of::<Even>()),
    (ROW, Entry::of::<Sequence>()),
];

/// Gives the lines of working for a question, and its answer.
type WorkOut = fn(&str) -> Result<(Vec<String>, String), Refusal>;

/// The games that work out more than the questions that they ask.
const BEYOND_THE_GAME: [(Entry, WorkOut); 4] = [
    (Entry::of::<Gcd>(), gcd::work_out),
    (Entry::of::<Progression>(), progression::work_out),
    (Entry::of::<Mastermind>(), mastermind::explain_feedback),
    (Entry::of::<Bulls>(), mastermind::explain_bulls),
];

fn family_of(game: &str) -> Option<Family> {
    FAMILIES.iter().find(|(quiz, _)| quiz.name() == game).map(|(_, family)| *family)
}

/// A question that has been worked out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// How the pupil's own answer turned out, if there was one.
    pub said: Option<Said>,
    /// The steps, in words.
    pub working: Vec<String>,
    /// The layout of a written method, or a picture. Its spaces matter.
    pub columns: Vec<String>,
    /// A picture of the fractions, if they are simple.
    pub bars: Vec<Bar>,
    /// The answer.
    pub answer: String,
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
        let has_amounts = self.game.is_none_or(|game| game.description().has_amounts);
        let said = self
            .said
            .map(|said| if has_amounts { typed::for_the_rules(said) } else { said.to_owned() });
        let named = self.game.and_then(|game| family_of(game.name()));
        if let (Some(game), None) = (self.game, named) {
            return by_game(game, question, said.as_deref());
        }
        let problem = match Problem::read(question) {
            Ok(problem) => problem,
            // A story is read only in the very words in which `school` tells it.
            Err(_)
                if question.contains(char::is_alphabetic)
                    && School::ENTRY.read(question).is_ok() =>
            {
                return by_game(School::ENTRY, question, said.as_deref());
            }
            Err(refusal) => return Err(refusal),
        };
        match QUIZZES
            .iter()
            .find(|(name, _)| matches!(problem.term, Term::Call(called, _) if called == *name))
        {
            Some((_, game)) => by_game(*game, question, said.as_deref()),
            None => self.arithmetic(&problem, named, said.as_deref()),
        }
    }

    fn arithmetic(
        self,
        problem: &Problem,
        named: Option<Family>,
        said: Option<&str>,
    ) -> Result<Explanation, Refusal> {
        let mut worked = methods::work_out(problem, named, self.method)?;
        let paper = methods::on_paper(problem, Leftover::Decimal).filter(|paper| paper.has_marks());
        let said = said
            .map(|given| Ok(Said::of(problem, &worked, given)?.placed_on(paper.as_ref(), given)))
            .transpose()?;
        // A slip in a carry or a borrow is only plain in columns.
        if self.method.is_none() && paper.is_some() && matches!(said, Some(Said::Slip(_))) {
            worked = methods::work_out(problem, named, Some(Method::Written))?;
        }
        let Worked { lines, columns, answer, .. } = worked;
        let bars = bars::picture(problem).unwrap_or_default();
        Ok(Explanation { said, working: lines, columns, bars, answer: answer.to_string() })
    }
}

fn by_game(game: Entry, question: &str, said: Option<&str>) -> Result<Explanation, Refusal> {
    let (working, answer) = match BEYOND_THE_GAME.iter().find(|(it, _)| *it == game) {
        Some((_, work_out)) => work_out(question)?,
        None => {
            game.read(question).map(|quiz| (after_a_miss(&quiz, None, None), quiz.solution()))?
        }
    };
    let quiz = said.and_then(|_| game.read(question).ok()).filter(|quiz| quiz.solution() == answer);
    let said = said.map(|said| Said::in_a_game(quiz.as_ref(), &answer, said)).transpose()?;
    let columns = game.read(question).map(|quiz| quiz.picture()).unwrap_or_default();
    let answer = if game.description().is_schoolwork { schoolwork(&answer) } else { answer };
    Ok(Explanation { said, working, columns, answer, ..Explanation::default() })
}
