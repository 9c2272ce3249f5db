//! How an exam or a sprint went.

use std::cmp::Reverse;
use std::time::Duration;

use brain_games::coach::Goal;
use brain_games::engine::{Round, Session};
use brain_games::modes::Exam;
use brain_games::{Entry, Question};

use super::advice::{Advice, Practice};
use super::topics::{Answer, Topic, topics, weakest_first};
use crate::name::Name;

const SLOWEST_LISTED: usize = 3;

pub struct Report<'p> {
    pub time: Duration,
    pub right: usize,
    /// The weakest first.
    pub topics: Vec<Topic>,
    /// Answered wrongly, or not in time.
    pub missed: Vec<&'p Round>,
    /// For an exam in which something was missed.
    pub drill: Option<Drill>,
    /// The right answers of a sprint that took longest.
    pub slowest: Vec<&'p Round>,
    /// The question on the screen at the end of a sprint, which counts neither way.
    pub cut_off: Option<&'p Round>,
}

/// The skill that was missed most in the weakest topic, and the command that asks it.
pub struct Drill {
    pub game: Entry,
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
        let mut slowest = Vec::from_iter(played.iter().filter(|round| round.is_won()));
        slowest.sort_by_key(|round| Reverse(round.time));
        slowest.truncate(SLOWEST_LISTED);
        // A sprint is lost by being slow, and an exam by not knowing.
        let (drill, slowest, cut_off) = match exam.is_sprint() {
            true => (None, slowest, session.unanswered()),
            false => (Drill::of(worst, goal, player), Vec::new(), None),
        };
        let time = session.score().map_or(time_played, |score| score.time);
        Self { time, right: played.len() - missed.len(), topics, missed, drill, slowest, cut_off }
    }

    pub fn worth_a_second_try(&self) -> impl Iterator<Item = &'p Round> {
        self.cut_off.iter().chain(&self.missed).chain(&self.slowest).copied()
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
        Some(Self { game: *game, skill: skill.name.clone(), command })
    }
}
