//! What all logic grids share: the sheet, pencil marks, hints in two stages, and dealing.

use super::notation::{Edit, Notation};
use super::units::{Entries, Squares, each, names, set_of};
use crate::api::blocks::{Block, Board, Cell, Grid, View};
use crate::api::{Description, Game, Hint, Move, Rng, Settings, Sheet, Verdict};
use crate::text::{Command, Refusal, refuse, tr};

/// What tells one logic grid from another.
pub(crate) trait Rules: Sized + Send + Sync + 'static {
    const DESCRIPTION: &Description;
    const NOTATION: Notation;

    /// One try at a puzzle that has one solution, and needs just the steps of its level.
    fn draft(settings: &Settings, rng: &mut Rng) -> Option<Puzzle<Self>>;

    fn question(&self) -> String;

    /// The empty grid, with its regions and their clues.
    fn blank(&self) -> Grid;

    /// Whether a value in one square keeps the same out of an `other`.
    fn rules_out(&self, square: usize, other: usize) -> bool;

    /// Whether the entry in `square` breaks a rule, other than by being ruled out.
    fn breaks_a_rule(&self, _entries: &Entries, _square: usize) -> bool {
        false
    }

    /// The easiest step from `entries`, which are all right.
    fn next_step(&self, entries: &Entries) -> Option<Step>;

    fn check_options(settings: Settings) -> Result<Settings, Refusal> {
        Ok(settings)
    }
}

/// One entry that follows from the others.
pub(crate) struct Step {
    pub(super) square: usize,
    pub(super) value: u8,
    /// Where to look for it, in words and as squares.
    pub(super) place: (String, Squares),
    /// Why it holds, in words that a child can check, and the squares that those speak of.
    pub(super) reason: (String, Squares),
}

pub(crate) struct Puzzle<R> {
    pub(super) rules: R,
    pub(super) givens: Entries,
    pub(super) solution: Entries,
}

impl<R: Rules> Puzzle<R> {
    fn size(&self) -> usize {
        self.solution.len().isqrt()
    }

    fn sheet(&self, moves: &[Move]) -> Sheet {
        let blank =
            |entries: &Entries| Sheet { entries: entries.clone(), marks: vec![0; entries.len()] };
        let latest = moves.iter().rev().find_map(|made| match made {
            Move::Written { sheet, .. } => Some(sheet.clone()),
            // Whether it was solved or given up, the solution is shown.
            Move::Answer(_) => Some(blank(&self.solution)),
            _ => None,
        });
        latest.unwrap_or_else(|| blank(&self.givens))
    }

    fn apply(&self, sheet: &mut Sheet, edit: &Edit) -> Result<(), Refusal> {
        let changed = match *edit {
            Edit::Write { square, .. } | Edit::Pencil { square, .. } | Edit::Toggle(square) => {
                1 << square
            }
            Edit::Fill(ref entries) => {
                set_of((0..entries.len()).filter(|&it| entries[it] != self.givens[it]))
            }
        };
        if let Some(given) = each(changed).find(|&square| self.givens[square] != 0) {
            refuse!(
                "{square} is given, and cannot change.",
                square = Grid::name(self.size(), given)
            );
        }
        match *edit {
            Edit::Write { square, value: 0 } if sheet.entries[square] == 0 => {
                sheet.marks[square] = 0
            }
            Edit::Write { square, value } => self.write(sheet, square, value),
            Edit::Toggle(square) => sheet.entries[square] ^= 1,
            Edit::Pencil { square, value } => sheet.marks[square] ^= 1 << value,
            Edit::Fill(ref entries) => sheet.entries.clone_from(entries),
        }
        Ok(())
    }

    fn write(&self, sheet: &mut Sheet, square: usize, value: u8) {
        sheet.entries[square] = value;
        let ruled_out = (0..sheet.marks.len()).filter(|&other| self.rules.rules_out(square, other));
        ruled_out.for_each(|other| sheet.marks[other] &= !(1 << value));
    }

    /// The squares that have the same entry as `square`, and may not.
    fn twins(&self, entries: &Entries, square: usize) -> Squares {
        let is_twin = |&other: &usize| {
            entries[other] == entries[square] && self.rules.rules_out(square, other)
        };
        set_of((0..entries.len()).filter(is_twin))
    }

    /// Only a broken rule is marked. Marking a wrong entry would give the solution away.
    fn clashes(&self, entries: &Entries, square: usize) -> bool {
        self.twins(entries, square) != 0 || self.rules.breaks_a_rule(entries, square)
    }

