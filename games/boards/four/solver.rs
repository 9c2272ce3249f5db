//! The search: negamax with a null window.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x8};

use super::bits::SQUARES;
use super::children::{Children, Node};
use super::position::{Column, Outcome, Position, Score};
use super::table::{Bound, Table};

/// That is 34 MB.
const MOST_TABLE_BITS: u32 = 21;
/// The lowest bits of a move's place in the order tell its lane. One more keeps it above 0.
const LANE_TAGS: [u64; 8] = [8, 9, 10, 11, 12, 13, 14, 15];

/// It keeps what it learns from one position to the next.
pub struct Solver {
    level: Level,
    table: Table,
    nodes: u64,
    /// The count of nodes at which it stops.
    limit: u64,
}

/// With no budget.
impl Default for Solver {
    fn default() -> Self {
        Self::with_budget(u64::MAX)
    }
}

impl Solver {
    /// A budget is in nodes, so that it proves the same on any machine.
    pub(super) fn with_budget(nodes: u64) -> Self {
        let bits = (nodes / 16).max(2).ilog2().min(MOST_TABLE_BITS);
        Self { level: Level::new(), table: Table::new(bits), nodes: 0, limit: nodes }
    }

    /// Replaces what is left of its budget.
    pub(super) fn allow(&mut self, nodes: u64) {
        self.limit = self.nodes.saturating_add(nodes);
    }

    /// The exact score, unless the budget runs out.
    pub fn score(&mut self, position: Position) -> Option<Score> {
        let (mut least, mut most) = (-position.win_in(0), position.win_in(1));
        while least < most {
            // A quick win is far cheaper to rule out than a slow one, so the ends are tried first.
            let end = if -least > most { least } else { most };
            let probe = (end * 7 / 10).clamp(least, most - 1);
            match self.bound(position, probe)? {
                score if score <= probe => most = score,
                score => least = score,
            }
        }
        Some(least)
    }

    /// The exact score, and a column that keeps it.
    pub fn best(&mut self, position: Position) -> Option<(Score, Column)> {
        let score = self.score(position)?;
        Some((score, self.first_to_reach(position, &self.ranked(position), score)??))
    }

    pub(super) fn outcome(&mut self, position: Position) -> Option<Outcome> {
        Some(match self.bound(position, 0)? {
            1.. => Outcome::Win,
            0 if self.bound(position, -1)? >= 0 => Outcome::Draw,
            _ => Outcome::Loss,
        })
    }

    /// Whether playing `column` scores at least `score`.
    pub(super) fn reaches(
        &mut self,
        position: Position,
        column: Column,
        score: Score,
    ) -> Option<bool> {
        Some(self.bound(position.after(column), -score)? <= -score)
    }

    /// The first of `columns` that [reaches](Self::reaches) `score`, if any does.
    pub(super) fn first_to_reach(
        &mut self,
        position: Position,
        columns: &[Column],
        score: Score,
    ) -> Option<Option<Column>> {
        for &column in columns {
            if self.reaches(position, column, score)? {
                return Some(Some(column));
            }
        }
        Some(None)
    }

    /// How likely each column is to be the best.
    pub(super) fn promise(&self, position: Position) -> [u64; 8] {
        let mut node = Node::of(position);
        node.moves = position.playable();
        dispatch!(self.level, simd => Children::of(simd, &node).promise(simd).into())
    }

    /// The columns that have room, the most promising first.
    pub(super) fn ranked(&self, position: Position) -> Vec<Column> {
        let (mut columns, promise) = (Vec::from_iter(position.columns()), self.promise(position));
        columns.sort_by_key(|column| std::cmp::Reverse(promise[column.0]));
        columns
    }

    /// If the score is above `probe`, a lower bound on it that is too. Otherwise an upper bound
    /// that is not.
    fn bound(&mut self, position: Position, probe: Score) -> Option<Score> {
        let node = Node::of(position);
        match position {
            _ if position.is_lost() => Some(-(SQUARES + 2 - position.stones()) / 2),
            _ if position.is_over() => Some(0),
            _ if position.wins() != 0 => Some(position.win_in(1)),
            _ if node.moves == 0 => Some(-(SQUARES - position.stones()) / 2),
            _ => dispatch!(self.level, simd => self.search(simd, &node, probe)),
        }
    }

    fn search<S: Simd>(&mut self, simd: S, node: &Node, probe: Score) -> Option<Score> {
        simd.vectorize(
            #[inline(always)]
            || self.search_children(simd, node, probe),
        )
    }

    /// Whatever can settle the question without a search is tried for all moves before any is searched.
    #[inline(always)]
    fn search_children<S: Simd>(&mut self, simd: S, node: &Node, probe: Score) -> Option<Score> {
        self.nodes += 1;
        let (position, stones) = (node.position, node.position.stones());
        if stones >= SQUARES - 2 {
            return Some(0);
        }
        let children = Children::of(simd, node);
        if children.have_a_win() {
            return Some(position.win_in(2));
        }
        let (least, most) = (-(SQUARES - 2 - stones) / 2, position.win_in(3));
        if most <= probe {
            return Some(most);
        } else if least > probe {
            return Some(least);
        } else if let Some(sure) = children.score_by_following().filter(|&it| it > probe) {
            return Some(sure);
        } else if self.nodes > self.limit {
            return None;
        }

        let known = self.table.look_up(simd, children.keys(), stones);
        let order = (children.promise(simd) << 4) + u64x8::from_slice(simd, &LANE_TAGS);
        if known.least() > probe {
            return Some(known.least());
        }
        let (fall_short, best) = known.at_most(simd, probe);
        let none = u64x8::splat(simd, 0);
        let (mut order, mut best) =
            ((children.are_moves & !fall_short).select(order, none), best.max(least));
        while let first @ 1.. = order.reduce_max() {
            order = order.simd_eq(first).select(none, order);
            let (lane, before) = (first as usize & 7, self.nodes);
            let score = -self.search(simd, &children.node(lane), -probe - 1)?;
            let bound = if score > probe { Bound::AtLeast(score) } else { Bound::AtMost(score) };
            self.table.note(&known, lane, bound, self.nodes - before);
            if score > probe {
                return Some(score);
            }
            best = best.max(score);
        }
        Some(best)
    }
}
