//! A question's parts, a board and a review, and the lines that are made from them.

use brain_games::blocks::{
    Candidate, Clue, Direction, Field, Judgement, Luck, Op, Part, RatedMove, Row,
};
use brain_games::{CATALOGUE, Move, Question, Rng};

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

fn pegs(letters: &str) -> Candidate {
    Candidate::Pegs(letters.to_owned())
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
    for question in every_level.chain(every_quiz()).flat_map(|settings| deal(&settings, 20)) {
        let spelled = String::from_iter(question.question_parts().iter().map(Part::to_string));
        assert_eq!(spelled, question.question());
    }
}

#[test]
fn every_secret_and_no_quiz_has_a_board_and_a_review() {
    for game in CATALOGUE {
        let question = game.settings().deal(&mut Rng::new(1));
        let moves = played(&question, &[&question.solution()]);
        let one_if_secret = game.description().secret().map(|_| 1);
        assert_eq!(question.board_after(&moves).map(|board| board.rows.len()), one_if_secret);
        assert_eq!(question.review_of(&moves).map(|review| review.steps.len()), one_if_secret);
    }
}

#[test]
fn a_board_of_pegs_has_its_size_and_a_row_for_each_guess() {
    let question = hiding("mastermind", "beginner", "rgby");
    let moves = played(&question, &["rrgg", "hint", "cheat", "rgby"]);
    let board = question.board_after(&moves).unwrap();
    assert_eq!(board.field, Field::Pegs { pegs: 4, colours: &["red", "green", "blue", "yellow"] });
    assert_eq!(
        board.rows,
        [
            Row::Guess(pegs("rrgg"), Clue::Pegs { exact: 1, misplaced: 1 }),
            Row::Guess(pegs("rgby"), Clue::Pegs { exact: 4, misplaced: 0 }),
        ]
    );
    assert_eq!(
        question.board(&moves),
        [
            "   ┌──────┬──────┐",
            " 1 │ `rrgg` │ ●○·· │ 1 exact, 1 misplaced",
            " 2 │ `rgby` │ ●●●● │ 4 exact, 0 misplaced",
            "   └──────┴──────┘",
        ]
    );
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
    let board = question.board_after(&moves[..3]).unwrap();
    let Field::Numbers { all, open, zones } = board.field else { panic!("{board:?}") };
    assert_eq!((all, open), (1..=100, 68..=71));
    assert_eq!(
        board.rows,
        [
            Row::Guess(
                Candidate::Number(50),
                Clue::Towards(Direction::Higher, Some(zones[3].clone()))
            ),
            Row::Hint(question.hint(&moves[..1]).unwrap()),
            Row::Guess(
                Candidate::Number(73),
                Clue::Towards(Direction::Lower, Some(zones[1].clone()))
            ),
        ]
    );
    let last = question.board_after(&moves).unwrap().rows.pop();
    assert_eq!(last, Some(Row::Guess(Candidate::Number(70), Clue::Found)));
    assert_eq!(
        question.board(&moves),
        [
            "  50  It's higher. ❄️ Froid: far away",
            "hint  The number is divisible by 7.",
            "  73  It's lower. ♨️ Très chaud: close",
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
    let question = hiding("guess", "classic", "7");
    let review = question.review_of(&played(&question, &["8", "9", "7"])).unwrap();
    let wasted = RatedMove {
        played: Some(Candidate::Number(9)),
        best: Candidate::Number(7),
        skill: Some(0),
        before: 1,
        after: 1,
    };
    assert_eq!(review.steps[1], wasted);
    assert_eq!(review.verdict, Judgement::Rated { skill: 62, luck: Luck::Average });

    let verdict = |inputs| question.review_of(&played(&question, inputs)).unwrap().verdict;
    assert_eq!(verdict(&["7"]), Judgement::PureLuck { one_in: 10 });
    assert_eq!(verdict(&["cheat", "7"]), Judgement::Cheated);
}

#[test]
fn a_reviews_lines_keep_their_columns_in_spite_of_the_backticks() {
    let question = hiding("mastermind", "beginner", "rgby");
    assert_eq!(
        question.review(&played(&question, &["rrrr", "rrrg", "rgby"])),
        [
            "Review (skill is what a move tells you, next to the best one):",
            "   Move  Candidates  Skill  Best move",
            "1. `rrrr`  256 → 108   54%    `rrgb`",
            "2. `rrrg`  108 → 30    69%    `rggb`",
            "3. `rgby`  30 → 1      99%    `rggb`",
            "Guess 1, `rrrr`, was weak: it may leave 108 codes, but `rrgb` leaves 46 at most.",
            "Guess 2, `rrrg`, was weak: it may leave 30 codes, but `rggb` leaves 23 at most.",
            "Verdict: decent play (74% skill), and luck was on your side.",
        ]
    );
}
