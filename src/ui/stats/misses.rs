//! A player's latest misses.

use brain_games::text::{count, named, tr};
use unicode_width::UnicodeWidthChar;

use crate::console::{Block, style};
use crate::reports::stats::Misses;

/// The columns that a question may take, and an answer. The JSON has them whole.
const QUESTION: usize = 64;
const ANSWER: usize = 20;

pub fn misses(Misses { player, misses }: &Misses) -> Block {
    let Some(player) = player.as_ref().filter(|_| !misses.is_empty()) else {
        return tr!("No misses so far.").into();
    };
    let mut lines = vec![style::bold(tr!("{player}'s latest misses", player))];
    for miss in misses {
        let (day, game) = (
            style::dim(format!("{:>6}", style::day(miss.at.date()))),
            brain_games::find(&miss.game),
        );
        let shown = |answer: &str| {
            shortened(&game.map_or(answer.into(), |it| it.description().shown(answer)), ANSWER)
        };
        let solution = style::bold(shown(&miss.solution));
        let what = if let Some(level) = &miss.secret_level {
            let (level, guesses) =
                (shortened(&named(level), ANSWER), count(miss.attempts, "guess"));
            tr!("at level {level}: {solution} was not found in {guesses}", level, solution, guesses)
        } else if miss.solution.is_empty() {
            tr!("after {moves}", moves = count(miss.attempts, "move"))
        } else {
            let said = match miss.answer.as_str() {
                "" => tr!("not answered"),
                answer => tr!("said {answer}", answer = shown(answer)),
            };
            let question = game.and_then(|it| it.parse(&miss.question).ok());
            let question =
                question.map_or(miss.question.clone(), |it| crate::ui::layout::question(&it));
            format!(
                "{} → {solution} ({said})",
                shortened(&question.replace(crate::console::MAY_BREAK, ""), QUESTION)
            )
        };
        lines.push(format!("{day}  {} {what}", named(&miss.game)));
    }
    lines.into()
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
