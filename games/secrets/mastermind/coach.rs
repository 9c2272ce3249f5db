//! Hints, the review of a round, and why a guess got its feedback.

use std::collections::BTreeSet;

use super::code::{COLOURS, DIGITS, MAX_PEGS};
use super::equal::Comparison;
use super::fault::Evidence;
use super::known::Known;
use super::{Code, Feedback, Position, Size, Solver, Strategy, Words};
use crate::secrets::review::{Split, Trial, Turn};
use crate::text::{Refusal, count, join, lines, refuse, typed};

/// A hint spends at most this many lines on what can be deduced.
const MOST_DEDUCED: usize = 2;
/// Up to this many candidates, a hint compares its guess with each of them.
const WORTH_COMPARING: usize = 300;

pub fn remaining(size: Size, position: &Position) -> String {
    let code = size.words().code;
    match position.candidates().len() {
        1 => format!("1 {code} remains."),
        many => format!("{many} {code}s remain."),
    }
}

/// A hint: how many codes fit, the best guess, and its [`reasons`].
pub fn advice(size: Size, position: &Position) -> Vec<String> {
    let best = Solver::new(size).choose(Strategy::Best, position);
    let fixed =
        vec![remaining(size, position), format!("Best guess: {}", lines::pegs(size.write(best)))];
    [fixed, reasons(size, position, best)].concat()
}

/// Why `best` is worth playing if it cannot win, and what the clues prove so far.
pub fn reasons(size: Size, position: &Position, best: Code) -> Vec<String> {
    let (words, mut said) = (size.words(), Vec::new());
    if !position.allows(&best) {
        let why =
            format!("It cannot be the {}, but {}.", words.code, merit(words, position, &best));
        said.extend(lines::filled(why.split(' ')));
    }
    if (2..size.count()).contains(&position.candidates().len()) {
        let claims = Known::of(size, position).claims(words);
        said.extend(lines::filled(claims).into_iter().take(MOST_DEDUCED));
    }
    said
}

/// What `best` gains by giving up the chance to win at once.
fn merit(words: Words, position: &Position, best: &Code) -> String {
    let largest = |guess| position.group_sizes(guess).max().unwrap_or(0);
    let (candidates, left) = (position.candidates(), largest(best));
    if left == 1 {
        return "its clue will tell you which one is".to_owned();
    }
    let rival = (candidates.len() <= WORTH_COMPARING).then(|| candidates.iter().map(largest).min());
    match rival.flatten() {
        Some(rival) if rival > left => {
            format!("it leaves {left} at most. Trying to win may leave {rival}")
        }
        _ => format!("its clue will leave {} at most", count(left, words.code)),
    }
}

pub(super) fn turns(size: Size, clues: &[(Code, Feedback)]) -> Vec<Turn> {
    let (solver, mut position, mut turns) = (Solver::new(size), Position::start(size), Vec::new());
    let (words, mut known) = (size.words(), Vec::new());
    for (index, (guess, feedback)) in clues.iter().enumerate() {
        let Some(after) = position.after(guess, *feedback) else { break };
        let trial = |code: Code| Trial {
            answer: lines::pegs(size.write(code)),
            split: Split {
                misses: position.group_sizes(&code).map(|size| size as u64).collect(),
                can_win: position.allows(&code),
            },
        };
        let (best, clues) = (solver.choose(Strategy::Best, &position), &clues[..index]);
        let comparison = Comparison { size, solver: &solver, clues, position: &position };
        let evidence = Evidence { words, clues, known: &known, position: &position };
        let is_best = comparison.is_as_good(guess, &best);
        turns.push(Turn {
            played: Some(trial(*guess)),
            best: trial(if is_best { *guess } else { best }),
            overlooked: evidence.overlooked(guess, &best),
            before: position.candidates().len() as u64,
            after: after.candidates().len() as u64,
        });
        known.push(Known::of(size, &after));
        position = after;
    }
    turns
}

/// Explains, peg by peg, the feedback for the text `SECRET GUESS`.
pub(super) fn explain_feedback(text: &str) -> Result<(Vec<String>, String), Refusal> {
    let text = typed::question(text);
    if text.contains('=') {
        refuse!("Give SECRET GUESS, such as rgby rrgg, and I will work out the clue.");
    }
    let any_size = Size::new(MAX_PEGS, COLOURS.len());
    let words: Vec<&str> = text.split_whitespace().collect();
    let pegs = any_size.parse_pegs(&text)?;
    let (secret, guess) = pegs.split_at(pegs.len() / 2);
    // Spaces may stand between pegs too, but one must stand between the two codes.
    let ends_secret = |word: usize| {
        any_size.parse_pegs(&words[..word].join(" ")).is_ok_and(|pegs| pegs == secret)
    };
    if secret.len() != guess.len()
        || !(3..=MAX_PEGS).contains(&secret.len())
        || !(1..words.len()).any(ends_secret)
    {
        refuse!("Give the secret and the guess, of the same length from 3 to 8: rgby rrgg");
    }

    let is_exact = |place: usize| secret[place] == guess[place];
    let mut unmatched: Vec<usize> = (0..secret.len()).filter(|&place| !is_exact(place)).collect();
    let (secret_code, guess_code) = (Code::new(secret), Code::new(guess));
    let mut working = vec![format!(
        "Secret {}, guess {}. Exact pegs are matched first.",
        lines::pegs(secret_code),
        lines::pegs(guess_code)
    )];
    if text.contains(|typed: char| typed.is_ascii_digit()) {
        working.extend(in_digits(secret_code, guess_code));
    }
    for (place, &colour) in guess.iter().enumerate() {
        let (name, held) = (COLOURS[usize::from(colour)], secret_code.counts[usize::from(colour)]);
        let reason = match unmatched.iter().position(|&other| secret[other] == colour) {
            _ if is_exact(place) => format!("exact: the secret has {name} here"),
            Some(at) => {
                format!("misplaced: the secret has {name} at peg {}", unmatched.remove(at) + 1)
            }
            None if held == 0 => format!("nothing: the secret has no {name}"),
            None => format!(
                "nothing: the secret has only {}, matched already",
                count(held, &format!("{name} peg"))
            ),
        };
        working.push(format!("Peg {} {} {reason}.", place + 1, lines::pegs(&name[..1])));
    }
    Ok((working, secret_code.score(&guess_code).to_string()))
}

/// Both codes in digits, and the colour that each digit stands for.
fn in_digits(secret: Code, guess: Code) -> Vec<String> {
    let used = BTreeSet::from_iter(secret.colours().chain(guess.colours()).map(usize::from));
    let key = join(used.iter().map(|&at| format!("{}={}", DIGITS[at], COLOURS[at])), ", ");
    let line = format!("In digits that is {} and {}: {key}.", secret.digits(), guess.digits());
    lines::filled(line.split(' '))
}
