//! Hints, the review of a round, and why a guess got its feedback.

use std::collections::BTreeSet;

use super::code::{COLOURS, DIGITS, MAX_PEGS};
use super::equal::Comparison;
use super::fault::Evidence;
use super::known::Known;
use super::{Code, Feedback, Position, Size, Solver, Strategy, Words};
use crate::secrets::review::{Split, Trial, Turn};
use crate::text::{Refusal, count, join, lines, refuse, the, tr, translated, typed};

use super::code::Notation;

/// A hint spends at most this many lines on what can be deduced.
const MOST_DEDUCED: usize = 2;
/// Up to this many candidates, a hint compares its guess with each of them.
const WORTH_COMPARING: usize = 300;

pub fn remaining(size: Size, position: &Position) -> String {
    let left = position.candidates().len();
    match size.notation {
        Notation::Colours => tr!("{n} code remains." | "{n} codes remain." % left),
        Notation::Digits => tr!("{n} number remains." | "{n} numbers remain." % left),
    }
}

/// A hint: how many codes fit, the best guess, and its [`reasons`].
pub fn advice(size: Size, position: &Position) -> Vec<String> {
    let best = Solver::new(size).choose(Strategy::Best, position);
    let fixed = vec![
        remaining(size, position),
        tr!("Best guess: {guess}", guess = lines::pegs(size.write(best))),
    ];
    [fixed, reasons(size, position, best)].concat()
}

/// Why `best` is worth playing if it cannot win, and what the clues prove so far.
pub fn reasons(size: Size, position: &Position, best: Code) -> Vec<String> {
    let (words, mut said) = (size.words(), Vec::new());
    if !position.allows(&best) {
        let why = tr!(
            "It cannot be {secret}, but {merit}.",
            secret = the(words.code),
            merit = merit(words, position, &best)
        );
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
        return tr!("its clue will tell you which one is");
    }
    let rival = (candidates.len() <= WORTH_COMPARING).then(|| candidates.iter().map(largest).min());
    match rival.flatten() {
        Some(rival) if rival > left => {
            tr!("it leaves {left} at most. Trying to win may leave {rival}", left, rival)
        }
        _ => tr!("its clue will leave {codes} at most", codes = count(left, words.code)),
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
pub(crate) fn explain_feedback(text: &str) -> Result<(Vec<String>, String), Refusal> {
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
    let mut working = vec![tr!(
        "Secret {secret}, guess {guess}. Exact pegs are matched first.",
        secret = lines::pegs(secret_code),
        guess = lines::pegs(guess_code)
    )];
    if text.contains(|typed: char| typed.is_ascii_digit()) {
        working.extend(in_digits(secret_code, guess_code));
    }
    for (place, &colour) in guess.iter().enumerate() {
        let (name, held) = (COLOURS[usize::from(colour)], secret_code.counts[usize::from(colour)]);
        let (number, peg, name) = (place + 1, lines::pegs(&name[..1]), translated(name));
        working.push(match unmatched.iter().position(|&other| secret[other] == colour) {
            _ if is_exact(place) => {
                tr!("Peg {number} {peg} exact: the secret has {name} here.", number, peg, name)
            }
            Some(at) => tr!(
                "Peg {number} {peg} misplaced: the secret has {name} at peg {other}.",
                number,
                peg,
                name,
                other = unmatched.remove(at) + 1
            ),
            None if held == 0 => {
                tr!("Peg {number} {peg} nothing: the secret has no {name}.", number, peg, name)
            }
            None => tr!(
                "Peg {number} {peg} nothing: the secret has only {n} {name} peg, matched already."
                    | "Peg {number} {peg} nothing: the secret has only {n} {name} pegs, matched \
                       already."
                        % held,
                number,
                peg,
                name
            ),
        });
    }
    Ok((working, secret_code.score(&guess_code).to_string()))
}

/// Both codes in digits, and the colour that each digit stands for.
fn in_digits(secret: Code, guess: Code) -> Vec<String> {
    let used = BTreeSet::from_iter(secret.colours().chain(guess.colours()).map(usize::from));
    let key =
        join(used.iter().map(|&at| format!("{}={}", DIGITS[at], translated(COLOURS[at]))), ", ");
    let line = tr!(
        "In digits that is {secret} and {guess}: {key}.",
        key,
        secret = secret.digits(),
        guess = guess.digits()
    );
    lines::filled(line.split(' '))
}
