//! The screens before and after an exam.

use brain_games::Settings;
use brain_games::engine::{Outcome, Round};
use brain_games::modes::{Conditions, Exam};
use brain_games::text::{count, join};

use super::console::{Console, Table, style, width_of};
use super::{Visit, scores, second_try, summary, words};
use crate::app::Topic;
use crate::app::exam::Report;
use crate::app::scores::Comparison;
use crate::exit::Result;

/// With more topics than this, they are set side by side.
const MOST_TOPIC_ROWS: usize = 5;
const EARLIER_ATTEMPTS_SHOWN: usize = 5;

pub fn explain(visit: &mut Visit, exam: &Exam) -> Result {
    let Conditions { questions, time, each, has_choices, has_penalty, .. } = exam.conditions;
    let is_terminal = visit.console.is_terminal();
    let limits = [
        time.map(|time| format!(" in {}", style::clock(time))),
        each.map(|each| format!(", with {} for each", count(each.as_secs(), "second"))),
    ];
    let is_yes_or_no = |game: &Settings| game.game().description().blind_chance().matters();
    let keys = if exam.format().is_none() && exam.games().iter().all(is_yes_or_no) {
        "Press a or b, or 1 or 2."
    } else {
        "Press a, b, c or d, or 1 to 4."
    };
    let notes = [
        (exam.format().is_some(), "* means times."),
        (has_choices && is_terminal, keys),
        (has_choices && !is_terminal, "Type the letter of your choice."),
        (
            !has_choices && each.is_some() && is_terminal,
            "Press Enter when you are sure, or just leave your answer there.",
        ),
        (has_penalty, "A wrong answer costs a point."),
        (true, "You will see how you did at the end."),
    ];
    visit.console.say_all(exam.format().map(|format| style::bold(format.title)))?;
    let limits = String::from_iter(limits.into_iter().flatten());
    visit.console.say(format!("{}{limits}.", count(questions, "question")))?;
    for game in exam.games() {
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
        format!("\n{}", style::bold(format!("Score: {score}"))),
        format!("{right} of {questions} right{unreached}. Time: {}", style::clock(time)),
    ];
    let stopped = "Stopped early: your answers are saved, but this score is not kept.";
    lines.extend((outcome == Outcome::Quit).then(|| style::dim(stopped)));
    lines.extend(comparison.map(standing).unwrap_or_default());
    let width = console.room().map(|room| room.width);
    lines.push(String::new());
    lines.extend(topics(&report.topics, width));
    if !report.missed.is_empty() {
        lines.push("\nMissed:".to_owned());
        lines.extend(in_columns(report.missed.iter().map(|round| line(round)).collect(), width));
    }
    console.say_all(lines)
}

/// A sum needs no name of its game before it.
fn line(round: &Round) -> String {
    let is_sum = round.question.topic().is_some();
    if is_sum { summary::line(round) } else { summary::line_with_game(round) }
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
    let place = if comparison.is_listed() {
        scores::place(comparison)
    } else {
        Some(style::dim(format!("Kept off the board, as: {}.", result.level)))
    };
    [history].into_iter().chain(place).collect()
}

fn topics(topics: &[Topic], width: Option<usize>) -> Vec<String> {
    let mark = |topic: &Topic| {
        let text = format!("{}/{}", topic.right, topic.asked);
        if topic.right == topic.asked { style::good(text) } else { text }
    };
    if topics.len() > MOST_TOPIC_ROWS && width.is_some() {
        let widest = topics.iter().map(|topic| topic.name.len()).max().unwrap_or(0);
        let cells = topics.iter().map(|topic| format!("{:>widest$} {}", topic.name, mark(topic)));
        return in_columns(cells.collect(), width);
    }
    let mut table = Table::new(&["Topic", ">Right"]);
    topics.iter().for_each(|topic| table.add([topic.name.clone(), mark(topic)]));
    table.lines(width.unwrap_or(usize::MAX))
}

/// As many `cells` on a row as fit in `width`. Plain lines have one on each.
fn in_columns(cells: Vec<String>, width: Option<usize>) -> Vec<String> {
    let widest = cells.iter().map(|cell| width_of(cell)).max().unwrap_or(0);
    let across = width.map_or(1, |width| width / (widest + 3)).max(1);
    let padded = |cell: &String| cell.clone() + &" ".repeat(widest - width_of(cell));
    cells
        .chunks(across)
        .map(|row| format!("  {}", join(row.iter().map(padded), "   ").trim_end()))
        .collect()
}

/// Offers to work out each miss, and then to ask them again.
pub fn go_over(visit: &mut Visit, report: &Report) -> Result<Outcome> {
    if report.missed.is_empty() || !visit.console.invite("Go over the misses?")? {
        return Ok(Outcome::Completed);
    }
    for (number, round) in (1..).zip(&report.missed) {
        visit.console.say(format!("\n{}", line(round)))?;
        visit.console.say_all(words::explanation(round).iter().map(|line| format!("  {line}")))?;
        if number < report.missed.len() {
            visit.console.pause("Press a key for the next one.")?;
        }
    }
    visit.console.say("")?;
    second_try::offer(visit, report.missed.iter().copied())
}
