//! Finding settings that really ask what a player should work on.

use super::supply::nearest_first;
use crate::api::{Entry, Question, Rng, Settings, Skill};

/// How many questions of a level show what it asks.
const SAMPLE: usize = 80;
/// A drill asks what is wanted at least so many times among them.
const OFTEN: usize = 22;
/// A level that asks it less than this cannot be said to have it.
const SOMETIMES: usize = 6;
/// Dealing takes time, so a level is given up once it is more than this behind the wanted rate.
const SLACK: usize = 2;
/// A level further than this from the one that is aimed at would be too easy, or too hard.
const REACH: usize = 2;

/// The level that a drill should be nearest to.
#[derive(Clone, Copy)]
pub struct Aim {
    pub level: usize,
    /// Any level above this is too hard for the player.
    pub highest: usize,
}

/// Settings near the `aim` that often ask `skill`. None if those levels seldom do.
pub fn skill_drill(game: Entry, skill: &Skill, aim: Aim) -> Option<Settings> {
    drill(game, &skill.flags, aim, OFTEN, |question| question.skills().contains(skill))
}

/// The level nearest the `aim` that has `skill` at all, for the trainer to pick it out of.
pub fn skill_level(game: Entry, skill: &Skill, aim: Aim) -> Option<usize> {
    let has_skill = |question: &Question| question.skills().contains(skill);
    drill(game, &skill.flags, aim, SOMETIMES, has_skill).map(|settings| settings.level())
}

/// Settings that often ask the topic of `like`, at `level` or near it.
pub fn topic_drill(like: &Question, level: Option<usize>) -> Option<Settings> {
    let game = like.settings().game();
    let level = level.unwrap_or(game.settings().level());
    let is_alike = |question: &Question| question.topic() == like.topic();
    drill(game, &like.topic_flags(), Aim { level, highest: level + REACH }, OFTEN, is_alike)
}

fn drill(
    game: Entry,
    flags: &str,
    aim: Aim,
    times: usize,
    is_wanted: impl Fn(&Question) -> bool,
) -> Option<Settings> {
    let asks_enough = |settings: &Settings| {
        let (mut rng, mut found) = (Rng::new(0), 0);
        let keeps_up = (1..=SAMPLE).all(|dealt| {
            found += usize::from(is_wanted(&settings.deal(&mut rng)));
            found + SLACK >= dealt * times / SAMPLE
        });
        keeps_up && found >= times
    };
    nearest_first(game, aim.level)
        .filter(|&level| level + REACH >= aim.level && level <= aim.highest)
        .filter_map(|level| Settings::new(game, level).with_flags(flags).ok())
        .find(asks_enough)
}
