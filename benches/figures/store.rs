//! The records of one player who has played far more than anyone would, and of a whole school.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Seek, SeekFrom, Write};
use std::thread;
use std::time::Duration;

use brain_games::{CATALOGUE, Ranking, Rng};
use jiff::{SignedDuration, Timestamp};
use serde_json::json;

use crate::measure::{Report, cpu_seconds, median_of, peak_megabytes, timed};
use crate::support::Home;
use crate::{latency, terminal};

const THREE_YEARS: SignedDuration = SignedDuration::from_hours(3 * 365 * 24);
const HISTORY: &str = "history.json";
/// Where the fourth page starts.
const ROOT_OF_ROUNDS: u64 = 3 * 4096;
const ROUNDS_PER_RESULT: usize = 6;
/// Ten times the rounds may take this many times as long: an index deepens as it grows.
const IN_PROPORTION: f64 = 15.0;

pub fn at_two_sizes(report: &mut Report) {
    println!(" 100000 rounds");
    let small = one_player(report);
    println!(" ten times the rounds");
    let large = Home::new();
    import_history(&large, &["Ann".to_owned()], 1_000_000);
    /// Returns its milliseconds, and leaves the same records behind.
    type Work = fn(&Home) -> f64;
    let commands: [(&str, Work); _] = [
        ("import", import_again),
        ("scores", |home| report_time(home, "scores")),
        ("stats", |home| report_time(home, "stats")),
        ("stats --tables", |home| report_time(home, "stats --tables")),
        ("export", |home| timed(|| export_memory(home)).1),
        ("players rename", rename),
        ("repair", repair),
    ];
    // The sizes take turns, so that a change in the machine's speed meets both.
    let ratio = |time_of: Work| median_of(3, || time_of(&large) / time_of(&small));
    for (command, time_of) in commands {
        report.figure(command, ratio(time_of), "×", Some(IN_PROPORTION));
    }
    let today: Work = |home| latency::launch(&mut home.command("today --name Ann"), "Question:").0;
    report.figure("today, which reads only the latest rounds", ratio(today), "×", Some(2.0));
    latency::key_to_next_question(report, &large);
}

/// The CPU time of a game ten times as long, as a multiple of the shorter one's.
pub fn long_games(report: &mut Report) {
    let pencil: fn(usize) -> String = |moves| "a1 ?1\n".repeat(moves);
    let misses: fn(usize) -> String = |rounds| "0\n".repeat(rounds);
    let practice = "gcd --practice --rounds 10000";
    for (what, command, input, is_damaged) in [
        ("moves in cages", "cages", pencil, false),
        ("moves in cages, not saved", "cages --no-save", pencil, false),
        ("rounds", practice, misses, false),
        ("rounds, not saved", &format!("{practice} --no-save"), misses, false),
        ("rounds, with damaged records", practice, misses, true),
    ] {
        let cpu = |length| {
            let home = Home::new();
            is_damaged.then(|| fs::write(home.database(), "damaged"));
            let line = format!("{command} --seed 1 --name Ann");
            cpu_seconds(|| _ = home.run(&line, input(length)).succeeds()).1
        };
        let ratio = median_of(3, || cpu(10_000) / cpu(1000));
        report.figure(&format!("ten times the {what}"), ratio, "×", Some(IN_PROPORTION));
    }
}

pub fn many_players(report: &mut Report) {
    let (home, names) = (Home::new(), Vec::from_iter((1..=1000).map(|n| format!("Pupil {n}"))));
    import_history(&home, &names, 100_000);
    let time = median_of(11, || timed(|| _ = home.run("players", "").says(&["Pupil 1000"])).1);
    report.figure("players, 1000 of them with 100000 rounds", time, "ms", Some(100.0));
}

/// Times the commands on 100,000 rounds, and returns those records.
fn one_player(report: &mut Report) -> Home {
    let home = Home::new();
    let (memory, time) = import_history(&home, &["Ann".to_owned()], 100_000);
    report.figure("import", time / 1000.0, "s", None);
    report.memory("import, memory", memory, Some(100.0));
    let megabytes = home.database().metadata().expect("a database").len() as f64 / 1e6;
    report.figure("database", megabytes, "MB", None);

    for (command, most) in [
        ("calc", 10.0),
        ("sprint", 10.0),
        ("daily", 10.0),
        ("train", 15.0),
        ("train --tables 2-12", 15.0),
        ("exam tables", 15.0),
    ] {
        let (time, _) =
            latency::launch(&mut home.command(&format!("{command} --name Ann")), "Question:");
        report.figure(&format!("{command}, launch to first question"), time, "ms", Some(most));
    }
    let time = terminal::launch(&home);
    report.figure(
        "the slowest game on a terminal, launch to first question",
        time,
        "ms",
        Some(8.0),
    );
    report.figure(
        "the menu on a terminal, launch",
        terminal::launch_of_the_menu(&home),
        "ms",
        Some(30.0),
    );
    for goal in ["none", "year 6", "tables", "sprint 55", "80in8 70"] {
        home.run(&format!("goal {goal} --name Ann"), "").succeeds();
        let (time, _) = latency::launch(&mut home.command("today --name Ann"), "Question:");
        report.figure(
            &format!("today for {goal}, launch to first question"),
            time,
            "ms",
            Some(15.0),
        );
    }
    home.run("goal none --name Ann", "").succeeds();
    for (command, most) in [("scores", 20.0), ("stats", 100.0), ("stats --tables", 100.0)] {
        report.figure(command, report_time(&home, command), "ms", Some(most));
    }
    let (memory, time) = timed(|| export_memory(&home));
    report.figure("export", time / 1000.0, "s", None);
    report.memory("export, memory", memory, Some(30.0));
    latency::key_to_next_question(report, &home);
    report.figure("players rename", median_of(3, || rename(&home)), "ms", None);
    report.figure("repair", repair(&home) / 1000.0, "s", None);
    home
}

