//! What seeds and dates deal is promised to stay, so no line of the golden file may change.

use std::collections::HashMap;

use brain_games::engine::{Dealer, Deck};
use brain_games::modes::{Conditions, EXAMS, Exam};
use brain_games::text::join;
use brain_games::{CATALOGUE, Question, Rng, Settings, standard_sprint, training};

use crate::boards::support::{alone, reply};
use crate::{game, paper_of, quizzes, with_options};

/// Past the ten that a deck remembers, so that its redrawing is pinned too.
const DEALT: usize = 12;

fn dealt(games: &[Settings], seed: u64) -> Vec<Question> {
    let mut deck = Deck::new(games.to_vec(), seed);
    (0..DEALT).filter_map(|_| deck.deal(&[])).collect()
}

/// A command, and what it deals.
type Case = (String, Vec<Question>);

/// `games` as a command names them. They share their level and options.
fn named(games: &[Settings]) -> String {
    let names = join(games.iter().map(|game| game.game().name()), " ");
    format!("{names} --level {} {}", games[0].level_name(), games[0].flags()).trim_end().to_owned()
}

/// Each quiz alone, calc in its other forms, and a mix that does not share a paper out evenly.
fn papers() -> Vec<Vec<Settings>> {
    let calc = ["missing", "remainders"].map(|flag| with_options("calc", &[(flag, "")]));
    let alone = quizzes().map(|quiz| quiz.settings()).chain(calc).map(|game| vec![game]);
    alone.chain([mix()]).collect()
}

fn mix() -> Vec<Settings> {
    ["sequence", "fractions", "decimals", "percent", "even"].map(|it| game(it).settings()).into()
}

fn exams() -> Vec<Case> {
    let mut all = Vec::from_iter(EXAMS.iter().map(|it| (it.name.into(), Exam::named(it, None))));
    let mut own = |games: Vec<Settings>, has_choices| {
        let choices = if has_choices { " --choices" } else { "" };
        let conditions =
            Conditions { questions: Some(DEALT as u32), has_choices, ..Default::default() };
        let words = format!("{} --rounds {DEALT}{choices}", named(&games));
        all.push((words, Exam::own(games, conditions)));
    };
    own(mix(), false);
    papers().into_iter().for_each(|games| own(games, true));
    all.iter().map(|(words, exam)| (format!("exam {words} --seed 1"), paper_of(exam, 1))).collect()
}

fn worksheets() -> Vec<Case> {
    let case = |games: Vec<Settings>| {
        let command = format!("worksheet {} --count {DEALT} --seed 1", named(&games));
        (command, training::sheets(&games, DEALT, &mut Rng::new(1)).concat())
    };
    papers().into_iter().map(case).collect()
}

fn games_and_sprints() -> Vec<Case> {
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
    all.push(with_options("sudoku", &[("grid", "1...3..22..3...1")]));
    all.push(with_options("school", &[("topic", "time-after,story-difference")]));
    all.push(with_options("school", &[("country", "france")]));
    all.push(with_options("school", &[("mental", "")]));
    all.push(with_options("four", &[("second", "")]));
    all.push(with_options("digits", &[("backward", "")]));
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
    all.push(with_options("mastermind", &[("no-repeats", "")]));
    all.push(with_options("bulls", &[("guesses", "8")]));
    // Each kind of drill that `stats` suggests for a skill, and each range by itself.
    for op in ["add", "sub", "mul", "div"] {
        all.push(with_options("calc", &[("ops", op), ("missing", "")]));
        all.push(with_options("calc", &[("ops", op), ("tables", "7")]));
    }
    all.extend(["add", "sub", "mul"].map(|op| with_options("calc", &[("ops", op)])));
    all.push(with_options("calc", &[("missing", ""), ("remainders", "")]));
    all.extend(["add", "mul"].map(|range| with_options("calc", &[(range, "2-12,2-100")])));
    let [gcd, prime] = ["gcd", "prime"].map(|name| game(name).settings());
    let others = [
        ("gcd --seed 18446744073709551615", dealt(std::slice::from_ref(&gcd), u64::MAX)),
        ("sprint --seed 1", dealt(&[standard_sprint()], 1)),
        ("sprint gcd prime --seed 1", dealt(&[gcd, prime.clone()], 1)),
        ("worksheet prime --count 80 --seed 1", training::sheet(&prime, 80, &mut Rng::new(1))),
        (&format!("sprint {} --seed 1", named(&mix())), dealt(&mix(), 1)),
        (
            "daily puzzle, 28 days from 2026-01-01",
            (20_454..20_482)
                .flat_map(|day| training::daily_puzzle(day, training::featured_puzzle(day)))
                .collect(),
        ),
        ("daily --date 1969-07-20", training::daily(-165)),
        ("daily --date 2024-02-29", training::daily(19_782)),
        ("daily --date 2026-01-01", training::daily(20_454)),
        ("daily --date 2025-12-31", training::daily(20_453)),
    ];
    let week = |game: brain_games::Entry| {
        let dealt = (20_454..20_461).flat_map(|day| training::daily_puzzle(day, game));
        (format!("daily {}, 7 days from 2026-01-01", game.name()), dealt.collect())
    };
    all.into_iter()
        .map(seeded)
        .chain(training::daily_puzzles().map(week))
        .chain(others.map(|(command, dealt)| (command.to_owned(), dealt)))
        .collect()
}

/// What the other side answers to a few first moves.
fn replies(question: &Question) -> String {
    let mut session = alone(question);
    let mut after = |column| {
        session.replay(&[column]);
        reply(session.current()?)
    };
    ["4", "3", "6"].into_iter().filter_map(&mut after).collect()
}

#[test]
fn every_option_of_every_game_is_pinned() {
    let lines = include_str!("../cases/golden.tsv").lines();
    for game in CATALOGUE.iter().map(|game| game.description()) {
        for flag in game.options.iter().map(|option| format!(" --{} ", option.name)) {
            let pins = |line: &str| line.starts_with(game.name) && line.contains(&flag);
            assert!(lines.clone().any(pins), "add a case for {}{flag}", game.name);
        }
    }
}

#[test]
fn seeds_and_dates_deal_what_they_always_have() {
    let mut golden = HashMap::new();
    for line in include_str!("../cases/golden.tsv").lines() {
        let (command, dealt) = line.split_once('\t').expect("a command, a tab and its questions");
        assert_eq!(golden.insert(command, dealt), None, "a later line hides that of {command}");
    }
    let show = |q: &Question| match join(q.choices().map(|(_, choice)| choice), ", ") {
        _ if q.solution().is_empty() => replies(q),
        _ if q.board(&[]).is_some() && q.description().name != "target" => q.solution(),
        choices if choices.is_empty() => q.question(),
        choices => format!("{} [{choices}]", q.question()),
    };
    let mut unpinned = String::new();
    for (command, questions) in [games_and_sprints(), exams(), worksheets()].concat() {
        let dealt = join(questions.iter().map(show), " | ");
        match golden.remove(command.as_str()) {
            Some(pinned) => assert_eq!(dealt, pinned, "{command}"),
            None => unpinned += &format!("{command}\t{dealt}\n"),
        }
    }
    assert!(unpinned.is_empty(), "add these to tests/cases/golden.tsv:\n{unpinned}");
    assert!(golden.is_empty(), "no longer dealt: {:?}", golden.keys());
}
