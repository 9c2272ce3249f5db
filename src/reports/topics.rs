//! The rounds of a game, summed up topic by topic.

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

/// The topics in the order of their names, except that the 9 times table comes before the 10.
pub fn topics(played: &[Round], topic_of: impl Fn(&Question) -> String) -> Vec<Topic> {
    let mut groups: BTreeMap<_, Vec<&Round>> = BTreeMap::new();
    for round in played {
        let name = topic_of(&round.question);
        let number = name.split(' ').next().and_then(|word| word.parse::<u32>().ok());
        groups.entry((number, name)).or_default().push(round);
    }
    let sum_up = |((_, name), rounds): (_, Vec<&Round>)| Topic {
        name,
        right: rounds.iter().filter(|round| round.is_won()).count(),
        asked: rounds.len(),
        median: median(rounds.iter().map(|round| round.time)),
    };
    groups.into_iter().map(sum_up).collect()
}

/// The topic of a question in a sprint: its operation, or the name of a game that has none.
pub fn operation(question: &Question) -> &'static str {
    question.topic().unwrap_or(question.description().name)
}
