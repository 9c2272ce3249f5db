//! The README's picture, drawn from the real program.

use brain_games::engine::{Dealer, Deck};
use brain_games::standard_sprint;

use super::svg::{self, DARK};
use super::{has_clock, is_redrawing, start};
use crate::support::Home;
use crate::support::terminal::Terminal;

const PICTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/screen.svg");
/// Of each panel, in columns and rows.
const SIZE: (u16, u16) = (50, 17);
const ACROSS: u16 = 3;
const GAP: u16 = 8;

fn sprint(home: &Home) -> Terminal {
    let mut sprint = start(home, "sprint --name Ann --seed 1", SIZE);
    sprint.sees("Press a key").keys(" ").sees("Score 0");
    let mut deck = Deck::new([standard_sprint()], 1);
    let mut solution = || deck.deal(&[]).expect("a deck never ends").solution();
    (0..6).for_each(|_| _ = sprint.keys(&solution()));
    let digit = &solution()[..1];
    sprint.sees("Score 6").keys(digit).sees(&format!("Your answer: {digit}")).sees("quit");
    sprint
}

#[test]
fn the_picture_is_what_the_program_shows() {
    let home = Home::new();
    let game = |line: &str| start(&home, &format!("{line} --name Ann --no-save"), SIZE);

    let mut code = game("mastermind --level classic --seed 4");
    code.sees("12 left").keys("rrgg\rbbyy\roprg\rgybo\r").sees("(8 left)").keys("yo");
    code.sees("left): yo").sees("quit");

    let mut sudoku = game("sudoku --level 3 --seed 1");
    sudoku.sees("quit").keys("hint\rhint\r").sees("Best move").sees("quit");

    let mut four = game("four --seed 2");
    four.sees("Your answer").keys("44352").sees("[2]").sees("My move: 6").sees("quit");

    let mut digits = game("digits --level 2 --rounds 1 --seed 1");
    digits.sees("Press a key").keys(" ").sees("Your answer:").keys("7257\r").sees("Enter for yes");

    let mut school = game("school --topic time-after --rounds 1 --seed 1");
    school.sees("Your answer:").keys("11:25\r").sees("Enter for yes");

    let terminals = [code, sudoku, four, sprint(&home), digits, school];
    let (width, height) = svg::size(SIZE);
    let corner = |at: u16| (at % ACROSS * (width + GAP), at / ACROSS * (height + GAP));
    let panel =
        |(at, it): (u16, &Terminal)| svg::panel(it.emulator.screen(), 0..SIZE.1, corner(at), &DARK);
    let panels = Vec::from_iter((0..).zip(&terminals).map(panel));
    let (x, y) = corner(terminals.len() as u16 - 1);
    let size = (x + width, y + height);
    let fresh = svg::document(size, &panels.concat());
    if is_redrawing() {
        std::fs::write(PICTURE, &fresh).unwrap();
    }
    let kept = std::fs::read_to_string(PICTURE).unwrap();
    let still = |svg| Vec::from_iter(str::lines(svg).filter(|row| !has_clock(row)));
    assert!(still(&fresh) == still(&kept), "the picture is out of date. {}", super::ADVICE);
}
