//! A ladder as marks and in words, and the news of a step on it.

use std::time::Duration;

use brain_games::modes::{Attempt, Ladder, Marks};
use brain_games::text::{count, join, labelled, named, tr, translated};
use brain_games::{Entry, Par};

use super::Visit;
use crate::console::{Block, blocks, style};

impl Visit {
    /// They are a newcomer's if the records are not in use.
    pub fn marks(&self, games: &[Entry]) -> Vec<Marks> {
        let known = self.peek(|store| store.marks_in(self.player(), games).map(Some));
        known.unwrap_or_else(|| games.iter().map(|&game| Marks::of(game, [])).collect())
    }

    /// It is a newcomer's if the records are not in use.
    pub fn ladder(&self, game: Entry) -> Ladder {
        let known = self.peek(|store| store.ladder(self.player(), game).map(Some));
        known.unwrap_or_else(|| Ladder::of(game, []))
    }

    /// The level to play next. A newcomer's suits their school year, if they have one.
    pub fn rung(&mut self, ladder: &Ladder) -> usize {
        let game = ladder.marks.game;
        ladder.rung(|| self.aim().goal.level_of(game).unwrap_or(game.settings()).level())
    }
}

/// A mark for each level: starred, cleared or still to clear.
pub fn row(marks: &Marks) -> String {
    let mark = |(level, has_star): (usize, &bool)| match has_star {
        true => '★',
        false if level <= marks.cleared => '●',
        false => '○',
    };
    (1..).zip(&marks.stars).map(mark).collect()
}

fn painted(marks: &Marks) -> String {
    let paint = |mark| match mark {
        '★' => style::notice(mark),
        '●' => style::good(mark),
        _ => style::dim(mark),
    };
    join(row(marks).chars().map(paint), "")
}

/// `4 of 10 levels, 2 stars`.
pub fn in_words(cleared: usize, levels: usize, stars: usize) -> String {
    let levels = tr!("{cleared} of {levels} levels", cleared, levels);
    if stars == 0 { levels } else { format!("{levels}, {}", count(stars, "star")) }
}

/// The marks with a key to them, or in plain lines the words.
pub fn whole(marks: &Marks) -> Block {
    let words = in_words(marks.cleared, marks.levels(), marks.star_count());
    let key = style::dim(tr!("● cleared, ★ within par"));
    Block::from(format!("{}  {words}  {key}", painted(marks)))
        .or_plain(tr!("Cleared: {words}.", words))
}

/// `level 7, up to 260`.
pub fn level(game: Entry, number: usize) -> String {
    let level = &game.description().levels[number - 1];
    let name = tr!("level {level}", level = named(level.name));
    if level.about.is_empty() { name } else { format!("{name}, {}", translated(level.about)) }
}

/// Where a game is about to be played.
pub fn opening(marks: &Marks, number: usize) -> String {
    format!(
        "{}  {}",
        painted(marks),
        labelled(&named(marks.game.name()), &level(marks.game, number))
    )
}

/// What the `attempt` took and its par, each with its unit.
pub fn beside_par(game: Entry, attempt: &Attempt) -> Option<[String; 2]> {
    let (about, (taken, par)) = (game.description(), attempt.beside_par(game)?);
    Some([taken, par].map(|amount| match about.par {
        Some(Par::Moves(_)) if about.secret.is_some() => count(amount, "guess"),
        Some(Par::Moves(_)) => count(amount, "move"),
        _ => style::clock(Duration::from_secs(amount.into())),
    }))
}

/// What there is to say of an `attempt`, which the `marks` have taken in.
pub fn news(marks: &Marks, attempt: &Attempt) -> Block {
    let game = marks.game;
    let level = named(game.description().levels[attempt.level - 1].name);
    if !attempt.clears(game) {
        let is_spoilt = attempt.is_won() && attempt.is_helped && marks.cleared < attempt.level;
        let advice = is_spoilt.then(|| tr!("To clear level {level}, win it without help.", level));
        return Block::from(advice).only_on_a_terminal();
    }
    let words = match (beside_par(game, attempt), attempt.is_within_par(game)) {
        (Some([taken, par]), true) => {
            tr!(
                "Level {level} cleared in {taken}, within its par of {par}: a star!",
                level,
                taken,
                par
            )
        }
        (Some([taken, par]), false) => {
            tr!(
                "Level {level} cleared in {taken}. Its par, for a star, is {par}.",
                level,
                taken,
                par
            )
        }
        (None, _) => tr!("Level {level} cleared: a star!", level),
    };
    blocks![format!("{}  {}", style::good(&words), painted(marks))].or_plain(words)
}

/// Names the level that follows a game at the level `from`, if it is another or there is none above.
pub fn next(marks: &Marks, from: usize, to: usize) -> Option<String> {
    let level = level(marks.game, to);
    match to.cmp(&from) {
        std::cmp::Ordering::Greater => Some(tr!("Next: {next}.", next = level)),
        std::cmp::Ordering::Less => Some(tr!("Next, a step down: {level}.", level)),
        std::cmp::Ordering::Equal if marks.cleared < marks.levels() || from < marks.levels() => {
            None
        }
        std::cmp::Ordering::Equal => {
            Some(match marks.stars.iter().position(|&has_star| !has_star) {
                Some(at) => tr!(
                    "This is the top level. Level {level} still has a star to win.",
                    level = named(marks.game.description().levels[at].name)
                ),
                None => tr!("This is the top level, and you have every star!"),
            })
        }
    }
}
