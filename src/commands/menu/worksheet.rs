//! A worksheet from the menu, saved as a file.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{self, PathBuf};

use brain_games::Settings;
use brain_games::text::printable;

use super::{Lobby, ways};
use crate::cli::quizzes_or_all;
use crate::commands::worksheet;
use crate::exit::Result;

const QUESTIONS: u16 = 20;

pub fn open(lobby: &mut Lobby) -> Result {
    let settings = ways::choose_settings(lobby, &quizzes_or_all(&[]))?;
    write(lobby, settings)
}

pub fn write(lobby: &mut Lobby, settings: Settings) -> Result {
    // Whoever prints a sheet is seldom the one who fills it in, so its name is left blank.
    let page = worksheet::web_page(settings, QUESTIONS, lobby.args.seed)?;
    lobby.show(|visit| match save(&page) {
        Ok(path) => visit.console.say(format!(
            "The worksheet and its answers are in\n{}\nOpen that in a browser to print it.",
            printable(&path.to_string_lossy())
        )),
        Err(why) => {
            visit.console.warn(&format!(
                "The worksheet cannot be saved in this folder: {why}. Start from another one."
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
