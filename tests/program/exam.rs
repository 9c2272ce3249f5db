//! Exams, through pipes and on a terminal.

use serde_json::json;

use crate::support::{Home, solve_last};

#[test]
fn an_exam_tells_nothing_until_the_end_and_then_goes_on_its_board() {
    let home = Home::new();
    for (wrong, ending) in [(2, "your first attempt"), (1, "A new personal best!")] {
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
            "Place 1 on the board: brain-games scores tables",
            "To work on multiplying by",
            "--skill multiplying-by-",
            "Missed:",
            "(said 1)",
            "times table",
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
    home.run("stats exam", "")
        .says(&["tables: 2 attempts, best 24 of 25", "Latest scores: 23, 24"]);
    home.run("scores tables", "").says(&["Top ten: exam tables\n", "Mia   24 of 25"]);
    home.run("scores", "").says(&["exam tables  24 of 25"]);
    let tables = home.run("stats tables", "");
    tables.says(&["Table of 7:", "Mock tests (tables): 23, 24. Best: 24 of 25."]);
    assert_eq!(tables.out, home.run("stats --tables", "").out);
    assert_eq!(home.json("stats tables --json")["exams"][0]["best"], 24);
    home.run("stats 80in8", "").says(&["No 80in8 exam yet for Mia", "brain-games exam 80in8"]);
    home.run("scores 80in8", "").says(&["Top ten: exam 80in8\nNobody yet", "exam 80in8"]);
    home.run("scores 80in8 --level 2", "").fails(2, "no levels");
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
        .says(&["off the board: tables, 9 s each"]);
    home.run("scores exam", "").says(&["Nobody yet"]);
}

#[cfg(unix)]
#[test]
fn what_is_typed_when_the_time_runs_out_counts_and_keys_in_the_rest_do_not() {
    let home = Home::new();
    let mut exam =
        crate::support::terminal::Terminal::start(&home, "exam tables --each 1 --name Mia");
    exam.sees("does not count").keys(" ").sees("Practice 1 of 3").sees("Question: 1 * 7");
    exam.sees("Practice 3 of 3")
        .sees("From now on it counts")
        .sees("when you are ready")
        .keys(" 42")
        .sees("Get ready")
        .keys("7\r")
        .sees("Your answer:");
    exam.keys("9\r").sees("Question 3 of 25").keys("quit\r").sees("Stopped early").ends();
    assert_eq!(
        Vec::from_iter(home.rounds().iter().map(|round| round["answer"].clone())),
        ["42", "9"]
    );
}

#[test]
fn a_named_exam_s_refusal_advises_the_nearest_exam_that_works() {
    let home = Home::new();
    for name in ["tables", "80in8"] {
        let refused = home.run(&format!("exam {name} --rounds 5"), "");
        refused.fails(2, "brain-games exam calc");
        let advised = refused.err.trim().rsplit("brain-games exam ").next().expect("a command");
        home.run(&format!("exam {advised} --name Ann"), "").succeeds().says(&["Question:"]);
    }
}

#[test]
fn an_exam_with_choices_says_nothing_of_typing_numbers() {
    let run = Home::new().run("exam decimals fractions --choices --name Ann", "a\n".repeat(20));
    run.says(&["not be in lowest terms", "cannot skip", "Score:"]);
    assert!(!run.out.contains("Type fractions") && !run.out.contains("type the"), "{}", run.out);
}

/// Whether `text` is neither a decimal with a missing number, nor has a fraction.
fn is_plain(text: &str) -> bool {
    let has_fraction = text.split(' ').any(|word| word.len() > 1 && word.contains('/'));
    !(has_fraction || text.contains('.') && text.contains('?'))
}

/// Sits 80in8 as Tom, who gets right just the questions that he `knows`.
pub fn sit_80in8(home: &Home, knows: impl Fn(&str) -> bool) -> String {
    let mut exam = home.start("exam 80in8 --seed 1 --name Tom");
    let mut told = String::new();
    for _ in 0..80 {
        let asked = exam.until("Your answer: ");
        let after = |label| asked.lines().find_map(|line| line.strip_prefix(label)).expect(label);
        let (text, choices) = (after("Question: "), after("Choices: "));
        let is_right = |choice: &str| {
            let games = ["calc", "decimals", "fractions"].into_iter().filter_map(brain_games::find);
            let mut readings = games.filter_map(|game| game.parse(text).ok());
            readings.any(|question| question.check_answer(&choice[3..]).is_ok_and(|it| it.correct))
        };
        let knows = knows(text);
        exam.send(&choices.split("  ").find(|it| is_right(it) == knows).expect("a choice")[..1]);
        told += &asked;
    }
    told + &exam.finish().out
}

#[test]
fn the_report_has_the_weakest_topic_first_and_the_right_choice_as_it_was_shown() {
    let told = sit_80in8(&Home::new(), is_plain);
    let (paper, report) = told.split_once("Score:").unwrap();
    let topics = Vec::from_iter(report.lines().skip_while(|it| !it.starts_with("Topic")).take(10));
    assert!(topics[1].contains(" 0/") && !topics[9].contains(" 0/"), "{report}");
    for (question, rest) in report.lines().filter_map(|line| line.trim().split_once(" → ")) {
        let choices = paper.split_once(&format!("Question: {question}\n")).unwrap().1;
        let (choices, right) = (choices.lines().next().unwrap(), rest.split(" (").next().unwrap());
        let right = right.split(" = ").next().unwrap();
        assert!(choices.split("  ").any(|it| it.ends_with(&format!(") {right}"))), "{question}");
    }
    assert!(report.contains("1/2 * 1/2 → 2/8 = 1/4 (said"), "{report}");
}

#[test]
fn the_advice_after_an_exam_brings_back_its_misses_and_its_weak_skill() {
    let home = Home::new();
    sit_80in8(&home, is_plain);
    home.run("stats", "").says(&["train fractions decimals --name"]);
    let missed =
        Vec::from_iter(home.rounds().into_iter().filter(|round| round["correct"] == false));
    let mut train = home.start("train decimals --name Tom --seed 1");
    (0..20).for_each(|_| train.answer("decimals"));
    train.finish().says(&["A rating of 1000"]);
    let asked = Vec::from_iter(home.rounds().into_iter().filter(|round| round["mode"] == "train"));
    let again =
        asked.iter().filter(|it| missed.iter().any(|miss| miss["question"] == it["question"]));
    let gaps = asked.iter().filter(|it| it["question"].as_str().unwrap().contains("? "));
    assert!(again.count() >= 5 && gaps.count() >= 8, "{asked:?}");
}

#[cfg(unix)]
#[test]
fn the_report_of_80in8_fits_the_screen_and_q_or_esc_leaves_at_a_pause() {
    use crate::support::terminal::Terminal;
    let home = Home::new();
    let start = || Terminal::start(&home, "exam 80in8 --seed 1 --name Tom");
    start().sees("or q to leave").keys("q").sees("Goodbye").ends();
    for key in ["q", "\x1b"] {
        let mut exam = start();
        exam.sees("Press a key").keys(" ").sees("Question:").keys(&"a".repeat(80));
        exam.sees("Go over the misses?")
            .sees("Score:")
            .sees("Missed:")
            .sees(" more\n")
            .sees("To work on");
        exam.keys("\r").sees("next one, or q to leave").keys(key).sees("Goodbye").ends();
    }
}

#[test]
fn of_equally_weak_topics_the_one_with_more_misses_comes_first_and_is_advised() {
    let out = Home::new().run("exam tables --seed 1 --name Mia", "1\n".repeat(25)).out;
    let topics = Vec::from_iter(out.lines().filter(|line| line.contains("times table")));
    let misses = topics.iter().map(|line| &line.split_once(" 0/").unwrap().1[..1]);
    assert!(topics[0].contains(" 0/4") && misses.rev().is_sorted(), "{out}");
    let table = topics[0].split(' ').next().unwrap();
    assert!(out.contains(&format!("--skill multiplying-by-{table} ")), "{out}");
}

#[cfg(unix)]
#[test]
fn an_exam_with_choices_says_what_its_questions_ask_before_it_starts() {
    let home = Home::new();
    let line = "exam balance gcd progression --choices --name Ann";
    let mut exam = crate::support::terminal::Terminal::start(&home, line);
    exam.sees("Press a key").sees("digit sum").sees("biggest number").sees("the same step");
}

#[cfg(unix)]
#[test]
fn one_key_starts_the_practice_that_an_exam_advises() {
    let line = "exam calc --tables 7 --rounds 2 --seed 1 --name Mia";
    let home = Home::new();
    let mut exam = crate::support::terminal::Terminal::start(&home, line);
    exam.sees("when you are ready").keys(" ").sees("Question 1 of 2").keys("1\r1\r");
    exam.sees("t: work on that now").keys("t").sees("Practising multiplying by 7");
}
