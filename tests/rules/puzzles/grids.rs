//! The logic grids, each against a solver that only tries everything.

use brain_games::Question;
use brain_games::blocks::{Grid, Light, Op};
use brain_games::sudoku::Solved;

use super::{Play, dealt};

const GAMES: [&str; 4] = ["cages", "sudoku", "binary", "queens"];
const NEWSPAPER: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// It needs more than any of the techniques.
const HARDEST: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn grid(question: &Question, play: Option<&Play>) -> Grid {
    let moves = play.and_then(|play| play.0.current()).map_or(&[][..], |round| &round.moves);
    question.board(moves).and_then(|board| board.grid().cloned()).expect("a grid")
}

/// Whether the last of the `entries` so far keeps a game's rules.
type Fits = fn(&Grid, &[char]) -> bool;

/// Counts the ways to go on from `entries`, square by square.
fn solutions(grid: &Grid, symbols: &str, fits: Fits, entries: &mut Vec<char>) -> usize {
    let Some(square) = grid.squares.get(entries.len()) else { return 1 };
    let given = square.cell.text.as_str();
    let each = |symbol| {
        entries.push(symbol);
        let found = if fits(grid, entries) { solutions(grid, symbols, fits, entries) } else { 0 };
        entries.pop();
        found
    };
    if given.is_empty() { symbols } else { given }.chars().map(each).sum()
}

/// The last square, with its row and its column.
fn last(grid: &Grid, entries: &[char]) -> (usize, usize, usize) {
    let at = entries.len() - 1;
    (at, at / grid.columns, at % grid.columns)
}

fn is_new_in_its_lines(grid: &Grid, entries: &[char]) -> bool {
    let ((at, row, column), size) = (last(grid, entries), grid.columns);
    (0..at).all(|it| entries[it] != entries[at] || it / size != row && it % size != column)
}

fn fits_cages(grid: &Grid, entries: &[char]) -> bool {
    let region = grid.squares[entries.len() - 1].region;
    let cage =
        Vec::from_iter((0..grid.squares.len()).filter(|&it| grid.squares[it].region == region));
    let own = Vec::from_iter(cage.iter().filter_map(|&it| entries.get(it)?.to_digit(10)));
    let (clue, op) = grid.clues[region];
    let fits = match (op, &own[..]) {
        (Some(Op::Mul), _) if own.len() < cage.len() => clue % own.iter().product::<u32>() == 0,
        _ if own.len() < cage.len() => true,
        (Some(Op::Sub), &[a, b]) => a.abs_diff(b) == clue,
        (Some(Op::Div), &[a, b]) => a == b * clue || b == a * clue,
        (Some(Op::Mul), _) => own.iter().product::<u32>() == clue,
        _ => own.iter().sum::<u32>() == clue,
    };
    fits && is_new_in_its_lines(grid, entries)
}

fn fits_sudoku(grid: &Grid, entries: &[char]) -> bool {
    let ((at, row, column), size) = (last(grid, entries), grid.columns);
    let (height, width) = [(2, 2), (2, 3), (3, 3)][size / 3 - 1];
    let sees = |it: usize| {
        it / size == row
            || it % size == column
            || (it / size / height, it % size / width) == (row / height, column / width)
    };
    let holds = |it: usize| entries.get(it).copied().or(grid.squares[it].cell.text.chars().next());
    (0..size * size).all(|it| it == at || holds(it) != Some(entries[at]) || !sees(it))
}

fn fits_binary(grid: &Grid, entries: &[char]) -> bool {
    let ((at, row, column), size) = (last(grid, entries), grid.columns);
    let holds = |it: usize| entries.get(it).copied().or(grid.squares[it].cell.text.chars().next());
    [(row * size, 1), (column, size)].into_iter().all(|(first, step)| {
        let own = Vec::from_iter((0..size).map(|it| holds(first + it * step) == Some(entries[at])));
        2 * own.iter().filter(|&&it| it).count() <= size && own.windows(3).all(|it| it != [true; 3])
    })
}

fn fits_queens(grid: &Grid, entries: &[char]) -> bool {
    let ((at, row, column), size) = (last(grid, entries), grid.columns);
    let is_apart = |it: usize| {
        let is_touching = (it / size).abs_diff(row) <= 1 && (it % size).abs_diff(column) <= 1;
        entries[it] != 'Q' || !is_touching && grid.squares[it].region != grid.squares[at].region
    };
    match entries[at] {
        'Q' => is_new_in_its_lines(grid, entries) && (0..at).all(is_apart),
        _ => column < size - 1 || entries[row * size..].contains(&'Q'),
    }
}

