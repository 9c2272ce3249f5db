use std::fs;

use serde_json::json;

use crate::support::Home;

const OLD_SCORES: &str = include_str!("../cases/scores.json");
const EXPORT: &str = include_str!("../formats/export-1.json");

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
        (EXPORT.replacen("\"correct\":true", "\"correct\":7", 1), "expected a boolean at line "),
        (EXPORT.replacen("\"game\":\"gcd\"", "\"game\":\"chess\"", 1), "no game 'chess' at line "),
        (EXPORT.replacen("\"at\":\"2026", "\"at\":\"1066", 1), "is not a time since 1970"),
        (EXPORT.replacen("\"answer\":\"", "\"answer\":\"\\u001b", 1), "control character at line "),
        (EXPORT.replacen("\"version\":1", "\"version\":99", 1), "version 99"),
        (EXPORT[..EXPORT.len() - 5].to_owned(), "EOF"),
        (
            OLD_SCORES.replace("2025-11-02", "02/11/2025"),
            "ambiguous: write 2025-11-02 or 2025-02-11 at line 2",
        ),
        (OLD_SCORES.replace(": 5", ": 0"), "in 'medium', best_attempts is '0'"),
        (OLD_SCORES.replace("hard", "harder"), "no level 'harder'"),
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
fn a_file_over_a_gibibyte_is_refused_unread() {
    let home = Home::new();
    fs::File::create(home.path().join("huge.json")).unwrap().set_len((1 << 30) + 1).unwrap();
    home.run("import huge.json", "").fails(1, "1 GiB");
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
        utf16(OLD_SCORES, u16::to_be_bytes),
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
