//! A player's latest misses.

use brain_games::text::count;
use unicode_width::UnicodeWidthChar;

use crate::console::{Console, style};
use crate::exit::Result;
use crate::reports::stats::Misses;

/// The columns that a question may take, and an answer. The JSON has them whole.
const QUESTION: usize = 64;
const ANSWER: usize = 20;

pub fn show_misses(console: &mut Console, Misses { player, misses }: &Misses) -> Result {
    let Some(player) = player.as_ref().filter(|_| !misses.is_empty()) else {
        return console.say("No misses so far.");
    };
    console.say(style::bold(format!("{player}'s latest misses")))?;
    for miss in misses {
        let day = style::dim(miss.at.date().strftime("%a %e %b"));
        let solution = style::bold(shortened(&miss.solution, ANSWER));
        let what = if let Some(level) = &miss.secret_level {
            let (level, guesses) = (shortened(level, ANSWER), count(miss.attempts, "guess"));
            format!("at level {level}: {solution} was not found in {guesses}")
        } else {
            let said = match miss.answer.as_str() {
                "" => "not answered".to_owned(),
                answer => format!("said {}", shortened(answer, ANSWER)),
            };
            format!("{} → {solution} ({said})", shortened(&miss.question, QUESTION))
        };
        console.say(format!("{day}  {} {what}", miss.game))?;
    }
    Ok(())
}

/// As much of `text` as fits in `columns`, with an ellipsis if that is not all.
fn shortened(text: &str, columns: usize) -> String {
    let mut used = 0;
    let overflow = text.char_indices().find(|(_, c)| {
        used += c.width().unwrap_or(1).max(1);
        used > columns
    });
    overflow.map_or_else(|| text.to_owned(), |(at, _)| format!("{}…", &text[..at]))
}
