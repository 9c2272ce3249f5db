//! What a player can do with a question, and what comes of it.

use crate::text::{Command, Refusal, quote, tr, typed, yes_no};

/// One step of a round.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// The player answered.
    Answer(Verdict),
    /// The player changed the position, as this says in its standard spelling.
    Step(String),
    /// The player wrote on a grid. The move holds the sheet as it then is, so that a long game
    /// need not be played through again at each move.
    Written {
        /// What was typed, in its standard spelling.
        input: String,
        /// All that has been written so far.
        sheet: Sheet,
    },
    /// The player changed the position, and the game made a move of its own.
    Exchange {
        /// What was typed, in its standard spelling.
        input: String,
        /// The game's move, which is kept so that it is searched for only once.
        reply: String,
    },
    /// The player took a hint.
    Hint(Hint),
    /// The player looked at the secret.
    Cheat,
}

impl Move {
    /// The verdict, if this move was an answer.
    pub fn verdict(&self) -> Option<&Verdict> {
        match self {
            Self::Answer(verdict) => Some(verdict),
            _ => None,
        }
    }

    /// The verdict, if this move was an answer other than giving up.
    pub fn guess(&self) -> Option<&Verdict> {
        self.verdict().filter(|_| !self.gives_up())
    }

    /// Whether it is [giving up](Verdict::giving_up).
    pub fn gives_up(&self) -> bool {
        self.verdict().is_some_and(|verdict| verdict.answer == Command::GiveUp.word())
    }

    /// What is typed to make this move.
    pub fn input(&self) -> &str {
        match self {
            Self::Answer(Verdict { answer: input, .. })
            | Self::Step(input)
            | Self::Written { input, .. }
            | Self::Exchange { input, .. } => input,
            Self::Hint(_) => Command::Hint.word(),
            Self::Cheat => Command::Cheat.word(),
        }
    }

    /// The hint that `moves` end with. A first hint only points the way, and one that follows it
    /// at once gives a step.
    pub(crate) fn last_hint(moves: &[Self]) -> Option<&Hint> {
        if let Some(Self::Hint(hint)) = moves.last() { Some(hint) } else { None }
    }

    /// Whether it changes the position, and so can be taken back.
    pub fn is_a_step(&self) -> bool {
        matches!(self, Self::Step(_) | Self::Written { .. } | Self::Exchange { .. })
    }

    pub(crate) fn assists(&self) -> bool {
        matches!(self, Self::Cheat | Self::Hint(Hint { costs_attempt: false, .. }))
    }

    pub(crate) fn costs_attempt(&self) -> bool {
        self.guess().is_some() || matches!(self, Self::Hint(Hint { costs_attempt: true, .. }))
    }
}

/// What the player has written on a grid, square by square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The digits, with 0 for none.
    pub entries: Vec<u8>,
    /// The pencil marks, with a bit for each digit.
    pub marks: Vec<u16>,
}

/// A game's judgement of one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    /// The answer in its one standard spelling: `1600` for `1,600`.
    pub answer: String,
    /// Whether it is right.
    pub correct: bool,
    /// Whether it ends the round with neither a win nor a loss.
    pub is_draw: bool,
    /// What a wrong guess reveals about a secret.
    pub clue: Option<String>,
    /// How the input was understood, where that may surprise.
    pub note: Option<String>,
}

impl Verdict {
    /// A verdict on `answer`, which is given in its standard spelling.
    pub fn new(answer: impl Into<String>, correct: bool) -> Self {
        Self { answer: answer.into(), correct, is_draw: false, clue: None, note: None }
    }

    /// The verdict on an `answer` that ends the round with neither a win nor a loss.
    pub fn draw(answer: impl Into<String>) -> Self {
        Self { is_draw: true, ..Self::new(answer, false) }
    }

    /// The verdict on a puzzle that the player has given up.
    pub fn giving_up() -> Self {
        Self::new(Command::GiveUp.word(), false)
    }

    /// The same verdict, with a clue if the answer was wrong.
    #[must_use]
    pub fn with_clue(self, clue: impl Into<String>) -> Self {
        Self { clue: (!self.correct).then(|| clue.into()), ..self }
    }

    /// Judges the answer to a question whose `solution` is a whole number.
    ///
    /// # Errors
    /// If `answer` is not one whole number.
    pub fn of_number(answer: &str, solution: i64) -> Result<Self, Refusal> {
        typed::number(answer).map(|number| Self::new(number.to_string(), number == solution))
    }

    /// Judges the answer to a yes/no question. Any word but yes counts as no.
    ///
    /// # Errors
    /// If `answer` is not a word, or may be a mistyped yes or command.
    pub fn of_yes_no(answer: &str, solution: bool) -> Result<Self, Refusal> {
        Self::of_yes_no_or(&[], answer, solution)
    }

    /// The same, where the quiz has words of its own for yes (true) and for no (false).
    pub(crate) fn of_yes_no_or(
        own_words: &[(&str, bool)],
        answer: &str,
        solution: bool,
    ) -> Result<Self, Refusal> {
        let said = yes_no::read(answer, own_words)?;
        let note =
            said.is_none().then(|| tr!("I took {answer} as \"no\".", answer = quote(answer)));
        let yes = said == Some(true);
        Ok(Self { note, ..Self::new(typed::yes_no_word(yes), yes == solution) })
    }
}

/// Help with a question.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// What to tell the player.
    pub lines: Vec<String>,
    /// A hint is either paid for with an attempt or marks the round as assisted.
    pub costs_attempt: bool,
    /// The squares of a grid that it speaks of.
    pub lit: Vec<usize>,
}

impl Hint {
    /// A hint that marks the round as assisted.
    pub fn free(text: impl AsRef<str>) -> Self {
        Self {
            lines: text.as_ref().lines().map(str::to_owned).collect(),
            costs_attempt: false,
            lit: Vec::new(),
        }
    }

    /// The same hint, ending with the fixed line that gives what to type.
    #[must_use]
    pub fn with_best_move(mut self, input: impl std::fmt::Display) -> Self {
        self.lines.push(tr!("Best move: {input}", input));
        self
    }

    /// A hint that costs an attempt, and so is fair play.
    pub fn paid(text: impl AsRef<str>) -> Self {
        Self { costs_attempt: true, ..Self::free(text) }
    }
}
