//! `brain-games`: the menu. Each row's value says what it opens.

mod family;
mod home;
mod homework;
mod level_list;
mod levels;
mod lobby;
mod options;
mod puzzles;
mod records;
mod steps;
mod tables;
mod ways;
mod worksheet;

use super::flags::PlayArgs;
use crate::exit::Result;
use crate::reports::home::Home;
use crate::store::Moment;
use crate::ui::Visit;
use home::Choice;
use lobby::Lobby;

pub fn run(visit: &mut Visit, args: &PlayArgs) -> Result {
    let mut lobby = Lobby::new(visit, args);
    loop {
        let (player, now) = (lobby.visit.player(), Moment::now());
        let known = lobby.visit.peek(|store| Home::read(store, player, now).map(Some));
        let home = known.unwrap_or_else(|| Home::of_a_newcomer(now));
        let mut menu = home::menu(&home, player, lobby.visit.console.is_terminal());
        // A script's bare Enter must mean the same whatever was played.
        if lobby.console().is_terminal() {
            menu.start_at(home::likeliest(&home));
        }
        let shown = match *lobby.console().choose(&menu)? {
            Choice::Game(game) => ways::game(&mut lobby, game),
            Choice::Open(page) => page(&mut lobby),
            Choice::Quit => return Ok(()),
        };
        steps::unless_back(shown)?;
    }
}
