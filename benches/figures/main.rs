//! Measures the real program for `docs/performance.md`, and fails if a target is missed.
//!
//! `cargo bench` runs the usual groups, and `cargo bench -- NAME` one of them.

#[path = "../../tests/support/mod.rs"]
mod support;

#[cfg(unix)]
mod boards;
#[cfg(unix)]
mod latency;
#[cfg(unix)]
mod measure;
#[cfg(unix)]
mod puzzles;
#[cfg(unix)]
mod simulations;
#[cfg(unix)]
mod slides;
#[cfg(unix)]
mod solver;
#[cfg(unix)]
mod store;
#[cfg(unix)]
mod terminal;

#[cfg(unix)]
fn main() {
    let named = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    type Group = fn(&mut measure::Report);
    let groups: [(&str, Group); _] = [
        ("startup", latency::startup),
        ("sprint", latency::sprint),
        ("terminal", terminal::all),
        ("slides", slides::all),
        ("store", store::at_two_sizes),
        ("players", store::many_players),
        ("backup", store::backup),
        ("long", store::long_games),
        ("hints", solver::hints),
        ("solver", solver::all_secrets),
        ("puzzles", puzzles::all),
        ("boards", boards::all),
        ("simulations", simulations::all),
        ("openers", solver::openers),
    ];
    let names = groups.map(|(name, _)| name);
    assert!(named.iter().all(|name| names.contains(&name.as_str())), "the groups are {names:?}");

    let mut report = measure::Report::default();
    for (name, run) in groups {
        // Trying every opener takes about twenty minutes, so it has to be asked for.
        if named.iter().any(|wanted| wanted == name) || (named.is_empty() && name != "openers") {
            println!("\n{name}");
            run(&mut report);
        }
    }
    assert!(report.missed.is_empty(), "targets missed: {:#?}", report.missed);
}

#[cfg(not(unix))]
fn main() {
    println!("The benchmarks need Unix, for its pseudo-terminals and its count of CPU time.");
}
