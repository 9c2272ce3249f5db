//! A race has the screen to itself. Only the question, the answer and the bar ever change, each in
//! its own place.

use brain_games::Question;
use brain_games::blocks::{Op, Part};
use brain_games::engine::Verdicts;
use brain_games::text::{join, named, tr, translated};

use super::{Live, large, rest, status};
use crate::console::{Frame, Line, NO_BREAK, Room, padded, style, width_of, wrap};
use crate::ui::words;

/// From this height on, there is room for the largest letters.
const TALL: usize = 32;
/// The columns that a usual question or answer takes.
const USUAL_TEXT: usize = 7;

pub fn frame(live: &Live, typed: &Line, room: Room) -> Frame {
    let (question, prompt) = (&live.round.question, live.prompt(room));
    let gap = || Vec::from_iter(room.is_roomy().then(String::new));
    let margin = room.width.saturating_sub(width_of(&prompt) + 1 + USUAL_TEXT) / 2;
    // The question's colon stands over the prompt's.
    let indent = (margin + width_of(&prompt)).saturating_sub(width_of(&words::asking()));
    let line = words::question(live.round, live.stage.has_school_signs);
    let grid = grid(live, room);
    let mut upper = [big(question, room), gap(), placed(&line, indent, room)].concat();
    if !grid.is_empty() {
        upper.extend([gap(), grid, gap()].concat());
    }

    let widest = live.stage.notes.iter().map(|note| width_of(note)).max().unwrap_or(0);
    let notes = live
        .stage
        .notes
        .iter()
        .flat_map(|it| placed(it, room.width.saturating_sub(widest) / 2, room));
    let lower = gap().into_iter().chain(notes);
    let top =
        Vec::from_iter([heading(live, room)].into_iter().chain(status::time_bar(live, room.width)));
    let above = [top, above_the_question(live, room)].concat();
    let prompt = format!("{:margin$}{prompt}", "");
    let mut frame = Frame::prompt(&prompt, typed, room).under([above, upper].concat());
    frame.rows.extend(lower);
    if frame.rows.len() < room.height {
        frame.rows.resize(room.height - 1, String::new());
        frame.rows.push(foot(live, room));
    }
    frame
}

/// The last verdict, under the blank rows that bring the question to the middle of the screen.
/// A script expects it to come before the next question.
fn above_the_question(live: &Live, room: Room) -> Vec<String> {
    let rows = room.height.saturating_sub(big_rows(room) + 14) / 2
        + if hides_verdicts(live) { 1 } else { 2 };
    let mut said = live.stage.verdict.clone();
    said.extend(Some(caption(live)).filter(|it| !it.is_empty() || room.is_roomy()));
    let said = Vec::from_iter(said.iter().flat_map(|line| centred(line, room)));
    [vec![String::new(); rows.saturating_sub(said.len())], said].concat()
}

fn big_rows(room: Room) -> usize {
    if room.height >= TALL { 8 } else { 4 }
}

/// The question in the largest letters that fit. Its rows are blank if none do.
fn big(question: &Question, room: Room) -> Vec<String> {
    let piece = |part: &Part| match part {
        // The font has no printed minus.
        Part::Sign(Op::Sub) => "-".to_owned(),
        Part::Sign(op) => op.sign().to_string(),
        Part::Equals => "=".to_owned(),
        other => crate::ui::layout::part(question, other).replace(NO_BREAK, " "),
    };
    let text = String::from_iter(question.question_parts().iter().map(piece));
    let height = big_rows(room);
    let drawn = large::rows(&text, room.width, height).unwrap_or_default();
    [vec![String::new(); height - drawn.len()], drawn].concat()
}

/// The choices, two to a row.
fn grid(live: &Live, room: Room) -> Vec<String> {
    /// Cells are at least this wide, so that they seldom move from one question to the next.
    const CELL: usize = 14;
    let each = Vec::from_iter(words::each_choice(live.round).map(style::bold));
    let cell = each.iter().map(|it| width_of(it) + 3).fold(CELL, usize::max);
    let margin = room.width.saturating_sub(cell + USUAL_TEXT) / 2;
    let row = |pair: &[String]| {
        format!("{:margin$}{}", "", join(pair.iter().map(|it| padded(it, cell)), "").trim_end())
    };
    each.chunks(2).map(row).collect()
}

/// Whether nothing may be given away until the end.
fn hides_verdicts(live: &Live) -> bool {
    live.session.terms.verdicts == Verdicts::AtEnd
}

pub fn heading(live: &Live, room: Room) -> String {
    if hides_verdicts(live) {
        return rest::place_in_paper(live.session);
    }
    let score = live.progress().score.unwrap_or_default();
    let best = live.stage.best.map(|best| {
        if score > best {
            style::good(tr!("★ Past your best of {best}", best))
        } else {
            tr!("Your best: {best}", best)
        }
    });
    status::spread(&style::bold(tr!("Score {score}", score)), best, room.width)
}

/// A script waits for the line of choices, so that stays, out of the way.
fn foot(live: &Live, room: Room) -> String {
    let choices = words::choices(live.round).filter(|line| width_of(line) < room.width);
    let choices = choices.map(|line| style::dim(style::plain(&line)));
    let commands =
        if hides_verdicts(live) { tr!("help · quit") } else { translated(status::COMMANDS) };
    status::spread(&choices.unwrap_or_default(), [style::dim(commands)], room.width)
}

/// The game's name whenever it changes, unless the question is a sum, which speaks for itself.
fn caption(live: &Live) -> String {
    let game = live.round.question.settings().game();
    let is_new =
        live.session.played().last().is_none_or(|last| last.question.settings().game() != game);
    if is_new && !crate::ui::introductions::is_sum(&live.round.question) {
        style::accent(format!(
            "[{}] {}",
            named(game.name()),
            translated(game.description().summary)
        ))
    } else {
        String::new()
    }
}

pub fn centred(text: &str, room: Room) -> Vec<String> {
    placed(text, room.width.saturating_sub(width_of(text)) / 2, room)
}

/// `text` at `margin`, or as near to it as its length allows.
fn placed(text: &str, margin: usize, room: Room) -> Vec<String> {
    let margin = margin.min(room.width.saturating_sub(width_of(text))).max(1);
    let rows = wrap(text, room.width.saturating_sub(margin));
    rows.iter().map(|row| format!("{:margin$}{row}", "").trim_end().to_owned()).collect()
}
