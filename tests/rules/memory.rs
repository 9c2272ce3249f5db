//! The games of memory and attention.

use std::time::Duration;

use brain_games::blocks::{Answered, Block, Showing};
use brain_games::engine::{Input, Outcome, Session, Unranked, WhyUnranked};
use brain_games::modes::{Seed, Setup};
use brain_games::span::SpanTest;
use brain_games::{Question, Rng, Settings};

use crate::{deal, game, with_options};

const GAMES: [&str; 5] = ["digits", "path", "flash", "nback", "arrows"];

fn at(name: &str, level: usize) -> Settings {
    game(name).levels().nth(level - 1).expect("a level")
}

fn on_a_terminal(settings: Settings, seed: u64) -> Session {
    let mut session = Setup::new(settings, Seed::Fresh(seed)).session();
    session.terms.can_hide = true;
    session
}

fn showing(question: &Question) -> Showing {
    question.view(&[], "").showing.expect("slides")
}

fn win(session: &mut Session) {
    while let Some(round) = session.current() {
        session.submit(&round.question.solution(), Duration::ZERO);
    }
}

/// Plays a round of n-back, with `call` for each stream and the items of it so far.
fn play_nback(level: usize, seed: u64, call: impl Fn(&[String], usize) -> bool) -> Session {
    let mut session = on_a_terminal(at("nback", level), seed);
    let back =
        session.current().expect("a round").question.question()[..1].parse().expect("a digit");
    let mut streams = [Vec::new(), Vec::new()];
    while let Some(round) = session.current() {
        let board = round.question.board(&round.moves).expect("an item");
        let [Block::Note(line)] = &board.position[..] else { panic!("{board:?}") };
        let answer = |(item, stream): (&str, &mut Vec<String>)| {
            stream.push(item.to_owned());
            if call(stream, back) { "yes" } else { "no" }
        };
        let answers = Vec::from_iter(line.split(' ').skip(1).zip(&mut streams).map(answer));
        session.submit(&answers.join(" "), Duration::ZERO);
    }
    session
}

fn is_a_repeat(items: &[String], back: usize) -> bool {
    items.iter().rev().nth(back) == items.last()
}

#[test]
fn answers_follow_from_the_questions() {
    for level in 1..=10 {
        for question in deal(&at("digits", level), 20) {
            assert_eq!(question.solution(), question.question().replace(' ', ""));
            assert_eq!(question.solution().len(), level + 2);
        }
        for question in deal(&at("path", level), 20) {
            let mut squares = Vec::from_iter(question.question().split(' ').map(str::to_owned));
            squares.sort();
            squares.dedup();
            assert_eq!(squares.len(), level + 1);
        }
        for question in deal(&at("flash", level), 20) {
            let total: i64 = question.question().split(" + ").flat_map(str::parse::<i64>).sum();
            assert_eq!(question.solution(), total.to_string());
        }
        for question in deal(&at("arrows", level), 40) {
            let row = Vec::from_iter(question.question().replace(' ', "").chars());
            let is_left = (row[row.len() / 2] == '<') != (row[0] == '!');
            assert_eq!(question.solution(), if is_left { "left" } else { "right" });
        }
    }
    for question in deal(&with_options("digits", &[("backward", "")]), 20) {
        assert!(question.solution().chars().rev().eq(question.question().replace(' ', "").chars()));
    }
}

#[test]
fn in_nback_only_calling_the_matches_wins() {
    for (level, seed) in (1..=10).flat_map(|level| (0..20).map(move |seed| (level, seed))) {
        let points = |call: fn(&[String], usize) -> bool| {
            let session = play_nback(level, seed, call);
            (session.played()[0].points().unwrap(), session.outcome().unwrap())
        };
        assert_eq!(points(is_a_repeat), (100, Outcome::Won));
        assert_eq!(points(|_, _| false), (0, Outcome::Lost));
        assert!(matches!(points(|_, _| true), (20..=25, Outcome::Lost)));
    }
}

#[test]
fn a_round_of_nback_ranks_by_its_score_and_is_played_again_from_its_inputs() {
    for call in [is_a_repeat, |_: &[String], _| false, |_: &[String], _| true] {
        let played = play_nback(8, 1, call);
        let mut again = on_a_terminal(at("nback", 8), 1);
        assert!(again.replay(played.inputs()));
        assert_eq!(again.played()[0].points(), played.played()[0].points());
    }
    assert_eq!(play_nback(3, 1, is_a_repeat).score().unwrap().count, 100);
}

#[test]
fn doing_nothing_or_always_pressing_one_key_never_wins() {
    for (name, seed) in GAMES.into_iter().flat_map(|name| (0..50).map(move |seed| (name, seed))) {
        for pressed in ["", "left", "right", "letter place"] {
            let mut session = on_a_terminal(at(name, 1), seed);
            while session.current().is_some() {
                session.step(Input::TimedOut(pressed), Duration::ZERO);
            }
            assert_eq!(session.outcome(), Some(Outcome::Lost), "{name} {pressed}");
        }
    }
}