/// Follows the hints to the end, and returns their reasons.
fn follow_hints(play: &mut Play) -> Vec<String> {
    let mut reasons = Vec::new();
    loop {
        assert!(!play.enter("hint").contains("Best move"));
        let hint = play.enter("hint");
        let (reason, best) = hint.split_once("\nBest move: ").expect(&hint);
        assert!(
            reason.to_lowercase().contains(best.split(' ').next().expect("a square")),
            "{hint}"
        );
        reasons.push(reason.to_owned());
        if play.enter(best) == "won" {
            return reasons;
        }
        assert!(reasons.len() < 200, "{hint}");
    }
}

#[test]
fn each_puzzle_has_one_solution_and_the_hints_lead_straight_to_it() {
    let rules: [Fits; 4] = [fits_cages, fits_sudoku, fits_binary, fits_queens];
    for (name, fits) in GAMES.into_iter().zip(rules) {
        for (level, seed) in (1..=10).flat_map(|level| (0..4).map(move |seed| (level, seed))) {
            let question = dealt(name, level, seed);
            let (grid, case) = (grid(&question, None), format!("{name} {level} {seed}"));
            let (symbols, squares) = match name {
                "binary" => ("xo", grid.squares.len()),
                "queens" => ("Q.", grid.columns),
                _ => (&"123456789"[..grid.columns], grid.squares.len()),
            };
            assert_eq!(solutions(&grid, symbols, fits, &mut Vec::new()), 1, "{case}");

            let reasons = follow_hints(&mut Play::of(&question));
            assert_eq!(
                reasons.len() + grid.squares.iter().filter(|it| it.is_given).count(),
                squares,
                "{case}"
            );
            let says = |words| reasons.iter().any(|reason| reason.contains(words));
            match name {
                "cages" => assert_eq!(says(" needs "), level >= 6, "{case}"),
                "sudoku" => assert_eq!(
                    (says("That leaves"), says("I tried")),
                    (level >= 8, false),
                    "{case}"
                ),
                "binary" => assert_eq!(
                    (says("just one more") || says("Try an"), says("Try an")),
                    (level >= 5, level == 10),
                    "{case}"
                ),
                _ => assert_eq!(says("That leaves"), level >= 2, "{case}"),
            }
        }
    }
}

#[test]
fn no_two_lines_of_a_binary_grid_are_the_same() {
    for (level, seed) in (1..=10).flat_map(|level| (0..10).map(move |seed| (level, seed))) {
        let solution = dealt("binary", level, seed).solution();
        let rows = Vec::from_iter(solution.split(' ').map(|row| row.as_bytes().to_vec()));
        let columns = Vec::from_iter(
            (0..rows.len()).map(|at| Vec::from_iter(rows.iter().map(|row| row[at]))),
        );
        assert!(
            [rows, columns]
                .iter()
                .all(|lines| (1..lines.len()).all(|at| !lines[..at].contains(&lines[at])))
        );
    }
}

#[test]
fn entries_marks_clashes_and_undo() {
    let question = dealt("cages", 3, 1);
    let (mut play, right) = (Play::of(&question), &question.solution()[..1]);
    assert_eq!(
        [play.enter(&format!("A1={right}")), play.enter("d4 ?2")],
        [format!("a1 {right}"), "d4 ?2".into()]
    );
    play.enter(&format!("d1 {right}"));
    let now = grid(&question, Some(&play)).squares;
    assert!(now[0].clashes && now[3].clashes && now[15].marks == "2");
    assert_eq!(play.enter("hint"), "First, the entry at d1 is wrong.");
    assert_eq!(grid(&question, Some(&play)).squares[3].light, Light::Soft);
    assert!(play.enter("hint").ends_with("the same one at a1. A 0 rubs it out.\nBest move: d1 0"));
    play.enter("undo");
    assert!(grid(&question, Some(&play)).squares.iter().all(|it| !it.clashes));

    for wrong in ["e1 1", "a1 5", "1234", "what", "", "é", "a1 é", "a99999999999999999999999 1"] {
        assert!(play.enter(wrong).starts_with("refused"), "{wrong}");
    }
    assert_eq!(play.enter(&question.solution()), "won");
    assert_eq!(Play::of(&question).enter("Give up"), "lost");
}

fn own_sudoku(digits: &str) -> Question {
    crate::with_options("sudoku", &[("grid", digits)]).deal(&mut brain_games::Rng::new(0))
}

