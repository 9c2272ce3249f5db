//! Finding the slip that a pupil keeps making.

use crate::api::Question;
use crate::school::School;
use crate::text::in_english;

/// A slip that was made fewer times than this may be chance.
const OFTEN: usize = 3;

pub struct RepeatedSlip {
    /// The name of its school topic.
    pub topic: &'static str,
    pub times: usize,
    /// The latest question that showed it, and the answer that was given.
    pub question: Question,
    pub said: String,
}

impl RepeatedSlip {
    /// Those among `misses`, which have the latest first. The commonest comes first.
    pub fn among(misses: impl IntoIterator<Item = (Question, String)>) -> Vec<Self> {
        let mut slips = Vec::<(String, Self)>::new();
        for (question, said) in misses {
            let place = School::place_of(question.description().name, &question.question());
            let named = in_english(|| question.diagnose(&said)).into_iter().next();
            let Some(((topic, _), named)) = place.zip(named) else { continue };
            // A slip is the same one whatever its numbers.
            let words = named.replace(|letter: char| !letter.is_alphabetic(), "");
            match slips.iter_mut().find(|(own, slip)| *own == words && slip.topic == topic.name) {
                Some((_, slip)) => slip.times += 1,
                None => slips.push((words, Self { topic: topic.name, times: 1, question, said })),
            }
        }
        let mut slips = Vec::from_iter(slips.into_iter().map(|(_, slip)| slip));
        slips.retain(|slip| slip.times >= OFTEN);
        slips.sort_by_key(|slip| std::cmp::Reverse(slip.times));
        slips
    }
}
