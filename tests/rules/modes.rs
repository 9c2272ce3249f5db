//! The modes, played on the engine with no program around them.

use std::time::Duration;

use brain_games::engine::{Event, Input, Mark, Round, Score, Session, Unranked, WhyUnranked};
use brain_games::modes::{Exam, Seed, Setup, label};

use crate::named_exam;

fn setup(game: &str, rounds: Option<u32>) -> Setup {
    let settings = brain_games::find(game).expect("a game").settings();
    Setup { rounds, ..Setup::new(settings, Seed::Fresh(1)) }
}

fn at(second: u64) -> Duration {
    Duration::from_secs(second)
}

fn solution(session: &Session) -> String {
    session.current().expect("an open round").question.solution()
}

/// Plays the `inputs` a second apart, where `=` stands for the right answer. Returns what is saved.
fn play(session: &mut Session, inputs: &[&str]) -> (Vec<Round>, Vec<Score>) {
    let (mut rounds, mut scores) = (Vec::new(), Vec::new());
    for (second, &input) in (1..).zip(inputs) {
        let input = if input == "=" { solution(session) } else { input.to_owned() };
        let step = session.step(Input::Line(&input), at(second));
        rounds.extend(step.rounds);
        scores.extend(step.score);
    }
    (rounds, scores)
}

#[test]
fn each_secret_ranks_by_itself_and_only_once() {
    let mut session = setup("mastermind", None).session();
    let (_, scores) = play(&mut session, &["cheat", "=", "=", "quit"]);
    assert_eq!(Vec::from_iter(scores.iter().map(|it| (it.count, it.time))), [(1, at(1))]);
    assert_eq!(session.unranked(), Some(Unranked::Rounds(vec![1], WhyUnranked::Assisted)));
}

#[test]
fn a_secret_is_timed_from_when_it_was_begun() {
    let mut session = setup("mastermind", Some(1)).session();
    session.begin_round(at(30));
    let secret = solution(&session);
    assert_eq!(session.step(Input::Line(&secret), at(34)).score.unwrap().time, at(4));
}

#[test]
fn a_quiz_ranks_as_one_game_of_three_fair_rounds() {
    let judged = |rounds, inputs: &[&str]| {
        let mut session = setup("gcd", rounds).session();
        let (_, scores) = play(&mut session, inputs);
        (Vec::from_iter(scores.iter().map(|score| score.time.as_secs())), session.unranked())
    };
    let unranked = |why| (vec![], Some(Unranked::Game(why)));
    assert_eq!(judged(None, &["=", "=", "="]), (vec![3], None));
    assert_eq!(judged(Some(3), &["=", "=", "="]), (vec![3], None));
    assert_eq!(judged(None, &["=", "=", "0"]), (vec![], None));
    assert_eq!(judged(Some(2), &["hint", "=", "0"]), (vec![], None), "a loss needs no excuse");
    assert_eq!(judged(Some(2), &["=", "="]), unranked(WhyUnranked::OwnLength));
    assert_eq!(judged(None, &["hint", "=", "=", "="]), unranked(WhyUnranked::Assisted));
}

#[test]
fn a_resumed_round_ranks_by_guesses_but_not_by_time() {
    for (game, guess, ranked) in [("mastermind", "rrrr", 1), ("guess", "1", 2)] {
        let mut session = setup(game, None).session();
        assert!(session.replay(&[guess]));
        assert_eq!(play(&mut session, &["=", "="]).1.len(), ranked, "{game}");
    }
}

#[test]
fn a_later_game_is_its_seed_what_was_dealt_before_and_its_inputs() {
    let mut first = setup("mastermind", Some(2)).session();
    play(&mut first, &["=", "quit"]);
    first.again();
    play(&mut first, &["=", "1 1 1 1", "rrrr", "help", "hint"]);
    let mut resumed = setup("mastermind", Some(2)).session();
    resumed.skip(first.dealt_before());
    assert!(resumed.replay(first.inputs()));
    assert_eq!(first.inputs()[1..], ["rrrr", "hint"]);
    assert_eq!(resumed.current().unwrap().moves, first.current().unwrap().moves);
    assert_eq!(solution(&resumed), solution(&first));
    assert!(!setup("gcd", None).session().replay(first.inputs()));
}

#[test]
fn only_the_standard_sprint_is_listed_as_standard() {
    let level = |time: Option<u64>, seed, inputs: &[&str]| {
        let mut session = Exam::sprint(Vec::new(), time.map(at)).session(seed);
        play(&mut session, inputs);
        assert!(session.step(Input::Tick(""), at(59)).show.is_empty());
        session.step(Input::Tick(""), at(120)).score.map(|score| score.level)
    };
    assert_eq!(level(None, Seed::Fresh(1), &["0"]).unwrap(), "standard");
    assert_eq!(level(Some(60), Seed::Fresh(1), &["0"]).unwrap(), "calc drill, 60 s");
    assert_eq!(level(None, Seed::Chosen(1), &["0"]).unwrap(), "calc drill, 120 s, seeded");
    assert_eq!(
        level(None, Seed::Fresh(1), &["hint", "0"]).unwrap(),
        "calc drill, 120 s, with hints"
    );
    assert_eq!(level(None, Seed::Fresh(1), &["0", "quit"]), None);
    assert_eq!(level(None, Seed::Fresh(1), &[]), None);
}

#[test]
fn in_an_exam_what_is_typed_when_the_time_runs_out_is_the_answer() {
    let mut session = named_exam("tables").session(Seed::Fresh(1));
    assert!(matches!(session.step(Input::Line("hint"), at(1)).show[0], Event::Refused(_)));
    assert!(session.step(Input::Tick("1"), at(5)).rounds.is_empty());
    for number in 1..=25 {
        let typed = if number % 5 == 0 { String::new() } else { solution(&session) };
        let step = session.step(Input::Tick(&typed), at(6 * number));
        assert!(step.show.iter().all(|event| !matches!(event, Event::Finished(_))));
    }
    let Score { level, count, time, .. } = session.score().unwrap();
    assert_eq!((&*level, count, time), ("tables", 20, at(150)));
}

#[test]
fn a_match_counts_the_rounds_of_each_player() {
    let mut session = Setup { players: 2, ..setup("gcd", Some(2)) }.session();
    play(&mut session, &["=", "0", "=", "="]);
    assert_eq!(session.mark(), Mark::Match(vec![2, 1]));
}

#[test]
fn a_shared_secret_splits_into_the_moves_of_each_player() {
    let mut session = Setup { players: 3, ..setup("mastermind", Some(1)) }.session();
    let (shares, _) = play(&mut session, &["rrrr", "hint", "gggg", "bbbb", "="]);
    let summary =
        shares.iter().map(|own| (own.player, own.attempts(), own.moves.len(), own.is_won()));
    assert_eq!(Vec::from_iter(summary), [(1, 1, 2, false), (2, 1, 1, false), (0, 2, 2, true)]);
}

#[test]
fn a_label_is_shown_with_its_levels_named() {
    for (label, words, length) in [
        ("calc 5 --ops div, 8 s", "calc --ops div at level 5, 8 s", None),
        ("calc drill, 60 s, with hints", "the standard questions, 60 s, with hints", None),
        ("calc 5, gcd 5, 1 question", "calc and gcd at level 5, 1 question", Some(1)),
        ("calc 2, gcd 5, 9 questions", "calc at level 2, gcd at level 5, 9 questions", Some(9)),
        ("tables, 9 s each", "tables, 9 s each", Some(25)),
        ("", "", None),
    ] {
        assert_eq!((label::in_words(label).as_str(), label::questions(label)), (words, length));
    }
}
