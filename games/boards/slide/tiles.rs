//! A board of sliding tiles, and the search for its shortest way.

use crate::api::Rng;

const MOST_SQUARES: usize = 16;

/// Tile 1 belongs in square 0, and so on. The gap is a 0, and belongs in the last square.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Tiles {
    pub(super) side: usize,
    squares: [u8; MOST_SQUARES],
    pub(super) gap: usize,
}

impl Tiles {
    pub(super) fn solved(side: usize) -> Self {
        let gap = side * side - 1;
        Self {
            side,
            squares: std::array::from_fn(|at| if at < gap { at as u8 + 1 } else { 0 }),
            gap,
        }
    }

    pub(super) fn is_solved(&self) -> bool {
        *self == Self::solved(self.side)
    }

    pub(super) fn squares(&self) -> &[u8] {
        &self.squares[..self.side * self.side]
    }

    /// The squares above, below, left and right of the gap, where there are any.
    pub(super) fn around_the_gap(&self) -> [Option<usize>; 4] {
        let (side, gap, column) = (self.side, self.gap, self.gap % self.side);
        [
            gap.checked_sub(side),
            (gap + side < side * side).then_some(gap + side),
            (column > 0).then(|| gap - 1),
            (column + 1 < side).then_some(gap + 1),
        ]
    }

    pub(super) fn movable(&self) -> impl Iterator<Item = u8> {
        self.around_the_gap().into_iter().flatten().map(|square| self.squares[square])
    }

    /// Nothing unless `tile` is beside the gap.
    pub(super) fn after(self, tile: u8) -> Option<Self> {
        let square =
            self.around_the_gap().into_iter().flatten().find(|&it| self.squares[it] == tile)?;
        Some(self.with_gap_at(square))
    }

    fn with_gap_at(mut self, square: usize) -> Self {
        self.squares.swap(self.gap, square);
        Self { gap: square, ..self }
    }

    /// After this many random `moves`, none of which takes back the one before.
    pub(super) fn shuffled(mut self, moves: usize, rng: &mut Rng) -> Self {
        let mut last = 0;
        for _ in 0..moves {
            last = *rng.pick(&Vec::from_iter(self.movable().filter(|&tile| tile != last)));
            self = self.after(last).unwrap_or(self);
        }
        self
    }

    /// The tiles to move on a shortest way, unless finding that takes more than this many `nodes`.
    pub(super) fn shortest_way(self, nodes: u64) -> Option<Vec<u8>> {
        Search::new(self.side, EXACT, nodes).run(self)
    }

    /// A way that is quick to find, since the search takes its estimate for too low.
    pub(super) fn good_way(self) -> Vec<u8> {
        const NODES: u64 = 40_000;
        let way =
            |weight: u32| Search::new(self.side, weight, NODES * u64::from(weight / 8)).run(self);
        (EXACT + 4..).step_by(3).find_map(way).unwrap_or_default()
    }
}

/// The weight of an estimate that is taken as it is.
const EXACT: u32 = 8;

/// Iterative deepening A*. Its estimate is the Manhattan distance with linear conflicts.
struct Search {
    /// The row and the column of each square.
    places: [[u8; 2]; MOST_SQUARES],
    weight: u32,
    nodes_left: u64,
    /// The last move first.
    way: Vec<u8>,
}

impl Search {
    fn new(side: usize, weight: u32, nodes: u64) -> Self {
        let places = std::array::from_fn(|square| [(square / side) as u8, (square % side) as u8]);
        Self { places, weight, nodes_left: nodes, way: Vec::new() }
    }

    fn run(mut self, tiles: Tiles) -> Option<Vec<u8>> {
        let squares = (0..tiles.side * tiles.side).filter(|&square| square != tiles.gap);
        let distances =
            squares.flat_map(|square| [0, 1].map(|axis| self.distance(&tiles, square, axis)));
        let lines = (0..tiles.side as u8)
            .flat_map(|line| [0, 1].map(|axis| self.detours(&tiles, axis, line)));
        let estimate = distances.chain(lines).sum();
        // The length of any way has the parity of the estimate.
        let mut limit = self.weight * estimate;
        while !self.finds(&tiles, estimate, limit, tiles.gap)? {
            limit += 2 * EXACT;
        }
        self.way.reverse();
        Some(self.way)
    }

    /// The row and the column in which the tile in `square` belongs.
    fn home(&self, tiles: &Tiles, square: usize) -> [u8; 2] {
        self.places[usize::from(tiles.squares[square]) - 1]
    }

    /// How many rows the tile in `square` is from home, or with an `axis` of 1 how many columns.
    fn distance(&self, tiles: &Tiles, square: usize, axis: usize) -> u32 {
        self.places[square][axis].abs_diff(self.home(tiles, square)[axis]).into()
    }

    /// Tiles that belong in this row or column cannot pass each other in it. Each that has to step
    /// aside costs two moves.
    fn detours(&self, tiles: &Tiles, axis: usize, line: u8) -> u32 {
        let (first, step) = [(usize::from(line) * tiles.side, 1), (line.into(), tiles.side)][axis];
        // By the home of its last tile: the longest run so far that is in the right order.
        let (mut longest, mut count) = ([0; 5], 0);
        for square in (0..tiles.side).map(|at| first + at * step).filter(|&it| it != tiles.gap) {
            let home = self.home(tiles, square);
            if home[axis] == line {
                let at = usize::from(home[1 - axis]);
                let length = longest[at] + 1;
                longest[at + 1..].iter_mut().for_each(|it| *it = length.max(*it));
                count += 1;
            }
        }
        2 * (count - longest[4])
    }

    /// Whether there is a way within `limit`, unless the nodes run out. The gap came `from` a square.
    fn finds(&mut self, tiles: &Tiles, estimate: u32, limit: u32, from: usize) -> Option<bool> {
        if estimate == 0 {
            return Some(true);
        }
        self.nodes_left = self.nodes_left.checked_sub(1)?;
        for (way, square) in tiles.around_the_gap().into_iter().enumerate() {
            let Some(square) = square.filter(|&it| it != from) else { continue };
            let (next, axis) = (tiles.with_gap_at(square), way / 2);
            let line = self.home(tiles, square)[axis];
            let mut estimate = estimate + self.distance(&next, tiles.gap, axis)
                - self.distance(tiles, square, axis);
            if self.places[square][axis] == line || self.places[tiles.gap][axis] == line {
                estimate =
                    estimate + self.detours(&next, axis, line) - self.detours(tiles, axis, line);
            }
            if EXACT + self.weight * estimate <= limit
                && self.finds(&next, estimate, limit - EXACT, tiles.gap)?
            {
                self.way.push(tiles.squares[square]);
                return Some(true);
            }
        }
        Some(false)
    }
}
