//! The screens before and after an exam or a sprint.

use brain_games::engine::{Outcome, Session, Verdicts};
use brain_games::modes::{Conditions, Exam, Seed};
use brain_games::text::{count, join, msg, tr, translated};
use brain_games::{Answering, Rng, Settings};

use super::introductions::is_sum;
use super::result;
use super::sheet::Sheet;
use super::{Visit, dialogue, second_try, summary, words};
use crate::console::chart::{self, Curve, Scale};
use crate::console::{Block, Shortcut, blocks, style};
use crate::exit::{Exit, Result};
use crate::reports::Topic;
use crate::reports::exam::Report;
use crate::reports::scores::Comparison;
use crate::store::SavedResult;

const CHART_ROWS: usize = 7;
/// The columns that a chart needs beside a table.
const CHART_COLUMNS: usize = 36;

pub fn explain(visit: &mut Visit, exam: &Exam) -> Result {
    let title = exam.format().map(|format| style::bold(translated(format.title)));
    visit.console.show(blocks![title, length(exam.conditions)])?;
    // The rules of a sum only say how to type its answer, which choices make needless.
    let needs_rules =
        |game: &&Settings| !exam.conditions.has_choices || !is_sum(&game.deal(&mut Rng::new(0)));
    for game in exam.games().iter().filter(needs_rules) {
        visit.console.say_all(game.outline().into_iter().filter(|_| exam.is_sprint()))?;
        visit.show_rules(game)?;
    }
    // A sprint has no paper to sample, and its games' rules have explained their signs.
    let sample = if exam.is_sprint() { Vec::new() } else { exam.sample() };
    visit.introductions.explain_signs(&mut visit.console, &sample)?;
    let Conditions { each, has_choices, has_penalty, .. } = exam.conditions;
    let has_fractions = sample.iter().any(|question| question.solution().contains('/'));
    let by_key =
        |game: &Settings| matches!(game.game().description().answering, Answering::Keys(_));
    let is_raced_by_key = exam.games().iter().any(by_key);
    let notes = words::applicable([
        (has_choices && has_fractions, msg!("The right fraction may not be in lowest terms.")),
        (
            !exam.is_sprint() && each.is_none(),
            msg!("You cannot skip a question, or go back to one."),
        ),
        (has_penalty && !is_raced_by_key, msg!("A wrong answer costs a point.")),
        (is_raced_by_key, msg!("A wrong or late answer costs a point.")),
        (
            exam.is_sprint() && asks(exam, Answering::YesOrNo),
            msg!("A wrong yes or no costs a point."),
        ),
        (!exam.is_sprint(), msg!("You will see how you did at the end.")),
    ]);
    visit.console.show(blocks![how_to_answer(exam), Block::from_iter(notes)])
}

fn length(Conditions { questions, time, each, .. }: Conditions) -> String {
    let Some(questions) = questions.map(|it| count(it, "question")) else {
        return tr!("Answer as many as you can in {n} second."
            | "Answer as many as you can in {n} seconds." % time.unwrap_or_default().as_secs());
    };
    match (time.map(style::clock), each.map(|it| count(it.as_secs(), "second"))) {
        (None, None) => questions + ".",
        (Some(time), None) => tr!("{questions} in {time}.", questions, time),
        (None, Some(each)) => tr!("{questions}, with {each} for each.", questions, each),
        (Some(time), Some(each)) => {
            tr!("{questions} in {time}, with {each} for each.", questions, time, each)
        }
    }
}

fn asks(exam: &Exam, way: Answering) -> bool {
    exam.games().iter().any(|game| game.game().description().answering == way)
}

fn how_to_answer(exam: &Exam) -> Block {
    let Conditions { each, has_choices, .. } = exam.conditions;
    let has_two = |game: &Settings| game.game().description().answering == Answering::YesOrNo;
    let is_yes_or_no = exam.format().is_none() && exam.games().iter().all(has_two);
    let keys = words::applicable([
        (has_choices && is_yes_or_no, msg!("Press a or b.")),
        (has_choices && !is_yes_or_no, msg!("Press a, b, c or d, or type the value and Enter.")),
        (
            !has_choices && each.is_some(),
            msg!("Press Enter when you are sure, or just leave your answer there."),
        ),
        (
            exam.is_standard_sprint(),
            msg!("A right number needs no Enter. A sum stays until it is right."),
        ),
        (
            exam.is_sprint() && !exam.is_standard_sprint() && asks(exam, Answering::Line),
            msg!("A right number needs no Enter. Enter on a wrong one moves on."),
        ),
        (exam.is_sprint() && asks(exam, Answering::YesOrNo), msg!("Press y for yes and n for no.")),
    ]);
    Block::from_iter(keys).or_plain(has_choices.then(|| tr!("Type the letter of your choice.")))
}

/// The standard sprint cannot be skipped through on a terminal. A script cannot be expected to see
/// that a question has stayed, so in plain lines each line answers one.
pub fn session(visit: &Visit, exam: &Exam, seed: Seed) -> Session {
    let mut session = exam.session(seed);
    session.terms.stays_until_right = exam.is_standard_sprint() && visit.console.is_terminal();
    session
}

