//! Hints and reviews agree, and what they say is true. Small boards are checked by brute force.

use std::collections::BTreeMap;

use brain_games::blocks::Review;
use brain_games::mastermind::{self, Code, Position, Size, Solver, Strategy};
use brain_games::{Move, Question, Rng};

use crate::{game, with_options};

const NAMES: [&str; 6] = ["red", "green", "blue", "yellow", "orange", "purple"];

fn answer(question: &Question, guess: impl ToString) -> Move {
    Move::Answer(question.check_answer(&guess.to_string()).expect("a valid guess"))
}

/// Calls `check` for each move of random rounds, with the position before it and the review.
fn each_move(mut check: impl FnMut(Size, &Position, Code, &Review)) {
    for (pegs, colours) in [("3", "3"), ("3", "5"), ("4", "3")] {
        let settings = with_options("mastermind", &[("pegs", pegs), ("colors", colours)]);
        let (size, mut rng) = (Size::of(&settings).expect("a size"), Rng::new(14));
        let start = Position::start(size);
        for _ in 0..20 {
            let question = settings.deal(&mut rng);
            let secret = size.parse_code(&question.solution()).expect("a code");
            let (mut position, mut moves) = (start.clone(), Vec::new());
            for _ in 0..4 {
                let guess = *rng.pick(start.candidates());
                moves.push(answer(&question, guess));
                check(size, &position, guess, &question.review(&moves).expect("a review"));
                position = position.after(&guess, secret.score(&guess)).expect("the secret");
                if guess == secret {
                    break;
                }
            }
        }
    }
}

/// The guesses that `guess` and then the hints take, over all the candidates.
fn total(solver: &Solver, position: &Position, guess: Code) -> usize {
    let misses = position.candidates().iter().filter(|&&code| code != guess);
    let groups = BTreeMap::from_iter(misses.map(|code| (code.score(&guess), ())));
    let groups = groups.into_keys().filter_map(|told| position.after(&guess, told));
    let rest = groups.map(|left| total(solver, &left, solver.choose(Strategy::Best, &left)));
    position.candidates().len() + rest.sum::<usize>()
}

fn assert_agrees(review: &Review) {
    let is_flawless = review.verdict.to_string().contains("No move could have been better");
    for step in &review.steps {
        let is_yours = step.played.as_ref() == Some(&step.best);
        assert_eq!(step.skill == Some(100), is_yours, "{review:?}");
        assert!(is_yours || !is_flawless, "{review:?}");
    }
}

#[test]
fn a_code_has_full_skill_only_if_it_takes_no_more_guesses_than_the_hint() {
    let mut equals = 0;
    each_move(|size, position, guess, review| {
        assert_agrees(review);
        let solver = Solver::new(size);
        let hint = solver.choose(Strategy::Best, position);
        let is_as_good = total(&solver, position, guess) <= total(&solver, position, hint);
        assert_eq!(review.steps.last().unwrap().skill == Some(100), is_as_good, "{review:?}");
        equals += usize::from(is_as_good && guess != hint);
    });
    assert!(equals > 20);
}

#[test]
fn on_a_large_board_the_opener_in_other_colours_and_places_is_as_good() {
    let question =
        game("mastermind").settings().with_level("classic").unwrap().deal(&mut Rng::new(1));
    let skill = |guess| question.review(&[answer(&question, guess)]).unwrap().steps[0].skill;
    assert_eq!([skill("poyo"), skill("rgby")], [Some(100), Some(99)]);
}

#[test]
fn two_pegs_in_known_wrong_places_are_not_why_one_colour_is_a_weak_guess() {
    let question =
        game("mastermind").settings().with_level("classic").unwrap().deal(&mut Rng::new(1));
    let review = question.review(&["rrgg", "rrrr"].map(|guess| answer(&question, guess))).unwrap();
    assert!(review.lessons[0].contains("it may leave 128 codes"), "{review:?}");
}

