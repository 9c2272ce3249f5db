//! Four in a row, on seven columns of six.

mod advice;
mod bits;
mod book;
mod children;
mod hint;
mod opponent;
mod picture;
mod position;
mod review;
mod solver;
mod table;

pub use book::make as make_book;
use opponent::{LEVELS, Opponent};
use picture::{O, Stone, X, indexes};
pub use position::{Column, Position};
use review::Turn;
pub use solver::Solver;

use crate::api::blocks::{Block, Board, Grid, Light, Review, View};
use crate::api::{
    Answering, Description, Game, GameOption, Hint, Level, Move, Par, Rng, Settings, Takes, Turns,
    Verdict,
};
use crate::text::{Command, Refusal, msg, refuse, tr};

const SECOND: GameOption =
    GameOption::new(msg!("second"), msg!("Let the program start"), Takes::Nothing);

static DESCRIPTION: Description = Description {
    answering: Answering::Columns,
    commands: &[Command::Undo],
    turns: Turns::TwoSides,
    levels: &Level::one_to_ten([
        msg!("misses most threats"),
        msg!("misses many threats"),
        msg!("misses slanting threats"),
        msg!("blocks nearly every three"),
        msg!("sets traps of two threats"),
        msg!("looks three moves ahead"),
        msg!("plays the last moves perfectly"),
        msg!("plays the second half perfectly"),
        msg!("slips only early on"),
        msg!("always wins when it starts"),
    ]),
    options: &[SECOND],
    par: Some(Par::Moves(&[6, 7, 9, 11, 13, 15, 17, 19, 20, 21])),
    ..Description::new(
        msg!("four"),
        msg!("four in a row"),
        msg!(
            "Take turns to drop a stone into one of seven columns.\n\
             The first with four in a row wins: across, up or slanting."
        ),
    )
    .counting_moves()
};

pub struct Four {
    /// None between friends.
    opponent: Option<&'static Opponent>,
    seed: u64,
    /// The program's first move, if it starts.
    opening: Option<Column>,
}

impl Four {
    /// The same position always gets the same reply, so `undo` cannot fish for a weaker one.
    fn reply(&self, position: Position) -> Option<Column> {
        let opponent = self.opponent.filter(|_| !position.is_over())?;
        Some(opponent.choose(position, &mut Rng::new(self.seed ^ position.key())))
    }

    /// Every column that has been played, by either side.
    fn columns(&self, moves: &[Move]) -> Vec<Column> {
        let mut columns = Vec::from_iter(self.opening);
        for made in moves {
            columns.extend(Column::read_all(made.input()).unwrap_or_default());
            match made {
                Move::Exchange { reply, .. } => {
                    columns.extend(Column::read_all(reply).unwrap_or_default())
                }
                // A reply that ends the game takes no search.
                Move::Answer(_) => columns.extend(self.reply(after(&columns))),
                _ => {}
            }
        }
        columns
    }

    /// Those of the first player and of the second. The program always has O.
    fn stones(&self) -> [Stone; 2] {
        if self.opening.is_some() { [O, X] } else { [X, O] }
    }

    /// With the stone lit that was dropped into the `latest` column.
    fn grid(&self, position: Position, latest: Option<Column>) -> Grid {
        let mut grid = position.drawn(self.stones());
        let latest = latest.map_or(0, |column| 1 << (position.all & column.squares()).ilog2());
        indexes(latest).for_each(|at| grid.squares[at].light = Light::Soft);
        grid
    }
}

fn after(columns: &[Column]) -> Position {
    columns.iter().fold(Position::default(), |position, &column| position.after(column))
}

fn my_move(column: Column) -> String {
    tr!("My move: {column}", column)
}

