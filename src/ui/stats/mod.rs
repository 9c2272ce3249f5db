//! A player's progress on the screen.

use std::time::Duration;

use brain_games::text::count;

use super::console::{Console, Table, style};
use crate::app::stats::{GameReport, Misses, Report, SharedReport, SkillReport};
use crate::exit::Result;
use crate::name::Name;

pub fn show(console: &mut Console, report: &Report) -> Result {
    let has_played = !(report.games.is_empty() && report.shared.is_empty());
    let Some(player) = report.player.as_ref().filter(|_| has_played) else {
        let whom =
            report.player.as_ref().map(|player| format!(" for {player}")).unwrap_or_default();
        return console.say(format!("No rounds yet{whom}. Play some, and progress shows here."));
    };
    let days = count(report.days_in_a_row, "day");
    console.say(style::bold(format!("{player}: {days} in a row")))?;
    if report.games.is_empty() {
        return show_shared(console, &report.shared);
    }
    show_games(console, &report.games)?;
    show_shared(console, &report.shared)?;
    show_due(console, &report.games, player)?;
    show_skills(console, &report.weakest_skills)
}

fn show_games(console: &mut Console, games: &[GameReport]) -> Result {
    let mut table =
        Table::new(&["Game", ">Rounds", ">Right", ">Median", "Trend", ">Rating", ">Due"]);
    for game in games {
        table.add([
            game.game.to_owned(),
            game.rounds.to_string(),
            style::percent(game.accuracy),
            seconds(game.median_ms),
            style::chart(&game.trend, 0.0, 1.0),
            game.rating.map_or("-".to_owned(), |rating| rating.to_string()),
            game.due.to_string(),
        ]);
    }
    console.show(&table)?;
    let key = "Median is the time a round takes. A rating of 1000 is a game's middle level.";
    console.say(style::dim(key))
}

fn show_shared(console: &mut Console, shared: &[SharedReport]) -> Result {
    console.say_all(shared.iter().map(|SharedReport { game, rounds, won }| {
        format!("With others: {game}, won {won} of {}.", count(rounds, "round"))
    }))
}

fn show_due(console: &mut Console, games: &[GameReport], player: &Name) -> Result {
    let due @ 1.. = games.iter().map(|game| game.due).sum::<usize>() else { return Ok(()) };
    let (due, player) = (count(due, "missed question"), player.shell_word());
    console.say(format!("{due} due for another try:\n  brain-games train --name {player}"))
}

fn show_skills(console: &mut Console, skills: &[SkillReport]) -> Result {
    if skills.is_empty() {
        return console.say("\nNo weak skill stands out so far.");
    }
    console.say(style::bold("\nWeakest skills"))?;
    for skill in skills {
        let (accuracy, time) = (style::percent(skill.accuracy), seconds(skill.median_ms));
        console.say(format!("{}: {accuracy} right, {time}\n  {}", skill.skill, skill.drill))?;
    }
    Ok(())
}

pub fn show_misses(console: &mut Console, Misses { player, misses }: &Misses) -> Result {
    let Some(player) = player.as_ref().filter(|_| !misses.is_empty()) else {
        return console.say("No mistakes so far.");
    };
    console.say(style::bold(format!("{player}'s latest mistakes")))?;
    for miss in misses {
        let said = if miss.attempts > 1 {
            count(miss.attempts, "guess")
        } else {
            format!("said {}", miss.answer)
        };
        let day = style::dim(miss.at.date().strftime("%a %e %b"));
        let question = miss.secret_level.as_ref().unwrap_or(&miss.question);
        let solution = style::bold(&miss.solution);
        console.say(format!("{day}  {} {question} → {solution} ({said})", miss.game))?;
    }
    Ok(())
}

fn seconds(ms: u32) -> String {
    style::seconds(Duration::from_millis(ms.into()))
}