#[test]
fn a_review_of_numbers_agrees_with_its_verdict_in_spite_of_hints() {
    let (settings, mut rng) = (with_options("guess", &[("max", "12")]), Rng::new(14));
    for _ in 0..500 {
        let (question, mut moves) = (settings.deal(&mut rng), Vec::new());
        while moves.len() < 3 && !moves.iter().filter_map(Move::verdict).any(|v| v.correct) {
            moves.push(match question.hint(&moves) {
                Ok(hint) if rng.between(1..=4) == 1 => Move::Hint(hint),
                _ => answer(&question, rng.between(1..=12)),
            });
            assert_agrees(&question.review(&moves).unwrap());
        }
    }
}

/// Reads a hint's claim as a player would, and tests it on `code`.
fn holds(claim: &str, code: &str) -> bool {
    let claim = claim.to_lowercase();
    let words = Vec::from_iter(claim.split([' ', ',', '.']).filter(|word| !word.is_empty()));
    let named = |peg: char| NAMES.iter().any(|name| name.starts_with(peg) && words.contains(name));
    match words[..] {
        ["there", "is", "no", ..] => !code.chars().any(named),
        ["peg", place, "is", next, ..] => {
            let peg = code.chars().nth(place.parse::<usize>().expect("a place") - 1);
            peg.is_some_and(named) != (next == "not")
        }
        [_, "appears", "exactly", times, ..] | [_, "appears", "at", "least", times, ..] => {
            let times = times.parse().unwrap_or(if times == "once" { 1 } else { 2 });
            let found = code.chars().filter(|&peg| named(peg)).count();
            found == times || found > times && words[2] == "at"
        }
        _ => panic!("{claim:?} is no known claim"),
    }
}

#[test]
fn every_claim_of_a_hint_holds_for_every_code_that_remains() {
    let (mut claims, mut excuses) = (0, 0);
    each_move(|size, position, _, _| {
        let lines = mastermind::advice(size, position);

        let can_win = position.allows(&Solver::new(size).choose(Strategy::Best, position));
        assert_eq!(lines.get(2).is_some_and(|line| line.starts_with("It cannot be")), !can_win);
        excuses += usize::from(!can_win);
        let deduced = &lines[2 + usize::from(!can_win)..];
        assert!(deduced.len() <= 2 && lines.iter().all(|line| line.len() <= 80), "{lines:?}");
        for claim in deduced.iter().flat_map(|line| line.split(". ")) {
            claims += 1;
            assert!(position.candidates().iter().all(|c| holds(claim, &c.to_string())), "{claim}");
        }
    });
    assert!(claims > 100 && excuses > 0);
}

#[test]
fn a_lesson_is_only_for_a_weak_move_and_what_it_rules_out_is_out() {
    let mut ruled_out = 0;
    each_move(|_, position, guess, review| {
        assert!(review.lessons.len() <= 2);
        let start = format!("Guess {},", review.steps.len());
        let Some(lesson) = review.lessons.iter().find(|l| l.starts_with(&start)) else { return };
        assert!(review.steps.last().unwrap().skill < Some(85), "{lesson}");
        let codes = position.candidates();
        let is_foregone = codes.iter().all(|code| code.score(&guess) == codes[0].score(&guess));
        assert_eq!(lesson.contains("told you nothing"), is_foregone, "{lesson}");
        if codes.len() == 1 {
            let is_main_reason = lesson.contains("left only") || lesson.contains("already played");
            assert!(is_main_reason, "{lesson}");
        }
        let Some((_, items)) = lesson.split_once("already ruled out ") else { return };
        for item in items.trim_end_matches('.').split(" and ") {
            let claim = match item.split_once(" at ") {
                Some((colour, place)) => format!("{place} is not {colour}"),
                None => format!("there is no {item}"),
            };
            ruled_out += 1;
            assert!(codes.iter().all(|code| holds(&claim, &code.to_string())), "{lesson}");
        }
    });
    assert!(ruled_out > 20);
}
