//! A game's options, to change one by one. A value is text, as it would follow the flag.

use brain_games::text::{join, msg, printable, tr, translated};
use brain_games::{Entry, GameOption, Settings, Takes};

use super::level_list;
use super::steps::{self, unless_back};
use crate::commands::flags::GameFlags;
use crate::console::{Console, Menu};
use crate::exit::{Exit, Result};

#[derive(Clone, Copy)]
enum Row {
    Level,
    Option(&'static GameOption),
    Start,
}

/// Lets the player change `current` until they choose to start. A change that cannot be played is
/// refused at once.
pub fn change(console: &mut Console, current: &Settings) -> Result<Settings> {
    let (game, level) = (current.game(), Some(current.level().to_string()));
    let mut flags = GameFlags { level, options: current.typed_options() };
    loop {
        let settings = flags.settings(game)?;
        let changed = match steps::pick(console, menu(&settings, &flags))? {
            Row::Level => with_level(console, game, flags.clone()),
            Row::Option(option) => with_option(console, option, flags.clone()),
            Row::Start => return Ok(settings),
        };
        let Some(changed) = unless_back(changed)? else { continue };
        match changed.settings(game) {
            Ok(_) => flags = changed,
            Err(Exit::Usage(why)) => console.refuse(why)?,
            Err(other) => return Err(other),
        }
    }
}

fn menu(settings: &Settings, flags: &GameFlags) -> Menu<Row> {
    let mut menu = Menu::new(msg!("Options:"), None);
    menu.add(1, msg!("level"), settings.level_name(), Row::Level);
    for (key, option) in (2..).zip(settings.game().description().options) {
        let value = describe(option, value_of(flags, option));
        menu.add(key, option.name, value, Row::Option(option))
            .aside(translated(option.help))
            .also(option.aliases);
    }
    menu.add('s', msg!("start"), msg!("with these"), Row::Start);
    menu.start_at("start");
    menu
}

fn value_of<'a>(flags: &'a GameFlags, option: &GameOption) -> Option<&'a str> {
    flags.options.iter().find(|(name, _)| *name == option.name).map(|(_, value)| value.as_str())
}

fn with_level(console: &mut Console, game: Entry, mut flags: GameFlags) -> Result<GameFlags> {
    let (current, options) = (flags.settings(game)?, game.description().options);
    flags
        .options
        .retain(|(name, _)| !options.iter().any(|it| it.replaces_level && it.name == *name));
    let at =
        |level: &Settings| GameFlags { level: Some(level.level().to_string()), ..flags.clone() };
    let list = level_list::list(msg!("Level:"), &current, |level| {
        at(&level).settings(game).unwrap_or(level)
    });
    Ok(at(&steps::pick(console, list)?))
}

fn with_option(
    console: &mut Console,
    option: &GameOption,
    mut flags: GameFlags,
) -> Result<GameFlags> {
    let value = ask(console, option, value_of(&flags, option))?;
    flags.options.retain(|(name, _)| *name != option.name);
    flags.options.extend(value.map(|value| (option.name, value)));
    Ok(flags)
}

pub fn prompt(option: &GameOption) -> String {
    tr!("{what} ({choices}):", what = translated(option.help), choices = option.valid_values())
}

fn describe(option: &GameOption, value: Option<&str>) -> String {
    let words = match value {
        Some("") => msg!("on"),
        Some(value) => value,
        None if option.takes == Takes::Nothing => msg!("off"),
        None => msg!("as usual"),
    };
    words.to_owned()
}

/// The value that replaces `current`, or none to leave the option out.
fn ask(
    console: &mut Console,
    option: &GameOption,
    current: Option<&str>,
) -> Result<Option<String>> {
    if option.takes == Takes::Nothing {
        return Ok(current.is_none().then(String::new));
    }
    let value = if let Takes::Words(words) = option.takes {
        let items = Vec::from_iter(words.iter().map(ToString::to_string));
        let set = current.and_then(|value| option.read(value).ok()).unwrap_or_default();
        let ticked = Vec::from_iter(set.into_iter().map(|at| at as usize));
        join(
            steps::tick(console, &translated(option.help), &items, &ticked)?
                .iter()
                .map(|&at| words[at]),
            ",",
        )
    } else {
        steps::ask(
            console,
            &prompt(option),
            &tr!("Type a value, or just Enter for the usual."),
            |reply| match printable(reply).trim() {
                "" => Ok(String::new()),
                reply => option.read(reply).map(|_| reply.to_owned()),
            },
        )?
    };
    Ok(Some(value).filter(|value| !value.is_empty()))
}
