use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::{Home, run};

const OLD_SCORES: &str = include_str!("../cases/scores.json");
const EXPORT: &str = include_str!("../formats/export-1.json");
const DATABASE: &[u8] = include_bytes!("../formats/records-1.db");

#[test]
fn an_import_merges_with_what_is_here_even_after_a_rename() {
    let (here, there) = (Home::new(), Home::new());
    here.run("calc --name Ann --seed 1", "9999\n");
    there.run("calc --name ann --seed 1", "9999\n");
    let export = there.run("export", "").out;
    here.run("import -", &export).says(&["Added 1 round"]);
    here.run("players rename Ann Anna", "").succeeds();
    here.run("import -", &export).says(&["Added 0 rounds"]);
    assert_eq!(here.json("players --json").as_array().unwrap().len(), 1);
    assert_eq!(
        Vec::from_iter(here.rounds().iter().map(|round| round["player"].clone())),
        ["Anna", "Anna"]
    );
}

#[test]
fn a_bad_file_changes_nothing_and_the_message_names_place_and_cause() {
    let home = Home::new();
    for (file, cause) in [
        (EXPORT.replacen("\"correct\":true", "\"correct\":7", 1), "in 'rounds[0].correct', "),
        (EXPORT.replacen("\"correct\":true", "\"correct\":7", 1), "a boolean at line 3 "),
        (EXPORT.replacen("\"at\":\"2026", "\"at\":\"May", 1), "is not a time"),
        (EXPORT.replacen("\"answer\":\"", "\"answer\":\"\\u001b", 1), "holds a control character"),
        (EXPORT.replacen("\"version\":1", "\"version\":99", 1), "version 99"),
        (EXPORT[..EXPORT.len() - 5].to_owned(), "it is cut short at line "),
        (EXPORT.replacen("\"attempts\":1", "\"attempts\":-1", 1), "rounds[0].attempts"),
        (EXPORT.replacen("\"count\":3", "\"count\":\"3\"", 1), "results[1].count"),
        (EXPORT.replacen("\"done\":false,", "", 1), "missing field `done`"),
        (EXPORT.replacen("2026-12-01", "May", 1), "'May' is not a date"),
        (EXPORT.replacen("\"dailies\"", "\"days\"", 1), "it has no \"dailies\""),
        (r#"{"players": {"Ann": 3}}"#.to_owned(), "only a JSON export"),
        (format!("{{\"rounds\":\"{}\"}}", "x".repeat(2 << 20)), "xxx… at line 1"),
        (format!("{{\"a\":\n{}", "[".repeat(100_000)), "at line 2"),
        (
            OLD_SCORES.replace("2025-11-02", "02/11/2025"),
            "in 'easy', the date '02/11/2025' is ambiguous: write 2025-11-02 or 2025-02-11",
        ),
        (OLD_SCORES.replace(": 5", ": 0"), "in 'medium', best_attempts is '0'"),
        (OLD_SCORES.replace("hard", "harder"), "no level 'harder'"),
        (format!("{{\"rows\":[{}0]}}", "[1,2],".repeat(50_000)), "only a JSON export"),
        (r#"{"format": "chess", "rounds": 7}"#.to_owned(), "only a JSON export"),
        ("at,player\n".to_owned(), "only a JSON export"),
        (String::new(), "empty"),
    ] {
        home.run("import - --name Ann", file).fails(1, cause);
    }
    home.run("import nowhere.json", "").fails(1, "nowhere.json");
    home.run("import -", OLD_SCORES).fails(2, "--name");
    assert!(!home.database().exists());
}

#[test]
fn an_export_reads_the_same_in_utf_16_with_sorted_keys_and_fields_from_the_future() {
    let mut export: Value = serde_json::from_str(EXPORT).unwrap();
    // Long enough for a character to lie across the end of a buffer.
    export["rounds"][0]["answer"] = "é🎲\\\"".repeat(40_000).into();
    let mut later = export.clone();
    later["badges"] = json!([{"for": ["Ann"]}]);
    later["rounds"][0]["mood"] = json!({"is": "good"});
    later.sort_all_objects();
    let text = format!("\u{feff}{later:#}");
    for file in [text.encode_utf16().flat_map(u16::to_le_bytes).collect(), text.into_bytes()] {
        let home = Home::new();
        home.run("import -", file).succeeds();
        assert!(home.exported() == export);
    }
}

#[test]
fn a_name_with_an_export_gets_a_warning_unless_it_is_from_the_environment() {
    let home = Home::new();
    assert!(home.run("import - --name Zed", EXPORT).succeeds().err.contains("--name is only for"));
    assert_eq!(run(home.command("import -").env("BRAIN_GAMES_NAME", "Zed"), EXPORT).err, "");
    assert!(!home.run("players", "").out.contains("Zed"));
}

#[test]
fn another_database_imports_whole_from_a_file_or_a_pipe_and_is_left_as_it_is() {
    let (piped, copied) = (Home::new(), Home::new());
    piped.run("import -", DATABASE).succeeds();
    fs::write(copied.path().join("other.db"), DATABASE).unwrap();
    copied.run("import other.db", "").succeeds();
    assert!(fs::read(copied.path().join("other.db")).unwrap() == DATABASE);
    for home in [piped, copied] {
        assert_eq!(home.exported(), serde_json::from_str::<Value>(EXPORT).unwrap());
        home.run("import records.db", "").says(&["Added 0 rounds, 0 results and 0 daily"]);
    }
}

#[test]
fn a_database_that_was_copied_in_the_middle_of_a_change_imports_as_it_was_before() {
    let (there, here) = (Home::new(), Home::new());
    fs::write(there.database(), DATABASE).unwrap();
    let writer = Connection::open(there.database()).unwrap();
    writer.execute_batch("BEGIN; DELETE FROM rounds").unwrap();
    writer.cache_flush().unwrap();
    for end in ["db", "db-journal"] {
        let (from, to) = (format!("records.{end}"), format!("other.{end}"));
        fs::copy(there.path().join(from), here.path().join(to)).unwrap();
    }
    here.run("import other.db", "").succeeds();
    assert_eq!(here.exported(), serde_json::from_str::<Value>(EXPORT).unwrap());
    assert!(here.path().join("other.db-journal").exists());
}

#[test]
fn a_database_that_is_foreign_newer_or_damaged_changes_nothing() {
    let home = Home::new();
    let after = |sql: &str| {
        let path = home.path().join("other.db");
        fs::write(&path, DATABASE).unwrap();
        Connection::open(&path).unwrap().execute_batch(sql).unwrap();
        fs::read(path).unwrap()
    };
    for (file, cause) in [
        (after("PRAGMA application_id = 7"), "input: it is another program's database"),
        (after("PRAGMA user_version = 99"), "newer version"),
        (after("UPDATE rounds SET ms = -1 WHERE rowid = 2"), "brain-games repair"),
        (DATABASE[..3 * 4096].to_vec(), "brain-games repair"),
    ] {
        home.run("import -", file).fails(1, cause);
    }
    assert!(!home.database().exists());
}

#[test]
fn old_scores_read_the_same_however_they_were_saved() {
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(bytes));
    let marked = format!("\u{feff}{OLD_SCORES}");
    let edited = OLD_SCORES
        .replace("easy", " Easy")
        .replace(": 3", ": \"3\"")
        .replace("date", "Date")
        .replace('\n', "\r\n");
    for file in [
        OLD_SCORES.into(),
        marked.clone().into(),
        edited.into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ] {
        let home = Home::new();
        home.run("import - --name Ann", file);
        let expected = json!({
            "classic": null,
            "easy": {"best_attempts": 3, "date": "2025-11-02", "name": "Ann"},
            "medium": {"best_attempts": 5, "date": "2026-01-19", "name": "Ann"},
            "hard": null,
        });
        assert_eq!(home.json("scores guess --json"), expected);
    }
}

#[test]
fn old_scores_replace_only_a_worse_record() {
    let home = Home::new();
    home.run("import - --name Ann", OLD_SCORES);
    home.run("import - --name Bob", OLD_SCORES.replace(": 3", ": 4").replace(": 5", ": 2"));
    let before = home.json("export");
    home.run("import - --name Ann", OLD_SCORES).succeeds();
    home.run("import -", home.run("scores guess --json", "").out).succeeds();
    assert_eq!(home.json("export"), before);
    let scores = home.json("scores guess --json");
    assert_eq!([&scores["easy"]["name"], &scores["medium"]["name"]], ["Ann", "Bob"]);
}

#[test]
fn csv_keeps_text_as_text_and_numbers_as_numbers() {
    let home = Home::new();
    home.run("calc --name =1+1 --seed 1", "-48\n");
    home.run("calc --seed 1", "O'Neil, \"Jo\"); DROP TABLE rounds\n1\n");
    home.run("export --format csv", "").says(&[
        "at,player,game,level,mode,question,answer,correct,attempts,ms,",
        ",'=1+1,calc,5,classic,14 + 83,-48,false,1,",
        ",\"O'Neil, \"\"Jo\"\"); DROP TABLE rounds\",calc,",
    ]);
}
