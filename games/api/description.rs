//! What a game says about itself. Menus, help and score boards are made from this.

use super::{Answering, GameOption, Genre, Par, Ranking, Settings, Turns};
use crate::text::{self, Command, msg};

/// A game's name, rules, levels and options.
///
/// Start from [`Description::new`], which makes a quiz. [`yes_or_no`](Self::yes_or_no),
/// [`guessing`](Self::guessing) and [`puzzle`](Self::puzzle) set the fields that usually go together.
///
/// ```
/// use brain_games::Description;
///
/// static SQUARE: Description = {
///     let mut game = Description::new("square", "spot the squares", "Is it a square?").yes_or_no();
///     game.rounds = 5;
///     game
/// };
/// assert_eq!(SQUARE.levels.len(), 10);
/// ```
#[derive(Debug)]
#[non_exhaustive]
pub struct Description {
    /// The subcommand, and the name under which rounds are stored.
    pub name: &'static str,
    /// Other names for the subcommand.
    pub aliases: &'static [&'static str],
    /// A few words for the menu.
    pub summary: &'static str,
    /// How to play, in lines of at most 80 columns.
    pub rules: &'static str,
    /// The instruction on a worksheet, for a game whose `rules` say what to type.
    pub rules_on_paper: &'static str,
    /// Its kind.
    pub genre: Genre,
    /// How a move is given.
    pub answering: Answering,
    /// The chance that an answer given without knowing is right.
    pub blind_chance: Chance,
    /// How many answers the player may try at a question with these settings.
    pub attempts: fn(&Settings) -> u32,
    /// Which of `undo`, `redo`, `restart`, `give up` and `cheat` it takes.
    pub commands: &'static [Command],
    /// When the turn passes, if several play.
    pub turns: Turns,
    /// What its leaderboard holds.
    pub ranking: Ranking,
    /// Whether its questions can be asked again, and mixed with others in training, tests and
    /// worksheets. It then needs [`Game::parse`](super::Game::parse).
    pub is_drilled: bool,
    /// Whether it can be played as a sprint.
    pub is_raced: bool,
    /// What it hides, if the player has to guess that.
    pub secret: Option<Secret>,
    /// The levels, which are numbered from 1.
    pub levels: &'static [Level],
    /// The number of the level that is played unless another is chosen.
    pub default_level: usize,
    /// What earns a star. Without a par, any win does that clears a level.
    pub par: Option<Par>,
    /// How many rounds make a game.
    pub rounds: u32,
    /// Whether its digits make amounts, which each language writes in its own way, and not codes.
    pub has_amounts: bool,
    /// Whether it is always written as at school: with × and ÷, and with the language's own times
    /// of day and mixed numbers in its answers.
    pub is_schoolwork: bool,
    /// The game's own flags.
    pub options: &'static [GameOption],
    /// What these settings will ask, for the player to read before a clock starts.
    pub outline: fn(&Settings) -> Vec<String>,
}

impl Description {
    /// A quiz with a number for an answer, levels 1 to 10 and no options.
    pub const fn new(name: &'static str, summary: &'static str, rules: &'static str) -> Self {
        Self {
            name,
            aliases: &[],
            summary,
            rules,
            rules_on_paper: rules,
            genre: Genre::Numbers,
            answering: Answering::Line,
            blind_chance: Chance::Negligible,
            attempts: |_| 1,
            commands: &[],
            turns: Turns::EachQuestion,
            ranking: Ranking::FastestGame,
            is_drilled: true,
            is_raced: true,
            secret: None,
            levels: &QUIZ_LEVELS,
            default_level: 5,
            par: None,
            rounds: 3,
            has_amounts: true,
            is_schoolwork: false,
            options: &[],
            outline: |settings| vec![settings.in_a_sentence()],
        }
    }

    /// The same quiz, answered yes or no.
    #[must_use]
    pub const fn yes_or_no(self) -> Self {
        Self { answering: Answering::YesOrNo, blind_chance: Chance::OneIn(2), ..self }
    }

    /// A game of several `attempts` at a `secret`, with a clue after each. It ranks by time.
    #[must_use]
    pub const fn guessing(self, secret: Secret, attempts: fn(&Settings) -> u32) -> Self {
        let (secret, ranking) = (Some(secret), Ranking::FastestRound);
        Self {
            secret,
            attempts,
            ranking,
            commands: &[Command::GiveUp, Command::Cheat],
            ..self.puzzle()
        }
    }

    /// A game of steps that change a position, and that can be undone.
    #[must_use]
    pub const fn puzzle(self) -> Self {
        Self {
            commands: &[Command::Undo, Command::Redo, Command::GiveUp],
            genre: Genre::Puzzles,
            turns: Turns::EachAttempt,
            ranking: Ranking::FastestPuzzle,
            ..self.shown_once()
        }
    }

