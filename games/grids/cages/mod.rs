//! Arithmetic cages on a square that has each digit once in each row and column.

mod generate;
mod grid;
mod reason;

use crate::api::blocks::{Block, Board, Cell, Grid, Op, Square, View, Writing};
use crate::api::{Answering, Description, Game, Hint, Level, Move, Rng, Settings, Sheet, Verdict};
use crate::text::{Refusal, join, list, msg, refuse, tr, typed};
use generate::Recipe;
use grid::{Caging, Entries};
use reason::Grade;

static DESCRIPTION: Description = Description {
    answering: Answering::Cursor("1234567890"),
    levels: &Level::one_to_ten([
        msg!("3×3, adding"),
        msg!("4×4, adding and taking away"),
        msg!("4×4, all four signs"),
        msg!("4×4, finding a digit's only place"),
        msg!("5×5, the same"),
        msg!("5×5, using what a cage needs"),
        msg!("6×6, the same"),
        msg!("6×6, needs that follow from needs"),
        msg!("7×7, using what a cage needs"),
        msg!("7×7, needs that follow from needs"),
    ]),
    default_level: 3,
    rounds: 1,
    has_amounts: false,
    rules_on_paper: msg!(
        "Put each digit once in each row and column.\n\
        The digits in a cage must make its number with its sign, in any order."
    ),
    ..Description::new(
        msg!("cages"),
        msg!("fill the grid"),
        msg!(
            "Put each digit once in each row and column. The digits in a cage must make\n\
         its number with its sign, in any order. You never need to guess."
        ),
    )
    .puzzle()
};

const fn recipe(
    size: usize,
    ops: &'static [Op],
    cage_sizes: &'static [usize],
    grade: Grade,
) -> Recipe {
    Recipe { size, ops, cage_sizes, grade }
}

/// A division is seldom possible, so it is drawn twice as often when it is.
const ALL_OPS: &[Op] = &[Op::Add, Op::Sub, Op::Mul, Op::Div, Op::Div];
const LEVELS: [Recipe; 10] = [
    recipe(3, &[Op::Add], &[2], Grade::LastOne),
    recipe(4, &[Op::Add, Op::Sub], &[2, 2, 2, 3], Grade::Cage),
    recipe(4, ALL_OPS, &[2, 2, 3], Grade::Cage),
    recipe(4, ALL_OPS, &[2, 2, 3], Grade::OnlyPlace),
    recipe(5, ALL_OPS, &[2, 2, 3], Grade::OnlyPlace),
    recipe(5, ALL_OPS, &[2, 2, 3, 3], Grade::Needs),
    recipe(6, ALL_OPS, &[2, 2, 2, 3, 3, 4], Grade::Needs),
    recipe(6, ALL_OPS, &[2, 2, 2, 3, 3, 4], Grade::NeedsOfNeeds),
    recipe(7, ALL_OPS, &[2, 2, 2, 2, 3, 3], Grade::Needs),
    recipe(7, ALL_OPS, &[2, 2, 2, 2, 3, 3, 4], Grade::NeedsOfNeeds),
];

pub(crate) struct Cages {
    grid: Caging,
    solution: Entries,
}

impl Cages {
    fn written(&self, entries: &Entries) -> String {
        join(entries.chunks(self.grid.size).map(|row| join(row, "")), " ")
    }

    /// The whole grid, as rows of digits.
    fn read_grid(&self, typed: &str) -> Result<Entries, Refusal> {
        let size = self.grid.size;
        let digits = typed::normalise(typed).replace([' ', ',', '/'], "");
        let digit = |it: char| {
            it.to_digit(10).filter(|it| (1..=size as u32).contains(it)).map(|it| it as u8)
        };
        match digits.chars().map(digit).collect::<Option<Entries>>() {
            Some(entries) if entries.len() == size * size => Ok(entries),
            _ => refuse!(
                "Type a square and a digit, such as b2 3, or all {size} rows of digits from 1 to {size}.",
                size
            ),
        }
    }

