//! A calendar of the daily challenges and puzzles.

use std::time::Duration;

use brain_games::text::{count, msg, named, tr};
use jiff::ToSpan;
use jiff::civil::Date;

use super::for_whom;
use crate::console::{Block, Table, blocks, style};
use crate::reports::stats::{Dailies, DayPlayed};

/// A terminal has the calendar, and so lists only this many days.
const DAYS_LISTED: usize = 7;

pub fn dailies(dailies: &Dailies, today: Date) -> Block {
    let Dailies { player, challenge, puzzle } = dailies;
    let has_played =
        challenge.finished + puzzle.finished + challenge.days.len() + puzzle.days.len() > 0;
    let Some(player) = player.as_ref().filter(|_| has_played) else {
        let none = for_whom(tr!("No dailies yet"), player.as_ref());
        return tr!("{none}. To play one:\n  brain-games daily puzzle", none).into();
    };
    let streaks = [(tr!("Challenge"), challenge), (tr!("Puzzle"), puzzle)].map(|(name, series)| {
        let (days, finished) = (count(series.streak, "day"), series.finished);
        tr!("{name}: streak {days}, {finished} finished", name, days, finished)
    });
    let drawn = blocks![calendar(dailies, today), latest(dailies, today, DAYS_LISTED)];
    blocks![
        style::bold(tr!("{player}'s dailies", player)),
        streaks.to_vec(),
        drawn.or_plain(latest(dailies, today, usize::MAX)),
    ]
}

/// The challenge and the puzzle of that `date`.
fn on(Dailies { challenge, puzzle, .. }: &Dailies, date: Date) -> [Option<&DayPlayed>; 2] {
    [challenge, puzzle].map(|series| series.days.iter().find(|it| it.date == date))
}

fn calendar(dailies: &Dailies, today: Date) -> Block {
    let back = i64::from(today.weekday().to_monday_zero_offset()) + 7 * (Dailies::WEEKS - 1);
    let days = today.saturating_sub(back.days()).series(1.day()).take_while(|day| *day <= today);
    let cell = |day: Date| format!("{:>2}{} ", day.day(), on(dailies, day).map(mark).concat());
    blocks![
        "",
        style::dim(tr!(" Mon  Tue  Wed  Thu  Fri  Sat  Sun")),
        Block::from_iter(Vec::from_iter(days.map(cell)).chunks(7).map(<[_]>::concat)),
        style::dim(tr!(
            "The challenge, then the puzzle: ● all right, ○ finished, … begun, · not played"
        )),
        "",
    ]
}

/// The latest days that were played, up to the `most`.
fn latest(dailies: &Dailies, today: Date, most: usize) -> Option<Table> {
    let days = today.series((-1).day()).take(7 * Dailies::WEEKS as usize);
    let mut table = Table::new(&[msg!("Date"), msg!("Challenge"), msg!("Puzzle")]);
    for day in days.filter(|&day| on(dailies, day).iter().any(Option::is_some)).take(most) {
        let results = on(dailies, day).map(|it| it.map_or("-".to_owned(), result));
        table.add([day.to_string()].into_iter().chain(results));
    }
    (!table.is_empty()).then_some(table)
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
