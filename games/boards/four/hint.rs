//! Hints in two stages: what to look at, and then the best column with its reason.

use super::advice::{self, FOR_LOOKING_AHEAD, FORESIGHT, Outlook, quick_win};
use super::bits::{Squares, in_fours};
use super::book;
use super::position::{Column, Outcome, Position};
use super::solver::Solver;
use crate::text::{list, tr};

/// The stones that make these `threats` for the side to move.
fn stones_of(position: Position, threats: Squares) -> Squares {
    in_fours(position.own | threats) & position.own
}

/// What to look at, in words and as squares. The `rival` is the mark of the other side.
pub(super) fn pointer(position: Position, rival: char) -> (String, Squares) {
    let win_within = |it: Position, moves| {
        let mut solver = Solver::with_budget(FOR_LOOKING_AHEAD);
        quick_win(&mut solver, it, &Vec::from_iter(it.columns()), moves)
    };
    let theirs = position.passed();
    let overhead = theirs.threats() & position.playable() << 1;
    if position.wins() != 0 {
        (
            tr!("You can make four now. Look for three of yours with room for one more."),
            stones_of(position, position.wins()),
        )
    } else if theirs.wins() != 0 {
        (
            tr!(
                "{rival} is about to make four. Look for three {rival} with room for one more.",
                rival
            ),
            stones_of(theirs, theirs.wins()),
        )
    } else if let Some((_, moves)) = win_within(position, FORESIGHT) {
        let words = match moves {
            2 => tr!("You can make two threats at once, and {rival} can block only one.", rival),
            _ => tr!(
                "You can force four within {moves} moves. Look for a way to two threats at once.",
                moves
            ),
        };
        (words, 0)
    } else if let Some((column, _)) = win_within(theirs, 2) {
        (
            tr!(
                "Watch column {column}: there {rival} could make two threats at once.",
                column,
                rival
            ),
            column.squares() & position.playable(),
        )
    } else if overhead != 0 {
        let columns = list(position.columns().filter(|it| it.squares() & overhead != 0), "or");
        (
            tr!(
                "Keep out of column {columns}: {rival} would play on top of you and make four.",
                columns,
                rival
            ),
            stones_of(theirs, overhead) | overhead,
        )
    } else {
        (
            tr!(
                "Nobody is about to win. Look for a square that is in many possible fours: most run through the middle."
            ),
            0,
        )
    }
}

/// The best column that this many `nodes` can find, and why.
pub(super) fn best(position: Position, nodes: u64) -> (Column, String) {
    let (column, outlook) = match book::look_up(position) {
        Some((column, outcome)) => (column, Outlook::Proved(outcome)),
        None => advice::search(position, Solver::with_budget(0).ranked(position), FORESIGHT, nodes),
    };
    let blocks = position.passed().wins() & column.squares() != 0;
    let reason = match outlook {
        Outlook::WinsIn(1) => tr!("Column {column} makes four in a row.", column),
        Outlook::WinsIn(moves) => tr!(
            "With column {column} you can make four within {moves} moves, whatever the replies.",
            column,
            moves
        ),
        Outlook::Proved(Outcome::Win) => {
            tr!("Column {column} wins in the end, if you go on playing the best moves.", column)
        }
        Outlook::Proved(Outcome::Draw) => {
            tr!("Column {column} holds a draw. No column wins against the best replies.", column)
        }
        Outlook::Proved(Outcome::Loss) => tr!(
            "Every column loses against the best replies. Try column {column}, and hope for a slip.",
            column
        ),
        Outlook::Safe => tr!(
            "Column {column} holds at least a draw. I cannot tell yet whether you can win.",
            column
        ),
        Outlook::Unknown => tr!(
            "I cannot see to the end from here. Column {column} looks best, but that is not proved.",
            column
        ),
    };
    let block =
        (blocks && outlook != Outlook::WinsIn(1)).then(|| tr!("You must block the three.") + " ");
    (column, block.unwrap_or_default() + &reason)
}
