//! The program on a terminal, driven as `expect` drives it: nothing answers its queries, and
//! the fixed lines must come whole in the stream of bytes, with at most colours inside them.

use std::time::Instant;

use crate::support::terminal::Terminal;
use crate::support::{Home, TIMEOUT, dealt};

const ANSWER: &str = "Your answer: ";
const AGAIN: &str = "Play again? (yes/no) ";

struct Script {
    terminal: Terminal,
    /// How much of the colourless output has been matched or passed over.
    read: usize,
}

impl Script {
    fn spawn(home: &Home, line: &str) -> Self {
        let mut script = Self { terminal: Terminal::start(home, line), read: 0 };
        script.expect("Welcome to the Brain Games!").expect("What's your name, dear guest? ");
        script.send("Ann").expect("Hello, Ann!");
        script
    }

    #[track_caller]
    fn expect(&mut self, text: &str) -> &mut Self {
        let deadline = Instant::now() + TIMEOUT;
        loop {
            let unread = without_colours(&self.terminal.raw).split_off(self.read);
            if let Some(at) = unread.windows(text.len()).position(|bytes| bytes == text.as_bytes())
            {
                self.read += at + text.len();
                return self;
            }
            // A prompt that redraws itself for ever must not keep the test waiting.
            let has_more = self.terminal.receive() && Instant::now() < deadline;
            assert!(has_more, "{text:?} never came in {:?}", String::from_utf8_lossy(&unread));
        }
    }

    fn send(&mut self, line: &str) -> &mut Self {
        self.terminal.keys(&format!("{line}\r"));
        self
    }

    /// Waits for a question that seed 1 deals, and returns its answer.
    #[track_caller]
    fn is_asked(&mut self, game: &str, index: usize) -> String {
        let question = dealt(game, 1, index + 1).remove(index);
        self.expect(&format!("Question: {}\r", question.question())).expect(ANSWER);
        question.solution()
    }

    #[track_caller]
    fn ends_with(&mut self, tally: &str) {
        assert_eq!(self.expect(&format!("Games played: {tally}. Goodbye!")).terminal.ends(), 0);
    }
}

/// Drops each `ESC [ … m`, and keeps every other escape code.
fn without_colours(mut raw: &[u8]) -> Vec<u8> {
    let mut kept = Vec::new();
    while let [first, rest @ ..] = raw {
        let after_numbers = raw.strip_prefix(b"\x1b[").map(|code| {
            &code[code.iter().take_while(|byte| matches!(byte, b'0'..=b';')).count()..]
        });
        raw = match after_numbers {
            Some([b'm', after @ ..]) => after,
            _ => {
                kept.push(*first);
                rest
            }
        };
    }
    kept
}

#[test]
fn a_quiz_is_won_and_lost() {
    let home = Home::new();
    let mut script = Script::spawn(&home, "gcd --seed 1");
    for index in 0..3 {
        let answer = script.is_asked("gcd", index);
        script.send(&answer).expect("Correct!");
    }
    script.expect("Congratulations, Ann!").expect(AGAIN).send("yes");
    let answer = script.is_asked("gcd", 3);
    script.send("999").expect(&format!("'999' is wrong answer ;(. Correct answer was {answer}."));
    script.expect("Let's try again, Ann!").expect(AGAIN).send("no");
    script.ends_with("2, won: 1, lost: 1");
}

#[test]
fn a_yes_or_no_is_typed_whole() {
    let home = Home::new();
    let mut script = Script::spawn(&home, "prime --seed 1");
    for index in 0..3 {
        let answer = script.is_asked("prime", index);
        script.send(&answer).expect("Correct!");
    }
    script.expect(AGAIN).send("no").ends_with("1, won: 1, lost: 0");
}

#[test]
fn guess_is_won_and_lost() {
    let home = Home::new();
    let opening = "I'm thinking of a number between 1 and 10.";
    let mut script = Script::spawn(&home, "guess --seed 1 --rounds 1");
    script.expect(opening).expect("Your guess (3 left): ").send("5");
    script.expect("higher").expect("Chaud").expect("Your guess (2 left): ").send("9");
    script.expect("lower").expect("Brûlant").expect("Your guess (1 left): ").send("8");
    script.expect("Correct!").expect("Congratulations, Ann!").expect(AGAIN).send("yes");
    let secret = dealt("guess", 1, 2)[1].solution();
    script.expect(opening);
    let misses = (1..=4).map(|guess: u8| guess.to_string()).filter(|guess| *guess != secret);
    for (left, guess) in (1..=3).rev().zip(misses) {
        script.expect(&format!("Your guess ({left} left): ")).send(&guess);
    }
    script.expect(&format!("The number was {secret}.")).expect("Let's try again, Ann!");
    script.expect(AGAIN).send("no").ends_with("2, won: 1, lost: 1");
}

#[test]
fn mastermind_is_won_with_a_hint_and_a_peek() {
    let home = Home::new();
    let left = "Your guess (11 left): ";
    let mut script = Script::spawn(&home, "mastermind --seed 1 --rounds 1");
    script.expect("Your guess (12 left): ").send("rrgb").expect("1 exact, 0 misplaced");
    script.expect(left).send("hint").expect("18 codes remain.").expect("Best guess: gygy");
    script.expect(left).send("cheat").expect("The code is ybbb.");
    script.expect(left).send("ybbb").expect("Correct!").expect("Congratulations, Ann!");
    script.expect(AGAIN).send("no").ends_with("1, won: 1, lost: 0");
}

#[test]
fn a_sprint_runs_out_and_tells_its_score() {
    let home = Home::new();
    let mut script = Script::spawn(&home, "sprint calc --time 3 --seed 1");
    script.expect("Press a key").send("");
    for index in 0..2 {
        let answer = script.is_asked("calc", index);
        script.send(&answer).expect("Correct!");
    }
    let answer = script.is_asked("calc", 2);
    script.send("-99999").expect("'-99999' is wrong answer ;(. ");
    script.expect(&format!("Correct answer was {answer}.")).expect("Time's up!").expect("Score: 2");
    script.expect("Try those again? (yes/no) ").send("no").expect(AGAIN).send("no");
    script.ends_with("1, won: 0, lost: 0");
}

#[test]
fn the_menu_takes_numbers_and_names() {
    let home = Home::new();
    let mut script = Script::spawn(&home, "--seed 1 --rounds 1");
    script.expect("[1] balance").expect("[8] mastermind").expect("[0] quit").send("4");
    script.expect("[0] back").send("");
    let answer = script.is_asked("gcd", 0);
    script.send(&answer).expect("Congratulations, Ann!").expect(AGAIN).send("no");
    script.expect("[0] quit").send("guess").expect("[0] back").send("3");
    script.expect("I'm thinking of a number between 1 and 100.");
    script.expect("Your guess (7 left): ").send("q");
    script.expect("[0] quit").send("0").ends_with("1, won: 1, lost: 0");
}
