use serde_json::json;

use crate::support::{Home, Running, solutions, solve_last};

fn win_quiz(home: &Home, line: &str, rounds: usize) -> String {
    let mut game = home.start(line);
    (0..rounds).for_each(|_| game.answer("calc"));
    game.finish().out
}

/// Wins a round of guess on easy by halving, and returns the guesses used.
fn halve(game: &mut Running) -> u64 {
    let (mut low, mut high) = (1, 50);
    for guesses in 1.. {
        let guess = (low + high) / 2;
        game.until("left): ");
        match game
            .send(&guess.to_string())
            .until_any(&["higher", "lower", "Correct!"])
            .rsplit([' ', '\n'])
            .next()
        {
            Some("higher") => low = guess + 1,
            Some("lower") => high = guess - 1,
            _ => return guesses,
        }
    }
    unreachable!("halving finds every number")
}

fn import_results(home: &Home, board: &str, level: &str, entries: &[(&str, i32, u32)]) {
    let result = |(index, (name, count, ms)): (usize, &(&str, i32, u32))| {
        json!({
            "at": "2026-01-19T12:00:00Z", "player": name, "board": board, "level": level,
            "count": count, "ms": ms, "play": "1", "number": index,
        })
    };
    home.import("results", entries.iter().enumerate().map(result).collect());
}

#[test]
fn a_fair_quiz_win_is_announced_and_goes_on_its_level_s_board() {
    let home = Home::new();
    home.run("scores calc", "").says(&["To get on it, win with no hint"]);
    assert!(win_quiz(&home, "calc --name Ann --level easy", 3).contains("New record for level 2"));
    assert_eq!(home.json("scores calc --level easy --json")["2"][0]["name"], "Ann");
    assert_eq!(home.json("scores --json")["calc"]["5"], json!([]));
    home.run("--name Bob", "r\n").says(&["[o] ways", "calc 2", "Ann", "[1] balance"]);
}

#[test]
fn unfair_play_is_kept_but_not_ranked_and_the_player_is_told() {
    let home = Home::new();
    for (flags, rounds, reason) in [
        ("--name Ann --seed 1", 3, "--seed"),
        ("--name Ann --tables 7", 3, "not standard"),
        ("--name Ann --rounds 1", 1, "the usual length"),
    ] {
        let out = win_quiz(&home, &format!("calc {flags}"), rounds);
        assert!(out.contains("off the boards") && out.contains(reason), "{out}");
    }
    let out = win_quiz(&home, "calc --players Ann,Bob", 6);
    assert!(!out.contains("off the boards"), "nobody expects a match to rank: {out}");
    let mut game = home.start("calc --name Ann");
    let answer = solve_last("calc", &game.until("Your answer: "));
    game.send("hint").until("Your answer: ");
    game.send(&answer);
    (0..2).for_each(|_| game.answer("calc"));
    game.finish().says(&["Congratulations", "off the boards: help"]);

    assert_eq!(home.rounds().len(), 16);
    assert_eq!(home.json("export")["results"], json!([]));
}

#[test]
fn guess_keeps_the_fewest_attempts_and_announces_only_a_better_one() {
    let home = Home::new();
    import_results(&home, "guess", "easy", &[("Old", 9, 0)]);
    let mut game = home.start("guess --name Ann --level easy --rounds 8");
    let mut best = 9;
    for _ in 0..8 {
        let guesses = halve(&mut game);
        let told = game.until_any(&["I'm thinking", "Play again"]).contains("New record");
        assert_eq!(told, guesses < best);
        best = best.min(guesses);
    }
    let scores = home.json("scores guess --json");
    assert_eq!(
        (&scores["easy"]["best_attempts"], &scores["easy"]["name"]),
        (&json!(best), &json!("Ann"))
    );
    assert_eq!(scores["classic"], json!(null));
}

