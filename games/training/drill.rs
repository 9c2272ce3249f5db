//! Finding settings that really ask what a player should work on.

use super::supply::nearest_first;
use crate::api::{Entry, Question, Rng, Settings, Skill};

/// How many questions of a level show what it asks.
const SAMPLE: usize = 80;
/// A drill asks what is wanted at least so many times among them.
const OFTEN: usize = 22;
/// Dealing takes time, so a level is given up once it is more than this behind that rate.
const SLACK: usize = 2;
/// A level further than this from the player's would be too hard or too easy.
const REACH: usize = 2;

/// Settings that often ask `skill`, at `level` or near it. None if those levels seldom do.
pub fn skill_drill(game: Entry, skill: &Skill, level: Option<usize>) -> Option<Settings> {
    drill(game, &skill.flags, level, |question| question.skills().contains(skill))
}

/// The same for the topic of `like`.
pub fn topic_drill(like: &Question, level: Option<usize>) -> Option<Settings> {
    let is_alike = |question: &Question| question.topic() == like.topic();
    drill(like.settings().game(), &like.topic_flags(), level, is_alike)
}

fn drill(
    game: Entry,
    flags: &str,
    level: Option<usize>,
    is_wanted: impl Fn(&Question) -> bool,
) -> Option<Settings> {
    let own = level.unwrap_or(game.settings().level());
    let asks_often = |settings: &Settings| {
        let (mut rng, mut found) = (Rng::new(0), 0);
        let keeps_up = (1..=SAMPLE).all(|dealt| {
            found += usize::from(is_wanted(&settings.deal(&mut rng)));
            found + SLACK >= dealt * OFTEN / SAMPLE
        });
        keeps_up && found >= OFTEN
    };
    nearest_first(game, own)
        .take_while(|level| level.abs_diff(own) <= REACH)
        .filter_map(|level| Settings::new(game, level).with_flags(flags).ok())
        .find(asks_often)
}
