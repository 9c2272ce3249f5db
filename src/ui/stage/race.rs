//! A race: only the question, the answer and the bar ever change, each in its own place.

use brain_games::engine::Verdicts;

use super::{Live, rest, status};
use crate::console::{Frame, Line, Room, style, width_of, wrap};
use crate::ui::words;

/// The rows between the bar and the answer, which hold the verdict and the question.
const UPPER_ROWS: usize = 4;
/// The columns that are kept free for a question or an answer.
const TYPING_ROOM: usize = 42;

pub fn frame(live: &Live, typed: &Line, room: Room) -> Frame {
    let (width, prompt) = (status::width(room), live.prompt(room));
    let margin = width.saturating_sub(TYPING_ROOM + prompt.len()).max(1);
    // The question's colon stands over the prompt's.
    let question_margin = margin + prompt.len() - words::QUESTION.len();

    let mut upper =
        Vec::from_iter(live.stage.verdict.iter().flat_map(|line| placed(line, margin, width)));
    upper.push(format!("{:question_margin$}{}", "", caption(live)));
    upper.extend(placed(
        &words::question(live.round, live.stage.has_school_signs),
        question_margin,
        width,
    ));
    upper.extend(choices(live, question_margin + 1, width));
    let padding = vec![String::new(); UPPER_ROWS.saturating_sub(upper.len())];
    let top = [String::new(), heading(live, room)].into_iter().chain(status::time_bar(live, room));

    let mut frame = Frame::prompt(&format!("{:margin$}{prompt}", ""), typed, room)
        .under(top.chain(padding).chain(upper).collect());
    frame.rows.push(String::new());
    frame.rows.extend(live.notes(room));
    let commands = if hides_verdicts(live) { "help · quit" } else { status::COMMANDS };
    frame.rows.push(status::spread("", [style::dim(commands)], room));
    frame
}

/// Whether nothing may be given away until the end.
fn hides_verdicts(live: &Live) -> bool {
    live.session.terms.verdicts == Verdicts::AtEnd
}

/// All on one row where they fit, and otherwise two on each.
fn choices(live: &Live, margin: usize, width: usize) -> Vec<String> {
    let Some(all) = words::choices(live.round) else { return Vec::new() };
    if width_of(&all) < width {
        return placed(&all, margin, width);
    }
    let each = Vec::from_iter(words::each_choice(live.round));
    let labels = ["Choices:", ""].into_iter().cycle();
    each.chunks(2)
        .zip(labels)
        .flat_map(|(pair, label)| placed(&format!("{label:8} {}", pair.join("  ")), margin, width))
        .collect()
}

fn heading(live: &Live, room: Room) -> String {
    let progress = live.progress();
    if hides_verdicts(live) {
        return rest::place_in_paper(&progress);
    }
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

/// The game's name whenever it changes, unless the question is a sum, which speaks for itself.
fn caption(live: &Live) -> String {
    let game = live.round.question.settings().game();
    let is_new =
        live.session.played().last().is_none_or(|last| last.question.settings().game() != game);
    if is_new && live.round.question.topic().is_none() {
        style::accent(format!("[{}] {}", game.name(), game.description().summary))
    } else {
        String::new()
    }
}

/// `text` at `margin`, or as near to it as its length allows.
fn placed(text: &str, margin: usize, width: usize) -> Vec<String> {
    let margin = margin.min(width.saturating_sub(width_of(text))).max(1);
    let rows = wrap(text, width.saturating_sub(margin));
    rows.iter().map(|row| format!("{:margin$}{row}", "")).collect()
}
