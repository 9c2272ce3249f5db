//! Break a code of coloured pegs.

mod bulls;
mod clue;
mod coach;
mod code;
mod equal;
mod fault;
mod known;
mod notation;
mod solvable;
mod solver;
mod words;

use crate::api::blocks::{Board, Review, View};
use crate::api::{
    Description, Game, GameOption, Hint, Level, Move, Par, Rng, Secret, Settings, Takes, Verdict,
};
use crate::secrets::review;
use crate::text::{Refusal, msg, noun, refuse, tr};
pub use bulls::Bulls;
pub use coach::{advice, reasons, remaining};
pub use code::{Code, Feedback, Size};
pub use solvable::Solvable;
pub use solver::{Position, Solver, Strategy, Survey};
pub use words::Words;
pub(crate) use {bulls::explain_feedback as explain_bulls, coach::explain_feedback};

use crate::api::blocks::Judgement;

const USUAL_GUESSES: i64 = 12;

const PEG_COUNT: GameOption = GameOption {
    replaces_level: true,
    ..GameOption::new(msg!("pegs"), msg!("Pegs in the code"), Takes::Number(3, 8))
};
const COLOUR_COUNT: GameOption = GameOption {
    aliases: &["colours"],
    replaces_level: true,
    ..GameOption::new(msg!("colors"), msg!("Colours to choose from"), Takes::Number(2, 10))
};
const NO_REPEATS: GameOption = GameOption::new(
    msg!("no-repeats"),
    msg!("No colour twice in the code or in a guess"),
    Takes::Nothing,
);
const GUESS_COUNT: GameOption =
    GameOption::new(msg!("guesses"), msg!("Guesses allowed, in place of 12"), Takes::Number(1, 30));

const CODE: Secret = Secret {
    noun: noun("code"),
    palette: &[
        ('r', 203),
        ('g', 77),
        ('b', 75),
        ('y', 226),
        ('o', 208),
        ('p', 177),
        ('w', 231),
        ('t', 37),
        ('m', 199),
        ('s', 246),
    ],
};

static DESCRIPTION: Description = Description {
    levels: &[
        Level::new(msg!("beginner"), msg!("4 pegs, 4 colours")).known_as("easy"),
        Level::new(msg!("classic"), msg!("4 pegs, 6 colours")).known_as("medium"),
        Level::new(msg!("intermediate"), msg!("6 pegs, 5 colours")),
        Level::new(msg!("advanced"), msg!("8 pegs, 6 colours")).known_as("hard"),
    ],
    default_level: 1,
    has_amounts: false,
    options: &[PEG_COUNT, COLOUR_COUNT, NO_REPEATS, GUESS_COUNT],
    par: Some(Par::Moves(&[13, 16, 18, 24])),
    ..Description::new(
        msg!("mastermind"),
        msg!("break the code"),
        msg!(
            "Break my code of coloured pegs. Colours may repeat, unless I say otherwise.\n\
         An exact peg has the right colour in the right place.\n\
         A misplaced peg has a right colour, but belongs in another place."
        ),
    )
    .guessing(CODE, guesses)
};

/// For each level: the pegs and the colours.
const LEVELS: [(usize, usize); 4] = [(4, 4), (4, 6), (6, 5), (8, 6)];

/// One secret code.
pub struct Mastermind {
    size: Size,
    secret: Code,
}

impl Size {
    /// The size that Mastermind's `settings` ask for.
    pub fn of(settings: &Settings) -> Result<Self, Refusal> {
        let (pegs, colours) = LEVELS[settings.level() - 1];
        let chosen = |option| settings.values(option).first().map(|&value| value as usize);
        let size =
            Self::new(chosen(&PEG_COUNT).unwrap_or(pegs), chosen(&COLOUR_COUNT).unwrap_or(colours));
        if settings.has(&NO_REPEATS) { size.without_repeats() } else { size }.playable()
    }

