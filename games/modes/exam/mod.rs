//! Tests for a score. An exam has a fixed number of questions, and no verdict until the end.
//! A sprint is an exam with no such number: it asks until the time is up, and tells as it goes.

mod choices;
mod eighty;
mod tables;

use std::collections::VecDeque;
use std::time::Duration;

use super::Seed;
use crate::api::{Entry, Origin, Question, Rng, Settings};
use crate::engine::{
    Dealer, Deck, Leaderboard, Limits, Marking, Pace, Ranks, Round, Session, Terms, Verdicts,
};
use crate::text::{count, in_english, msg, numbered};
use crate::training;

use crate::quizzes::calculator::{Calculator, standard_sprint};
use choices::Tells;
pub use eighty::FORMAT as EIGHTY_IN_EIGHT;
pub use tables::FORMAT as TABLES_CHECK;

/// The exams that have a name and a leaderboard.
pub static EXAMS: &[ExamFormat] = &[tables::FORMAT, eighty::FORMAT];

const SPRINT_TIME: Duration = Duration::from_secs(120);
/// This many questions show what an exam may ask.
const SAMPLE: usize = 40;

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
    /// None makes it a sprint, of whose other conditions only the time counts.
    pub questions: Option<u32>,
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

/// An exam or a sprint that is ready to be sat.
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

    /// A sprint of the quizzes `games` in turn. With no `games`, or no `time`, those of the
    /// standard sprint are used.
    pub fn sprint(games: Vec<Settings>, time: Option<Duration>) -> Self {
        let games = if games.is_empty() { vec![standard_sprint()] } else { games };
        Self::own(games, Conditions { time: time.or(Some(SPRINT_TIME)), ..Conditions::default() })
    }

    pub fn is_sprint(&self) -> bool {
        self.conditions.questions.is_none()
    }

    /// Whether it asks the questions of the standard sprint, for however long.
    pub fn is_standard_sprint(&self) -> bool {
        self.is_sprint()
            && matches!(self.games(), [only] if only.origin() == Origin::StandardSprint)
    }

    pub fn leaderboard(&self) -> Leaderboard {
        if self.is_sprint() { Leaderboard::SPRINT } else { Leaderboard::EXAM }
    }

    pub fn format(&self) -> Option<&'static ExamFormat> {
        match self.source {
            Source::Named(format) => Some(format),
            Source::Games(_) => None,
        }
    }

    /// The games that it asks in turn. A named exam has none.
    pub fn games(&self) -> &[Settings] {
        match &self.source {
            Source::Named(_) => &[],
            Source::Games(games) => games,
        }
    }

    /// The heading under which `question` is counted in the result.
    pub fn topic(&self, question: &Question) -> String {
        match &self.source {
            Source::Named(format) => (format.topic)(question),
            Source::Games(games) if games.len() == 1 || self.is_sprint() => {
                topic_or_game(question).to_owned()
            }
            Source::Games(_) => question.description().name.to_owned(),
        }
    }

    /// Enough questions to show what it may ask.
    pub fn sample(&self) -> Vec<Question> {
        self.paper(SAMPLE, &mut Rng::new(0))
    }

    pub fn session(&self, seed: Seed) -> Session {
        let Some(length) = self.conditions.questions.map(|it| it as usize) else {
            return Session::on(self.terms(seed), Deck::new(self.games().to_vec(), seed.value()));
        };
        let (exam, rng) = (self.clone(), Rng::new(seed.value()));
        let papers =
            Papers { exam, length, rng, unasked: VecDeque::new(), tells: Tells::default() };
        Session::on(self.terms(seed), papers)
    }

    /// The level under which its scores are kept.
    pub fn level(&self, seed: Seed) -> String {
        let is_usual = self.conditions.time == Some(SPRINT_TIME) && !seed.is_chosen();
        match self.is_standard_sprint() && is_usual {
            true => Leaderboard::STANDARD.to_owned(),
            false => self.label(seed),
        }
    }

    fn terms(&self, seed: Seed) -> Terms {
        let Conditions { questions, time, each, rest, has_choices, has_penalty } = self.conditions;
        let (leaderboard, label) = (self.leaderboard(), self.label(seed));
        let ranks = Ranks::Points {
            leaderboard,
            level_with_hints: format!("{label}, {}", msg!("with hints")),
            level: self.level(seed),
        };
        let marks = Marking::Marks { penalty: has_penalty };
        let (marking, verdicts, pace) = match questions {
            None => (Marking::Points, Verdicts::Brief, Pace::AsTyped),
            Some(_) if has_choices => (marks, Verdicts::AtEnd, Pace::OneKey),
            Some(_) => (marks, Verdicts::AtEnd, Pace::ByEnter),
        };
        let plain = Terms::new(leaderboard.name, Limits { time, ..Limits::forgiving(questions) });
        Terms { each, rest, marking, verdicts, ranks, pace, ..plain }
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
    /// Of an exam's labels, only one that is just its name has a leaderboard.
    fn label(&self, seed: Seed) -> String {
        let Conditions { questions, time, each, has_choices, has_penalty, .. } = self.conditions;
        let each = each.map(|each| numbered(msg!("{n} s each"), each.as_secs()));
        let mut parts = match &self.source {
            Source::Named(format) => {
                let own_time = each.filter(|_| self.conditions != format.conditions);
                [format.name.to_owned()].into_iter().chain(own_time).collect()
            }
            Source::Games(games) => {
                let mut parts = Vec::from_iter(games.iter().map(with_level_and_flags));
                // The order in which the games were given makes no difference.
                parts.sort();
                parts.extend(questions.map(|it| in_english(|| count(it, "question"))));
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

    fn paper(&self, length: usize, rng: &mut Rng) -> Vec<Question> {
        let games = match &self.source {
            Source::Named(format) => return (format.paper)(rng),
            Source::Games(games) => games,
        };
        let sheets = training::sheets(games, length, rng);
        (0..length).map(|at| sheets[at % games.len()][at / games.len()].clone()).collect()
    }
}

/// The topic of `question`, or the name of a game that has none.
pub fn topic_or_game(question: &Question) -> &'static str {
    question.topic().unwrap_or(question.description().name)
}

fn with_level_and_flags(game: &Settings) -> String {
    format!("{} {} {}", game.game().name(), game.level_name(), game.flags()).trim_end().to_owned()
}

/// Sets a new paper for each sitting. Choices are slow to make, so each question gets its own
/// when its turn comes.
struct Papers {
    exam: Exam,
    length: usize,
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
                (self.exam.paper(self.length, &mut self.rng).into(), Tells::default());
        }
        self.next()
    }
}
