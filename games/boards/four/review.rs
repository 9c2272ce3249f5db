//! Finding the moves that lost the win or the draw.

use super::advice::{FOR_LOOKING_AHEAD, FORESIGHT, quick_win};
use super::book;
use super::position::{Column, Outcome, Position};
use super::solver::Solver;
use crate::api::blocks::{Judgement, Review};
use crate::text::{capitalised, join, tr};

const NODES: u64 = 14_000_000;

/// One move of a finished game.
pub(super) struct Turn {
    pub(super) before: Position,
    pub(super) column: Column,
    /// What the review calls it. Nothing for the program's moves, which are not judged.
    pub(super) name: Option<String>,
    /// The mark of the other side.
    pub(super) rival: char,
}

/// A move that made the outcome worse for whoever played it.
struct Slip {
    at: usize,
    from: Outcome,
    to: Outcome,
    better: Column,
}

/// It goes back from the end, since the later positions are quick to prove and help with the
/// earlier ones. It stops at a move that let a win go.
pub(super) fn review(turns: &[Turn]) -> Review {
    let mut solver = Solver::with_budget(NODES);
    let (mut slips, mut unproved) = (Vec::new(), Vec::new());
    for (at, turn) in turns.iter().enumerate().rev().filter(|(_, turn)| turn.name.is_some()) {
        match judge(&mut solver, at, turn) {
            None => unproved.push(at / 2 + 1),
            Some(slip) => slips.extend(slip),
        }
        if slips.last().is_some_and(|slip: &Slip| slip.from == Outcome::Win) {
            break;
        }
    }
    let has_beaten_the_program = turns.iter().any(|turn| turn.name.is_none())
        && turns.last().is_some_and(|it| it.name.is_some() && it.before.after(it.column).is_lost());
    slips.truncate(if has_beaten_the_program { 1 } else { 2 });
    let mut lessons = Vec::from_iter(slips.iter().rev().map(|slip| lesson(turns, slip)));
    // A three that was overlooked teaches most, even where the game was already lost in theory.
    let overlooked = (0..turns.len()).rev().find_map(|at| Some((at, oversight(&turns[at])?)));
    if let Some((_, words)) = overlooked.filter(|(at, _)| slips.iter().all(|it| it.at != *at)) {
        lessons.drain(..lessons.len().saturating_sub(usize::from(!has_beaten_the_program)));
        lessons.insert(0, capitalised(&words));
    }
    if has_beaten_the_program && !lessons.is_empty() {
        lessons.insert(0, tr!("Well won. Here is one thing to watch for next time."));
    }
    let verdict = match unproved.iter().min().zip(unproved.iter().max()) {
        Some((&first, &last)) => Judgement::Unproved { first, last },
        None => Judgement::Proved,
    };
    if lessons.is_empty() {
        lessons.push(match verdict {
            Judgement::Proved => tr!("No move let a win or a draw go."),
            _ => tr!("I found no move that let a win or a draw go."),
        });
    }
    Review { steps: Vec::new(), lessons, verdict }
}

/// What the move overlooked, if it could have made four or blocked the one three that was open.
fn oversight(Turn { before, column, name, rival }: &Turn) -> Option<String> {
    let column_of = |squares| before.columns().find(|it| it.squares() & squares != 0);
    let (name, wins, theirs) = (name.as_ref()?, before.wins(), before.passed().wins());
    match (column_of(wins), column_of(theirs)) {
        (Some(better), _) if wins & column.squares() == 0 => {
            Some(tr!("{name} missed a win: column {better} would have made four.", name, better))
        }
        (None, Some(better)) if theirs.count_ones() == 1 && better != *column => Some(tr!(
            "{name} missed a block: {rival} had three, with the gap in column {better}.",
            name,
            rival,
            better
        )),
        _ => None,
    }
}

/// Whether the move was a slip, unless the budget runs out first.
fn judge(solver: &mut Solver, at: usize, turn: &Turn) -> Option<Option<Slip>> {
    let after = turn.before.after(turn.column);
    let known = book::look_up(after).map(|(_, outcome)| outcome);
    let to = known.or_else(|| solver.outcome(after))?.for_the_other();
    if let Some((better, from)) = book::look_up(turn.before) {
        return Some((from > to).then_some(Slip { at, from, to, better }));
    }
    let columns = solver.ranked(turn.before);
    for from in [Outcome::Win, Outcome::Draw].into_iter().filter(|&it| it > to) {
        if let Some(better) = solver.first_to_reach(turn.before, &columns, from as i32)? {
            return Some(Some(Slip { at, from, to, better }));
        }
    }
    Some(None)
}

fn lesson(turns: &[Turn], &Slip { at, from, to, better }: &Slip) -> String {
    let Turn { before, column, name, rival } = &turns[at];
    let (name, after) = (name.clone().unwrap_or_default(), before.after(*column));
    let win = |position: Position| {
        let mut solver = Solver::with_budget(FOR_LOOKING_AHEAD);
        let columns = solver.ranked(position);
        quick_win(&mut solver, position, &columns, FORESIGHT)
    };
    let (own_win, their_win) = (win(*before), (!after.is_over()).then(|| win(after)).flatten());
    let what = match (from, to) {
        (Outcome::Win, Outcome::Draw) => {
            tr!("{name}, in column {column}, turned a win into a draw.", name, column)
        }
        (Outcome::Win, _) => {
            tr!("{name}, in column {column}, turned a win into a loss.", name, column)
        }
        _ => tr!("{name}, in column {column}, turned a draw into a loss.", name, column),
    };
    let harm = their_win.map(|(reply, moves)| match moves {
        1 if reply == *column => tr!("It let {rival} play on top and make four.", rival),
        1 => tr!("It left {rival} free to make four in column {reply}.", rival, reply),
        2 => tr!("It let {rival} make two threats at once, in column {reply}.", rival, reply),
        _ => tr!(
            "It let {rival} force four within {moves} moves, starting in column {reply}.",
            rival,
            moves,
            reply
        ),
    });
    let remedy = match own_win {
        Some((better, 1)) => tr!("Column {better} would have made four.", better),
        Some((better, 2)) => {
            tr!("Column {better} would have made two threats at once, and won.", better)
        }
        Some((better, moves)) => {
            tr!("Column {better} would have forced four within {moves} moves.", better, moves)
        }
        None if from == Outcome::Win => tr!("Column {better} would have kept the win.", better),
        None => tr!("Column {better} would have kept the draw.", better),
    };
    let reason =
        (own_win.is_none() && harm.is_none()).then(|| far_reason(*before, *column, better, *rival));
    join([capitalised(&what)].into_iter().chain(harm).chain([remedy]).chain(reason), " ")
}

/// What can be seen of a slip whose end lies many moves ahead.
fn far_reason(before: Position, column: Column, better: Column, rival: char) -> String {
    let (played, best) = (before.after(column), before.after(better));
    let threats = |after: Position| after.passed().threats().count_ones();
    if played.playable() & before.threats() & column.squares() != 0 {
        tr!("The square above was a threat, and {rival} could now block it.", rival)
    } else if threats(best) > threats(played) {
        tr!("It makes three in a line, whose gap {rival} must keep away from.", rival)
    } else {
        tr!("The reason lies too many moves ahead to see on the board.")
    }
}
