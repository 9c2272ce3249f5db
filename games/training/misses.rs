//! How hard a missed question is.

use std::collections::HashMap;

use crate::api::{Entry, Question, Rng, Skill};

/// How many questions of each level show what that level asks.
const SAMPLE: usize = 60;

/// A question that was missed.
#[derive(Clone)]
pub struct Miss {
    pub question: Question,
    /// None unless it was dealt from a standard level.
    pub level: Option<usize>,
}

/// Finds the level of a question that came from none, such as one of a sprint.
#[derive(Default)]
pub(super) struct LevelFinder(HashMap<&'static str, Vec<Specimen>>);

/// A question that a level dealt.
struct Specimen {
    level: usize,
    topic: Option<&'static str>,
    skills: Vec<Skill>,
    size: f64,
}

impl LevelFinder {
    /// The lowest level that asks both the question's skills and numbers as large as its own.
    pub(super) fn level(&mut self, question: &Question) -> usize {
        let game = question.settings().game();
        let all = self.0.entry(game.name()).or_insert_with(|| specimens(game));
        let (topic, skills, size) = (question.topic(), question.skills(), size(question));
        let has_topic = all.iter().any(|it| it.topic == topic);
        let as_large = all.iter().find(|it| (it.topic == topic || !has_topic) && it.size >= size);
        let as_skilled = all.iter().find(|it| it.skills.iter().any(|it| skills.contains(it)));
        let by_size = as_large.map_or(game.description().levels.len(), |it| it.level);
        by_size.max(as_skilled.map_or(1, |it| it.level))
    }
}

/// Sample questions of every level of `game`, the lowest level first.
fn specimens(game: Entry) -> Vec<Specimen> {
    let mut rng = Rng::new(0);
    let specimen = |question: Question| Specimen {
        level: question.settings().level(),
        topic: question.topic(),
        skills: question.skills(),
        size: size(&question),
    };
    let levels = game.levels().flat_map(|level| std::iter::repeat_n(level, SAMPLE));
    levels.map(|level| specimen(level.deal(&mut rng))).collect()
}

/// Grows with how many numbers a question has, and with their digits.
fn size(question: &Question) -> f64 {
    let text = question.question();
    let numbers = text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<f64>);
    numbers.map(f64::ln_1p).sum()
}
