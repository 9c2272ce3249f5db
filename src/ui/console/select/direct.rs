//! Runs one of inquire's lists on a Windows console, where it reads the keys by itself.

use inquire::InquireError;
use inquire::error::InquireResult;

use crate::exit::Result;
use crate::ui::console::keys::Key;

/// What `list` picked and the key that ended it, or nothing if it cannot be shown.
pub fn run<T>(
    list: impl FnOnce() -> InquireResult<T>,
    _steer: impl FnMut(&Key) -> String,
) -> Result<Option<(T, Key)>> {
    match list() {
        // An old console refuses bracketed paste, and inquire will not start without it.
        Err(InquireError::IO(_)) => Ok(None),
        picked => Ok(Some((picked?, Key::Enter))),
    }
}
