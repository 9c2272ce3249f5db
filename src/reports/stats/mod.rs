//! One player's progress, as values. Their fields are the JSON that `stats` prints.

mod dailies;
mod exams;
mod family;
mod grid;
mod progress;

use brain_games::coach::{Goal, Status, Tally, Topic, weakest_skills};
use brain_games::modes::Marks;
use brain_games::span::SpanTest;
use brain_games::training::Rating;
use brain_games::{Entry, Genre};
use serde::Serialize;

use super::advice::{Advice, Practice};
use crate::name::Name;
use crate::store::{self, Aim, Moment, Result, SavedRound, Shared, Store, milliseconds};
pub use dailies::{Dailies, DayPlayed, GamePlayed};
pub use exams::{Exams, Series, Tests, Trend};
pub use family::{GoalReport, LatestTest, Pupil, TopicReport, family};
pub use grid::Grid;
pub use progress::{Guesses, Stretch};

const TREND_ROUNDS: usize = 200;
const SKILLS_SHOWN: usize = 3;
const MISSES_SHOWN: usize = 20;

#[derive(Default, Serialize)]
pub struct Report {
    pub player: Option<Name>,
    pub days_in_a_row: usize,
    /// Empty in the report of one game.
    pub kinds: Vec<KindReport>,
    pub games: Vec<GameReport>,
    pub weakest_skills: Vec<SkillReport>,
    pub shared: Vec<SharedReport>,
}

/// The ladders of all the games of one kind, added up.
#[derive(Serialize)]
pub struct KindReport {
    pub kind: &'static str,
    pub cleared: usize,
    pub levels: usize,
    pub stars: usize,
}

#[derive(Serialize)]
pub struct GameReport {
    pub game: &'static str,
    /// The highest level that has been cleared, or 0.
    pub cleared: usize,
    /// The levels that have a star.
    pub stars: Vec<usize>,
    #[serde(skip)]
    pub marks: Marks,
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
    /// The stretches of the `trend`, in full.
    pub progress: Vec<Stretch>,
    /// What the latest rounds took at each level. None for a quiz.
    pub guesses: Option<Vec<Guesses>>,
    /// One for each kind of span that the game measures.
    pub spans: Vec<SpanReport>,
}

#[derive(Serialize)]
pub struct SpanReport {
    pub of: &'static str,
    /// None until there has been enough play.
    pub span: Option<f64>,
    pub is_lower_bound: bool,
    pub adult_mean: f64,
}

