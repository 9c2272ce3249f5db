//! Arbitrary text, thrown at every parser and at the engine.

use std::time::Duration;

use brain_games::engine::{Deck, Event, Limits, Session};
use brain_games::text::is_unprintable;
use brain_games::{CATALOGUE, Refusal, Rng};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Any text at all, or text that nearly makes sense and so gets further.
fn text() -> impl Strategy<Value = String> {
    prop_oneof![
        any::<String>(),
        "[0-9]{1,2}",
        "[-0-9+*/x×÷(),. ?_=]{0,16}",
        "(-?[0-9]{1,20}[ ,+*/-]){1,4}(\\.\\.|[0-9])",
        "[rgbyopwt1-8 ,=]{0,12}",
        "[rgby]{4}([ =][rgby0-4,]{1,4})?",
        "hint|help|h|c|yes|no|\\x1b\\[2J",
    ]
}

fn is_presentable(refusal: &Refusal) -> bool {
    let reason = refusal.to_string();
    !reason.is_empty() && !reason.contains(is_unprintable)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_parser_accepts_or_refuses_in_printable_words(text in text()) {
        for game in CATALOGUE {
            let settings = game.settings();
            let mut refusals = vec![
                settings.deal(&mut Rng::new(0)).check_answer(&text).err(),
                crate::work_out(*game, &text).err(),
                settings.with_level(&text).err(),
            ];
            refusals.extend(game.description().options.iter().map(|option| option.read(&text).err()));
            prop_assert!(refusals.iter().flatten().all(is_presentable), "{refusals:?}");
            if let Ok(question) = game.parse(&text) {
                prop_assert!(question.hint(&[]).is_ok() && !question.skills().is_empty());
                prop_assert_eq!(game.parse(&question.question()).unwrap(), question);
            }
        }
    }

    #[test]
    fn a_refusal_never_changes_the_game(
        game in select(CATALOGUE),
        seed in any::<u64>(),
        inputs in prop::collection::vec(text(), 0..30),
    ) {
        let mut session = Session::new(Deck::new([game.settings()], seed), Limits::forgiving(Some(5)));
        for input in inputs {
            let state = |session: &Session| (session.current().cloned(), session.played().to_vec(), session.outcome());
            let before = state(&session);
            match session.submit(&input, Duration::ZERO) {
                Event::Refused(_) | Event::Help | Event::History => prop_assert_eq!(state(&session), before),
                Event::Finished(round) => {
                    prop_assert!(round.attempts() <= round.question.max_attempts());
                    let steps = round.question.review(&round.moves).map(|review| review.steps.len());
                    let guesses = round.question.description().secret.map_or(0, |_| round.attempts());
                    prop_assert!(steps.is_none_or(|steps| steps == guesses as usize));
                }
                _ => {}
            }
        }
    }
}
