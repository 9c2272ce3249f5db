//! Codes and the solver against published counts, and the hints and clues of guess.

use std::collections::BTreeMap;

use brain_games::mastermind::{Code, Position, Size, Solver, Strategy};
use brain_games::{Move, Question, Rng, Settings};

use crate::{deal, game, with_options};

fn size(pegs: &str, colours: &str, more: &[(&str, &str)]) -> Size {
    let options = [&[("pegs", pegs), ("colors", colours)], more].concat();
    Size::of(&with_options("mastermind", &options)).expect("a size")
}

fn code(text: &str) -> Code {
    size("4", "6", &[]).parse_code(text).expect("a code")
}

#[test]
fn knuths_opener_splits_the_codes_as_published() {
    let mut groups = BTreeMap::new();
    for secret in Position::start(size("4", "6", &[])).candidates() {
        *groups.entry(secret.score(&code("rrgg"))).or_insert(0) += 1;
    }
    assert_eq!(
        Vec::from_iter(groups.into_values()),
        [256, 256, 96, 16, 1, 256, 208, 36, 114, 32, 4, 20, 1]
    );
}

#[test]
fn the_solver_reaches_the_published_totals() {
    let survey =
        |pegs, colours, way| Solver::new(size(pegs, colours, &[])).survey(way, None, &|| ());
    assert_eq!(survey("4", "4", Strategy::Knuth).distribution, [1, 9, 84, 162]);
    assert_eq!(survey("6", "5", Strategy::Knuth).distribution, [1, 7, 165, 3635, 9865, 1952]);
    assert_eq!(survey("4", "6", Strategy::Best).total(), 5625);
}

#[test]
fn without_repeats_the_codes_are_those_that_repeat_nothing() {
    for (pegs, colours, count) in [("3", "3", 6), ("4", "10", 5040), ("5", "6", 720)] {
        let (all, size) = (size(pegs, colours, &[]), size(pegs, colours, &[("no-repeats", "")]));
        let mut codes = Position::start(all).candidates().to_vec();
        codes.retain(|code| size.parse_code(&code.to_string()).is_ok());
        assert_eq!((size.count(), codes.len()), (count, count));
        assert_eq!(Position::start(size).candidates(), codes);
    }
}

#[test]
fn a_code_is_read_from_letters_digits_or_names() {
    for typed in
        ["RGBY", "r g b y", "r,g, b,y", "1234", "1 2 3 4", "Red green BLUE yellow", "red g 3y"]
    {
        assert_eq!(code(typed).to_string(), "rgby", "{typed}");
    }
}

#[test]
fn a_bad_code_is_refused_with_the_reason() {
    let cases = [
        ("rgb", "Too short"),
        ("rgbyo", "Too long"),
        ("rgbx", "'x'"),
        ("rgb7", "'7'"),
        ("rgb0", "'0'"),
        ("r g b white", "'white'"),
    ];
    for (typed, reason) in cases {
        assert!(
            size("4", "6", &[]).parse_code(typed).unwrap_err().to_string().contains(reason),
            "{typed}"
        );
    }
}

fn answer(question: &Question, guess: &str) -> Move {
    Move::Answer(question.check_answer(guess).expect("a number in range"))
}

/// Every secret that `settings` deal.
fn every_secret(settings: &Settings) -> impl Iterator<Item = Question> + use<> {
    let dealt = deal(settings, 3000).into_iter().map(|question| (question.solution(), question));
    BTreeMap::from_iter(dealt).into_values()
}

#[test]
fn the_best_moves_of_a_review_find_every_number_in_time() {
    let ranges = ["2", "3", "7", "31"].map(|max| with_options("guess", &[("max", max)]));
    for settings in game("guess").levels().chain(ranges) {
        let plain = settings.clone().with_options([("no-zones", "")]).unwrap();
        for question in every_secret(&settings).chain(every_secret(&plain)) {
            let mut moves = Vec::new();
            let is_found = (0..question.max_attempts()).any(|_| {
                let review = question.review(&[&moves[..], &[answer(&question, "1")]].concat());
                let best = review.unwrap().steps.pop().unwrap().best;
                moves.push(answer(&question, &best));
                best == question.solution()
            });
            assert!(is_found, "{question:?}: {moves:?}");
        }
    }
}

#[test]
fn without_zones_guesses_are_added_only_where_halving_needs_them() {
    let plain = |level: Settings| level.with_options([("no-zones", "")]).unwrap();
    let dealt = Vec::from_iter(game("guess").levels().map(|it| plain(it).deal(&mut Rng::new(1))));
    assert_eq!(Vec::from_iter(dealt.iter().map(|it| it.max_attempts())), [4, 10, 7, 8]);
    assert!(dealt.iter().all(|question| question.legend().is_empty()));
}

#[test]
fn zones_reach_a_share_of_the_range_and_never_coincide() {
    for (max, reaches) in
        [("20", "2 5"), ("21", "1 2 3 5"), ("50", "1 2 5 12"), ("200", "3 10 20 50")]
    {
        let legend = deal(&with_options("guess", &[("max", max)]), 1)[0].legend();
        for (line, reach) in legend.iter().zip(reaches.split(' ')) {
            assert!(line.ends_with(&format!(" {reach})")), "{legend:?}");
        }
    }
}

#[test]
fn each_hint_narrows_the_numbers_down_and_they_are_counted_exactly() {
    for max in ["200", "54321"] {
        for question in deal(&with_options("guess", &[("max", max)]), 20) {
            let secret: i64 = question.solution().parse().unwrap();
            let (mut left, mut moves) =
                (Vec::from_iter(1..=max.parse::<i64>().unwrap()), Vec::new());
            while let Ok(hint) = question.hint(&moves) {
                let (words, before) = (hint.lines.concat(), left.len());
                let named = words.trim_matches(|c: char| !c.is_ascii_digit()).parse().unwrap_or(2);
                let digit_sum =
                    |n: i64| n.to_string().bytes().map(|it| i64::from(it - b'0')).sum::<i64>();
                let is_denied = words.contains(" not ") || words.contains("odd");
                left.retain(|&n| match words.contains("digit sum") {
                    true => digit_sum(n) == named,
                    false => (n % named == 0) != is_denied,
                });
                moves.push(Move::Hint(hint));
                let counted = question.review(&moves).unwrap().steps.pop().unwrap().after;
                assert!(left.contains(&secret) && left.len() < before, "{secret}: {words}");
                assert_eq!(counted, left.len() as u64);
            }
        }
    }
}