#[derive(Serialize)]
pub struct SkillReport {
    pub game: &'static str,
    pub skill: String,
    pub rounds: usize,
    pub accuracy: f64,
    pub median_ms: u32,
    pub drill: Advice,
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

impl Report {
    /// Training in the games that have misses due, if any have.
    pub fn due_advice(&self) -> Option<Advice> {
        let due = self.games.iter().filter(|game| game.due > 0);
        let games = Vec::from_iter(due.filter_map(|report| brain_games::find(report.game)));
        (!games.is_empty())
            .then(|| Some(Practice::Train(games).advised_to(self.player.as_ref()?)))?
    }
}

pub fn report(store: &Store, player: Name, games: &[Entry], now: Moment) -> Result<Report> {
    let (mut reports, mut shared, aim) = (Vec::new(), Vec::new(), store.aim(&player)?);
    for &game in games {
        store.under_one_lock(|store| {
            let named = |Shared { rounds, won }| SharedReport { game: game.name(), rounds, won };
            reports.extend(game_report(store, &player, game, aim.goal, now)?);
            shared.extend(store.shared(&player, game)?.map(named));
            Ok(())
        })?;
    }
    if let ([game], [GameReport { guesses: Some(levels), .. }]) = (games, &mut reports[..])
        && let Some(most_played) = levels.first_mut()
    {
        most_played.skill = progress::skill(store, &player, *game, &most_played.level)?;
    }
    let weak = weak_topics(store, &player, games, aim, now)?.into_iter().take(SKILLS_SHOWN);
    Ok(Report {
        days_in_a_row: store::streak(
            now,
            store.under_one_lock(|store| store.days_played(&player))?,
        ),
        kinds: Genre::ALL
            .iter()
            .filter(|_| games.len() > 1)
            .map(|&it| kind_report(it, games, &reports))
            .collect(),
        games: reports,
        weakest_skills: weak.map(|(name, tally)| skill_report(name, tally, &player)).collect(),
        shared,
        player: Some(player),
    })
}

/// What needs work in `games`, the most pressing first: the weak topics of the player's goal, just
/// as `goal` has them, or without a goal their weak skills.
fn weak_topics(
    store: &Store,
    player: &Name,
    games: &[Entry],
    aim: Aim,
    now: Moment,
) -> Result<Vec<(String, Tally)>> {
    let topics = if aim.goal.is_none() {
        let of_game = |&game| store.recent(player, game).map(|recent| weakest_skills(&recent));
        Topic::of_weak_skills(games.iter().map(of_game).collect::<Result<Vec<_>>>()?.concat())
    } else {
        aim.goal.topics(&store.coach_records(player, aim, now)?)
    };
    let weak = topics.into_iter().filter(|topic| topic.status == Status::Weak);
    let weak = weak.filter_map(|topic| Some((topic.name, topic.tally?)));
    Ok(weak.filter(|(_, tally)| games.contains(&tally.game)).collect())
}

fn kind_report(genre: Genre, games: &[Entry], played: &[GameReport]) -> KindReport {
    let is_of_it = |game: &Entry| game.description().genre == genre;
    let marks = || played.iter().map(|it| &it.marks).filter(|it| is_of_it(&it.game));
    KindReport {
        kind: genre.name(),
        cleared: marks().map(|it| it.cleared).sum(),
        levels: games
            .iter()
            .filter(|it| is_of_it(it))
            .map(|it| it.description().levels.len())
            .sum(),
        stars: marks().map(Marks::star_count).sum(),
    }
}

fn game_report(
    store: &Store,
    player: &Name,
    game: Entry,
    goal: Goal,
    now: Moment,
) -> Result<Option<GameReport>> {
    let latest = store.summaries(player, game, TREND_ROUNDS)?;
    let Some(totals) = store.totals(player, game)? else { return Ok(None) };
    let progress = progress::stretches(&Vec::from_iter(&latest));
    let rating = Rating::of(game, &store.rated(player, game)?);
    let due = store.due(player, &[game], now)?;
    let span = |test: &SpanTest| {
        let span = test.span(&store.unassisted(player, game, TREND_ROUNDS)?);
        let is_lower_bound = span.is_some_and(|span| span.is_lower_bound);
        Ok(SpanReport {
            of: test.name,
            span: span.map(|it| it.length),
            is_lower_bound,
            adult_mean: test.adult_mean,
        })
    };
    let marks = store.marks(player, game)?;
    Ok(Some(GameReport {
        cleared: marks.cleared,
        stars: (1..=marks.levels()).filter(|level| marks.stars[level - 1]).collect(),
        marks,
        spans: SpanTest::of(game).map(span).collect::<Result<_>>()?,
        game: game.name(),
        rounds: totals.rounds,
        correct: totals.correct,
        accuracy: f64::from(totals.correct) / f64::from(totals.rounds),
        median_ms: milliseconds(totals.median),
        trend: progress.iter().map(|stretch| stretch.accuracy).collect(),
        rating: rating.is_known().then(|| rating.points()),
        due: due.iter().filter(|miss| goal.covers(&miss.asked)).count(),
        progress,
        guesses: game.description().secret.map(|_| progress::guesses(&latest)),
    }))
}

pub fn misses(store: &Store, player: Name, games: &[Entry]) -> Result<Misses> {
    let is_secret = |name: &str| {
        brain_games::find(name).is_some_and(|game| game.description().secret.is_some())
    };
    let miss = |round: SavedRound| MissReport {
        secret_level: is_secret(&round.game).then(|| round.level.to_string()),
        at: round.at,
        game: round.game.to_string(),
        question: round.question,
        answer: round.answer,
        solution: round.solution,
        attempts: round.attempts,
    };
    let misses = store.misses(&player, games, MISSES_SHOWN)?.into_iter().map(miss).collect();
    Ok(Misses { player: Some(player), misses })
}

fn skill_report(name: String, tally: Tally, player: &Name) -> SkillReport {
    SkillReport {
        game: tally.game.name(),
        drill: Practice::Skill(tally.game, name.clone()).advised_to(player),
        skill: name,
        rounds: tally.rounds,
        accuracy: tally.accuracy,
        median_ms: milliseconds(tally.median),
    }
}
