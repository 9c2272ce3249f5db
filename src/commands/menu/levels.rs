//! A game's list of levels, and what else it leads to.

use std::convert::identity;

use brain_games::mastermind::Solvable;
use brain_games::text::{Command, join, msg, named, tr, translated};
use brain_games::{Entry, Rng, Settings, Takes};

use super::Lobby;
use super::level_list::list;
use super::options;
use super::steps::{self, unless_back};
use crate::commands::solve;
use crate::console::{Console, Menu, style};
use crate::exit::{Exit, Result};
use crate::ui::{ladder, layout};

#[derive(Clone)]
enum Choice {
    Level(Settings),
    Custom,
    Options,
    Rules,
    Solve(Solvable),
}

pub fn choose(lobby: &mut Lobby, game: Entry) -> Result<Settings> {
    let visit = &mut *lobby.visit;
    let (ladder, recalled) = (visit.ladder(game), visit.recall(game.name()));
    // A script's lines, and a seed's questions, must be the same whatever has been cleared.
    let last = match recalled {
        _ if !visit.console.is_terminal() => game.settings(),
        Some(last) if !last.is_standard() || lobby.args.seed.seed.is_some() => last,
        _ if lobby.args.seed.seed.is_some() => {
            visit.aim().goal.level_of(game).unwrap_or(game.settings())
        }
        // A pupil's settings say whose school years are meant.
        _ => {
            let usual = visit.aim().goal.level_of(game).unwrap_or(game.settings());
            usual.at_level(visit.rung(&ladder))?
        }
    };
    let marks = visit.console.is_terminal().then(|| ladder::row(&ladder.marks));
    loop {
        let chosen = match steps::pick(lobby.console(), whole_list(&last, marks.as_deref()))? {
            Choice::Level(settings) => Some(settings),
            Choice::Custom => unless_back(ask_custom_level(lobby.console(), game))?,
            Choice::Options => unless_back(options::change(lobby.console(), &last))?,
            Choice::Rules => show_rules(lobby.console(), game).map(|()| None)?,
            Choice::Solve(solvable) => unless_back(solve(lobby, solvable)).map(|_| None)?,
        };
        if let Some(settings) = chosen {
            return Ok(settings);
        }
    }
}

fn whole_list(last: &Settings, marks: Option<&str>) -> Menu<Choice> {
    let mut menu = list(msg!("Level:"), last, identity).map(Choice::Level);
    let about = last.game().description();
    let heading = [style::bold(named(about.name)), translated(about.summary)];
    menu.heading = Some(join(heading.iter().map(String::as_str).chain(marks), " · "));
    add_custom(&mut menu, last.game(), Choice::Custom);
    if !last.is_standard() {
        let options = last.flags().replace("--", "");
        let words = last
            .named_level()
            .map_or(options.clone(), |level| tr!("{options}, at level {level}", options, level));
        menu.add_extra('l', msg!("last"), words, Choice::Level(last.clone()));
        menu.start_at("last");
    }
    if !about.options.is_empty() {
        menu.add_extra('o', msg!("options"), msg!("change what is asked"), Choice::Options);
    }
    if let Some(solvable) = Solvable::of(last.game()) {
        menu.add_extra('s', msg!("solve"), msg!("I break your code"), Choice::Solve(solvable));
    }
    menu.add('r', msg!("rules"), msg!("how to play"), Choice::Rules)
        .also(Command::Help.spellings());
    menu
}

fn show_rules(console: &mut Console, game: Entry) -> Result {
    let legend = game.settings().deal(&mut Rng::new(0)).legend();
    console.say(translated(game.description().rules))?;
    console.say_all(layout::painted(game.description(), &legend))
}

/// Asks for each part of the size in turn. Going back leads to the part before.
fn ask_custom_level(console: &mut Console, game: Entry) -> Result<Settings> {
    let parts = Vec::from_iter(game.description().options.iter().filter(|it| it.replaces_level));
    loop {
        let mut replies = Vec::new();
        while let Some(part) = parts.get(replies.len()) {
            let prompt = options::prompt(part);
            let read = |reply: &str| part.read(reply).map(|_| reply.to_owned());
            match unless_back(console.ask(&prompt, None, read))? {
                Some(reply) => replies.push((part.name, reply)),
                None => drop(replies.pop().ok_or(Exit::Back)?),
            }
        }
        let options = replies.iter().map(|(name, reply)| (*name, reply.as_str()));
        match game.settings().with_options(options) {
            Ok(settings) => return Ok(settings),
            Err(reason) => console.refuse(reason)?,
        }
    }
}

fn solve(lobby: &mut Lobby, Solvable { game, size }: Solvable) -> Result {
    let last = lobby.visit.recall(game.name()).unwrap_or(game.settings());
    let choose_size = |lobby: &mut Lobby| {
        let mut sizes = list(msg!("How big is your code?"), &last, identity).map(Some);
        add_custom(&mut sizes, game, None);
        steps::pick(lobby.console(), sizes)
    };
    lobby.then(choose_size, |lobby, level| {
        let settings = level.map_or_else(|| ask_custom_level(lobby.console(), game), Ok)?;
        solve::play_along(lobby.console(), size(&settings)?)
    })
}

/// The row after the levels, for a game whose size the player can set.
fn add_custom<T>(menu: &mut Menu<T>, game: Entry, choice: T) {
    if let Some(option) = game.description().options.iter().find(|option| option.replaces_level) {
        let about = if option.takes == Takes::Grid {
            msg!("your own puzzle")
        } else {
            msg!("your own size")
        };
        menu.add(game.levels().count() + 1, "custom", about, choice);
    }
}
