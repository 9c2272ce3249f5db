use brain_games::CATALOGUE;

use crate::support::{Home, words};

#[test]
fn help_lists_each_game_with_its_summary_apart_from_the_commands() {
    let help = Home::new().run("--help", "").out.to_lowercase();
    let games = &help[help.find("games:").unwrap()..help.find("commands:").unwrap()];
    for game in CATALOGUE.iter().map(|game| game.description()) {
        assert!(games.contains(&format!("{:13}{}", game.name, game.summary)), "{games}");
    }
    assert!(!games.contains("sprint") && help.lines().all(|line| line.chars().count() <= 80));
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
        assert!(
            ["mastermind", "worksheet", "tables"].iter().all(|word| script.contains(word)),
            "{shell}"
        );
    }
    home.run("completions cmd", "").fails(2, "bash");
}

#[test]
fn advice_about_a_flag_is_given_only_where_it_would_work() {
    let home = Home::new();
    home.run("--practice calc", "").fails(2, "brain-games calc --practice");
    home.run("--practice sprint", "").fails(2, "sprint takes no --practice.");
    assert!(!home.run("train --level 2", "").err.contains("as a value"));
}
