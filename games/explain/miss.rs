//! What a game says after a miss.

use super::said::first_wrong_column;
use crate::api::Question;
use crate::maths::methods;
use crate::maths::paper::Leftover;
use crate::maths::problem::Problem;
use crate::school::{Country, LAST_YEAR, School};
use crate::text::in_english;

/// The working of a `question` that got a `wrong` answer, or none. It is brief, but a pupil in a
/// school `year` gets the whole of a written method that has been taught by then.
pub fn after_a_miss(question: &Question, wrong: Option<&str>, year: Option<u32>) -> Vec<String> {
    on_paper(question, wrong, year).unwrap_or_else(|| question.explain(wrong))
}

fn on_paper(question: &Question, wrong: Option<&str>, year: Option<u32>) -> Option<Vec<String>> {
    let game = question.description();
    let year = if game.is_schoolwork {
        // A bare sum has the written method of its topic, whatever the pupil's own year.
        (question.question_parts().len() > 1).then_some(())?;
        let (topic, _) = School::place_of(game.name, &question.question())?;
        topic.year(Country::England).or(Some(LAST_YEAR))
    } else {
        super::family_of(game.name).map(|_| year)?
    };
    let problem = in_english(|| Problem::read(&question.question())).ok()?;
    let solution = question.solution();
    let leftover = if solution.contains('r') { Leftover::Remainder } else { Leftover::Decimal };
    let paper = methods::on_paper(&problem, leftover).filter(|_| !solution.contains('/'))?;
    let slip = Vec::from_iter(wrong.and_then(|wrong| question.diagnose(wrong).into_iter().next()));
    match year {
        Some(year) => (paper.year? <= year).then(|| [slip, paper.rows, paper.words].concat()),
        // A slip in a carry or a borrow is only plain in columns.
        None if paper.has_marks() && !slip.is_empty() => {
            let column = first_wrong_column(&paper, wrong?).map(Vec::from);
            Some([slip, paper.rows, column.unwrap_or_default()].concat())
        }
        None => None,
    }
}
