//! Where each player stands: a family, or a class.

use brain_games::CATALOGUE;
use brain_games::coach::{Records, SchoolTopic, Standing, Status};
use jiff::civil::Date;
use serde::Serialize;

use super::weak_topics;
use crate::name::Name;
use crate::store::{Aim, Moment, Result, Store};

/// A goal and the player's standing in it. Without a goal, every field is empty.
#[derive(Default, Serialize)]
pub struct GoalReport {
    pub goal: Option<String>,
    pub by: Option<Date>,
    pub now: Option<i32>,
    pub target: Option<i32>,
    pub verdict: Option<String>,
    /// Only a school year has these.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub topics: Vec<TopicReport>,
}

#[derive(Serialize)]
pub struct TopicReport {
    pub id: &'static str,
    pub standing: &'static str,
    #[serde(skip)]
    pub topic: SchoolTopic,
}

impl From<SchoolTopic> for TopicReport {
    fn from(topic: SchoolTopic) -> Self {
        let standing = match topic.status {
            Status::Secure => "secure",
            Status::Fair => "learning",
            Status::Weak => "weak",
            Status::New => "not_asked",
        };
        Self { id: topic.id, standing, topic }
    }
}

impl GoalReport {
    pub fn of(aim: Aim, records: &Records) -> Self {
        if aim.goal.is_none() {
            return Self::default();
        }
        let Standing { now, target, verdict } = aim.standing(records);
        let (goal, verdict) = (Some(aim.goal.to_string()), Some(verdict.to_string()));
        let topics = aim.goal.school_topics(records).into_iter().map(TopicReport::from).collect();
        Self { goal, by: aim.by, now, target: Some(target), verdict, topics }
    }
}

#[derive(Serialize)]
pub struct Pupil {
    pub name: Name,
    #[serde(flatten)]
    pub goal: GoalReport,
    /// These two are of the last seven days.
    pub days: u32,
    pub minutes: u64,
    pub latest_test: Option<LatestTest>,
    pub weakest_skill: Option<String>,
}

#[derive(Serialize)]
pub struct LatestTest {
    /// `sprint` or `exam`.
    pub board: String,
    /// `standard`, a named exam or a description.
    pub test: String,
    pub score: i32,
    pub date: Date,
}

pub fn family(store: &Store, now: Moment) -> Result<Vec<Pupil>> {
    store.players()?.into_iter().map(|name| pupil(store, name, now)).collect()
}

fn pupil(store: &Store, name: Name, now: Moment) -> Result<Pupil> {
    let aim = store.aim(&name)?;
    let (days, time) = store.last_week(&name, now)?;
    let latest_test = store.latest_test(&name)?.map(|it| LatestTest {
        date: it.at.date(),
        board: it.board,
        test: it.level,
        score: it.count,
    });
    let records = store.coach_records(&name, aim, now)?;
    let weak = weak_topics(store, &name, CATALOGUE, aim, now)?;
    let weakest_skill = weak.into_iter().next().map(|(name, _)| name);
    Ok(Pupil {
        goal: GoalReport::of(aim, &records),
        days,
        // Anyone who has played at all has played for a minute.
        minutes: ((time.as_secs() + 30) / 60).max(days.min(1).into()),
        latest_test,
        weakest_skill,
        name,
    })
}
