//! Records in each format stay readable, and are brought up to date when they are opened.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::{Home, dealt, solutions};

const NEWEST: u32 = 4;
const LOOKS: [&str; 5] =
    ["stats --json", "stats --misses", "scores --json", "players", "export --format csv"];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(name)
}

fn home_with(format: u32) -> Home {
    let home = Home::new();
    let database = fs::read(fixture(&format!("records-{format}.db"))).expect("a database");
    fs::write(home.database(), database).expect("room for it");
    home
}

fn export_of(format: u32) -> String {
    fs::read_to_string(fixture(&format!("export-{format}.json"))).expect("an export")
}

/// Asserts that `home` exports what was `released`. If that is from before format 4, the players
/// have gained ids, and the rounds of calc labels.
#[track_caller]
fn assert_exports(home: &Home, released: &str) {
    let released: Value = serde_json::from_str(released).expect("JSON");
    if released.get("players").is_some() {
        return assert_eq!(home.json("export"), released);
    }
    assert_eq!(home.exported(), released);
    assert!(home.rounds().iter().all(|it| it["game"] != "calc" || it["tags"].is_string()));
}

/// The format's number, and the statements that made its tables and indexes.
fn schema(home: &Home) -> (u32, String) {
    let sql =
        "SELECT user_version, (SELECT group_concat(sql, ';' ORDER BY name) FROM sqlite_schema)
        FROM pragma_user_version";
    let database = Connection::open(home.database()).expect("a database");
    database.query_row(sql, [], |row| row.try_into()).expect("a schema")
}

/// A write that adds nothing.
fn migrate(home: &Home) {
    home.import("rounds", json!([]));
}

#[test]
fn each_database_opens_whole_before_and_after_a_write() {
    for format in 1..=NEWEST {
        let home = home_with(format);
        let released: Value = serde_json::from_str(&export_of(format)).unwrap();
        assert_exports(&home, &export_of(format));
        migrate(&home);
        assert_exports(&home, &export_of(format));
        home.run("calc --name Ann", "9999\n");
        assert_eq!(home.rounds().len(), released["rounds"].as_array().unwrap().len() + 1);
    }
}

#[test]
fn a_large_import_labels_its_rounds_and_leaves_every_index_as_it_was() {
    let home = Home::new();
    home.remember([json!({"at": "2026-01-01T00:00:00Z"})]);
    let before = schema(&home);
    home.remember(vec![json!({"at": "2026-01-01T00:00:00Z"}); 2000]);
    let rounds = home.rounds();
    assert_eq!((rounds.len(), schema(&home)), (2000, before));
    assert!(rounds.iter().all(|it| it["tags"].is_string() && it["tags"] == rounds[0]["tags"]));
}

#[test]
fn each_export_imports_whole_and_only_once() {
    for export in (1..=NEWEST).map(export_of) {
        let home = Home::new();
        home.run("import -", &export).says(&["Added"]);
        home.run("import -", &export).says(&["Added 0 rounds, 0 results and 0 daily"]);
        assert_exports(&home, &export);
    }
}

#[test]
fn a_round_without_labels_gets_them_once_and_one_with_labels_keeps_them() {
    let home = Home::new();
    let labelled = json!({"question": "3 + 4", "topic": "of-a-later-version", "tags": "skill:new"});
    home.remember([json!({"question": "? - 10 = 19"}), labelled]);
    let topics = Vec::from_iter(home.rounds().iter().map(|round| round["topic"].clone()));
    assert_eq!(topics, ["missing-within-100/first", "of-a-later-version"]);
}

#[test]
fn a_write_gives_every_format_the_schema_of_a_new_file() {
    let new = Home::new();
    migrate(&new);
    assert_eq!(schema(&new).0, NEWEST);
    assert_eq!(schema(&home_with(NEWEST)), schema(&new), "see write_the_unreleased_format");
    for home in (1..NEWEST).map(home_with) {
        migrate(&home);
        assert_eq!(schema(&home), schema(&new));
    }
}

#[test]
fn an_old_file_is_migrated_by_a_look_after_a_backup() {
    for format in 1..NEWEST {
        let (home, backup) = (home_with(format), Home::new());
        home.run("players", "").says(&["Ann"]);
        fs::copy(home.path().join("backups/records-1.db"), backup.database()).unwrap();
        assert_eq!((schema(&home).0, schema(&backup).0), (NEWEST, format));
    }
}

#[test]
fn an_old_file_that_cannot_be_migrated_shows_what_it_would_after_a_migration() {
    for format in 1..NEWEST {
        let (home, migrated) = (home_with(format), home_with(format));
        let before = fs::read(home.database()).unwrap();
        // Permissions do not stop the superuser, but a file in the place of a folder does.
        fs::write(home.path().join("backups"), "").unwrap();
        for look in LOOKS {
            assert_eq!(home.run(look, "").succeeds().out, migrated.run(look, "").out, "{look}");
        }
        assert_eq!(home.exported(), migrated.exported());
        assert!(fs::read(home.database()).unwrap() == before);
    }
}

#[test]
fn looking_leaves_an_empty_file_empty() {
    let home = Home::new();
    fs::write(home.database(), "").unwrap();
    for look in LOOKS.into_iter().chain(["export"]) {
        assert_eq!(home.run(look, "").status, 0, "{look}");
    }
    assert_eq!(fs::metadata(home.database()).unwrap().len(), 0);
}

