//! The commands of the golden file, through the real program.

use brain_games::find;

use crate::support::Home;

/// A worksheet prints its own signs and words, so only its digits can be compared.
fn digits(text: &str) -> String {
    text.matches(|c: char| c.is_ascii_digit()).collect()
}

#[test]
fn each_pinned_command_opens_with_its_pinned_question() {
    let home = Home::new();
    for line in include_str!("../cases/golden.tsv").lines() {
        let (command, dealt) = line.split_once('\t').expect("a command, a tab and its questions");
        let first = dealt.split(" | ").next().unwrap();
        let first = first.split_once(" [").map_or(first, |(question, _choices)| question);
        let (input, expected) = match command.split(' ').next().unwrap() {
            "daily" if command.contains(" days from ") => continue,
            "four" => ("4", format!("\nMy move: {}\n", &first[..1])),
            "nback" => (first, "Correct!".to_owned()),
            name if name != "target"
                && find(name).is_some_and(|game| game.description().is_shared()) =>
            {
                (first, "Correct!".to_owned())
            }
            "worksheet" => {
                let sheet = home.run(&format!("{command} --no-save"), "").out;
                let (_, printed) = sheet.split_once(" 1.  ").expect("a first question");
                assert!(digits(printed).starts_with(&digits(first)), "{command}: {sheet}");
                continue;
            }
            "school" => {
                ("", format!("Question: {}\n", first.replace(" * ", " × ").replace(" / ", " ÷ ")))
            }
            _ => ("", format!("Question: {first}\n")),
        };
        home.run(&format!("{command} --name Ann --no-save"), input).says(&[&expected]);
    }
}
