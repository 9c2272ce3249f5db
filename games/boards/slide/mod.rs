//! Slide the tiles into order.

mod tiles;

use tiles::Tiles;

use crate::api::blocks::{Block, Board, Cell, Grid, Judgement, Labels, Review, View};
use crate::api::{
    Answering, Description, Game, Hint, Key, Level, Move, Par, Rng, Settings, Verdict,
};
use crate::text::{Refusal, count, join, list, msg, refuse, tr, translated, typed};

/// A tile from above the gap moves down, and so on, in the order of [`Tiles::around_the_gap`].
const WAYS: [(Key, &str); 4] = [
    (Key::Down, msg!("down")),
    (Key::Up, msg!("up")),
    (Key::Right, msg!("right")),
    (Key::Left, msg!("left")),
];

static DESCRIPTION: Description = Description {
    answering: Answering::Keys(&WAYS),
    levels: &Level::one_to_ten([
        msg!("3×3, 4 moves from solved"),
        msg!("3×3, 7 moves"),
        msg!("3×3, 10 moves"),
        msg!("3×3, 14 moves"),
        msg!("3×3, 19 moves"),
        msg!("4×4, 22 moves"),
        msg!("4×4, 25 moves"),
        msg!("4×4, 28 moves"),
        msg!("4×4, 32 moves"),
        msg!("4×4, 36 moves"),
    ]),
    par: Some(Par::Moves(&PARS)),
    ..Description::new(
        msg!("slide"),
        msg!("slide the tiles into order"),
        msg!(
            "Slide tiles into the gap until they are in order, row by row, with the gap last.\n\
             Par is the fewest moves in which that can be done."
        ),
    )
    .counting_moves()
};

const PARS: [u16; 10] = [4, 7, 10, 14, 19, 22, 25, 28, 32, 36];
const LAST_SMALL_LEVEL: usize = 5;

/// The nodes that a search may take. A board is dealt only if a hint would have plenty to spare.
const DEAL_NODES: u64 = 60_000;
const HINT_NODES: u64 = 500_000;
const REVIEW_NODES: u64 = 10_000_000;

pub(crate) struct Slide {
    start: Tiles,
    shortest: Vec<u8>,
}

/// Adds the board after each move that `input` names to `boards`, and returns the tiles that moved.
fn slide(boards: &mut Vec<Tiles>, input: &str) -> Result<Vec<u8>, Refusal> {
    let mut moved = Vec::new();
    for item in typed::items(&typed::normalise(input)) {
        let Some(&board) = boards.last().filter(|it| !it.is_solved()) else { break };
        let tile = match WAYS.iter().position(|(_, way)| item == *way || item == translated(way)) {
            Some(way) => board.around_the_gap()[way].map(|square| board.squares()[square]),
            None => item.parse().ok(),
        };
        let Some((tile, next)) = tile.and_then(|tile| Some((tile, board.after(tile)?))) else {
            refuse!(
                "Only a tile beside the gap can move: {tiles}.",
                tiles = list(board.movable(), "or")
            );
        };
        moved.push(tile);
        boards.push(next);
    }
    if moved.is_empty() {
        refuse!("Type the number of a tile that is beside the gap.");
    }
    Ok(moved)
}

impl Slide {
    /// The board at the start, and after each move of a tile.
    fn boards(&self, moves: &[Move]) -> Vec<Tiles> {
        let mut boards = vec![self.start];
        // A hint, or giving up, moves nothing.
        moves.iter().for_each(|made| _ = slide(&mut boards, made.input()));
        boards
    }

    fn board(&self, moves: &[Move]) -> Tiles {
        self.boards(moves).pop().unwrap_or(self.start)
    }

    /// A good way, for a board that is too far from solved to find the shortest. It goes on with
    /// the one that the hints have been following, since starting anew each time could go in circles.
    fn good_way(&self, moves: &[Move]) -> Vec<u8> {
        let is_hint = |made: &Move| matches!(made, Move::Hint(_));
        let unhinted = (0..moves.len())
            .rfind(|&at| !is_hint(&moves[at]) && !moves[..at].last().is_some_and(is_hint));
        let (mut board, now) =
            (self.board(&moves[..unhinted.map_or(0, |at| at + 1)]), self.board(moves));
        let way = board.good_way();
        let mut done = None;
        for (at, &tile) in way.iter().enumerate() {
            done = if board == now { Some(at) } else { done };
            board = board.after(tile).unwrap_or(board);
        }
        done.map_or_else(|| now.good_way(), |done| way[done..].to_vec())
    }

