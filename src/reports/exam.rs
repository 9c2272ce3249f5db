//! How an exam went.

use std::time::Duration;

use brain_games::Question;
use brain_games::coach::Goal;
use brain_games::engine::{Round, Session};
use brain_games::modes::Exam;

use super::advice::{Advice, Practice};
use super::topics::{Answer, Topic, topics, weakest_first};
use crate::name::Name;

pub struct Report<'p> {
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
    pub command: Advice,
}

impl<'p> Report<'p> {
    pub fn of(exam: &Exam, session: &'p Session, goal: Goal, player: &Name) -> Self {
        let (played, missed) = (session.played(), Vec::from_iter(session.missed()));
        let time_played = played.iter().map(|round| round.time).sum();
        let topics = weakest_first(topics(played.iter().map(Answer::from), |it| exam.topic(it)));
        let is_in_weakest = |question: &&Question| exam.topic(question) == topics[0].name;
        let worst = missed.iter().map(|round| &round.question).filter(is_in_weakest);
        Self {
            drill: Drill::of(worst, goal, player),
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

impl Drill {
    /// For the skill that is commonest among the `missed`, of those that suit the `goal`.
    pub fn of<'q>(
        missed: impl Iterator<Item = &'q Question>,
        goal: Goal,
        player: &Name,
    ) -> Option<Self> {
        let with_game =
            |it: &Question| it.skills().into_iter().zip(std::iter::repeat(it.settings().game()));
        let skills = Vec::from_iter(missed.filter(|it| goal.allows(it)).flat_map(with_game));
        // Of skills that were missed equally often, the first one is taken.
        let (skill, game) =
            skills.iter().rev().max_by_key(|&it| skills.iter().filter(|&s| s == it).count())?;
        let command = Practice::Skill(*game, skill.name.clone()).advised_to(player);
        Some(Self { skill: skill.name.clone(), command })
    }
}
