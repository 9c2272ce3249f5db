//! A player's progress on the screen.

mod dailies;
mod exams;
mod family;
mod game;
mod grid;
mod misses;
mod sprints;

use std::time::Duration;

use brain_games::text::{labelled, msg, named, tr, translated};

use super::train::RATING_KEY;
use crate::console::chart;
use crate::console::{Console, Room, Table, padded, style};
use crate::exit::Result;
use crate::name::Name;
use crate::reports::stats::Stretch;
use crate::reports::stats::{GameReport, Guesses, Report, SharedReport, SkillReport};
pub use dailies::show_dailies;
pub use exams::show_exams;
pub use family::{show_family, write_family};
pub use grid::show_grid;
pub use misses::show_misses;
pub use sprints::show_sprints;

/// A quiz spreads its rounds over many skills, so fewer than this say little of any one.
const FEW_ROUNDS: u32 = 60;

/// Shows every game in `report`. If it has only one, that gets its charts too.
pub fn show(console: &mut Console, report: &Report) -> Result {
    let has_played = !(report.games.is_empty() && report.shared.is_empty());
    let Some(player) = report.player.as_ref().filter(|_| has_played) else {
        return console.say(match &report.player {
            Some(player) => {
                tr!("No rounds yet for {player}. Play some, and progress shows here.", player)
            }
            None => tr!("No rounds yet. Play some, and progress shows here."),
        });
    };
    let room = console.room();
    let mut lines = vec![style::bold(match report.days_in_a_row {
        0 => player.to_string(),
        days => {
            labelled(&player.to_string(), &tr!("{n} day in a row" | "{n} days in a row" % days))
        }
    })];
    lines.extend(tables(&report.games, room));
    if let [only] = &report.games[..] {
        // The top of a short screen scrolls away, so there the charts go first.
        let at = if room.is_some_and(|it| !it.is_roomy()) { 0 } else { lines.len() };
        lines.splice(at..at, game::progress(only, room));
    }
    lines.extend(report.shared.iter().map(|SharedReport { game, rounds, won }| {
        tr!(
            "With others: {game}, won {won} of {n} round."
                | "With others: {game}, won {won} of {n} rounds." % *rounds,
            game = named(game),
            won
        )
    }));
    lines.extend(due(report));
    if report.games.iter().any(|game| game.guesses.is_none()) {
        // One row is left for the shell's prompt.
        let free = room.map_or(usize::MAX, |room| room.height.saturating_sub(lines.len() + 1));
        lines.extend(skills(report, free));
    }
    console.say_all(lines)
}

/// The quizzes and then the secrets, which are measured differently.
fn tables(games: &[GameReport], room: Option<Room>) -> Vec<String> {
    let mut quizzes = Table::new(&[
        msg!("Game"),
        msg!(">Rounds"),
        msg!(">Right"),
        msg!(">Median"),
        msg!(">Rating"),
        msg!(">Due"),
        msg!("Trend"),
    ]);
    let mut secrets = Table::new(&[
        msg!("Game"),
        msg!(">Rounds"),
        msg!(">Won"),
        msg!(">Median"),
        msg!("Level"),
        msg!(">Mean"),
        msg!("Guesses"),
    ]);
    for game in games {
        let (name, rounds) = (named(game.game), game.rounds.to_string());
        let time = seconds(game.median_ms);
        if let Some(levels) = &game.guesses {
            let all = [name, rounds, game.correct.to_string(), time];
            secrets.add(all.into_iter().chain(spread(levels.first())));
        } else {
            let rating = game.rating.map_or("-".to_owned(), |rating| rating.to_string());
            let (right, due) = (style::percent(game.accuracy), game.due.to_string());
            quizzes.add([name, rounds, right, time, rating, due, trend(&game.progress, room)]);
        }
    }
    quizzes.line_up_with(&mut secrets, 4);
    let width = room.map_or(usize::MAX, |room| room.width);
    let mut lines = Vec::new();
    if !quizzes.is_empty() {
        lines.extend(quizzes.lines(width));
        lines
            .push(style::dim(tr!("Median is the time a round takes. Due is misses to try again.")));
        let is_rated = games.iter().any(|game| game.rating.is_some());
        lines.extend(is_rated.then(|| style::dim(translated(RATING_KEY))));
    }
    if !secrets.is_empty() {
        lines.extend((!quizzes.is_empty()).then(String::new));
        lines.extend(secrets.lines(width));
    }
    if games.iter().any(|game| game.correct > 0 && game.guesses.as_ref().is_some_and(Vec::is_empty))
    {
        lines.push(style::dim(tr!("Guesses are counted only for wins with no hint or cheat.")));
    }
    lines
}

