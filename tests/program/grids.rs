//! The logic grids in the real program.

use crate::support::Home;
#[cfg(unix)]
use crate::support::terminal::Terminal;

const NEWSPAPER: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

#[test]
fn plain_lines_give_the_rows_and_the_regions() {
    let home = Home::new();
    home.run(&format!("sudoku --grid {NEWSPAPER} --name Ann"), "c1 4\nhint\nhint\n").says(&[
        "Row 1: 5 3 . . 7 . . . .",
        "Row 1: 5 3 4 . 7 . . . .",
        "Look at ",
        "\nBest move: ",
    ]);
    home.run("resume --name Ann", "").says(&["Row 1: 5 3 4 . 7 . . . ."]);
    home.run("queens --seed 1 --name Ann", "a1\n").says(&["Region: a1 ", "Row 1: Q . ."]);
    home.run("binary --seed 1 --name Ann", "").says(&["Row 6: "]);
}

#[test]
fn solve_gives_the_solution_the_level_and_the_effort_or_says_why_not() {
    let home = Home::new();
    let solved = home.json(&format!("solve sudoku {NEWSPAPER} --json"));
    assert!(solved["solution"].as_str().unwrap().starts_with("534678912672"));
    assert!(solved["level"] == 5 && solved["effort"].as_f64() > Some(51.0), "{solved}");
    home.run(&format!("solve sudoku {NEWSPAPER} --steps"), "")
        .says(&["still needs its", "Answer: 534678912"]);
    for (grid, status, cause) in [
        (NEWSPAPER.replace(['5', '3'], "."), 1, "several solutions"),
        (NEWSPAPER.replacen('.', "1", 1), 1, "no solution"),
        ("123".to_owned(), 2, "that has 3"),
    ] {
        let run = home.run(&format!("solve sudoku {grid} --json"), "");
        assert!(
            run.status == status && run.err.contains(cause) && run.out.is_empty(),
            "{}",
            run.err
        );
    }
}

#[test]
fn a_worksheet_has_a_page_of_grids_and_their_solutions_as_grids() {
    for game in ["cages", "sudoku", "binary", "queens"] {
        let page = Home::new().run(&format!("worksheet {game} --html"), "").out;
        assert_eq!(page.matches("<table").count(), 12, "{game}");
    }
}

#[cfg(unix)]
#[test]
fn a_click_moves_the_cursor_and_help_gives_way_to_the_grid() {
    let home = Home::new();
    let mut game = Terminal::start(&home, &format!("sudoku --grid {NEWSPAPER} --name Ann"));
    let screen = game.sees("[5]").sees("Your answer:").screen();
    let row = screen.lines().position(|line| line.starts_with(" 2 ")).unwrap() + 1;
    let column = screen.lines().find_map(|line| line.find("  b  ")).unwrap() + 3;
    game.keys(&format!("\x1b[<0;{column};{row}M\x1b[<0;{column};{row}m7")).sees("6    [7]");
    game.keys("?\r").sees("rub everything out").keys("\x1b[C").sees("6    [7]");
    assert_eq!(game.keys("q\r").ends(), 0);
    assert_eq!(game.emulator.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}

#[cfg(unix)]
#[test]
fn the_largest_grids_fit_with_their_hints_and_a_small_window_says_so() {
    for name in ["cages", "sudoku", "binary", "queens"] {
        let home = Home::new();
        let mut game = Terminal::start(&home, &format!("{name} --level 10 --seed 1 --name Ann"));
        // A large frame arrives in pieces, so all of it is waited for.
        let whole = ["Question:", "┏", "┛", "░", "Best move:", "undo"];
        game.sees("Your answer:").keys("hint\rhint\r");
        game.waits_for("the grid and its hint", |it| whole.iter().all(|part| it.contains(part)));
        game.resize((40, 12)).sees("too small");
    }
}

#[cfg(unix)]
#[test]
fn the_clock_goes_on_after_resuming() {
    let home = Home::new();
    Terminal::start(&home, "queens --seed 1 --name Ann").sees("0:01").keys("a1\rq\r").ends();
    let screen = Terminal::start(&home, "resume --name Ann").sees("[Q]").sees("0:").screen();
    assert!(!screen.contains("0:00"), "{screen}");
}
