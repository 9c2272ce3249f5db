//! The opening book: the positions that are too early to be proved during a game.
//!
//! A line of `book.txt` has the best column, the outcome, and the moves that lead there.
//! `brain-games solve four --all` writes it.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use super::advice::{FORESIGHT, Outlook, QUICK, prove, search};
use super::position::{Column, Outcome, Position};
use super::solver::Solver;

/// Every position with up to this many stones is in the book.
const ALL_UP_TO_STONES: i32 = 6;
const OUTCOMES: [(Outcome, &str); 3] =
    [(Outcome::Win, "+"), (Outcome::Draw, "="), (Outcome::Loss, "-")];

/// By key. It is read when it is first needed.
static BOOK: LazyLock<HashMap<u64, (Column, Outcome)>> =
    LazyLock::new(|| include_str!("book.txt").lines().filter_map(read).flatten().collect());

/// The entries for a line's position and for its mirror image.
fn read(line: &str) -> Option<[(u64, (Column, Outcome)); 2]> {
    let (column, rest) = line.split_at_checked(1)?;
    let (outcome, moves) =
        OUTCOMES.iter().find_map(|&(it, sign)| Some((it, rest.strip_prefix(sign)?)))?;
    let (column, position) =
        (*Column::read_all(column).ok()?.first()?, Position::read(moves).ok()?);
    Some([
        (position.mirrored().key(), (column.mirrored(), outcome)),
        (position.key(), (column, outcome)),
    ])
}

/// The outcome for the side to move, and a column that keeps it.
pub(super) fn look_up(position: Position) -> Option<(Column, Outcome)> {
    BOOK.get(&position.key()).copied()
}

/// Makes the book, and hands each line to `write`. Besides all the earliest positions, it has the
/// first player's way to win against any replies, as far as a hint could not prove it.
pub fn make<E>(mut write: impl FnMut(String) -> Result<(), E>) -> Result<(), E> {
    let (mut solver, mut solved) = (Solver::default(), HashMap::new());
    let mut solve = |position: Position, moves: &str| {
        if let Some(&column) = solved.get(&position.key()) {
            return Ok(column);
        }
        let columns = solver.ranked(position);
        let (column, outlook) = prove(&mut solver, position, &columns, u64::MAX);
        solved.extend([(position.mirrored().key(), column.mirrored()), (position.key(), column)]);
        let sign =
            OUTCOMES.iter().find(|(it, _)| outlook == Outlook::Proved(*it)).map_or("", |it| it.1);
        write(format!("{column}{sign}{moves}")).map(|()| column)
    };

    let start = vec![(Position::default(), String::new())];
    let mut layers = vec![start.clone()];
    for stones in 0..ALL_UP_TO_STONES as usize {
        layers.push(next_layer(&layers[stones]));
    }
    // The later positions go first, so that the table helps with the earlier ones.
    for (position, moves) in layers.iter().rev().flatten() {
        solve(*position, moves)?;
    }

    let mut layer = start;
    while !layer.is_empty() {
        let mut after_the_best = Vec::new();
        for (position, moves) in layer.into_iter().filter(|(it, _)| is_too_early(*it)) {
            let column = solve(position, &moves)?;
            after_the_best.push((position.after(column), format!("{moves}{column}")));
        }
        layer = next_layer(&after_the_best);
    }
    Ok(())
}

fn is_too_early(position: Position) -> bool {
    let is_proved = |position: Position| {
        let columns = Solver::with_budget(0).ranked(position);
        let (_, outlook) = search(position, columns, FORESIGHT, QUICK);
        matches!(outlook, Outlook::WinsIn(_) | Outlook::Proved(Outcome::Win))
    };
    position.stones() <= ALL_UP_TO_STONES || !is_proved(position) || !is_proved(position.mirrored())
}

/// Each position that is one move on from any in `layer`, or its mirror image, with moves to it.
fn next_layer(layer: &[(Position, String)]) -> Vec<(Position, String)> {
    let mut seen = HashSet::new();
    let next = layer.iter().flat_map(|(position, moves)| {
        position.columns().map(move |column| (position.after(column), format!("{moves}{column}")))
    });
    next.filter(|(it, _)| seen.insert(it.key().min(it.mirrored().key()))).collect()
}
