use brain_games::mastermind::{Code, Size};
use serde_json::json;

use crate::support::{Home, solutions};

fn size(level: &str) -> Size {
    let settings =
        brain_games::find("mastermind").and_then(|game| game.settings().with_level(level).ok());
    Size::of(&settings.expect("a level")).expect("a size")
}

/// The code that ends the last line of `text`.
fn last_code(size: Size, text: &str) -> Code {
    let line = text.rsplit_once('\n').expect("a whole line").0;
    size.parse_code(line.rsplit(' ').next().expect("a word")).expect("a code")
}

#[test]
fn explain_works_out_a_question_and_ends_with_the_answer() {
    let home = Home::new();
    for (question, answer) in [
        ("gcd 8 24", "8"),
        ("prime 391", "no"),
        ("calc '22 - 70'", "-48"),
        ("calc -3 x -4 =", "12"),
        ("calc --plain -3+4", "1"),
        ("calc '7 x 8' --plain", "56"),
        ("calc -3^2 --no-save", "-9"),
        ("calc '-(2 + 3)' - -.5", "-4.5"),
        ("calc -- -1/2 + 2", "3/2"),
        ("calc 7 / 2", "7/2"),
        ("balance 4181", "3344"),
        ("progression 7,79,..,223", "151"),
        ("progression -5,_,9", "2"),
        ("mastermind rgby rbgo", "1 exact, 2 misplaced"),
        ("mastermind 'r g b y' 1,1,2,2", "1 exact, 1 misplaced"),
    ] {
        let run = home.run(&format!("explain {question}"), "");
        assert!(
            run.out.ends_with(&format!(".\nAnswer: {answer}\n")),
            "{question}: {}{}",
            run.out,
            run.err
        );
    }
    for (question, cause) in [
        ("calc 7 / 0", "divided by 0"),
        ("calc 7 x 8 --plian", "--plain"),
        ("progression 1 2 ? 8", "not arithmetic"),
        ("guess 5", "no written"),
        ("mastermind rgb rgbyy", "same length"),
        ("mastermind rgby rrgg=1,1", "SECRET GUESS"),
    ] {
        home.run(&format!("explain {question}"), "").fails(2, cause);
    }
}

#[test]
fn explain_gives_its_help_after_a_question_too() {
    let run = Home::new().run("explain calc 7 x 8 --help", "");
    assert!(run.status == 0 && run.out.contains("Usage:"), "{}{}", run.out, run.err);
}

#[test]
fn feedback_is_explained_peg_by_peg() {
    Home::new().run("explain mastermind rgby rrgg", "").says(&[
        "Peg 1 r exact",
        "Peg 2 r nothing: the secret has only 1 red peg, matched already.",
        "Peg 3 g misplaced: the secret has green at peg 2.",
        "Peg 4 g nothing",
    ]);
    Home::new().run("explain mastermind 1234 1122", "").says(&[
        "Secret rgby, guess rrgg.",
        "In digits that is 1234 and 1122: 1=red, 2=green, 3=blue, 4=yellow.",
    ]);
}

#[test]
fn a_miss_is_explained_under_the_wrong_answer_line() {
    Home::new().run("calc --name Ann --seed 1", "hint\n-97\n").says(&[
        "Question: 14 + 83\nYour answer: \nAdd 14 in parts: 10 and 4.\nYour answer: \n",
        "Correct answer was 97.\nThe minus sign is not needed",
        "14 + 83 = 83 + 10 + 4 = 93 + 4 = 97.\n",
    ]);
}

#[test]
fn following_the_hints_is_full_skill_and_is_what_solve_plays() {
    let home = Home::new();
    for level in ["classic", "advanced"] {
        let (size, mut clues) = (size(level), String::new());
        let mut game =
            home.start(&format!("mastermind --name Ann --seed 1 --rounds 1 --level {level}"));
        loop {
            game.until("left): ");
            let hint = game.send("hint").until("left): ");
            let guess = last_code(
                size,
                hint.split_inclusive('\n').find(|line| line.starts_with("Best guess")).unwrap(),
            );
            if !clues.is_empty() {
                let solved = home.run(&format!("solve --level {level} {clues}"), "");
                solved.succeeds().says(&[" remain", &format!("Best guess: {guess}\n")]);
                let mut lines = solved.out.lines().filter(|it| !it.starts_with("They are"));
                assert!(lines.all(|it| hint.contains(it)), "{hint}{}", solved.out);
            }
            let reply = game.send(&guess.to_string()).until_any(&["misplaced", "Correct!"]);
            if reply.ends_with("Correct!") {
                break;
            }
            clues += &format!(" '{guess}={}'", reply.trim());
        }
        game.finish().says(&[
            "Review",
            &format!("{} → ", size.count()),
            "Verdict: full skill",
            "with the help of",
        ]);
    }
    assert_eq!(Vec::from_iter(home.rounds().iter().map(|round| &round["assisted"])), [true, true]);
}

