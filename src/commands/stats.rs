//! `brain-games stats`: one player's progress.

use std::time::Duration;

use brain_games::text::{count, join};
use brain_games::training::{self, Past, Rating, SkillRecord};
use brain_games::{CATALOGUE, Entry, Settings};
use serde::Serialize;
use serde_json::json;

use crate::cli::StatsArgs;
use crate::exit::Result;
use crate::name::Name;
use crate::store::{self, Moment, SavedRound, Store, milliseconds};
use crate::ui::console::{Console, Table, style};

const TREND_ROUNDS: usize = 200;
const TREND_BARS: usize = 10;
const SKILLS_SHOWN: usize = 3;
const MISSES_SHOWN: usize = 20;

#[derive(Default, Serialize)]
struct Report {
    player: Option<Name>,
    days_in_a_row: usize,
    games: Vec<GameReport>,
    weakest_skills: Vec<SkillReport>,
}

#[derive(Serialize)]
struct GameReport {
    game: &'static str,
    rounds: u32,
    correct: u32,
    accuracy: f64,
    median_ms: u32,
    /// The accuracy of each stretch of the latest rounds, the oldest first.
    trend: Vec<f64>,
    /// None unless the game is a quiz that has been played at one of its levels.
    rating: Option<i64>,
    /// How many missed questions are ready to be asked again.
    due: usize,
}

#[derive(Serialize)]
struct SkillReport {
    game: &'static str,
    skill: String,
    rounds: usize,
    accuracy: f64,
    median_ms: u32,
    drill: String,
}

pub fn run(console: &mut Console, name: Option<&Name>, args: &StatsArgs) -> Result {
    let store = Store::open()?;
    let player = super::whose(&store, name)?;
    let games = args.game.map_or(CATALOGUE.to_vec(), |game| vec![game]);
    if args.misses {
        return misses(console, &store, player.as_ref(), &games, args.json);
    }
    let report = player.map_or(Ok(Report::default()), |player| report(&store, player, &games))?;
    if args.json { super::print_json(&report) } else { show(console, &report) }
}

fn report(store: &Store, player: Name, games: &[Entry]) -> Result<Report> {
    let (mut reports, mut skills) = (Vec::new(), Vec::new());
    let now = Moment::now();
    for &game in games {
        let Some(totals) = store.totals(&player, game)? else { continue };
        let recent = store.recent(&player, game)?;
        let history: Vec<Past> = recent.iter().filter_map(SavedRound::past).collect();
        skills.extend(training::weakest_skills(&history));
        let rating = Rating::of(game, &store.rated(&player, game)?);
        reports.push(GameReport {
            game: game.name(),
            rounds: totals.rounds,
            correct: totals.correct,
            accuracy: f64::from(totals.correct) / f64::from(totals.rounds),
            median_ms: milliseconds(totals.median),
            trend: trend(&recent),
            rating: rating.is_known().then(|| rating.points()),
            due: store.due(&player, &[game], now)?.len(),
        });
    }
    skills.sort_by(|a, b| a.accuracy.total_cmp(&b.accuracy).then(b.median.cmp(&a.median)));
    Ok(Report {
        days_in_a_row: store::streak(now, store.days_played(&player)?),
        games: reports,
        weakest_skills: skills
            .into_iter()
            .take(SKILLS_SHOWN)
            .map(|skill| skill_report(skill, &player))
            .collect(),
        player: Some(player),
    })
}

fn trend(recent: &[SavedRound]) -> Vec<f64> {
    let rounds = &recent[recent.len().saturating_sub(TREND_ROUNDS)..];
    let accuracy = |rounds: &[SavedRound]| {
        rounds.iter().filter(|round| round.correct).count() as f64 / rounds.len() as f64
    };
    rounds.rchunks(rounds.len().div_ceil(TREND_BARS).max(1)).rev().map(accuracy).collect()
}

