use std::fs;

use brain_games::CATALOGUE;

use crate::support::{Finished, Home};

/// Types the `lines`, which have spaces between them; `_` is a bare Enter.
fn typing(home: &Home, lines: &str) -> Finished {
    home.run("--name Ann --seed 1", lines.replace(' ', "\n").replace('_', "") + "\n")
}

/// The given fields of the first round that the `lines` and a wrong answer store.
fn stored(lines: &str, fields: &[&str]) -> Vec<String> {
    let home = Home::new();
    typing(&home, &format!("{lines} 99999")).succeeds();
    let round = home.rounds().remove(0);
    fields.iter().map(|&field| round[field].as_str().expect("text").to_owned()).collect()
}

#[test]
fn each_path_plays_what_was_chosen() {
    for (lines, round) in [
        ("* 13 8,7 practice", ["practice", "calc", "5", "--tables 7,8"]),
        ("tables 3 0 4 sprint", ["sprint", "calc", "5", "--tables 4"]),
        ("* 0 gcd 3", ["classic", "gcd", "3", ""]),
        ("calc o ops div ops 0 _", ["classic", "calc", "5", "--ops div"]),
        ("* 9 two Bob", ["hot-seat", "calc", "5", "--tables 9"]),
        ("o 1 gcd 0 calc 2", ["practice", "calc", "2", ""]),
        ("practice gcd 3", ["practice", "gcd", "3", ""]),
        ("o two ANN Bob gcd _", ["hot-seat", "gcd", "5", ""]),
        ("two Bob 0 q gcd _", ["classic", "gcd", "5", ""]),
        ("calc o level 3 ops pow div _", ["classic", "calc", "3", "--ops div"]),
        ("calc o tables 0 7 tables _ start", ["classic", "calc", "5", ""]),
        ("calc o tables 7 0 1", ["classic", "calc", "1", ""]),
        ("o sprint", ["sprint", "calc", "drill", ""]),
        ("* 7 exam", ["exam", "calc", "exam", ""]),
        ("* _ practice", ["practice", "calc", "5", "--tables 2,3,4,5,6,7,8,9,10,11,12"]),
    ] {
        assert_eq!(stored(lines, &["mode", "game", "level", "options"]), round, "{lines}");
    }
}

#[test]
fn times_tables_are_learnt_first_and_have_their_grid() {
    assert_eq!(stored("* 7 _", &["mode", "game"]), ["train", "calc"]);
    typing(&Home::new(), "* 7,8 stats").says(&["Table of 7: all not yet asked.", "Table of 8"]);
}

#[test]
fn options_that_cannot_be_played_are_refused_and_the_rest_kept() {
    typing(&Home::new(), "8 o pegs 8 colors 8 _").says(&["8 pegs of 4 colours"]);
    typing(&Home::new(), "7 o max 500 level easy _").says(&["custom", "between 1 and 50."]);
}

#[test]
fn the_second_player_stays_for_one_game_only() {
    let home = Home::new();
    typing(&home, "two Bob gcd _ 99999 99999 q gcd _ 99999");
    let rounds = home.rounds();
    let played = Vec::from_iter(rounds.iter().map(|round| round["mode"].as_str().unwrap()));
    assert_eq!(played, ["hot-seat", "hot-seat", "classic"]);
}

#[test]
fn solve_is_in_masterminds_list() {
    typing(&Home::new(), "8 s classic 4,0").says(&[
        "How big is your code? (Enter for beginner): ",
        "4 pegs of 6 colours",
        "Solved in 1 guess",
        "[s] solve",
    ]);
}

#[test]
fn a_worksheet_never_replaces_a_file() {
    let home = Home::new();
    let read = |name| fs::read_to_string(home.path().join(name)).unwrap();
    fs::write(home.path().join("worksheet.html"), "mine").unwrap();
    typing(&home, "w gcd 3 * 7 worksheet").says(&["worksheet-2.html", "worksheet-3.html"]);
    assert_eq!(read("worksheet.html"), "mine");
    let by_flags = |flags| home.run(&format!("worksheet {flags} --seed 1 --html"), "").out;
    assert_eq!(read("worksheet-2.html"), by_flags("gcd --level 3"));
    assert_eq!(read("worksheet-3.html"), by_flags("calc --tables 7"));
}

#[test]
fn a_worksheet_is_made_from_the_players_misses_if_there_are_any() {
    let home = Home::new();
    typing(&home, "w m").says(&["There are no misses by Ann", "[m] misses"]);
    home.run("gcd --name Ann", "99999\n");
    typing(&home, "w misses").says(&["worksheet.html"]);
    let page = fs::read_to_string(home.path().join("worksheet.html")).unwrap();
    assert_eq!(page, home.run("worksheet --misses --html", "").out);
}

#[test]
fn the_starts_of_names_are_left_to_the_released_rows() {
    for (typed, said) in [
        ("c", "[2] easy"),
        ("pr", "more than one"),
        ("ta", "no choice"),
        ("tw", "no choice"),
        ("m", "[1] beginner"),
        ("tr", "follow your level"),
    ] {
        typing(&Home::new(), typed).says(&[said]);
    }
}

#[test]
fn help_and_exit_work_in_every_list() {
    let run = typing(&Home::new(), "? o ? exit gcd ? exit exit 1");
    run.says(&["Type the key", "Type the key", "greatest common divisor", "Goodbye!"]);
    assert_eq!(run.out.matches("Your choice:").count(), 4);
}

#[test]
fn enter_is_the_default_level_whatever_was_played() {
    let home = Home::new();
    typing(&home, "gcd 2 99999 no gcd _ 99999");
    assert_eq!(home.rounds()[1]["level"], "5");
}

#[test]
fn a_level_says_what_it_holds_in_the_list_and_in_help() {
    typing(&Home::new(), "calc").says(&["[2] easy     within 20, times up to 30    like 3 * 3\n"]);
    Home::new().run("calc --help", "").says(&["Levels:", "2, easy          within 20"]);
}

#[test]
fn a_level_is_described_with_the_options_that_are_on() {
    let guesses = ["1 to 10 in 4 guesses", "1 to 50 in 10 guesses", "1 to 200 in 8 guesses"];
    typing(&Home::new(), "guess o no-zones level").says(&guesses);
    let divisions = typing(&Home::new(), "calc o ops div level").out;
    assert_eq!(
        divisions.lines().filter(|row| row.contains("like") && row.contains('/')).count(),
        10
    );
}

#[test]
fn each_option_has_its_help_beside_it() {
    for game in CATALOGUE.iter().map(|game| game.description()) {
        let helps = Vec::from_iter(game.options.iter().map(|option| option.help));
        typing(&Home::new(), &format!("{} o", game.name)).says(&helps);
    }
}
