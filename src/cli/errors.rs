//! What is printed when clap stops: help, the version or a mistake.

use crate::language;
use crate::store::Recorder;
use std::ffi::OsString;
use std::io::{self, IsTerminal};

use brain_games::text::{Language, is_unprintable, join, printable, quote, tr, translated};
use clap::error::{ContextKind, Error, ErrorKind};

use super::help;
use crate::console::takes_colour;
use crate::exit::Exit;

/// Words that people try as commands, and what they are after.
const INSTEAD: [(&str, &str); 4] = [
    ("tables", "train --tables 2-12"),
    ("80in8", "exam 80in8"),
    ("practice", "calc --practice"),
    ("backup", "export > backup.json"),
];

pub fn presentable(error: Error, arguments: &[OsString]) -> Exit {
    // clap repeats a bad argument as it came, escape codes and all.
    let clean =
        |word: &OsString| printable(&word.to_string_lossy().replace(is_unprintable, "\u{fffd}"));
    let words = Vec::from_iter(arguments.iter().map(clean));
    let has = |flag: &str| words.iter().any(|word| word == flag);

    if !has("--plain") && io::stdin().is_terminal() && io::stdout().is_terminal() {
        language::follow_the_player(|| Recorder::new(true).peek(|store| store.language(None)));
    }
    if let Some(advice) = words.get(1).and_then(|first| instead_of(first)) {
        return Exit::Usage(advice);
    }
    // Laying out the help takes time, so it is only done once help is wanted.
    let command = match error.kind() {
        ErrorKind::DisplayHelp if has("-h") => help::with_pages(super::command(), help::short),
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            help::with_pages(super::command(), help::whole)
        }
        _ => super::command(),
    };
    let error = without_misleading_tip(command.try_get_matches_from(&words).err().unwrap_or(error));

    let text = |is_coloured: bool| match error.render() {
        text if is_coloured => text.ansi().to_string(),
        text => text.to_string(),
    };
    if let Some(reason) = in_own_words(&error).filter(|_| Language::current() != Language::ENGLISH)
    {
        Exit::Usage(reason + " " + &tr!("There is more with --help."))
    } else if error.use_stderr() {
        Exit::Unparsed(text(!has("--plain") && takes_colour(io::stderr())))
    } else {
        Exit::Help(text(!has("--plain") && takes_colour(io::stdout())))
    }
}

/// clap words its errors only in English.
fn in_own_words(error: &Error) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    // A flag is shown with the word for its value, as in `--time <SECONDS>`.
    let usage = |kind| {
        let own = |piece: &str| {
            piece.strip_suffix('>').map_or(piece.to_owned(), |word| translated(word) + ">")
        };
        String::from_iter(part(kind).split_inclusive(['<', '>']).map(own))
    };
    let (flag, value) = (usage(ContextKind::InvalidArg), part(ContextKind::InvalidValue));
    let reason = match error.kind() {
        ErrorKind::UnknownArgument => tr!("{word} is not expected here.", word = quote(&flag)),
        ErrorKind::InvalidSubcommand => {
            tr!("There is no command {word}.", word = quote(&part(ContextKind::InvalidSubcommand)))
        }
        ErrorKind::MissingRequiredArgument => tr!("This is missing: {flag}.", flag),
        ErrorKind::ArgumentConflict => {
            tr!("{flag} cannot be used with {other}.", flag, other = usage(ContextKind::PriorArg))
        }
        ErrorKind::InvalidValue if value.is_empty() => tr!("{flag} needs a value.", flag),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            tr!("{value} is no good for {flag}.", flag, value = quote(&value))
        }
        _ => return None,
    };
    let meant = part(ContextKind::SuggestedArg) + &part(ContextKind::SuggestedSubcommand);
    let meant = (!meant.is_empty()).then(|| tr!("Did you mean {near}?", near = meant));
    let cause = std::error::Error::source(error).map(ToString::to_string);
    Some(join([reason].into_iter().chain(cause).chain(meant), " "))
}

fn instead_of(typed: &str) -> Option<String> {
    let (word, command) = INSTEAD.into_iter().find(|&(word, _)| word == typed)?;
    Some(tr!("There is no command '{word}'. Try: brain-games {command}", word, command))
}

/// No value here starts with dashes, so clap's tip on how to pass one does not help.
fn without_misleading_tip(mut error: Error) -> Error {
    if error.get(ContextKind::Suggested).is_some_and(|tip| tip.to_string().contains("as a value")) {
        error.remove(ContextKind::Suggested);
    }
    error
}