fn report_time(home: &Home, command: &str) -> f64 {
    median_of(11, || timed(|| _ = home.run(command, "").says(&["Ann"])).1)
}

fn import_again(home: &Home) -> f64 {
    let fresh = Home::new();
    fs::hard_link(home.path().join(HISTORY), fresh.path().join(HISTORY)).expect("a link");
    timed(|| _ = fresh.run(&format!("import {HISTORY}"), "").says(&["Added"])).1
}

fn rename(home: &Home) -> f64 {
    let rename = |names| _ = home.run(&format!("players rename {names}"), "").says(&["Renamed"]);
    timed(|| ["Ann Bea", "Bea Ann"].map(rename)).1 / 2.0
}

fn repair(home: &Home) -> f64 {
    let records = rusqlite::Connection::open(home.database()).expect("the records");
    let rounds: u32 =
        records.query_row("SELECT count(*) FROM rounds", [], |row| row.get(0)).expect("a count");
    drop(records);
    let mut file = File::options().write(true).open(home.database()).expect("the records");
    file.seek(SeekFrom::Start(ROOT_OF_ROUNDS)).and_then(|_| file.write(&[0])).expect("damage");
    let time = timed(|| _ = home.run("repair", "").says(&[&format!("Saved: {rounds} rounds")])).1;
    fs::remove_file(home.database().with_extension("damaged-1.db")).expect("the damaged file");
    time
}

/// What the backup adds to leaving: a visit with one round, less a visit with none.
pub fn backup(report: &mut Report) {
    let home = Home::new();
    import_history(&home, &["Ann".to_owned()], 10_000);
    let visit = |input| median_of(21, || timed(|| _ = home.run("calc --name Ann", input)).1);
    report.figure(
        "a round and its backup, 10000 rounds",
        visit("0\n") - visit(""),
        "ms",
        Some(50.0),
    );
}

/// Returns the megabytes and the milliseconds that the import takes.
fn import_history(home: &Home, players: &[String], rounds: usize) -> (Option<f64>, f64) {
    write_history(home, players, rounds).expect("room for the history");
    timed(|| import_memory(home, rounds))
}

/// Every game at every level, one miss in five, spread evenly up to now and over the `players`.
fn write_history(home: &Home, players: &[String], rounds: usize) -> io::Result<()> {
    let mut out = BufWriter::new(File::create(home.path().join(HISTORY))?);
    let (mut rng, start, mut results) = (Rng::new(1), Timestamp::now() - THREE_YEARS, Vec::new());
    // Dealing 100,000 puzzles would take minutes.
    let is_quick = |game: &&brain_games::Entry| {
        ![Ranking::FastestPuzzle, Ranking::FewestMoves].contains(&game.description().ranking)
    };
    let levels = Vec::from_iter(CATALOGUE.iter().filter(is_quick).flat_map(|game| game.levels()));
    write!(out, r#"{{"format":"brain-games","version":1,"dailies":[],"rounds":["#)?;
    let mut settings = &levels[0];
    for number in 0..rounds {
        let at = format!("{:.3}", start + THREE_YEARS / rounds as i32 * number as i32);
        // Three rounds make a game, so that there are ladders to work out.
        let (player, play) = (&players[number / 3 % players.len()], format!("{:x}", number / 3));
        settings = if number % 3 == 0 { rng.pick(&levels) } else { settings };
        let (game, level, question) =
            (settings.game().name(), settings.level_name(), settings.deal(&mut rng));
        let round = json!({
            "at": at, "player": player, "game": game, "level": level, "mode": "classic", "options": "",
            "question": question.question(), "answer": "1", "solution": question.solution(),
            "correct": rng.chance(80), "assisted": false, "attempts": 1,
            "ms": rng.between(800..=20_000), "play": play, "number": number,
        });
        write!(out, "{}{round}", if number == 0 { "" } else { ",\n" })?;
        if number.is_multiple_of(ROUNDS_PER_RESULT) {
            let (count, ms) = (rng.between(3..=9), rng.between(3000..=200_000));
            let result = json!({
                "at": at, "player": player, "board": game, "level": level,
                "count": count, "ms": ms, "play": play, "number": number,
            });
            results.push(result.to_string());
        }
    }
    write!(out, r#"],"results":[{}]}}"#, results.join(","))?;
    out.flush()
}

fn import_memory(home: &Home, rounds: usize) -> Option<f64> {
    let (mut import, mut peak) = (home.start(&format!("import {HISTORY}")), None);
    while import.child.try_wait().expect("the program runs").is_none() {
        peak = peak_megabytes(&import.child).or(peak);
        thread::sleep(Duration::from_millis(5));
    }
    import.finish().says(&[&format!("Added {rounds} rounds")]);
    peak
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
