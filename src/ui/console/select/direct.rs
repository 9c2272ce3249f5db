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
        // inquire will not start on a console that refuses bracketed paste.
        Err(InquireError::IO(_)) => Ok(None),
        picked => Ok(Some((picked?, Key::Enter))),
    }
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind;

    use super::*;
    use crate::exit::Exit;

    fn ending(of_list: InquireResult<u8>) -> Result<Option<(u8, Key)>> {
        run(|| of_list, |_| String::new())
    }

    #[test]
    fn a_console_that_refuses_bracketed_paste_gets_no_list_and_no_error() {
        let refusal = InquireError::IO(ErrorKind::Unsupported.into());
        assert!(matches!(ending(Err(refusal)), Ok(None)));
    }

    #[test]
    fn enter_esc_and_ctrl_c_each_end_a_list_in_their_own_way() {
        assert!(matches!(ending(Ok(2)), Ok(Some((2, Key::Enter)))));
        assert!(matches!(ending(Err(InquireError::OperationCanceled)), Err(Exit::Back)));
        assert!(matches!(ending(Err(InquireError::OperationInterrupted)), Err(Exit::Interrupted)));
    }
}
