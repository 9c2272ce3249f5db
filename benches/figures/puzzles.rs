//! How quickly puzzles are dealt and hinted at, and how fast all the tile games are counted.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use brain_games::Rng;
use brain_games::engine::{Event, Limits, Session};

use crate::measure::{Report, percentile, timed};
use crate::solver::in_yardsticks;
use crate::support::Home;

const SEEDS: u64 = 200;
/// The grids of this many seeds are solved by their hints.
const SEEDS_SOLVED: usize = 20;
/// Enough that the time to start Tatham's program counts for little.
const GRIDS_IN_A_TURN: u64 = 25;
const GRIDS: [&str; 4] = ["cages", "sudoku", "binary", "queens"];
/// The sudoku of Simon Tatham's Puzzles, where Debian installs it.
const SOLO: &str = "/usr/games/sgt-solo";

pub fn all(report: &mut Report) {
    for (name, first_moves) in [("target", &[][..]), ("equation", &["10+10=20", "1+9=10"])] {
        let game = brain_games::find(name).expect("a puzzle");
        let (mut medians, mut deals, mut hints) = (Vec::new(), Vec::new(), Vec::new());
        for level in game.levels() {
            let dealt =
                Vec::from_iter((0..SEEDS).map(|seed| timed(|| level.deal(&mut Rng::new(seed)))));
            medians.push(percentile(dealt.iter().map(|(_, time)| *time), 50));
            for (question, time) in dealt {
                let mut session = Session::new(vec![question].into_iter(), Limits::default());
                session.replay(first_moves);
                hints.push(timed(|| session.submit("hint", Duration::ZERO)).1);
                deals.push(time);
            }
        }
        dealing(report, name, medians, deals);
        report.figure("    a hint, at worst", percentile(hints, 100), "ms", Some(100.0));
    }
    GRIDS.into_iter().for_each(|name| grid(report, name));
    beside_tatham(report);
    let count =
        || assert_eq!(Home::new().json("solve target --all --json")["solvable"], 10_871_986);
    report.figure("solve target --all, CPU in yardsticks", in_yardsticks(count), "×", Some(1.0));
}

pub fn dealing(report: &mut Report, name: &str, medians: Vec<f64>, all: Vec<f64>) {
    let what = format!("{name}, dealing, the slowest level's median");
    report.figure(&what, percentile(medians, 100), "ms", Some(16.0));
    report.figure("    at worst", percentile(all, 100), "ms", Some(100.0));
}

fn grid(report: &mut Report, name: &str) {
    let (mut medians, mut deals, mut hints) = (Vec::new(), Vec::new(), Vec::new());
    for level in brain_games::find(name).expect("a grid").levels() {
        let (questions, times): (Vec<_>, Vec<_>) =
            (0..SEEDS).map(|seed| timed(|| level.deal(&mut Rng::new(seed)))).unzip();
        medians.push(percentile(times.clone(), 50));
        deals.extend(times);
        for question in questions.into_iter().take(SEEDS_SOLVED) {
            let mut session = Session::new(vec![question].into_iter(), Limits::default());
            session.submit("hint", Duration::ZERO);
            while let (Event::Hinted(hint), time) = timed(|| session.submit("hint", Duration::ZERO))
            {
                hints.push(time);
                let best = hint.lines.last().and_then(|line| line.strip_prefix("Best move: "));
                for input in [best.expect("a move"), "hint"] {
                    session.submit(input, Duration::ZERO);
                }
            }
        }
    }
    dealing(report, name, medians, deals);
    report.figure("    a hint, at worst", percentile(hints, 100), "ms", Some(16.0));
}

fn beside_tatham(report: &mut Report) {
    if !Path::new(SOLO).exists() {
        return println!("  sudoku beside Tatham's: not measured without the package sgt-puzzles");
    }
    let top = brain_games::find("sudoku").and_then(|game| game.levels().last()).expect("a level");
    // They take turns, so that a change in the machine's speed meets both.
    let (mut ours, mut theirs) = (0.0, 0.0);
    for first in (0..SEEDS).step_by(GRIDS_IN_A_TURN as usize) {
        let seeds = first..first + GRIDS_IN_A_TURN;
        ours += timed(|| seeds.for_each(|seed| drop(top.deal(&mut Rng::new(seed))))).1;
        let arguments = ["--generate", &GRIDS_IN_A_TURN.to_string(), &format!("3x3da#{first}")];
        let (run, time) = timed(|| Command::new(SOLO).args(arguments).output().expect("it runs"));
        assert!(run.status.success());
        theirs += time;
    }
    report.figure("sudoku, level 10, mean", ours / SEEDS as f64, "ms", None);
    report.figure("    Tatham's advanced, mean", theirs / SEEDS as f64, "ms", None);
    report.figure("    our share of that", ours / theirs, "×", Some(0.25));
}
