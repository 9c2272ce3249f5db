//! What the player sees when the records keep the program waiting, or fail it.

use std::io::{self, Write};

use super::{device, screen};
use crate::store::Notice;
use crate::store::waiting::Wait;

pub fn labelled(notice: &Notice) -> String {
    match notice {
        Notice::Stopped(_) => format!("warning: {notice}"),
        Notice::Resumed | Notice::Lost { .. } => format!("note: {notice}"),
    }
}

pub fn announce(wait: Wait) {
    // Outside raw mode, Ctrl-C is a signal and ends the wait. The next prompt takes the keys back.
    device::restore();
    let what = match wait {
        Wait::Brief => return,
        Wait::Lock => "Waiting for another program that is using the records.",
        Wait::Migration => "Updating the records for this version, just this once.",
    };
    screen::close_if_free();
    let _ = writeln!(io::stderr(), "note: {what} Ctrl-C leaves.");
}
