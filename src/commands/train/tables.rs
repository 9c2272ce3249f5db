//! `brain-games train --tables`: times tables, fact by fact.

use brain_games::coach::{Facts, Syllabus};
use brain_games::engine::{Outcome, Session};
use brain_games::training::facts::{Knowledge, Tables};

use crate::commands::game;
use crate::exit::Result;
use crate::reports::tables::Lesson;
use crate::store::Moment;
use crate::ui::result;
use crate::ui::{Visit, tables as words};

pub fn learn(
    visit: &mut Visit,
    tables: &Tables,
    session: impl FnOnce(Box<dyn Syllabus>) -> Session,
) -> Result<Outcome> {
    let (player, facts, now) = (visit.player().clone(), tables.facts(), Moment::now());
    let answers = visit
        .read(|store, _| store.under_one_lock(|store| store.fact_answers(&player, &facts, now)))
        .unwrap_or_else(|| facts.iter().map(|&fact| (fact, Vec::new())).collect());
    visit.remember(game::TABLES, &tables.settings()?);
    let is_first_time = answers.iter().all(|(_, answers)| answers.is_empty());
    words::introduce(&mut visit.console, tables, is_first_time)?;

    let knowledge = Knowledge::new(answers.clone());
    let mut session = session(Box::new(Facts::new(tables.numbers(), knowledge, now.day())));
    let outcome = visit.play(&mut session)?.outcome;
    if !session.played().is_empty() {
        let lesson = Lesson::new(answers, session.played(), now.day());
        let grid = visit
            .is_saving()
            .then(|| format!("brain-games stats --tables {tables} {}", player.flag()));
        let sheet = result::of_practice(visit, &session);
        words::sum_up(sheet, &lesson, grid).show(&mut visit.console)?;
    }
    Ok(outcome)
}
