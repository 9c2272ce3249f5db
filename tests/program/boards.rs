//! Four in a row and the sliding tiles in the real program.

#[cfg(unix)]
use crate::support::terminal::Terminal;
use crate::support::{Home, solutions};

#[test]
fn a_game_of_four_is_told_in_plain_lines_and_can_be_resumed() {
    let home = Home::new();
    home.run("four --level 10 --second --seed 1 --name Ann", "8\n1\n").says(&[
        "Row 6: . . . O . . .\nMy move: 4\n",
        "Type one column, from 1 to 7.",
        "Row 6: X . . O",
        "\nMy move: ",
    ]);
    let run = home.run("resume --name Ann", "1\n2\n7\n".repeat(4));
    run.says(&["Row 6: X . . O", "I have four in a row.", "Review:", "Let's try again, Ann!"]);
    assert!(!run.out.contains("wrong answer") && !run.out.contains("The answer was"));
}

#[test]
fn two_friends_play_four_and_three_cannot() {
    let home = Home::new();
    let run = home.run("four --players Ann,Bob", "1\n2\n1\n2\n1\n2\n3\n2\nno\n");
    run.says(&["Ann's turn.", "Bob's turn.", "Bob takes the round.", "Bob wins!"]);
    assert!(!run.out.contains("My move"));
    home.run("four --players Ann,Bob,Cy", "").fails(2, "one or two players");
}

#[test]
fn solve_four_scores_a_position_or_each_line() {
    let home = Home::new();
    home.run("solve four 445566", "").says(&[
        "Row 6: . . . X X X .",
        "within 1 move.",
        "Score: 18\nBest move: ",
    ]);
    assert_eq!(home.json("solve four 12121 --json")["best"], 1);
    home.run("solve four 4444444", "").fails(2, "column 4, which is full");
    let run = home.run("solve four -", "\u{feff}445566\r\n\n49\n4 4 5 5");
    assert_eq!(run.out, "445566 18\n4455 18\n");
    run.fails(1, "line 3: A column is a digit");
}

#[test]
fn slide_gives_its_rows_and_its_par_and_stores_its_moves() {
    let home = Home::new();
    let run = home.run("slide --seed 3 --name Ann", solutions("slide", 3, 1));
    run.says(&["Row 1: ", "Row 3: ", "\nPar: 10 moves\n", "Correct!", "which is par"]);
    assert_eq!(home.rounds()[0]["attempts"], 10);

    let mut game = home.start("slide --level 1 --name Ann");
    let mut rows = game.until("Your answer: ");
    while !rows.contains("Correct!") {
        let hint = game.send("hint").until("Your answer: ");
        let best = hint.split_once("Best move: ").unwrap().1.lines().next().unwrap().to_owned();
        rows = game.send(&best).until_any(&["Your answer: ", "Play again?"]);
    }
    assert!(
        rows.contains("off the boards")
            && home.json("scores slide --json")["1"] == serde_json::json!([])
    );
}

#[cfg(unix)]
#[test]
fn a_column_is_a_digit_the_arrows_or_a_click() {
    let home = Home::new();
    let mut game = Terminal::start(&home, "four --players Ann,Bob");
    let screen = game.sees("[4]").sees("Your answer:").screen();
    let column = screen.lines().find_map(|line| line.find("  7")).unwrap() + 3;
    // The Enter after a digit drops no second stone.
    game.keys("1\r").sees("O is to move").keys("\x1b[C\r").sees("X is to move");
    game.keys(&format!("\x1b[<0;{column};5M\x1b[<0;{column};5m")).sees("O is to move");
    assert_eq!(game.keys("q\r").ends(), 0);
    home.run("resume --name Ann", "").says(&["Row 6: X O . . . . X"]);
}

#[cfg(unix)]
#[test]
fn the_arrows_slide_a_tile_into_the_gap() {
    let home = Home::new();
    let mut game = Terminal::start(&home, "slide --level 10 --seed 1 --name Ann");
    // Tiles that move up take the gap down, and the other way round.
    game.sees("Par: 36 moves").keys("\x1b[A\x1b[A\x1b[A\x1b[B\x1b[B\x1b[B\x1b[Bq\r").ends();
    let resumed = home.run("resume --name Ann", "").out;
    let top_row = resumed.lines().find(|line| line.starts_with("Row 1:")).unwrap();
    assert!(top_row.contains('.') && !resumed.contains("so far: 0"), "{resumed}");
}
