//! One player's exams or sprints over time.

use std::cmp::Reverse;
use std::time::Duration;

use brain_games::engine::Leaderboard;
use brain_games::modes::{ExamFormat, label};
use brain_games::{Question, Settings, only_topic_of};
use serde_json::{Value, json};

use crate::name::Name;
use crate::reports::advice::{Advice, Practice};
use crate::reports::exam::Drill;
use crate::reports::topics::{Answer, Topic, topics, weakest_first};
use crate::store::{Result, SavedResult, SavedRound, Store, milliseconds};

const EXAMS_CHARTED: u32 = 50;
const SPRINTS_CHARTED: usize = 60;
/// The topics are those of at most this many attempts.
const RECENT: usize = 5;

#[derive(Default)]
pub struct Exams {
    pub player: Option<Name>,
    pub series: Vec<Series>,
    /// Those of the recent attempts, the one that most needs work first.
    pub topics: Vec<Trend>,
    /// The attempts that the topics are from.
    pub recent: Vec<SavedResult>,
    /// How many of the first attempts those are set against. No attempt is in both.
    pub earlier: usize,
    pub drill: Option<Drill>,
}

/// A player's attempts under the same conditions. Only those compare.
pub struct Series {
    pub label: String,
    pub attempts: u32,
    pub best: Option<i32>,
    /// The latest, the oldest first.
    pub scores: Vec<SavedResult>,
}

/// A topic of the recent attempts, beside the same in the first ones.
pub struct Trend {
    pub topic: Topic,
    pub earlier_median: Option<Duration>,
    /// A sprint of only this topic.
    pub sprint: Option<Advice>,
}

impl Exams {
    /// All exams, the named ones first, or `only` one named exam with its topics.
    pub fn read(store: &Store, player: Name, only: Option<&ExamFormat>) -> Result<Self> {
        let mut sat = store.levels_played(Leaderboard::EXAM, &player)?;
        let name = |exam: &str| label::format(exam).map(|format| format.name);
        sat.retain(|(exam, _)| only.is_none_or(|only| name(exam) == Some(only.name)));
        sat.sort_by_key(|(exam, _)| (name(exam).is_none(), name(exam) != Some(exam)));
        let read = |sat| Series::read(store, Leaderboard::EXAM, &player, sat, EXAMS_CHARTED);
        let series = sat.into_iter().map(read).collect::<Result<Vec<_>>>()?;
        let Some(format) = only else {
            return Ok(Self { player: Some(player), series, ..Self::default() });
        };
        let mut recent =
            Vec::from_iter(series.iter().flat_map(|it| it.scores.iter().rev().cloned()));
        recent.sort_by_key(|attempt| Reverse(attempt.at.millisecond()));
        recent.truncate(RECENT);
        let asked = asked_in(store, &recent)?;
        let topics = weakest_first(topics(answers(&asked), format.topic));
        let missed = asked.iter().filter(|(_, round)| !round.correct).map(|(question, _)| question);
        let worst = missed.filter(|question| (format.topic)(question) == topics[0].name);
        let drill = Drill::of(worst, store.aim(&player)?.goal, &player);
        let trend = |topic| Trend { topic, earlier_median: None, sprint: None };
        let topics = topics.into_iter().map(trend).collect();
        Ok(Self { player: Some(player), series, topics, recent, earlier: 0, drill })
    }

    /// The standard sprints, or if there are none, those like the latest. The slowest topic is first.
    pub fn read_sprints(store: &Store, player: Name) -> Result<Self> {
        let played = store.levels_played(Leaderboard::SPRINT, &player)?;
        let standard = played.iter().find(|(label, _)| label == Leaderboard::STANDARD);
        let sat = standard.or(played.first()).cloned().unwrap_or_default();
        let mut series = Series::read(store, Leaderboard::SPRINT, &player, sat, u32::MAX)?;
        let runs = series.scores.len();
        let earlier = (runs / 2).min(RECENT);
        let recent = series.scores[runs - runs.div_ceil(2).min(RECENT)..].to_vec();
        let (now, then) = (asked_in(store, &recent)?, asked_in(store, &series.scores[..earlier])?);
        let topic_of = |question: &Question| brain_games::modes::topic_or_game(question).to_owned();
        let then = topics(answers(&then), topic_of);
        let trend = |topic: Topic| Trend {
            earlier_median: then.iter().find(|it| it.name == topic.name).map(|it| it.median),
            sprint: (now.iter().rfind(|(question, _)| topic_of(question) == topic.name))
                .map(|(question, round)| only(&topic.name, question, round).advised_to(&player)),
            topic,
        };
        let mut topics = Vec::from_iter(topics(answers(&now), topic_of).into_iter().map(trend));
        topics.sort_by_key(|it| Reverse(milliseconds(it.topic.median)));
        series.attempts = runs as u32;
        series.scores.drain(..runs.saturating_sub(SPRINTS_CHARTED));
        let series = Vec::from_iter((runs > 0).then_some(series));
        Ok(Self { player: Some(player), series, topics, recent, earlier, drill: None })
    }

