//! Whether the games of memory show each item on time.

use std::time::{Duration, Instant};

use brain_games::Rng;

use crate::measure::{Report, percentile};
use crate::support::Home;
use crate::support::terminal::Terminal;

const ROUNDS_OF_FLASH: usize = 10;

pub fn all(report: &mut Report) {
    let flashes = (0..ROUNDS_OF_FLASH).map(|_| watch("flash", "10", 1, "Your answer:"));
    for (name, runs) in
        [("flash", flashes.collect()), ("nback", vec![watch("nback", "7", 36, "Caught:")])]
    {
        let (lateness, flickers): (Vec<_>, Vec<_>) = Vec::into_iter(runs).unzip();
        let late = percentile(lateness.concat(), 99);
        report.figure(
            &format!("{name}, an item from its time, 99th percentile"),
            late,
            "ms",
            Some(10.0),
        );
        report.figure(&format!("{name}, flickers"), flickers.iter().sum(), "", Some(0.0));
    }
}

/// Watches a round whose slides show a number of `times`, until the screen has its `end`. Returns
/// how far each item was from its time, counted from the key that starts it, and the flickers.
fn watch(name: &str, level: &str, times: usize, end: &str) -> (Vec<f64>, f64) {
    let settings = brain_games::find(name).expect("a game").settings().with_level(level);
    let view = settings.expect("a level").deal(&mut Rng::new(1)).view(&[], "");
    let slides = view.showing.expect("slides").slides;
    let (mut due, mut clock) = (Vec::new(), Duration::ZERO);
    for slide in slides.iter().cycle().take(times * slides.len()) {
        due.extend(slide.block.as_ref().map(|_| clock));
        clock += slide.time;
    }

    let home = Home::new();
    let mut terminal =
        Terminal::start(&home, &format!("{name} --level {level} --seed 1 --name Ann"));
    terminal.sees("Press a key");
    let (start, mut shown, mut changes) = (Instant::now(), Vec::new(), 0);
    let mut picture = String::new();
    terminal.keys(" ");
    while !terminal.screen().contains(end) {
        assert!(terminal.receive(), "the slides stopped on:\n{}", terminal.screen());
        let now = String::from_iter(terminal.screen().lines().filter(|row| row.contains('█')));
        shown.extend((picture.is_empty() && !now.is_empty()).then(|| start.elapsed()));
        changes += usize::from(std::mem::replace(&mut picture, now.clone()) != now);
    }
    let gap = |(shown, due): (&Duration, &Duration)| shown.abs_diff(*due).as_secs_f64() * 1000.0;
    // Each item comes once and goes once. Any other change of the picture is a flicker.
    (shown.iter().zip(&due).map(gap).collect(), changes.abs_diff(2 * due.len()) as f64)
}
