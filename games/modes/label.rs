//! The label under which a sprint or an exam is kept, such as `calc 5 --ops div, 60 s, seeded`.
//!
//! Only results with the same label are compared. An [`Exam`](super::Exam) writes its own, and
//! only this file reads one back.

use super::{EXAMS, ExamFormat};
use crate::quizzes::calculator::standard_sprint;
use crate::text::{count, join, list, named, tr};

/// A label as it is shown: `calc --ops div at level 5, 60 s, seeded`.
pub fn in_words(label: &str) -> String {
    let parts = Vec::from_iter(label.split(", "));
    let games = Vec::from_iter(parts.iter().map_while(|part| game_and_level(part)));
    let condition = |part: &&str| counted(part).map_or(named(part), |n| count(n, "question"));
    let at_one_level = games.chunk_by(|a, b| a.1 == b.1).map(|games| {
        let names = list(games.iter().map(|(name, _)| name), "and");
        match games[0].1 {
            level if level == standard_sprint().level_name() => tr!("the standard questions"),
            level => tr!("{names} at level {level}", names, level = named(level)),
        }
    });
    join(at_one_level.chain(parts[games.len()..].iter().map(condition)), ", ")
}

/// The game with its flags, and its level.
fn game_and_level(part: &str) -> Option<(String, &str)> {
    let mut words = part.split(' ');
    let (game, level) = (crate::find(words.next()?)?, words.next()?);
    Some((join([&*named(game.name())].into_iter().chain(Vec::from_iter(words)), " "), level))
}

/// The named exam that a label is of, on whatever conditions it was sat.
pub fn format(label: &str) -> Option<&'static ExamFormat> {
    EXAMS.iter().find(|format| label.split(", ").next() == Some(format.name))
}

fn counted(part: &str) -> Option<u32> {
    part.trim_end_matches('s').strip_suffix(" question")?.parse().ok()
}

/// How many questions an exam had. A sprint has no such number.
pub fn questions(label: &str) -> Option<u32> {
    let named = format(label).and_then(|format| format.conditions.questions);
    named.or_else(|| label.split(", ").find_map(counted))
}
