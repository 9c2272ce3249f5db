//! One player's progress, as values. Their fields are the JSON that `stats` prints.

mod exams;
mod grid;
mod progress;
mod sprints;

use std::cmp::Ordering;

use brain_games::Entry;
use brain_games::training::{self, Aim, Evidence, Rating, SkillRecord};
use serde::Serialize;

use super::advice;
use crate::name::Name;
use crate::store::{self, Moment, Result, SavedRound, Shared, Store, milliseconds};
pub use exams::{Attempts, Exams};
pub use grid::Grid;
pub use progress::{Guesses, Stretch};
pub use sprints::{Operation, Sprints, sprints};

const TREND_ROUNDS: usize = 200;
const SKILLS_SHOWN: usize = 3;
const MISSES_SHOWN: usize = 20;

#[derive(Default, Serialize)]
pub struct Report {
    pub player: Option<Name>,
    pub days_in_a_row: usize,
    pub games: Vec<GameReport>,
    pub weakest_skills: Vec<SkillReport>,
    pub shared: Vec<SharedReport>,
}

#[derive(Serialize)]
pub struct GameReport {
    pub game: &'static str,
    pub rounds: u32,
    pub correct: u32,
    pub accuracy: f64,
    pub median_ms: u32,
    /// The accuracy of each stretch of the latest rounds, the oldest first.
    pub trend: Vec<f64>,
    /// None unless the game is a quiz that has been played at one of its levels.
    pub rating: Option<i64>,
    /// How many missed questions are ready to be asked again.
    pub due: usize,
    /// The level to train at, if the rating would keep those waiting for no good reason.
    #[serde(skip)]
    pub due_level: Option<usize>,
    /// The stretches of the `trend`, in full.
    pub progress: Vec<Stretch>,
    /// What the latest rounds took at each level. None for a quiz.
    pub guesses: Option<Vec<Guesses>>,
}

#[derive(Serialize)]
pub struct SkillReport {
    pub game: &'static str,
    pub skill: String,
    pub rounds: usize,
    pub accuracy: f64,
    pub median_ms: u32,
    pub drill: String,
}

/// Secrets that were guessed at in turns with others, which no other figure counts.
#[derive(Serialize)]
pub struct SharedReport {
    pub game: &'static str,
    pub rounds: u32,
    pub won: u32,
}

#[derive(Default, Serialize)]
pub struct Misses {
    pub player: Option<Name>,
    /// The newest first.
    pub misses: Vec<MissReport>,
}

#[derive(Serialize)]
pub struct MissReport {
    pub at: Moment,
    pub game: String,
    pub question: String,
    pub answer: String,
    pub solution: String,
    #[serde(skip)]
    pub attempts: u32,
    /// The level of a secret, whose question does not tell one round from another.
    #[serde(skip)]
    pub secret_level: Option<String>,
}

/// All that the report has of one game.
struct Findings {
    solo: Option<GameReport>,
    weak_skills: Vec<(SkillRecord, Aim)>,
    shared: Option<SharedReport>,
}

pub fn report(store: &Store, player: Name, games: &[Entry], now: Moment) -> Result<Report> {
    let (mut reports, mut skills, mut shared) = (Vec::new(), Vec::new(), Vec::new());
    for &game in games {
        let found = store.under_one_lock(|store| findings(store, &player, game, now))?;
        reports.extend(found.solo);
        skills.extend(found.weak_skills);
        shared.extend(found.shared);
    }
    skills.sort_by(|(a, _), (b, _)| weakest_first(a, b));
    Ok(Report {
        days_in_a_row: store::streak(
            now,
            store.under_one_lock(|store| store.days_played(&player))?,
        ),
        games: reports,
        weakest_skills: skills
            .into_iter()
            .take(SKILLS_SHOWN)
            .map(|(skill, aim)| skill_report(skill, aim, &player))
            .collect(),
        shared,
        player: Some(player),
    })
}

fn findings(store: &Store, player: &Name, game: Entry, now: Moment) -> Result<Findings> {
    let shared = |Shared { rounds, won }| SharedReport { game: game.name(), rounds, won };
    let recent = store.recent(player, game)?;
    let mut evidence = Evidence::new(&recent);
    let mut weak = training::weakest_skills(&recent);
    weak.sort_by(weakest_first);
    let aimed = weak.into_iter().take(SKILLS_SHOWN).map(|record| {
        let aim = evidence.aim(game, &record.skill);
        (record, aim)
    });
    Ok(Findings {
        weak_skills: aimed.collect(),
        solo: game_report(store, player, game, now, &mut evidence)?,
        shared: store.shared(player, game)?.map(shared),
    })
}

fn weakest_first(a: &SkillRecord, b: &SkillRecord) -> Ordering {
    a.accuracy.total_cmp(&b.accuracy).then(b.median.cmp(&a.median))
}

fn game_report(
    store: &Store,
    player: &Name,
    game: Entry,
    now: Moment,
    evidence: &mut Evidence,
) -> Result<Option<GameReport>> {
    let latest = store.summaries(player, game, TREND_ROUNDS)?;
    let Some(totals) = store.totals(player, game)? else { return Ok(None) };
    let progress = progress::stretches(&Vec::from_iter(&latest));
    let rating = Rating::of(game, &store.rated(player, game)?);
    let due = store.due(player, &[game], now)?;
    Ok(Some(GameReport {
        game: game.name(),
        rounds: totals.rounds,
        correct: totals.correct,
        accuracy: f64::from(totals.correct) / f64::from(totals.rounds),
        median_ms: milliseconds(totals.median),
        trend: progress.iter().map(|stretch| stretch.accuracy).collect(),
        rating: rating.is_known().then(|| rating.points()),
        due: due.len(),
        due_level: evidence.start_for(&due, rating),
        progress,
        guesses: game.description().secret().map(|_| progress::guesses(&latest)),
    }))
}

pub fn misses(store: &Store, player: Name, games: &[Entry]) -> Result<Misses> {
    let is_secret =
        |name: &str| brain_games::find(name).is_some_and(|game| !game.description().is_quiz());
    let miss = |round: SavedRound| MissReport {
        secret_level: is_secret(&round.game).then_some(round.level),
        at: round.at,
        game: round.game,
        question: round.question,
        answer: round.answer,
        solution: round.solution,
        attempts: round.attempts,
    };
    let misses = store.misses(&player, games, MISSES_SHOWN)?.into_iter().map(miss).collect();
    Ok(Misses { player: Some(player), misses })
}

fn skill_report(record: SkillRecord, aim: Aim, player: &Name) -> SkillReport {
    SkillReport {
        game: record.game.name(),
        drill: advice::practice(record.game, &record.skill, aim, player),
        skill: record.skill.name,
        rounds: record.rounds,
        accuracy: record.accuracy,
        median_ms: milliseconds(record.median),
    }
}
