//! A grid with a cursor has the whole screen. Its rows are then the screen's own, so a click can be
//! placed without asking the terminal anything.

use brain_games::blocks::{Block, Grid};
use brain_games::text::tr;

use super::grid::Drawing;
use super::{Live, Scene, blocks, status};
use crate::console::{Frame, Line, Room, padded, style, wrap};

/// The prompt and the status.
const FOOT_ROWS: usize = 2;
/// The rows that notes under a grid should have, and the columns that those beside it should.
const NOTE_ROWS: usize = 4;
const NOTE_COLUMNS: usize = 30;

/// Where the grid and the notes are.
pub struct Desk<'a> {
    drawing: Drawing<'a>,
    /// The rows above the grid.
    heading: Vec<String>,
    notes: Vec<String>,
    are_notes_beside: bool,
}

impl<'a> Desk<'a> {
    /// Nothing if the grid does not fit the `room`.
    pub fn new(live: &Live, grid: &'a Grid, room: Room) -> Option<Self> {
        let below = Drawing::new(grid, room);
        let free =
            room.height.checked_sub(below.height() + 1).filter(|_| below.width() <= room.width)?;
        let mut heading = wrap(&live.stage.question(live.round), room.width);
        heading.truncate(free.saturating_sub(FOOT_ROWS));
        let free = free.saturating_sub(heading.len() + FOOT_ROWS - 1);

        let beside =
            Drawing::new(grid, Room { width: room.width.saturating_sub(NOTE_COLUMNS), ..room });
        let (notes, spare) = (notes(live, room), room.width.saturating_sub(beside.width() + 1));
        if free >= notes.len().max(NOTE_ROWS) || spare < NOTE_COLUMNS - 2 {
            return Some(Self { drawing: below, heading, notes, are_notes_beside: false });
        }
        let notes = self::notes(live, Room { width: spare, ..room });
        Some(Self { drawing: beside, heading, notes, are_notes_beside: true })
    }

    pub fn square_at(&self, row: usize, column: usize) -> Option<usize> {
        self.drawing.square_at(row.checked_sub(self.heading.len())?, column)
    }

    /// The rows above the prompt, and those below it.
    fn rows(self, cursor: usize, height: usize) -> [Vec<String>; 2] {
        let (grid, mut notes) = (self.drawing.rows(Some(cursor)), self.notes);
        let free = height.saturating_sub(
            self.heading.len() + FOOT_ROWS + if self.are_notes_beside { 0 } else { grid.len() },
        );
        // The end of a hint has its move.
        if notes.len() > free.max(1) {
            notes.splice(..notes.len() + 1 - free.max(2), [" …".to_owned()]);
        }
        if !self.are_notes_beside {
            return [[self.heading, grid].concat(), notes];
        }
        let (column, top) = (self.drawing.width() + 1, usize::from(notes.len() < grid.len()));
        let row = |at: usize| {
            let (left, note) =
                (grid.get(at).map_or("", String::as_str), notes.get(at.wrapping_sub(top)));
            note.map_or(left.to_owned(), |note| padded(left, column) + note)
        };
        [
            self.heading.iter().cloned().chain((0..grid.len().max(notes.len())).map(row)).collect(),
            Vec::new(),
        ]
    }
}

/// What the position says besides its grid, and then the stage's notes.
fn notes(live: &Live, room: Room) -> Vec<String> {
    let Scene::Board(board) = &live.stage.scene else { return live.notes(room) };
    let others = board.position.iter().filter(|it| !matches!(it, Block::Grid(_))).cloned();
    let game = live.round.question.description();
    [blocks::draw(game, &Vec::from_iter(others), room), live.notes(room)].concat()
}

pub fn frame(live: &Live, grid: &Grid, typed: &Line, room: Room) -> Frame {
    let [above, below] = match Desk::new(live, grid, room) {
        _ if live.stage.shows_help => {
            [live.notes(room), vec![format!(" {}", style::dim(tr!("Press a key for the grid.")))]]
        }
        Some(desk) => desk.rows(live.stage.pen.square, room.height),
        None => {
            let least = Drawing::new(grid, Room { width: 0, height: 0, ..room });
            let (columns, rows) = (least.width() + 1, least.height() + 1);
            let advice = tr!(
                "The window is too small. This grid needs {columns} columns and {rows} rows.",
                columns,
                rows
            );
            [wrap(&style::notice(advice), room.width), live.notes(room)]
        }
    };
    let mut frame = Frame::prompt(&format!(" {}", live.prompt(room)), typed, room).under(above);
    frame.rows.extend(below);
    let status = status::rows(live, room);
    frame
        .rows
        .resize(room.height.saturating_sub(status.len()).max(frame.rows.len()), String::new());
    frame.rows.extend(status);
    frame
}
