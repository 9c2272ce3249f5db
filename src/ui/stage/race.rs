//! A race: only the question, the answer and the bar ever change, each in its own place.

use super::{Live, status};
use crate::ui::console::{Frame, Line, Room, style, width_of, wrap};
use crate::ui::words;

/// The rows between the bar and the answer, which hold the verdict and the question.
const UPPER_ROWS: usize = 4;
/// The columns that are kept free for a question or an answer.
const TYPING_ROOM: usize = 42;

pub fn frame(live: &Live, typed: &Line, room: Room) -> Frame {
    let (width, prompt) = (status::width(room), live.prompt());
    let margin = width.saturating_sub(TYPING_ROOM + prompt.len()).max(1);
    // The question's colon stands over the prompt's.
    let question_margin = margin + prompt.len() - words::QUESTION.len();

    let mut upper =
        Vec::from_iter(live.stage.verdict.iter().flat_map(|line| placed(line, margin, width)));
    upper.push(format!("{:question_margin$}{}", "", caption(live)));
    upper.extend(placed(&words::question(live.round), question_margin, width));
    let padding = vec![String::new(); UPPER_ROWS.saturating_sub(upper.len())];
    let top = [String::new(), heading(live, room)].into_iter().chain(status::time_bar(live, room));

    let mut frame = Frame::prompt(&format!("{:margin$}{prompt}", ""), typed, room)
        .under(top.chain(padding).chain(upper).collect());
    frame.rows.push(String::new());
    frame.rows.extend(live.notes(room));
    frame.rows.push(status::spread("", [style::dim(status::COMMANDS)], room));
    frame
}

fn heading(live: &Live, room: Room) -> String {
    let progress = live.play.progress(live.clock.elapsed());
    let score = progress.score.unwrap_or_default();
    let best = live.stage.best.map(|best| {
        if score > best {
            style::good(format!("★ Past your best of {best}"))
        } else {
            format!("Your best: {best}")
        }
    });
    status::spread(&style::bold(format!("Score {score}")), best, room)
}

/// The game's name, whenever it changes.
fn caption(live: &Live) -> String {
    let game = live.round.question.settings().game();
    let is_new =
        live.play.played().last().is_none_or(|last| last.question.settings().game() != game);
    if is_new { style::accent(format!("[{}]", game.name())) } else { String::new() }
}

/// `text` at `margin`, or as near to it as its length allows.
fn placed(text: &str, margin: usize, width: usize) -> Vec<String> {
    let margin = margin.min(width.saturating_sub(width_of(text))).max(1);
    let rows = wrap(text, width.saturating_sub(margin));
    rows.iter().map(|row| format!("{:margin$}{row}", "")).collect()
}
