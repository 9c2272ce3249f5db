//! Rows that are written together.

use std::collections::HashSet;
use std::fmt;

use brain_games::text::{count, list};

use super::identity::Identity;
use super::{Bookmark, Memo, SavedResult, SavedRound};
use crate::name::Name;

/// What is written together or not at all.
#[derive(Default)]
pub struct Batch {
    /// Who is meant by the names in the rows, as far as that is known.
    pub players: Vec<Identity>,
    pub rounds: Vec<SavedRound>,
    pub results: Vec<SavedResult>,
    pub bookmarks: Vec<Bookmark>,
    pub memos: Vec<Memo>,
}

impl Batch {
    pub fn is_empty(&self) -> bool {
        self.names().next().is_none()
    }

    pub fn dailies(&self) -> impl Iterator<Item = &Bookmark> {
        self.bookmarks.iter().filter(|it| it.day().is_some())
    }

    pub fn counts(&self) -> Counts {
        let dailies = self.dailies().count();
        Counts { rounds: self.rounds.len(), results: self.results.len(), dailies }
    }

    /// The player of each row.
    pub(super) fn names(&self) -> impl Iterator<Item = &Name> {
        let (rounds, results) = (self.rounds.iter(), self.results.iter());
        let played = rounds.map(|it| &it.player).chain(results.map(|it| &it.player));
        let bookmarks = self.bookmarks.iter().map(|it| &it.player);
        played.chain(bookmarks).chain(self.memos.iter().map(|it| &it.player))
    }

    /// The `players`, and then one without ids for each other name in the rows.
    pub(super) fn identities(&self) -> Vec<Identity> {
        let mut keys = HashSet::<String>::from_iter(self.players.iter().map(|it| it.name.key()));
        let mut spellings = HashSet::new();
        let others = self.names().filter(|&name| spellings.insert(name) && keys.insert(name.key()));
        let others = others.map(Identity::named);
        self.players.iter().cloned().chain(others).collect()
    }
}

/// How many rows of each kind.
#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub rounds: usize,
    pub results: usize,
    pub dailies: usize,
}

impl Counts {
    pub fn total(self) -> usize {
        self.rounds + self.results + self.dailies
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rounds, results) = (count(self.rounds, "round"), count(self.results, "result"));
        f.write_str(&list([rounds, results, count(self.dailies, "daily challenge")], "and"))
    }
}
