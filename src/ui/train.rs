//! What a run of training has changed.

use brain_games::engine::Session;
use brain_games::text::{msg, named, tr, translated};
use brain_games::training::Subject;

use super::Visit;
use super::result;
use crate::console::{Table, blocks, style};
use crate::exit::Result;

pub const RATING_KEY: &str = msg!("A rating of 1000 is a game's middle level, and 1500 its top.");

pub fn show_changes(visit: &mut Visit, subjects: &[Subject], session: &Session) -> Result {
    let played = session.played();
    let mut sheet = result::of_practice(visit, session);
    sheet.next = next_step(session);
    let mut table = Table::new(&[msg!("Game"), msg!(">Rating"), msg!(">Change"), msg!(">Level")]);
    for subject in subjects {
        let (before, after) = (subject.rating(&[]), subject.rating(played));
        let change = format!("{:+}", after.points() - before.points());
        if played.iter().any(|round| round.question.settings().game() == subject.game) {
            let game = named(subject.game.name());
            let level = subject.game.description().levels[after.level() - 1].name;
            table.add([game, after.points().to_string(), change, level.to_owned()]);
        }
    }
    sheet.details.push(blocks![table, style::dim(translated(RATING_KEY))]);
    sheet.show(&mut visit.console)
}

pub fn next_step(session: &Session) -> Option<String> {
    session.missed().next().map(|_| tr!("Next: train again, and your misses will come back."))
}
