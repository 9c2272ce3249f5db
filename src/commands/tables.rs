//! `brain-games train --tables` and `stats --tables`: times tables, fact by fact.

use brain_games::engine::Outcome;
use brain_games::training::facts::{FactTrainer, Knowledge};
use brain_games::{Entry, modes};

use super::{print_json, whose};
use crate::app::stats::Grid;
use crate::app::tables::{Lesson, Tables};
use crate::cli::{StatsArgs, StatsOf, TrainArgs};
use crate::exit::{Exit, Result};
use crate::name::Name;
use crate::random;
use crate::store::{Moment, Store};
use crate::ui::console::Console;
use crate::ui::stats::show_grid;
use crate::ui::{Visit, summary, tables as words};

/// `--tables` goes with calc or with no game.
pub fn refuse_other_games(args: &TrainArgs) -> Result {
    let is_other = |game: &&Entry| args.tables.is_some() && **game != Tables::game();
    match args.games.iter().find(is_other) {
        Some(game) => Err(Exit::Usage(format!(
            "--tables is only for calc. Leave out {}, or train it without --tables.",
            game.name()
        ))),
        None => Ok(()),
    }
}

pub fn learn(visit: &mut Visit, tables: &Tables, args: &TrainArgs) -> Result<Outcome> {
    let (player, facts, now) = (visit.player().clone(), tables.facts(), Moment::now());
    let answers = visit
        .read(|store| store.under_one_lock(|store| store.fact_answers(&player, &facts, now)))
        .unwrap_or_else(|| facts.iter().map(|&fact| (fact, Vec::new())).collect());
    let is_first_time = answers.iter().all(|(_, answers)| answers.is_empty());
    words::introduce(&mut visit.console, tables, is_first_time)?;

    let (knowledge, seed) = (Knowledge::new(answers.clone()), random::seed(args.seed.seed)?);
    let trainer = FactTrainer::new(tables.numbers(), knowledge, now.day(), seed.value());
    let mut plan = modes::train(trainer, args.rounds);
    // Every question is calc's, and its level means nothing here.
    plan.terms.shows_origins = false;
    let mut play = visit.begin(&mut plan)?;
    let outcome = visit.play(&mut play)?;
    if !play.played().is_empty() {
        summary::count_right(&mut visit.console, &play)?;
        let lesson = Lesson::new(answers, play.played(), now.day());
        let grid = visit.is_saving().then(|| tables.command("stats", Some(&player)));
        words::sum_up(&mut visit.console, &lesson, grid)?;
    }
    Ok(outcome)
}

pub fn grid(
    console: &mut Console,
    name: Option<&Name>,
    tables: &Tables,
    args: &StatsArgs,
) -> Result {
    if args.subject.is_some_and(|it| !matches!(it, StatsOf::Game(game) if game == Tables::game())) {
        let advice = "--tables is only for calc. Type: brain-games stats --tables";
        return Err(Exit::Usage(advice.to_owned()));
    }
    let store = Store::open()?;
    let grid = Grid::read(&store, whose(&store, name)?, tables.clone(), Moment::now())?;
    if args.json { print_json(&grid) } else { show_grid(console, &grid) }
}
