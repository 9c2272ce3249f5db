//! `brain-games daily`: one try at the day's challenge.

use brain_games::engine::{Limits, Outcome, Round};
use brain_games::text::{count, join};
use brain_games::training;

use crate::cli::DailyArgs;
use crate::exit::{Exit, Result};
use crate::store::{Daily, Moment, day_number};
use crate::ui::console::style;
use crate::ui::{Mode, Play, Visit};

/// So that a line of the result fits a phone's screen.
const MARKS_PER_LINE: usize = 3;

pub fn refuse_the_future(args: &DailyArgs) -> Result {
    let today = Moment::now().date();
    match args.date.filter(|&date| date > today) {
        Some(date) => Err(Exit::Usage(format!("{date} is in the future. Today is {today}."))),
        None => Ok(()),
    }
}

pub fn run(visit: &mut Visit, args: &DailyArgs) -> Result {
    let (now, player) = (Moment::now(), visit.player().clone());
    let date = args.date.unwrap_or(now.date());
    let (daily, opening) = match visit.read(|store| store.daily(&player, date)).flatten() {
        Some(daily) if daily.done => (daily, "You have done this one."),
        Some(daily) => (Daily { at: now, ..daily }, "On you go, from where you stopped."),
        None => (
            Daily { at: now, player, date, moves: String::new(), done: false, ms: 0 },
            "One round of each game; a miss does not end it.",
        ),
    };
    visit.console.say(format!("The challenge for {date}. {opening}"))?;

    let questions = training::daily(day_number(date));
    let limits = Limits::forgiving(Some(questions.len() as u32));
    let (mut list, was_done) = (questions.into_iter(), daily.done);
    let mut play = Play::new(&mut list, Mode::Daily, limits)?;
    play.shows_review = !args.review.no_review;
    play.resume(daily);
    if !was_done {
        let outcome = play.run(visit)?;
        visit.tally(Mode::Daily, outcome);
        if outcome == Outcome::Quit {
            return visit.console.say_all(visit.is_saving().then_some("Your place is kept."));
        }
    }
    let Some(daily) = &play.daily else { return Ok(()) };
    let streak = visit.read(|store| store.daily_streak(daily));
    visit.console.say(format!("\n{}\n", result(daily, play.session.played(), streak)))
}

/// The lines to paste into a chat. They give away no question and no answer.
fn result(daily: &Daily, played: &[Round], streak: Option<usize>) -> String {
    let (quizzes, secrets): (Vec<&Round>, Vec<&Round>) =
        played.iter().partition(|round| round.question.description().is_quiz());
    let right = played.iter().filter(|round| round.is_won()).count();
    let mut lines = vec![format!("Brain Games daily {}: {right}/{}", daily.date, played.len())];
    lines.extend(quizzes.chunks(MARKS_PER_LINE).map(|row| join(row.iter().map(|r| mark(r)), "  ")));
    lines.extend(secrets.iter().map(|r| format!("{}: {}", mark(r), count(r.attempts(), "guess"))));
    let standing = match streak {
        None => "not saved".to_owned(),
        Some(days) if daily.is_in_streak() => format!("streak {}", count(days, "day")),
        Some(_) => "outside the streak".to_owned(),
    };
    lines.push(format!("Time {}, {standing}", style::clock(daily.time())));
    lines.join("\n")
}

fn mark(round: &Round) -> String {
    let game = round.question.description().name;
    match (round.is_won(), round.is_assisted()) {
        (true, false) => format!("✅ {game}"),
        (true, true) => format!("💡 {game} (helped)"),
        (false, _) => format!("❌ {game}"),
    }
}
