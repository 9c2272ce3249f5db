//! The rows at the foot of a game: the time bar, the rounds as marks, and the commands.

use std::time::Duration;

use brain_games::Answering;
use brain_games::engine::Round;
use brain_games::text::{Command, join, msg, tr, translated};
use ratatui::style::{Color, Style};
use ratatui::widgets::LineGauge;

use super::Live;
use crate::console::{Room, canvas, style, width_of};

/// In a longer game, only the rounds around the one in hand have marks.
const MOST_MARKS: usize = 10;
/// A wider screen would put the two ends of a row too far apart to take in.
const WIDEST: usize = 79;
/// The bar changes colour once less than this share of the time is left.
const RUNNING_OUT: f64 = 0.15;
pub const COMMANDS: &str = msg!("hint · help · quit");

/// The rounds as marks, the number of this one, and its time.
pub fn place(live: &Live, room: Room) -> String {
    let progress = live.progress();
    let round = progress
        .round
        .filter(|&(_, rounds)| rounds > 1 || live.round.question.description().rounds > 1);
    let round = round.map(|(number, rounds)| tr!("Round {number} of {rounds}", number, rounds));
    let minute = progress
        .minute
        .map(|(minute, minutes)| tr!("Minute {minute} of {minutes}", minute, minutes));
    let facts =
        join(minute.or(round).into_iter().chain(live.round_time().map(style::clock)), " · ");
    format!("{}  {facts}", marks(live, room))
}

pub fn rows(live: &Live, room: Room) -> Vec<String> {
    // A square may have more pencil marks than it has room to show.
    let square = live.stage.scene.grid().map(|grid| &grid.squares[live.stage.pen.square]);
    let left = match square.filter(|square| square.marks.len() > 3) {
        Some(square) => tr!("Pencil: {marks}", marks = square.marks),
        None => place(live, room),
    };
    let own = match live.round.question.description().answering {
        Answering::Cursor { .. } if live.stage.pen.is_pencil => {
            Some(tr!("IN PENCIL · Space: pen · undo"))
        }
        Answering::Cursor { symbols: "", .. } => Some(tr!("arrows, Enter · undo")),
        Answering::Cursor { has_pencil: false, .. } => Some(tr!("arrows, Enter · x: cross · undo")),
        Answering::Cursor { symbols, .. } if symbols.starts_with('x') => {
            Some(tr!("arrows, x, o · Space: pencil · undo"))
        }
        Answering::Cursor { .. } => Some(tr!("arrows, digits · Space: pencil · undo")),
        Answering::Columns => Some(tr!("a digit, or arrows and Enter · undo")),
        Answering::Keys(_) if square.is_some() => Some(tr!("arrows, or a number and Enter · undo")),
        _ if live.round.question.description().commands.contains(&Command::Undo) => {
            Some(tr!("undo · give up"))
        }
        _ => (live.round.attempts() > 0).then(|| tr!("↑ last guess")),
    };
    let (own, all, help) = (
        own.map(|it| it + " · ").unwrap_or_default(),
        translated(COMMANDS),
        format!("? {}", translated(Command::Help.word())),
    );
    let choices = [own.clone() + &all, own + &help, all, help];
    time_bar(live, width(room))
        .into_iter()
        .chain([spread(&left, choices.map(style::dim), width(room))])
        .collect()
}

/// `left`, and at the right the first of `choices` that there is room for.
pub fn spread(left: &str, choices: impl IntoIterator<Item = String>, width: usize) -> String {
    let free = width.saturating_sub(width_of(left) + 1);
    match choices.into_iter().find(|right| width_of(right) + 2 <= free) {
        Some(right) => format!(" {left}{}{right}", " ".repeat(free - width_of(&right))),
        None => format!(" {left}"),
    }
}

pub fn width(room: Room) -> usize {
    room.width.min(WIDEST)
}

fn marks(live: &Live, room: Room) -> String {
    let mark = |round: &Round| if round.is_won() { style::good("✓") } else { style::bad("✗") };
    let (played, limits) = (live.session.played(), live.session.terms.limits);
    let turns = if live.round.question.description().is_shared() { 1 } else { limits.players };
    let all = limits.rounds.map_or(0, |rounds| rounds as usize * turns);
    let to_come =
        std::iter::repeat_with(|| style::dim("○")).take(all.saturating_sub(played.len() + 1));
    let latest = played[played.len().saturating_sub(MOST_MARKS - 1)..].iter().map(mark);
    let marks = latest.chain([style::accent("●")]).chain(to_come).take(MOST_MARKS);
    join(marks, if all > MOST_MARKS / 2 && room.width < WIDEST { "" } else { " " })
}

/// The time until the next limit, if there is one.
pub fn time_bar(live: &Live, width: usize) -> Option<String> {
    let (terms, progress) = (&live.session.terms, live.progress());
    let clocks =
        [terms.each.zip(progress.question_time_left), terms.limits.time.zip(progress.time_left)];
    let (limit, left) = clocks.into_iter().flatten().min_by_key(|&(_, left)| left)?;
    // The bar and the label show whole seconds, rounded up, so that 0:00 is never seen while there is time.
    let seconds = Duration::from_secs((left + Duration::from_millis(999)).as_secs());
    let share = seconds.div_duration_f64(limit).min(1.0);
    // A question's own few seconds run out again and again, so they raise no alarm.
    let colour =
        if share < RUNNING_OUT && terms.each.is_none() { style::BAD } else { style::ACCENT };
    let label = tr!(
        "{time} left",
        time = format!("{:>1$}", style::clock(seconds), style::clock(limit).len())
    );
    let gauge = LineGauge::default()
        .ratio(share)
        .label("")
        .filled_symbol("━")
        .unfilled_symbol("┄")
        .filled_style(Color::Indexed(colour))
        .unfilled_style(Style::new().dim());
    let bar = canvas::rows(gauge, width.saturating_sub(width_of(&label) + 2), 1).concat();
    Some(format!("{bar}  {label}"))
}
