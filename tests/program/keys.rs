//! What each key does on a terminal, in a menu and at a question.

use std::thread::sleep;
use std::time::Duration;

use nix::sys::signal::Signal;

use crate::support::terminal::Terminal;
use crate::support::{Home, PROGRAM};

const DOWN: &str = "\x1b[B";
const HELP: &str = "then Enter";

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
fn an_answer_is_late_even_if_half_an_escape_sequence_held_the_clock() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "calc --name Ann --seed 1 --time 1");
    terminal.sees("Your answer:").keys("97\x1b[");
    sleep(Duration::from_millis(1200));
    terminal.keys("E\r\r").sees("Time's up!");
    assert!(!terminal.screen().contains("Correct!"));
}

#[test]
fn option_and_left_moves_the_cursor_and_types_nothing() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "calc --name Ann --seed 1");
    terminal.sees("Your answer:").keys("7\x1bb9\r").sees("Correct!");

    let mut terminal = Terminal::start(&home, "exam 80in8 --name Ann --seed 1");
    terminal.sees("Press a key").keys("\r").sees("Question 1 of");
    sleep(Duration::from_millis(400));
    terminal.keys("\x1bb");
    sleep(Duration::from_millis(200));
    terminal.keys("\x03").ends();
    assert!(!String::from_utf8_lossy(&terminal.raw).contains("Question 2 of"));
}

#[test]
fn among_choices_digits_type_one_value_and_a_letter_answers_at_once() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "exam 80in8 --name Ann --seed 1");
    terminal.sees("Press a key").keys("\r").sees("Question 1 of");
    sleep(Duration::from_millis(400));
    terminal.keys("2413\r").sees("Question 2 of");
    sleep(Duration::from_millis(400));
    terminal.keys("a").sees("Question 3 of").keys("\x03").ends();
    assert_eq!((home.rounds().len(), &home.rounds()[0]["answer"]), (2, &"2413".into()));
}

#[test]
fn lines_typed_ahead_keep_their_order_and_every_row_is_still_sent() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--seed 1");
    terminal.sees("dear guest?").keys("Ann\r2\r5\r97\r").sees("Correct!");
    let sent = String::from_utf8_lossy(&terminal.raw);
    let in_a_pipe = home.run("--name Ann", "2\n");
    let rows = Vec::from_iter(in_a_pipe.out.lines().filter(|line| line.starts_with('[')));
    let is_hidden = |row: &&&str| ["[t]", "[d]", "[a]", "[w]", "[r]", "[u]"].contains(&&row[..3]);
    assert!(rows.len() > 20);
    for row in rows.iter().filter(|row| !is_hidden(row)) {
        let label = row.split("  ").next().unwrap_or(row);
        assert!(sent.contains(label), "{label} was not sent");
    }
}

#[test]
fn a_line_is_edited_with_the_usual_keys() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "calc");
    terminal.sees("dear guest?");
    for (keys, text) in [
        ("one two", "one two"),
        ("\x17", "one"),
        ("\x08\x7f", "on"),
        ("\x01猫\x05x", "猫onx"),
        ("\x02\x02\x0b", "猫o"),
        ("\x15Anna", "Anna"),
        // Shift and Backspace.
        ("\x1b[127;2u", "Ann"),
    ] {
        let ending = format!("guest? {text}");
        let is_shown = |screen: &str| screen.lines().any(|line| line.trim().ends_with(&ending));
        terminal.keys(keys).waits_for(text, is_shown);
    }
}

#[test]
fn pastes_are_still_bracketed_after_a_menu() {
    let home = Home::new();
    let mut terminal = menu(&home);
    terminal.keys("2\r5\r").sees("Your answer:");
    assert!(terminal.emulator.screen().bracketed_paste());
}

#[test]
fn esc_goes_back_from_a_level_list_and_leaves_the_first_one() {
    let home = Home::new();
    let mut terminal = menu(&home);
    terminal.keys("2\r").sees("[0] back").keys("\x1b").sees("[0] quit");
    assert!(!terminal.screen().contains("[0] back"));
    assert_eq!(terminal.keys("\x1b").ends(), 0);
}

#[test]
fn tables_are_ticked_or_typed() {
    let home = Home::new();
    let mut terminal = menu(&home);
    terminal.keys("tables\r").sees("Space ticks");
    terminal.keys(&format!("\x1b[D {DOWN}{DOWN} ")).sees("> [x] 4");
    terminal.keys("5\r").sees("Times tables 2, 4 and 5\n");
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
fn ctrl_z_suspends_a_question_under_a_wrapper_script_too() {
    let home = Home::new();
    for (arguments, prompt) in [("", "dear guest?"), ("calc --name Ann", "Your answer:")] {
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