    pub(super) fn drawn(&self, entries: &Entries) -> Grid {
        let mut grid = self.rules.blank();
        for (at, square) in grid.squares.iter_mut().enumerate().filter(|(at, _)| entries[*at] != 0)
        {
            square.cell = Cell::new(R::NOTATION.symbol(entries[at]));
            (square.is_given, square.clashes) = (self.givens[at] != 0, self.clashes(entries, at));
        }
        grid
    }

    fn why_wrong(&self, entries: &Entries, square: usize) -> String {
        let here = Grid::name(self.size(), square);
        match self.twins(entries, square) {
            0 if self.rules.breaks_a_rule(entries, square) => {
                tr!("The entry at {here} breaks a rule, so it is marked with !.", here)
            }
            0 => tr!(
                "The entry at {here} breaks no rule yet, but the grid cannot be finished with it. Once it is gone, the hints lead to what belongs there.",
                here
            ),
            twins => tr!(
                "The entry at {here} is wrong: it clashes with the same one at {twins}.",
                here,
                twins = names(self.size(), twins)
            ),
        }
    }

    /// What a first hint says, what a second says, and the move that the second ends with.
    fn advice(&self, entries: &Entries) -> Option<([(String, Squares); 2], Edit)> {
        let wrong =
            set_of((0..entries.len()).filter(|&it| ![0, self.solution[it]].contains(&entries[it])));
        if let Some(square) = each(wrong).next() {
            let words = tr!(
                "First, the entry at {wrong} is wrong."
                    | "First, the entries at {wrong} are wrong." % wrong.count_ones(),
                wrong = names(self.size(), wrong)
            );
            let reason =
                (self.why_wrong(entries, square) + " " + &tr!("A 0 rubs it out."), 1 << square);
            return Some(([(words, wrong), reason], Edit::Write { square, value: 0 }));
        }
        let Step { square, value, place: (place, around), reason } =
            self.rules.next_step(entries)?;
        let pointer = tr!("Look at {place}. Ask again for the step.", place);
        Some(([(pointer, around), reason], Edit::Write { square, value }))
    }
}

impl<R: Rules> Game for Puzzle<R> {
    fn description() -> &'static Description {
        R::DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        loop {
            if let Some(puzzle) = R::draft(settings, rng) {
                return puzzle;
            }
        }
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        let Edit::Fill(entries) = R::NOTATION.read(self.size(), answer)? else {
            refuse!("That is only one square.");
        };
        Ok(Verdict::new(R::NOTATION.write_all(self.size(), &entries), entries == self.solution))
    }

    fn question(&self) -> String {
        self.rules.question()
    }

    fn solution(&self) -> String {
        R::NOTATION.write_all(self.size(), &self.solution)
    }

    fn check_options(settings: Settings) -> Result<Settings, Refusal> {
        R::check_options(settings)
    }

    fn play(&self, moves: &[Move], input: &str) -> Result<Move, Refusal> {
        if input == Command::Restart.word() {
            return Ok(Move::Written { input: input.to_owned(), sheet: self.sheet(&[]) });
        }
        let (mut sheet, edit) = (self.sheet(moves), R::NOTATION.read(self.size(), input)?);
        self.apply(&mut sheet, &edit)?;
        Ok(match sheet.entries == self.solution {
            true => Move::Answer(Verdict::new(self.solution(), true)),
            false => Move::Written { input: R::NOTATION.write(self.size(), &edit), sheet },
        })
    }

    fn view(&self, moves: &[Move], _: &str) -> View {
        let Sheet { entries, marks } = self.sheet(moves);
        let mut grid = self.drawn(&entries);
        for (at, square) in grid.squares.iter_mut().enumerate().filter(|(at, _)| entries[*at] == 0)
        {
            (square.cell.text, square.marks) = R::NOTATION.marks(marks[at]);
        }
        let grid = grid.lit_by(Move::last_hint(moves));
        let view = View { legend: vec![R::NOTATION.legend()], ..View::of_text(self.question()) };
        view.with_board(Board::with_position(vec![Block::Grid(grid)]))
    }

    fn hint(&self, moves: &[Move]) -> Result<Hint, Refusal> {
        let Some(([first, (reason, lit)], edit)) = self.advice(&self.sheet(moves).entries) else {
            refuse!("There is nothing left to fill.");
        };
        let (hint, lit) = match Move::last_hint(moves).is_some() {
            true => (Hint::free(reason).with_best_move(R::NOTATION.write(self.size(), &edit)), lit),
            false => (Hint::free(first.0), first.1),
        };
        Ok(Hint { lit: each(lit).collect(), ..hint })
    }
}