    /// The stretch of moves that led furthest away.
    fn worst_stretch(boards: &[Tiles]) -> Option<String> {
        let nodes = (REVIEW_NODES / boards.len() as u64).min(HINT_NODES);
        let ways =
            boards.iter().enumerate().filter_map(|(at, it)| Some((at, it.shortest_way(nodes)?)));
        let (mut nearest, mut worst) = (None::<(usize, Vec<u8>)>, None::<(usize, _, _, _)>);
        for (at, way) in ways {
            match &nearest {
                Some((from, best)) if best.len() < way.len() => {
                    let rise = way.len() - best.len();
                    if worst.as_ref().is_none_or(|(most, ..)| rise > *most) {
                        worst = Some((rise, *from, at, best.clone()));
                    }
                }
                _ => nearest = Some((at, way)),
            }
        }
        let (rise, from, to, best) = worst?;
        let (lost, before, after) =
            (count(to - from + rise, "move"), best.len(), best.len() + rise);
        let place = match to - from {
            1 => tr!("Move {to} cost the most: {lost}.", to, lost),
            _ => tr!("Moves {first} to {to} cost the most: {lost}.", first = from + 1, to, lost),
        };
        let advice = tr!(
            "Before, {before} moves would have solved it, starting with the tiles {tiles}. After, it needed {after}.",
            before,
            after,
            tiles = join(best.iter().take(4), ", ")
        );
        Some(place + " " + &advice)
    }
}

impl Game for Slide {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    /// It shuffles until the board is far enough, and then goes back along the shortest way to par.
    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let side = if settings.level() <= LAST_SMALL_LEVEL { 3 } else { 4 };
        let par = usize::from(PARS[settings.level() - 1]);
        let mut board = Tiles::solved(side).shuffled(par, rng);
        loop {
            board = match board.shortest_way(DEAL_NODES) {
                None => Tiles::solved(side).shuffled(par, rng),
                Some(way) if way.len() < par => board.shuffled(par - way.len() + 2, rng),
                Some(way) => {
                    let (beyond, shortest) = way.split_at(way.len() - par);
                    let start = beyond.iter().fold(board, |it, &tile| it.after(tile).unwrap_or(it));
                    return Self { start, shortest: shortest.to_vec() };
                }
            };
        }
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        let made = self.play(&[], answer)?;
        Ok(Verdict::new(made.input(), made.verdict().is_some()))
    }

    fn question(&self) -> String {
        tr!("Put the tiles in order, from 1 to {last}", last = self.start.squares().len() - 1)
    }

    fn solution(&self) -> String {
        join(&self.shortest, " ")
    }

    fn play(&self, moves: &[Move], input: &str) -> Result<Move, Refusal> {
        let mut boards = vec![self.board(moves)];
        let moved = join(slide(&mut boards, input)?, " ");
        let is_solved = boards.last().is_some_and(Tiles::is_solved);
        Ok(if is_solved { Move::Answer(Verdict::new(moved, true)) } else { Move::Step(moved) })
    }

    fn view(&self, moves: &[Move], _: &str) -> View {
        let boards = self.boards(moves);
        let (made, side) = (boards.len() - 1, self.start.side);
        let has_given_up = moves.last().is_some_and(Move::gives_up);
        let board = if has_given_up { Tiles::solved(side) } else { boards[made] };
        let mut grid =
            Grid { labels: Labels::None, ..Grid::of_regions(side, side, |square| square) };
        for (square, &tile) in
            grid.squares.iter_mut().zip(board.squares()).filter(|(_, it)| **it != 0)
        {
            square.cell = Cell::new(tile);
        }
        let par = tr!("Par: {moves}", moves = count(self.shortest.len(), "move"));
        let notes = [par, tr!("Moves so far: {made}", made)].map(Block::Note);
        let notes = notes.into_iter().filter(|_| !board.is_solved());
        let blocks = [Block::Grid(grid.lit_by(Move::last_hint(moves)))].into_iter().chain(notes);
        View {
            legend: vec![tr!("Type the number of a tile that is beside the gap.")],
            moves: Some(made as u32),
            ..View::of_text(self.question()).with_board(Board::with_position(blocks.collect()))
        }
    }

    fn hint(&self, moves: &[Move]) -> Result<Hint, Refusal> {
        let board = self.board(moves);
        let (way, words) = match board.shortest_way(HINT_NODES) {
            Some(way) => {
                let moves = count(way.len(), "move");
                (way, tr!("The shortest way from here takes {moves}.", moves))
            }
            None => {
                let way = self.good_way(moves);
                let moves = count(way.len(), "move");
                (
                    way,
                    tr!(
                        "It is too far to find the shortest way in time. A good one takes {moves}.",
                        moves
                    ),
                )
            }
        };
        let Some(&tile) = way.first() else { refuse!("There is nothing left to move.") };
        let lit = Vec::from_iter(board.squares().iter().position(|&it| it == tile));
        let words = match moves.iter().any(|made| matches!(made, Move::Hint(_))) {
            true => words,
            false => {
                tr!("A sure method: finish the top row, then the left column, and leave them be.")
                    + " "
                    + &words
            }
        };
        Ok(Hint { lit, ..Hint::free(words).with_best_move(tile) })
    }

    fn review(&self, moves: &[Move]) -> Option<Review> {
        let boards = self.boards(moves);
        let (made, par) = (boards.len() as u32 - 1, self.shortest.len() as u32);
        let is_solved = boards.last()?.is_solved();
        let way = (!is_solved).then(|| {
            tr!("A shortest way from the start: {tiles}.", tiles = join(&self.shortest, ", "))
        });
        Some(Review {
            steps: Vec::new(),
            lessons: Self::worst_stretch(&boards).into_iter().chain(way).collect(),
            verdict: Judgement::BesidePar { moves: made, par, is_solved },
        })
    }
}
