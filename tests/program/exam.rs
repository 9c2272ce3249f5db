//! Exams, through pipes and on a terminal.

use serde_json::json;

use crate::support::{Home, solve_last};

#[test]
fn an_exam_tells_nothing_until_the_end_and_then_goes_on_its_board() {
    let home = Home::new();
    for (wrong, ending) in [(2, "your first attempt"), (1, "Earlier attempts: 23. Your best yet!")]
    {
        let mut exam = home.start("exam tables --name Mia");
        let mut told = String::new();
        for number in 0..25 {
            told += &exam.until("Your answer: ");
            if number == 0 {
                exam.send("hint").until("at the end.\nYour answer: ");
            }
            exam.send(&if number < wrong { "1".to_owned() } else { solve_last("calc", &told) });
        }
        assert!(!told.contains("Correct") && !told.contains("Score"), "{told}");
        let score = format!("Score: {}", 25 - wrong);
        exam.send("yes").send("no").finish().says(&[
            &score,
            "Time: 0:",
            ending,
            "Place 1",
            "times table",
            "Missed:",
            "(said 1)",
            "Go over the misses?",
            "(said 1)\n  ",
            "Try those again?",
            "Games played: 1, won: 0, lost: 0.",
        ]);
    }
    let board = &home.json("scores exam --json")["tables"];
    assert_eq!([&board[0]["score"], &board[1]["score"]], [24, 23]);
    let sat = &home.json("stats exam --json")["exams"][0];
    assert_eq!(json!([sat["exam"], sat["attempts"], sat["best"]]), json!(["tables", 2, 24]));
    home.run("stats exam", "").says(&["tables: 2 attempts, best 24", "Latest scores: 23, 24"]);
    assert!(home.json("stats --json")["games"][0]["rating"].is_null());
}

#[test]
fn an_exam_that_is_quit_keeps_its_rounds_but_not_its_score() {
    let home = Home::new();
    home.run("exam gcd --penalty --name Ann", "0\n0\nquit\n").says(&[
        "Score: -2",
        "18 not reached",
        "not kept",
    ]);
    assert_eq!((home.rounds().len(), &home.json("export")["results"]), (2, &json!([])));
}

#[test]
fn a_late_line_in_a_pipe_does_not_answer_the_next_question() {
    let home = Home::new();
    let mut exam = home.start("exam calc --rounds 2 --each 1 --penalty --name Ann --seed 1");
    exam.until("Your answer: \n");
    exam.send("1234").answer("calc");
    exam.finish().says(&["Score: 1", "1 s each, penalty, seeded", "(not answered)"]);
    assert_eq!(home.rounds()[0]["answer"], "");
}

#[test]
fn a_named_exam_keeps_its_own_rules() {
    let home = Home::new();
    for flags in ["--rounds 5", "--penalty", "--level 2", "calc"] {
        home.run(&format!("exam tables {flags}"), "").fails(2, "has its own rules");
    }
    home.run("exam tables --each 9 --name Mia", "1\n".repeat(25))
        .says(&["off the board, as: tables, 9 s each"]);
    home.run("scores exam", "").says(&["Nobody yet"]);
}

#[cfg(unix)]
#[test]
fn what_is_typed_when_the_time_runs_out_counts_and_keys_in_the_rest_do_not() {
    let home = Home::new();
    let mut exam =
        crate::support::terminal::Terminal::start(&home, "exam tables --each 1 --name Mia");
    exam.sees("Press a key").keys(" 42").sees("Get ready").keys("7\r").sees("Your answer:");
    exam.keys("9\r").sees("Question 3 of 25").keys("quit\r").sees("Stopped early").ends();
    assert_eq!(
        Vec::from_iter(home.rounds().iter().map(|round| round["answer"].clone())),
        ["42", "9"]
    );
}
