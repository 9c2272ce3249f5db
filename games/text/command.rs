//! The words that a player can type instead of an answer.

use super::typed;
use crate::text::{msg, translated};

/// A request that is not an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Help with the next move.
    Hint,
    /// What has been played so far.
    History,
    /// A look at the secret.
    Cheat,
    /// Takes back the last step.
    Undo,
    /// Makes again the step that was last taken back.
    Redo,
    /// Goes back to the start of the puzzle, as one step.
    Restart,
    /// Ends the round, and shows the solution.
    GiveUp,
    /// The rules and the commands.
    Help,
    /// Leaves the game.
    Quit,
}

impl Command {
    const ALL: [Self; 9] = [
        Self::Hint,
        Self::History,
        Self::Cheat,
        Self::Undo,
        Self::Redo,
        Self::Restart,
        Self::GiveUp,
        Self::Help,
        Self::Quit,
    ];
    /// The commands that every game takes.
    const EVERYWHERE: [Self; 4] = [Self::Hint, Self::History, Self::Help, Self::Quit];

    /// Every way to type it, the full word first.
    pub const fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Hint => &[msg!("hint")],
            Self::History => &[msg!("history"), "h"],
            Self::Cheat => &[msg!("cheat"), "c"],
            Self::Undo => &[msg!("undo"), "u"],
            Self::Redo => &[msg!("redo")],
            Self::Restart => &[msg!("restart")],
            Self::GiveUp => &[msg!("give up")],
            Self::Help => &[msg!("help"), "?"],
            Self::Quit => &[msg!("quit"), "q", "exit"],
        }
    }

    /// The full word.
    pub const fn word(self) -> &'static str {
        self.spellings()[0]
    }

    /// The full word in the player's language, and then every English spelling.
    fn all_spellings(self) -> impl Iterator<Item = String> {
        [translated(self.word())]
            .into_iter()
            .chain(self.spellings().iter().map(|it| it.to_string()))
    }

    /// The command that was typed, if it was one.
    pub fn read(typed: &str) -> Option<Self> {
        let typed = typed::normalise(typed);
        Self::ALL.into_iter().find(|command| command.all_spellings().any(|it| it == typed))
    }

    /// The command that `word` is, or is one slip of the fingers from.
    pub(crate) fn near(word: &str) -> Option<Self> {
        let is_near = |spelling: String| spelling.len() > 1 && typed::is_near(word, &spelling);
        Self::ALL.into_iter().find(|command| command.all_spellings().any(is_near))
    }

    /// Whether more letters could make `typed` a command that every game takes.
    pub fn starts_with(typed: &str) -> bool {
        let mut spellings = Self::EVERYWHERE.iter().flat_map(|command| command.all_spellings());
        spellings.any(|spelling| spelling.starts_with(typed))
    }
}
