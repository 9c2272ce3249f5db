use brain_games::CATALOGUE;

use crate::support::{Home, words};

#[test]
fn help_lists_each_game_with_its_summary_apart_from_the_commands() {
    let help = Home::new().run("--help", "").out.to_lowercase();
    let games = &help[help.find("games:").unwrap()..help.find("other ways").unwrap()];
    let words_of = |line: &str| Vec::from_iter(line.split_whitespace().map(str::to_owned));
    for game in CATALOGUE.iter().map(|game| game.description()) {
        let row = format!("{} {}", game.name, game.summary).to_lowercase();
        assert!(games.lines().any(|line| words_of(line).starts_with(&words_of(&row))), "{games}");
    }
    Home::new().run("--help", "").says(&[
        "  mastermind ",
        "  today ",
        "daily sudoku",
        "  fractions ",
        "  train ",
    ]);
    assert!(!games.contains("sprint") && help.lines().all(|line| line.chars().count() <= 80));
}

/// The commands that `--help` lists, and the program itself as the empty one.
fn commands(home: &Home) -> Vec<String> {
    let help = home.run("--help", "").out;
    let lists = help.lines().take_while(|line| *line != "Ways to play:");
    let names = lists.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names.chain(["", "players rename", "players remove"]).map(str::to_owned).collect()
}

#[test]
fn short_help_fits_a_screen_and_names_every_flag() {
    let home = Home::new();
    let commands = commands(&home);
    assert!(commands.len() > CATALOGUE.len() + 10, "{commands:?}");
    for command in commands {
        let [short, whole] =
            ["-h", "--help"].map(|ask| home.run(&format!("{command} {ask}"), "").out);
        assert!(short.contains("Usage: brain-games") && short.lines().count() < 24, "{short}");
        assert!(short.lines().chain(whole.lines()).all(|line| line.chars().count() <= 80));
        let flags =
            whole.lines().filter_map(|line| line.strip_prefix("      --")?.split(' ').next());
        for flag in flags {
            assert!(short.contains(&format!("--{flag}")), "{command} -h lacks --{flag}");
        }
        assert_eq!(short != whole, short.ends_with("There is more with --help.\n"), "{command}");
    }
}

#[test]
fn a_worksheet_takes_its_length_by_either_flag() {
    let home = Home::new();
    let sheet = |flag| home.run(&format!("worksheet even --seed 1 {flag}"), "").out;
    assert_eq!(sheet("--rounds 7"), sheet("--count 7"));
    assert_ne!(sheet("--rounds 7"), sheet(""));
}

#[test]
fn a_mistyped_command_gets_a_suggestion() {
    Home::new().run("mastermnd", "").fails(2, "'mastermind'");
}

#[test]
fn every_example_in_the_manual_page_runs() {
    let home = Home::new();
    home.run("calc --name Mia", "99999\n");
    let page = home.run("man", "").out.replace("\\-", "-").replace('"', "'");
    assert!(
        page.contains(".TH brain-games 1")
            && page.contains("--tables")
            && page.contains("players rename")
    );
    let examples =
        Vec::from_iter(page.lines().filter_map(|line| line.strip_prefix("  brain-games ")));
    assert!(examples.len() > 15, "{page}");
    for example in examples {
        let command = example.split("  ").next().unwrap().split(['>', '|']).next().unwrap();
        let run = home.run(command, "");
        assert_eq!(run.status, 0, "{:?}: {}", words(command), run.err);
    }
}

#[test]
fn completions_know_the_games_and_their_options() {
    let home = Home::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = home.run(&format!("completions {shell}"), "").out;
        for word in CATALOGUE.iter().map(|game| game.name()).chain(["worksheet", "tables"]) {
            assert!(script.contains(word), "{shell} lacks {word}");
        }
    }
    home.run("completions cmd", "").fails(2, "bash");
}

#[test]
fn advice_about_a_flag_is_given_only_where_it_would_work() {
    let home = Home::new();
    home.run("--practice calc", "").fails(2, "brain-games calc --practice");
    home.run("--practice sprint", "").fails(2, "sprint takes no --practice.");
    home.run("--no-review calc", "").fails(2, "calc takes no --no-review.");
    let refused = home.run("daily --level 2", "");
    refused.fails(2, "--level");
    assert!(!refused.err.contains("as a value"));
}

#[test]
fn a_first_try_that_is_no_command_is_pointed_to_one_that_works() {
    let home = Home::new();
    for first_try in ["tables", "80in8", "practice", "backup"] {
        let refused = home.run(first_try, "");
        refused.fails(2, ": brain-games ");
        let advice = refused.err.split(": brain-games ").nth(1).unwrap().replace('"', "'");
        home.run(advice.split(['>', '\n']).next().unwrap(), "").succeeds();
    }
    home.run("exam", "").fails(2, "80in8   Practice for");
    assert!(!home.run("players backup", "").err.contains("export"));
}
