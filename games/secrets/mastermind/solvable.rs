//! The games whose secrets the solver can find.

use super::{Bulls, Mastermind, Size};
use crate::api::{Entry, Settings};
use crate::text::Refusal;

#[derive(Clone, Copy)]
pub struct Solvable {
    pub game: Entry,
    /// The size that the game's settings ask for.
    pub size: fn(&Settings) -> Result<Size, Refusal>,
}

impl Solvable {
    /// The first is solved unless another is named.
    pub const ALL: [Self; 2] = [
        Self { game: Entry::of::<Mastermind>(), size: Size::of },
        Self { game: Entry::of::<Bulls>(), size: |settings| Ok(Bulls::size(settings)) },
    ];

    pub fn of(game: Entry) -> Option<Self> {
        Self::ALL.into_iter().find(|solvable| solvable.game == game)
    }
}
