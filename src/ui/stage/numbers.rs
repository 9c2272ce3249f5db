//! A number line, with the guesses on it and the stretch that is still open.

use std::ops::RangeInclusive;

use brain_games::blocks::{Candidate, Clue, Direction, Row};
use brain_games::text::join;

use super::{Live, status};
use crate::ui::console::{Frame, Line, Room, style, wrap};
use crate::ui::words;

pub fn finished(all: &RangeInclusive<i64>, row: &Row, said: &str, room: Room) -> Vec<String> {
    let played = words::played(row);
    let margin = all.end().to_string().len().max("hint".len()) + 1;
    let heads = [style::bold(format!("{played:>margin$}"))]
        .into_iter()
        .chain(std::iter::repeat(" ".repeat(margin)));
    let lines = wrap(said, room.width.saturating_sub(margin + 2));
    heads.zip(lines).map(|(head, line)| format!("{head}  {line}")).collect()
}

pub fn frame(
    live: &Live,
    all: &RangeInclusive<i64>,
    rows: &[Row],
    typed: &Line,
    room: Room,
) -> Frame {
    let mut frame = Frame::prompt(&format!(" {}", live.prompt(room)), typed, room);
    frame.rows.extend(live.notes(room));
    frame.rows.push(String::new());
    if !live.is_between_rounds() {
        frame.rows.extend(number_line(all, rows, status::width(room)));
        frame.rows.extend(guesses_left(live, room));
    }
    frame.rows.extend(status::rows(live, room));
    frame
}

fn guesses_left(live: &Live, room: Room) -> Option<String> {
    let (left, used) = (live.round.attempts_left() as usize, live.round.attempts() as usize);
    let marks = style::accent("◆".repeat(left)) + &style::dim("◇".repeat(used));
    (left + used + " Guesses ".len() <= room.width).then(|| format!(" Guesses {marks}"))
}

/// The line, and under it the guesses. Only the clues "higher" and "lower" narrow the open
/// stretch. What a clue says of the distance is left for the player to work out.
fn number_line(all: &RangeInclusive<i64>, rows: &[Row], width: usize) -> [String; 2] {
    let guesses = Vec::from_iter(rows.iter().filter_map(|row| match row {
        Row::Guess(Candidate::Number(number), Clue::Towards(direction, _)) => {
            Some((*number, *direction))
        }
        _ => None,
    }));
    let told = |way| {
        guesses.iter().filter(move |(_, direction)| *direction == way).map(|(number, _)| *number)
    };
    let (below, above) = (told(Direction::Higher).max(), told(Direction::Lower).min());

    let (first, last) = (format!(" {} ", all.start()), format!(" {}", all.end()));
    let cells = width.saturating_sub(first.len() + last.len()).max(3);
    let cell_of = |number: i64| {
        ((number - all.start()) * (cells as i64 - 1) / (all.end() - all.start()).max(1)) as usize
    };
    // However little is open, it has a cell of its own between the guesses on either side.
    let from =
        below.map_or(0, |number| cell_of(number) + 1).min(cells - 1 - usize::from(above.is_some()));
    let until = above.map_or(cells, cell_of).max(from + 1);
    let place = |number: i64| match cell_of(number) {
        cell if Some(number) <= below => cell.min(from - 1),
        cell => cell.max(until),
    };

    let guessed = Vec::from_iter(guesses.iter().map(|&(number, _)| place(number)));
    let closed = |cells: std::ops::Range<usize>| {
        join(cells.map(|cell| if guessed.contains(&cell) { "●" } else { "┄" }), "")
    };
    let open = style::accent("━".repeat(until - from));
    let line = format!(
        "{first}{}{open}{}{last}",
        style::dim(closed(0..from)),
        style::dim(closed(until..cells))
    );

    // The two guesses that close it in come first, and the others are named where they fit.
    let mut labels = vec![b' '; width];
    for number in
        below.into_iter().chain(above).chain(guesses.iter().rev().map(|(number, _)| *number))
    {
        let (text, at) = (number.to_string(), first.len() + place(number));
        let start = if Some(number) <= below { (at + 1).saturating_sub(text.len()) } else { at };
        let start = start.min(width.saturating_sub(text.len()));
        let around = start.saturating_sub(1)..(start + text.len() + 1).min(width);
        if text.len() <= width && labels[around].iter().all(|&byte| byte == b' ') {
            labels[start..start + text.len()].copy_from_slice(text.as_bytes());
        }
    }
    [line, String::from_utf8_lossy(&labels).trim_end().to_owned()]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn drawn(max: i64, guesses: &[(i64, Direction)]) -> [String; 2] {
        let row = |&(number, way)| Row::Guess(Candidate::Number(number), Clue::Towards(way, None));
        number_line(&(1..=max), &Vec::from_iter(guesses.iter().map(row)), 27)
            .map(|row| style::plain(&row))
    }

    #[test]
    fn higher_and_lower_close_the_line_in() {
        assert_eq!(
            drawn(100, &[(50, Direction::Lower), (20, Direction::Higher)]),
            [" 1 ┄┄┄●━━━━━●┄┄┄┄┄┄┄┄┄┄ 100", "     20     50"]
        );
    }

    #[test]
    fn the_open_stretch_never_vanishes() {
        for (low, high) in [(1, 3), (499, 501), (998, 1000)] {
            let [line, labels] = drawn(1000, &[(low, Direction::Higher), (high, Direction::Lower)]);
            assert!(
                line.contains("●━●") && labels.trim() == format!("{low} {high}"),
                "{line}\n{labels}"
            );
        }
        for guess in [(999, Direction::Higher), (2, Direction::Lower)] {
            assert_eq!(drawn(1000, &[guess])[0].matches('━').count(), 1);
        }
    }
}
