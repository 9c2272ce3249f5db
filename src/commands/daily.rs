//! `brain-games daily`: one try at the day's challenge.

use brain_games::engine::Outcome;
use brain_games::text::{named, tr};
use brain_games::{Entry, training};
use clap::Args;
use jiff::civil::Date;

use super::flags::{Review, Together, date, listed, unknown};
use crate::exit::{Exit, Result};
use crate::store::{Batch, Bookmark, Day, Deal, Moment};
use crate::ui::Visit;
use crate::ui::daily::card;

const FEATURED: &str = "puzzle";

#[derive(Args)]
#[command(after_help = "One scored try a day at each, the same for everyone. If you leave, the \
                        next run goes on from there. The puzzles grow harder from Monday to \
                        Sunday, and any one keeps their streak. Example: brain-games daily sudoku")]
pub struct DailyArgs {
    /// mastermind, target, equation, cages, sudoku, binary, queens or slide; or puzzle, for one of the first four in turn
    #[arg(value_name = "GAME", value_parser = listed(puzzle, names()))]
    which: Option<Puzzle>,
    /// Play a past day, outside the streak
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date)]
    date: Option<Date>,
    #[command(flatten)]
    who: Together,
    #[command(flatten)]
    pub review: Review,
}

/// The one that the date features, if it is none.
#[derive(Clone, Copy)]
struct Puzzle(Option<Entry>);

fn names() -> impl Iterator<Item = &'static str> {
    training::daily_puzzles().map(Entry::name).chain([FEATURED])
}

fn puzzle(name: &str) -> Result<Puzzle, String> {
    match training::daily_puzzles().find(|&game| brain_games::find(name) == Some(game)) {
        None if !name.eq_ignore_ascii_case(FEATURED) => Err(unknown(name, names())),
        game => Ok(Puzzle(game)),
    }
}

impl DailyArgs {
    pub fn day(&self) -> Result<Day> {
        let today = Moment::now().date();
        let date = self.date.unwrap_or(today);
        if date > today {
            return Err(Exit::Usage(tr!(
                "{date} is in the future. Today is {today}.",
                date,
                today
            )));
        }
        Ok(self.which.map_or(Day::challenge(date), |Puzzle(game)| Day::puzzle(date, game)))
    }
}

pub fn run(visit: &mut Visit, day: Day, review: Review) -> Result {
    visit.one_by_one(|visit| sit(visit, day, review)).map(drop)
}

fn sit(visit: &mut Visit, day: Day, review: Review) -> Result<Outcome> {
    let (now, date) = (Moment::now(), day.date);
    let (title, about) = match day.settings() {
        Some(settings) => (
            tr!("The puzzle for {date}.", date),
            tr!(
                "It is {game}, at level {level}.",
                game = named(settings.game().name()),
                level = named(settings.level_name())
            ),
        ),
        None => (
            tr!("The challenge for {date}.", date),
            tr!("One round of each game; a miss does not end it."),
        ),
    };
    let (daily, opening) = match visit.read(|store, player| store.daily(player, day)).flatten() {
        Some(daily) if daily.done => (daily, tr!("You have done this one.")),
        Some(daily) => (Bookmark { at: now, ..daily }, tr!("On you go, from where you stopped.")),
        None => (Bookmark { at: now, ..Bookmark::new(visit.player(), Deal::Daily(day)) }, about),
    };
    visit.console.say(format!("{title} {opening}"))?;
    let (mut session, mut seats) = (day.replay(&daily.inputs), vec![daily]);
    session.terms.shows_review = !review.no_review;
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
