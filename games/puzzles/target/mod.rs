//! Make a number from some others: 24 from four, or a target from six tiles.

mod census;
mod search;
mod table;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::api::blocks::{Block, Board, Cell, View};
use crate::api::{Description, Game, Hint, Level, Move, Par, Rng, Settings, Verdict};
use crate::text::{Refusal, count, join, msg, refuse, tr, typed};
pub use census::census;
use search::{Rules, Search, Step, Value, tile};
use table::Table;

static DESCRIPTION: Description = Description {
    levels: &Level::one_to_ten([
        msg!("24 from four numbers, the easiest"),
        msg!("24, easier than most"),
        msg!("24, in the middle"),
        msg!("24, harder than most"),
        msg!("24, the hardest"),
        msg!("a target from six tiles; three will do"),
        msg!("six tiles; four will do"),
        msg!("six tiles; five, in many ways"),
        msg!("six tiles; five, in few ways"),
        msg!("six tiles, and all are needed"),
    ]),
    default_level: 2,
    par: Some(Par::Seconds(&[45, 55, 70, 90, 135, 90, 150, 210, 270, 360])),
    ..Description::new(
        msg!("target"),
        msg!("make the number"),
        msg!(
            "Make the number with + - * / and brackets. Use each tile once at most.\n\
         One step at a time can be undone. One sum of all the tiles ends the round."
        ),
    )
    .puzzle()
};

const LARGE: [i64; 4] = [25, 50, 75, 100];
const TARGETS: RangeInclusive<i64> = 100..=999;
/// The eases that part the puzzles of four numbers into five equal levels.
const LEVEL_EASES: [f64; 4] = [9.60, 3.48, 1.84, 0.57];
/// Each different number among the four makes the puzzle this much less easy.
const PER_DIFFERENT_NUMBER: f64 = 0.75;
/// A target that needs five tiles has many ways to it from this ease on.
const MANY_WAYS: f64 = 4e-4;
/// How near the tile game must come for this many points.
const POINTS: [(u64, u32); 3] = [(0, 10), (5, 7), (10, 5)];
const TILE_COLOUR: u8 = 117;

/// A target and the tiles to make it from.
pub struct Target {
    target: i64,
    tiles: Vec<i64>,
}

impl Target {
    /// Four numbers follow the rules of 24, and any other count those of the tile game.
    ///
    /// # Errors
    /// If there are too many or too few tiles, or a number is out of range.
    pub fn new(target: i64, tiles: Vec<i64>) -> Result<Self, Refusal> {
        if !(2..=6).contains(&tiles.len()) {
            refuse!("Give the target and then 2 to 6 tiles, as in: 952 25 50 75 100 3 6");
        }
        if !(1..=999).contains(&target) || tiles.iter().any(|tile| !(1..=999).contains(tile)) {
            refuse!("The target and each tile must be from 1 to 999.");
        }
        Ok(Self { target, tiles })
    }

    /// The easiest way to the whole number that is nearest to the target, and that number.
    pub fn nearest(&self) -> Option<(String, i64)> {
        let search = Search::new(&self.table().tiles, self.rules());
        search
            .nearest(self.target, self.rules())
            .map(|made| (search.written(made), *made.value.numer()))
    }

    /// Whether four tiles fail only because each of them must be used.
    pub fn fails_for_a_spare_tile(&self) -> bool {
        let makes_it = |tiles: &[Value]| {
            let search = Search::new(tiles, Rules::FourNumbers);
            search.ends(Rules::FourNumbers).any(|(_, it)| it.value == self.target.into())
        };
        let all = self.table().tiles;
        let some = |kept: u32| {
            Vec::from_iter((0..all.len()).filter(|at| kept >> at & 1 == 1).map(|at| all[at]))
        };
        self.rules() == Rules::FourNumbers
            && !makes_it(&all)
            && (1..15).any(|kept| makes_it(&some(kept)))
    }