    /// Writes what was `typed` on `sheet`, and returns it in its standard spelling.
    fn write(&self, sheet: &mut Sheet, typed: &str) -> Result<String, Refusal> {
        let Some(entry @ Writing { square, digit, is_pencil }) =
            Writing::read(self.grid.size, typed)?
        else {
            sheet.entries = self.read_grid(typed)?;
            return Ok(self.written(&sheet.entries));
        };
        match digit {
            0 if sheet.entries[square] == 0 => sheet.marks[square] = 0,
            _ if is_pencil && digit > 0 => sheet.marks[square] ^= 1 << digit,
            _ => sheet.entries[square] = digit,
        }
        Ok(entry.typed(self.grid.size))
    }

    fn sheet(&self, moves: &[Move]) -> Sheet {
        let squares = self.solution.len();
        let written = moves.iter().rev().find_map(|made| match made {
            Move::Written { sheet, .. } => Some(sheet.clone()),
            _ => None,
        });
        let mut sheet =
            written.unwrap_or(Sheet { entries: vec![0; squares], marks: vec![0; squares] });
        // Whether it was solved or given up, the solution is shown.
        if moves.last().and_then(Move::verdict).is_some() {
            sheet.entries = self.solution.clone();
        }
        sheet
    }

    fn names(&self, squares: impl Iterator<Item = usize>) -> Vec<String> {
        squares.map(|square| Grid::name(self.grid.size, square)).collect()
    }
}

impl Game for Cages {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let (grid, solution) = LEVELS[settings.level() - 1].deal(rng);
        Self { grid, solution }
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        self.read_grid(answer)
            .map(|entries| Verdict::new(self.written(&entries), entries == self.solution))
    }

    fn question(&self) -> String {
        tr!("Fill the {size} by {size} grid with 1 to {size}", size = self.grid.size)
    }

    fn solution(&self) -> String {
        self.written(&self.solution)
    }

    fn play(&self, moves: &[Move], input: &str) -> Result<Move, Refusal> {
        let mut sheet = self.sheet(moves);
        let step = self.write(&mut sheet, input)?;
        let is_solved = sheet.entries == self.solution;
        Ok(if is_solved {
            Move::Answer(Verdict::new(self.solution(), true))
        } else {
            Move::Written { input: step, sheet }
        })
    }

    fn hint(&self, moves: &[Move]) -> Result<Hint, Refusal> {
        let entries = self.sheet(moves).entries;
        let is_wrong = |&square: &usize| ![0, self.solution[square]].contains(&entries[square]);
        match &self.names((0..entries.len()).filter(is_wrong))[..] {
            [] => {}
            [only] => return Ok(Hint::free(tr!("First, the entry at {only} is wrong.", only))),
            wrong => {
                return Ok(Hint::free(tr!(
                    "First, the entries at {wrong} are wrong.",
                    wrong = list(wrong, "and")
                )));
            }
        }
        let steps = self.grid.steps(&entries, Grade::NeedsOfNeeds);
        let Some((step, reason)) = steps.and_then(|steps| self.grid.explain(&entries, steps))
        else {
            refuse!("There is nothing left to fill.");
        };
        let pointer =
            || tr!("Look at {place}. Ask again for the step.", place = step.place(&self.grid));
        Ok(Hint::free(if Move::ends_in_a_hint(moves) { reason } else { pointer() }))
    }

    fn view(&self, moves: &[Move], _: &str) -> View {
        let (Sheet { entries, marks }, cages) = (self.sheet(moves), &self.grid);
        let square = |at: usize| Square {
            region: cages.cage_of(at),
            cell: if entries[at] > 0 { Cell::new(entries[at]) } else { Cell::default() },
            marks: (1..=9).filter(|digit| marks[at] >> digit & 1 == 1).collect(),
            clashes: cages.clashes(&entries, at),
            ..Square::default()
        };
        let grid = Grid {
            columns: cages.size,
            squares: (0..entries.len()).map(square).collect(),
            region_name: Some(msg!("Cage")),
            clues: cages.cages.iter().map(|cage| (cage.result, cage.op)).collect(),
        };
        let legend = vec![tr!(
            "Type b2 3 to put a 3 in column b of row 2, b2 0 to rub it out, or b2 ?3 to pencil it in."
        )];
        View { legend, ..View::of_text(self.question()) }
            .with_board(Board::with_position(vec![Block::Grid(grid)]))
    }
}
