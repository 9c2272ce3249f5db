//! The rounds of a game, summed up topic by topic.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use brain_games::Question;
use brain_games::engine::Round;
use brain_games::training::median;

pub struct Topic {
    pub name: String,
    pub right: usize,
    pub asked: usize,
    pub median: Duration,
}

pub struct Answer<'q> {
    pub question: &'q Question,
    pub is_right: bool,
    pub time: Duration,
}

impl<'q> From<&'q Round> for Answer<'q> {
    fn from(round: &'q Round) -> Self {
        Self { question: &round.question, is_right: round.is_won(), time: round.time }
    }
}

pub fn weakest_first(mut topics: Vec<Topic>) -> Vec<Topic> {
    // Multiplying by the other's count compares the shares that were right, without floats.
    // Of equal shares, the topic with more misses is weaker, and then the slower one.
    let strength = |it: &Topic, other: &Topic| {
        (it.right * other.asked, Reverse((it.asked - it.right, it.median)))
    };
    topics.sort_by(|a, b| strength(a, b).cmp(&strength(b, a)));
    topics
}

/// The topics in the order of their names, except that the 9 times table comes before the 10.
pub fn topics<'q>(
    answers: impl Iterator<Item = Answer<'q>>,
    topic_of: impl Fn(&Question) -> String,
) -> Vec<Topic> {
    let mut groups: BTreeMap<_, Vec<Answer>> = BTreeMap::new();
    for round in answers {
        let name = topic_of(round.question);
        let number = name.split(' ').next().and_then(|word| word.parse::<u32>().ok());
        groups.entry((number, name)).or_default().push(round);
    }
    let sum_up = |((_, name), rounds): (_, Vec<Answer>)| Topic {
        name,
        right: rounds.iter().filter(|round| round.is_right).count(),
        asked: rounds.len(),
        median: median(rounds.iter().map(|round| round.time)),
    };
    groups.into_iter().map(sum_up).collect()
}
