//! Exams: a fixed number of questions, with no verdict until the end.

mod choices;
mod eighty;
mod tables;

use std::collections::VecDeque;
use std::time::Duration;

use super::{Seed, label};
use crate::api::{Entry, Question, Rng, Settings};
use crate::engine::{
    Dealer, Leaderboard, Limits, Marking, Pace, Ranks, Round, Session, Terms, Verdicts,
};
use crate::text::{count, in_english, msg, numbered};
use crate::training;

use crate::quizzes::calculator::Calculator;
use choices::Tells;
pub use eighty::FORMAT as EIGHTY_IN_EIGHT;
pub use tables::FORMAT as TABLES_CHECK;

/// The exams that have a name and a leaderboard.
pub static EXAMS: &[ExamFormat] = &[tables::FORMAT, eighty::FORMAT];

/// A test that people prepare for.
pub struct ExamFormat {
    pub name: &'static str,
    /// A few words for the menu.
    pub summary: &'static str,
    /// What it is practice for.
    pub title: &'static str,
    pub conditions: Conditions,
    /// The arguments for the exam of one's own that comes nearest to it.
    pub nearest: &'static str,
    /// The sums of calc that come before it on a terminal, and are not marked.
    warm_up: &'static [&'static str],
    /// Its questions, without their choices.
    pub(crate) paper: fn(&mut Rng) -> Vec<Question>,
    /// The heading under which a question of it is counted.
    pub topic: fn(&Question) -> String,
}

/// How an exam is sat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conditions {
    pub questions: u32,
    /// For the whole paper.
    pub time: Option<Duration>,
    /// For each question.
    pub each: Option<Duration>,
    /// Between questions, on a terminal.
    pub rest: Duration,
    pub has_choices: bool,
    /// Whether a wrong answer loses a point.
    pub has_penalty: bool,
}

/// An exam that is ready to be sat.
#[derive(Clone)]
pub struct Exam {
    source: Source,
    pub conditions: Conditions,
}

#[derive(Clone)]
enum Source {
    Named(&'static ExamFormat),
    Games(Vec<Settings>),
}

impl Exam {
    /// A named exam. If `each` is given, it replaces the format's time for a question.
    pub fn named(format: &'static ExamFormat, each: Option<Duration>) -> Self {
        let conditions = Conditions { each: each.or(format.conditions.each), ..format.conditions };
        Self { source: Source::Named(format), conditions }
    }

    /// An exam that asks the quizzes `games` in turn. There must be at least one.
    pub fn own(games: Vec<Settings>, conditions: Conditions) -> Self {
        Self { source: Source::Games(games), conditions }
    }

    pub fn format(&self) -> Option<&'static ExamFormat> {
        match self.source {
            Source::Named(format) => Some(format),
            Source::Games(_) => None,
        }
    }

    /// The games of an exam that the player has made.
    pub fn games(&self) -> &[Settings] {
        match &self.source {
            Source::Named(_) => &[],
            Source::Games(games) => games,
        }
    }

    /// The heading under which `question` is counted in the result.
    pub fn topic(&self, question: &Question) -> String {
        match (&self.source, question.topic()) {
            (Source::Named(format), _) => (format.topic)(question),
            (Source::Games(games), Some(topic)) if games.len() == 1 => topic.to_owned(),
            _ => question.description().name.to_owned(),
        }
    }

    /// Enough questions to show what it may ask.
    pub fn sample(&self) -> Vec<Question> {
        let conditions = Conditions { questions: 40, ..self.conditions };
        Self { conditions, ..self.clone() }.questions(&mut Rng::new(0))
    }

    pub fn session(&self, seed: Seed) -> Session {
        let (exam, rng) = (self.clone(), Rng::new(seed.value()));
        let papers = Papers { exam, rng, unasked: VecDeque::new(), tells: Tells::default() };
        Session::on(self.terms(seed), papers)
    }

    fn terms(&self, seed: Seed) -> Terms {
        let Conditions { questions, time, each, rest, has_choices, has_penalty } = self.conditions;
        let level = self.label(seed);
        Terms {
            each,
            rest,
            marking: Marking::Marks { penalty: has_penalty },
            verdicts: Verdicts::AtEnd,
            ranks: Ranks::Points {
                leaderboard: Leaderboard::EXAM,
                level_with_hints: level.clone(),
                level,
            },
            pace: if has_choices { Pace::OneKey } else { Pace::ByEnter },
            ..Terms::new("exam", Limits { time, ..Limits::forgiving(Some(questions)) })
        }
    }

    /// The unmarked questions that show how it works, if it has any.
    pub fn warm_up(&self) -> Option<Session> {
        let sums = self.format().map(|format| format.warm_up).filter(|it| !it.is_empty())?;
        let questions = sums.iter().filter_map(|sum| Entry::of::<Calculator>().parse(sum).ok());
        let limits = Limits::forgiving(Some(sums.len() as u32));
        let terms =
            Terms { is_kept: false, limits, ranks: Ranks::Nothing, ..self.terms(Seed::Fresh(0)) };
        Some(Session::on(terms, Vec::from_iter(questions).into_iter()))
    }

    /// Names the conditions, since a sitting is compared only with those that have the same label.
    /// Only a label that is just an exam's name has a leaderboard.
    fn label(&self, seed: Seed) -> String {
        let Conditions { questions, time, each, has_choices, has_penalty, .. } = self.conditions;
        let each = each.map(|each| numbered(msg!("{n} s each"), each.as_secs()));
        let mut parts = match &self.source {
            Source::Named(format) => {
                let own_time = each.filter(|_| self.conditions != format.conditions);
                [format.name.to_owned()].into_iter().chain(own_time).collect()
            }
            Source::Games(games) => {
                let mut parts = label::of_games(games);
                parts.push(in_english(|| count(questions, "question")));
                parts.extend(
                    time.map(|time| format!("{} s", time.as_secs())).into_iter().chain(each),
                );
                parts.extend(has_choices.then(|| msg!("choices").to_owned()));
                parts.extend(has_penalty.then(|| msg!("penalty").to_owned()));
                parts
            }
        };
        parts.extend(seed.is_chosen().then(|| msg!("seeded").to_owned()));
        parts.join(", ")
    }

    fn questions(&self, rng: &mut Rng) -> Vec<Question> {
        let games = match &self.source {
            Source::Named(format) => return (format.paper)(rng),
            Source::Games(games) => games,
        };
        let length = self.conditions.questions as usize;
        let sheets = training::sheets(games, length, rng);
        (0..length).map(|at| sheets[at % games.len()][at / games.len()].clone()).collect()
    }
}

/// Sets a new paper for each sitting. Choices are slow to make, so each question gets its own
/// when its turn comes.
struct Papers {
    exam: Exam,
    rng: Rng,
    unasked: VecDeque<Question>,
    tells: Tells,
}

impl Papers {
    fn next(&mut self) -> Option<Question> {
        let question = self.unasked.pop_front()?;
        Some(match self.exam.conditions.has_choices {
            true => choices::offer(question, &mut self.tells, &mut self.rng),
            false => question,
        })
    }
}

impl Dealer for Papers {
    fn deal(&mut self, played: &[Round]) -> Option<Question> {
        if played.is_empty() {
            // A seed's next paper must not depend on how much of the last one was reached.
            while self.next().is_some() {}
            (self.unasked, self.tells) =
                (self.exam.questions(&mut self.rng).into(), Tells::default());
        }
        self.next()
    }
}
