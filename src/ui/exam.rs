//! The screens before and after an exam.

use brain_games::engine::{Outcome, Session};
use brain_games::modes::{Conditions, Exam};
use brain_games::text::{count, join, msg, tr, translated};
use brain_games::{Rng, Settings};

use super::introductions::is_sum;
use super::result::{Detail, Sheet};
use super::{Visit, dialogue, second_try, summary, words};
use crate::console::{Shortcut, style};
use crate::exit::{Exit, Result};
use crate::reports::exam::Report;
use crate::reports::scores::Comparison;

const EARLIER_ATTEMPTS: usize = 5;

pub fn explain(visit: &mut Visit, exam: &Exam) -> Result {
    let Conditions { questions, time, each, has_choices, has_penalty, .. } = exam.conditions;
    let is_terminal = visit.console.is_terminal();

    let has_two = |game: &Settings| game.game().description().blind_chance().matters();
    let is_yes_or_no = exam.format().is_none() && exam.games().iter().all(has_two);
    let keys = if is_yes_or_no {
        msg!("Press a or b.")
    } else {
        msg!("Press a, b, c or d, or type the value and Enter.")
    };
    let sample = exam.sample();
    let notes = [
        (has_choices && is_terminal, keys),
        (has_choices && !is_terminal, msg!("Type the letter of your choice.")),
        (
            !has_choices && each.is_some() && is_terminal,
            msg!("Press Enter when you are sure, or just leave your answer there."),
        ),
        (
            has_choices && sample.iter().any(|it| it.solution().contains('/')),
            msg!("The right fraction may not be in lowest terms."),
        ),
        (each.is_none(), msg!("You cannot skip a question, or go back to one.")),
        (has_penalty, msg!("A wrong answer costs a point.")),
        (true, msg!("You will see how you did at the end.")),
    ];
    visit.console.say_all(exam.format().map(|format| style::bold(translated(format.title))))?;
    let questions = count(questions, "question");
    visit.console.say(
        match (time.map(style::clock), each.map(|it| count(it.as_secs(), "second"))) {
            (None, None) => questions + ".",
            (Some(time), None) => tr!("{questions} in {time}.", questions, time),
            (None, Some(each)) => tr!("{questions}, with {each} for each.", questions, each),
            (Some(time), Some(each)) => {
                tr!("{questions} in {time}, with {each} for each.", questions, time, each)
            }
        },
    )?;
    // The rules of a sum only say how to type its answer, which choices make needless.
    let needs_rules = |game: &&Settings| !has_choices || !is_sum(&game.deal(&mut Rng::new(0)));
    for game in exam.games().iter().filter(needs_rules) {
        visit.show_rules(game)?;
    }
    visit.introductions.explain_signs(&mut visit.console, &sample)?;
    visit.console.say_all(words::applicable(notes))
}

/// Waits for the player. A terminal first asks the unmarked questions, as the real test does.
pub fn get_ready(visit: &mut Visit, exam: &Exam) -> Result {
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

pub fn show(
    visit: &mut Visit,
    session: &Session,
    report: &Report,
    comparison: Option<Comparison>,
) -> Result {
    let (Report { right, questions, .. }, time) = (report, style::clock(report.time));
    let facts = match report.unreached() {
        0 => tr!("{right} of {questions} right. Time: {time}", right, questions, time),
        some => tr!(
            "{right} of {questions} right, {some} not reached. Time: {time}",
            right,
            questions,
            some,
            time
        ),
    };
    let mut sheet =
        Sheet::of_a_score(visit, session, facts, comparison.as_ref()).with_misses(session);
    sheet.next = report.drill.as_ref().map(summary::drill);
    let width = visit.console.room().map_or(usize::MAX, |room| room.width);
    sheet.details.push(Detail::Block(summary::topics(msg!("Topic"), &report.topics).lines(width)));
    let earlier = Vec::from_iter(comparison.iter().flat_map(|it| &it.recent).map(|it| it.count));
    if let [earlier @ .., _] = &earlier[earlier.len().saturating_sub(EARLIER_ATTEMPTS + 1)..]
        && !earlier.is_empty()
    {
        sheet.details.push(Detail::Block(vec![tr!(
            "Earlier attempts: {earlier}",
            earlier = join(earlier, ", ")
        )]));
    }
    sheet.show(&mut visit.console)
}

/// Offers to work out each miss, and then to ask them again. Nothing if one of the `shortcuts` is
/// pressed instead.
pub fn go_over(
    visit: &mut Visit,
    report: &Report,
    shortcuts: &[Shortcut],
) -> Result<Option<Outcome>> {
    if report.missed.is_empty() {
        return Ok(Some(Outcome::Completed));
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
    second_try::offer_or(visit, report.missed.iter().copied(), shortcuts)
}
