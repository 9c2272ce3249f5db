//! One rule decides on colour, for games, reports, help and errors.

use crate::support::terminal::Terminal;
use crate::support::{Home, run};

const LINES: [&str; 6] =
    ["--help", "calc -h", "help sprint", "calc --levle 3", "explain prime 91", "players x"];

fn is_coloured(line: &str, environment: &[(&str, &str)]) -> bool {
    let home = Home::new();
    let mut terminal = Terminal::with(&home, line, 80, environment);
    terminal.ends();
    terminal.raw.contains(&0x1b)
}

#[test]
fn a_terminal_has_colour_unless_it_is_switched_off() {
    for line in LINES {
        assert!(is_coloured(line, &[]), "{line}");
        assert!(is_coloured(line, &[("CLICOLOR", "0"), ("CLICOLOR_FORCE", "1")]), "{line}");
        for off in [("NO_COLOR", "1"), ("CLICOLOR", "0"), ("TERM", "dumb")] {
            assert!(!is_coloured(line, &[off]), "{line} with {off:?}");
        }
    }
}

#[test]
fn plain_takes_the_colour_away_wherever_it_stands() {
    for line in LINES.into_iter().flat_map(|it| [format!("--plain {it}"), format!("{it} --plain")])
    {
        assert!(!is_coloured(&line, &[("CLICOLOR_FORCE", "1")]), "{line}");
    }
}

#[test]
fn nothing_forces_colour_into_a_pipe() {
    let home = Home::new();
    for line in LINES {
        let run = run(home.command(line).env("CLICOLOR_FORCE", "1"), "");
        let all = run.out + &run.err;
        assert!(!all.is_empty() && !all.contains('\x1b'), "{line}");
    }
}
