//! What the player sees when the records keep the program waiting, or fail it.

use std::io::{self, Write};

use super::{device, screen};
use crate::store::Notice;
use crate::store::waiting::Wait;

/// `notice`, with the word that tells how serious it is.
pub fn labelled(notice: &Notice) -> String {
    match notice {
        Notice::Stopped(_) => format!("warning: {notice}"),
        Notice::Resumed | Notice::Lost { .. } => format!("note: {notice}"),
    }
}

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
