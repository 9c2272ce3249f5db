//! A name is only a label, and no clock says which visit came last.

use std::fs;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::{Home, days_ago};

/// Each player with their number of rounds.
fn players(home: &Home) -> String {
    let row = |it: &Value| format!("{} {}", it["name"].as_str().expect("a name"), it["rounds"]);
    Vec::from_iter(home.json("players --json").as_array().expect("a list").iter().map(row))
        .join(", ")
}

fn miss(home: &Home, name: &str) {
    home.run(&format!("calc --name {name}"), "9999\n").succeeds();
}

fn change(home: &Home, words: &str) {
    home.run(&format!("players {words}"), "yes\n").succeeds();
}

fn goal(home: &Home, name: &str) -> Value {
    home.json(&format!("goal --name {name} --json"))["goal"].clone()
}

#[test]
fn a_game_for_two_follows_a_rename() {
    let home = Home::new();
    home.run("gcd --players Ann,Bob --seed 1", "9999\n");
    change(&home, "rename Bob Rob");
    home.run("resume --name Ann", "9999\n").says(&["game for Ann and Rob", "Rob's turn"]);
    assert_eq!(players(&home), "Ann 1, Rob 1");
    change(&home, "remove Rob");
    home.run("resume --name Ann", "").says(&["no unfinished game"]);
    change(&home, "undo");
    home.run("resume --name Ann", "").says(&["game for Ann and Rob"]);
}

#[test]
fn a_window_that_is_open_follows_a_rename() {
    let home = Home::new();
    let mut game = home.start("gcd --practice --name Ann");
    game.send("9999").until("wrong answer");
    change(&home, "rename Ann Anna");
    miss(&home, "Ann");
    game.send("9999").finish().says(&["resume --name Anna"]);
    assert_eq!(players(&home), "Ann 1, Anna 2");
}

#[test]
fn an_undo_follows_a_rename_and_keeps_apart_whoever_was_renamed_to_the_name() {
    let home = Home::new();
    ["Mia", "Mia", "Bob"].into_iter().for_each(|name| miss(&home, name));
    ["move Mia Tom", "rename Mia Maria", "undo"].into_iter().for_each(|it| change(&home, it));
    assert_eq!(players(&home), "Bob 1, Maria 2");
    ["remove Maria", "rename Bob Maria", "undo"].into_iter().for_each(|it| change(&home, it));
    assert_eq!(players(&home), "Maria 1, Maria 2 2");
}

#[test]
fn a_merge_keeps_a_goal_and_a_game_that_the_heir_once_cleared_and_its_undo_takes_them_back() {
    let home = Home::new();
    home.run("goal tables --name Ann", "");
    home.run("gcd --practice --rounds 2 --name Ann", "9999\n");
    home.run("goal year 1 --name Bob", "");
    home.run("goal none --name Bob", "");
    home.run("gcd --practice --rounds 2 --name Bob", "9999\n9999\n");
    let older = home.run("export", "").out;
    change(&home, "rename Ann Bob");
    home.run("import -", older).succeeds();
    assert_eq!((goal(&home, "Bob"), players(&home)), (json!("tables"), "Bob 3".into()));
    home.run("resume --name Bob", "").says(&["On you go"]);
    change(&home, "undo");
    assert_eq!([goal(&home, "Ann"), goal(&home, "Bob")], [json!("tables"), json!(null)]);
    home.run("resume --name Bob", "").says(&["no unfinished game"]);
    home.run("resume --name Ann", "").says(&["On you go"]);
}