#[test]
fn many_copies_that_meet_an_old_format_together_all_save_everything() {
    let home = home_with(1);
    let before = home.rounds().len();
    let mut copies = Vec::from_iter((0..16).map(|_| home.start("calc --name Ann --seed 1")));
    for copy in &mut copies {
        copy.send(solutions("calc", 1, 3).trim_end());
    }
    for copy in &mut copies {
        let err = copy.finish().err;
        assert!(err.lines().all(|line| line.starts_with("note: Waiting")), "{err}");
    }
    assert_eq!((home.rounds().len(), schema(&home).0), (before + 48, NEWEST));
}

/// Version 2.0 wrote these. After `early.json`, Ann finished one of her two games, Bob and Cy
/// left a match, Tom a practice and Bob a daily, Cy became Cyril, and Tom was merged into Mia.
fn left_in_format_3(name: &str) -> Vec<u8> {
    fs::read(fixture("left-3").join(name)).expect("a fixture")
}

fn migrated_with_games_left() -> Home {
    let home = Home::new();
    fs::create_dir(home.path().join("backups")).expect("a folder");
    fs::write(home.database(), left_in_format_3("records.db")).expect("room");
    fs::write(home.path().join("backups/undo.json"), left_in_format_3("undo.json")).expect("room");
    home
}

#[test]
fn games_and_goals_of_format_3_go_on_and_no_older_export_brings_one_back() {
    let (imported, copied) = (Home::new(), Home::new());
    imported.run("import -", left_in_format_3("export.json")).succeeds();
    copied.run("import -", left_in_format_3("records.db")).succeeds();
    for home in [migrated_with_games_left(), imported, copied] {
        home.run("resume --name Cyril", "").says(&[
            "game for Bob and Cyril",
            "bbbb",
            "Cyril's turn",
        ]);
        home.run("resume --name Bob", "").says(&["2026-01-19", "[even]"]);
        home.run("resume --name Mia", "").says(&[&dealt("gcd", 1, 2)[1].question()]);
        home.run("resume --name Ann", solutions("mastermind", 1, 1)).says(&["rrgg", "Correct!"]);
        let before = home.json("export");
        for older in ["early.json", "export.json"] {
            home.run("import -", left_in_format_3(older)).says(&["Added 0 rounds"]);
            home.run("resume --name Ann", "").says(&["no unfinished game"]);
            assert_eq!(home.json("export")["bookmarks"], before["bookmarks"]);
            assert_eq!(home.json("export")["players"], before["players"]);
        }
        assert_eq!(home.json("goal --name Mia --json")["goal"], "year 2");
    }
}

#[test]
fn a_merge_that_format_3_could_undo_still_can_be() {
    let home = migrated_with_games_left();
    home.run("players undo", "").says(&["Gave 2 rounds", "back to Tom."]);
    let goals =
        ["Tom", "Mia"].map(|name| home.json(&format!("goal --name {name} --json"))["goal"].clone());
    assert_eq!(goals, [json!("year 2"), json!(null)]);
    home.run("resume --name Mia", "").says(&["no unfinished game"]);
    home.run("resume --name Tom", "").says(&[&dealt("gcd", 1, 2)[1].question()]);
}

#[test]
fn a_move_takes_the_daily_of_a_visit_in_format_3() {
    let home = migrated_with_games_left();
    home.run("players move Bob Dee --yes", "").says(&["Moved 2 rounds"]);
    assert_eq!(home.json("export")["dailies"][0]["player"], "Dee");
}

#[test]
fn two_copies_that_were_migrated_apart_still_know_a_renamed_player() {
    let (here, there) = (home_with(3), home_with(3));
    there.run("players rename Ann Anna", "").succeeds();
    for (home, name) in [(&here, "Ann"), (&there, "Anna")] {
        home.run(&format!("calc --name {name}"), "9999\n");
    }
    let [ours, theirs] = [&here, &there].map(|home| home.run("export", "").out);
    for (home, export) in [(&here, theirs), (&there, ours)] {
        assert!(!home.run("import -", export).says(&["Added 1 round"]).out.contains("New player"));
    }
}

/// The files of the newest format are those of the one before, with what is new in it played.
#[test]
#[ignore = "rewrites tests/formats, which is right only until the newest format is released"]
fn write_the_unreleased_format() {
    let home = home_with(NEWEST - 1);
    home.run("mastermind --players Ann,Bob --seed 1", "rrrr\n");
    home.run("gcd --practice --seed 1 --name Zoë", "9999\n");
    home.run("gcd --seed 1 --name Ann", "9999\n");
    home.run("daily puzzle --date 2026-01-19 --name Ann", "hint\n");
    home.run("goal tables --name Ann", "");
    fs::copy(home.database(), fixture(&format!("records-{NEWEST}.db"))).unwrap();
    fs::write(fixture(&format!("export-{NEWEST}.json")), home.run("export", "").out).unwrap();
}

#[test]
fn a_game_from_format_3_outlives_an_import_though_its_heir_once_finished_one_like_it() {
    let home = Home::new();
    let mut file: Value = serde_json::from_slice(&left_in_format_3("early.json")).expect("JSON");
    let mut cleared = file["memos"][0].clone();
    (cleared["player"], cleared["value"]) = (json!("Mia"), json!(null));
    cleared["at"] = json!("2027-01-02T12:29:00+01:00");
    file["memos"] = json!([file["memos"][0], cleared]);
    home.run("import -", file.to_string()).succeeds();
    home.run("players rename Ann Mia --yes", "").succeeds();
    home.run("import -", home.run("export", "").out).succeeds();
    home.run("resume --name Mia", "").says(&["rrgg"]);
}
