//! The screens before and after a sprint.

use brain_games::Kind;
use brain_games::engine::{Outcome, Round};
use brain_games::modes::Course;
use brain_games::text::{self, count, join};

use super::chart::{self, Curve, Scale};
use super::{Visit, scores, summary, words};
use crate::console::{Console, Room, style};
use crate::exit::Result;
use crate::reports::Topic;
use crate::reports::scores::Comparison;
use crate::reports::sprint::Report;

/// What a screen of 24 rows has left for the standing, the operations and the misses.
const FREE_ROWS: usize = 11;
const CHART_ROWS: usize = 7;
const NARROWEST_CHART: usize = 32;

pub fn explain(visit: &mut Visit, course: &Course) -> Result {
    let time = count(course.time.as_secs(), "second");
    visit.console.say(format!("Answer as many as you can in {time}."))?;
    for game in &course.games {
        visit.console.say_all(game.outline())?;
        visit.show_rules(game.game().description())?;
    }
    let has = |kind: Kind| course.games.iter().any(|game| game.game().description().kind == kind);
    let is_terminal = visit.console.is_terminal();
    let notes = [
        (
            has(Kind::NumberQuiz) && is_terminal,
            "A right number needs no Enter. Enter on a wrong one moves on.",
        ),
        (has(Kind::YesNoQuiz) && is_terminal, "Press y for yes and n for no."),
        (has(Kind::YesNoQuiz), "A wrong yes or no costs a point."),
    ];
    visit.console.say_all(words::applicable(notes))
}

pub fn show(
    console: &mut Console,
    report: &Report,
    outcome: Outcome,
    comparison: Option<&Comparison>,
) -> Result {
    let Report { score, right, answered, .. } = *report;
    let comparison = comparison.filter(|_| outcome != Outcome::Quit);
    let figures = figures(&report.topics, comparison, console.room());
    let standing = match outcome {
        Outcome::Quit => vec![style::dim("Stopped early, so this score is not kept.")],
        _ => comparison.map(standing).unwrap_or_default(),
    };
    let mut head = vec![style::bold(format!("Score: {score}"))];
    let free_rows = FREE_ROWS.saturating_sub(standing.len() + figures.len()).max(2);
    if answered > 0 {
        let accuracy = style::percent(right as f64 / answered as f64);
        head.push(format!("Accuracy: {accuracy} ({right} of {answered})"));
        head.extend(standing);
    }
    let line = if report.is_mixed { summary::line_with_game } else { summary::line };
    let missed = list("Missed:", &report.missed, console.room().map(|_| free_rows), line);
    let cut_off = report.cut_off.map(|round| format!("Cut off: {}", line(round)));
    let offer = worth_another_try(report).filter(|_| outcome != Outcome::Quit);
    let mut parts = vec![
        head,
        if answered > 0 { figures } else { Vec::new() },
        list("Slowest:", &report.slowest, None, line),
        [missed, Vec::from_iter(cut_off), Vec::from_iter(offer)].concat(),
    ];
    parts.retain(|part| !part.is_empty());
    // `Time's up!` stands above the report, and a prompt under it.
    let spaced = parts.join(&String::new());
    let fits = console.room().is_some_and(|room| summary::rows(&spaced, room) + 2 <= room.height);
    console.say_all(if fits { spaced } else { parts.concat() })
}

/// Says which questions `Try those again?` means.
fn worth_another_try(report: &Report) -> Option<String> {
    let those = Vec::from_iter(words::applicable([
        (!report.slowest.is_empty(), "the slowest"),
        (!report.missed.is_empty(), "the missed"),
        (report.cut_off.is_some(), "the one cut off"),
    ]));
    (!those.is_empty()).then(|| format!("Worth another try: {}.", text::list(those, "and")))
}

fn standing(comparison: &Comparison) -> Vec<String> {
    let Comparison { result, best, .. } = comparison;
    let mut lines = Vec::from_iter(best.iter().map(|best| {
        let when = if best.play == result.play && best.count > 0 {
            style::good("new!")
        } else {
            best.at.date().to_string()
        };
        format!("Personal best: {} ({when})", best.count)
    }));
    lines.extend(scores::place(comparison));
    lines
}

/// The table of operations and the latest scores. The scores are a chart beside the table if
/// there is `room` for one, and otherwise a line above it.
fn figures(topics: &[Topic], comparison: Option<&Comparison>, room: Option<Room>) -> Vec<String> {
    let table = summary::topics("Operation", topics);
    let (rows, column) = (table.lines(room.map_or(usize::MAX, |r| r.width)), table.width() + 4);
    let recent = comparison.map_or(&[][..], |comparison| &comparison.recent);
    if recent.len() < 2 {
        return rows;
    }
    let values = Vec::from_iter(recent.iter().map(|sprint| f64::from(sprint.count)));
    let scores = match room {
        Some(room) if room.width >= column + NARROWEST_CHART => {
            let ends = [format!("{} ago", count(recent.len() - 1, "sprint")), "now".to_owned()];
            let curve = Curve { values, ends, scale: Scale::COUNT };
            return chart::beside(&rows, column, &curve.rows(room.width - column, CHART_ROWS));
        }
        Some(_) => {
            let (low, high) = chart::range(&values);
            format!("{} ({low} to {high})", chart::sparkline(&values, (low, high)))
        }
        None => join(recent.iter().map(|sprint| sprint.count), ", "),
    };
    [vec![format!("Recent sprints: {scores}")], rows].concat()
}

/// No more of `rounds` are listed than fit in the `free_rows`, if those are limited.
fn list(
    heading: &str,
    rounds: &[&Round],
    free_rows: Option<usize>,
    line: fn(&Round) -> String,
) -> Vec<String> {
    let shown = free_rows.filter(|free| rounds.len() > free + 1).unwrap_or(rounds.len());
    let mut lines = Vec::from_iter(rounds.first().map(|_| heading.to_owned()));
    lines.extend(rounds[..shown].iter().map(|round| format!("  {}", line(round))));
    lines.extend((shown < rounds.len()).then(|| format!("  and {} more", rounds.len() - shown)));
    lines
}
