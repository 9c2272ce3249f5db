//! `brain-games daily`: one try at the day's challenge.

use brain_games::engine::Outcome;
use brain_games::modes;

use crate::cli::DailyArgs;
use crate::exit::{Exit, Result};
use crate::store::{Batch, Daily, Moment, Save, day_number};
use crate::ui::daily::card;
use crate::ui::{Ended, Visit};

pub fn refuse_the_future(args: &DailyArgs) -> Result {
    let today = Moment::now().date();
    match args.date.filter(|&date| date > today) {
        Some(date) => Err(Exit::Usage(format!("{date} is in the future. Today is {today}."))),
        None => Ok(()),
    }
}

pub fn run(visit: &mut Visit, args: &DailyArgs) -> Result {
    visit.one_by_one(|visit| sit(visit, args)).map(drop)
}

fn sit(visit: &mut Visit, args: &DailyArgs) -> Result<Outcome> {
    let (now, player) = (Moment::now(), visit.player().clone());
    let date = args.date.unwrap_or(now.date());
    let sitting = |stored: Daily| if stored.done { stored } else { Daily { at: now, ..stored } };
    let (mut daily, opening) = match visit.read(|store| store.daily(&player, date)).flatten() {
        Some(daily) if daily.done => (daily, "You have done this one."),
        Some(daily) => (daily, "On you go, from where you stopped."),
        None => (
            Daily { at: now, player, date, moves: String::new(), done: false, ms: 0 },
            "One round of each game; a miss does not end it.",
        ),
    };
    visit.console.say(format!("The challenge for {date}. {opening}"))?;
    loop {
        match go_on(visit, sitting(daily), args)? {
            Ended::Played(outcome) => return Ok(outcome),
            Ended::Overtaken(stored) => daily = stored,
        }
        let next = if daily.done { "It is finished there." } else { "On you go, from there." };
        visit.console.say(format!(
            "That does not count: this challenge has moved on in another window. {next}"
        ))?;
    }
}

/// Plays what is left of `daily`, and shows its result.
fn go_on(visit: &mut Visit, daily: Daily, args: &DailyArgs) -> Result<Ended> {
    let (mut plan, was_done) = (modes::daily(day_number(daily.date)), daily.done);
    plan.terms.shows_review = !args.review.no_review;
    let mut play = visit.begin(&mut plan)?;
    play.resume(daily);
    if let Some(daily) = play.daily().filter(|daily| daily.done && !was_done) {
        // An import brought all of its moves, but did not say that it was done.
        let batch = Batch { dailies: vec![daily.clone()], ..Batch::default() };
        visit.save(Save { batch, follows: daily.moves.clone() });
    } else if !was_done {
        match visit.play_unless_overtaken(&mut play)? {
            Ended::Played(Outcome::Quit) => {
                visit.console.say_all(visit.is_saving().then_some("Your place is kept."))?;
                return Ok(Ended::Played(Outcome::Quit));
            }
            Ended::Played(_) => {}
            overtaken => return Ok(overtaken),
        }
    }
    if let Some(daily) = play.daily() {
        let streak = visit.read(|store| store.daily_streak(daily));
        let card = card(daily, play.played(), streak, !visit.console.is_terminal());
        visit.console.say(format!("\n{card}\n"))?;
    }
    Ok(Ended::Played(Outcome::Completed))
}
