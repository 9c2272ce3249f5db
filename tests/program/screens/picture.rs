//! The README's picture, drawn from the real program.

use brain_games::engine::{Dealer, Deck};
use brain_games::standard_sprint;

use super::svg::{self, DARK};
use super::{has_clock, history, is_redrawing, start};
use crate::support::terminal::Terminal;

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/screen.svg");
const COLUMNS: u16 = 70;
const BOARD_ROWS: u16 = 13;
const SPRINT_ROWS: u16 = 12;
const GAP: u16 = 8;

/// The last `rows` rows that are in use.
fn panel(terminal: &Terminal, rows: u16, corner: (u16, u16)) -> String {
    let end = (terminal.screen().trim_end().lines().count() as u16).max(rows);
    svg::panel(terminal.emulator.screen(), end - rows..end, corner, &DARK)
}

#[test]
fn the_picture_is_what_the_program_shows() {
    let home = history::home();
    let mut stats = start(&home, "stats sprint --name Ann", (COLUMNS, 26));
    stats.sees("not now.").keys(" ").ends();

    let mut code = start(&home, "mastermind --level classic --name Ann --seed 4", (COLUMNS, 24));
    code.sees("12 left").keys("rrgg\rbbyy\roprg\rgybo\r").sees("(8 left)").keys("yo");
    code.sees("left): yo").sees("quit");

    let mut sprint = start(&home, "sprint --name Ann --seed 1", (COLUMNS, SPRINT_ROWS));
    sprint.sees("Press a key").keys(" ").sees("Score 0");
    let mut deck = Deck::new([standard_sprint()], 1);
    let mut solution = || deck.deal(&[]).expect("a deck never ends").solution();
    (0..6).for_each(|_| _ = sprint.keys(&solution()));
    let digit = &solution()[..1];
    sprint.sees("Score 6").keys(digit).sees(&format!("Your answer: {digit}")).sees("quit");
    if is_redrawing() {
        sprint.sees("1:48 left");
        code.sees("0:12");
    }

    let (width, board_height) = svg::size((COLUMNS, BOARD_ROWS));
    // The gap and the padding between the two panels on the left make two rows on the right.
    let stats_rows = BOARD_ROWS + SPRINT_ROWS + (GAP + 2 * svg::PADDING) / svg::HEIGHT;
    let panels = [
        panel(&code, BOARD_ROWS, (0, 0)),
        panel(&sprint, SPRINT_ROWS, (0, board_height + GAP)),
        panel(&stats, stats_rows, (width + GAP, 0)),
    ];
    let size = (2 * width + GAP, svg::size((COLUMNS, stats_rows)).1);
    let fresh = svg::document(size, &panels.concat());
    if is_redrawing() {
        std::fs::write(PICTURE, &fresh).unwrap();
    }
    let kept = std::fs::read_to_string(PICTURE).unwrap();
    let still = |svg| Vec::from_iter(str::lines(svg).filter(|row| !has_clock(row)));
    assert!(still(&fresh) == still(&kept), "the picture is out of date. {}", super::ADVICE);
}