fn skill_report(record: SkillRecord, player: &Name) -> SkillReport {
    // If a game refuses its own skill's flags, its ordinary questions are the best drill left.
    let drill = record.drill().unwrap_or_else(|_| record.game.settings());
    SkillReport {
        game: record.game.name(),
        drill: practice_command(&drill, player),
        skill: record.skill.name,
        rounds: record.rounds,
        accuracy: record.accuracy,
        median_ms: milliseconds(record.median),
    }
}

fn practice_command(settings: &Settings, player: &Name) -> String {
    let game = settings.game();
    let is_default = settings.level() == game.settings().level();
    let level =
        if is_default { String::new() } else { format!("--level {}", settings.level_name()) };
    let words = [game.name(), &settings.flags(), &level, "--practice --name", &player.shell_word()];
    format!("brain-games {}", join(words.iter().filter(|word| !word.is_empty()), " "))
}

fn show(console: &mut Console, report: &Report) -> Result {
    let Some(player) = report.player.as_ref().filter(|_| !report.games.is_empty()) else {
        let whom =
            report.player.as_ref().map(|player| format!(" for {player}")).unwrap_or_default();
        return console.say(format!("No rounds yet{whom}. Play some, and progress shows here."));
    };
    let seconds = |ms: u32| style::seconds(Duration::from_millis(ms.into()));
    console
        .say(style::bold(format!("{player}: {} in a row", count(report.days_in_a_row, "day"))))?;
    let mut table =
        Table::new(&["Game", ">Rounds", ">Right", ">Median", "Trend", ">Rating", ">Due"]);
    for game in &report.games {
        let (accuracy, chart) =
            (style::percent(game.accuracy), style::chart(&game.trend, 0.0, 1.0));
        table.add([
            game.game.to_owned(),
            game.rounds.to_string(),
            accuracy,
            seconds(game.median_ms),
            chart,
            game.rating.map_or("-".to_owned(), |rating| rating.to_string()),
            game.due.to_string(),
        ]);
    }
    console.show(&table)?;
    console.say(style::dim(
        "Median is the time a round takes. A rating of 1000 is a game's middle level.",
    ))?;
    if let due @ 1.. = report.games.iter().map(|game| game.due).sum::<usize>() {
        let (due, player) = (count(due, "missed question"), player.shell_word());
        console.say(format!("{due} due for another try:\n  brain-games train --name {player}"))?;
    }
    if report.weakest_skills.is_empty() {
        return console.say("\nNo weak skill stands out so far.");
    }
    console.say(style::bold("\nWeakest skills"))?;
    for skill in &report.weakest_skills {
        let (accuracy, time) = (style::percent(skill.accuracy), seconds(skill.median_ms));
        console.say(format!("{}: {accuracy} right, {time}\n  {}", skill.skill, skill.drill))?;
    }
    Ok(())
}

fn misses(
    console: &mut Console,
    store: &Store,
    player: Option<&Name>,
    games: &[Entry],
    as_json: bool,
) -> Result {
    let misses =
        player.map_or(Ok(Vec::new()), |player| store.misses(player, games, MISSES_SHOWN))?;
    if as_json {
        let entry = |miss: &SavedRound| {
            json!({
                "at": miss.at, "game": miss.game, "question": miss.question,
                "answer": miss.answer, "solution": miss.solution,
            })
        };
        return super::print_json(
            &json!({"player": player, "misses": Vec::from_iter(misses.iter().map(entry))}),
        );
    }
    let Some(player) = player.filter(|_| !misses.is_empty()) else {
        return console.say("No mistakes so far.");
    };
    console.say(style::bold(format!("{player}'s latest mistakes")))?;
    for miss in &misses {
        let said = if miss.attempts > 1 {
            count(miss.attempts, "guess")
        } else {
            format!("said {}", miss.answer)
        };
        let day = style::dim(miss.at.date().strftime("%a %e %b"));
        let question = if miss.past().is_some() { &miss.question } else { &miss.level };
        console.say(format!(
            "{day}  {} {question} → {} ({said})",
            miss.game,
            style::bold(&miss.solution)
        ))?;
    }
    Ok(())
}
