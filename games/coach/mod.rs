//! Goals, where a player stands with theirs, and what they should do today.
//! `docs/methods.md` explains the methods.

mod facts;
mod habits;
mod labels;
mod levels;
mod own;
mod past;
mod races;
mod school;
mod shape;
mod sitting;
mod skills;
mod standing;
mod tables;
mod topics;
mod tutor;
mod years;

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::api::{Entry, Question};
use crate::engine::Round;
use crate::modes::{Exam, Seed};
use crate::school::Country;
pub use crate::school::Strand;
use crate::text::{Language, Refusal, list, named, quote, refuse, tr, translated, typed};
use crate::training::facts::{Fact, FactAnswers, add_answers};
pub use facts::Facts;
pub use habits::RepeatedSlip;
pub use labels::Labels;
pub use levels::Levels;
pub use past::{Asked, Past, Tally, parse_stored};
pub use sitting::{LEAST_ROUNDS, MODE, Milestones, Progress};
pub use skills::{OneSkill, SkillRecord, weakest_skills};
pub use standing::{DAYS_JUDGED, Standing, Verdict};
pub use tutor::{Syllabus, Tutor};
pub use years::SchoolTopic;

/// What has not been right for longer than this must be checked again.
const STALE_DAYS: i64 = 42;
/// A player's pace is the mean of this many of their latest rounds.
const PACE_ROUNDS: usize = 60;

/// Every kind of goal. The last is having none.
static KINDS: [&GoalKind; 6] =
    [&school::ENGLAND, &school::FRANCE, &tables::KIND, &races::SPRINT, &races::EIGHTY, &own::KIND];

/// The kinds of goal to offer: of the school years, only those of the player's language.
pub fn kinds() -> impl Iterator<Item = &'static GoalKind> {
    KINDS.into_iter().filter(|kind| kind.country.is_none_or(|it| it == home_country()))
}

fn home_country() -> Country {
    match &*tr!("whose school years are offered: England or France" => "England") {
        "France" => Country::France,
        _ => Country::England,
    }
}

/// One kind of goal. Its functions take the goal's number, which is 0 if it has none.
pub struct GoalKind {
    pub name: &'static str,
    /// The numbers that may follow the name.
    numbers: Option<RangeInclusive<u32>>,
    /// What each number is called, if the goal is not written as its name and its number.
    names: &'static [&'static str],
    /// Whose school years they are.
    country: Option<Country>,
    /// Goals of this kind to choose from, each with a few words.
    pub examples: &'static [(&'static str, &'static str)],
    /// What the standing counts, unless it is a score.
    pub unit: Option<&'static str>,
    is_for_a_child: bool,
    pub test: Option<Test>,
    /// How many of the latest rounds it reads, whatever they were about.
    pub rounds: usize,
    labels: fn(u32) -> Vec<(String, usize)>,
    /// The facts of the times tables whose answers it needs.
    pub facts: fn() -> Vec<Fact>,
    allows: fn(u32, &Asked) -> bool,
    /// Nothing if the records do not show where the player stands.
    measure: fn(u32, &Records) -> Option<Measure>,
    target: fn(u32) -> i32,
    /// The most pressing first.
    topics: fn(u32, &Records) -> Vec<Topic>,
    syllabus: fn(u32, &Records, Order) -> Option<Box<dyn Syllabus>>,
}

/// The test that a goal leads to.
pub struct Test {
    pub title: &'static str,
    minutes: u32,
    days_between: i64,
    /// Whether a mock would be fair to this player yet.
    is_ready: fn(&Records) -> bool,
    exam: fn(u32) -> Exam,
}

/// How far a player has come.
struct Measure {
    value: i32,
    /// What is still to be gained, in about the same unit. Progress is judged by this.
    lack: f64,
    /// Whether enough has been asked for the value to be compared with others.
    is_firm: bool,
    /// If something outside the target still stands in the way, how much it adds to the target.
    held_back_by: Option<i32>,
}

/// What a syllabus is made for.
#[derive(Clone, Copy, Default)]
pub struct Order<'a> {
    pub rounds: u32,
    /// Only these games, unless there are none.
    pub games: &'a [Entry],
    /// Only the topic with this name, in whichever game.
    pub topic: Option<&'a str>,
}

/// One part of a goal, and how well the player has it.
#[derive(Clone, Debug)]
pub struct Topic {
    pub name: String,
    pub status: Status,
    /// Larger when it goes better.
    strength: f64,
    /// Its latest answers, if it has any.
    pub tally: Option<Tally>,
}

impl Topic {
    /// For a player without a goal, the topics that need work are their `weak` skills.
    pub fn of_weak_skills(mut weak: Vec<SkillRecord>) -> Vec<Self> {
        weak.sort_by(SkillRecord::weakest_first);
        let topic = |SkillRecord { name, tally, .. }| Self {
            name,
            status: Status::Weak,
            strength: tally.accuracy,
            tally: Some(tally),
        };
        weak.into_iter().map(topic).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    New,
    Weak,
    /// It goes well, or has been asked too seldom to tell.
    Fair,
    Secure,
}

/// What the coach knows of a player. Days are counted from 1970-01-01.
#[derive(Clone, Default)]
pub struct Records {
    pub today: i64,
    /// The latest quiz rounds, and the latest of each of the goal's labels. The oldest is first.
    pub history: Vec<Past>,
    pub facts: FactAnswers,
    /// The day and the score of the latest sittings of the goal's test, the oldest first.
    pub scores: Vec<(i64, i32)>,
    /// Whether the goal is to be reached by some day.
    pub has_a_date: bool,
}

impl Records {
    /// Those of someone who has never played.
    pub fn none(goal: Goal, today: i64) -> Self {
        let facts = (goal.kind.facts)().into_iter().map(|fact| (fact, Vec::new())).collect();
        Self { today, facts, ..Self::default() }
    }

