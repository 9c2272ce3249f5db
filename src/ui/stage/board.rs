//! A round with a board: its finished rows, and those that are drawn again at each key.

use brain_games::Description;
use brain_games::blocks::{Block, Board, Grid, Row};
use brain_games::engine::Round;
use brain_games::text::{join, tr};

use super::rows::Drawing;
use super::{Live, blocks, status};
use crate::console::{Frame, Line, Room, View, style, width_of};
use crate::ui::words;

/// The rows from the one with the index `first`. If the round `is_won`, the last says so.
pub fn rows(board: &Board, first: usize, is_won: bool, room: Room) -> Vec<String> {
    let drawing = Drawing::new(board, room);
    let draw = |index: usize| {
        let (row, is_win) = (&board.rows[index], is_won && index + 1 == board.rows.len());
        drawing.finished(index, row, &if is_win { words::correct() } else { row.words.clone() })
    };
    (first..board.rows.len()).flat_map(draw).collect()
}

pub fn last_row(round: &Round, board: &Board, room: Room) -> Vec<String> {
    rows(board, board.rows.len().saturating_sub(1), round.is_won(), room)
}

/// All of `board`: drawn if there is a `room`, and otherwise in nothing but words.
pub fn whole(game: &Description, board: &Board, room: Option<Room>) -> Vec<String> {
    let Some(room) = room else {
        let words = |row: &Row| join([&row.words].into_iter().chain(&row.detail), ". ");
        let rows =
            board.rows.iter().map(|row| format!("{:>4}  {}", game.shown(&row.played), words(row)));
        return rows.chain(blocks::in_words(game, &board.position, true)).collect();
    };
    [rows(board, 0, false, room), blocks::draw(game, &board.position, room)].concat()
}

/// The same for only a `grid`.
pub fn whole_grid(game: &Description, grid: Grid, room: Option<Room>) -> Vec<String> {
    whole(game, &Board::with_position(vec![Block::Grid(grid)]), room)
}

pub fn frame(live: &Live, board: &Board, typed: &Line, room: Room) -> Frame {
    let (round, game) = (live.round, live.round.question.description());
    let (drawing, used) = (Drawing::new(board, room), board.rows.len());
    let start = match board.places {
        0 => " ".to_owned(),
        _ => {
            let now = round.question.view(&round.moves, typed.value()).board;
            drawing.start(used, &now.unwrap_or_default().typed)
        }
    };
    let mut position = blocks::draw(game, &board.position, room);
    // A tall position leaves what room there is to the notes.
    let gap = (2 * position.len() < room.height).then(String::new);
    position.extend(gap.clone().filter(|_| !position.is_empty()));
    let mut frame = Frame::prompt(&(start + &live.prompt(room)), typed, room).under(position);

    let mut foot = [Vec::from_iter(gap), live.notes(room)].concat();
    if !live.is_reading() || board.places > 0 {
        foot.extend(blocks::draw(game, &board.aids, room));
        foot.extend(guesses_left(round, room).filter(|_| board.places == 0));
    }
    foot.extend(status::rows(live, room));
    if board.places > 0 && !live.is_reading() {
        // The empty rows give way, so that the question and the finished rows stay in view.
        let taken = live.recap(room).len() + frame.rows.len() + foot.len();
        let to_come = used + 1..used + round.attempts_left() as usize;
        frame.rows.extend(drawing.empty(to_come, room.height.saturating_sub(taken)));
    }
    frame.rows.extend(foot);
    frame
}

fn guesses_left(round: &Round, room: Room) -> Option<String> {
    let (left, used) = (round.attempts_left() as usize, round.attempts() as usize);
    let marks = style::accent("◆".repeat(left)) + &style::dim("◇".repeat(used));
    Some(format!(" {} {marks}", tr!("Guesses")))
        .filter(|row| left + used > 1 && width_of(row) <= room.width)
}

#[cfg(test)]
#[path = "../../../tests/support/lights.rs"]
mod lights;

#[cfg(test)]
mod tests {
    use brain_games::engine::{Deck, Limits, Session, Terms};

    use super::*;
    use crate::ui::stage::{Scene, Stage};
    use crate::ui::stopwatch::Stopwatch;

    #[test]
    fn a_board_from_outside_the_library_is_drawn_and_said() {
        let deck = Deck::new([brain_games::Entry::of::<lights::Lights>().settings()], 1);
        let mut session = Session::on(Terms::new("classic", Limits::default()), deck);
        session.replay(&["2", "3", "undo"]);
        let (round, room) =
            (session.current().unwrap(), Room { width: 39, height: 12, is_coloured: false });
        let mut stage = Stage { scene: Scene::of(&session, round, true), ..Stage::default() };
        let frame = stage.view(&session, round, Stopwatch::start()).frame(&"4".into(), room);
        assert_eq!(
            frame.rows[..4],
            [" Lights: [on] [on]", "         [  ] [on]", "", " Your answer: 4"]
        );
        let board = round.question.board(&round.moves).unwrap();
        assert_eq!(
            whole(round.question.description(), &board, None),
            ["Lights: on on", "Lights: . on"]
        );
    }
}
