//! One question and what was done with it.

use std::time::Duration;

use crate::api::{Move, Question, Verdict};

/// A round in progress or finished.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Round {
    /// What was asked.
    pub question: Question,
    /// Whose turn it is, from 0; once the round is over, who answered last.
    pub player: usize,
    /// The answers, hints and cheats, in order.
    pub moves: Vec<Move>,
    /// How long it took. Zero until it is over.
    pub time: Duration,
}

impl Round {
    /// The verdict on each answer, in order.
    pub fn verdicts(&self) -> impl Iterator<Item = &Verdict> {
        self.moves.iter().filter_map(Move::verdict)
    }

    /// Whether the right answer was given.
    pub fn is_won(&self) -> bool {
        self.verdicts().any(|verdict| verdict.correct)
    }

    /// Whether the player cheated or took a free hint.
    pub fn is_assisted(&self) -> bool {
        self.moves.iter().any(|made| !made.costs_attempt())
    }

    /// The attempts used, on answers and on hints that cost one.
    pub fn attempts(&self) -> u32 {
        self.moves.iter().filter(|made| made.costs_attempt()).count() as u32
    }

    /// The attempts that remain.
    pub fn attempts_left(&self) -> u32 {
        self.question.max_attempts().saturating_sub(self.attempts())
    }

    /// Splits a finished round into one for each player who moved in it, with only their own moves.
    /// Whoever ended it comes last.
    #[doc(hidden)]
    pub fn shares(&self, players: usize) -> Vec<Self> {
        if self.moves.is_empty() {
            return vec![self.clone()];
        }
        let mut shares: Vec<Self> = Vec::new();
        // The turn passes with each attempt, so it is traced back from the last one.
        let turns = self.moves.split_inclusive(Move::costs_attempt).rev();
        for (back, moves) in turns.enumerate() {
            match shares.get_mut(back % players) {
                Some(share) => share.moves = [moves, &share.moves].concat(),
                None => shares.push(Self {
                    player: (self.player + players - back) % players,
                    moves: moves.to_vec(),
                    ..self.clone()
                }),
            }
        }
        shares.reverse();
        shares
    }
}
