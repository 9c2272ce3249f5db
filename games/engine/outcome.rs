//! How a game ended.

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Every round was won.
    Won,
    /// A lost round ended it.
    Lost,
    /// Every round was played, and some were lost.
    Completed,
    /// The countdown ran out.
    TimeUp,
    /// The player left.
    Quit,
}
