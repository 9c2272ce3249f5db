//! What one search has learnt of the positions that it met, so that no pass learns it again.

use std::collections::HashMap;

use super::Position;
use super::shortlist::Shortlist;
use crate::secrets::mastermind::Code;

/// What is known of one position.
pub(super) struct Notes {
    pub(super) shortlist: Shortlist,
    /// No search of the shortlist can find less than this.
    pub(super) floor: u32,
    /// The least total found so far.
    pub(super) total: u32,
    /// The width of the latest search, and the total that it could not get under.
    pub(super) searched: (usize, u32),
}

impl Notes {
    pub(super) fn new(shortlist: Shortlist, floor: u32) -> Self {
        Self { shortlist, floor, total: u32::MAX, searched: (0, 0) }
    }

    /// Whether a search at least this wide has already failed to get under `bound`.
    pub(super) fn has_tried(&self, width: usize, bound: u32) -> bool {
        width <= self.searched.0 && bound <= self.searched.1
    }
}

/// Positions are told apart by their candidates, whichever guesses led to them.
#[derive(Default)]
pub(super) struct Notebook(HashMap<Vec<Code>, Notes>);

impl Notebook {
    pub(super) fn floor(&self, position: &Position) -> Option<u32> {
        self.0.get(position.candidates()).map(|notes| notes.floor)
    }

    pub(super) fn take(&mut self, position: &Position) -> Option<Notes> {
        self.0.remove(position.candidates())
    }

    pub(super) fn keep(&mut self, position: &Position, notes: Notes) {
        self.0.insert(position.candidates().to_vec(), notes);
    }
}
