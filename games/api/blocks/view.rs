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
    /// How many moves the player has made, in a game that counts them.
    pub moves: Option<u32>,
}

impl View {
    /// Only a question, whose answer is one number.
    pub fn of(question: Vec<Part>) -> Self {
        let (legend, board, showing, points, moves) = Default::default();
        Self { question, answer: vec![Part::Unknown], legend, board, showing, points, moves }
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
    /// What to do. It stands beside the slides, or is asked after them.
    pub task: String,
    /// In order. The first is a pause, and their times start anew after each move.
    pub slides: Vec<Slide>,
    /// When the move is made.
    pub answered: Answered,
}

/// When a player answers a [`Showing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answered {
    /// Once the slides are over. Keys count for nothing until then, and they show once a round.
    Afterwards,
    /// By the first of the game's keys. Without one, the round is lost.
    AtOnce,
    /// By all of the game's keys that are pressed before the slides end, if any.
    ByTheEnd,
}

/// One thing that is shown for a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slide {
    /// None makes a blank.
    pub block: Option<Block>,
    /// How long it stays.
    pub time: Duration,
}

impl Slide {
    /// An item.
    pub fn of(block: Block, time: Duration) -> Self {
        Self { block: Some(block), time }
    }

    /// A gap between items, in which only a `background` shows.
    pub fn pause(background: Option<Block>, time: Duration) -> Self {
        Self { block: background, time }
    }
}

impl Showing {
    /// How long the first pause takes.
    pub fn lead_in(&self) -> Duration {
        self.slides.first().map_or(Duration::ZERO, |slide| slide.time)
    }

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
