//! Ctrl-C on Windows, whenever no prompt is reading it as a key.

/// The number of Ctrl-C's signal on Unix, so that the exit status is the same.
const SIGINT: i32 = 2;

/// Starts a thread that ends the program on Ctrl-C, since the main one may be stuck in a read.
pub fn watch() {
    // If this fails, Ctrl-C still ends the program, only without a last try at saving.
    let _ = ctrlc::set_handler(|| super::leave(SIGINT));
}
