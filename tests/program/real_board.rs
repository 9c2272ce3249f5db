//! `solve` for someone who plays their own guesses.

use crate::support::Home;
#[cfg(unix)]
use crate::support::terminal::Terminal;

const SOLVE: &str = "solve --level classic";

#[test]
fn a_guess_of_your_own_counts_however_it_is_typed() {
    let home = Home::new();
    for clue in ["rrgg=1,1", "RRGG 1,1", "r r g g 1 1", "red red green green: 11", "1122 11"] {
        let run = home.run(SOLVE, format!("{clue}\nhistory\nquit\n"));
        let row = if clue.starts_with('1') { "1122  1 exact" } else { "rrgg  1 exact" };
        run.succeeds().says(&["208 codes remain.\nGuess 2: ", row]);
        assert_eq!(run.out.contains("In digits"), clue.starts_with('1'), "{clue}");
    }
}

#[test]
fn bare_feedback_is_for_the_advised_guess() {
    for feedback in ["11", "1,1", "1 1", "1 exact, 1 misplaced"] {
        let run = Home::new().run("solve", format!("{feedback}\nquit\n"));
        run.says(&["46 codes remain.\nGuess 2: gybb\n"]);
        assert!(!run.out.contains("In digits"), "{feedback}");
    }
}

#[test]
fn your_own_guess_can_clash_be_undone_and_win() {
    let home = Home::new();
    let mut solver = home.start("solve");
    solver.until("Feedback");
    solver.send("rrrr=0,0").until("Feedback");
    let said = solver.send("rgby=4,0").until("Feedback");
    assert!(said.contains("contradicts clue 1, where rrrr got"), "{said}");
    assert!(solver.send("undo").until("Feedback").contains("256 codes remain."));
    solver.send("rgby 4,0");
    solver.finish().says(&["Solved in 1 guess: your code is rgby."]);
}

#[test]
fn a_slip_is_named_and_costs_nothing() {
    let home = Home::new();
    let mut solver = home.start("solve");
    solver.until("Feedback");
    for (slip, reason) in [
        ("rgby", "rgby=1,2"),
        ("1 2 3 4", "needs its clue"),
        ("rgb 1,2", "Too short"),
        ("rgbx=1,2", "'x' is not a colour"),
        ("rgby 1", "'1' is not a clue"),
        ("1 2 3", "'1 2 3' is not a clue"),
    ] {
        let said = solver.send(slip).until("Feedback");
        assert!(said.contains(reason) && !said.contains("remain"), "{slip}: {said}");
    }
}

#[test]
fn clues_in_digits_get_advice_in_digits_too() {
    let home = Home::new();
    home.run("solve 1123=1,1", "").says(&["Best guess: gybb\nIn digits: 2433\n"]);
    home.run("solve", "1123=1,1\nquit\n").says(&["Guess 2: gybb\nIn digits: 2433\n"]);
    home.run("solve", "1234=4,0\n").says(&["your code is rgby (1234)."]);
    home.run("solve 1111=0,0 1234=4,0", "").fails(1, "where 1111 got");
    assert!(!home.run("solve bulls --level easy 123=1,1", "").succeeds().out.contains("In digits"));
    assert_eq!(home.run("solve rrgb=1,1", "").out, "46 codes remain.\nBest guess: gybb\n");
}

#[test]
fn the_tenth_colour_is_zero() {
    Home::new().run("solve --pegs 3 --colors 10 190=3,0", "").says(&["In digits: 190\n"]);
}

#[test]
fn a_guess_for_another_board_is_told_how_to_get_it() {
    let home = Home::new();
    home.run("solve rrop=1,1", "").fails(2, "use --level classic, --pegs N or --colors N.");
    home.run("solve rrow=1,1", "").fails(2, "use --pegs N or --colors N.");
    home.run("solve bulls 123=1,1", "").fails(2, "use --level beginner.");
    home.run("solve buls", "").fails(2, "or name mastermind, bulls,");
    assert!(!home.run("solve rrgg=x", "").err.contains("another"));
}

#[cfg(unix)]
#[test]
fn a_person_is_told_the_board_and_that_a_code_is_found() {
    let home = Home::new();
    Terminal::start(&home, "solve rrgg=4,0")
        .sees("Board: 4 pegs of 4 colours")
        .sees("Solved in 1 guess: your code is rrgg.");
    assert_eq!(home.run("solve rrgg=4,0", "").out, "1 code remains.\nBest guess: rrgg\n");
}
