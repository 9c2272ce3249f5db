use brain_games::CATALOGUE;

use crate::support::Home;
use crate::support::terminal::Terminal;

const ESC: &str = "\x1b";
const DOWN: &str = "\x1b[B";
const TOP: &str = "[0] quit";

#[test]
fn enter_picks_the_last_choice_in_the_records() {
    let home = Home::new();
    home.run("gcd --level 2 --name Ann", "9999\n");
    home.run("train gcd --level 9 --name Ann", "9999\n");
    home.run("guess --max 500 --name Zoe --seed 1", "1\n2\n3\n4\n5\n6\n7\n8\n9\n");
    Terminal::start(&home, "--name Ann").sees(TOP).keys("gcd\r").sees("> [2] easy");
    Terminal::start(&home, "--name Zoe").sees(TOP).keys("gcd\r").sees("> [5] medium");
    let mut terminal = Terminal::start(&home, "--name Zoe");
    terminal.sees(TOP).keys("7\r").sees("> [l] last").keys("\r").sees("between 1 and 500.");
}

#[test]
fn the_last_choice_is_kept_in_mind_without_records() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--name Ann --no-save");
    terminal.sees(TOP).keys("calc\r").sees("[o] options").keys("o\r").sees("[s] start");
    terminal.keys("carry\r").sees("never):").keys("never\r").sees("[s] start").keys("\r");
    terminal.sees("Your answer:").keys("q\r").sees(TOP).keys("*\r").sees("Space ticks");
    terminal.keys("7\r").sees("[0] back").keys("practice\r").sees("Your answer:").keys("q\r");
    terminal.sees(TOP).keys("calc\r").sees("> [l] last     carry never").keys("0\r");
    terminal.sees(TOP).keys("*\r").sees("[x] 7");
}

#[test]
fn only_the_players_own_choices_are_recalled_and_tables_apart_from_calc() {
    let home = Home::new();
    for played in [
        "calc --level 2 --ops add,sub",
        "calc --tables 3",
        "train --tables 2,5,10",
        "exam calc --tables 9",
    ] {
        home.run(&format!("{played} --name Ann"), "9999\n");
    }
    let mut terminal = Terminal::start(&home, "--name Ann");
    terminal.sees(TOP).keys("calc\r").sees("> [l] last     ops add,sub, at level 2").keys("0\r");
    terminal.sees(TOP).keys("*\r").sees("Space ticks").keys("\r").sees("tables 2, 5 and 10\n");
}

#[test]
fn times_tables_are_ticked() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--name Ann");
    terminal.sees(TOP).keys("ta\r").sees("Enter for all:").sees("] 5");
    terminal.keys(&format!("{DOWN} {DOWN}{DOWN} \r")).sees("> [1] train").keys("2\r");
    terminal.sees("Your answer:").keys("999\r").sees("wrong answer").keys("\x04").ends();
    assert_eq!(home.rounds()[0]["options"], "--tables 3,5");
}

#[test]
fn esc_goes_back_one_step_and_leaves_from_the_top() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--name Ann");
    terminal.sees(TOP).keys("o\r").sees("[2] two").keys("two\r").sees("Who plays with Ann?");
    terminal.keys("Bob\r").sees("Game:").keys("8\r").sees("[s] solve").keys("o\r");
    terminal.sees("[s] start").keys("pegs\r").sees("(3 to 8):");
    for before in ["[s] start", "[s] solve", "[8] mastermind"] {
        terminal.keys(ESC).sees(before);
    }
    terminal.keys(ESC).waits_for("the name", |it| it.trim_end().ends_with("Who plays with Ann?"));
    terminal.keys(ESC).sees("[2] two").keys(ESC).sees(TOP);
    assert_eq!(terminal.keys(ESC).ends(), 0);
    terminal.sees("Goodbye!");
}

#[test]
fn s_and_a_key_still_start_the_standard_sprint() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--name Ann");
    terminal.sees(TOP).keys("s\r").sees("Press a key to start").keys(" ").sees("Question:");
}

#[test]
fn an_unlisted_name_shows_as_it_is_typed() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--name Ann");
    assert!(!terminal.sees(TOP).screen().contains("a game for two"));
    terminal.keys("tw").sees("a game for two").keys("\r").sees("Who plays with Ann?");
}

#[test]
fn every_level_of_every_quiz_has_room_for_its_example() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--name Ann");
    for game in CATALOGUE.iter().map(|game| game.description()).filter(|game| game.is_drilled) {
        terminal.sees(TOP).keys(&format!("{}\r", game.name)).sees("[0] back");
        let screen = terminal.screen();
        assert_eq!(screen.matches("  like ").count(), game.levels.len(), "{screen}");
        terminal.keys("0\r");
    }
}

#[test]
fn a_typed_list_loses_none_of_its_words() {
    let home = Home::new();
    let mut terminal = Terminal::start(&home, "--name Ann");
    terminal.sees(TOP).keys("calc\r").sees("[o] options").keys("o\r").sees("[s] start");
    terminal.keys("ops\r").sees("Space ticks").keys("add, subtract\r");
    terminal.sees("There is no choice 'subtract'.").sees("[x] add").keys("add,sub\r");
    terminal.sees("add,sub  ");
}