impl Game for Four {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let opponent = (settings.players() == 1).then(|| &LEVELS[settings.level() - 1]);
        let game = Self { opponent, seed: rng.between(0..=i64::MAX) as u64, opening: None };
        Self {
            opening: settings.has(&SECOND).then(|| game.reply(Position::default())).flatten(),
            ..game
        }
    }

    fn check_answer(&self, _: &str) -> Result<Verdict, Refusal> {
        refuse!("This game is played one move at a time.")
    }

    fn question(&self) -> String {
        match self.opponent {
            Some(_) => tr!("Make four X in a row before I make four O"),
            None => tr!("Make four in a row. X starts"),
        }
    }

    fn solution(&self) -> String {
        String::new()
    }

    fn play(&self, moves: &[Move], input: &str) -> Result<Move, Refusal> {
        let position = after(&self.columns(moves));
        let Ok(&[column]) = Column::read_all(input).as_deref() else {
            refuse!("Type one column, from 1 to 7.");
        };
        if !position.has_room_in(column) {
            refuse!("Column {column} is full. Choose another.", column);
        }
        let (input, position) = (column.to_string(), position.after(column));
        let reply = self.reply(position);
        let end = reply.map_or(position, |reply| position.after(reply));
        let verdict = match reply {
            Some(_) if end.is_lost() => {
                Verdict::new(input, false).with_clue(tr!("I have four in a row."))
            }
            None if end.is_lost() => Verdict::new(input, true),
            _ if end.is_over() => Verdict::draw(input),
            Some(reply) => return Ok(Move::Exchange { input, reply: reply.to_string() }),
            None => return Ok(Move::Step(input)),
        };
        Ok(Move::Answer(Verdict { note: reply.map(my_move), ..verdict }))
    }

    fn view(&self, moves: &[Move], _: &str) -> View {
        let columns = self.columns(moves);
        let (position, hint) = (after(&columns), Move::last_hint(moves));
        let latest = columns.last().copied().filter(|_| !position.is_over());
        let grid = self.grid(position, latest.filter(|_| hint.is_none())).lit_by(hint);
        let note = match self.opponent {
            Some(_) => latest.map(my_move),
            None => {
                latest.map(|_| tr!("{mark} is to move.", mark = position.sides(self.stones())[0].0))
            }
        };
        let blocks = [Block::Grid(grid)].into_iter().chain(note.map(Block::Note));
        View {
            legend: vec![tr!("Type a column, from 1 on the left to 7 on the right.")],
            moves: Some((columns.len() - usize::from(self.opening.is_some())).div_ceil(2) as u32),
            ..View::of_text(self.question()).with_board(Board::with_position(blocks.collect()))
        }
    }

    fn hint(&self, moves: &[Move]) -> Result<Hint, Refusal> {
        let position = after(&self.columns(moves));
        if Move::last_hint(moves).is_none() {
            let (words, squares) = hint::pointer(position, position.sides(self.stones())[1].0);
            let words = words + " " + &tr!("Ask again for the move.");
            return Ok(Hint { lit: indexes(squares).collect(), ..Hint::free(words) });
        }
        let is_thorough = self.opponent.is_some_and(Opponent::is_the_best);
        let (column, reason) =
            hint::best(position, if is_thorough { advice::THOROUGH } else { advice::QUICK });
        let lit = indexes(column.squares() & position.playable()).collect();
        Ok(Hint { lit, ..Hint::free(reason).with_best_move(column) })
    }

    fn review(&self, moves: &[Move]) -> Option<Review> {
        let columns = self.columns(moves);
        let turn = |at: usize| {
            let (before, number) = (after(&columns[..at]), at / 2 + 1);
            let [(mark, _), (rival, _)] = before.sides(self.stones());
            let name = match self.opponent {
                Some(_) => (mark == X.0).then(|| tr!("your move {number}", number)),
                None => Some(tr!("move {number} of {mark}", number, mark)),
            };
            Turn { before, column: columns[at], name, rival }
        };
        Some(review::review(&Vec::from_iter((0..columns.len()).map(turn))))
    }
}
