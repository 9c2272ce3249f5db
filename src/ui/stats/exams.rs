//! A player's exams over time, on the screen.

use brain_games::text::{count, join};

use super::for_whom;
use crate::app::stats::{Attempts, Exams};
use crate::exit::Result;
use crate::ui::chart::{Curve, Scale};
use crate::ui::console::{Console, style};

const CHART_ROWS: usize = 7;
/// More charts than this would not fit a screen, so older exams have their scores in a line.
const MOST_CHARTS: usize = 2;
const SCORES_IN_A_LINE: usize = 10;

pub fn show_exams(console: &mut Console, Exams { player, exams }: &Exams) -> Result {
    let Some(name) = player.as_ref().filter(|_| !exams.is_empty()) else {
        let whom = for_whom(player.as_ref());
        return console.say(format!("No exams yet{whom}. To sit one:\n  brain-games exam tables"));
    };
    console.say(style::bold(format!("{name}'s exams")))?;
    for (index, Attempts { exam, attempts, best, scores }) in exams.iter().enumerate() {
        let (Some(best), Some(last)) = (best, scores.last()) else { continue };
        let (exam, attempts) = (style::bold(exam), count(attempts, "attempt"));
        console.say(format!(
            "\n{exam}: {attempts}, best {best}, latest {} on {}",
            last.score, last.date
        ))?;
        match console.room().filter(|_| index < MOST_CHARTS) {
            _ if scores.len() == 1 => {}
            Some(room) => {
                let points = scores.iter().map(|attempt| (attempt.date, attempt.score.into()));
                console.say_all(Curve::dated(points, Scale::COUNT).rows(room.width, CHART_ROWS))?;
            }
            None => {
                let latest = &scores[scores.len().saturating_sub(SCORES_IN_A_LINE)..];
                console.say(format!(
                    "Latest scores: {}",
                    join(latest.iter().map(|one| one.score), ", ")
                ))?;
            }
        }
    }
    Ok(())
}
