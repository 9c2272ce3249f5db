//! Choosing a column: by looking a few moves ahead, and then by proof.

use super::position::{Column, Outcome, Position, Score};
use super::solver::Solver;

/// The nodes for a hint, and so for the positions that the book must cover.
pub(super) const QUICK: u64 = 600_000;
/// The nodes for a reply or a hint at the top level.
pub(super) const THOROUGH: u64 = 7_000_000;
/// How many of its own moves the program looks ahead before it tries for a proof.
pub(super) const FORESIGHT: i32 = 5;
/// Looking that far ahead takes far fewer nodes than this.
pub(super) const FOR_LOOKING_AHEAD: u64 = 100_000;

/// What is known of the column that is advised.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Outlook {
    /// It wins within this many moves, itself included.
    WinsIn(i32),
    /// No column does better.
    Proved(Outcome),
    /// It does not lose, and it is not known whether any column wins.
    Safe,
    Unknown,
}

/// The score of a win with the last of this many `moves`, or with the game's last if it has fewer.
fn win_within(position: Position, moves: i32) -> Score {
    position.win_in(moves).max(1)
}

/// The first of `columns` that wins soonest within this many `moves`, and how many it takes.
pub(super) fn quick_win(
    solver: &mut Solver,
    position: Position,
    columns: &[Column],
    moves: i32,
) -> Option<(Column, i32)> {
    (1..=moves).find_map(|moves| {
        Some((solver.first_to_reach(position, columns, win_within(position, moves))??, moves))
    })
}

/// Those of `columns` that do not lose within this many `moves`, or else that last the longest.
fn lasting(
    solver: &mut Solver,
    position: Position,
    mut columns: Vec<Column>,
    moves: i32,
) -> Vec<Column> {
    for moves in 1..=moves {
        let lasts = |&column: &Column| {
            let score = 1 - win_within(position.after(column), moves);
            solver.reaches(position, column, score) != Some(false)
        };
        let kept = Vec::from_iter(columns.iter().copied().filter(lasts));
        if kept.is_empty() {
            break;
        }
        columns = kept;
    }
    columns
}

/// The best of `columns` that this many `nodes` can find. Of those that seem equal, it is the first.
pub(super) fn prove(
    solver: &mut Solver,
    position: Position,
    columns: &[Column],
    nodes: u64,
) -> (Column, Outlook) {
    // A win is looked for in the solver's own order, which is the one that the book was made for.
    let mut ranked = solver.ranked(position);
    ranked.retain(|column| columns.contains(column));
    solver.allow(nodes / 3 * 2);
    let win = solver.first_to_reach(position, &ranked, 1);
    if let Some(Some(column)) = win {
        return (column, Outlook::Proved(Outcome::Win));
    }
    solver.allow(nodes / 3);
    for &column in columns {
        match solver.reaches(position, column, 0) {
            Some(true) => {
                return (column, win.map_or(Outlook::Safe, |_| Outlook::Proved(Outcome::Draw)));
            }
            Some(false) => {}
            None => return (column, Outlook::Unknown),
        }
    }
    (columns[0], Outlook::Proved(Outcome::Loss))
}

/// The best column that looking ahead and this many `nodes` can find, with no book.
pub(super) fn search(
    position: Position,
    columns: Vec<Column>,
    foresight: i32,
    nodes: u64,
) -> (Column, Outlook) {
    let mut solver = Solver::with_budget(nodes);
    solver.allow(FOR_LOOKING_AHEAD);
    if let Some((column, moves)) = quick_win(&mut solver, position, &columns, foresight) {
        return (column, Outlook::WinsIn(moves));
    }
    let columns = lasting(&mut solver, position, columns, foresight);
    if nodes == 0 {
        (columns[0], Outlook::Unknown)
    } else {
        prove(&mut solver, position, &columns, nodes)
    }
}
