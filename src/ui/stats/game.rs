//! One game's progress: charts on a terminal, and their figures in plain lines.

use brain_games::text::{count, join, msg, named, tr};

use super::seconds;
use crate::console::chart::{self, Curve, Scale};
use crate::console::{Room, Table, style};
use crate::reports::stats::{GameReport, Guesses, Stretch};

const CHART_ROWS: usize = 7;
/// From this width on, two charts stand side by side.
const WIDE: usize = 70;
const MOST_BARS: u32 = 8;

pub fn progress(game: &GameReport, room: Option<Room>) -> Vec<String> {
    match game.guesses.as_deref() {
        None => quiz(&game.progress, room),
        Some(levels) => levels.iter().flat_map(|level| secret(level, room)).collect(),
    }
}

fn quiz(stretches: &[Stretch], room: Option<Room>) -> Vec<String> {
    if stretches.len() < 2 {
        return Vec::new();
    }
    let rounds = count(stretches.iter().map(|stretch| stretch.rounds).sum::<usize>(), "round");
    let Some(room) = room else {
        let mut table =
            Table::new(&[msg!("Up to"), msg!(">Rounds"), msg!(">Right"), msg!(">Median")]);
        let is_one_day = stretches.iter().all(|stretch| stretch.date == stretches[0].date);
        let mut so_far = 0;
        for Stretch { date, rounds, accuracy, median_ms, .. } in stretches {
            so_far += rounds;
            let end = if is_one_day { tr!("round {so_far}", so_far) } else { date.to_string() };
            let right = style::percent(*accuracy);
            table.add([end, rounds.to_string(), right, seconds(*median_ms)]);
        }
        return titled(
            "\n".to_owned() + &tr!("The last {rounds}", rounds),
            table.lines(usize::MAX),
        );
    };
    let right = curve(stretches, Scale::SHARE, room, |stretch| stretch.accuracy);
    let time = curve(stretches, Scale::SECONDS, room, |s| f64::from(s.median_ms) / 1000.0);
    pair(
        titled(tr!("Right, in the last {rounds}", rounds), right),
        titled(tr!("Median time"), time),
        room,
    )
}

fn secret(guesses: &Guesses, room: Option<Room>) -> Vec<String> {
    let Guesses { level, wins, mean, progress, skill, .. } = guesses;
    let title = tr!(
        "{level}: {wins}, mean {mean}",
        level = named(level),
        wins = count(wins, "win"),
        mean = style::tenths(*mean)
    );
    let spread = titled(title, distribution(guesses, room.map(panel)));
    let Some(room) = room else {
        let means = progress.iter().map(|stretch| style::tenths(stretch.mean_attempts));
        let means = tr!("Mean guesses, the oldest first: {means}", means = join(means, ", "));
        let skill = skill
            .first()
            .map(|_| tr!("Skill in %, the oldest first: {skill}", skill = join(skill, ", ")));
        return [vec![String::new()], spread, vec![means], Vec::from_iter(skill)].concat();
    };
    let means = curve(progress, Scale::COUNT, room, |stretch| stretch.mean_attempts);
    let ends =
        [tr!("{span} ago", span = count(skill.len().saturating_sub(1), "win")), tr!("latest")];
    let values = skill.iter().map(|&percent| f64::from(percent) / 100.0).collect();
    let skill = Curve { values, ends, scale: Scale::SHARE }.rows(room.width, CHART_ROWS);
    let skill = titled(tr!("Skill: how good each guess was, whatever the luck"), skill);
    [pair(spread, titled(tr!("Guesses over time"), means), room), skill].concat()
}

/// A row for each number of guesses, or for several where they are spread widely.
fn distribution(guesses: &Guesses, room: Option<Room>) -> Vec<String> {
    let step = (guesses.most - guesses.fewest) / MOST_BARS + 1;
    let (mut table, mut bars) = (Table::new(&[msg!(">Guesses"), msg!(">Wins")]), Vec::new());
    for from in (guesses.fewest..=guesses.most).step_by(step as usize) {
        let to = from.saturating_add(step - 1);
        let wins: usize = guesses.distribution.range(from..=to).map(|(_, wins)| wins).sum();
        table.add([span(from, to), wins.to_string()]);
        bars.push(wins as u64);
    }
    chart::add_bars(&mut table, 2, &bars, room);
    table.lines(usize::MAX)
}

pub fn span(from: u32, to: u32) -> String {
    if from == to { from.to_string() } else { tr!("{low} to {high}", low = from, high = to) }
}

fn curve(all: &[Stretch], scale: Scale, room: Room, figure: fn(&Stretch) -> f64) -> Vec<String> {
    let points = all.iter().map(|stretch| (stretch.date, figure(stretch)));
    let span = count(all.iter().skip(1).map(|stretch| stretch.rounds).sum::<usize>(), "round");
    Curve::dated(points, scale, &span).rows(panel(room).width, CHART_ROWS)
}

/// `rows` under a title, or nothing if there are none.
fn titled(title: impl std::fmt::Display, rows: Vec<String>) -> Vec<String> {
    rows.first().map(|_| style::bold(title)).into_iter().chain(rows).collect()
}

/// The room that each of a [`pair`] has.
fn panel(room: Room) -> Room {
    if room.width < WIDE { room } else { Room { width: (room.width / 2 - 2).min(50), ..room } }
}

fn pair(left: Vec<String>, right: Vec<String>, room: Room) -> Vec<String> {
    let blocks = if room.width < WIDE {
        vec![left, right]
    } else {
        vec![chart::beside(&left, panel(room).width + 4, &right)]
    };
    let blocks = blocks.into_iter().filter(|block| !block.is_empty());
    blocks.flat_map(|block| [String::new()].into_iter().chain(block)).collect()
}
