//! The screens before and after an exam.

use brain_games::engine::{Outcome, Round};
use brain_games::modes::{Conditions, Exam};
use brain_games::text::{count, join};
use brain_games::{Rng, Settings};

use super::introductions::is_sum;
use super::{Visit, scores, second_try, summary, words};
use crate::console::{Console, Room, style, width_of};
use crate::exit::Result;
use crate::reports::exam::{Drill, Report};
use crate::reports::scores::Comparison;

/// Even a full screen lists so many rows of misses.
const LEAST_MISS_ROWS: usize = 2;
const EARLIER_ATTEMPTS_SHOWN: usize = 5;

pub fn explain(visit: &mut Visit, exam: &Exam) -> Result {
    let Conditions { questions, time, each, has_choices, has_penalty, .. } = exam.conditions;
    let is_terminal = visit.console.is_terminal();
    let limits = [
        time.map(|time| format!(" in {}", style::clock(time))),
        each.map(|each| format!(", with {} for each", count(each.as_secs(), "second"))),
    ];
    let has_two = |game: &Settings| game.game().description().blind_chance().matters();
    let is_yes_or_no = exam.format().is_none() && exam.games().iter().all(has_two);
    let keys =
        if is_yes_or_no { "Press a or b, or 1 or 2." } else { "Press a, b, c or d, or 1 to 4." };
    let notes = [
        (exam.format().is_some() || has_choices && !is_yes_or_no, "* means times."),
        (has_choices && is_terminal, keys),
        (has_choices && !is_terminal, "Type the letter of your choice."),
        (
            !has_choices && each.is_some() && is_terminal,
            "Press Enter when you are sure, or just leave your answer there.",
        ),
        (exam.offers_fractions(), "The right fraction may not be in lowest terms."),
        (each.is_none(), "You cannot skip a question, or go back to one."),
        (has_penalty, "A wrong answer costs a point."),
        (true, "You will see how you did at the end."),
    ];
    visit.console.say_all(exam.format().map(|format| style::bold(format.title)))?;
    let limits = String::from_iter(limits.into_iter().flatten());
    visit.console.say(format!("{}{limits}.", count(questions, "question")))?;
    // The rules of a sum only say how to type its answer, which choices make needless.
    let needs_rules = |game: &&Settings| !has_choices || !is_sum(&game.deal(&mut Rng::new(0)));
    for game in exam.games().iter().filter(needs_rules) {
        visit.show_rules(game.game().description())?;
    }
    visit.console.say_all(words::applicable(notes))
}

pub fn show(
    console: &mut Console,
    report: &Report,
    outcome: Outcome,
    comparison: Option<&Comparison>,
) -> Result {
    let Report { score, time, right, questions, .. } = *report;
    let unreached = match report.unreached() {
        0 => String::new(),
        some => format!(", {some} not reached"),
    };
    let mut lines = vec![
        style::bold(format!("Score: {score}")),
        format!("{right} of {questions} right{unreached}. Time: {}", style::clock(time)),
    ];
    let stopped = "Stopped early: your answers are saved, but this score is not kept.";
    lines.extend((outcome == Outcome::Quit).then(|| style::dim(stopped)));
    lines.extend(comparison.map(standing).unwrap_or_default());
    let room = console.room();
    lines.push(String::new());
    let topics = summary::topics("Topic", &report.topics);
    lines.extend(topics.lines(room.map_or(usize::MAX, |room| room.width)));
    let drill = Vec::from_iter(report.drill.iter().flat_map(|Drill { skill, command }| {
        [format!("To work on {skill}:"), format!("  {command}")]
    }));
    // The misses have a blank row and a heading, and a prompt follows the report.
    let heading = [some_missed(report.missed.len(), report.missed.len())];
    let taken = |room| summary::rows(&[&lines[..], &heading, &drill].concat(), room) + 2;
    let free_rows = room.map_or(usize::MAX, |room| room.height.saturating_sub(taken(room)));
    lines.extend(misses(&report.missed, room, free_rows.max(LEAST_MISS_ROWS)));
    console.say("")?;
    console.say_all(lines.iter().chain(&drill))
}

/// As many of the `missed` as fit in `free_rows`, side by side. Plain lines have one on each.
fn misses(missed: &[&Round], room: Option<Room>, free_rows: usize) -> Vec<String> {
    let cells = Vec::from_iter(missed.iter().map(|round| line(round)));
    let Some(widest) = cells.iter().map(|cell| width_of(cell)).max() else { return Vec::new() };
    let across = room.map_or(1, |room| room.width / (widest + 3)).max(1);
    let heading = match across.saturating_mul(free_rows) {
        shown if shown < cells.len() => some_missed(shown, cells.len()),
        _ => "Missed:".to_owned(),
    };
    let padded = |cell: &String| cell.clone() + &" ".repeat(widest - width_of(cell));
    let row = |row: &[String]| format!("  {}", join(row.iter().map(padded), "   ").trim_end());
    let rows = cells.chunks(across).take(free_rows).map(row);
    [String::new(), heading].into_iter().chain(rows).collect()
}

fn some_missed(shown: usize, all: usize) -> String {
    format!("Missed, the first {shown} of {all} (go over them to see the rest):")
}

/// A sum needs no name of its game before it.
fn line(round: &Round) -> String {
    if is_sum(&round.question) { summary::line(round) } else { summary::line_with_game(round) }
}

fn standing(comparison: &Comparison) -> Vec<String> {
    let Comparison { result, recent, best, .. } = comparison;
    let earlier = Vec::from_iter(recent.iter().filter(|other| other.play != result.play));
    let shown = &earlier[earlier.len().saturating_sub(EARLIER_ATTEMPTS_SHOWN)..];
    let shown = format!("Earlier attempts: {}", join(shown.iter().map(|it| it.count), ", "));
    let history = match best {
        _ if earlier.is_empty() => "This was your first attempt.".to_owned(),
        Some(best) if best.play != result.play => format!("{shown} (your best is {})", best.count),
        _ => format!("{shown}. {}", style::badge(style::GOLD, "Your best yet!")),
    };
    [history].into_iter().chain(scores::place(comparison)).collect()
}

/// Offers to work out each miss, and then to ask them again.
pub fn go_over(visit: &mut Visit, report: &Report) -> Result<Outcome> {
    if report.missed.is_empty() || !visit.console.invite("Go over the misses?")? {
        return Ok(Outcome::Completed);
    }
    for (number, round) in (1..).zip(&report.missed) {
        visit.console.say(format!("\n{}", line(round)))?;
        let lines = words::explanation(round, visit.school_year(round));
        visit.console.say_all(lines.iter().map(|line| format!("  {line}")))?;
        if number < report.missed.len() {
            visit.console.pause_or_leave("Press a key for the next one")?;
        }
    }
    visit.console.say("")?;
    second_try::offer(visit, report.missed.iter().copied())
}
