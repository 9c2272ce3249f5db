//! Repeat the squares of a grid that have lit up in turn.

use std::time::Duration;

use super::{recall, slides};
use crate::api::blocks::{Board, Cell, Grid, View};
use crate::api::{
    Answering, Description, Game, Genre, Hint, Level, Move, Par, Rng, Settings, Teaching, Verdict,
};
use crate::text::{Command, Refusal, join, msg, refuse, tr};

static DESCRIPTION: Description = Description {
    genre: Genre::Memory,
    answering: Answering::Cursor { symbols: "", has_pencil: false },
    commands: &[Command::Undo],
    levels: &Level::one_to_ten([
        msg!("2 squares of 9"),
        msg!("3 squares of 9"),
        msg!("4 squares of 9"),
        msg!("5 squares of 9"),
        msg!("6 squares of 9"),
        msg!("7 squares of 16"),
        msg!("8 squares of 16"),
        msg!("9 squares of 16"),
        msg!("10 squares of 16"),
        msg!("11 squares of 16"),
    ]),
    default_level: 3,
    has_amounts: false,
    par: Some(Par::Seconds(&[12, 15, 18, 21, 24, 27, 30, 33, 36, 39])),
    ..Description::new(
        msg!("path"),
        msg!("repeat the lit squares"),
        msg!("Squares light up in turn. Remember them, and then give them in the same order."),
    )
    .shown_once()
};

/// How many squares level 1 has. Each level adds one.
pub(super) const FEWEST: usize = 2;
/// A longer path would nearly fill the small grid, and its end could be told from what is left.
const MOST_IN_A_SMALL_GRID: usize = 6;
const EACH: Duration = Duration::from_secs(1);

pub(crate) struct Path {
    side: usize,
    squares: Vec<usize>,
}

impl Path {
    fn names(&self, squares: &[usize]) -> Vec<String> {
        squares.iter().map(|&square| Grid::name(self.side, square)).collect()
    }

    fn read(&self, text: &str) -> Result<Vec<usize>, Refusal> {
        match Grid::read_squares(self.side, self.side, text)? {
            Some(squares) if squares.len() <= 2 * self.squares.len() => Ok(squares),
            _ => refuse!(
                "Type the {count} squares by name, as in a1 c3.",
                count = self.squares.len()
            ),
        }
    }

    /// The squares that have been given one at a time.
    fn picked(&self, moves: &[Move]) -> Vec<usize> {
        let steps = moves.iter().filter(|made| matches!(made, Move::Step(_)));
        steps.flat_map(|made| self.read(made.input())).flatten().collect()
    }

    fn judge(&self, squares: &[usize]) -> Verdict {
        Verdict::new(join(self.names(squares), " "), squares == self.squares)
    }
}

impl Game for Path {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let length = FEWEST + settings.level() - 1;
        let side = if length <= MOST_IN_A_SMALL_GRID { 3 } else { 4 };
        let mut squares = Vec::from_iter(0..side * side);
        rng.shuffle(&mut squares);
        squares.truncate(length);
        Self { side, squares }
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        self.read(answer).map(|squares| self.judge(&squares))
    }

    fn question(&self) -> String {
        self.solution()
    }

    fn solution(&self) -> String {
        join(self.names(&self.squares), " ")
    }

    /// One square goes on from those before it, and so do several that complete them. Any other
    /// line is the whole answer.
    fn play(&self, moves: &[Move], input: &str) -> Result<Move, Refusal> {
        let (before, new) = (self.picked(moves), self.read(input)?);
        let (all, name) = ([&before[..], &new].concat(), Grid::name(self.side, new[0]));
        Ok(match new[..] {
            [square] if before.contains(&square) => {
                refuse!("You have given {name} already. No square comes twice.", name)
            }
            _ if all.len() == self.squares.len() => Move::Answer(self.judge(&all)),
            [_] => Move::Step(name),
            _ => Move::Answer(self.judge(&new)),
        })
    }

    fn view(&self, moves: &[Move], _: &str) -> View {
        let lit = |square| slides::grid(self.side, |at| (Cell::default(), Some(at) == square));
        let task = tr!("Which {count} squares lit up, in order?", count = self.squares.len());
        let each = self.squares.iter().map(|&square| lit(Some(square)));
        let showing = Some(slides::one_by_one(task, each, Some(lit(None)), EACH));

        let picked = self.picked(moves);
        let place = |at| picked.iter().position(|&square| square == at).map(|index| index + 1);
        let numbered =
            slides::grid(self.side, |at| (place(at).map(Cell::new).unwrap_or_default(), false));
        let is_open = moves.last().and_then(Move::verdict).is_none();
        View {
            legend: vec![tr!("A square's letter is its column, and its number its row.")],
            board: is_open.then(|| Board::with_position(vec![numbered])),
            showing,
            ..View::of_text(self.question())
        }
    }

    fn hint(&self, moves: &[Move]) -> Result<Hint, Refusal> {
        let right =
            self.picked(moves).iter().zip(&self.squares).take_while(|(a, b)| a == b).count();
        let name = Grid::name(self.side, self.squares[right]);
        Ok(Hint::free(tr!("Square number {number} was {name}.", number = right + 1, name)))
    }

    fn teaching(&self) -> Option<&dyn Teaching> {
        Some(self)
    }
}

impl Teaching for Path {
    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        let right = self.names(&self.squares);
        let advice = match right.len() {
            ..=3 => tr!("Follow the light with a finger, and remember the line that it draws."),
            _ => tr!(
                "See the path as a few short lines: {groups}.",
                groups = recall::grouped(&right, "-")
            ),
        };
        let said = wrong.and_then(|wrong| self.read(wrong).ok()).map(|said| self.names(&said));
        recall::compared(&right, said.as_deref(), advice)
    }
}
