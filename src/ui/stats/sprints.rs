//! A player's sprints over time, on the screen.

use brain_games::engine::Leaderboard;
use brain_games::modes::label;
use brain_games::text::{count, join, labelled, msg, named, tr};

use super::{for_whom, seconds};
use crate::console::chart::{self, Curve, Scale};
use crate::console::{Console, Table, style};
use crate::exit::Result;
use crate::reports::stats::{Operation, Sprints};

/// The rows that are neither the chart nor an operation, with the shell's prompt.
const OTHER_ROWS: usize = 10;

pub fn show_sprints(console: &mut Console, sprints: &Sprints) -> Result {
    let Sprints {
        player: Some(player),
        kind: Some(kind),
        best: Some(best),
        recent_mean: Some(mean),
        ..
    } = sprints
    else {
        let none = for_whom(tr!("No sprints yet"), sprints.player.as_ref());
        return console.say(tr!("{none}. To run one:\n  brain-games sprint", none));
    };
    let kind = if kind == Leaderboard::STANDARD {
        String::new()
    } else {
        format!(" ({})", label::in_words(kind))
    };
    console.say(style::bold(labelled(
        &player.to_string(),
        &(count(sprints.runs, "sprint") + &kind),
    )))?;
    console.say(match sprints.recent_runs {
        1 => tr!("Best {best}, latest {mean}", best, mean),
        runs => tr!(
            "Best {best}, mean of the last {runs}: {mean}",
            best,
            runs,
            mean = style::tenths(*mean)
        ),
    })?;
    show_scores(console, sprints)?;
    show_operations(console, sprints)
}

fn show_scores(console: &mut Console, Sprints { scores, operations, .. }: &Sprints) -> Result {
    let [first, .., last] = &scores[..] else { return Ok(()) };
    let Some(room) = console.room() else {
        let scores = join(scores.iter().map(|run| run.score), ", ");
        if first.date == last.date {
            return console.say(tr!("Scores on {date}: {scores}", scores, date = last.date));
        }
        return console.say(tr!(
            "Scores from {first} to {last}: {scores}",
            scores,
            first = first.date,
            last = last.date
        ));
    };
    let height = (room.height.saturating_sub(OTHER_ROWS + operations.len()) | 1).clamp(5, 11);
    let points = scores.iter().map(|run| (run.date, run.score.into()));
    console.say("")?;
    let span = count(scores.len() - 1, "sprint");
    console.say_all(Curve::dated(points, Scale::COUNT, &span).rows(room.width, height))
}

fn show_operations(console: &mut Console, sprints: &Sprints) -> Result {
    let Some(slowest) = sprints.operations.first() else { return Ok(()) };
    let against = tr!("Against your first" | "Against your first {n}" % sprints.earlier_runs);
    let headings = [msg!("Operation"), msg!(">Right"), msg!(">Median"), &against];
    let mut table = Table::new(&headings[..if sprints.earlier_runs > 0 { 4 } else { 3 }]);
    for one @ Operation { operation, rounds, correct, median_ms, .. } in &sprints.operations {
        let right = format!("{correct}/{rounds}");
        table.add([named(operation), right, seconds(*median_ms), change(one)]);
    }
    let times = Vec::from_iter(sprints.operations.iter().map(|one| one.median_ms.into()));
    chart::add_bars(&mut table, 3, &times, console.room());
    console.say("")?;
    console.show(&table)?;
    console.say(tr!(
        "To drill the slowest, {operation}:\n  {command}",
        operation = named(slowest.operation),
        command = slowest.drill
    ))
}

fn change(operation: &Operation) -> String {
    let Some(earlier) = operation.earlier_median_ms else { return tr!("not asked then") };
    match operation.median_ms.abs_diff(earlier) {
        ..=50 => tr!("the same"),
        ms if operation.median_ms < earlier => {
            style::good(tr!("{time} faster", time = seconds(ms)))
        }
        ms => style::notice(tr!("{time} slower", time = seconds(ms))),
    }
}