#[test]
fn the_review_explains_weak_moves_and_tells_luck_from_skill() {
    let home = Home::new();
    let seed = (0..).find(|&seed| solutions("mastermind", seed, 1) == "rgby\n").unwrap();
    let game = format!("mastermind --name Ann --seed {seed} --rounds 1");
    home.run(&game, "rgby\n").says(&["Verdict: pure luck"]);
    home.run(&game, "rrrr\nrrrg\nrgby\n").says(&[
        "Guess  Codes left  Skill  Best\n",
        "1. rrrr   256 → 108",
        "2. rrrg   108 → ",
        "Guess 1, rrrr, was weak: it may leave 108 codes",
        "% skill)",
    ]);
    let unreviewed = home.run(&format!("{game} --no-review"), "rgby\n");
    assert!(!unreviewed.says(&["Correct!"]).out.contains("Verdict"));

    let seed = (0..).find(|&seed| solutions("guess", seed, 1) == "1\n").unwrap();
    home.run(&format!("guess --name Ann --seed {seed}"), "2\n9\n1\n").says(&[
        "10 → 1 ",
        " 0%",
        "Guess 2, 9, told you nothing: clue 1 had already ruled out every number above 1.",
    ]);
}

#[test]
fn the_longest_reviews_fit_the_screen() {
    let home = Home::new();
    let pegs =
        Vec::from_iter((1..=12).map(|n| format!("{n:08b}").replace('0', "r").replace('1', "g")));
    let numbers = Vec::from_iter((1..=30).map(|n| (1_000_000_001 - n).to_string()).rev());
    for (game, guesses) in
        [("mastermind --level advanced", pegs), ("guess --max 1000000000", numbers)]
    {
        let out = home.run(&format!("{game} --name Ann --seed 1"), guesses.join("\n") + "\n").out;
        let review = &out[out.find("Review").unwrap()..out.find("Verdict").unwrap()];
        assert!((14..=20).contains(&review.lines().count()), "{review}");
        assert!(out.lines().all(|line| line.chars().count() <= 80), "{out}");
    }
}

#[test]
fn solve_counts_the_codes_that_fit_and_names_the_first_clue_that_cannot_hold() {
    let home = Home::new();
    home.run("solve --level classic rrgg=1,1", "").says(&["208 codes remain.\nBest guess: "]);
    home.run("solve rrrr=0,0 gggg=1,0 rgbb=4,0 bbbb=4,0", "")
        .fails(1, "Clue 3 ('rgbb=4,0') cannot hold: it contradicts clue 1");
    home.run("solve rgby=3,1", "").fails(1, "no code at all");
    home.run("solve rrrr=2,0 gggg=2,0 bbbb=1,0", "").fails(1, "clues 1 and 2 taken together");
    for clue in ["rrgg", "rrg=1,1", "rrgo=1,1", "rrgg=x"] {
        home.run(&format!("solve {clue}"), "").fails(2, clue);
    }
}

#[test]
fn solve_finds_a_secret_that_the_player_keeps_in_spite_of_slips() {
    let (home, size) = (Home::new(), size("classic"));
    let secret = size.parse_code("pooy").unwrap();
    let mut solver = home.start("solve --level classic");
    let opener = last_code(size, &solver.until("Feedback"));
    assert!(solver.send("3,1").until("Feedback").contains("impossible"));
    assert!(solver.send("undo").until("Feedback").contains("nothing to undo"));
    solver.send("2 1").until("Feedback");
    let mut said = solver.send("undo").until("Feedback");
    assert_eq!(last_code(size, &said), opener);
    while !said.contains("Solved") {
        said = solver
            .send(&secret.score(&last_code(size, &said)).to_string())
            .until_any(&["Feedback", "Solved"]);
    }
    solver.finish().says(&["your code is pooy."]);
}

#[test]
fn solve_all_reports_the_published_figures() {
    let report =
        Home::new().json("solve --all --strategy knuth --level classic --first rrgg --json");
    let figures = ["secrets", "total", "worst", "distribution"].map(|name| report[name].clone());
    assert_eq!(figures, [json!(1296), json!(5801), json!(5), json!([1, 6, 62, 533, 694])]);
    Home::new().run("solve --all", "").says(&["secrets: 256\ntotal: 905\n", "worst: 5\n"]);
}

#[test]
fn help_and_the_first_hint_say_that_hints_do_not_rank() {
    let home = Home::new();
    let times_said = |game: &str, typed: &str| {
        let run = home.run(&format!("{game} --name Ann"), typed);
        run.succeeds().out.matches("A win with a hint stays off the score boards.").count()
    };
    assert_eq!(times_said("mastermind", "help\n"), 1);
    assert_eq!(times_said("mastermind", "hint\nhint\n"), 1);
    assert_eq!(times_said("calc", "hint\nhint\n"), 1);
    // A seeded game does not rank anyway, and a hint that costs a guess does.
    assert_eq!(times_said("mastermind --seed 1", "hint\n"), 0);
    assert_eq!(times_said("guess", "help\nhint\n"), 0);
}
