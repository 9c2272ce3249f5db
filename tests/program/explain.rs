//! `explain` from the command line.

use crate::support::Home;

#[test]
fn a_question_needs_no_game_and_no_quotes() {
    let home = Home::new();
    home.run("explain 7x8", "").says(&["Answer: 56"]);
    home.run("explain half of 1 600", "").says(&["Answer: 800"]);
    home.run("explain calc", "").fails(2, "Give the question after 'calc'.");
    home.run("explain gdc 8 24", "").fails(2, "Did you mean gcd?");
}

#[test]
fn each_line_is_a_question_of_its_own() {
    let home = Home::new();
    for sums in ["'12 + 3\r\n100 + 4\r\n'", "'12 + 3' '100 + 4'"] {
        let lines = ["Question: 12 + 3", "Answer: 15", "Question: 100 + 4", "Answer: 104"];
        home.run(&format!("explain {sums}"), "").says(&lines);
    }
    let refused = home.run("explain '12 + 3\n4 / 0'", "");
    refused.fails(2, "'4 / 0': Nothing can be divided by 0.");
    assert_eq!(refused.out, "");
}

#[test]
fn a_given_answer_is_judged_before_the_working() {
    let home = Home::new();
    let slip = "Slip: You made the bottoms the same and kept that bottom, as in adding.";
    home.run("explain '3/4 x 2/3' --said 72/12", "").says(&[slip, "Answer: 1/2"]);
    home.run("explain 37 - 75 --said -38", "").says(&["-38 is right."]);
    home.run("explain 97 / 4 --said '24 r 1'", "").says(&["24 r 1 is right.", "Answer: 97/4"]);
    home.run("explain 7x8 --said 101", "")
        .says(&["101 is not right, and no slip that we know leads to it."]);
    home.run("explain 7x8 --said banana", "").fails(2, "'banana' is not a number");
}

#[test]
fn the_working_keeps_the_commas_of_the_question() {
    let lines = ["3,172 × 1,000 = 3,172,000.", "Answer: 3172000"];
    Home::new().run("explain 3,172 x 1,000", "").says(&lines);
}

#[test]
fn a_pupil_gets_the_written_method_of_their_year() {
    let home = Home::new();
    let game = "calc --name Ana --seed 1 --ops mul --mul 23-87,23-87";
    assert!(!home.run(game, "1\n").out.contains("Row 1 is"));
    home.run("goal year 5 --name Ana", "");
    assert!(home.run(game, "1\n").out.contains("Row 1 is"));
}

#[test]
fn a_fraction_is_a_right_answer_to_so_many_out_of_so_many() {
    let said = |answer| Home::new().run(&format!("explain '12 out of 80' --said {answer}"), "");
    said("3/20").says(&["3/20 is right.", "the same as 15%"]);
    said("0.15").says(&["0.15 is right."]);
    assert!(!said("1/20").out.contains("is right"));
}

#[test]
fn a_decimal_that_never_ends_is_close_when_it_is_cut_short() {
    for (question, said, is_close) in [
        ("1 out of 3", "33.33%", true),
        ("what percent of 3 is 1", "33.33%", true),
        ("3% of ? = 1", "33.33%", false),
        ("20 / 3", "6.67", true),
        ("20 / 3", "6.6", true),
        ("20 / 3", "6.68", false),
        ("20 / 3", "6.67%", false),
    ] {
        let out = Home::new().run(&format!("explain '{question}' --said {said}"), "").out;
        assert_eq!(out.contains("That is close"), is_close, "{question}: {out}");
    }
}