    /// From 1 to 5 for four numbers that make the target.
    pub fn level_of_four(&self) -> Option<usize> {
        let search = Search::new(&self.table().tiles, Rules::FourNumbers);
        let (_, made) =
            search.ends(Rules::FourNumbers).find(|(_, it)| it.value == self.target.into())?;
        let different =
            self.tiles.iter().enumerate().filter(|(at, it)| !self.tiles[..*at].contains(it));
        let ease = different.fold(made.total, |ease, _| ease * PER_DIFFERENT_NUMBER);
        Some(1 + LEVEL_EASES.iter().filter(|&&least| ease < least).count())
    }

    fn of_four(level: usize, rng: &mut Rng) -> Self {
        let draw = |rng: &mut Rng| {
            let mut tiles = Vec::from_iter((0..4).map(|_| rng.between(1..=13)));
            tiles.sort_unstable();
            Self { target: 24, tiles }
        };
        rng.until(draw, |it| it.level_of_four() == Some(level))
    }

    fn of_six(level: usize, rng: &mut Rng) -> Option<Self> {
        let (mut large, mut small) = (LARGE, Vec::from_iter((1..=10).chain(1..=10)));
        rng.shuffle(&mut large);
        rng.shuffle(&mut small);
        let larges = *rng.pick(&[1, 1, 1, 2, 2, 3]);
        let mut tiles = [&large[..larges], &small[larges..6]].concat();
        tiles.sort_unstable_by(|a, b| b.cmp(a));
        let search = Search::new(&Table::new(&tiles, Rules::SixTiles).tiles, Rules::SixTiles);
        let mut ways = BTreeMap::new();
        for (used, made) in
            search.ends(Rules::SixTiles).filter(|(_, it)| TARGETS.contains(it.value.numer()))
        {
            let (fewest, ease) = ways.entry(*made.value.numer()).or_insert((used, 0.0));
            (*fewest, *ease) = (used.min(*fewest), *ease + made.total);
        }
        ways.retain(|_, &mut (fewest, ease)| match level {
            6 | 7 => fewest as usize == level - 3,
            8 | 9 => fewest == 5 && (ease >= MANY_WAYS) == (level == 8),
            _ => fewest == 6,
        });
        let targets = Vec::from_iter(ways.into_keys());
        (!targets.is_empty()).then(|| Self { target: *rng.pick(&targets), tiles })
    }

    fn rules(&self) -> Rules {
        if self.tiles.len() == 4 { Rules::FourNumbers } else { Rules::SixTiles }
    }

    fn table(&self) -> Table {
        Table::new(&self.tiles, self.rules())
    }

    /// The table at the start and after each step, with what was played. A whole sum starts afresh.
    fn tables(&self, moves: &[Move]) -> Vec<(Table, String)> {
        let mut tables = vec![(self.table(), String::new())];
        for made in moves.iter().filter(|made| matches!(made, Move::Step(_) | Move::Answer(_))) {
            let now = &tables[tables.len() - 1].0;
            let after = now.after(made.input()).or_else(|_| self.table().after(made.input()));
            tables.extend(after.map(|(table, it)| (table, format!("{} = {}", it.sum, it.value))));
        }
        tables
    }

    fn table_after(&self, moves: &[Move]) -> Table {
        self.tables(moves).pop().map_or_else(|| self.table(), |(table, _)| table)
    }

    fn is_won(&self, table: &Table) -> bool {
        table.tiles[0] == self.target.into()
            && (self.rules() == Rules::SixTiles || table.tiles.len() == 1)
    }

    /// The first step of the easiest way on from `table`, if there is a way.
    fn way_on(&self, table: &Table) -> Option<Step> {
        let search = Search::new(&table.tiles, self.rules());
        let made = search.nearest(self.target, self.rules())?;
        search.first_step(made).filter(|_| made.value == self.target.into())
    }

    fn distance(&self, table: &Table) -> u64 {
        table
            .tiles
            .iter()
            .map(|tile| tile.to_integer().abs_diff(self.target))
            .min()
            .unwrap_or(u64::MAX)
    }

    fn points(&self, table: &Table) -> u32 {
        let distance = self.distance(table);
        POINTS.iter().find(|&&(within, _)| distance <= within).map_or(0, |&(_, points)| points)
    }

