//! What someone at a real board types, and the notation that they type it in.

use brain_games::Refusal;
use brain_games::mastermind::{Code, Feedback, Size};
use brain_games::text::{Command, quote, tr, typed};

/// What may stand between a guess and its feedback, besides a space.
pub const SEPARATORS: [char; 2] = ['=', ':'];

pub enum Reply {
    Clue { guess: Code, feedback: Feedback, in_digits: bool },
    Undo,
    History,
    Help,
    Quit,
}

impl Reply {
    /// Feedback that names no guess is for the `advised` one.
    pub fn read(size: Size, advised: Code, text: &str) -> Result<Self, Refusal> {
        match Command::read(text) {
            Some(Command::Undo) => return Ok(Self::Undo),
            Some(Command::History) => return Ok(Self::History),
            Some(Command::Help) => return Ok(Self::Help),
            Some(Command::Quit) => return Ok(Self::Quit),
            _ => {}
        }
        let plain = typed::normalise(text);
        if let Some((guess, feedback)) = split(size, &plain) {
            let in_digits = is_in_digits(guess);
            let (guess, feedback) = (size.parse_code(guess)?, feedback.parse()?);
            return Ok(Self::Clue { guess, feedback, in_digits });
        }
        if size.parse_code(text).is_ok() {
            let guess = quote(&plain);
            return Err(Refusal::new(tr!(
                "{guess} needs its clue, such as {plain}=1,2",
                guess,
                plain
            )));
        }
        Ok(Self::Clue { guess: advised, feedback: text.parse()?, in_digits: false })
    }
}

/// The guess and the feedback, if `text` has both. One of them may be mistyped.
fn split(size: Size, text: &str) -> Option<(&str, &str)> {
    if text.parse::<Feedback>().is_ok() {
        return None;
    }
    if let Some(halves) = text.split_once(SEPARATORS) {
        return Some(halves);
    }
    if size.parse_code(text).is_ok() {
        return None;
    }
    // Either half may hold spaces too, so the cut is where one of them can be read.
    let cuts = || text.match_indices(' ').map(|(at, _)| (&text[..at], text[at..].trim_start()));
    cuts().find(|(guess, _)| size.parse_code(guess).is_ok()).or_else(|| {
        cuts().find(|(guess, feedback)| guess.len() > 1 && feedback.parse::<Feedback>().is_ok())
    })
}

/// Whether the guess that `clue` begins with is written in digits.
pub fn is_in_digits(clue: &str) -> bool {
    !typed::normalise(clue).chars().take_while(|c| !SEPARATORS.contains(c)).any(char::is_alphabetic)
}
