//! How things look. The console strips the colour wherever it is not wanted.

use std::fmt::Display;
use std::time::Duration;

use anstyle::{Ansi256Color, Style};
use brain_games::Description;
use brain_games::text::{numbers, tr};
use jiff::civil::Date;

// Indexes into the 256-colour palette. Each is a middle tone, with a contrast of at least 3.5 to 1
// against both black and white.
pub const GOOD: u8 = 28;
pub const BAD: u8 = 167;
pub const NOTICE: u8 = 166;
pub const ACCENT: u8 = 32;
/// Only for a [`badge`].
pub const GOLD: u8 = 220;

fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

pub fn good(text: impl Display) -> String {
    styled(Ansi256Color(GOOD).on_default().bold(), text)
}

pub fn bad(text: impl Display) -> String {
    styled(Ansi256Color(BAD).on_default(), text)
}

pub fn notice(text: impl Display) -> String {
    styled(Ansi256Color(NOTICE).on_default(), text)
}

pub fn accent(text: impl Display) -> String {
    styled(Ansi256Color(ACCENT).on_default(), text)
}

/// `text` with no colour codes.
pub fn plain(text: &str) -> String {
    anstream::adapter::strip_str(text).to_string()
}

/// Bold, in any `colour` of the palette.
pub fn ink(colour: u8, text: impl Display) -> String {
    styled(Ansi256Color(colour).on_default().bold(), text)
}

pub fn bold(text: impl Display) -> String {
    styled(Style::new().bold(), text)
}

pub fn dim(text: impl Display) -> String {
    styled(Style::new().dimmed(), text)
}

/// The `letters` of a code, each on its colour in `game`.
pub fn code(game: &Description, letters: impl Display) -> String {
    let (letters, paint) = (letters.to_string(), |(letter, shown): (char, char)| {
        game.colour_of(letter).map_or(shown.into(), |it| badge(it, shown))
    });
    letters
        .chars()
        .chain(std::iter::repeat(' '))
        .zip(game.shown(&letters).chars())
        .map(paint)
        .collect()
}

/// Black on a bright `colour` can be read on a light screen and on a dark one.
pub fn badge(colour: u8, text: impl Display) -> String {
    styled(Ansi256Color(16).on(Ansi256Color(colour)), text)
}

/// A line from `game`, with its numbers and the pegs between its backticks as they are shown.
pub fn pegs(game: &Description, line: &str) -> String {
    let paint = |(index, part): (usize, &str)| match index % 2 {
        1 => code(game, part),
        _ if game.has_amounts => numbers(part),
        _ => part.into(),
    };
    line.split('`').enumerate().map(paint).collect()
}

/// `1:15`, or `1:02:03` from an hour up.
pub fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes {
        ..60 => format!("{minutes}:{seconds:02}"),
        _ => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
    }
}

/// `6.1 s`, or as a clock from a minute up.
pub fn seconds(time: Duration) -> String {
    if time.as_secs() < 60 { format!("{} s", tenths(time.as_secs_f64())) } else { clock(time) }
}

pub fn percent(share: f64) -> String {
    numbers(&format!("{:.0}%", share * 100.0))
}

/// A bar that is `share` full.
pub fn progress(share: f64) -> String {
    format!("{:░<30} {:>4}", "█".repeat((share * 30.0) as usize), percent(share))
}

pub fn tenths(number: f64) -> String {
    numbers(&format!("{number:.1}"))
}

/// `7 Jun`.
pub fn day(date: Date) -> String {
    tr!("{day} {month}", day = date.day(), month = month(date))
}

pub fn month(date: Date) -> String {
    let months = tr!("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec");
    months.split(' ').nth(date.month() as usize - 1).unwrap_or_default().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_read_as_on_a_stopwatch() {
        assert_eq!(
            [5, 75, 3723].map(|s| clock(Duration::from_secs(s))),
            ["0:05", "1:15", "1:02:03"]
        );
        assert_eq!([6100, 75_000].map(|ms| seconds(Duration::from_millis(ms))), ["6.1 s", "1:15"]);
    }
}
