//! Having questions explained, one after another.

use super::{Lobby, steps};
use crate::commands::explain::{self, ExplainArgs};
use crate::exit::Result;
use brain_games::text::tr;

pub fn open(lobby: &mut Lobby) -> Result {
    let (console, advice) =
        (lobby.console(), tr!("Type a question, such as 503 - 278 or 3/4 of 20."));
    // Each reply is tried at once, so that a bad one is asked for again.
    let tried = |question: &str, said: Option<&str>| {
        let args = ExplainArgs::new(question, said);
        args.check().map(|()| args)
    };
    loop {
        let read = |reply: &str| match reply.trim() {
            "" => Ok(None),
            question => tried(question, None).map(|_| Some(question.to_owned())),
        };
        let prompt = tr!("The question (Enter to go back):");
        let Some(question) = steps::ask(console, &prompt, &advice, read)? else { return Ok(()) };
        let read = |said: &str| tried(&question, Some(said.trim()).filter(|it| !it.is_empty()));
        let prompt = tr!("The answer that was given (or Enter):");
        let args =
            steps::ask(console, &prompt, &tr!("Type it, and I will look for the slip."), read)?;
        explain::run(console, &args)?;
        console.say("")?;
    }
}