    pub fn recent_mean(&self) -> Option<f64> {
        let total: f64 = self.recent.iter().map(|attempt| f64::from(attempt.count)).sum();
        self.recent.first().map(|_| total / self.recent.len() as f64)
    }

    /// What `stats exam --json` prints.
    pub fn json(&self) -> Value {
        let score =
            |it: &SavedResult| json!({"date": it.at.date(), "score": it.count, "ms": it.ms});
        let exam = |Series { label, attempts, best, scores }: &Series| {
            let scores = Vec::from_iter(scores.iter().map(score));
            json!({"exam": label, "attempts": attempts, "best": best, "scores": scores})
        };
        let topic = |Trend { topic, .. }: &Trend| {
            json!({
                "topic": topic.name, "correct": topic.right, "rounds": topic.asked,
                "median_ms": milliseconds(topic.median),
            })
        };
        json!({
            "player": self.player,
            "exams": Vec::from_iter(self.series.iter().map(exam)),
            "topics": Vec::from_iter(self.topics.iter().map(topic)),
            "topic_attempts": self.recent.len(),
        })
    }

    /// What `stats sprint --json` prints.
    pub fn sprint_json(&self) -> Value {
        let series = self.series.first();
        let score = |it: &SavedResult| json!({"date": it.at.date(), "score": it.count});
        let operation = |Trend { topic, earlier_median, sprint }: &Trend| {
            json!({
                "operation": topic.name, "rounds": topic.asked, "correct": topic.right,
                "median_ms": milliseconds(topic.median),
                "earlier_median_ms": earlier_median.map(milliseconds), "drill": sprint,
            })
        };
        json!({
            "player": self.player,
            "kind": series.map(|it| &it.label),
            "runs": series.map_or(0, |it| it.attempts),
            "best": series.and_then(|it| it.best),
            "scores": Vec::from_iter(series.iter().flat_map(|it| &it.scores).map(score)),
            "recent_runs": self.recent.len(),
            "earlier_runs": self.earlier,
            "recent_mean": self.recent_mean(),
            "operations": Vec::from_iter(self.topics.iter().map(operation)),
        })
    }
}

impl Series {
    /// The `attempts` with this `label`, and the scores of the `latest` few.
    fn read(
        store: &Store,
        leaderboard: Leaderboard,
        player: &Name,
        (label, attempts): (String, u32),
        latest: u32,
    ) -> Result<Self> {
        let mut scores = store.latest_results(leaderboard, &label, player, latest)?;
        scores.reverse();
        let best = store.personal_best(leaderboard, &label, player)?.map(|best| best.count);
        Ok(Self { label, attempts, best, scores })
    }
}

fn asked_in(store: &Store, attempts: &[SavedResult]) -> Result<Vec<(Question, SavedRound)>> {
    let rounds = store.rounds_behind(attempts)?.into_iter();
    Ok(rounds.filter_map(|round| Some((round.quiz_question()?, round))).collect())
}

fn answers(asked: &[(Question, SavedRound)]) -> impl Iterator<Item = Answer<'_>> {
    asked.iter().map(|(question, it)| Answer { question, is_right: it.correct, time: it.time() })
}

/// A sprint of only the `topic` of `question`, at the same sizes, if its game has flags for that.
fn only(topic: &str, question: &Question, round: &SavedRound) -> Practice {
    let game = question.settings().game();
    let settings = Settings::restore(game, &round.level, &round.options).ok();
    let narrowed = settings.and_then(|settings| only_topic_of(question, settings));
    narrowed.map_or_else(|| Practice::Skill(game, topic.to_owned()), Practice::Sprint)
}
