//! The ways to play.

use brain_games::text::quote;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "&str")]
pub enum Mode {
    Classic,
    HotSeat,
    Practice,
    Sprint,
    Train,
    Daily,
}

/// The name under which rounds are stored.
impl From<Mode> for &'static str {
    fn from(mode: Mode) -> Self {
        match mode {
            Mode::Classic => "classic",
            Mode::HotSeat => "hot-seat",
            Mode::Practice => "practice",
            Mode::Sprint => "sprint",
            Mode::Train => "train",
            Mode::Daily => "daily",
        }
    }
}

impl TryFrom<String> for Mode {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let all =
            [Self::Classic, Self::HotSeat, Self::Practice, Self::Sprint, Self::Train, Self::Daily];
        let known = all.into_iter().find(|&mode| <&str>::from(mode) == name);
        known.ok_or_else(|| format!("there is no mode {}", quote(&name)))
    }
}
