//! Having questions explained, one after another.

use super::{Lobby, steps};
use crate::commands::explain::{self, ExplainArgs};
use crate::exit::{Exit, Result};

const ADVICE: &str = "Type a question, such as 503 - 278 or 3/4 of 20.";

pub fn open(lobby: &mut Lobby) -> Result {
    let console = lobby.console();
    console.say(format!("{ADVICE} Enter alone goes back."))?;
    loop {
        let read = |reply: &str| {
            Ok::<_, String>(Some(reply.trim().to_owned()).filter(|it| !it.is_empty()))
        };
        let Some(question) = steps::ask(console, "The question:", ADVICE, read)? else {
            return Ok(());
        };
        let prompt = "The answer that was given (or Enter):";
        let said = steps::ask(console, prompt, "Type it, and I will look for the slip.", read)?;
        match explain::run(console, &ExplainArgs::new(question, said)) {
            Err(Exit::Usage(why)) => console.refuse(why)?,
            explained => explained.and_then(|()| console.say(""))?,
        }
    }
}
