//! All that the player sees of a round.

use std::time::Duration;

use super::{Block, Board, Part};

/// A round as the player sees it. Start from [`View::of`] or [`View::of_text`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    /// The pieces of the question, for a front end to lay out in its own way.
    pub question: Vec<Part>,
    /// The shape of the answer, with [`Part::Unknown`] for each number that it takes.
    pub answer: Vec<Part>,
    /// What the player needs in order to answer, or to read the clues.
    pub legend: Vec<String>,
    /// Where the round stands, if it takes more than one move.
    pub board: Option<Board>,
    /// What a terminal shows for a time, in place of the question.
    pub showing: Option<Showing>,
    /// What the moves have scored, in a game where a near miss counts for something.
    pub points: Option<u32>,
}

impl View {
    /// Only a question, whose answer is one number.
    pub fn of(question: Vec<Part>) -> Self {
        let (legend, board, showing, points) = Default::default();
        Self { question, answer: vec![Part::Unknown], legend, board, showing, points }
    }

    /// Only a question in words.
    pub fn of_text(question: String) -> Self {
        Self::of(vec![Part::Text(question)])
    }

    /// The same view with `board`.
    #[must_use]
    pub fn with_board(self, board: Board) -> Self {
        Self { board: Some(board), ..self }
    }
}

/// Slides that follow one another and are then gone. Plain lines cannot hide anything, so they
/// give the question as text, and the round counts as assisted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Showing {
    /// What to do, which stands beside the slides.
    pub task: String,
    /// In order. Their times start anew after each move.
    pub slides: Vec<Slide>,
    /// Whether the move is made while they show, so that their end is its deadline. Otherwise keys
    /// count for nothing until then.
    pub is_answered_meanwhile: bool,
}

/// One thing that is shown for a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    /// None make a blank.
    pub blocks: Vec<Block>,
    /// How long it stays.
    pub time: Duration,
}

impl Showing {
    /// How long all of the slides take.
    pub fn time(&self) -> Duration {
        self.slides.iter().map(|slide| slide.time).sum()
    }

    /// The slide that shows after `elapsed`, and how much longer it does.
    pub fn at(&self, elapsed: Duration) -> Option<(&Slide, Duration)> {
        let mut end = Duration::ZERO;
        self.slides.iter().find_map(|slide| {
            end += slide.time;
            (elapsed < end).then(|| (slide, end - elapsed))
        })
    }
}
