//! The dealer that teaches the tables.

use super::knowledge::Need;
use super::{Fact, Knowledge, Recall, Standing};
use crate::api::{Entry, Question, Rng, Settings};
use crate::engine::{Dealer, Round};
use crate::quizzes::calculator::Calculator;
use crate::text::join;

/// A fact is asked this often in a run before any other is asked more often.
const TURNS: usize = 2;
/// This many other questions come between two turns of a fact.
const GAP: usize = 3;
/// No new fact is brought in while this many that were missed have not been right since.
const AT_A_TIME: usize = 4;
/// While fewer of the run's answers than this are right, easy questions come first.
const GOING_WELL: f64 = 0.73;

/// Deals the facts of some tables as calc questions, each when it does most good.
#[derive(Debug)]
pub struct FactTrainer {
    /// None if calc does not take the tables.
    settings: Option<Settings>,
    facts: Vec<Fact>,
    /// As it was before the run.
    knowledge: Knowledge,
    today: i64,
    rng: Rng,
    /// So many facts that have never been asked must be, within so many rounds.
    quota: (usize, usize),
}

impl FactTrainer {
    /// A trainer that never runs out of questions. It deals none if calc's `--tables` would refuse
    /// `tables`.
    pub fn new(tables: &[i64], knowledge: Knowledge, today: i64, seed: u64) -> Self {
        let calc = Entry::of::<Calculator>().settings();
        let settings = calc.with_options([("tables", join(tables, ",").as_str())]).ok();
        let (facts, rng) = (Fact::of_tables(tables), Rng::new(seed));
        Self { settings, facts, knowledge, today, rng, quota: (0, 1) }
    }

    /// The same trainer, which asks at least this many `new_facts` in its first so many `rounds`.
    #[must_use]
    pub fn meeting(self, new_facts: usize, rounds: usize) -> Self {
        Self { quota: (new_facts, rounds.max(1)), ..self }
    }

    /// The easiest fact that has never been asked, if the run is behind with its quota.
    fn overdue_meeting(&self, run: &Run) -> Option<Fact> {
        let is_new = |fact: &Fact| self.knowledge.standing(*fact, self.today) == Standing::NotAsked;
        let (met, unmet): (Vec<Fact>, _) =
            self.facts.iter().copied().filter(is_new).partition(|&fact| run.turns(fact) > 0);
        let (quota, rounds) = self.quota;
        let is_behind = met.len() < quota * (run.0.len() + 1).min(rounds) / rounds;
        unmet.into_iter().filter(|_| is_behind).min_by_key(|fact| fact.difficulty())
    }

    fn choose(&self, run: &Run) -> Option<Fact> {
        let mut knowledge = self.knowledge.clone();
        run.0.iter().for_each(|&(fact, answer)| knowledge.note(fact, answer));
        let has_room = self.facts.iter().filter(|&&it| run.is_unmended(it)).count() < AT_A_TIME;
        let is_going_well = run.is_going_well();
        let purpose = |fact, need| match (need, run.turns(fact)) {
            (Need::Learn, 1..) if run.is_unmended(fact) => Purpose::Mend,
            (Need::Learn, 1..) | (Need::Review | Need::Strengthen, 0) if !is_going_well => {
                Purpose::Encourage
            }
            (Need::Confirm | Need::Rest, 0) if !is_going_well => Purpose::Breather,
            (Need::Learn | Need::Review, 0) => Purpose::Due,
            (Need::Meet, _) if has_room => Purpose::New,
            (Need::Learn, _) => Purpose::Repeat,
            (Need::Confirm | Need::Strengthen | Need::Rest, 0) => Purpose::Spare,
            _ => Purpose::LastResort,
        };
        let key = |&(fact, need): &(Fact, Need)| {
            (run.turns(fact) / TURNS, run.wait(fact), purpose(fact, need))
        };
        knowledge.needs(&self.facts, self.today).into_iter().min_by_key(key).map(|(fact, _)| fact)
    }
}

impl Dealer for FactTrainer {
    fn deal(&mut self, played: &[Round]) -> Option<Question> {
        let run = Run::of(played, self.today);
        let (a, b) = self.overdue_meeting(&run).or_else(|| self.choose(&run))?.factors();
        let (a, b) = self.rng.either_way(a, b);
        let settings = self.settings.clone()?;
        Some(settings.game().parse(&format!("{a} * {b}")).ok()?.dealt_from(settings))
    }
}

/// What a question would be for, the best use of a turn first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Purpose {
    /// It was missed a moment ago.
    Mend,
    /// The run needs a right answer, and this likely one is also worth the practice.
    Encourage,
    /// The run needs a right answer, and this one is all but sure.
    Breather,
    Due,
    New,
    /// It was right in this run, but is not yet known.
    Repeat,
    /// It is likely to be right, and nothing is more pressing.
    Spare,
    LastResort,
}

/// The answers of the run so far. One that had help counts as a miss.
struct Run(Vec<(Fact, Recall)>);

impl Run {
    fn of(played: &[Round], day: i64) -> Self {
        let answer = |round: &Round| {
            let correct = round.is_won() && !round.is_assisted();
            let fact = Fact::asked_by(&round.question.question())?;
            Some((fact, Recall { day, correct, time: round.time }))
        };
        Self(played.iter().filter_map(answer).collect())
    }

    fn turns(&self, fact: Fact) -> usize {
        self.0.iter().filter(|(asked, _)| *asked == fact).count()
    }

    /// How many more questions should come before `fact` does again.
    fn wait(&self, fact: Fact) -> usize {
        let since = self.0.iter().rev().take(GAP).position(|(asked, _)| *asked == fact);
        since.map_or(0, |since| GAP - since)
    }

    /// Whether `fact` was missed when it last came up.
    fn is_unmended(&self, fact: Fact) -> bool {
        self.0.iter().rfind(|(asked, _)| *asked == fact).is_some_and(|(_, last)| !last.correct)
    }

    fn is_going_well(&self) -> bool {
        let right = self.0.iter().filter(|(_, answer)| answer.correct).count();
        right as f64 >= GOING_WELL * self.0.len() as f64
    }
}