    /// What the player may not have noticed about `table`.
    fn remark(&self, table: &Table, points: Option<u32>) -> Option<String> {
        Some(match points {
            _ if self.is_won(table) => return None,
            Some(points @ 1..) => tr!(
                "That is {distance} away. Go on, or type done for {points} points.",
                points,
                distance = self.distance(table)
            ),
            _ if table.tiles.len() == 1 => {
                tr!("That is not {target}. Type undo to try another way.", target = self.target)
            }
            None if table.tiles.contains(&self.target.into()) => {
                tr!("All four numbers must be used.")
            }
            _ => return None,
        })
    }
}

impl Game for Target {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        match settings.level() {
            level @ ..=5 => Self::of_four(level, rng),
            level => loop {
                if let Some(puzzle) = Self::of_six(level, rng) {
                    break puzzle;
                }
            },
        }
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        let (table, played) = self.table().after(answer)?;
        Ok(Verdict::new(played.sum, self.is_won(&table)))
    }

    fn question(&self) -> String {
        tr!("Make {target} from {tiles}", target = self.target, tiles = join(&self.tiles, " "))
    }

    fn solution(&self) -> String {
        self.nearest().map(|(sum, _)| sum).unwrap_or_default()
    }

    fn play(&self, moves: &[Move], input: &str) -> Result<Move, Refusal> {
        if typed::normalise(input) == "done" {
            return Ok(Move::Answer(Verdict::giving_up()));
        }
        // A whole solution wins from any position.
        let (table, played) = self.table_after(moves).after(input).or_else(|refusal| {
            self.table().after(input).ok().filter(|(table, _)| self.is_won(table)).ok_or(refusal)
        })?;
        let is_whole_sum = played.operations + 1 == self.tiles.len();
        match played.operations {
            0 => refuse!("That is only a tile. Join two or more with + - * or /."),
            _ if self.is_won(&table) || is_whole_sum => {
                let note = (!self.is_won(&table))
                    .then(|| tr!("That makes {value}.", value = played.value));
                Ok(Move::Answer(Verdict { note, ..Verdict::new(played.sum, self.is_won(&table)) }))
            }
            _ => Ok(Move::Step(played.sum)),
        }
    }

    fn hint(&self, moves: &[Move]) -> Result<Hint, Refusal> {
        let tables = self.tables(moves);
        let latest = tables
            .iter()
            .rev()
            .enumerate()
            .find_map(|(back, (table, _))| Some((back, self.way_on(table)?)));
        Ok(Hint::free(match latest {
            None => refuse!("There is no way to make it."),
            Some((0, step)) if Move::last_hint(moves).is_some() => {
                let sum = format!("{} {} {}", tile(step.left), step.op.key(), tile(step.right));
                tr!("Try {sum}.", sum)
            }
            Some((0, _)) => {
                tr!(
                    "{target} can still be made from here. Ask again for a step.",
                    target = self.target
                )
            }
            Some((back, _)) => {
                tr!(
                    "{target} cannot be made from here. Undo {steps}.",
                    target = self.target,
                    steps = count(back, "step")
                )
            }
        }))
    }

    fn view(&self, moves: &[Move], _: &str) -> View {
        let (tables, table) = (self.tables(moves), self.table_after(moves));
        let (legend, points) = match self.rules() {
            Rules::FourNumbers => {
                (tr!("Use all four numbers. Fractions are allowed on the way."), None)
            }
            Rules::SixTiles => (
                tr!("Each step must give a whole number above zero. A near miss scores too."),
                Some(self.points(&table)),
            ),
        };
        let cell = |&tile: &Value| Cell { colour: Some(TILE_COLOUR), ..Cell::new(tile) };
        let label = if tables.len() > 1 { tr!("Left:") } else { tr!("Tiles:") };
        let steps = tables.into_iter().skip(1).map(|(_, step)| Block::Note(step));
        let mut position = Vec::from_iter(steps);
        if moves.iter().all(|made| made.verdict().is_none()) {
            position.push(Block::Cells(label, vec![table.tiles.iter().map(cell).collect()]));
            position.extend(self.remark(&table, points).map(Block::Note));
        }
        let view = View { legend: vec![legend], points, ..View::of_text(self.question()) };
        view.with_board(Board::with_position(position))
    }
}
