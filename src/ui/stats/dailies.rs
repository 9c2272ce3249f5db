//! A calendar of the daily challenges and puzzles.

use std::time::Duration;

use brain_games::text::{count, msg, named, tr};
use jiff::ToSpan;
use jiff::civil::Date;

use super::for_whom;
use crate::console::{Console, Table, style};
use crate::exit::Result;
use crate::reports::stats::{Dailies, DayPlayed};

/// A terminal has the calendar, and so lists only this many days.
const DAYS_LISTED: usize = 7;

pub fn show_dailies(console: &mut Console, dailies: &Dailies, today: Date) -> Result {
    let Dailies { player, challenge, puzzle } = dailies;
    let has_played =
        challenge.finished + puzzle.finished + challenge.days.len() + puzzle.days.len() > 0;
    let Some(player) = player.as_ref().filter(|_| has_played) else {
        let none = for_whom(tr!("No dailies yet"), player.as_ref());
        return console.say(tr!("{none}. To play one:\n  brain-games daily puzzle", none));
    };
    console.say(style::bold(tr!("{player}'s dailies", player)))?;
    for (name, series) in [(tr!("Challenge"), challenge), (tr!("Puzzle"), puzzle)] {
        console.say(tr!(
            "{name}: streak {days}, {finished} finished",
            name,
            days = count(series.streak, "day"),
            finished = series.finished
        ))?;
    }
    let on = |date: Date| {
        [challenge, puzzle].map(|series| series.days.iter().find(|it| it.date == date))
    };
    if console.is_terminal() {
        console.say(format!("\n{}", style::dim(tr!(" Mon  Tue  Wed  Thu  Fri  Sat  Sun"))))?;
        let back = i64::from(today.weekday().to_monday_zero_offset()) + 7 * (Dailies::WEEKS - 1);
        let days = Vec::from_iter(
            today.saturating_sub(back.days()).series(1.day()).take_while(|day| *day <= today),
        );
        let cell = |&day: &Date| format!("{:>2}{} ", day.day(), on(day).map(mark).concat());
        console.say_all(days.chunks(7).map(|week| String::from_iter(week.iter().map(cell))))?;
        console.say(
            style::dim(tr!(
                "The challenge, then the puzzle: ● all right, ○ finished, … begun, · not played"
            )) + "\n",
        )?;
    }
    let days = today
        .series((-1).day())
        .take(7 * Dailies::WEEKS as usize)
        .filter(|&day| on(day).iter().any(Option::is_some));
    let mut table = Table::new(&[msg!("Date"), msg!("Challenge"), msg!("Puzzle")]);
    for day in days.take(if console.is_terminal() { DAYS_LISTED } else { usize::MAX }) {
        table.add(
            [day.to_string()]
                .into_iter()
                .chain(on(day).map(|it| it.map_or("-".to_owned(), result))),
        );
    }
    if table.is_empty() { Ok(()) } else { console.show(&table) }
}

fn mark(played: Option<&DayPlayed>) -> String {
    match played {
        None => style::dim('·'),
        Some(DayPlayed { done: false, .. }) => "…".to_owned(),
        Some(DayPlayed { right, rounds, .. }) if right == rounds => style::good('●'),
        Some(_) => style::notice('○'),
    }
}

fn result(&DayPlayed { game, done, right, rounds, assisted, ms, .. }: &DayPlayed) -> String {
    let time = style::clock(Duration::from_millis(ms.into()));
    let time = if assisted { tr!("{time}, helped", time) } else { time };
    match game.map(named) {
        _ if !done => tr!("begun"),
        Some(game) if right == rounds => tr!("{game} solved in {time}", game, time),
        Some(game) => tr!("{game} not solved", game),
        None => tr!("{right} of {rounds} in {time}", right, rounds, time),
    }
}
