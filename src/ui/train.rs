//! What a run of training has changed.

use brain_games::engine::Session;
use brain_games::training::Subject;

use super::summary;
use crate::console::{Console, Table, style};
use crate::exit::Result;

pub const RATING_KEY: &str = "A rating of 1000 is a game's middle level, and 1500 its top.";

pub fn show_changes(console: &mut Console, subjects: &[Subject], session: &Session) -> Result {
    let played = session.played();
    if played.is_empty() {
        return Ok(());
    }
    summary::count_right(console, session)?;
    let mut table = Table::new(&["Game", ">Rating", ">Change", ">Level"]);
    for subject in subjects {
        let (before, after) = (subject.rating(&[]), subject.rating(played));
        let change = format!("{:+}", after.points() - before.points());
        if played.iter().any(|round| round.question.settings().game() == subject.game) {
            let game = subject.game.name().to_owned();
            let level = subject.game.description().levels[after.level() - 1].name;
            table.add([game, after.points().to_string(), change, level.to_owned()]);
        }
    }
    console.show(&table)?;
    console.say(style::dim(RATING_KEY))
}
