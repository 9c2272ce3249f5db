use brain_games::CATALOGUE;

use crate::support::{Home, solutions};

#[test]
fn the_end_of_input_leaves_politely_at_every_prompt() {
    let home = Home::new();
    let steps = ["Ann\n", "2\n", "5\n", "9999\n", "no\n"];
    for typed in 0..=steps.len() {
        let run = home.run("", steps[..typed].concat());
        assert!(
            run.status == 0 && run.out.ends_with("Goodbye!\n") && run.err.is_empty(),
            "{}",
            run.out
        );
    }
}

#[test]
fn a_bad_flag_is_status_two_with_the_valid_values() {
    let home = Home::new();
    for (line, valid) in [
        ("calc --level 11", "easy, medium or hard"),
        ("guess --level 5", "classic, easy, medium or hard"),
        ("calc --ops pow", "add, sub, mul or div"),
        ("calc --tables 7,0", "1 to 100"),
        ("guess --max 1", "2 to 1000000000"),
        ("mastermind --pegs 9", "3 to 8"),
        ("mastermind --pegs 8 --colours 7", "2097152"),
        ("even --rounds 0", "10000"),
        ("even --rounds -1", "10000"),
        ("even --time 0", "1 to 86400"),
        ("even --players Ann", "2 to 8"),
        ("even --players Ann,ann", "twice"),
        ("--seed 1 even", "after the command"),
        ("export --format xml", "json, csv"),
        (&format!("even --name {}", "a".repeat(41)), "40 characters"),
    ] {
        home.run(line, "").fails(2, valid);
    }
    let refused = home.run("scores chess", "");
    for board in CATALOGUE.iter().map(|game| game.name()).chain(["sprint"]) {
        refused.fails(2, board);
    }
}

#[test]
fn a_bom_crlf_and_broken_utf8_cost_nothing() {
    let answers = solutions("calc", 1, 3).replace('\n', "\r\n");
    let input = ["\u{feff}Ann\r\n".as_bytes(), b"\xff\xfe\r\n", answers.as_bytes()].concat();
    Home::new().run("calc --seed 1", input).says(&[
        "Hello, Ann!\n",
        "not a whole number",
        "Congratulations, Ann!",
    ]);
}

#[test]
fn control_characters_are_never_repeated() {
    let home = Home::new();
    let played = home.run("even", "A\x1b[2Jnn\x07\n\x1b]0;1\x07\nm\x1b[31maybe\u{9b}\n");
    let refused = home.run("even --rounds \x1b[2J\x07", "");
    let (players, missing) = (home.run("players", ""), home.run("import \x1b[2J", ""));
    // Each does repeat the text that came with them.
    played.says(&["Hello, A[2Jnn!", "m[31maybe"]);
    players.says(&["A[2Jnn"]);
    refused.fails(2, "--rounds");
    missing.fails(1, "[2J");
    let all = [played.out, refused.err, players.out, missing.err].concat();
    assert!(!all.contains(|c: char| c.is_control() && c != '\n'), "{all:?}");
}

#[test]
fn a_line_may_be_four_kibibytes_and_no_more() {
    let home = Home::new();
    assert_eq!(home.run("calc --name Ann", "x".repeat(4096) + "\r\n").status, 0);
    home.run("calc --name Ann", "x".repeat(4097) + "\n").fails(1, "4 KiB");
    home.run("calc", vec![0; 10_000_000]).fails(1, "4 KiB");
}

#[test]
fn a_hundred_refusals_in_a_row_end_the_program() {
    let home = Home::new();
    for line in ["calc --name Ann", "--name Ann"] {
        home.run(line, "z\n".repeat(100)).fails(1, "100 inputs in a row");
    }
    let interrupted = solutions("calc", 1, 2).replace('\n', &format!("\n{}", "x\n".repeat(99)));
    home.run("calc --name Ann --seed 1", interrupted).succeeds().says(&["Correct!", "Correct!"]);
}

#[test]
fn a_closed_stdout_ends_any_command_quietly() {
    let home = Home::new();
    home.run("calc --name Ann", "1\n");
    for line in ["calc", "scores", "stats --json", "export", "export --format csv", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(line).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
}
