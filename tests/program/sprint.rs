use serde_json::json;

#[cfg(unix)]
use crate::support::terminal::Terminal;
use crate::support::{Home, days_ago, dealt};

#[test]
fn a_sprint_in_a_pipe_ends_by_itself_with_a_report_and_a_drill() {
    let home = Home::new();
    let [right, missed, open] = &dealt("gcd", 1, 3)[..] else { unreachable!() };
    let mut sprint = home.start("sprint gcd --time 2 --name Ann --seed 1");
    let report = sprint.send(&right.solution()).send("999").until("Try those again?");
    for line in [
        "Time's up!\n\nScore: 1\nAccuracy: 50% (1 of 2)\nThis was your first attempt.\n",
        "off the board: gcd at level 5, 2 s, seeded.\nNext: try again",
        &format!("Slowest:\n  gcd {} →", right.question()),
        &format!("Missed:\n  gcd {} → {} (said 999)\n", missed.question(), missed.solution()),
        &format!("Cut off:\n  gcd {} → {} (not answered)", open.question(), open.solution()),
    ] {
        assert!(report.contains(line), "{line} in {report}");
    }
    sprint.send("yes");
    (0..3).for_each(|_| sprint.answer("gcd"));
    sprint.finish().says(&["3 of 3 right.", "Play again?"]);
    assert_eq!(home.json("scores sprint --json"), json!({"standard": []}));
    assert_eq!(home.json("export")["results"][0]["count"], 1);
}

#[test]
fn the_board_has_the_standard_sprints_and_no_abandoned_one() {
    let home = Home::new();
    let result = |level, count| {
        json!({
            "at": days_ago(count), "player": "Ann", "board": "sprint", "level": level,
            "count": count, "ms": 120_000, "play": "1", "number": 1,
        })
    };
    home.import(
        "results",
        json!([result("standard", 30), result("gcd 5, 120 s", 99), result("standard", 41)]),
    );
    let mut sprint = home.start("sprint --name Ann");
    sprint.answer("calc");
    sprint.send("q").finish().says(&["Score: 1", "Stopped early"]);
    let board = home.json("scores sprint --json");
    assert_eq!(
        Vec::from_iter(board["standard"].as_array().unwrap().iter().map(|top| &top["score"])),
        [41, 30]
    );
}

#[cfg(unix)]
#[test]
fn a_right_number_needs_no_enter_and_late_keys_answer_nothing() {
    let home = Home::new();
    let questions = dealt("calc", 1, 2);
    let mut terminal = Terminal::start(&home, "sprint calc --time 3 --name Ann --seed 1");
    // Any key starts it, as the prompt says.
    terminal.sees("Press a key to start").keys("q").sees("Score 0");
    terminal.keys(&questions[0].solution()).sees("Score 1").keys("\r");
    terminal.keys(&questions[1].solution()).sees("Score 2").keys("99999\r").sees("is wrong answer");
    terminal
        .sees("Time's up!")
        .keys("y\r")
        .sees("Score: 2")
        .sees("(2 of 3)")
        .sees("Try those again?");
    assert_eq!(terminal.keys("n\r").sees("Play again?").keys("n\r").ends(), 0);
    assert_eq!(home.rounds().len(), 3);
}

#[cfg(unix)]
#[test]
fn mashing_one_key_scores_only_the_balance_of_yes_over_no() {
    let home = Home::new();
    let yeses = dealt("even", 1, 30).iter().filter(|question| question.solution() == "yes").count();
    let mut terminal = Terminal::start(&home, "sprint even --name Ann --seed 1");
    terminal
        .sees("Press a key to start")
        .keys(" ")
        .sees("Score 0")
        .keys(&"yes\r".repeat(30))
        .keys("q\r");
    assert_eq!(terminal.ends(), 0);
    terminal.sees(&format!("Score: {}\n", 2 * yeses as i32 - 30)).sees(" more");
}

#[cfg(unix)]
#[test]
fn a_standard_sum_stays_until_it_is_right_on_a_terminal_but_not_in_a_pipe() {
    use brain_games::modes::{Exam, Seed};
    let sprint = Exam::sprint(Vec::new(), None).session(Seed::Chosen(1));
    let solution = sprint.current().expect("a first sum").question.solution();
    let (home, line) = (Home::new(), "sprint --time 100 --name Ann --seed 1");
    let mut terminal = Terminal::start(&home, line);
    terminal.sees("A sum stays until it is right.").sees("Press a key to start").keys(" ");
    terminal.sees("Score 0").keys("99999\r").sees("Not 99999.").keys("88888\r").sees("Not 88888.");
    terminal.keys(&solution).sees("Score 1").keys("q\r");
    terminal.sees("Score: 1").sees("(0 of 1)").ends();
    assert_eq!(home.rounds().len(), 1);
    home.run(line, "99999\n88888\nq\n").says(&["Score: 0", "(0 of 2)"]);
}