fn spread(guesses: Option<&Guesses>) -> [String; 3] {
    guesses.map_or(["-"; 3].map(String::from), |Guesses { level, mean, fewest, most, .. }| {
        [named(level), style::tenths(*mean), game::span(*fewest, *most)]
    })
}

/// How the share of right answers has changed, or the time where that share is flat.
fn trend(stretches: &[Stretch], room: Option<Room>) -> String {
    /// The two halves of a flat trend differ by less than this share.
    const FLAT: f64 = 0.05;
    if stretches.len() < 2 {
        return "-".to_owned();
    }
    let halves = |values: &[f64]| {
        let (earlier, later) = values.split_at(values.len() / 2);
        [earlier, later].map(|half| half.iter().sum::<f64>() / half.len() as f64)
    };
    let accuracies = Vec::from_iter(stretches.iter().map(|it| it.accuracy));
    let times = Vec::from_iter(stretches.iter().map(|it| f64::from(it.median_ms)));
    let (line, [then, now]) = match halves(&accuracies) {
        [then, now] if (then - now).abs() < FLAT => {
            let (_, slowest) = chart::range(&times);
            (chart::sparkline(&times, (0.0, slowest)), halves(&times).map(|ms| seconds(ms as u32)))
        }
        shares => (chart::sparkline(&accuracies, (0.0, 1.0)), shares.map(style::percent)),
    };
    if room.is_some() {
        format!("{} {then} → {now}", padded(&line, 10))
    } else {
        tr!("{first}, then {next}", first = then, next = now)
    }
}

fn due(report: &Report) -> Vec<String> {
    let Some(advice) = report.due_advice() else { return Vec::new() };
    let due = report.games.iter().map(|game| game.due).sum::<usize>();
    vec![
        tr!("{n} missed question due for another try:"
            | "{n} missed questions due for another try:" % due),
        format!("  {advice}"),
    ]
}

/// As many weak skills as fit in the `free` rows, and always the weakest.
fn skills(Report { games, weakest_skills: skills, .. }: &Report, free: usize) -> Vec<String> {
    if skills.is_empty() {
        let mut quizzes = games.iter().filter(|game| game.guesses.is_none());
        let why = if quizzes.any(|game| game.correct < game.rounds && game.rounds < FEW_ROUNDS) {
            msg!("Too few rounds yet to tell which skills are weak.")
        } else {
            msg!("No weak skill stands out so far.")
        };
        return vec![format!("\n{}", translated(why))];
    }
    let shown = (free.saturating_sub(1) / 2).clamp(1, skills.len());
    let gap = if free > 1 + 2 * shown { "\n" } else { "" };
    let describe = |SkillReport { skill, accuracy, median_ms, drill, .. }: &SkillReport| {
        tr!(
            "{skill}: {share} right, {time}\n  {drill}",
            drill,
            skill = named(skill),
            share = style::percent(*accuracy),
            time = seconds(*median_ms)
        )
    };
    let heading = format!("{gap}{}", style::bold(tr!("Weakest skills")));
    [heading].into_iter().chain(skills[..shown].iter().map(describe)).collect()
}

/// A `heading`, with the name of the player if there is one.
fn for_whom(heading: String, player: Option<&Name>) -> String {
    player.map_or(heading.clone(), |player| tr!("{heading} for {player}", heading, player))
}

fn seconds(ms: u32) -> String {
    style::seconds(Duration::from_millis(ms.into()))
}
