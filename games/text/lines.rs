//! Fitting prose to the lines of a screen.

use std::fmt::Display;

const SCREEN_WIDTH: usize = 80;

/// `letters` between the backticks that tell a front end to colour them as pegs.
pub(crate) fn pegs(letters: impl Display) -> String {
    format!("`{letters}`")
}

/// Whether no line is too long for a screen.
pub(crate) fn fit(lines: &[String]) -> bool {
    lines.iter().all(|line| width(line) <= SCREEN_WIDTH)
}

/// The first of several wordings of the same thing that fits a screen.
pub(crate) fn first_that_fits<const N: usize>(wordings: [Vec<String>; N]) -> Option<Vec<String>> {
    wordings.into_iter().find(|lines| fit(lines))
}

/// `pieces` with spaces between them, on as few lines of a screen as hold them unbroken.
pub fn filled(pieces: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        let piece = piece.as_ref();
        match lines.last_mut() {
            Some(line) if width(line) + width(piece) < SCREEN_WIDTH => {
                *line += &format!(" {piece}")
            }
            _ => lines.push(piece.to_owned()),
        }
    }
    lines
}

fn width(text: &str) -> usize {
    text.chars().filter(|&c| c != '`').count()
}