#[test]
fn mastermind_shows_its_top_ten_by_time_then_guesses_with_the_new_entry_marked() {
    let home = Home::new();
    let mut entries = vec![("Slow", 2, 3_600_000); 9];
    entries.extend([("Many", 6, 75_100), ("Few", 4, 75_900)]);

    import_results(&home, "mastermind", "beginner", &entries);

    let mut game = home.start("mastermind --name Ann --rounds 1 --no-review");
    let question = |code: &str| code.chars().map(|peg| "rgby".find(peg)).collect::<Vec<_>>();
    let mut codes: Vec<String> =
        (0..256).map(|n| (0..4).map(|at| b"rgby"[n >> (2 * at) & 3] as char).collect()).collect();
    loop {
        let guess = codes[0].clone();
        game.until("left): ");
        let reply = game.send(&guess).until_any(&["misplaced", "Correct!"]);
        if reply.ends_with("Correct!") {
            break;
        }
        codes.retain(|code| reply.ends_with(&feedback(&question(code), &question(&guess))));
    }
    let shown = game.finish();
    shown.says(&[
        "Top ten: mastermind, level beginner",
        "new 1  Ann",
        "2  Few",
        "4     1:15  2026-01-19",
        "3  Many",
        "10  Slow",
    ]);
    assert!(!shown.out.contains("11  Slow"));
}

fn feedback(secret: &[Option<usize>], guess: &[Option<usize>]) -> String {
    let exact = secret.iter().zip(guess).filter(|(a, b)| a == b).count();
    let count =
        |code: &[Option<usize>], colour| code.iter().filter(|&&peg| peg == Some(colour)).count();
    let shared: usize = (0..4).map(|colour| count(secret, colour).min(count(guess, colour))).sum();
    format!("{exact} exact, {} misplaced", shared - exact)
}

#[test]
fn players_are_one_in_any_case_and_can_be_merged_and_removed() {
    let home = Home::new();
    let names = || {
        Vec::from_iter(
            home.json("players --json")
                .as_array()
                .unwrap()
                .iter()
                .map(|p| format!("{} {}", p["name"], p["rounds"])),
        )
    };
    for name in ["Ann", "ANN", "Annie", "Bob"] {
        home.run(&format!("calc --name {name}"), "9999\n");
    }
    assert_eq!(names(), ["\"Ann\" 2", "\"Annie\" 1", "\"Bob\" 1"]);
    home.run("players rename annie ann --yes", "").says(&["Merged Annie into Ann."]);
    home.run("players rename bob BOB", "").says(&["Renamed Bob to BOB."]);
    for reply in ["no\n", ""] {
        home.run("players remove Ann", reply).says(&["Remove Ann and 3 rounds"]);
    }
    assert_eq!(names(), ["\"Ann\" 3", "\"BOB\" 1"]);
    home.run("players remove ann", "yes\n").says(&["Removed Ann."]);
    assert_eq!((names().len(), home.rounds().len()), (1, 1));
    home.run("players remove Ann --yes", "").fails(1, "no player Ann");
}

#[test]
fn stats_name_the_weak_skill_with_its_drill_and_list_the_misses() {
    let home = Home::new();
    let round = |index: usize| {
        let (question, solution) =
            if index.is_multiple_of(2) { ("7 * 13", "91") } else { ("21 + 5", "26") };
        let correct = !index.is_multiple_of(4);
        json!({
            "at": format!("2026-01-19T12:00:{index:02}Z"), "player": "Mia", "level": "3",
            "question": question, "solution": solution, "correct": correct,
            "answer": if correct { solution } else { "81" },
            "ms": if index.is_multiple_of(2) { 6100 } else { 2000 },
        })
    };
    let import = |rounds: usize| home.remember((0..rounds).map(round));
    import(8);
    home.run("stats", "").says(&["Too few rounds"]);
    import(24);
    home.run("stats --name mia", "").says(&[
        "Mia\n",
        "calc      24    75%",
        "multiplying by 7: 50% right, 6.1 s\n  brain-games train calc --skill multiplying-by-7 --name Mia\n",
    ]);
    assert_eq!(home.json("stats calc --json")["games"][0]["median_ms"], 4050);
    home.run("stats --misses", "").says(&["19 Jan  calc 7 * 13 → 91 (said 81)"]);
    home.run("even --name Mia", "yes\n");
    assert_eq!(home.json("stats --json")["days_in_a_row"], 1);
}

