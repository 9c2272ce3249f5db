//! What a player with no goal wants of `today`.

use brain_games::modes::fun::USUAL_MINUTES;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Memo, Result, Store};
use crate::name::Name;

const MEMO: &str = "today";
pub const MOST_MINUTES: u32 = 120;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Habit {
    /// Otherwise it is for sums at the player's level.
    pub is_for_fun: bool,
    /// These two are of the last sitting for fun.
    pub minutes: Option<u32>,
    pub done_on: Option<Date>,
}

impl Habit {
    pub fn minutes(self) -> u32 {
        self.minutes.unwrap_or(USUAL_MINUTES).clamp(1, MOST_MINUTES)
    }

    pub fn memo(self, player: &Name) -> Memo {
        Memo::new(player, MEMO, self)
    }
}

impl Store {
    /// Nothing if the player has never said.
    pub fn habit(&self, player: &Name) -> Result<Option<Habit>> {
        Ok(self.memo(player, MEMO)?.and_then(|memo| memo.get()))
    }
}
