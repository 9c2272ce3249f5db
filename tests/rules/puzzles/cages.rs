use brain_games::Question;
use brain_games::blocks::{Block, Grid, Op};

use super::{Play, dealt};

fn squares(question: &Question, play: Option<&Play>) -> Grid {
    let moves = play.and_then(|play| play.0.current()).map_or(&[][..], |round| &round.moves);
    match question.board(moves).expect("a board").position.pop() {
        Some(Block::Grid(squares)) => squares,
        other => panic!("{other:?}"),
    }
}

/// Counts the ways to finish `digits`, by trying everything.
fn solutions(puzzle: &Grid, digits: &mut Vec<u32>) -> usize {
    let (at, size) = (digits.len(), puzzle.columns);
    let Some(square) = puzzle.squares.get(at) else { return 1 };
    let cage =
        Vec::from_iter((0..size * size).filter(|&it| puzzle.squares[it].region == square.region));
    let (clue, op) = puzzle.clues[square.region];
    let mut found = 0;
    for digit in 1..=size as u32 {
        let repeats = (0..at)
            .any(|it| digits[it] == digit && (it / size == at / size || it % size == at % size));
        digits.push(digit);
        let own = Vec::from_iter(cage.iter().filter_map(|&it| digits.get(it).copied()));
        let fits = match (op, &own[..]) {
            (Some(Op::Mul), _) if own.len() < cage.len() => clue % own.iter().product::<u32>() == 0,
            _ if own.len() < cage.len() => true,
            (Some(Op::Sub), &[a, b]) => a.abs_diff(b) == clue,
            (Some(Op::Div), &[a, b]) => a == b * clue || b == a * clue,
            (Some(Op::Mul), _) => own.iter().product::<u32>() == clue,
            _ => own.iter().sum::<u32>() == clue,
        };
        found += if fits && !repeats { solutions(puzzle, digits) } else { 0 };
        digits.pop();
    }
    found
}

#[test]
fn each_puzzle_has_one_solution_and_the_hints_lead_to_it() {
    for (level, seed) in (1..=10).flat_map(|level| (0..5).map(move |seed| (level, seed))) {
        let question = dealt("cages", level, seed);
        let (puzzle, mut play) = (squares(&question, None), Play::of(&question));
        assert_eq!(solutions(&puzzle, &mut Vec::new()), 1, "level {level}, seed {seed}");
        let (digits, mut uses_needs) = (question.solution().replace(' ', ""), false);
        let mut names = Vec::from_iter(
            (0..digits.len()).map(|at| Grid::name(puzzle.columns, at)).zip(digits.chars()),
        );
        while !names.is_empty() {
            assert!(play.enter("hint").starts_with("Look at "));
            let reason = play.enter("hint");
            uses_needs |= reason.contains(" needs ");
            let says = |(name, digit): &(String, char)| {
                let forms = [
                    "N is D:",
                    "N is a cage by itself, so it is D.",
                    "the D at N.",
                    "D can go only at N ",
                ];
                forms.iter().any(|form| {
                    reason.contains(&form.replace('N', name).replace('D', &digit.to_string()))
                })
            };
            let (name, digit) = names.remove(names.iter().position(says).expect(&reason));
            assert_eq!(play.enter(&format!("{name} {digit}")) == "won", names.is_empty());
        }
        assert_eq!(uses_needs, level >= 6, "level {level}, seed {seed}");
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
    let now = squares(&question, Some(&play)).squares;
    assert!(now[0].clashes && now[3].clashes && now[15].marks == [2]);
    assert_eq!(play.enter("hint"), "First, the entry at d1 is wrong.");
    play.enter("undo");
    assert!(squares(&question, Some(&play)).squares.iter().all(|it| !it.clashes));
    for wrong in ["e1 1", "a1 5", "1234", "what"] {
        assert!(play.enter(wrong).starts_with("refused"), "{wrong}");
    }
    assert_eq!(play.enter(&question.solution()), "won");
    assert_eq!(Play::of(&question).enter("Give up"), "lost");
}
