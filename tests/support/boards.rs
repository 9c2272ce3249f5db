//! Playing games whose answer is not known in advance.

use std::time::Duration;

use brain_games::engine::{Event, Limits, Round, Session};
use brain_games::{Move, Question, Rng};

pub fn alone(question: &Question) -> Session {
    Session::new(vec![question.clone()].into_iter(), Limits::default())
}

/// The move that the hints end with.
pub fn best_move(session: &mut Session) -> String {
    let hint = |_| match session.submit("hint", Duration::ZERO) {
        Event::Hinted(hint) => Some(hint.lines.last()?.strip_prefix("Best move: ")?.to_owned()),
        other => panic!("{other:?}"),
    };
    (0..2).find_map(hint).expect("a best move")
}

/// The lines that win: the solution if there is one, and otherwise those that the hints give.
pub fn way_to_win(question: &Question) -> Vec<String> {
    let (mut session, mut lines) = (alone(question), Vec::new());
    if !question.solution().is_empty() {
        return vec![question.solution()];
    }
    while session.current().is_some() {
        let best = best_move(&mut session);
        session.submit(&best, Duration::ZERO);
        lines.push(best);
    }
    lines
}

pub fn four(level: usize, is_second: bool, seed: u64) -> Question {
    let settings = brain_games::find("four").and_then(|it| it.levels().nth(level - 1));
    let settings = settings.expect("a level").with_options(is_second.then_some(("second", "")));
    settings.expect("an option").deal(&mut Rng::new(seed))
}

/// The column that the program has just played in a game of four.
pub fn reply(round: &Round) -> Option<String> {
    let said = match round.moves.last() {
        Some(Move::Answer(verdict)) => verdict.note.clone()?,
        _ => match round.question.board(&round.moves)?.position.pop()? {
            brain_games::blocks::Block::Note(note) => note,
            _ => return None,
        },
    };
    said.strip_prefix("My move: ").map(str::to_owned)
}

/// Has two levels of four play each other, with `submit` for each move. Returns the points of the
/// `first`, which starts: 1 for a win, and a half for a draw.
pub fn duel(
    [first, second]: [usize; 2],
    seed: u64,
    mut submit: impl FnMut(usize, &mut Session, &str),
) -> f64 {
    let mut sides =
        [alone(&four(first, true, 2 * seed)), alone(&four(second, false, 2 * seed + 1))];
    let mut side = 0;
    while let Some(round) = sides[side].current() {
        let column = reply(round).expect("a move");
        side = 1 - side;
        submit([first, second][side], &mut sides[side], &column);
    }
    // Either the program has won on this side, or the board is full.
    if sides[side].played()[0].is_drawn() { 0.5 } else { f64::from(side == 0) }
}
