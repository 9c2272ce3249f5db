//! `brain-games explain`: work out questions that the player brings.

use brain_games::text::{quote, typed};

use crate::cli::ExplainArgs;
use crate::console::{Console, style};
use crate::exit::{Exit, Result};
use crate::ui::layout;

pub fn run(console: &mut Console, args: &ExplainArgs) -> Result {
    let (game, text) = args.game_and_text()?;
    let questions = typed::questions(&text);
    let are_several = questions.len() > 1;
    // All are worked out first, so that no answer is printed if one is refused.
    let explain = |question: &&str| match brain_games::explain(game, question) {
        Err(refusal) if are_several => Err(Exit::Usage(format!("{}: {refusal}", quote(question)))),
        Err(refusal) => Err(args.mistyped_game().unwrap_or(refusal.into())),
        Ok(explanation) => Ok(explanation),
    };
    let explanations = questions.iter().map(explain).collect::<Result<Vec<_>>>()?;
    for (at, (question, explanation)) in questions.iter().zip(explanations).enumerate() {
        if are_several {
            console.say_all((at > 0).then(String::new))?;
            console.say(format!("Question: {}", brain_games::text::printable(question)))?;
        }
        console.say_all(match game {
            Some(game) => layout::painted(game.description(), &explanation.working),
            None => explanation.working,
        })?;
        console.say_all(explanation.columns)?;
        console.say(format!("Answer: {}", style::bold(explanation.answer)))?;
    }
    Ok(())
}
