//! A player's exams over time, on the screen.

use brain_games::modes::{EXAMS, ExamFormat, label};
use brain_games::text::{count, join, tr};

use super::for_whom;
use crate::console::chart::{Curve, Scale};
use crate::console::{Console, style};
use crate::exit::Result;
use crate::name::Name;
use crate::reports::stats::{Attempt, Attempts, Exams};
use crate::ui::scores::out_of;
use crate::ui::summary;

const CHART_ROWS: usize = 7;
/// More charts than this would not fit a screen, so older exams have their scores in a line.
const MOST_CHARTS: usize = 2;
const SCORES_IN_A_LINE: usize = 10;

/// `only` is the named exam that was asked for, if any.
pub fn show_exams(console: &mut Console, exams: &Exams, only: Option<&ExamFormat>) -> Result {
    let by_topic = only.is_some() && !exams.topics.is_empty();
    match exams.player.as_ref().filter(|_| !exams.exams.is_empty()) {
        Some(name) => {
            show_attempts(console, name, &exams.exams, if by_topic { 0 } else { MOST_CHARTS })?
        }
        None => {
            let exam = only.unwrap_or(&EXAMS[0]).name;
            let none =
                if only.is_some() { tr!("No {exam} exam yet", exam) } else { tr!("No exams yet") };
            let none = for_whom(none, exams.player.as_ref());
            console.say(tr!("{none}. To sit one:\n  brain-games exam {exam}", none, exam))?;
        }
    }
    if by_topic {
        let heading =
            tr!("Topic, over {n} attempt" | "Topic, over {n} attempts" % exams.topic_attempts);
        console.say("")?;
        console.show(&summary::topics(&heading, &exams.topics))?;
        console.say_all(exams.drill.iter().map(summary::drill))?;
    }
    Ok(())
}

/// A line for each of the latest kinds of exam.
pub fn in_brief(exams: &Exams) -> Vec<String> {
    let line = |Attempts { exam, best, scores, .. }: &Attempts| {
        Some(tr!(
            "Mock tests ({exam}): {scores}. Best: {best}.",
            exam = label::in_words(exam),
            scores = latest(scores),
            best = out_of((*best)?, exam)?
        ))
    };
    exams.exams.iter().take(MOST_CHARTS).filter_map(line).collect()
}

fn latest(scores: &[Attempt]) -> String {
    join(scores[scores.len().saturating_sub(SCORES_IN_A_LINE)..].iter().map(|one| one.score), ", ")
}

fn show_attempts(console: &mut Console, name: &Name, exams: &[Attempts], charts: usize) -> Result {
    console.say(style::bold(tr!("{name}'s exams", name)))?;
    for (index, Attempts { exam, attempts, best, scores }) in exams.iter().enumerate() {
        let (Some(best), Some(last)) = (best, scores.last()) else { continue };
        let best = out_of(*best, exam).unwrap_or_else(|| best.to_string());
        let (title, attempts) = (label::in_words(exam), count(attempts, "attempt"));
        // The description of an exam of one's own is too long to share its line.
        let gap = if label::format(exam).is_some() { " " } else { "\n  " };
        let figures = tr!(
            "{attempts}, best {best}, latest {score} on {date}",
            attempts,
            best,
            score = last.score,
            date = last.date
        );
        console.say(format!("\n{}{gap}{figures}", tr!("{what}:", what = style::bold(title))))?;
        match console.room().filter(|_| index < charts) {
            _ if scores.len() == 1 => {}
            Some(room) => {
                let points = scores.iter().map(|attempt| (attempt.date, attempt.score.into()));
                let curve = Curve::dated(points, Scale::COUNT, &count(scores.len() - 1, "attempt"));
                console.say_all(curve.rows(room.width, CHART_ROWS))?;
            }
            None => console.say(tr!("Latest scores: {scores}", scores = latest(scores)))?,
        }
    }
    Ok(())
}
