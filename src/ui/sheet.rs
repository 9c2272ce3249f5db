//! The screen after a game: first the one figure that matters, how it compares and one next step,
//! and then as much detail as leaves those on the screen.

use brain_games::engine::{Mark, Round, Session};
use brain_games::text::{msg, tr, translated};

use super::summary;
use crate::console::{Block, Console, Room, blocks, style};
use crate::exit::Result;

/// The rows that the prompt under a result may take.
const PROMPT_ROWS: usize = 3;

#[derive(Default)]
pub struct Sheet {
    /// The figure first.
    pub headline: Vec<String>,
    pub next: Option<String>,
    /// The most important first.
    pub details: Vec<Block>,
}

impl Sheet {
    /// How many were right. It is empty if nothing was played.
    pub fn of_a_tally(session: &Session) -> Self {
        let figure = match session.mark() {
            Mark::Tally { right, of: of @ 1.. } => Some(tr!("{right} of {of} right.", right, of)),
            _ => None,
        };
        Self { headline: Vec::from_iter(figure.map(style::bold)), ..Self::default() }
    }

    #[must_use]
    pub fn with_misses(mut self, session: &Session) -> Self {
        self.list(msg!("Missed:"), session.missed());
        self
    }

    pub fn list<'a>(&mut self, heading: &str, rounds: impl IntoIterator<Item = &'a Round>) {
        let items = Vec::from_iter(rounds.into_iter().map(summary::line));
        if !items.is_empty() {
            self.details.push(Block::List(translated(heading), items));
        }
    }

    pub fn show(self, console: &mut Console) -> Result {
        if self.headline.is_empty() {
            return Ok(());
        }
        let gap = blocks![""].if_tall(Room::ROOMY, Block::NOTHING).only_on_a_terminal();
        // A detail is left out, with all that follow it, if it does not fit.
        let if_it_fits =
            |rest, detail| Block::Fit(vec![blocks![gap.clone(), detail, rest], Block::NOTHING]);
        let details = self.details.into_iter().rfold(Block::NOTHING, if_it_fits);
        console.say("")?;
        console.show_above(PROMPT_ROWS, &blocks![self.headline, self.next, details])
    }
}
