//! The text that the released games hand to a front end, with the backticks that mark pegs.

use std::time::Duration;

use brain_games::Move;
use brain_games::engine::{Deck, Limits, Session};

use crate::game;

/// Plays `inputs` and then the solution in the first round of seed 1, and lists what each
/// method returns.
fn strings(name: &str, level: &str, inputs: &[&str]) -> String {
    let deck = Deck::new([game(name).settings().with_level(level).expect("a level")], 1);
    let mut session = Session::new(deck, Limits::default());
    let question = session.current().expect("a round").question.clone();
    for input in inputs.iter().copied().chain([question.solution().as_str()]) {
        session.submit(input, Duration::ZERO);
    }
    let moves = &session.played()[0].moves;
    let hints = moves.iter().flat_map(|made| match made {
        Move::Hint(hint) => hint.lines.clone(),
        _ => Vec::new(),
    });
    let clues = moves.iter().filter_map(|made| made.verdict()?.clue.clone());
    let methods = [
        ("question", vec![question.question()]),
        ("legend", question.legend()),
        ("clue", clues.collect()),
        ("hint", hints.collect()),
        ("board", question.board(moves)),
        ("review", question.review(moves)),
        ("explain", question.explain(None)),
    ];
    let labelled = methods
        .iter()
        .flat_map(|(method, lines)| lines.iter().map(move |line| format!("{method:8}|{line}\n")));
    format!("# {name} {level}: {}\n{}", inputs.join(" "), String::from_iter(labelled))
}

#[test]
fn the_released_games_return_the_released_strings() {
    let rounds = include_str!("../cases/released-strings.txt").split("\n\n");
    for expected in rounds {
        let heading = expected.lines().next().unwrap().replace(['#', ':'], "");
        let [name, level, inputs @ ..] = &Vec::from_iter(heading.split_whitespace())[..] else {
            panic!("{heading:?} names no game and level")
        };
        assert_eq!(strings(name, level, inputs).trim_end(), expected.trim_end());
    }
}
