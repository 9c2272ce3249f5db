//! What a question is about. It is worked out once, and stored with the round.

use std::sync::Arc;

use super::shape::Shape;
use crate::api::Question;
use crate::api::blocks::Op::{Add, Div, Mul, Sub};
use crate::modes::EIGHTY_IN_EIGHT;
use crate::school::School;
use crate::text::{in_english, join, msg};

/// The groups of tags. Stored rounds hold these words.
pub(super) const SKILL: &str = "skill";
/// The broad sort of question that a skill belongs to, such as division.
pub(super) const FAMILY: &str = "family";
pub(super) const SPRINT: &str = "sprint";
pub(super) const EIGHTY: &str = "80in8";

const MULTIPLYING: [&str; 3] = [
    msg!("multiplying by 2 to 5 or 10"),
    msg!("multiplying by 6 to 9"),
    msg!("multiplying by 11 or 12"),
];
const DIVIDING: [&str; 3] =
    [msg!("dividing by 2 to 5 or 10"), msg!("dividing by 6 to 9"), msg!("dividing by 11 or 12")];

/// Both are empty for anything but a quiz question.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Labels {
    /// The id of its school topic, and its kind if the topic has kinds: `missing-within-20/first`.
    pub topic: Arc<str>,
    /// Its skills, and its topics in the timed tests: `skill:dividing by 7;family:division`.
    pub tags: Arc<str>,
}

impl Labels {
    pub fn of(question: &Question) -> Self {
        if !question.description().is_drilled {
            return Self::default();
        }
        in_english(|| {
            let shape = Shape::of(question);
            let place = School::place_of(shape.game, &question.question());
            let topic = place.map(|(_, label)| label);
            let skills = question.skills().into_iter().map(|skill| (SKILL, Some(skill.name)));
            let tags = skills.chain([
                (FAMILY, question.topic().map(str::to_owned)),
                (SPRINT, sprint_topic(question, &shape)),
                (EIGHTY, eighty_topic(question, &shape)),
            ]);
            let tags = tags.filter_map(|(group, name)| Some(format!("{group}:{}", name?)));
            Self { topic: topic.unwrap_or_default().into(), tags: join(tags, ";").into() }
        })
    }

    /// The id of the school topic and the kind of question. Either may be empty.
    pub fn topic_and_kind(&self) -> (&str, &str) {
        self.topic.split_once('/').unwrap_or((&self.topic, ""))
    }

    /// The names in one group of tags.
    pub(super) fn names(&self, group: &'static str) -> impl Iterator<Item = &str> {
        self.tags.split(';').filter_map(move |tag| tag.strip_prefix(group)?.strip_prefix(':'))
    }

    /// The skills, and then their family.
    pub(super) fn skills(&self) -> impl Iterator<Item = &str> {
        self.names(SKILL).chain(self.names(FAMILY))
    }
}

/// The sprint's few small sums have no topic, so that they cannot stand for its large ones.
fn sprint_topic(question: &Question, shape: &Shape) -> Option<String> {
    let (names, table) =
        match (shape.sum(Add), shape.sum(Sub), shape.factors(Mul), shape.factors(Div)) {
            (Some([11..=100, 11..=100, _]), ..) | (_, Some([_, 11..=100, 11..=100]), ..) => {
                return question.skills().pop().map(|skill| skill.name);
            }
            (.., Some((table, 13..=100)), _) => (MULTIPLYING, table),
            (.., Some((table, 13..=100))) => (DIVIDING, table),
            _ => return None,
        };
    match table {
        2..=5 | 10 => Some(names[0].to_owned()),
        6..=9 => Some(names[1].to_owned()),
        11..=12 => Some(names[2].to_owned()),
        _ => None,
    }
}

fn eighty_topic(question: &Question, shape: &Shape) -> Option<String> {
    let is_its_game = ["calc", "decimals", "fractions"].contains(&shape.game);
    let is_plain = shape.ops.len() == 1 && !shape.has_mixed_number && !shape.is_below_zero;
    (is_its_game && is_plain && shape.is_within(1000)).then(|| (EIGHTY_IN_EIGHT.topic)(question))
}
