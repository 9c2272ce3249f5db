//! `brain-games daily`: one try at the day's challenge.

use brain_games::engine::Outcome;
use brain_games::text::{named, tr};
use brain_games::training;
use clap::Args;
use jiff::civil::Date;

use super::flags::{Review, Together, date};
use crate::exit::{Exit, Result};
use crate::store::{Batch, Bookmark, Day, Deal, Moment, day_number};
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
    let now = Moment::now();
    let (date, puzzle) = (args.date.unwrap_or(now.date()), args.which.is_some());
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
    let day = Day { date, puzzle };
    let (daily, opening) = match visit.read(|store, player| store.daily(player, day)).flatten() {
        Some(daily) if daily.done => (daily, tr!("You have done this one.")),
        Some(daily) => (Bookmark { at: now, ..daily }, tr!("On you go, from where you stopped.")),
        None => (Bookmark::new(visit.player(), Deal::Daily(day)), about),
    };
    visit.console.say(format!("{title} {opening}"))?;
    let (mut session, mut seats) = (day.replay(&daily.inputs), vec![daily]);
    session.terms.shows_review = !args.review.no_review;
    if !seats[0].done && session.outcome().is_some() {
        // An import brought all of its moves, but did not say that it was done.
        seats[0].done = true;
        visit.save(Batch { bookmarks: seats.clone(), ..Batch::default() }, &[]);
    } else if !seats[0].done {
        visit.play_kept(&mut session, &mut seats)?;
    }
    let Some(daily) = seats.first().filter(|it| it.done) else {
        visit.console.say_all(visit.is_saving().then(|| tr!("Your place is kept.")))?;
        return Ok(Outcome::Quit);
    };
    let streak = visit.read(|store, player| store.daily_streak(player, day, daily.at));
    visit.console.show(card(day, daily, streak.map(|it| it.days)))?;
    Ok(Outcome::Completed)
}
