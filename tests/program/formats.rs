//! Records in each format stay readable, and are brought up to date when they are opened.

use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::{Home, solutions};

const NEWEST: u32 = 3;
const LOOKS: [&str; 6] =
    ["stats --json", "stats --misses", "scores --json", "players", "export", "export --format csv"];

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
        assert_eq!(home.json("export"), released);
        migrate(&home);
        assert_eq!(home.json("export"), released);
        home.run("calc --name Ann", "9999\n");
        assert_eq!(home.rounds().len(), released["rounds"].as_array().unwrap().len() + 1);
    }
}

#[test]
fn each_export_imports_whole_and_only_once() {
    for export in (1..=NEWEST).map(export_of) {
        let home = Home::new();
        home.run("import -", &export).says(&["Added"]);
        home.run("import -", &export).says(&["Added 0 rounds, 0 results and 0 daily"]);
        assert_eq!(home.json("export"), serde_json::from_str::<Value>(&export).unwrap());
    }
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
        assert!(fs::read(home.database()).unwrap() == before);
    }
}

#[test]
fn looking_leaves_an_empty_file_empty() {
    let home = Home::new();
    fs::write(home.database(), "").unwrap();
    for look in LOOKS {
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

/// The files of the newest format are those of the one before, with what is new in it played.
#[test]
#[ignore = "rewrites tests/formats, which is right only until the newest format is released"]
fn write_the_unreleased_format() {
    let home = home_with(NEWEST - 1);
    migrate(&home);
    fs::copy(home.database(), fixture(&format!("records-{NEWEST}.db"))).unwrap();
    fs::write(fixture(&format!("export-{NEWEST}.json")), home.run("export", "").out).unwrap();
}
