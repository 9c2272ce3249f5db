//! A choice of times tables, and what a run of learning them has changed.

use std::fmt;
use std::str::FromStr;

use brain_games::engine::Round;
use brain_games::text::{join, list};
use brain_games::training::facts::{Fact, Knowledge, Recall, Standing};
use brain_games::{Entry, GameOption, Refusal, Settings};
use serde::Serialize;

use crate::name::Name;
use crate::store::{FACTS_GAME, FactAnswers};

/// Times tables, in rising order and each once.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Tables(Vec<i64>);

impl Tables {
    /// Those that calc's `settings` name.
    pub fn of(settings: &Settings) -> Self {
        Self::new(settings.values(Self::option()).to_vec())
    }

    pub fn new(mut tables: Vec<i64>) -> Self {
        tables.sort_unstable();
        tables.dedup();
        Self(tables)
    }

    /// The game that asks them.
    pub fn game() -> Entry {
        brain_games::find(FACTS_GAME).expect("calc is in the catalogue")
    }

    fn option() -> &'static GameOption {
        let mut options = Self::game().description().options.iter();
        options.find(|option| option.name == "tables").expect("calc has --tables")
    }

    /// The settings that ask only these tables.
    pub fn settings(&self) -> Result<Settings, Refusal> {
        Self::game().settings().with_options([(Self::option().name, self.to_string().as_str())])
    }

    pub fn numbers(&self) -> &[i64] {
        &self.0
    }

    /// As a person would say it: `2 to 5, 7 and 8`.
    pub fn in_words(&self) -> String {
        list(self.runs(" to "), "and")
    }

    /// The numbers, with three or more in a row written as their ends around `to`.
    fn runs(&self, to: &str) -> impl Iterator<Item = String> {
        self.0.chunk_by(|table, next| table + 1 == *next).flat_map(move |run| match run {
            [first, _, .., last] => vec![format!("{first}{to}{last}")],
            _ => run.iter().map(i64::to_string).collect(),
        })
    }

    pub fn facts(&self) -> Vec<Fact> {
        Fact::of_tables(&self.0)
    }

    /// What `player` types to run the `subcommand` on these tables.
    pub fn command(&self, subcommand: &str, player: Option<&Name>) -> String {
        let name = player.map(|player| format!(" --name {}", player.shell_word()));
        format!("brain-games {subcommand} --tables {self}{}", name.unwrap_or_default())
    }
}

impl FromStr for Tables {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        Self::option().read(text).map(Self::new)
    }
}

/// As it would be typed: `2-5,7,8`.
impl fmt::Display for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(self.runs("-"), ","))
    }
}

/// Where a run of learning has left the player.
pub struct Lesson {
    pub facts: usize,
    pub known: usize,
    pub newly_known: Vec<Fact>,
    pub next: Vec<Fact>,
}

impl Lesson {
    /// `answers` are those from before the run. Its own come from `played`, since they may not
    /// have been saved.
    pub fn new(mut answers: FactAnswers, played: &[Round], today: i64) -> Self {
        let facts = Vec::from_iter(answers.iter().map(|&(fact, _)| fact));
        let before = Knowledge::new(answers.clone());
        for (fact, answers) in &mut answers {
            let rounds = played.iter().filter(|round| {
                !round.is_assisted() && Fact::asked_by(&round.question.question()) == Some(*fact)
            });
            let answer =
                |round: &Round| Recall { day: today, correct: round.is_won(), time: round.time };
            answers.extend(rounds.map(answer));
        }
        let after = Knowledge::new(answers);
        let (was_known, known) = (known(&before, &facts, today), known(&after, &facts, today));
        Self {
            facts: facts.len(),
            known: known.len(),
            newly_known: without(&known, &was_known),
            next: next(&after, &facts, today),
        }
    }
}

/// Those of `facts` that are known on `day`.
pub(super) fn known(knowledge: &Knowledge, facts: &[Fact], day: i64) -> Vec<Fact> {
    let is_known = |fact: &Fact| knowledge.standing(*fact, day) == Standing::Known;
    facts.iter().copied().filter(is_known).collect()
}

/// The few facts to work on next.
pub(super) fn next(knowledge: &Knowledge, facts: &[Fact], day: i64) -> Vec<Fact> {
    const FEW: usize = 4;
    knowledge.next_up(facts, day).into_iter().take(FEW).collect()
}

pub(super) fn without(facts: &[Fact], others: &[Fact]) -> Vec<Fact> {
    facts.iter().copied().filter(|fact| !others.contains(fact)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_are_written_as_briefly_as_they_can_be_typed() {
        for (typed, written) in [("2-12", "2-12"), ("8,7,7", "7,8"), ("10,5,4,3,2", "2-5,10")] {
            let tables: Tables = typed.parse().unwrap();
            assert_eq!(tables.to_string(), written);
            assert_eq!(written.parse::<Tables>().unwrap(), tables);
        }
    }
}