#[test]
fn nothing_is_written_with_no_save_or_by_looking() {
    let home = Home::new();
    home.run("calc --name Ann --seed 1 --no-save", solutions("calc", 1, 3))
        .says(&["Congratulations"]);
    for line in ["scores", "stats", "players", "export"] {
        assert_eq!(home.run(line, "").status, 0);
    }
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn records_go_to_the_platform_s_data_folder() {
    let home = Home::new();
    let mut command = home.command("calc --name Ann");
    crate::support::run(
        command.env_remove("BRAIN_GAMES_HOME").env_remove("XDG_DATA_HOME").env("HOME", home.path()),
        "1\n",
    );
    assert!(
        home.path().join(".local/share/brain-games/records.db").exists()
            && !home.database().exists()
    );
}

#[test]
fn a_cheat_bars_only_its_own_round_and_the_game_says_so() {
    let home = Home::new();
    let mut game = home.start("mastermind --rounds 2 --name Ann");
    game.send("cheat").until("The code is ");
    let secret = game.until(".");
    game.send(secret.trim_end_matches('.')).until("Correct!");
    // The second code is found by the solver, which the game knows nothing of.
    let mut clues = String::new();
    while game.until_any(&["Your guess", "New record"]).ends_with("Your guess") {
        let advice = home.run(&format!("solve {clues}"), "").out;
        let guess = advice.split_once("Best guess: ").map_or("rrgb", |(_, code)| code.trim());
        let told = game.send(guess).until_any(&["misplaced", "Correct!"]);
        let counts = told.lines().last().unwrap().replace(|c: char| !c.is_ascii_digit(), "");
        clues += &format!(" {guess}={counts}");
    }
    let end = game.finish();
    end.says(&["Your win in round 1 is not ranked: help was used."]);
    assert!(!end.out.contains("off the boards"), "{}", end.out);
    assert_eq!(home.json("scores mastermind --json")["beginner"].as_array().unwrap().len(), 1);
}

#[test]
fn guesses_are_not_marked_after_a_cheat() {
    let input = format!("cheat\n{}", solutions("bulls", 1, 1));
    let run = Home::new().run("bulls --name Ann --seed 1 --rounds 1", input);
    assert!(!run.says(&["there is nothing to judge."]).out.contains('%'), "{}", run.out);
}

#[test]
fn empty_boards_name_a_command_that_plays_for_one_of_them() {
    for (asked, command) in [
        ("", "calc"),
        ("--level 3", "calc --level 3"),
        ("--level advanced", "mastermind --level advanced"),
        ("gcd --level 2", "gcd --level 2"),
        ("sprint", "sprint"),
        ("80in8", "exam 80in8"),
    ] {
        let advice = format!(":\n  brain-games {command}\n");
        Home::new().run(&format!("scores {asked}"), "").says(&[&advice]);
    }
}

#[test]
fn an_empty_top_ten_follows_only_a_game_that_could_have_ranked() {
    for (flags, first_line, is_shown) in [
        ("", "help", true),
        ("", "cheat", false),
        ("--seed 1", "help", false),
        ("--no-save", "help", false),
    ] {
        let home = Home::new();
        let mut game = home.start(&format!("bulls --name Ann --time 1 {flags}"));
        let told = game.send(first_line).until("Play again?");
        assert_eq!(told.contains("Nobody yet"), is_shown, "{told}");
    }
}

#[cfg(unix)]
#[test]
fn after_a_game_a_terminal_shows_the_review_the_first_three_and_the_new_entry() {
    use crate::support::terminal::Terminal;

    let home = Home::new();
    let entries = [[("Quick", 1, 0); 5], [("Slow", 9, 3_600_000); 5]].concat();
    import_results(&home, "mastermind", "beginner", &entries);
    let mut game = Terminal::start(&home, "mastermind --name Ann --rounds 1");
    game.sees("(12 left)");
    let mut clues = String::new();
    for left in (0..12).rev() {
        let advice = home.run(&format!("solve {clues}"), "").out;
        let guess = advice.split_once("Best guess: ").map_or("rrgb", |(_, code)| code.trim());
        let (next, end) = (format!("({left} left)"), "Play again? (yes/no) ");
        game.keys(&format!("{guess}\r"));
        let screen = game.waits_for(&next, |it| it.contains(&next) || it.contains(end)).screen();
        if screen.contains(end) {
            break;
        }
        let clue = screen.lines().rfind(|line| line.contains("misplaced")).unwrap();
        let counts = clue.replace(|c: char| !c.is_ascii_digit(), "");
        clues += &format!(" {guess}={}", &counts[counts.len() - 2..]);
    }
    let screen = game.sees("Review (").sees("new 6  Ann").screen();
    assert_eq!(["Quick", "Slow"].map(|name| screen.matches(name).count()), [3, 0], "{screen}");
}
