//! `brain-games explain`: work out a question that the player brings.

use crate::cli::ExplainArgs;
use crate::exit::Result;
use crate::ui::console::{Console, style};
use crate::ui::layout;

pub fn run(console: &mut Console, ExplainArgs { game, question }: &ExplainArgs) -> Result {
    let question = question.join(" ");
    let (working, answer) = game.work_out(&question)?;
    console.say_all(layout::painted(game.description(), &working))?;
    let sum = game.parse(&question).ok();
    console.say_all(sum.and_then(|sum| sum.in_columns(None)).unwrap_or_default())?;
    console.say(format!("Answer: {}", style::bold(answer)))
}
