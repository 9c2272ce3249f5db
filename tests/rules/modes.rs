//! Plans, played on the engine with no program around them.

use std::time::Duration;

use brain_games::engine::{Dealer, Session};
use brain_games::modes::{self, Bar, Barred, Course, Feat, Mark, Plan, Seed, Setup};

fn setup(game: &str, rounds: Option<u32>) -> Setup {
    let settings = brain_games::find(game).expect("a game").settings();
    Setup { settings, seed: Seed::Fresh(1), rounds, time: None }
}

/// Plays the `inputs` a second apart, where `=` stands for the right answer.
fn play(plan: &mut Plan, inputs: &[&str]) -> (Vec<Feat>, Option<Barred>, Mark) {
    let dealer: &mut dyn Dealer = &mut *plan.dealer;
    let (terms, mut feats) = (plan.terms.clone(), Vec::new());
    let mut session = Session::new(dealer, terms.limits);
    for (second, &input) in (1..).zip(inputs) {
        let (solution, before) =
            (session.current().expect("an open round").question.solution(), session.played().len());
        session.submit(if input == "=" { &solution } else { input }, Duration::from_secs(second));
        if session.played().len() > before {
            feats.extend(terms.feat(session.played(), session.outcome()));
        }
    }
    let (barred, mark) =
        (terms.barred(session.played(), session.outcome()), terms.marking.mark(session.played()));
    (feats, barred, mark)
}

#[test]
fn each_secret_ranks_or_is_barred_by_itself() {
    let mut plan = modes::classic(setup("mastermind", Some(2)));
    let (feats, barred, _) = play(&mut plan, &["cheat", "=", "="]);
    assert_eq!(
        Vec::from_iter(feats.iter().map(|feat| (feat.count, feat.time.as_secs()))),
        [(1, 1)]
    );
    assert_eq!(barred, Some(Barred::Rounds(vec![1], Bar::Assisted)));
}

#[test]
fn a_quiz_ranks_as_one_game_of_three_fair_rounds() {
    let judged = |rounds, inputs: &[&str]| {
        let (feats, barred, _) = play(&mut modes::classic(setup("gcd", rounds)), inputs);
        (Vec::from_iter(feats.iter().map(|feat| feat.time.as_secs())), barred)
    };
    assert_eq!(judged(None, &["=", "=", "="]), (vec![3], None));
    assert_eq!(judged(Some(3), &["=", "=", "="]), (vec![3], None));
    assert_eq!(judged(None, &["=", "=", "0"]), (vec![], None));
    assert_eq!(judged(Some(2), &["hint", "=", "0"]), (vec![], None), "a loss needs no excuse");
    assert_eq!(judged(Some(2), &["=", "="]), (vec![], Some(Barred::Game(Bar::OwnLength))));
    assert_eq!(judged(None, &["hint", "=", "=", "="]), (vec![], Some(Barred::Game(Bar::Assisted))));
}

#[test]
fn only_the_standard_sprint_is_listed_as_standard() {
    let level = |time: Option<u64>, seed, inputs: &[&str]| {
        let Plan { mut dealer, terms } =
            Course::new(Vec::new(), time.map(Duration::from_secs)).plan(seed);
        let mut session = Session::new(&mut *dealer, terms.limits);
        inputs.iter().for_each(|input| drop(session.submit(input, Duration::ZERO)));
        session.tick(Duration::from_secs(120));
        terms.feat(session.played(), session.outcome()).map(|feat| feat.level)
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
fn a_match_counts_the_rounds_of_each_player() {
    let (.., mark) = play(&mut modes::hot_seat(setup("gcd", Some(2)), 2), &["=", "0", "=", "="]);
    assert_eq!(mark, Mark::Match(vec![2, 1]));
}

#[test]
fn a_shared_secret_splits_into_the_moves_of_each_player() {
    let Plan { mut dealer, terms } = modes::hot_seat(setup("mastermind", Some(1)), 3);
    let mut session = Session::new(&mut *dealer, terms.limits);
    let secret = session.current().unwrap().question.solution();
    for input in ["rrrr", "hint", "gggg", "bbbb", &secret] {
        session.submit(input, Duration::ZERO);
    }
    let shares = session.played()[0].shares(3);
    let summary =
        shares.iter().map(|own| (own.player, own.attempts(), own.moves.len(), own.is_won()));
    assert_eq!(Vec::from_iter(summary), [(1, 1, 2, false), (2, 1, 1, false), (0, 2, 2, true)]);
}
