//! The library, through its public interface.

mod answers;
mod arbitrary;
mod arithmetic;
mod blocks;
mod boards;
mod brought;
mod calc_options;
mod catalogues;
mod coach;
mod decimals_and_percent;
mod drills;
mod engine;
mod equations;
mod exam_choices;
mod exam_tables;
mod explanations;
mod facts;
mod fairness;
mod fractions;
mod golden;
mod ladders;
mod languages;
mod layers;
mod level_words;
mod memory;
mod methods;
mod modes;
mod named_levels;
mod options;
mod outside_game;
mod paper;
mod puzzles;
mod reviews;
mod school;
mod secrets;
mod sequence_solver;
mod sequences;
mod settings;
mod slips;
mod trainees;
mod training;
mod typed_numbers;

use std::time::Duration;

use brain_games::engine::{Dealer, Deck};
use brain_games::modes::{EXAMS, Exam, Seed};
use brain_games::{CATALOGUE, Entry, Method, Question, Refusal, Settings, Tutorial};

fn game(name: &str) -> Entry {
    brain_games::find(name).expect("a game of the catalogue")
}

fn with_options(name: &str, options: &[(&str, &str)]) -> Settings {
    game(name).settings().with_options(options.iter().copied()).expect("valid options")
}

fn deal(settings: &Settings, count: usize) -> Vec<Question> {
    let mut deck = Deck::new([settings.clone()], 2026);
    (0..count).map(|_| deck.deal(&[]).expect("a deck never runs out")).collect()
}

/// The working in the head and the answer, for a question that is brought to `game`.
fn work_out(game: Entry, question: &str) -> Result<(Vec<String>, String), Refusal> {
    let tutorial = Tutorial { game: Some(game), method: Some(Method::Mental), said: None };
    tutorial.explain(question).map(|it| (it.working, it.answer))
}

fn named_exam(name: &str) -> Exam {
    Exam::named(EXAMS.iter().find(|exam| exam.name == name).expect("an exam"), None)
}

fn paper_of(exam: &Exam, seed: u64) -> Vec<Question> {
    let mut session = exam.session(Seed::Chosen(seed));
    for _ in 0..exam.conditions.questions.expect("a paper") {
        session.time_out("", Duration::ZERO);
    }
    session.played().iter().map(|round| round.question.clone()).collect()
}

fn quizzes() -> impl Iterator<Item = Entry> {
    CATALOGUE.iter().copied().filter(|game| game.description().is_drilled)
}

/// Every quiz at every level, and calc with each operation alone and with all four.
fn every_quiz() -> Vec<Settings> {
    let mut all: Vec<_> = quizzes().flat_map(|game| game.levels()).collect();
    for ops in ["add", "sub", "mul", "div", "mul,div", "add,sub,mul,div"] {
        let vary = |level: Settings| level.with_options([("ops", ops)]).expect("valid options");
        all.extend(game("calc").levels().map(vary));
    }
    all.push(brain_games::standard_sprint());
    all
}
