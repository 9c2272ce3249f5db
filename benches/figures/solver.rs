//! How well and how fast the Mastermind solver plays.

use std::process::Command;

use brain_games::Rng;
use serde_json::Value;

use crate::measure::{Report, cpu_seconds, median_of, peak_megabytes, timed};
use crate::support::{Home, Running};

const LETTERS: &[u8] = b"rgbyopwtms";
const MOST_CODES: usize = 1 << 21;
/// Ours is to stay far ahead of the public solvers, which take several yardsticks.
const MOST_YARDSTICKS: f64 = 0.5;
/// The pegs, the colours and any other flag of a board.
type Size = (usize, usize, &'static str);
/// For each size: the most that `best` may take in all and at worst, and Knuth's published total.
const SIZES: [(Size, f64, f64, Option<u64>); 8] = [
    ((4, 4, ""), 905.0, 5.0, Some(919)),
    ((4, 6, ""), 5625.0, 6.0, Some(5801)),
    ((4, 7, ""), 11_228.0, 6.0, None),
    ((5, 5, ""), 13_496.0, 6.0, None),
    ((4, 10, " --no-repeats"), 26_292.0, 7.0, None),
    ((6, 5, ""), 73_891.0, 7.0, Some(76_087)),
    ((5, 8, ""), 178_648.0, 8.0, Some(183_775)),
    ((8, 6, ""), 10_374_507.0, 10.0, None),
];

fn survey(pegs: usize, colours: usize, flags: &str) -> Value {
    Home::new().json(&format!("solve --all --json --pegs {pegs} --colors {colours} {flags}"))
}

pub fn all_secrets(report: &mut Report) {
    for ((pegs, colours, flag), most, worst, knuth) in SIZES {
        let (best, cpu) = cpu_seconds(|| survey(pegs, colours, flag));
        let number = |name: &str| best[name].as_f64().expect("a number");
        report.figure(
            &format!("{pegs}×{colours}{flag} best, total (average {:.4})", number("average")),
            number("total"),
            "",
            Some(most),
        );
        report.figure("    worst", number("worst"), "", Some(worst));
        report.figure("    CPU", cpu, "s", None);
        if let Some(published) = knuth {
            assert_eq!(survey(pegs, colours, "--strategy knuth")["total"], published);
            report.figure("    knuth, total", published as f64, "", None);
        }
    }

    let ratio = in_yardsticks(|| drop(survey(5, 8, "--strategy knuth --first rrggb")));
    report.figure("5×8 knuth, CPU in yardsticks", ratio, "×", Some(MOST_YARDSTICKS));
}

/// The CPU time of the programs that `work` runs, against that of a fixed piece of C.
pub fn in_yardsticks(work: impl Fn()) -> f64 {
    let home = Home::new();
    let (source, yardstick) = (
        concat!(env!("CARGO_MANIFEST_DIR"), "/benches/figures/yardstick.c"),
        home.path().join("yardstick"),
    );
    let built = Command::new("cc")
        .args(["-O2", "-fno-tree-vectorize", source, "-o"])
        .arg(&yardstick)
        .status();
    assert!(built.expect("a C compiler").success());
    median_of(7, || {
        let unit = cpu_seconds(|| Command::new(&yardstick).output().expect("it runs")).1;
        cpu_seconds(&work).1 / unit
    })
}

/// Twelve different guesses from the first `used` colours: the fewer, the less they tell.
fn guesses(pegs: usize, used: usize, rng: &mut Rng) -> Vec<String> {
    let mut guesses = vec!["r".repeat(pegs)];
    while guesses.len() < used.pow(pegs as u32).min(12) {
        let guess = String::from_iter((0..pegs).map(|_| char::from(*rng.pick(&LETTERS[..used]))));
        guesses.extend((!guesses.contains(&guess)).then_some(guess));
    }
    guesses
}

/// Plays one line, and returns whether the round goes on.
fn play(game: &mut Running, line: &str) -> bool {
    game.send(line).until_any(&["left): ", "Play again?"]).ends_with("left): ")
}

/// Twelve guesses, each with no colour twice.
fn guesses_without_repeats(pegs: usize, colours: usize, rng: &mut Rng) -> Vec<String> {
    let guess = |_| {
        let mut left = LETTERS[..colours].to_vec();
        (0..pegs)
            .map(|_| char::from(left.swap_remove(rng.between(0..=left.len() as i64 - 1) as usize)))
            .collect()
    };
    (0..12).map(guess).collect()
}

fn start(board: &str, seed: usize, home: &Home) -> Running {
    let mut game =
        home.start(&format!("mastermind {board} --seed {seed} --rounds 1 --name Ann --no-save"));
    game.until("left): ");
    game
}

pub fn hints(report: &mut Report) {
    let (home, mut rng) = (Home::new(), Rng::new(1));
    let (mut slowest, mut most_memory, mut positions) = ((0.0, String::new()), None::<f64>, 0);
    let sizes = (3..=8).flat_map(|pegs| (2..=LETTERS.len()).map(move |colours| (pegs, colours)));
    let mut rounds = Vec::new();
    for (pegs, colours) in sizes {
        let board = format!("--pegs {pegs} --colors {colours}");
        if colours.pow(pegs as u32) <= MOST_CODES {
            let used = [2, colours.min(3), colours];
            rounds.extend(used.map(|used| (board.clone(), guesses(pegs, used, &mut rng))));
        }
        if pegs <= colours {
            rounds
                .push((board + " --no-repeats", guesses_without_repeats(pegs, colours, &mut rng)));
        }
    }
    for (seed, (board, guesses)) in rounds.iter().enumerate() {
        let mut game = start(board, seed, &home);
        for (made, guess) in guesses.iter().enumerate() {
            let time = median_of(3, || timed(|| play(&mut game, "hint")).1);
            if time > slowest.0 {
                slowest = (time, format!("{board} after {made} guesses"));
            }
            most_memory =
                peak_megabytes(&game.child).into_iter().chain(most_memory).reduce(f64::max);
            positions += 1;
            if !play(&mut game, guess) {
                break;
            }
        }
    }
    report.figure(
        &format!("slowest hint of {positions}: {}", slowest.1),
        slowest.0,
        "ms",
        Some(100.0),
    );
    report.memory("most memory", most_memory, Some(100.0));

    let review = |(seed, used)| {
        let (mut game, guesses) =
            (start("--level advanced", seed, &home), guesses(8, used, &mut rng));
        assert!(guesses[..11].iter().all(|guess| play(&mut game, guess)));
        timed(|| game.send(&guesses[11]).until("Verdict")).1
    };
    let slowest = [2, 2, 2, 3, 3, 6].into_iter().enumerate().map(review).fold(0.0, f64::max);
    report.figure("slowest review of twelve moves on advanced", slowest, "ms", Some(500.0));
}

/// Plays out every kind of first guess, and checks that the stored one is the best.
pub fn openers(report: &mut Report) {
    // Without repeats there is only one kind of first guess.
    for ((pegs, colours, _), ..) in SIZES.into_iter().filter(|((.., flag), ..)| flag.is_empty()) {
        let total = |flags: &str| survey(pegs, colours, flags)["total"].as_f64().expect("a number");
        let mut least = f64::MAX;
        for opener in kinds_of_opener(pegs, pegs, &LETTERS[..colours]) {
            let total = total(&format!("--first {opener}"));
            report.figure(&format!("{pegs}×{colours} from {opener}"), total, "", None);
            least = least.min(total);
        }
        report.figure(&format!("{pegs}×{colours} from its own opener"), total(""), "", Some(least));
    }
}

/// Before any clue, guesses differ only in how many pegs each colour has.
fn kinds_of_opener(pegs: usize, most_of_one: usize, letters: &[u8]) -> Vec<String> {
    let Some((&letter, others)) = letters.split_first().filter(|_| pegs > 0) else {
        return Vec::from_iter((pegs == 0).then(String::new));
    };
    let with_run_of = |run| {
        let rests = kinds_of_opener(pegs - run, run, others).into_iter();
        rests.map(move |rest| char::from(letter).to_string().repeat(run) + &rest)
    };
    (1..=pegs.min(most_of_one)).flat_map(with_run_of).collect()
}
