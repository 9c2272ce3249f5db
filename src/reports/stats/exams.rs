//! One player's exams or sprints over time.

use std::cmp::Reverse;
use std::time::Duration;

use brain_games::engine::Leaderboard;
use brain_games::modes::{ExamFormat, label, topic_or_game};
use brain_games::{Question, Settings, only_topic_of};
use serde_json::{Value, json};

use crate::name::Name;
use crate::reports::advice::{Advice, Practice};
use crate::reports::exam::Drill;
use crate::reports::topics::{Answer, Topic, topics, weakest_first};
use crate::store::{Result, SavedResult, SavedRound, Store, milliseconds};

/// The topics are those of at most this many attempts.
const RECENT: usize = 5;

/// The scored tests that a report is about.
#[derive(Clone, Copy)]
pub enum Tests {
    /// Every exam, the named ones first. They have no topics in common.
    AllExams,
    Exam(&'static ExamFormat),
    /// The standard sprints, or if there are none, those like the latest.
    Sprints,
}

impl Tests {
    /// Their leaderboard, and how many attempts a chart has.
    fn board(self) -> (Leaderboard, usize) {
        match self {
            Self::AllExams | Self::Exam(_) => (Leaderboard::EXAM, 50),
            Self::Sprints => (Leaderboard::SPRINT, 60),
        }
    }

    /// Those of the `labels` that are meant. They come with the latest played first.
    fn among(self, mut labels: Vec<String>) -> Vec<String> {
        let name = |label: &str| label::format(label).map(|format| format.name);
        match self {
            Self::AllExams => {}
            Self::Exam(format) => labels.retain(|label| name(label) == Some(format.name)),
            Self::Sprints => {
                labels.sort_by_key(|label| label != Leaderboard::STANDARD);
                labels.truncate(1);
            }
        }
        labels.sort_by_key(|label| (name(label).is_none(), name(label) != Some(label)));
        labels
    }

    /// How many of the latest `attempts` give the topics, and how many of the first those are set
    /// against.
    fn compared(self, attempts: usize) -> (usize, usize) {
        match self {
            Self::AllExams => (0, 0),
            Self::Exam(_) => (attempts.min(RECENT), 0),
            Self::Sprints => (attempts.div_ceil(2).min(RECENT), (attempts / 2).min(RECENT)),
        }
    }

    fn topic(self, question: &Question) -> String {
        match self {
            Self::Exam(format) => (format.topic)(question),
            Self::AllExams | Self::Sprints => topic_or_game(question).to_owned(),
        }
    }
}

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
    pub attempts: usize,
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
    pub fn read(store: &Store, player: Name, tests: Tests) -> Result<Self> {
        let (leaderboard, charted) = tests.board();
        let (mut series, mut all) = (Vec::new(), Vec::new());
        for label in tests.among(store.levels_played(leaderboard, &player)?) {
            let mut scores = store.latest_results(leaderboard, &label, &player, u32::MAX)?;
            scores.reverse();
            all.extend_from_slice(&scores);
            let (attempts, best) = (scores.len(), scores.iter().map(|it| it.count).max());
            scores.drain(..attempts.saturating_sub(charted));
            series.push(Series { label, attempts, best, scores });
        }
        series.retain(|it| it.attempts > 0);
        all.sort_by_key(|attempt| attempt.at.millisecond());
        let (recent, earlier) = tests.compared(all.len());
        let recent = all.split_off(all.len() - recent);
        let (now, then) = (asked_in(store, &recent)?, asked_in(store, &all[..earlier])?);
        let topics_of = |asked| topics(answers(asked), |question| tests.topic(question));
        let then = topics_of(&then);
        let trend = |topic: Topic| Trend {
            earlier_median: then.iter().find(|it| it.name == topic.name).map(|it| it.median),
            sprint: (now.iter().rfind(|(question, _)| tests.topic(question) == topic.name))
                .map(|(question, round)| only(&topic.name, question, round).advised_to(&player)),
            topic,
        };
        // A sprint is lost by being slow, and an exam by not knowing.
        let (mut topics, mut drill) = (topics_of(&now), None);
        if leaderboard == Leaderboard::SPRINT {
            topics.sort_by_key(|topic| Reverse(milliseconds(topic.median)));
        } else {
            topics = weakest_first(topics);
            let missed = now.iter().rev().filter(|(_, round)| !round.correct).map(|(it, _)| it);
            let worst = missed.filter(|question| tests.topic(question) == topics[0].name);
            drill = Drill::of(worst, store.aim(&player)?.goal, &player);
        }
        let topics = topics.into_iter().map(trend).collect();
        Ok(Self { player: Some(player), series, topics, recent, earlier, drill })
    }

    /// The practice that the report ends with.
    pub fn advice(self, tests: Tests) -> Option<Advice> {
        match tests {
            Tests::Sprints => self.topics.into_iter().next()?.sprint,
            Tests::AllExams | Tests::Exam(_) => Some(self.drill?.command),
        }
    }

    pub fn recent_mean(&self) -> Option<f64> {
        let total: f64 = self.recent.iter().map(|attempt| f64::from(attempt.count)).sum();
        self.recent.first().map(|_| total / self.recent.len() as f64)
    }

    /// What `stats --json` prints. Sprints and exams each have a documented shape.
    pub fn json(&self, tests: Tests) -> Value {
        if let Tests::Sprints = tests { self.sprint_json() } else { self.exam_json() }
    }

    fn exam_json(&self) -> Value {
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

    fn sprint_json(&self) -> Value {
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
