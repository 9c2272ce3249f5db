//! What seeds and dates deal is promised to stay, so no line of the golden file may change.

use std::collections::HashMap;

use brain_games::engine::{Dealer, Deck};
use brain_games::text::join;
use brain_games::{CATALOGUE, Question, Rng, Settings, standard_sprint, training};

use crate::{game, named_exam, paper_of, with_options};

/// Past the ten that a deck remembers, so that its redrawing is pinned too.
const DEALT: usize = 12;

fn dealt(games: &[Settings], seed: u64) -> Vec<Question> {
    let mut deck = Deck::new(games.to_vec(), seed);
    (0..DEALT).filter_map(|_| deck.deal(&[])).collect()
}

/// Each case under the command that deals it.
fn cases() -> Vec<(String, Vec<Question>)> {
    let mut all = Vec::from_iter(CATALOGUE.iter().flat_map(|game| game.levels()));
    for option in
        [("tables", "7,8"), ("ops", "div"), ("ops", "add,sub"), ("ops", "add,sub,mul,div")]
    {
        let at = |level| with_options("calc", &[option]).with_level(level).expect("a level");
        all.extend(["1", "5", "10"].map(at));
    }
    let seeded = |settings: Settings| {
        let (game, level) = (settings.game().name(), settings.level_name());
        let level = if level == "custom" { String::new() } else { format!("--level {level}") };
        let command = format!("{game} {level} {} --seed 1", settings.flags());
        (join(command.split_whitespace(), " "), dealt(&[settings], 1))
    };
    all.push(with_options("guess", &[("max", "1000000000")]));
    all.push(with_options("guess", &[("no-zones", "")]).with_level("hard").expect("a level"));
    all.push(with_options("mastermind", &[("pegs", "5"), ("colors", "8")]));
    all.push(with_options("mastermind", &[("colors", "10")]));
    all.push(with_options("mastermind", &[("colors", "7"), ("no-repeats", ""), ("guesses", "8")]));
    for options in [
        &[("no-negatives", "")][..],
        &[("carry", "always")],
        &[("carry", "never")],
        &[("missing", "")],
        &[("remainders", "")],
        &[("missing", ""), ("remainders", ""), ("tables", "2-5,9")],
        &[("add", "1-20"), ("mul", "2-5,10-30")],
    ] {
        let at = |level| with_options("calc", options).with_level(level).expect("a level");
        all.extend(["2", "5", "10"].map(at));
    }
    let [gcd, prime] = ["gcd", "prime"].map(|name| game(name).settings());
    let others = [
        ("gcd --seed 18446744073709551615", dealt(std::slice::from_ref(&gcd), u64::MAX)),
        ("sprint --seed 1", dealt(&[standard_sprint()], 1)),
        ("sprint gcd prime --seed 1", dealt(&[gcd, prime.clone()], 1)),
        ("worksheet prime --count 80 --seed 1", training::sheet(&prime, 80, &mut Rng::new(1))),
        ("exam tables --seed 1", paper_of(&named_exam("tables"), 1)),
        ("exam 80in8 --seed 1", paper_of(&named_exam("80in8"), 1)),
        ("daily --date 1969-07-20", training::daily(-165)),
        ("daily --date 2024-02-29", training::daily(19_782)),
        ("daily --date 2026-01-01", training::daily(20_454)),
        ("daily --date 2025-12-31", training::daily(20_453)),
    ];
    all.into_iter()
        .map(seeded)
        .chain(others.map(|(command, dealt)| (command.to_owned(), dealt)))
        .collect()
}

#[test]
fn seeds_and_dates_deal_what_they_always_have() {
    let mut golden = HashMap::new();
    for line in include_str!("../cases/golden.tsv").lines() {
        let (command, dealt) = line.split_once('\t').expect("a command, a tab and its questions");
        assert_eq!(golden.insert(command, dealt), None, "a later line hides that of {command}");
    }
    let show = |q: &Question| match join(q.choices().map(|(_, choice)| choice), ", ") {
        _ if !q.description().is_quiz() => q.solution(),
        choices if choices.is_empty() => q.question(),
        choices => format!("{} [{choices}]", q.question()),
    };
    let mut unpinned = String::new();
    for (command, questions) in cases() {
        let dealt = join(questions.iter().map(show), " | ");
        match golden.remove(command.as_str()) {
            Some(pinned) => assert_eq!(dealt, pinned, "{command}"),
            None => unpinned += &format!("{command}\t{dealt}\n"),
        }
    }
    assert!(unpinned.is_empty(), "add these to tests/cases/golden.tsv:\n{unpinned}");
    assert!(golden.is_empty(), "no longer dealt: {:?}", golden.keys());
}
