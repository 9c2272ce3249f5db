//! What the menu's steps share: lists with a way back, and ticking.

use brain_games::Entry;
use brain_games::modes::Marks;
use brain_games::text::{Command, join, list, msg, quote, tr, translated, typed};

use crate::console::{Console, Menu, padded};
use crate::exit::{Exit, Result};
use crate::ui::ladder;

/// The result of a step, or none if the player went back from it.
pub fn unless_back<T>(step: Result<T>) -> Result<Option<T>> {
    match step {
        Err(Exit::Back) => Ok(None),
        other => other.map(Some),
    }
}

pub fn help(console: &mut Console) -> Result {
    console.say(tr!(
        "Type the key or the name of a row, then Enter. 0 goes back, or from the top leaves."
    ))?;
    console.pause(&tr!("Press a key for the list."))
}

pub fn add_help<T>(menu: &mut Menu<T>, value: T) {
    menu.add_unlisted("help", msg!("how to choose"), value).also(Command::Help.spellings());
}

enum Picked<T> {
    Row(T),
    Help,
    Back,
}

/// Chooses from `menu`, with a last row that goes back as Esc does.
pub fn pick<T: Clone>(console: &mut Console, menu: Menu<T>) -> Result<T> {
    let mut menu = menu.map(Picked::Row);
    menu.add(0, msg!("back"), "", Picked::Back).also(Command::Quit.spellings());
    add_help(&mut menu, Picked::Help);
    loop {
        match console.choose(&menu)? {
            Picked::Row(value) => return Ok(value.clone()),
            Picked::Help => help(console)?,
            Picked::Back => return Err(Exit::Back),
        }
    }
}

/// A list of names, each with a few words and a value. Enter chooses the first.
pub fn numbered<T: Copy>(prompt: &'static str, rows: &[(&'static str, &str, T)]) -> Menu<T> {
    let mut menu = Menu::new(prompt, Some(0));
    for (key, &(name, about, value)) in (1..).zip(rows) {
        menu.add(key, name, about, value);
    }
    menu
}

pub fn game_list(prompt: &'static str, games: &[Entry]) -> Menu<Entry> {
    let mut menu = Menu::new(prompt, None);
    for (key, &game) in (1..).zip(games) {
        let about = game.description();
        menu.add(key, about.name, about.summary, game).also(about.aliases);
    }
    menu
}

/// The same list with each game's ladder, in marks on a terminal and otherwise in words.
pub fn ladder_list(prompt: &'static str, games: &[Marks], is_terminal: bool) -> Menu<Entry> {
    let (mut menu, widest) = (Menu::new(prompt, None), games.iter().map(Marks::levels).max());
    for (key, it) in (1..).zip(games) {
        let (game, summary) = (it.game.description(), translated(it.game.description().summary));
        if is_terminal {
            let marks = padded(&ladder::row(it), widest.unwrap_or(0));
            menu.add(key, game.name, format!("{marks}  {summary}"), it.game);
        } else {
            let words = (it.cleared > 0)
                .then(|| ladder::in_words(it.cleared, it.levels(), it.star_count()));
            menu.add(key, game.name, summary, it.game).aside(words.unwrap_or_default());
        }
        menu.also(game.aliases);
    }
    menu
}

pub fn pick_game(console: &mut Console, games: &[Entry]) -> Result<Entry> {
    pick(console, game_list(msg!("Game:"), games))
}

/// Asks until `parse` accepts the reply. Help says the `advice`, and quit goes back.
pub fn ask<T, E: ToString>(
    console: &mut Console,
    prompt: &str,
    advice: &str,
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<T> {
    let read = |reply: &str| match Command::read(reply) {
        Some(Command::Quit) => Ok(None),
        Some(Command::Help) => Err(tr!("{advice} Type q to go back.", advice)),
        _ => parse(reply).map(Some).map_err(|why| why.to_string()),
    };
    console.ask(prompt, None, read)?.ok_or(Exit::Back)
}

/// The positions of some of `items`, in order: ticked on a terminal, and else typed as a list.
pub fn tick(
    console: &mut Console,
    what: &str,
    items: &[String],
    ticked: &[usize],
) -> Result<Vec<usize>> {
    if let Some(ticked) = console.tick(&tr!("{what}:", what), items, ticked)? {
        return Ok(ticked);
    }
    let advice = tr!("Choose from {items}, with commas between.", items = list(items, "and"));
    let read = |reply: &str| {
        let reply = typed::normalise(reply);
        if reply == "0" {
            return Ok(None);
        }
        let named = Vec::from_iter(typed::items(&reply));
        if let Some(unknown) = named.iter().find(|&name| !items.iter().any(|item| item == name)) {
            return Err(tr!(
                "There is no choice {unknown}. {advice} 0 goes back.",
                advice,
                unknown = quote(unknown)
            ));
        }
        Ok(Some((0..items.len()).filter(|&at| named.contains(&items[at].as_str())).collect()))
    };
    ask(console, &tr!("{what} ({choices}):", what, choices = join(items, ", ")), &advice, read)?
        .ok_or(Exit::Back)
}
