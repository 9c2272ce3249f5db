//! `brain-games daily`: one try at the day's challenge.

use std::ops::ControlFlow::{self, Break, Continue};

use brain_games::engine::Outcome;
use brain_games::text::{named, tr};
use brain_games::training;
use clap::Args;
use jiff::civil::Date;

use super::flags::{Review, Together, date};
use crate::exit::{Exit, Result};
use crate::store::{Batch, Bookmark, Daily, Moment, Save, day_number};
use crate::ui::Visit;
use crate::ui::daily::card;

#[derive(Args, Default)]
#[command(after_help = "One scored try a day at each, the same for everyone. If you leave, the \
                        next run goes on from there. The puzzle grows harder from Monday to \
                        Sunday.

Example:
  brain-games daily puzzle")]
pub struct DailyArgs {
    /// puzzle, for one of target, equation, cages and mastermind
    #[arg(value_name = "puzzle", value_parser = ["puzzle"], ignore_case = true)]
    which: Option<String>,
    /// Play a past day, outside the streak
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    pub date: Option<Date>,
    #[command(flatten)]
    who: Together,
    #[command(flatten)]
    pub review: Review,
}

impl DailyArgs {
    pub fn new(is_puzzle: bool, date: Option<Date>, review: Review) -> Self {
        Self { which: is_puzzle.then(|| "puzzle".to_owned()), date, review, ..Self::default() }
    }
}

pub fn refuse_the_future(args: &DailyArgs) -> Result {
    let today = Moment::now().date();
    match args.date.filter(|&date| date > today) {
        Some(date) => {
            Err(Exit::Usage(tr!("{date} is in the future. Today is {today}.", date, today)))
        }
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
    let puzzle = args.which.is_some();
    let settings = training::puzzle_settings(day_number(date));
    let (title, about) = match puzzle {
        true => (
            tr!("The puzzle for {date}.", date),
            tr!(
                "It is {game}, at level {level}.",
                game = named(settings.game().name()),
                level = named(settings.level_name())
            ),
        ),
        false => (
            tr!("The challenge for {date}.", date),
            tr!("One round of each game; a miss does not end it."),
        ),
    };
    let (mut daily, opening) =
        match visit.read(|store, _| store.daily(&player, date, puzzle)).flatten() {
            Some(daily) if daily.done => (daily, tr!("You have done this one.")),
            Some(daily) => (daily, tr!("On you go, from where you stopped.")),
            None => (
                Daily { at: now, player, date, moves: String::new(), done: false, ms: 0, puzzle },
                about,
            ),
        };
    visit.console.say(format!("{title} {opening}"))?;
    loop {
        match go_on(visit, sitting(daily), args)? {
            Break(outcome) => return Ok(outcome),
            Continue(stored) => daily = stored,
        }
        visit.console.say(match daily.done {
            true => tr!("That does not count: this one has moved on in another window. It is \
                         finished there."),
            false => tr!("That does not count: this one has moved on in another window. On you \
                          go, from there."),
        })?;
    }
}

/// Plays what is left of `daily` and shows its result, unless another copy gets ahead in it.
fn go_on(
    visit: &mut Visit,
    mut daily: Daily,
    args: &DailyArgs,
) -> Result<ControlFlow<Outcome, Daily>> {
    let mut session = daily.replay();
    session.terms.shows_review = !args.review.no_review;
    if !daily.done && session.outcome().is_some() {
        // An import brought all of its moves, but did not say that it was done.
        daily.done = true;
        let batch = Batch { dailies: vec![daily.clone()], ..Batch::default() };
        visit.save(Save { batch, follows: daily.moves.clone() });
    } else if !daily.done {
        let mut bookmark = Bookmark::Daily(daily.clone(), daily.time());
        let ended = visit.play(&mut session, &mut bookmark)?;
        if let Some(stored) = ended.overtaken_by {
            return Ok(Continue(stored));
        }
        if ended.outcome == Outcome::Quit {
            visit.console.say_all(visit.is_saving().then(|| tr!("Your place is kept.")))?;
            return Ok(Break(Outcome::Quit));
        }
        if let Bookmark::Daily(finished, _) = bookmark {
            daily = finished;
        }
    }
    let streak = visit.read(|store, _| store.daily_streak(&daily));
    let card = card(&daily, session.played(), streak, !visit.console.is_terminal());
    visit.console.say(format!("\n{card}\n"))?;
    Ok(Break(Outcome::Completed))
}
