//! Where a question came from.

/// Why a question is asked. Only one from a level says how good the player is at that level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It was dealt from a level, with or without options.
    Level,
    /// It is from the standard sprint's mix, which is none of the levels.
    StandardSprint,
    /// It was asked before, or was read from text.
    SecondTry,
    /// It is from the paper of a named exam.
    Exam,
}

impl Origin {
    pub(super) const ALL: [Self; 4] =
        [Self::Level, Self::StandardSprint, Self::SecondTry, Self::Exam];

    /// What is stored in place of the level's name. Released records hold these words.
    pub(super) fn stored_name(self) -> Option<&'static str> {
        match self {
            Self::Level => None,
            Self::StandardSprint => Some("drill"),
            Self::SecondTry => Some("review"),
            Self::Exam => Some("exam"),
        }
    }
}
