//! A question's parts, a board and a review.

use brain_games::blocks::{Block, Judgement, Luck, NumberLine, Op, Part, Pip, RatedMove, Row};
use brain_games::{CATALOGUE, Move, Question, Ranking, Rng};

use crate::{deal, every_quiz, game};

/// The game's question at `level` whose secret is `solution`.
fn hiding(name: &str, level: &str, solution: &str) -> Question {
    let settings = game(name).settings().with_level(level).expect("a level of the game");
    let mut dealt = (0..100_000).map(|seed| settings.deal(&mut Rng::new(seed)));
    dealt.find(|question| question.solution() == solution).expect("a secret that can be dealt")
}

fn played(question: &Question, inputs: &[&str]) -> Vec<Move> {
    let mut moves = Vec::new();
    for &input in inputs {
        moves.push(match input {
            "hint" => Move::Hint(question.hint(&moves).expect("a hint")),
            "cheat" => Move::Cheat,
            _ => Move::Answer(question.check_answer(input).expect("a valid guess")),
        });
    }
    moves
}

#[test]
fn a_questions_parts_tell_its_numbers_from_its_signs_and_gaps() {
    use Part::{CloseBracket, Comma, Gap, Number, OpenBracket, Sign, Space};
    let parts = |name, text| game(name).parse(text).unwrap().question_parts();
    assert_eq!(parts("progression", "-7 ? 3"), [Number(-7), Comma, Gap, Comma, Number(3)]);
    assert_eq!(parts("gcd", "4 and 29"), [Number(4), Space, Number(29)]);
    assert_eq!(parts("prime", "91"), [Number(91)]);
    assert_eq!(
        parts("calc", "-2 - -3"),
        [Number(-2), Sign(Op::Sub), OpenBracket, Number(-3), CloseBracket]
    );
}

#[test]
fn the_parts_of_every_question_spell_its_text() {
    let every_level = CATALOGUE.iter().flat_map(|game| game.levels());
    for question in every_level.chain(every_quiz()).flat_map(|settings| deal(&settings, 5)) {
        let spelled = String::from_iter(question.question_parts().iter().map(Part::to_string));
        assert_eq!(spelled, question.question());
    }
}

#[test]
fn every_secret_and_no_quiz_has_a_board_and_a_review() {
    let puzzles = [Ranking::FastestPuzzle, Ranking::FewestMoves];
    for game in CATALOGUE.iter().filter(|game| !puzzles.contains(&game.description().ranking)) {
        let question = game.settings().deal(&mut Rng::new(1));
        let moves = played(&question, &[&question.solution()]);
        let one_if_secret = game.description().secret.map(|_| 1);
        assert_eq!(question.board(&moves).map(|board| board.rows.len()), one_if_secret);
        assert_eq!(question.review(&moves).map(|review| review.steps.len()), one_if_secret);
    }
}

#[test]
fn a_board_of_pegs_has_its_size_and_a_row_for_each_guess() {
    let question = hiding("mastermind", "beginner", "rgby");
    let moves = played(&question, &["rrgg", "hint", "cheat", "rgby"]);
    let board = question.board(&moves).unwrap();
    assert_eq!((board.places, board.rows.len()), (4, 2));
    let Row { played, cells, pips, words, .. } = &board.rows[0];
    assert_eq!((&**played, &**words), ("rrgg", "1 exact, 1 misplaced"));
    assert_eq!(*pips, [Pip::Exact, Pip::Misplaced, Pip::Absent, Pip::Absent]);
    assert_eq!(*cells, question.view(&moves, "1 1 green g").board.unwrap().typed);
    assert_eq!(
        question.legend(),
        [
            "Type a code as letters, or as digits from 1 to 4:",
            "  `r`=red  `g`=green  `b`=blue  `y`=yellow",
        ]
    );
}

#[test]
fn a_board_of_numbers_has_the_stretch_that_is_still_open() {
    let question = hiding("guess", "medium", "70");
    let moves = played(&question, &["50", "hint", "73", "70"]);
    let board = question.board(&moves[..3]).unwrap();
    let line = NumberLine { all: 1..=100, open: 68..=71, below: vec![50], above: vec![73] };
    assert_eq!(board.aids, [Block::NumberLine(line), Block::Note("It is from 68 to 71.".into())]);
    assert_eq!(
        Vec::from_iter(board.rows.iter().map(|row| format!("{}: {}", row.played, row.words))),
        [
            "50: It's higher. ❄️ Froid: far away",
            "hint: The number is divisible by 7.",
            "73: It's lower. ♨️ Très chaud: close",
        ]
    );
    assert_eq!(
        question.legend(),
        [
            "  🔥 Brûlant: very close (off by 1)",
            "  ♨️ Très chaud: close (off by 2 to 5)",
            "  🌡 Chaud: getting there (off by 6 to 10)",
            "  ❄️ Froid: far away (off by 11 to 25)",
            "  🧊 Glacial: very far away (off by 26 or more)",
        ]
    );
}

#[test]
fn a_review_measures_each_move_against_the_best() {
    let question = hiding("guess", "classic", "1");
    let review = question.review(&played(&question, &["2", "9", "1"])).unwrap();
    let wasted = RatedMove {
        played: Some("9".into()),
        best: "1".into(),
        skill: Some(0),
        before: 1,
        after: 1,
    };
    assert_eq!(review.steps[1], wasted);
    assert_eq!(review.verdict, Judgement::Rated { skill: 63, luck: Luck::Average });

    let verdict = |inputs| question.review(&played(&question, inputs)).unwrap().verdict;
    assert_eq!(verdict(&["1"]), Judgement::PureLuck { one_in: 10 });
    assert_eq!(verdict(&["cheat", "1"]), Judgement::Cheated);
}