#[test]
fn a_move_takes_the_visit_that_came_last_and_only_its_own_daily() {
    for wrong_clock in [-365, 365] {
        let home = Home::new();
        miss(&home, "Mia");
        home.run("daily --name Mia", "hint\n");
        home.run("gcd --name Mia", "9999\n");
        // One of the two visits is dated a year ahead or a year ago.
        let (game, ms) =
            (if wrong_clock < 0 { "calc" } else { "gcd" }, wrong_clock * 86_400_000_i64);
        let sql = format!("UPDATE rounds SET at = at - {ms} WHERE game = '{game}'");
        Connection::open(home.database()).unwrap().execute_batch(&sql).unwrap();
        home.remember([json!({"player": "Mia", "at": days_ago(-30)})]);
        home.run("players move Mia Tom --yes", "").says(&["1 round of gcd"]);
        assert_eq!(home.json("export")["dailies"][0]["player"], "Mia");
    }
}

#[test]
fn a_removal_that_fails_leaves_the_undo_of_the_one_before() {
    let home = Home::new();
    ["Ann", "Bob"].into_iter().for_each(|name| miss(&home, name));
    change(&home, "remove Ann");
    let execute = |sql| Connection::open(home.database()).unwrap().execute_batch(sql).unwrap();
    execute(
        "CREATE TRIGGER fault BEFORE DELETE ON players BEGIN SELECT raise(ABORT, 'no room'); END",
    );
    home.run("players remove Bob --yes", "").fails(1, "no room");
    execute("DROP TRIGGER fault");
    change(&home, "undo");
    assert_eq!(players(&home), "Ann 1, Bob 1");
    home.run("players undo", "").fails(1, "no merge, move or removal");
}

#[test]
fn a_removed_player_is_in_no_file_after_four_backups_and_the_next_change() {
    let home = Home::new();
    ["Quentin", "Bob", "Cy"].into_iter().for_each(|name| miss(&home, name));
    home.run("mastermind --name Quentin", "rrrr\n");
    change(&home, "remove Quentin");
    (0..4).for_each(|_| miss(&home, "Bob"));
    let files_with_the_name = || {
        let backups = fs::read_dir(home.path().join("backups")).unwrap().flatten();
        let files = backups.map(|it| it.path()).chain([home.database()]);
        files.filter(|it| fs::read(it).unwrap().windows(6).any(|text| text == b"uentin")).count()
    };
    assert_eq!(files_with_the_name(), 1);
    change(&home, "remove Cy");
    assert_eq!(files_with_the_name(), 0);
}

#[test]
fn a_window_follows_two_players_who_swap_names() {
    let home = Home::new();
    let mut game = home.start("gcd --players Ann,Bob --rounds 9");
    game.send("9999").until("Bob's turn");
    ["rename Ann X", "rename Bob Ann", "rename X Bob"].into_iter().for_each(|it| change(&home, it));
    home.run("resume --name Ann", "9999\n");
    game.send("9999\n9999\n9999").finish().says(&["does not count"]);
    assert_eq!(players(&home), "Ann 2, Bob 2");
}

#[test]
fn a_merge_that_is_undone_on_one_machine_is_undone_on_the_other() {
    let (here, there) = (Home::new(), Home::new());
    ["Ann", "Bob"].into_iter().for_each(|name| miss(&here, name));
    let unmerged = here.run("export", "").out;
    change(&here, "rename Ann Bob");
    for file in [here.run("export", "").out, unmerged] {
        there.run("import -", file).succeeds();
    }
    assert_eq!(players(&there), "Bob 2");
    change(&here, "undo");
    miss(&here, "Ann");
    there.run("import -", here.run("export", "").out).says(&["New player: Ann."]);
    assert_eq!(players(&there), "Ann 1, Bob 2");
}

#[test]
fn a_file_without_ids_finds_a_renamed_player_after_a_removal_and_its_undo() {
    let (home, other) = (Home::new(), Home::new());
    miss(&home, "Ann");
    miss(&other, "Ann");
    let mut file = other.json("export");
    file.as_object_mut().expect("an object").remove("players");
    ["rename Ann Anna", "remove Anna", "undo"].into_iter().for_each(|it| change(&home, it));
    home.run("import -", file.to_string()).succeeds();
    assert_eq!(players(&home), "Anna 2");
}
