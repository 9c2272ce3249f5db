//! Asking for one of a game's options. A value is text, as it would follow the flag.

use brain_games::text::{join, printable};
use brain_games::{GameOption, Takes};

use super::steps;
use crate::console::Console;
use crate::exit::Result;

pub fn describe(option: &GameOption, value: Option<&str>) -> String {
    let words = match value {
        Some("") => "on",
        Some(value) => value,
        None if option.takes == Takes::Nothing => "off",
        None => "as usual",
    };
    words.to_owned()
}

/// The value that replaces `current`, or none to leave the option out.
pub fn ask(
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
        join(steps::tick(console, option.help, &items, &ticked)?.iter().map(|&at| words[at]), ",")
    } else {
        let prompt = format!("{} ({}):", option.help, option.valid_values());
        steps::ask(console, &prompt, "Type a value, or just Enter for the usual.", |reply| {
            match printable(reply).trim() {
                "" => Ok(String::new()),
                reply => option.read(reply).map(|_| reply.to_owned()),
            }
        })?
    };
    Ok(Some(value).filter(|value| !value.is_empty()))
}
