//! Having no goal: going on with what the player has been playing.

use std::collections::HashMap;

use super::tutor::{Outlook, Syllabus, Tutor, chance, latest, right};
use super::{Kind, Records, Status};
use crate::api::{Entry, Question, Rng, Settings};
use crate::quizzes::calculator::Calculator;
use crate::text::{msg, named, translated};
use crate::training::{Past, Rating, alike};

/// Only what was played in so many of the latest rounds is asked.
const ROUNDS: usize = 300;
const JUDGED: usize = 10;
/// Higher levels are a grind, which nobody should be given unasked.
const TOP_LEVEL: usize = 8;
/// From this level of calc on, these quizzes join in.
const GROWN_UP: usize = 6;
const WIDER: [&str; 5] = ["percent", "fractions", "gcd", "sequence", "decimals"];
/// What is guessed of a skill that has few answers, and the chance below which it is weak.
const USUAL: f64 = 0.8;
/// The need of a skill that is never missed.
const UPKEEP: f64 = 0.1;

pub(super) static KIND: Kind = PLAIN;

pub(super) const PLAIN: Kind = Kind {
    name: "none",
    numbers: None,
    examples: &[(msg!("none"), msg!("nothing special: find my level"))],
    unit: None,
    is_for_a_child: false,
    test: None,
    rounds: ROUNDS,
    days: 0,
    games: &[],
    facts: Vec::new,
    allows: |_, _| true,
    measure: |_, _| None,
    target: |_| 0,
    topics: |_, records| Tutor::new(Own::of(records), records).topics(),
    dealer: |_, records, order| Tutor::new(Own::of(records), records).dealer(order),
};

enum Strand {
    /// A level of a game that has been played at its levels.
    Level(Entry, usize),
    /// A skill that was asked in some other way, with some of its questions.
    Skill(String, Vec<Question>),
}

struct Own(Vec<Strand>);

impl Own {
    fn of(records: &Records) -> Self {
        let levels = |game: Entry| {
            game.levels().take(TOP_LEVEL).map(move |it| Strand::Level(game, it.level()))
        };
        let mut own = Self(Vec::new());
        for past in records.history.iter().rev().take(ROUNDS).filter(|past| past.is_evidence()) {
            let question = past.question.clone();
            match (own.topic_of(past).map(|at| &mut own.0[at]), past.performance.level) {
                (Some(Strand::Skill(_, examples)), _) if examples.len() < JUDGED => {
                    examples.push(question)
                }
                (Some(_), _) => {}
                (None, Some(level)) if level > TOP_LEVEL => {}
                (None, Some(_)) => own.0.extend(levels(question.settings().game())),
                (None, None) => own.0.push(Strand::Skill(skill_of(&question), vec![question])),
            }
        }
        let calc = Entry::of::<Calculator>();
        let has = |own: &Self, game| {
            own.0.iter().any(|it| matches!(it, Strand::Level(it, _) if *it == game))
        };
        own.0.extend(levels(calc).filter(|_| own.0.is_empty()).collect::<Vec<_>>());
        // Someone who is well past a child's sums meets one more quiz each sitting.
        let unmet = WIDER.into_iter().filter_map(crate::find).find(|&game| !has(&own, game));
        own.0.extend(
            unmet.filter(|_| rate(calc, records).level() >= GROWN_UP).into_iter().flat_map(levels),
        );
        own
    }
}

fn skill_of(question: &Question) -> String {
    question.skills().pop().map(|skill| skill.name).unwrap_or_default()
}

impl Syllabus for Own {
    fn names(&self) -> Vec<String> {
        let name = |strand: &Strand| match strand {
            Strand::Level(game, level) => {
                format!(
                    "{} ({})",
                    named(game.name()),
                    translated(game.description().levels[level - 1].about)
                )
            }
            Strand::Skill(name, _) => name.clone(),
        };
        self.0.iter().map(name).collect()
    }

    fn topic_of(&self, Past { question, performance, .. }: &Past) -> Option<usize> {
        let skill = performance.level.is_none().then(|| skill_of(question));
        self.0.iter().position(|strand| match strand {
            Strand::Level(game, level) => {
                *game == question.settings().game() && performance.level == Some(*level)
            }
            Strand::Skill(name, _) => skill.as_ref() == Some(name),
        })
    }

    fn draw(&mut self, topic: usize, rng: &mut Rng) -> Option<Question> {
        Some(match &self.0[topic] {
            Strand::Level(game, level) => Settings::new(*game, *level).deal(rng),
            Strand::Skill(name, examples) => {
                let example = rng.pick(examples);
                alike(example, rng, |it| skill_of(it) == *name).unwrap_or_else(|| example.again())
            }
        })
    }

    fn outlooks(&self, records: &Records, answers: &[Vec<&Past>]) -> Vec<Outlook> {
        let mut ratings = HashMap::new();
        let outlook = |(strand, answers): (&Strand, &Vec<&Past>)| {
            let answers = latest(answers, JUDGED);
            let (chance, need) = match *strand {
                Strand::Skill(..) => {
                    (chance(answers, USUAL), 1.0 + UPKEEP - chance(answers, USUAL))
                }
                Strand::Level(game, level) => {
                    let rating = *ratings.entry(game.name()).or_insert_with(|| rate(game, records));
                    let is_next =
                        (rating.level().min(TOP_LEVEL - 1)..=rating.level() + 1).contains(&level);
                    (
                        chance(answers, rating.chance_at_level(level)),
                        if is_next { 3.0 * UPKEEP } else { 0.0 },
                    )
                }
            };
            let status = match answers {
                [] => Status::New,
                _ if chance < USUAL && right(answers) < answers.len() => Status::Weak,
                _ => Status::Fair,
            };
            Outlook { chance, need, status, strength: chance }
        };
        self.0.iter().zip(answers).map(outlook).collect()
    }
}

fn rate(game: Entry, records: &Records) -> Rating {
    let own = records.history.iter().filter(|past| past.question.settings().game() == game);
    Rating::of(
        game,
        &Vec::from_iter(own.map(|past| past.performance).filter(|it| it.level.is_some())),
    )
}
