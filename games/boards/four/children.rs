//! All the moves from a position, side by side in a vector with a lane for each column.
//!
//! Everything here is inlined into the search, which is compiled for each instruction set.

use fearless_simd::prelude::*;
use fearless_simd::{mask64x8, u64x8};

use super::bits::{
    BOARD, BOTTOM, DIRECTIONS, EVEN_ROWS, ODD_ROWS, ROOF, Squares, column, fours, fours_along,
    gaps, mirrored,
};
use super::position::{Position, Score};

const LANES: [Squares; 8] =
    [column(0), column(1), column(2), column(3), column(4), column(5), column(6), 0];
const NEARNESS_TO_THE_MIDDLE: [u64; 8] = [0, 1, 2, 3, 2, 1, 0, 0];
/// With more stones, a search hardly ever meets both a position and its mirror image.
const MOST_STONES_TO_MIRROR: i32 = 12;

/// What each of these adds to the promise of a move. They were tuned to make the search small.
const THREAT: u64 = 52;
const THREAT_ON_A_GOOD_ROW: u64 = 26;
const REPLY_TAKEN_AWAY: u64 = 18;
const STEP_TO_THE_MIDDLE: u64 = 5;
const OWN_LINE_JOINED: u64 = 3;
const OTHER_LINE_BLOCKED: u64 = 4;
const NO_THREAT_SPOILT: u64 = 200;

/// A position in which the side to move cannot win at once, with what is known of it.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) position: Position,
    /// The squares to try.
    pub(super) moves: Squares,
    /// Each side's threats. Some of the own ones may have been blocked since.
    threats: Squares,
    their_threats: Squares,
}

impl Node {
    /// With only the moves that do not lose at once.
    pub(super) fn of(position: Position) -> Self {
        let (threats, their_threats) = (position.threats(), position.passed().threats());
        let moves = match position.passed().wins() {
            0 => position.playable(),
            forced if forced.is_power_of_two() => forced,
            _ => 0,
        };
        Self { position, moves: moves & !(their_threats >> 1), threats, their_threats }
    }
}

/// "Own" is the side that makes the moves.
pub(super) struct Children<'a, S: Simd> {
    parent: &'a Node,
    none: u64x8<S>,
    /// The lanes that have a move.
    pub(super) are_moves: mask64x8<S>,
    stone: u64x8<S>,
    all: u64x8<S>,
    playable: u64x8<S>,
    threats: u64x8<S>,
    /// The replies that do not lose at once.
    replies: u64x8<S>,
}

impl<'a, S: Simd> Children<'a, S> {
    #[inline(always)]
    pub(super) fn of(simd: S, parent: &'a Node) -> Self {
        let (none, stone) = (u64x8::splat(simd, 0), u64x8::from_slice(simd, &LANES) & parent.moves);
        let all = stone | parent.position.all;
        let (playable, threats) =
            ((all + BOTTOM) & BOARD, gaps(stone | parent.position.own) & (all ^ BOARD));
        let forced = threats & playable;
        let block = (forced & (forced - 1)).simd_eq(none).select(forced, none);
        let replies = forced.simd_eq(none).select(playable, block) & !(threats >> 1);
        Self {
            parent,
            none,
            are_moves: stone.simd_ne(none),
            stone,
            all,
            playable,
            threats,
            replies,
        }
    }

    #[inline(always)]
    pub(super) fn node(&self, lane: usize) -> Node {
        Node {
            position: Position { own: self.parent.position.theirs(), all: self.all[lane] },
            moves: self.replies[lane],
            threats: self.parent.their_threats,
            their_threats: self.threats[lane],
        }
    }

    /// Whether some move leaves no reply.
    #[inline(always)]
    pub(super) fn have_a_win(&self) -> bool {
        (self.are_moves & self.replies.simd_eq(self.none)).any_true()
    }

    /// A score that some move is sure of, if it is followed by always playing on top of the
    /// other side's stone. That shares the empty squares out by rows, with no search.
    ///
    /// The second player takes the even rows. The first can do so only with a threat on an odd
    /// row, whose column then makes the other side run out of moves.
    #[inline(always)]
    pub(super) fn score_by_following(&self) -> Option<Score> {
        let (position, none) = (self.parent.position, self.none);
        let unsupported = (self.all ^ BOARD) & !self.playable;
        let (claimed, can_follow) = if position.stones() % 2 == 1 {
            (unsupported & EVEN_ROWS, self.are_moves)
        } else {
            let odd = self.threats & unsupported & ODD_ROWS;
            let roof = ((odd & (none - odd) | ROOF) - BOTTOM) & ROOF;
            (unsupported & ((roof - (roof >> 6)) ^ EVEN_ROWS), self.are_moves & odd.simd_ne(none))
        };
        // The game ends before anything is played above a threat that is claimed.
        let ends = self.threats & claimed;
        let never_played = ((none + ROOF - ends) | ends) & BOARD & !ends;
        let left = (self.all ^ BOARD) & !claimed & !never_played;
        let are_safe = can_follow & fours(left | position.theirs()).simd_eq(none);
        if !are_safe.any_true() {
            return None;
        }
        let wins = fours(claimed & !never_played | self.stone | position.own).simd_ne(none);
        let scores = (are_safe & wins).select((never_played.count_ones() >> 1) + 1, none);
        Some(scores.reduce_max() as Score)
    }

    /// The [key](Position::key) of each, or of its mirror image. A lane with no move has 0.
    #[inline(always)]
    pub(super) fn keys(&self) -> u64x8<S> {
        let position = self.parent.position;
        let keys = self.are_moves.select(self.all + (position.theirs() + BOTTOM), self.none);
        if position.stones() < MOST_STONES_TO_MIRROR { keys.min(mirrored(keys)) } else { keys }
    }

    /// How likely each move is to be the best.
    #[inline(always)]
    pub(super) fn promise(&self, simd: S) -> u64x8<S> {
        let Node { position, threats, their_threats, .. } = *self.parent;
        let (mut joined, mut blocked) = (self.none, self.none);
        for step in DIRECTIONS {
            let pairs = self.stone | self.stone >> step;
            let firsts = pairs | pairs >> (2 * step);
            joined += (firsts & fours_along(BOARD ^ position.theirs(), step)).count_ones();
            blocked += (firsts & fours_along(BOARD ^ position.own, step)).count_ones();
        }
        // A threat on top of one of the other side's seldom comes into play.
        let useful = self.threats & !(their_threats << 1);
        let good_rows = if position.stones() % 2 == 0 { ODD_ROWS } else { EVEN_ROWS };
        useful.count_ones() * THREAT
            + (useful & good_rows & !self.playable).count_ones() * THREAT_ON_A_GOOD_ROW
            + (self.none + 7 - self.replies.count_ones()) * REPLY_TAKEN_AWAY
            + u64x8::from_slice(simd, &NEARNESS_TO_THE_MIDDLE) * STEP_TO_THE_MIDDLE
            + joined * OWN_LINE_JOINED
            + blocked * OTHER_LINE_BLOCKED
            + (self.stone & !(threats >> 1)).count_ones() * NO_THREAT_SPOILT
    }
}
