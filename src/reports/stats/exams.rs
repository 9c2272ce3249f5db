//! One player's exams over time.

use std::cmp::Reverse;

use brain_games::Question;
use brain_games::engine::Leaderboard;
use brain_games::modes::{ExamFormat, label};
use jiff::civil::Date;
use serde::Serialize;

use crate::name::Name;
use crate::reports::exam::Drill;
use crate::reports::topics::{Answer, Topic, topics, weakest_first};
use crate::store::{self, SavedResult, Store};

const ATTEMPTS_CHARTED: u32 = 50;
const ATTEMPTS_BY_TOPIC: usize = 5;

/// What `stats exam` shows. The fields are its JSON.
#[derive(Default, Serialize)]
pub struct Exams {
    pub player: Option<Name>,
    /// The named exams come first, and otherwise the one that was sat last.
    pub exams: Vec<Attempts>,
    /// Those of the latest attempts at the one exam that was asked for, the weakest first.
    pub topics: Vec<Topic>,
    /// How many attempts the topics are from.
    pub topic_attempts: usize,
    #[serde(skip)]
    pub drill: Option<Drill>,
}

/// A player's attempts at one exam, under the same conditions.
#[derive(Serialize)]
pub struct Attempts {
    pub exam: String,
    pub attempts: u32,
    pub best: Option<i32>,
    /// The latest ones, the oldest first.
    pub scores: Vec<Attempt>,
}

#[derive(Serialize)]
pub struct Attempt {
    pub date: Date,
    pub score: i32,
    pub ms: Option<u32>,
}

impl Exams {
    /// All exams, or `only` one named exam.
    pub fn read(store: &Store, player: Name, only: Option<&ExamFormat>) -> store::Result<Self> {
        let attempt = |result: &SavedResult| Attempt {
            date: result.at.date(),
            score: result.count,
            ms: result.ms,
        };
        let (mut exams, mut runs) = (Vec::new(), Vec::new());
        let mut sat = store.levels_played(Leaderboard::EXAM, &player)?;
        let name = |exam: &str| label::format(exam).map(|format| format.name);
        sat.retain(|(exam, _)| only.is_none_or(|only| name(exam) == Some(only.name)));
        sat.sort_by_key(|(exam, _)| (name(exam).is_none(), name(exam) != Some(exam)));
        for (exam, attempts) in sat {
            let latest =
                store.latest_results(Leaderboard::EXAM, &exam, &player, ATTEMPTS_CHARTED)?;
            let best =
                store.personal_best(Leaderboard::EXAM, &exam, &player)?.map(|best| best.count);
            runs.extend(latest.iter().filter(|_| only.is_some()).cloned());
            exams.push(Attempts {
                exam,
                attempts,
                best,
                scores: latest.iter().rev().map(attempt).collect(),
            });
        }
        runs.sort_by_key(|run| Reverse(run.at.millisecond()));
        runs.truncate(ATTEMPTS_BY_TOPIC);
        let rounds = store.rounds_behind(&runs)?;
        let asked =
            Vec::from_iter(rounds.iter().filter_map(|round| Some((round.quiz_question()?, round))));
        let topic = |question: &Question| only.map(|it| (it.topic)(question)).unwrap_or_default();
        let answers = asked.iter().map(|(question, round)| Answer {
            question,
            is_right: round.correct,
            time: round.time(),
        });
        let topics = weakest_first(topics(answers, topic));
        let missed =
            asked.iter().filter(|(it, round)| !round.correct && topic(it) == topics[0].name);
        let drill =
            Drill::of(missed.map(|(question, _)| question), store.aim(&player)?.goal, &player);
        Ok(Self { player: Some(player), exams, topics, topic_attempts: runs.len(), drill })
    }
}
