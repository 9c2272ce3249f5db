//! Of two copies of a game, the finished or the longer stands.

use serde_json::json;

use crate::support::{Home, solutions};

const GAME: &str = "mastermind --rounds 1 --guesses 4 --seed 1 --name Ann";
const RESUME: &str = "resume --name Ann";
const NOTHING: &str = "no unfinished game";

fn export(home: &Home) -> String {
    home.run("export", "").out
}

#[test]
fn a_window_that_is_behind_goes_on_from_the_further_place() {
    let home = Home::new();
    let mut first = home.start(GAME);
    first.send("rrrr").until("(3 left)");
    home.run(RESUME, "gggg\nbbbb\n");
    let told = first.send("yyyy").until("(1 left)");
    assert!(told.contains("does not count") && told.contains("bbbb"), "{told}");
    first.finish().says(&["To go on later"]);
    assert_eq!(home.json("export")["bookmarks"][0]["inputs"], json!(["rrrr", "gggg", "bbbb"]));
}

#[test]
fn a_game_that_was_lost_in_another_window_stays_over() {
    for (last, told) in [("quit", "Goodbye"), ("yyyy", "It is finished there.")] {
        let home = Home::new();
        let mut first = home.start(GAME);
        first.send("rrrr").until("(3 left)");
        home.run(RESUME, "gggg\nbbbb\nrrgg\n").says(&["The code was"]);
        let end = first.send(last).finish();
        assert!(!end.says(&[told]).out.contains("To go on later"), "{}", end.out);
        home.run(RESUME, "").says(&[NOTHING]);
        assert_eq!(home.rounds().len(), 1);
    }
}

#[test]
fn looking_at_a_game_or_a_daily_changes_nothing() {
    let home = Home::new();
    home.run("daily --name Ann", "0\n");
    home.run(GAME, "rrrr\n");
    let before = export(&home);
    for look in [RESUME, "daily --name Ann", "daily puzzle --name Ann", GAME] {
        home.run(look, "help\nquit\n").succeeds();
    }
    assert_eq!(export(&home), before);
}

#[test]
fn a_finished_game_leaves_only_its_rounds_and_no_export_brings_it_back() {
    let (home, other) = (Home::new(), Home::new());
    home.run(GAME, "rrrr\n");
    let older = export(&home);
    home.run(RESUME, solutions("mastermind", 1, 1)).says(&["Correct!"]);
    let newer = export(&home);
    assert!(!newer.contains("bookmarks") && !newer.contains("unfinished"), "{newer}");
    for (home, file) in [(&home, &older), (&other, &older), (&other, &newer), (&other, &older)] {
        home.run("import -", file).succeeds();
    }
    assert_eq!([export(&home), export(&other)], [newer.clone(), newer]);
}

#[test]
fn a_finished_daily_takes_the_place_of_a_half_played_one() {
    let (here, there) = (Home::new(), Home::new());
    let daily = "daily puzzle --date 2026-01-01 --name Ann";
    here.run(daily, "hint\nhint\n");
    there.run(daily, "give up\n").says(&["Brain Games puzzle"]);
    let [half, finished] = [&here, &there].map(export);
    here.run("import -", finished).says(&["and 1 daily challenge."]);
    there.run("import -", half).says(&["Left out: Ann's daily"]);
    for home in [here, there] {
        home.run(daily, "").says(&["You have done this one."]);
    }
}

#[cfg(unix)]
#[test]
fn the_printed_command_resumes_the_game_whatever_the_name() {
    use std::process::{Command, Stdio};

    for name in ["-Max-", "--plain", "Zoë O'Neil", r#"a\'"$b `c` !d"#] {
        let home = Home::new();
        let mut game = home.command("mastermind --seed 1");
        let left = crate::support::run(game.env("BRAIN_GAMES_NAME", name), "rrrr\n").out;
        let words =
            left.split_once("To go on later: brain-games").unwrap().1.lines().next().unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("\"$0\"{words}"), crate::support::PROGRAM]);
        shell.env("BRAIN_GAMES_HOME", home.path()).stdin(Stdio::piped());
        crate::support::run(shell.stdout(Stdio::piped()).stderr(Stdio::piped()), "")
            .says(&["(11 left)"]);
    }
}
