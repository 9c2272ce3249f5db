use brain_games::CATALOGUE;
use nix::sys::signal::Signal;

use crate::support::terminal::Terminal;
use crate::support::{Home, dealt};

const DOWN: &str = "\x1b[B";

#[test]
fn a_game_is_picked_with_arrows_and_a_level_by_typing() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--seed 1");
    terminal.sees("What's your name, dear guest?").keys("zorro\r").sees("[0] quit");
    assert!(
        terminal.screen().starts_with("Welcome"),
        "the menu does not fit:\n{}",
        terminal.screen()
    );
    terminal.keys("999\r").sees("There is no choice '999'.").sees("[0] quit");
    terminal.keys(&format!("{DOWN}\r")).sees("> [5] medium").keys("\r");
    for (index, question) in dealt("calc", 1, 3).iter().enumerate() {
        terminal
            .sees(&format!("Round {} of 3", index + 1))
            .sees(&format!("Question: {}", question.question()));
        terminal.keys(&format!("oops\x15{}9\x7f\r", question.solution()));
    }
    terminal.sees("Congratulations, zorro!").sees("Play again? (yes/no)").keys("n\r");
    terminal.sees("[0] quit").keys("prime\r").sees("[0] back").keys("1\r");
    assert_eq!(terminal.sees("Round 1 of 3").keys("\x04").ends(), 0);
    terminal.sees("Games played: 1, won: 1, lost: 0.");
}

#[test]
fn every_way_out_restores_the_terminal() {
    let home = Home::new();
    for (line, prompt) in
        [("calc", "dear guest?"), ("--name Ann", "then Enter"), ("calc --name Ann", "Round 1")]
    {
        let start = || Terminal::start(&home, line);
        assert_eq!(start().sees(prompt).keys("\x04").ends(), 0);
        assert_eq!(start().sees(prompt).keys("\x03").ends(), 130);
        assert_eq!(start().sees(prompt).signal(Signal::SIGTERM).ends(), 143);
        assert_eq!(start().sees(prompt).signal(Signal::SIGHUP).ends(), 129);
    }
}

#[test]
fn the_countdown_is_live_and_late_keys_do_not_answer_the_next_prompt() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "even --name Ann --time 2");
    terminal.sees("0:01 left").sees("Time's up!").keys("yes\r");
    assert_eq!(terminal.sees("Play again?").keys("no\r").ends(), 0);
    assert_eq!(terminal.screen().matches("Question:").count(), 1);
}

#[test]
fn pegs_are_coloured_unless_colour_is_off_and_always_have_letters() {
    let home = Home::new();
    for (environment, is_coloured) in
        [(&[][..], true), (&[("NO_COLOR", "1")], false), (&[("CLICOLOR", "0")], false)]
    {
        let mut terminal = Terminal::with(&home, "mastermind --seed 1", 80, environment);
        terminal.sees("dear guest?").keys("Ann\r").sees("Round 1").keys("1123\r").sees("misplaced");
        terminal.sees(if is_coloured { " r   r   g   b " } else { "[r] [r] [g] [b]" });
        let raw = String::from_utf8_lossy(&terminal.raw);
        assert_eq!(raw.contains("8;5;"), is_coloured);
    }
}

#[test]
fn plain_and_dumb_terminals_get_no_escape_codes() {
    let home = Home::new();
    for (line, term) in [("--plain", "xterm"), ("", "dumb")] {
        let mut terminal = Terminal::with(&home, line, 80, &[("TERM", term)]);
        terminal.sees("dear guest?").keys("Ann\r").sees("Your choice:");
        assert_eq!(terminal.keys("\x03").ends(), 130);
        assert!(String::from_utf8_lossy(&terminal.raw).contains("Hello, Ann!"));
        assert!(!terminal.raw.contains(&0x1b));
    }
}

#[test]
fn pasted_control_characters_are_not_drawn() {
    let home = Home::new();
    let paste = "\x1b[200~7\x1b]0;title\x07\x1b[201~";
    let mut terminal = Terminal::start(&home, "calc");
    terminal
        .sees("dear guest?")
        .keys(paste)
        .sees("dear guest? 7")
        .keys("\r")
        .sees("Hello, 7]0;title!");
    terminal.sees("Round 1").keys(paste).sees("Your answer: 7]0;title");
    assert!(!terminal.raw.contains(&0x07));
}

#[test]
fn enter_takes_the_last_name() {
    let home = Home::new();
    home.run("calc --name Mia", "1\n");
    Terminal::start(&home, "calc").sees("dear guest? (Mia)").keys("\r").sees("Hello, Mia!");
}

#[test]
fn a_second_try_does_not_have_its_answer_on_the_screen() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "calc --practice --rounds 1 --name Mia --seed 1");
    terminal.sees("Round 1").keys("1\r").sees("→ 97").sees("Try those again?").keys("y\r");
    assert!(
        !terminal
            .sees("Round 1 of 1")
            .sees("Question: 14 + 83\nYour answer:")
            .screen()
            .contains("97")
    );
}

#[test]
fn every_menu_row_fits_eighty_columns() {
    let home = Home::new();
    for game in CATALOGUE {
        let run = home.run("--name Ann", format!("{}\n", game.name()));
        let last_level = format!("\n[{}]", game.description().levels.len());
        run.says(&["\n[0] quit", &last_level, "[0] back"]);
        for row in run.out.lines().filter(|line| line.trim_start().starts_with('[')) {
            // A terminal puts a cursor two columns wide before each.
            assert!(row.chars().count() <= 78, "{row}");
        }
    }
}
