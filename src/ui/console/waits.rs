//! What the player sees when the records keep the program waiting.

use std::io::{self, Write};

use super::{device, screen};
use crate::store::waiting::Wait;

pub fn announce(wait: Wait) {
    // Raw mode goes off so that Ctrl-C can end the wait. The next prompt turns it on again.
    device::restore();
    let what = match wait {
        Wait::Brief => return,
        Wait::Lock => "Waiting for another program that is using the records.",
        Wait::Migration => "Updating the records for this version, just this once.",
    };
    screen::close_if_free();
    let _ = writeln!(io::stderr(), "note: {what} Ctrl-C leaves.");
}
