//! Whether to use colour. Games, reports, help and errors all follow this one rule.

use std::io::{IsTerminal, Write};

use super::device;

/// Whether the environment lets a terminal have colour, by the conventions of `NO_COLOR` and
/// `CLICOLOR`.
pub fn is_wanted() -> bool {
    let is_switched_off = anstyle_query::clicolor() == Some(false);
    !anstyle_query::no_color() && (!is_switched_off || anstyle_query::clicolor_force())
}

/// Nothing forces colour into a pipe, since scripts are promised plain lines.
pub fn suits(stream: impl IsTerminal + Write) -> bool {
    is_wanted() && device::can_draw(stream)
}