/// Waits for the player. A terminal first asks the unmarked questions, as the real test does.
pub fn get_ready(visit: &mut Visit, exam: &Exam) -> Result {
    if exam.is_sprint() {
        return visit.console.pause(&tr!("Press a key to start the clock."));
    }
    if let Some(mut warm_up) = exam.warm_up().filter(|_| visit.console.is_terminal()) {
        visit.console.pause_or_leave(&tr!(
            "Press a key for some practice that does not count, or q to leave."
        ))?;
        if dialogue::run(visit, &mut warm_up, &mut [])?.outcome == Outcome::Quit {
            return Err(Exit::Back);
        }
        visit.console.say(tr!("That was the practice. From now on it counts."))?;
    }
    visit.console.pause_or_leave(&tr!("Press a key when you are ready, or q to leave."))
}

/// The report of an exam, a sprint or a mock. `result` is its score, if that was kept.
pub fn sheet(
    visit: &mut Visit,
    exam: &Exam,
    session: &Session,
    report: &Report,
    result: Option<&SavedResult>,
) -> Sheet {
    let comparison = result
        .and_then(|it| visit.read(|store, _| Comparison::read(store, exam.leaderboard(), it)));
    let facts = facts(exam.conditions.questions, report);
    let mut sheet = result::of_a_score(visit, session, facts, comparison.as_ref());
    sheet.list(msg!("Missed:"), report.missed.iter().copied());
    let recent = comparison.map(|it| it.recent).unwrap_or_default();
    let noun = if exam.is_sprint() { "sprint" } else { "attempt" };
    sheet.details.extend(report.topics.first().map(|_| figures(&report.topics, &recent, noun)));
    sheet.list(msg!("Slowest:"), report.slowest.iter().copied());
    sheet.list(msg!("Cut off:"), report.cut_off);
    sheet
}

/// What to do after a test, unless it is a mock, which has its own practice to follow.
pub fn next_step(exam: &Exam, session: &Session, report: &Report) -> Option<String> {
    let can_retry =
        session.outcome() != Some(Outcome::Quit) && report.worth_a_second_try().next().is_some();
    let retry = (exam.is_sprint() && can_retry)
        .then(|| tr!("Next: try again those that were missed or slow."));
    report.drill.as_ref().map(summary::drill).or(retry)
}

fn facts(questions: Option<u32>, report: &Report) -> String {
    let (right, time) = (report.right, style::clock(report.time));
    let answered = right + report.missed.len();
    let Some(questions) = questions else {
        let accuracy = style::percent(right as f64 / answered.max(1) as f64);
        return tr!("Accuracy: {accuracy} ({right} of {answered})", accuracy, right, answered);
    };
    match questions as usize - answered {
        0 => tr!("{right} of {questions} right. Time: {time}", right, questions, time),
        some => tr!(
            "{right} of {questions} right, {some} not reached. Time: {time}",
            right,
            questions,
            some,
            time
        ),
    }
}

/// The table of `topics`, and the `recent` scores as a chart beside it or a line above it. `noun` is
/// what one attempt is called.
fn figures(topics: &[Topic], recent: &[SavedResult], noun: &'static str) -> Block {
    let table = summary::topics(msg!("Topic"), topics);
    if recent.len() < 2 {
        return table.into();
    }
    let values = Vec::from_iter(recent.iter().map(|attempt| f64::from(attempt.count)));
    let under = |scores: String| blocks![tr!("Latest scores: {scores}", scores), table.clone()];
    let (low, high) = chart::range(&values);
    let range = tr!("({low} to {high})", low, high);
    let narrow = under(format!("{} {range}", chart::sparkline(&values, (low, high))));
    let ends = [tr!("{span} ago", span = count(recent.len() - 1, noun)), tr!("now")];
    let chart = Block::Chart(Curve { values, ends, scale: Scale::COUNT }, CHART_ROWS);
    let wide = Block::Beside(Box::new([table.clone().into(), chart]))
        .if_wide(table.width() + CHART_COLUMNS, narrow.clone());
    Block::Fit(vec![wide, narrow, table.clone().into()])
        .or_plain(under(join(recent.iter().map(|attempt| attempt.count), ", ")))
}

/// Offers to work out each miss, if its verdict was kept back, and then a second try. Nothing if one
/// of the `shortcuts` is pressed instead.
pub fn go_over(
    visit: &mut Visit,
    session: &Session,
    report: &Report,
    shortcuts: &[Shortcut],
) -> Result<Option<Outcome>> {
    if session.terms.verdicts != Verdicts::AtEnd || report.missed.is_empty() {
        return second_try::offer_or(visit, report.worth_a_second_try(), shortcuts);
    }
    match visit.console.invite_or(&tr!("Go over the misses?"), shortcuts)? {
        Some(true) => {}
        declined => return Ok(declined.map(|_| Outcome::Completed)),
    }
    for (number, round) in (1..).zip(&report.missed) {
        visit.console.say(format!("\n{}", summary::line(round)))?;
        let lines = words::explanation(round, visit.school_year(round));
        visit.console.say_all(lines.iter().map(|line| format!("  {line}")))?;
        if number < report.missed.len() {
            visit.console.pause_or_leave(&tr!("Press a key for the next one, or q to leave."))?;
        }
    }
    visit.console.say("")?;
    second_try::offer_or(visit, report.worth_a_second_try(), shortcuts)
}
