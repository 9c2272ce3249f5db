//! What each key does on a terminal, in a menu and at a question.

use std::thread::sleep;
use std::time::Duration;

use nix::sys::signal::Signal;

use crate::support::terminal::Terminal;
use crate::support::{Home, PROGRAM};

const DOWN: &str = "\x1b[B";
const HELP: &str = "then Enter";
/// Keypad 5, Alt+Shift+O and Alt+[.
const ODD_KEYS: [&str; 3] = ["\x1b[E", "\x1bO", "\x1b["];

fn menu(home: &Home) -> Terminal {
    let mut terminal = Terminal::start(home, "--name Ann --seed 1");
    terminal.sees(HELP);
    terminal
}

/// Waits until the menu's filter is `text`, and no more than that.
#[track_caller]
fn sees_filter(terminal: &mut Terminal, text: &str) {
    let row = format!("Your choice: {text}");
    terminal.waits_for(&row, |screen| screen.lines().any(|line| line.trim() == row.trim()));
}

#[test]
fn no_key_stops_a_countdown() {
    let home = Home::new();
    let terminals = ODD_KEYS.map(|key| {
        let mut terminal = Terminal::start(&home, "even --name Ann --time 2");
        terminal.sees("Your answer:").keys(key);
        terminal
    });
    for mut terminal in terminals {
        terminal.sees("Time's up!");
    }
}

#[test]
fn no_key_swallows_those_after_it() {
    let home = Home::new();
    for key in ODD_KEYS {
        let mut terminal = menu(&home);
        terminal.keys(&format!("{key}2\r{key}5\r")).sees("Question: 14 + 83").keys(key);
        sleep(Duration::from_millis(100));
        terminal.keys("97\r").sees("Correct!");
        assert_eq!(terminal.keys(&format!("{key}\x03")).ends(), 130);
    }
}

#[test]
fn lines_typed_ahead_keep_their_order_and_every_row_is_still_sent() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--seed 1");
    terminal.sees("dear guest?").keys("Ann\r2\r5\r97\r").sees("Correct!");
    let sent = String::from_utf8_lossy(&terminal.raw);
    let in_a_pipe = home.run("--name Ann", "2\n");
    let rows = Vec::from_iter(in_a_pipe.out.lines().filter(|line| line.starts_with('[')));
    assert!(rows.len() > 20);
    for row in rows {
        let label = row.split("  ").next().unwrap_or(row);
        assert!(sent.contains(label), "{label} was not sent");
    }
}

#[test]
fn a_filter_is_edited_like_any_other_line() {
    let home = Home::new();
    let mut terminal = menu(&home);
    for (keys, filter) in [
        ("one two", "one two"),
        ("\x17", "one"),
        ("\x08\x7f", "on"),
        ("\x01猫\x05x", "猫onx"),
        ("\x02\x02\x0b", "猫o"),
        ("\x15", ""),
        ("\x07\t\u{9b}\x1b[200~7\x1b]0;t\x07\r\x1b[201~", "7]0;t"),
    ] {
        sees_filter(terminal.keys(keys), filter);
    }
    assert!(!terminal.raw.contains(&0x07) && !terminal.raw.contains(&0x9b));
    terminal.keys("\x15calc\r").sees("Your choice: calc\n").sees("[0] back");
}

#[test]
fn pastes_are_still_bracketed_after_a_menu() {
    let home = Home::new();
    let mut terminal = menu(&home);
    terminal.keys("2\r5\r").sees("Your answer:");
    assert!(terminal.emulator.screen().bracketed_paste());
}

#[test]
fn esc_goes_back_from_a_level_list_and_ctrl_d_leaves() {
    let home = Home::new();
    let mut terminal = menu(&home);
    terminal.keys("2\r").sees("[0] back").keys("\x1b").sees("[0] quit");
    assert!(!terminal.screen().contains("[0] back"));
    assert_eq!(terminal.keys("2\r").sees("[0] back").keys("\x04").ends(), 0);
}

#[test]
fn ticks_and_the_cursor_outlast_a_resize() {
    let home = Home::new();
    let mut terminal = menu(&home);
    terminal.keys("tables\r").sees("Space to tick");
    terminal.keys(&format!("\x1b[D {DOWN}{DOWN} x")).sees("> [x] 4");
    terminal.resize((40, 11)).sees("↓ [ ]").sees("> [x] 4");
    terminal.keys(&format!("{DOWN} \r")).sees(": 2, 4, 5\n");
}

