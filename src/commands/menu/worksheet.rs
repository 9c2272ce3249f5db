//! A worksheet from the menu, saved as a file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, PathBuf};

use brain_games::Settings;
use brain_games::text::{msg, printable, tr, translated};

use super::lobby::NO_RECORDS;
use super::{Lobby, levels, steps};
use crate::commands::flags::quizzes_or_all;
use crate::commands::worksheet;
use crate::exit::{Exit, Result};

const QUESTIONS: u32 = 20;

pub fn open(lobby: &mut Lobby) -> Result {
    let pick = |lobby: &mut Lobby| {
        let mut sources = steps::game_list(msg!("Game:"), &quizzes_or_all(&[])).map(Some);
        sources.add('m', msg!("misses"), msg!("the questions that you got wrong"), None);
        steps::pick(lobby.console(), sources)
    };
    lobby.then(pick, |lobby, game| match game {
        Some(game) => levels::choose(lobby, game).and_then(|settings| write(lobby, settings)),
        None => write_misses(lobby),
    })
}

pub fn write(lobby: &mut Lobby, settings: Settings) -> Result {
    // Whoever prints a sheet is seldom the one who fills it in, so its name is left blank.
    hand_over(lobby, &worksheet::web_page(settings, QUESTIONS, lobby.args.seed)?)
}

fn write_misses(lobby: &mut Lobby) -> Result {
    let player = lobby.visit.player().clone();
    let page = lobby.visit.read(|store, it| worksheet::web_page_of_misses(store, it, QUESTIONS));
    let why_not = match page {
        Some(Some(page)) => return hand_over(lobby, &page),
        Some(None) => tr!("There are no misses by {player} to make a sheet from.", player),
        None => translated(NO_RECORDS),
    };
    lobby.console().say(why_not)?;
    Err(Exit::Back)
}

fn hand_over(lobby: &mut Lobby, page: &str) -> Result {
    lobby.show(|visit| match save(page) {
        Ok(path) => visit.console.say(tr!(
            "The worksheet and its answers are in\n{file}\nOpen that in a browser to print it.",
            file = printable(&path.to_string_lossy())
        )),
        Err(why) => {
            visit.console.warn(&tr!(
                "The worksheet cannot be saved in this folder: {why}. Start from another one.",
                why
            ));
            Ok(())
        }
    })
}

/// Writes a new file in the current folder, under the first name that is free.
fn save(page: &str) -> io::Result<PathBuf> {
    let (mut path, mut number) = (path::absolute("worksheet.html")?, 1);
    let mut file = loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => break created?,
        }
        path.set_file_name(format!("worksheet-{number}.html"));
    };
    writeln!(file, "{page}").inspect_err(|_| _ = fs::remove_file(&path))?;
    Ok(path)
}
