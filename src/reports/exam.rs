//! How an exam went.

use std::cmp::Reverse;
use std::time::Duration;

use brain_games::Question;
use brain_games::engine::{Round, Session};
use brain_games::modes::Exam;
use brain_games::training::{Evidence, Past};

use super::advice;
use super::topics::{Topic, topics};
use crate::name::Name;

pub struct Report<'p> {
    pub score: i32,
    pub time: Duration,
    pub right: usize,
    pub questions: usize,
    /// The weakest first.
    pub topics: Vec<Topic>,
    /// None if nothing was missed.
    pub drill: Option<Drill>,
    /// Answered wrongly, or not in time.
    pub missed: Vec<&'p Round>,
}

/// The skill that was missed most in the weakest topic, and the command that asks it.
pub struct Drill {
    pub skill: String,
    pub command: String,
}

impl<'p> Report<'p> {
    pub fn of(exam: &Exam, session: &'p Session, player: &Name) -> Self {
        let (played, missed) = (session.played(), Vec::from_iter(session.missed()));
        let time_played = played.iter().map(|round| round.time).sum();
        let mut topics = topics(played, |question| exam.topic(question));
        // Multiplying by the other's count compares the shares that were right, without floats.
        // Of equal shares, the topic with more misses is weaker, and then the slower one.
        let strength = |it: &Topic, other: &Topic| {
            (it.right * other.asked, Reverse((it.asked - it.right, it.median)))
        };
        topics.sort_by(|a, b| strength(a, b).cmp(&strength(b, a)));
        let is_in_weakest = |question: &&Question| exam.topic(question) == topics[0].name;
        let worst = missed.iter().map(|round| &round.question).filter(is_in_weakest);
        Self {
            drill: drill(&Vec::from_iter(worst), played, player),
            score: session.mark().points().unwrap_or_default(),
            time: session.score().map_or(time_played, |score| score.time),
            right: played.len() - missed.len(),
            questions: exam.conditions.questions as usize,
            topics,
            missed,
        }
    }

    /// How many questions were not reached, in a paper that ran out of time or was left.
    pub fn unreached(&self) -> usize {
        self.questions - self.right - self.missed.len()
    }
}

fn drill(missed: &[&Question], played: &[Round], player: &Name) -> Option<Drill> {
    let game = missed.first()?.settings().game();
    let skills = Vec::from_iter(missed.iter().flat_map(|question| question.skills()));
    // Of skills that were missed equally often, the first one is taken.
    let skill = skills.iter().rev().max_by_key(|&it| skills.iter().filter(|&s| s == it).count())?;
    let past = |round: &Round| Past { question: round.question.clone(), performance: round.into() };
    let aim = Evidence::new(&Vec::from_iter(played.iter().map(past))).aim(game, skill);
    let command = advice::practice(game, skill, aim, player);
    Some(Drill { skill: skill.name.clone(), command })
}