#[test]
fn a_digit_rubs_out_the_marks_that_it_rules_out_and_each_step_can_be_undone_and_redone() {
    let question = own_sudoku(NEWSPAPER);
    let mut play = Play::of(&question);
    let mut after = |inputs: &[&str]| {
        inputs
            .iter()
            .for_each(|input| assert!(!play.enter(input).starts_with("refused"), "{input}"));
        let squares = grid(&question, Some(&play)).squares;
        [2, 10, 8, 40].map(|at| squares[at].cell.text.clone() + "/" + &squares[at].marks).join(" ")
    };
    assert_eq!(after(&["b2 ?4", "b2 ?7", "i1 ?4", "e5 ?4"]), "/ /47 /4 /4");
    assert_eq!(after(&["c1 4"]), "4/ /7 / /4");
    assert_eq!(after(&["undo"]), "/ /47 /4 /4");
    assert_eq!(after(&["redo"]), "4/ /7 / /4");
    assert_eq!(after(&["restart"]), "/ / / /");
    assert_eq!(after(&["undo", "undo", "c1 1"]), "1/ /47 /4 /4");

    // The 1 is wrong, but breaks no rule.
    assert!(grid(&question, Some(&play)).squares.iter().all(|square| !square.clashes));
    assert_eq!(play.enter("redo"), "refused: There is nothing to redo.");
    assert_eq!(play.enter("a1 4"), "refused: a1 is given, and cannot change.");
    assert_eq!(follow_hints(&mut play).len(), 52);
}

#[test]
fn queens_are_put_down_lifted_and_crossed_out() {
    let question = dealt("queens", 3, 1);
    let mut play = Play::of(&question);
    assert_eq!(
        ["A1", "b2 q", "c3 x", "d4", "d4"].map(|it| play.enter(it)),
        ["a1", "b2", "c3 x", "d4", "d4"]
    );
    let squares = grid(&question, Some(&play)).squares;
    let shown = [0, 7, 14, 21].map(|at| (squares[at].cell.text.as_str(), squares[at].clashes));
    assert_eq!(shown, [("Q", true), ("Q", true), ("x", false), ("", false)]);
    let backwards = Vec::from_iter(question.solution().split(' ').rev().map(str::to_owned));
    assert_eq!(play.enter(&backwards.join(", ")), "won");
}

#[test]
fn a_grid_beyond_the_techniques_still_has_hints_and_they_say_so() {
    assert!(follow_hints(&mut Play::of(&own_sudoku(HARDEST)))[0].contains("I tried each"));
    assert_eq!(Solved::read(HARDEST).unwrap().level(), 10);
}

#[test]
fn a_sudoku_is_read_as_people_paste_it() {
    let rows = Vec::from_iter((0..9).map(|row| &NEWSPAPER[9 * row..9 * row + 9]));
    let boxed =
        rows.iter().map(|row| format!("| {} | {} | {} |\r\n", &row[..3], &row[3..6], &row[6..]));
    let boxed = Vec::from_iter(boxed)
        .chunks(3)
        .map(|band| band.concat() + "+-----+-----+-----+\r\n")
        .collect();
    let listed =
        format!("{:?}", Vec::from_iter(NEWSPAPER.bytes().map(|it| it.saturating_sub(b'0'))));
    let clean = Solved::read(NEWSPAPER).unwrap();
    for pasted in ["0", "_", "-", "*", "x"]
        .map(|blank| NEWSPAPER.replace('.', blank))
        .into_iter()
        .chain([rows.join("\n"), boxed, listed])
    {
        assert_eq!(Solved::read(&pasted).expect(&pasted).solution(), clean.solution());
    }
    assert_eq!(clean.solution()[..9], [5, 3, 4, 6, 7, 8, 9, 1, 2]);

    for (pasted, cause) in [
        (NEWSPAPER[1..].to_owned(), "that has 80"),
        (NEWSPAPER.replace('.', "b"), "'b' cannot"),
        (NEWSPAPER.replacen('.', "5", 1), "a1 and c1 are both 5"),
        (NEWSPAPER.replacen('.', "1", 1), "no solution"),
        (
            ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."
                .into(),
            "no solution",
        ),
        (NEWSPAPER.replace(['5', '3'], "."), "several solutions"),
        (".".repeat(81), "several solutions"),
    ] {
        let refusal = Solved::read(&pasted).err().expect(&pasted).to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_dealt_sudoku_is_of_its_level_and_the_levels_of_singles_take_ever_more_effort() {
    let solved = |level, seed| {
        let squares = grid(&dealt("sudoku", level, seed), None).squares;
        let text =
            String::from_iter(squares.iter().map(|it| it.cell.text.chars().next().unwrap_or('.')));
        Solved::read(&text).unwrap()
    };
    for seed in 0..3 {
        assert!((1..=10).all(|level| solved(level, seed).level() == level));
        assert!(Vec::from_iter((1..=7).map(|level| solved(level, seed).effort())).is_sorted());
    }
}