#[test]
fn a_pause_stands_between_any_two_items() {
    for settings in GAMES.into_iter().flat_map(|name| game(name).levels()) {
        let Showing { slides, answered, .. } = showing(&deal(&settings, 1)[0]);
        let is_pause = |at: usize| slides[at].block == slides[0].block;
        assert!((0..slides.len()).all(|at| is_pause(at) == (at % 2 == 0)), "{settings:?}");
        assert!(slides.iter().all(|slide| slide.time.as_millis() >= 100), "{settings:?}");
        assert!(answered == Answered::AtOnce || is_pause(slides.len() - 1));
    }
}

#[test]
fn only_what_was_shown_once_and_then_hidden_ranks() {
    for name in GAMES {
        let mut hidden = on_a_terminal(game(name).settings(), 1);
        win(&mut hidden);
        assert!(hidden.score().is_some() && !hidden.played()[0].is_assisted(), "{name}");

        let mut plain = Setup::new(game(name).settings(), Seed::Fresh(1)).session();
        win(&mut plain);
        assert!(plain.score().is_none() && plain.played().iter().all(|it| it.is_assisted()));
        assert_eq!(plain.unranked(), Some(Unranked::Game(WhyUnranked::NothingHidden)));
    }

    let mut resumed = on_a_terminal(game("digits").settings(), 1);
    resumed.replay(&[resumed.current().unwrap().question.solution()]);
    win(&mut resumed);
    let assisted = resumed.played()[1..].iter().map(|round| round.is_assisted());
    assert_eq!((Vec::from_iter(assisted), resumed.score()), (vec![true, false], None));
}

#[test]
fn a_path_is_given_whole_or_square_by_square() {
    let start = || on_a_terminal(at("path", 3), 1);
    let solution = start().current().unwrap().question.solution();
    let [a, b, c, d] = Vec::from_iter(solution.split(' '))[..] else { panic!("{solution}") };
    let (rest, run_on) = (format!("{b}, {c} {d}"), solution.replace(' ', "").to_uppercase());
    for inputs in
        [&[a, b, c, d][..], &[a, a, d, "undo", b, c, d], &[a, &rest], &[d, &solution], &[&run_on]]
    {
        let mut session = start();
        inputs.iter().for_each(|input| drop(session.submit(input, Duration::ZERO)));
        assert!(session.played()[0].is_won(), "{inputs:?}");
    }
}

#[test]
fn a_miss_names_its_slip() {
    let mut dealt = (0..).map(|seed| at("digits", 3).deal(&mut Rng::new(seed)));
    let question = dealt.find(|it| it.solution() == "47192").unwrap();
    assert_eq!(
        question.explain(Some("47912")),
        [
            "It was    4 7 1 9 2",
            "You said  4 7 9 1 2",
            "              ↑ ↑",
            "You swapped two. Say them to yourself in groups: 471, 92."
        ]
    );
    for (said, slip) in [
        ("4792", "dropped one"),
        ("4719", "dropped one"),
        ("471892", "one too many"),
        ("29174", "other way round"),
        ("71924", "not in order"),
        ("47182", "Only one"),
        ("47", "the first 2"),
        ("9", "The start"),
    ] {
        assert!(question.explain(Some(said))[3].contains(slip), "{said}");
    }

    let lured = play_nback(3, 1, |items, back| {
        is_a_repeat(items, back - 1) || is_a_repeat(items, 2 * back)
    });
    let round = &lured.played()[0];
    let lines = round.question.explain(Some(round.moves.last().unwrap().input())).join("\n");
    assert!(lines.contains("was a match") && lines.contains("was a lure"), "{lines}");
}

#[test]
fn a_span_is_the_length_that_is_recalled_half_of_the_time() {
    let test = SpanTest::of(game("digits")).next().unwrap();
    let rounds = |level, won, lost| {
        [vec![(at("digits", level), true); won], vec![(at("digits", level), false); lost]].concat()
    };
    let span = |rounds: &[_]| test.span(rounds).map(|it| (it.length, it.is_lower_bound));

    assert_eq!(
        span(&[rounds(4, 9, 1), rounds(5, 5, 5), rounds(6, 1, 9)].concat()),
        Some((7.0, false))
    );
    assert_eq!(span(&rounds(3, 20, 0)), Some((5.0, true)));
    assert_eq!([span(&rounds(5, 5, 5)), span(&rounds(5, 0, 20))], [None, None]);
    assert_eq!(span(&vec![(with_options("digits", &[("backward", "")]), true); 20]), None);
}
