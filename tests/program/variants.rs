//! Mastermind's options, and Bulls and Cows.

use brain_games::Settings;

use crate::support::{Home, dealt};

#[test]
fn the_tenth_colour_is_typed_as_0() {
    let game = "mastermind --name Ann --seed 1 --colors 10";
    Home::new().run(game, "9 0 silver magenta\nh\nx\nq\n").says(&[
        "(r g b y o p w t m s)",
        "mssm",
        "1 to 9, then 0",
    ]);
}

#[test]
fn a_guess_that_repeats_costs_nothing() {
    let home = Home::new();
    let played = home.run("mastermind --name Ann --no-repeats --guesses 8", "rgbg\nq\n");
    played.says(&["no repeats", "(8 left)", "That repeats green.", "(8 left)"]);
    home.run("mastermind --no-repeats --pegs 5", "").fails(2, "at least 5 colours");
}

#[test]
fn the_round_is_lost_after_the_guesses_that_were_asked_for() {
    let home = Home::new();
    home.run("mastermind --name Ann --seed 1 --guesses 1", "rrrr\n").says(&["The code was ybbb."]);
    home.run("bulls --guesses 31", "").fails(2, "1 to 30");
}

#[test]
fn what_is_stored_gives_back_the_settings() {
    let game = brain_games::find("mastermind").expect("a game");
    for (options, level, flags) in [
        (&[("colors", "6"), ("no-repeats", "")][..], "classic", "--no-repeats"),
        (&[("colors", "6"), ("guesses", "12")], "classic", ""),
        (&[("colors", "10"), ("guesses", "8")], "custom", "--colors 10 --guesses 8 --pegs 4"),
    ] {
        let chosen = game.settings().with_options(options.iter().copied()).expect("settings");
        for settings in [chosen, Settings::restore(game, level, flags).expect("settings")] {
            assert_eq!((settings.level_name(), &*settings.flags()), (level, flags));
        }
    }
}

#[test]
fn bulls_is_played_in_digits_and_has_a_board_of_scores() {
    let (home, secret) = (Home::new(), dealt("bulls", 1, 1)[0].solution());
    let turned = format!("{}{}{}", &secret[..2], &secret[3..], &secret[2..3]);
    let game = "bulls --name Ann --seed 1 --rounds 1";
    home.run(game, format!("1123\nrgby\n{turned}\n{secret}\n")).says(&[
        "4 different digits",
        "That repeats 1.",
        "'r' is not a digit",
        "(12 left)",
        "2 bulls, 2 cows",
        "Correct!",
    ]);
    // A chosen seed is on no board.
    assert_eq!(home.json("scores bulls --json")["classic"], serde_json::json!([]));
    home.run(game, "cheat\nq\n").says(&[&format!("The number is {secret}.")]);
}

#[test]
fn the_hints_and_the_review_of_bulls_are_in_digits() {
    let played = Home::new().run("bulls --name Ann --seed 1", "0135\nhint\n0135\n8246\nq\n");
    played.says(&["360 numbers remain.", "There is no 1, 3, 5 or 0.", "Numbers left", "1. 0135"]);
    Home::new()
        .run("bulls --name Ann --seed 1", "2864\nhint\nq\n")
        .says(&["or 0. The digit 2 appears"]);
}

#[test]
fn bulls_and_cows_are_explained() {
    let home = Home::new();
    home.run("explain bulls 0834 0483", "").says(&["0 is a bull", "place 4", "1 bull, 3 cows"]);
    home.run("explain bulls 0834 123", "").fails(2, "same length");
}

#[test]
fn solve_speaks_of_bulls_and_cows() {
    let home = Home::new();
    home.run("solve bulls --level beginner 012=1,2 021=0,3 210=0,3", "").says(&["Best guess: 102"]);
    home.run("solve bulls", "3,1\n0834=4 bulls, 0 cows\n").says(&[
        "Feedback (bulls,cows):",
        "no number at all gives 3 bulls, 1 cow",
        "your number is 0834.",
    ]);
}

#[test]
fn easy_medium_and_hard_are_levels_too_but_are_not_shown_or_stored() {
    let home = Home::new();
    for game in ["mastermind", "bulls"] {
        for (word, name) in [("easy", "beginner"), ("Medium", "classic"), ("hard", "advanced")] {
            let settings = brain_games::find(game).expect("a game").settings();
            assert_eq!(settings.with_level(word).expect("a level").level_name(), name);
        }
        assert!(home.json(&format!("scores {game} --level hard --json"))["advanced"].is_array());
        assert!(home.json("scores --level easy --json")[game]["beginner"].is_array());
        assert!(home.json("scores --level hard --json")[game]["advanced"].is_array());
    }
    home.run("mastermind --help", "").says(&[" beginner]", "advanced, hard "]);
    home.run("--name Ann", "8\n").says(&["[1] beginner", "[2] classic"]);
}

#[test]
fn solve_takes_a_game_first_and_refuses_what_does_not_go_with_it() {
    let home = Home::new();
    home.run("solve mastermind rrgb=1,1", "").says(&["46 codes remain."]);
    home.run("--name Ann", "bulls\ns\nbeginner\n3,0\n").says(&["3 different digits", "Solved"]);
    for (words, cause) in [
        ("guess", "not one of mastermind, bulls"),
        ("bulls --pegs 5", "--pegs cannot be used with bulls"),
        ("bulls --no-repeats", "--no-repeats cannot"),
        ("bulls 1234=1,1 --all", "--all"),
        ("rrgg=1,1 --all", "--all"),
        ("rrgg=1,1 --json", "--all"),
        ("rrgg=1,1 rgby=1,1 --first rrgg", "--all"),
        ("--bulls", "unexpected argument"),
    ] {
        home.run(&format!("solve {words}"), "").fails(2, cause);
    }
}
