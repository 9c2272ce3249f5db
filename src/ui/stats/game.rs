//! One game's progress: charts on a terminal, and their figures in plain lines.

use brain_games::text::{count, join, msg, named, tr};

use super::seconds;
use crate::console::chart::{Curve, Scale};
use crate::console::{Block, Table, blocks, style};
use crate::reports::stats::{GameReport, Guesses, Stretch};

const CHART_ROWS: usize = 7;
/// From this width on, two charts stand side by side.
const WIDE: usize = 70;
const MOST_BARS: u32 = 8;

pub fn progress(game: &GameReport) -> Block {
    match game.guesses.as_deref() {
        None => quiz(&game.progress).into(),
        Some(levels) => levels.iter().map(secret).collect(),
    }
}

fn quiz(stretches: &[Stretch]) -> Option<Block> {
    let rounds = count(stretches.iter().map(|stretch| stretch.rounds).sum::<usize>(), "round");
    let right = curve(stretches, Scale::SHARE, |stretch| stretch.accuracy);
    let right = chart(tr!("Right, in the last {rounds}", rounds), right)?;
    let time = curve(stretches, Scale::SECONDS, |it| f64::from(it.median_ms) / 1000.0);
    let mut table = Table::new(&[msg!("Up to"), msg!(">Rounds"), msg!(">Right"), msg!(">Median")]);
    let is_one_day = stretches.iter().all(|stretch| stretch.date == stretches[0].date);
    let mut so_far = 0;
    for Stretch { date, rounds, accuracy, median_ms, .. } in stretches {
        so_far += rounds;
        let end = if is_one_day { tr!("round {so_far}", so_far) } else { date.to_string() };
        table.add([end, rounds.to_string(), style::percent(*accuracy), seconds(*median_ms)]);
    }
    let in_figures = blocks!["", style::bold(tr!("The last {rounds}", rounds)), table];
    Some(pair(right, chart(tr!("Median time"), time)).or_plain(in_figures))
}

fn secret(guesses: &Guesses) -> Block {
    let Guesses { level, wins, mean, progress, skill, .. } = guesses;
    let title = tr!(
        "{level}: {wins}, mean {mean}",
        level = named(level),
        wins = count(wins, "win"),
        mean = style::tenths(*mean)
    );
    let spread = blocks![style::bold(title), distribution(guesses)];
    let means = join(progress.iter().map(|stretch| style::tenths(stretch.mean_attempts)), ", ");
    let in_figures = blocks![
        "",
        spread.clone(),
        tr!("Mean guesses, the oldest first: {means}", means),
        skill
            .first()
            .map(|_| tr!("Skill in %, the oldest first: {skill}", skill = join(skill, ", "))),
    ];
    let means = curve(progress, Scale::COUNT, |stretch| stretch.mean_attempts);
    let ends =
        [tr!("{span} ago", span = count(skill.len().saturating_sub(1), "win")), tr!("latest")];
    let values = skill.iter().map(|&percent| f64::from(percent) / 100.0).collect();
    let skill = Curve { values, ends, scale: Scale::SHARE };
    let skill = chart(tr!("Skill: how good each guess was, whatever the luck"), skill);
    blocks![pair(spread, chart(tr!("Guesses over time"), means)), skill].or_plain(in_figures)
}

/// A row for each number of guesses, or for several where they are spread widely.
fn distribution(guesses: &Guesses) -> Block {
    let step = (guesses.most - guesses.fewest) / MOST_BARS + 1;
    let (mut table, mut values) = (Table::new(&[msg!(">Guesses"), msg!(">Wins")]), Vec::new());
    for from in (guesses.fewest..=guesses.most).step_by(step as usize) {
        let to = from.saturating_add(step - 1);
        let wins: usize = guesses.distribution.range(from..=to).map(|(_, wins)| wins).sum();
        table.add([span(from, to), wins.to_string()]);
        values.push(wins as u64);
    }
    Block::Bars { table, at: 2, values }
}

pub fn span(from: u32, to: u32) -> String {
    if from == to { from.to_string() } else { tr!("{low} to {high}", low = from, high = to) }
}

fn curve(all: &[Stretch], scale: Scale, figure: fn(&Stretch) -> f64) -> Curve {
    let points = all.iter().map(|stretch| (stretch.date, figure(stretch)));
    let span = count(all.iter().skip(1).map(|stretch| stretch.rounds).sum::<usize>(), "round");
    Curve::dated(points, scale, &span)
}

/// Nothing if `curve` has too few values to draw.
fn chart(title: String, curve: Curve) -> Option<Block> {
    (curve.values.len() > 1).then(|| blocks![style::bold(title), Block::Chart(curve, CHART_ROWS)])
}

fn pair(left: Block, right: Option<Block>) -> Block {
    let stacked = Block::apart([left.clone()].into_iter().chain(right.clone()));
    blocks!["", Block::Halves(Box::new([left, right.into()])).if_wide(WIDE, stacked)]
}
