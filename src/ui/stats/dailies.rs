//! A calendar of the daily challenges and puzzles.

use std::time::Duration;

use brain_games::text::{count, join, msg, named, tr};
use jiff::ToSpan;
use jiff::civil::Date;

use super::for_whom;
use crate::console::{Block, Table, blocks, style};
use crate::reports::stats::{Dailies, DayPlayed, GamePlayed};

/// A terminal has the calendar, and so lists only this many days.
const DAYS_LISTED: usize = 7;

pub fn dailies(dailies: &Dailies, today: Date) -> Block {
    let Dailies { player, challenge, puzzle, games, .. } = dailies;
    let has_played =
        challenge.finished + puzzle.finished + challenge.days.len() + puzzle.days.len() > 0;
    let Some(player) = player.as_ref().filter(|_| has_played) else {
        let none = for_whom(tr!("No dailies yet"), player.as_ref());
        return tr!("{none}. To play one:\n  brain-games daily puzzle", none).into();
    };
    let streaks = [(tr!("Challenge"), challenge), (tr!("Puzzle"), puzzle)].map(|(name, series)| {
        let (days, finished) = (count(series.streak, "day"), series.finished);
        let line = tr!("{name}: streak {days}, {finished} finished", name, days, finished);
        let best = (series.best_streak > series.streak)
            .then(|| tr!("best streak {days}", days = count(series.best_streak, "day")));
        join([line].into_iter().chain(best), ", ")
    });
    let (by_game, listed) =
        (by_game(games), DAYS_LISTED.saturating_sub(games.len().saturating_sub(1)));
    let drawn = blocks![calendar(dailies, today), by_game.clone(), latest(dailies, today, listed)];
    blocks![
        style::bold(tr!("{player}'s dailies", player)),
        streaks.to_vec(),
        drawn.or_plain(blocks![by_game, latest(dailies, today, usize::MAX)]),
    ]
}

fn by_game(games: &[GamePlayed]) -> Option<Table> {
    let mut table = Table::new(&[
        msg!("Puzzle"),
        msg!(">Played"),
        msg!(">Won"),
        msg!(">Fastest"),
        msg!(">Median"),
    ]);
    for GamePlayed { game, played, wins, best_ms, median_ms } in games {
        let times = [best_ms, median_ms].map(|ms| ms.map_or("-".to_owned(), clock));
        table.add([named(game), played.to_string(), wins.to_string()].into_iter().chain(times));
    }
    (!table.is_empty()).then_some(table)
}

fn clock(ms: u32) -> String {
    style::clock(Duration::from_millis(ms.into()))
}

/// The challenge of that `date`, and the puzzle that went best.
fn on(Dailies { challenge, puzzle, .. }: &Dailies, date: Date) -> [Option<&DayPlayed>; 2] {
    [challenge, puzzle].map(|series| {
        series
            .days
            .iter()
            .filter(|it| it.date == date)
            .max_by_key(|it| (it.done, it.right, !it.assisted))
    })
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
            "Each day's challenge, then its puzzle: ● won unaided, ○ done, … begun, · none"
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
        let [challenge, puzzle] = results;
        let more = dailies
            .puzzle
            .days
            .iter()
            .filter(|it| it.date == day && it.done)
            .count()
            .saturating_sub(1);
        let puzzle =
            if more > 0 { tr!("{shown} and {more} more", shown = puzzle, more) } else { puzzle };
        table.add([day.to_string(), challenge, puzzle]);
    }
    (!table.is_empty()).then_some(table)
}

fn mark(played: Option<&DayPlayed>) -> String {
    match played {
        None => style::dim('·'),
        Some(DayPlayed { done: false, .. }) => "…".to_owned(),
        Some(DayPlayed { right, rounds, assisted: false, .. }) if right == rounds => {
            style::good('●')
        }
        Some(_) => style::notice('○'),
    }
}

fn result(&DayPlayed { game, done, right, rounds, assisted, ms, .. }: &DayPlayed) -> String {
    let time = clock(ms);
    let time = if assisted { tr!("{time}, helped", time) } else { time };
    match game.map(named) {
        _ if !done => tr!("begun"),
        Some(game) if right == rounds => tr!("{game} solved in {time}", game, time),
        Some(game) => tr!("{game} not solved", game),
        None => tr!("{right} of {rounds} in {time}", right, rounds, time),
    }
}