#[test]
fn a_menu_keeps_its_prompt_and_its_cursor_on_a_small_screen() {
    let home = Home::new();
    for columns in [80, 40] {
        let command = [PROGRAM, "--name", "Ann"];
        let mut terminal = Terminal::launch(&home, &command, (columns, 12), &[]);
        terminal.sees(HELP).sees("Your choice:").sees("> [1] balance");
        terminal.keys("\x1b[A").sees("> [0] quit").sees("Your choice:");
        assert_eq!(terminal.keys("\r").ends(), 0);
    }
}

#[test]
fn a_menu_is_drawn_again_as_it_was_after_a_resize_or_ctrl_l() {
    let home = Home::new();
    let mut terminal = menu(&home);
    terminal.keys(&format!("pr{DOWN}")).sees("> [6] pro");
    for size in [Some((40, 12)), Some((100, 30)), None] {
        terminal.raw.clear();
        match size {
            Some(size) => terminal.resize(size),
            None => terminal.keys("\x0c"),
        };
        while !String::from_utf8_lossy(&terminal.raw).contains(HELP) {
            assert!(terminal.receive(), "it was not drawn again");
        }
        sees_filter(terminal.sees("> [6] pro"), "pr");
        for once in ["Your choice:", "[6]", HELP] {
            assert_eq!(terminal.screen().matches(once).count(), 1, "{}", terminal.screen());
        }
    }
    assert!(terminal.screen().starts_with("Your choice:"));
}

#[test]
fn a_menu_has_only_the_palette_s_colours_or_none() {
    let home = Home::new();
    for (environment, expected) in [(&[][..], &["32"][..]), (&[("NO_COLOR", "1")], &[])] {
        let mut terminal = Terminal::with(&home, "--name Ann", 80, environment);
        let sent = String::from_utf8_lossy(&terminal.sees(HELP).raw).into_owned();
        let codes = sent.split("\x1b[38;5;").skip(1).filter_map(|rest| rest.split('m').next());
        let mut colours = Vec::from_iter(codes);
        colours.dedup();
        assert_eq!(colours, expected);
    }
}

#[test]
fn a_signal_takes_the_menu_away() {
    let home = Home::new();
    let mut terminal = menu(&home);
    terminal.keys("calc");
    sees_filter(&mut terminal, "calc");
    sleep(Duration::from_millis(100));
    assert_eq!(terminal.signal(Signal::SIGTERM).ends(), 143);
    assert!(!terminal.screen().contains(HELP), "{}", terminal.screen());
}

#[test]
fn ctrl_z_suspends_every_prompt_under_a_wrapper_script_too() {
    let home = Home::new();
    for (arguments, prompt) in
        [("", "dear guest?"), ("--name Ann", "Your choice:"), ("calc --name Ann", "Your answer:")]
    {
        for job in [r#""$0" $1"#, r#"sh -c '"$0" $1; exit $?' "$0" "$1""#] {
            let shell = format!("set -m; {job}; printf '\\033[2J\\033[Hshell: '; read line; fg");
            let command = ["/bin/sh", "-c", &shell, PROGRAM, arguments];
            let path = [("PATH", "/usr/bin:/bin")];
            let mut terminal = Terminal::launch(&home, &command, (80, 24), &path);
            terminal.sees(prompt).keys("4\x1a").sees("shell:");
            assert!(terminal.is_as_found());
            terminal.keys("\r").sees(&format!("{prompt} 4"));
            terminal.keys("2").sees(&format!("{prompt} 42"));
            assert_eq!(terminal.keys("\x03").ends(), 130);
        }
    }
}

/// This terminal is not the program's controlling one, so no signal tells of its closing.
#[cfg(target_os = "linux")]
#[test]
fn a_closed_terminal_ends_the_program() {
    use std::fs::File;
    use std::io::{BufRead, BufReader};

    use rustix::pty::{OpenptFlags, ioctl_tiocgptpeer, openpt, unlockpt};

    let home = Home::new();
    for (line, last_shown) in [("--name Ann", "then"), ("calc --name Ann", "Question:")] {
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let window = openpt(flags).expect("a pty");
        unlockpt(&window).expect("a pty");
        let end = || ioctl_tiocgptpeer(&window, flags).expect("its other end");
        let mut command = home.command(line);
        command.env("TERM", "xterm").stdin(end()).stdout(end()).stderr(end());
        let mut child = command.spawn().expect("the program starts");
        drop(command);
        let mut shown = BufReader::new(File::from(window)).split(b' ').map_while(Result::ok);
        assert!(shown.any(|text| String::from_utf8_lossy(&text).contains(last_shown)));
        drop(shown);
        assert_eq!(child.wait().expect("the program ends").code(), Some(129));
    }
}