    /// Takes in the rounds that were `played` today.
    pub fn add(&mut self, played: &[Round]) {
        self.history.extend(played.iter().map(|round| Past::of(round, self.today)));
        add_answers(&mut self.facts, played, self.today);
    }

    /// The days that are known to have had play, the oldest first. A keen player's `history` is only a
    /// few days long, but their scores and facts go further back.
    fn days(&self) -> Vec<i64> {
        let of_facts = self.facts.iter().flat_map(|(_, answers)| answers).map(|it| it.day);
        let others = of_facts.chain(self.scores.iter().map(|&(day, _)| day));
        let mut days = Vec::from_iter(self.history.iter().map(|past| past.day).chain(others));
        days.sort_unstable();
        days.dedup();
        days
    }

    /// The records as they were at the end of `day`.
    fn until(&self, day: i64) -> Self {
        let mut then = Self { today: day, ..self.clone() };
        then.history.retain(|past| past.day <= day);
        then.scores.retain(|&(scored, _)| scored <= day);
        then.facts.iter_mut().for_each(|(_, answers)| answers.retain(|it| it.day <= day));
        then
    }
}

/// What a player is working towards, such as `year 2` or `sprint 55`.
#[derive(Clone, Copy)]
pub struct Goal {
    pub kind: &'static GoalKind,
    number: u32,
}

impl Goal {
    /// Working on from what has been played.
    pub const NONE: Self = Self { kind: &own::KIND, number: 0 };

    pub fn is_none(self) -> bool {
        self.kind.name == own::KIND.name
    }

    pub fn school_year(self) -> Option<u32> {
        self.kind.country.map(|_| self.number)
    }

    /// The score to reach, if that is what the goal is.
    pub fn score(self) -> Option<u32> {
        (self.kind.unit.is_none() && self.kind.numbers.is_some()).then_some(self.number)
    }

    /// The test that it leads to, and the level under which the scores of that are kept.
    pub fn exam(self) -> Option<(Exam, String)> {
        let exam = (self.kind.test.as_ref()?.exam)(self.number);
        let level = exam.level(Seed::Fresh(0));
        Some((exam, level))
    }

    /// The [topic labels](Labels::topic) that its standing rests on, each with how many of its
    /// latest answers are needed, however long ago they were given.
    pub fn labels(self) -> Vec<(String, usize)> {
        (self.kind.labels)(self.number)
    }

    /// Whether `question` is one that a player with this goal should be asked.
    pub fn allows(self, question: &Question) -> bool {
        self.covers(&Asked::of(question))
    }

    /// The same, for a stored question.
    pub fn covers(self, asked: &Asked) -> bool {
        (self.kind.allows)(self.number, asked)
    }

    /// The most pressing first.
    pub fn topics(self, records: &Records) -> Vec<Topic> {
        (self.kind.topics)(self.number, records)
    }

    /// The part of the goal that was ordered. Nothing if it has no such part.
    pub fn syllabus(self, records: &Records, order: Order) -> Option<Box<dyn Syllabus>> {
        (self.kind.syllabus)(self.number, records, order)
    }
}

impl FromStr for Goal {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let typed = typed::normalise(text);
        for kind in KINDS {
            if let Some(at) = kind.names.iter().position(|name| name.eq_ignore_ascii_case(&typed)) {
                return Ok(Self { kind, number: at as u32 + 1 });
            }
        }
        // A goal may be named in any language.
        let mut examples = KINDS.iter().flat_map(|kind| kind.examples).map(|(goal, _)| *goal);
        let is_called = |goal: &&str| {
            Language::all().any(|it| it.speak(|| typed::normalise(&named(goal))) == typed)
        };
        let typed = examples.find(is_called).map_or(typed.clone(), str::to_owned);
        let begun = |kind: &&'static GoalKind| Some((*kind, typed.strip_prefix(kind.name)?.trim()));
        let Some((kind, rest)) = KINDS.iter().find_map(begun) else {
            let examples = kinds().map(|kind| translated(kind.examples[0].0));
            refuse!(
                "There is no goal {text}. Try {examples}.",
                text = quote(text),
                examples = list(examples, "or")
            );
        };
        match (&kind.numbers, rest.parse()) {
            (None, _) if rest.is_empty() => Ok(Self { kind, number: 0 }),
            (None, _) => refuse!("Nothing follows the goal {name}.", name = kind.name),
            (Some(numbers), Ok(number)) if numbers.contains(&number) => Ok(Self { kind, number }),
            (Some(numbers), _) => refuse!(
                "The goal {goal} takes a number from {low} to {high}, as in: {example}",
                goal = kind.name,
                low = numbers.start(),
                high = numbers.end(),
                example = kind.examples[0].0
            ),
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.kind.names.get((self.number as usize).wrapping_sub(1)) {
            return f.write_str(name);
        }
        f.write_str(self.kind.name)?;
        self.kind.numbers.iter().try_for_each(|_| write!(f, " {}", self.number))
    }
}
