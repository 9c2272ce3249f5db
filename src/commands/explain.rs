//! `brain-games explain`: work out questions that the player brings.

use std::ffi::OsString;

use brain_games::text::{labelled, quote, tr, typed};
use brain_games::{CATALOGUE, Entry, Method, Refusal, Tutorial};
use clap::builder::StringValueParser;
use clap::{Args, ValueEnum};

use super::flags::listed;
use crate::console::Console;
use crate::exit::{Exit, Result};
use crate::ui::lesson;

#[derive(Args)]
#[command(
    override_usage = tr!("brain-games explain [OPTIONS] [GAME] <QUESTION>..."),
    after_help = "Examples:
  brain-games explain \"47 * 19\"
  brain-games explain \"503 - 278\" --said 375
  brain-games explain \"96 / 4\" --method written
  brain-games explain \"Find 3/7 of 42.\"
  brain-games explain \"2 m - 35 cm\"
  brain-games explain \"Round 347 to the nearest ten\"
  brain-games explain \"7 * ? = 56\"
  brain-games explain \"5, 8, 11, 14, ...\"
  brain-games explain gcd 8 24
  brain-games explain mastermind rgby rrgg   (the secret, then the guess)"
)]
pub struct ExplainArgs {
    /// The question, in quotes if it has a *, a ?, a $ or brackets. A game's name may come first
    #[arg(
        required = true,
        value_name = "QUESTION",
        value_parser = listed(StringValueParser::new(), CATALOGUE.iter().map(|game| game.name())),
        hide_possible_values = true
    )]
    words: Vec<String>,
    /// mental or written [default: as a teacher would, for numbers of that size]
    #[arg(long, ignore_case = true)]
    method: Option<MethodName>,
    /// The answer that was given, to find out what went wrong
    #[arg(long, value_name = "ANSWER")]
    said: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum MethodName {
    Mental,
    Written,
}

impl ExplainArgs {
    /// A `question` that was typed as one line, perhaps after the name of a game.
    pub fn new(question: &str, said: Option<&str>) -> Self {
        let words = match question.split_once(' ') {
            Some((game, rest)) if brain_games::find(game).is_some() => {
                vec![game.into(), rest.into()]
            }
            _ => vec![question.into()],
        };
        Self { words, method: None, said: said.map(str::to_owned) }
    }

    /// Why it cannot be explained, if it cannot.
    pub fn check(&self) -> Result<(), Refusal> {
        let (game, text) = self.game_and_text()?;
        Tutorial { game, method: None, said: self.said.as_deref() }.explain(&text).map(drop)
    }

    /// The game, if the first word names one, and the text of the question or questions.
    pub fn game_and_text(&self) -> Result<(Option<Entry>, String), Refusal> {
        let game = self.words.first().and_then(|word| brain_games::find(word));
        let words = &self.words[usize::from(game.is_some())..];
        if let (Some(game), []) = (game, words) {
            return Err(Refusal::new(tr!("Give the question after '{name}'.", name = game.name())));
        }
        // Two quoted sums are two lines, or `"12 + 3" "100 + 4"` would hold the number 3 100.
        let are_quoted = words.iter().all(|word| word.trim().contains(' '));
        Ok((game, words.join(if are_quoted { "\n" } else { " " })))
    }

    /// The error for a first word that is nearly a game's name.
    pub fn mistyped_game(&self) -> Option<Exit> {
        let word = self.words.first().filter(|word| brain_games::find(word).is_none())?;
        let game = CATALOGUE.iter().find(|game| typed::is_near(word, game.name()))?;
        Some(Exit::Usage(tr!(
            "There is no game {word}. Did you mean {near}?",
            word = quote(word),
            near = game.name()
        )))
    }

    /// Puts a space before each word of a question such as `-3^2`, so that it is no flag to clap.
    ///
    /// clap's `allow_hyphen_values` would also take every flag after the question as part of it.
    pub fn shield_minus_signs(arguments: &mut [OsString]) {
        let is_flag = |word: &str| match word.strip_prefix("--") {
            Some(name) => name.chars().next().is_none_or(|first| first.is_ascii_alphabetic()),
            None => word[1..].chars().all(|letter| letter.is_ascii_alphabetic()),
        };
        for argument in arguments.iter_mut().skip_while(|argument| *argument != "explain") {
            if let Some(word) =
                argument.to_str().filter(|word| word.starts_with('-') && !is_flag(word))
            {
                *argument = format!(" {word}").into();
            }
        }
    }
}

pub fn run(console: &mut Console, args: &ExplainArgs) -> Result {
    let (game, text) = args.game_and_text()?;
    let questions = typed::questions(&text);
    let are_several = questions.len() > 1;
    if are_several && args.said.is_some() {
        return Err(Exit::Usage(tr!("--said goes with one question at a time.")));
    }
    let method = args.method.map(|name| match name {
        MethodName::Mental => Method::Mental,
        MethodName::Written => Method::Written,
    });
    let tutorial = Tutorial { game, method, said: args.said.as_deref().map(str::trim) };
    // All are worked out first, so that no answer is printed if one is refused.
    let explain = |question: &&str| match tutorial.explain(question) {
        Err(refusal) if are_several => {
            Err(Exit::Usage(labelled(&quote(question), &refusal.to_string())))
        }
        Err(refusal) => Err(args.mistyped_game().unwrap_or(refusal.into())),
        Ok(explanation) => Ok(explanation),
    };
    let explanations = questions.iter().map(explain).collect::<Result<Vec<_>>>()?;
    for (at, (question, explanation)) in questions.iter().zip(explanations).enumerate() {
        if are_several {
            console.say_all((at > 0).then(String::new))?;
            console.say(format!(
                "{} {}",
                tr!("Question:"),
                brain_games::text::printable(question)
            ))?;
        }
        console.show_in_pages(lesson::lesson(tutorial, question, explanation))?;
    }
    Ok(())
}