    /// A puzzle of one round, whose grid is filled with digits.
    pub(crate) const fn logic_grid(self) -> Self {
        Self {
            genre: Genre::Logic,
            answering: Answering::Cursor { symbols: "1234567890", has_pencil: true },
            commands: &[Command::Undo, Command::Redo, Command::Restart, Command::GiveUp],
            default_level: 3,
            rounds: 1,
            has_amounts: false,
            ..self.puzzle()
        }
    }

    /// A game of one round on a board, which ranks by its moves.
    pub(crate) const fn counting_moves(self) -> Self {
        let (genre, ranking, has_amounts) = (Genre::Strategy, Ranking::FewestMoves, false);
        Self { genre, ranking, has_amounts, default_level: 3, rounds: 1, ..self.puzzle() }
    }

    /// The same game, whose questions are never asked again or mixed with those of others.
    #[must_use]
    pub const fn shown_once(self) -> Self {
        Self { is_drilled: false, is_raced: false, ..self }
    }

    /// The number of the default level, or of the last one if there are fewer.
    pub fn usual_level(&self) -> usize {
        self.default_level.min(self.levels.len())
    }

    /// Whether players who take turns share each question.
    pub fn is_shared(&self) -> bool {
        self.turns != Turns::EachQuestion
    }

    /// The colour of the peg `letter`, if the game has such a peg.
    pub fn colour_of(&self, letter: char) -> Option<u8> {
        self.secret?.palette.iter().find(|(known, _)| *known == letter).map(|&(_, colour)| colour)
    }

    /// An answer in its standard spelling, as the player's language writes it.
    pub fn shown(&self, answer: &str) -> String {
        match self.secret.filter(|secret| !secret.palette.is_empty()) {
            Some(_) => answer.chars().map(text::peg_letter).collect(),
            None if self.is_schoolwork => text::schoolwork(answer),
            None if self.has_amounts => text::answer(answer),
            None => answer.to_owned(),
        }
    }

    /// Whether every answer is yes or no.
    pub fn is_yes_no(&self) -> bool {
        self.answering == Answering::YesOrNo
    }
}

/// What a game hides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Secret {
    /// Its name, as in "The code was…".
    pub noun: &'static str,
    /// The colour of each peg letter, as an index into the 256-colour terminal palette.
    pub palette: &'static [(char, u8)],
}

impl Secret {
    /// A secret that has no colours.
    pub const fn new(noun: &'static str) -> Self {
        Self { noun, palette: &[] }
    }
}

/// One step of difficulty.
#[derive(Debug)]
#[non_exhaustive]
pub struct Level {
    /// What `--level` takes, and the name under which rounds are stored.
    pub name: &'static str,
    /// Another name for it.
    pub alias: Option<&'static str>,
    /// A few words for the menu.
    pub about: &'static str,
}

impl Level {
    /// A level with one name.
    pub const fn new(name: &'static str, about: &'static str) -> Self {
        Self { name, alias: None, about }
    }

    /// The word that menus and help show: its name, or its alias if the name is a number.
    pub fn word(&self) -> Option<&'static str> {
        if self.name.parse::<u8>().is_ok() { self.alias } else { Some(self.name) }
    }

    pub(crate) fn is_called(&self, name: &str) -> bool {
        self.name == name || self.alias == Some(name)
    }

    /// A quiz's usual levels, from what each of them holds.
    pub(crate) const fn one_to_ten(about: [&'static str; 10]) -> [Self; 10] {
        [
            Self::new("1", about[0]),
            Self::new("2", about[1]).known_as(msg!("easy")),
            Self::new("3", about[2]),
            Self::new("4", about[3]),
            Self::new("5", about[4]).known_as(msg!("medium")),
            Self::new("6", about[5]),
            Self::new("7", about[6]),
            Self::new("8", about[7]).known_as(msg!("hard")),
            Self::new("9", about[8]),
            Self::new("10", about[9]),
        ]
    }

    pub(crate) const fn known_as(self, alias: &'static str) -> Self {
        Self { alias: Some(alias), ..self }
    }
}

static QUIZ_LEVELS: [Level; 10] = Level::one_to_ten([""; 10]);

/// The chance that someone who does not know still answers rightly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chance {
    /// There are too many possible answers for luck to matter.
    Negligible,
    /// The answer is one of this many, which is at least two.
    OneIn(u8),
}

impl Chance {
    /// The chance as a share, from 0 to 1.
    pub fn probability(self) -> f64 {
        match self {
            Self::Negligible => 0.0,
            Self::OneIn(answers) => 1.0 / f64::from(answers),
        }
    }

    /// Whether there are so few possible answers that a player could gain by guessing.
    pub fn matters(self) -> bool {
        self != Self::Negligible
    }
}
