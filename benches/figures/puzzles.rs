//! How quickly puzzles are dealt and hinted at, and how fast all the tile games are counted.

use std::time::Duration;

use brain_games::Rng;
use brain_games::engine::{Limits, Session};

use crate::measure::{Report, percentile, timed};
use crate::solver::in_yardsticks;
use crate::support::Home;

const SEEDS: u64 = 200;

pub fn all(report: &mut Report) {
    for (name, first_moves) in
        [("target", &[][..]), ("cages", &[]), ("equation", &["10+10=20", "1+9=10"])]
    {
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
        report.figure(
            &format!("{name}, dealing, the slowest level's median"),
            percentile(medians, 100),
            "ms",
            Some(16.0),
        );
        report.figure("    at worst", percentile(deals, 100), "ms", Some(100.0));
        report.figure("    a hint, at worst", percentile(hints, 100), "ms", Some(100.0));
    }
    let count =
        || assert_eq!(Home::new().json("solve target --all --json")["solvable"], 10_871_986);
    report.figure("solve target --all, CPU in yardsticks", in_yardsticks(count), "×", Some(1.0));
}
