//! How fast four in a row is solved, how well its levels play, and how quickly both boards coach.

use std::collections::HashMap;
use std::time::Duration;

use brain_games::Rng;
use brain_games::engine::{Event, Session};
use brain_games::four::Position;

use crate::measure::{Report, percentile, timed};
use crate::puzzles::dealing;
use crate::solver::in_yardsticks;
use crate::support::Home;
use crate::support::boards::{alone, best_move, duel, four};

/// How many positions there are with each number of stones.
const POSITIONS: [(usize, usize); 4] = [(6, 10), (10, 100), (14, 500), (18, 1000)];
/// Each level starts this many games against the one below, and replies in as many.
const GAMES: u64 = 50;

pub fn all(report: &mut Report) {
    solver(report);
    levels(report);
    coaching(report);
    slide(report);
}

/// The start of a game between two weak levels, so that it is like one that people play.
fn opening(stones: usize, seed: u64) -> Option<String> {
    let mut moves = String::new();
    duel([4, 4], seed, |_, session, column| {
        moves += column;
        session.submit(column, Duration::ZERO);
    });
    moves.get(..stones).filter(|it| Position::read(it).is_ok()).map(str::to_owned)
}

fn solver(report: &mut Report) {
    let of_size = |(stones, count)| (0..).filter_map(move |seed| opening(stones, seed)).take(count);
    let lines = Vec::from_iter(POSITIONS.into_iter().flat_map(of_size));
    let solve = || {
        assert_eq!(
            Home::new().run("solve four -", lines.join("\n")).out.lines().count(),
            lines.len()
        )
    };
    let what = format!("solve four, {} positions, CPU in yardsticks", lines.len());
    report.figure(&what, in_yardsticks(solve), "×", Some(16.0));
}

fn levels(report: &mut Report) {
    let mut slowest = HashMap::<usize, f64>::new();
    let mut submit = |level, session: &mut Session, column: &str| {
        let (time, worst) =
            (timed(|| session.submit(column, Duration::ZERO)).1, slowest.entry(level).or_default());
        *worst = worst.max(time);
    };
    for level in 2..=10 {
        let starting: f64 =
            (0..GAMES).map(|seed| duel([level, level - 1], seed, &mut submit)).sum();
        let conceded: f64 =
            (0..GAMES).map(|seed| duel([level - 1, level], seed, &mut submit)).sum();
        let lost = 100.0 * (GAMES as f64 - starting + conceded) / (2 * GAMES) as f64;
        report.figure(
            &format!("level {level}, points lost to the one below"),
            lost,
            "%",
            Some(35.0),
        );
    }
    let against = |level| (0..10).map(move |seed| (level, seed));
    let not_won = (1..=10)
        .flat_map(against)
        .filter(|&(level, seed)| duel([10, level], seed, &mut submit) < 1.0);
    report.figure(
        "level 10 starts 100 games, and does not win",
        not_won.count() as f64,
        "",
        Some(0.0),
    );
    let top = slowest.remove(&10).unwrap_or_default();
    report.figure(
        "a reply below level 10, at worst",
        percentile(slowest.into_values(), 100),
        "ms",
        Some(100.0),
    );
    report.figure("    at level 10", top, "ms", Some(1000.0));
}

/// The player takes every hint, but follows only two in three.
fn coaching(report: &mut Report) {
    let mut reviews = Vec::new();
    for (level, limit) in [(9, 100.0), (10, 1000.0)] {
        let mut hints = Vec::new();
        for seed in 0..20 {
            let (mut session, mut rng) = (alone(&four(level, seed % 4 == 3, seed)), Rng::new(seed));
            while session.current().is_some() {
                let (best, time) = timed(|| best_move(&mut session));
                let column = if rng.chance(33) { rng.between(1..=7).to_string() } else { best };
                session.submit(&column, Duration::ZERO);
                hints.push(time);
            }
            let round = &session.played()[0];
            reviews.push(timed(|| round.question.review(&round.moves)).1);
        }
        report.figure(
            &format!("a hint at level {level}, at worst"),
            percentile(hints, 100),
            "ms",
            Some(limit),
        );
    }
    report.figure("a review, at worst", percentile(reviews, 100), "ms", Some(2000.0));
}

fn slide(report: &mut Report) {
    let levels = Vec::from_iter(brain_games::find("slide").expect("a game").levels());
    let deals = |level: &brain_games::Settings| {
        Vec::from_iter((0..200).map(|seed| timed(|| level.deal(&mut Rng::new(seed))).1))
    };
    let times = Vec::from_iter(levels.iter().map(deals));
    dealing(
        report,
        "slide",
        times.iter().map(|it| percentile(it.clone(), 50)).collect(),
        times.concat(),
    );

    let (mut hints, mut reviews) = (Vec::new(), Vec::new());
    for seed in 0..10 {
        let mut rng = Rng::new(seed);
        let mut session = alone(&levels[9].deal(&mut rng));
        for _ in 0..100 * seed {
            session.submit(rng.pick::<&str>(&["up", "down", "left", "right"]), Duration::ZERO);
        }
        while let (Event::Hinted(hint), time) = timed(|| session.submit("hint", Duration::ZERO)) {
            hints.push(time);
            let best = hint.lines.last().and_then(|line| line.strip_prefix("Best move: "));
            session.submit(best.expect("a move"), Duration::ZERO);
        }
        let round = &session.played()[0];
        reviews.push(timed(|| round.question.review(&round.moves)).1);
    }
    report.figure(
        "    a hint after up to 900 random keys, at worst",
        percentile(hints, 100),
        "ms",
        Some(100.0),
    );
    report.figure("    a review of that, at worst", percentile(reviews, 100), "ms", Some(2000.0));
}
