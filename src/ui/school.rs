//! A pupil's topics, for a parent or a teacher.

use brain_games::coach::{RepeatedSlip, SchoolTopic, Status};
use brain_games::text::{capitalised, join, labelled, msg, named, tr, translated};

use super::layout;
use crate::console::{Block, blocks, padded, style, width_of};

/// Each standing has a shape of its own, so colour adds nothing to it.
const STANDINGS: [(Status, &str, &str); 4] = [
    (Status::Secure, "●", msg!("secure")),
    (Status::Fair, "◐", msg!("learning")),
    (Status::Weak, "!", msg!("weak")),
    (Status::New, "·", msg!("not asked")),
];

fn standing(status: Status) -> (&'static str, String) {
    let (_, mark, word) = STANDINGS.iter().find(|it| it.0 == status).unwrap_or(&STANDINGS[3]);
    (mark, translated(word))
}

pub fn mark(status: Status) -> String {
    let (mark, _) = standing(status);
    match status {
        Status::Secure => style::good(mark),
        Status::Weak => style::notice(mark),
        Status::Fair => mark.to_owned(),
        Status::New => style::dim(mark),
    }
}

pub fn key() -> String {
    join(STANDINGS.map(|(status, ..)| format!("{} {}", mark(status), standing(status).1)), "   ")
}

/// A mark for each topic, strand by strand. Plain lines name each topic instead.
pub fn strands(topics: &[SchoolTopic]) -> Option<Block> {
    let mut topics = topics.to_vec();
    topics.sort_by_key(|topic| topic.strand);
    let strands = Vec::from_iter(topics.chunk_by(|a, b| a.strand == b.strand));
    let name = |strand: &[SchoolTopic]| capitalised(&translated(strand[0].strand.name()));
    let margin = strands.iter().map(|strand| width_of(&name(strand))).max()?;
    let drawn = |strand: &&[SchoolTopic]| {
        let marks = join(strand.iter().map(|topic| mark(topic.status)), "");
        format!("  {} {marks}", padded(&name(strand), margin))
    };
    let in_words = |strand: &&[SchoolTopic]| {
        let row =
            |it: &SchoolTopic| format!("  {}", labelled(&named(it.name), &standing(it.status).1));
        blocks![name(strand), Vec::from_iter(strand.iter().map(row))]
    };
    let picture = blocks![Vec::from_iter(strands.iter().map(drawn)), format!("  {}", key())];
    Some(picture.or_plain(Block::from_iter(strands.iter().map(in_words))))
}

/// The commonest two of the `slips`, but none in a topic that has since become secure.
pub fn slips(slips: &[RepeatedSlip], topics: &[SchoolTopic]) -> Block {
    let is_open = |slip: &&RepeatedSlip| {
        topics.iter().any(|it| it.name == slip.topic && it.status != Status::Secure)
    };
    slips.iter().filter(is_open).take(2).map(slip).collect()
}

fn slip(RepeatedSlip { times, question, said, .. }: &RepeatedSlip) -> Block {
    let game = question.description();
    let told = layout::painted(game, &question.diagnose(said)).into_iter().next();
    let (question, said) = (layout::signed(question, true), game.shown(said));
    blocks![
        tr!(
            "The same slip {times} times this week, as in {said} for: {question}",
            times,
            said,
            question
        ),
        told.map(|line| format!("  {line}")),
    ]
}
