//! The ways to play.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    Classic,
    HotSeat,
    Practice,
    Sprint,
    Train,
    Daily,
}
