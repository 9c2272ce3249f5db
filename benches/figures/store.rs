//! The records of one player who has played far more than anyone would.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};

use brain_games::{CATALOGUE, Rng};
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::latency;
use crate::measure::{Report, median_of, peak_megabytes, timed};
use crate::support::Home;

const THREE_YEARS: SignedDuration = SignedDuration::from_hours(3 * 365 * 24);
const ROUNDS_PER_RESULT: usize = 6;

pub fn at_two_sizes(report: &mut Report) {
    for rounds in [100_000, 1_000_000] {
        println!(" {rounds} rounds");
        let home = Home::new();
        write_history(&home, rounds).expect("room for the history");
        let imported = timed(|| {
            _ = home.run("import history.json", "").says(&[&format!("Added {rounds} rounds")])
        });
        report.figure("import", imported.1 / 1000.0, "s", None);
        report.figure(
            "database",
            home.database().metadata().expect("a database").len() as f64 / 1e6,
            "MB",
            None,
        );

        for (command, limit) in
            [("calc", Some(10.0)), ("sprint", Some(10.0)), ("daily", Some(10.0)), ("train", None)]
        {
            let (time, _) =
                latency::launch(&mut home.command(&format!("{command} --name Ann")), "Question:");
            report.figure(&format!("{command}, launch to first question"), time, "ms", limit);
        }
        for (command, limit) in [("scores", 20.0), ("stats", 300.0)] {
            let time = median_of(11, || timed(|| _ = home.run(command, "").says(&["Ann"])).1);
            report.figure(command, time, "ms", Some(limit));
        }
        let (memory, time) = timed(|| export_memory(&home));
        report.figure("export", time / 1000.0, "s", None);
        report.memory("export, memory", memory, Some(30.0));
        latency::key_to_next_question(report, &home);
    }
}

/// Every game at every level, one miss in five, spread evenly up to now.
fn write_history(home: &Home, rounds: usize) -> io::Result<()> {
    let mut out = BufWriter::new(File::create(home.path().join("history.json"))?);
    let (mut rng, start, mut results) = (Rng::new(1), Timestamp::now() - THREE_YEARS, Vec::new());
    let levels = Vec::from_iter(CATALOGUE.iter().flat_map(|game| game.levels()));
    write!(out, r#"{{"format":"brain-games","version":1,"dailies":[],"rounds":["#)?;
    for number in 0..rounds {
        let at = format!("{:.3}", start + THREE_YEARS / rounds as i32 * number as i32);
        let settings = rng.pick(&levels);
        let (game, level, question) =
            (settings.game().name(), settings.level_name(), settings.deal(&mut rng));
        let round = json!({
            "at": at, "player": "Ann", "game": game, "level": level, "mode": "classic", "options": "",
            "question": question.question(), "answer": "1", "solution": question.solution(),
            "correct": rng.chance(80), "assisted": false, "attempts": 1,
            "ms": rng.between(800..=20_000), "play": "1", "number": number,
        });
        write!(out, "{}{round}", if number == 0 { "" } else { ",\n" })?;
        if number.is_multiple_of(ROUNDS_PER_RESULT) {
            let (count, ms) = (rng.between(3..=9), rng.between(3000..=200_000));
            let result = json!({
                "at": at, "player": "Ann", "board": game, "level": level,
                "count": count, "ms": ms, "play": "1", "number": number,
            });
            results.push(result.to_string());
        }
    }
    write!(out, r#"],"results":[{}]}}"#, results.join(","))?;
    out.flush()
}

fn export_memory(home: &Home) -> Option<f64> {
    let mut child = home.command("export").spawn().expect("the program starts");
    let (mut output, mut peak) = (child.stdout.take().expect("a pipe"), None);
    while io::copy(&mut output.by_ref().take(1 << 20), &mut io::sink()).expect("output") > 0 {
        peak = peak_megabytes(&child).or(peak);
    }
    assert!(child.wait().expect("the program ends").success());
    peak
}
