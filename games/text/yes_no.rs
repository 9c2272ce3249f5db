//! Reading the answer to a yes-or-no quiz.

use super::{Command, Refusal, quote, refuse, typed};
use crate::text::translated;

const NEGATIONS: [&str; 4] = ["not", "non", "isn't", "isnt"];

/// What `answer` says, or nothing if it is some other word. A quiz has its `own_words`, each with
/// what it says: `odd` is a no to "Is it even?".
///
/// It is refused if it may be a mistyped yes, own word or command, or if it says both.
pub(crate) fn read(answer: &str, own_words: &[(&str, bool)]) -> Result<Option<bool>, Refusal> {
    let text = typed::normalise(answer).replace('’', "'");
    let words =
        text.split(|c: char| !c.is_alphabetic() && c != '\'').map(|it| it.trim_matches('\''));
    let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
    if words.is_empty() {
        refuse!("That is not a yes or a no. Type yes or no.");
    }
    let (mut said, mut is_negated) = (Vec::new(), false);
    for word in &words {
        let own = own_words.iter().find(|(own, _)| own == word).map(|(_, says)| *says);
        match own.or_else(|| typed::yes_or_no(word)) {
            Some(says) => said.push(says != std::mem::take(&mut is_negated)),
            None if NEGATIONS.contains(word) => is_negated = true,
            None => refuse_a_near_miss(word, own_words, words.len() == 1)?,
        }
    }
    if said.contains(&true) && said.contains(&false) {
        refuse!("{answer} says both yes and no. Type just one.", answer = quote(answer));
    }
    Ok(said.pop())
}

fn refuse_a_near_miss(
    word: &str,
    own_words: &[(&str, bool)],
    is_alone: bool,
) -> Result<(), Refusal> {
    let mut letters = Vec::from_iter(word.chars());
    letters.dedup();
    let squeezed = String::from_iter(letters);
    let answers = own_words.iter().map(|(own, _)| *own).chain(["yes"]);
    let near = answers.into_iter().find(|it| {
        [it, &*translated(it)].iter().any(|it| typed::is_near(word, it) || squeezed == *it)
    });
    match near.or_else(|| Command::near(word).filter(|_| is_alone).map(Command::word)) {
        Some(meant) if meant == word || translated(meant) == word => {
            refuse!("There is no {word} in this game. Type yes or no.", word)
        }
        Some(meant) => {
            refuse!("Did you mean {meant}? Type your answer again.", meant = translated(meant))
        }
        None => Ok(()),
    }
}
