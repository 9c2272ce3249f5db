//! The screens before and after a sprint.

use brain_games::Answering;
use brain_games::engine::{Outcome, Session};
use brain_games::modes::Course;
use brain_games::text::{count, join, msg, tr};

use super::result::{Detail, Sheet};
use super::{Visit, summary, words};
use crate::console::chart::{self, Curve, Scale};
use crate::console::{Room, style};
use crate::exit::Result;
use crate::reports::Topic;
use crate::reports::scores::Comparison;
use crate::reports::sprint::Report;

const CHART_ROWS: usize = 7;
const NARROWEST_CHART: usize = 32;

pub fn explain(visit: &mut Visit, course: &Course) -> Result {
    visit.console.say(tr!("Answer as many as you can in {n} second."
        | "Answer as many as you can in {n} seconds." % course.time.as_secs()))?;
    for game in &course.games {
        visit.console.say_all(game.outline())?;
        visit.show_rules(game)?;
    }
    let has = |way| course.games.iter().any(|game| game.game().description().answering == way);
    let is_terminal = visit.console.is_terminal();
    let notes = [
        (
            has(Answering::Line) && is_terminal,
            msg!("A right number needs no Enter. Enter on a wrong one moves on."),
        ),
        (has(Answering::YesOrNo) && is_terminal, msg!("Press y for yes and n for no.")),
        (has(Answering::YesOrNo), msg!("A wrong yes or no costs a point.")),
    ];
    visit.console.say_all(words::applicable(notes))
}

pub fn show(
    visit: &mut Visit,
    session: &Session,
    report: &Report,
    comparison: Option<Comparison>,
) -> Result {
    let Report { right, answered, .. } = *report;
    let accuracy = style::percent(right as f64 / answered.max(1) as f64);
    let facts = tr!("Accuracy: {accuracy} ({right} of {answered})", accuracy, right, answered);
    let mut sheet = Sheet::of_a_score(visit, session, facts, comparison.as_ref());
    if session.outcome() != Some(Outcome::Quit) && report.worth_a_second_try().next().is_some() {
        sheet.next = Some(tr!("Next: try again those that were missed or slow."));
    }
    let room = visit.console.room();
    sheet.list(msg!("Missed:"), report.missed.iter().copied());
    sheet.details.extend(
        (answered > 0).then(|| Detail::Block(figures(&report.topics, comparison.as_ref(), room))),
    );
    sheet.list(msg!("Slowest:"), report.slowest.iter().copied());
    sheet.list(msg!("Cut off:"), report.cut_off);
    sheet.show(&mut visit.console)
}

/// The table of operations and the latest scores. The scores are a chart beside the table if
/// there is `room` for one, and otherwise a line above it.
fn figures(topics: &[Topic], comparison: Option<&Comparison>, room: Option<Room>) -> Vec<String> {
    let table = summary::topics(msg!("Operation"), topics);
    let (rows, column) = (table.lines(room.map_or(usize::MAX, |r| r.width)), table.width() + 4);
    let recent = comparison.map_or(&[][..], |comparison| &comparison.recent);
    if recent.len() < 2 {
        return rows;
    }
    let values = Vec::from_iter(recent.iter().map(|sprint| f64::from(sprint.count)));
    let scores = match room {
        Some(room) if room.width >= column + NARROWEST_CHART => {
            let ends = [tr!("{span} ago", span = count(recent.len() - 1, "sprint")), tr!("now")];
            let curve = Curve { values, ends, scale: Scale::COUNT };
            return chart::beside(&rows, column, &curve.rows(room.width - column, CHART_ROWS));
        }
        Some(_) => {
            let (low, high) = chart::range(&values);
            format!(
                "{} {}",
                chart::sparkline(&values, (low, high)),
                tr!("({low} to {high})", low, high)
            )
        }
        None => join(recent.iter().map(|sprint| sprint.count), ", "),
    };
    [vec![tr!("Recent sprints: {scores}", scores)], rows].concat()
}