    /// The review's percentage for these `guesses` at `secret`. A first guess that wins has none.
    pub fn skill<'a>(self, secret: &str, guesses: impl Iterator<Item = &'a str>) -> Option<u32> {
        let game = Mastermind { size: self, secret: self.parse_code(secret).ok()? };
        let moves = guesses.map(|guess| game.check_answer(guess).ok().map(Move::Answer));
        match game.review(&moves.collect::<Option<Vec<_>>>()?)?.verdict {
            Judgement::Rated { skill, .. } => Some(skill),
            _ => None,
        }
    }
}

/// Asking for the usual number of guesses changes nothing, so the round still counts for a board.
fn without_usual_guesses(settings: Settings) -> Settings {
    match settings.values(&GUESS_COUNT) {
        [USUAL_GUESSES] => settings.without(&GUESS_COUNT),
        _ => settings,
    }
}

fn guesses(settings: &Settings) -> u32 {
    *settings.values(&GUESS_COUNT).first().unwrap_or(&USUAL_GUESSES) as u32
}

impl Mastermind {
    fn deal(size: Size, rng: &mut Rng) -> Self {
        Self { size, secret: size.random_code(rng) }
    }

    /// Each guess so far, with its feedback.
    fn clues(&self, moves: &[Move]) -> Vec<(Code, Feedback)> {
        let guesses =
            moves.iter().filter_map(|made| self.size.parse_code(&made.guess()?.answer).ok());
        guesses.map(|guess| (guess, self.secret.score(&guess))).collect()
    }
}

impl Game for Mastermind {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let size = Size::of(settings).expect("check_options has refused any size that is too big");
        Self::deal(size, rng)
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        let guess = self.size.parse_code(answer)?;
        let clue = self.size.clue(self.secret.score(&guess));
        Ok(Verdict::new(self.size.write(guess), guess == self.secret).with_clue(clue))
    }

    fn question(&self) -> String {
        let size = self.size;
        let letters = size.game().shown(&size.letters());
        match size.notation {
            code::Notation::Colours => {
                tr!("I'm thinking of a code: {size} ({letters}).", size, letters)
            }
            code::Notation::Digits => {
                tr!("I'm thinking of a number: {size} ({letters}).", size, letters)
            }
        }
    }

    fn solution(&self) -> String {
        self.size.write(self.secret)
    }

    fn check_options(settings: Settings) -> Result<Settings, Refusal> {
        let settings = without_usual_guesses(settings);
        let size = Size::of(&settings)?;
        if !settings.has(&PEG_COUNT) && !settings.has(&COLOUR_COUNT) {
            return Ok(settings);
        }
        let mut levels = settings.game().levels().zip(LEVELS);
        match levels.find(|(_, shape)| *shape == (size.pegs, size.colours)) {
            Some((level, _)) => {
                settings.without(&PEG_COUNT).without(&COLOUR_COUNT).at_level(level.level())
            }
            None => Ok(settings
                .implying(&PEG_COUNT, size.pegs as i64)
                .implying(&COLOUR_COUNT, size.colours as i64)),
        }
    }

    fn hint(&self, moves: &[Move]) -> Result<Hint, Refusal> {
        match Position::from_clues(self.size, &self.clues(moves)) {
            Some(position) => Ok(Hint::free(advice(self.size, &position).join("\n"))),
            None => refuse!("No code fits those clues."),
        }
    }

    fn review(&self, moves: &[Move]) -> Option<Review> {
        review::of(coach::turns(self.size, &self.clues(moves)), moves, self.size.words().code)
    }

    fn view(&self, moves: &[Move], typed: &str) -> View {
        let ends = typed.char_indices().map(|(at, letter)| at + letter.len_utf8());
        let pegs = ends.rev().find_map(|end| self.size.parse_pegs(&typed[..end]).ok());
        let pegs = pegs.unwrap_or_default();
        let typed = self.size.cells(Code::new(&pegs[..pegs.len().min(self.size.pegs)]));
        let board = Board { typed, ..self.size.board(&self.clues(moves)) };
        View { legend: self.size.legend(), ..View::of_text(self.question()) }.with_board(board)
    }
}
