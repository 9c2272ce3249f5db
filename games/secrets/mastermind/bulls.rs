//! Bulls and Cows: Mastermind with ten digits for colours, and no repeats.

use super::code::COLOURS;
use super::code::Notation;
use super::{GUESS_COUNT, Mastermind, Size};
use crate::api::blocks::{Review, View};
use crate::api::{Description, Game, Hint, Level, Move, Par, Rng, Secret, Settings, Verdict};
use crate::text::{Refusal, msg, noun, refuse, tr, typed};

static DESCRIPTION: Description = Description {
    levels: &[
        Level::new(msg!("beginner"), msg!("3 digits")).known_as("easy"),
        Level::new(msg!("classic"), msg!("4 digits")).known_as("medium"),
        Level::new(msg!("advanced"), msg!("5 digits")).known_as("hard"),
    ],
    default_level: 2,
    has_amounts: false,
    options: &[GUESS_COUNT],
    par: Some(Par::Moves(&[19, 20, 23])),
    ..Description::new(
        msg!("bulls"),
        msg!("bulls and cows"),
        msg!(
            "Find my number. Its digits are all different, and it may start with 0.\n\
         A bull is a right digit in the right place.\n\
         A cow is a right digit that belongs in another place."
        ),
    )
    .guessing(Secret::new(noun("number")), super::guesses)
};

/// For each level, the digits.
const LEVELS: [usize; 3] = [3, 4, 5];

/// One secret number.
pub struct Bulls(Mastermind);

fn size(digits: usize) -> Size {
    Size { notation: Notation::Digits, ..Size::new(digits, COLOURS.len()).without_repeats() }
}

impl Bulls {
    /// The size that the `settings` of Bulls and Cows ask for.
    pub(super) fn size(settings: &Settings) -> Size {
        size(LEVELS[settings.level() - 1])
    }
}

impl Game for Bulls {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        Self(Mastermind::deal(Self::size(settings), rng))
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        self.0.check_answer(answer)
    }

    fn question(&self) -> String {
        self.0.question()
    }

    fn solution(&self) -> String {
        self.0.solution()
    }

    fn check_options(settings: Settings) -> Result<Settings, Refusal> {
        Ok(super::without_usual_guesses(settings))
    }

    fn hint(&self, moves: &[Move]) -> Result<Hint, Refusal> {
        self.0.hint(moves)
    }

    fn review(&self, moves: &[Move]) -> Option<Review> {
        self.0.review(moves)
    }

    fn view(&self, moves: &[Move], typed: &str) -> View {
        self.0.view(moves, typed)
    }
}

/// Explains, digit by digit, the feedback for the text `SECRET GUESS`.
pub(crate) fn explain_feedback(question: &str) -> Result<(Vec<String>, String), Refusal> {
    let question = typed::question(question);
    let (size, secret, guess) = match Vec::from_iter(typed::items(&question))[..] {
        [secret, guess] if secret.len() == guess.len() && LEVELS.contains(&secret.len()) => {
            (size(secret.len()), secret, guess)
        }
        _ => {
            refuse!("Give the secret and the guess, of the same length from 3 to 5: 0834 1843")
        }
    };
    let feedback = size.parse_code(secret)?.score(&size.parse_code(guess)?);
    let mut working = vec![tr!("Secret {secret}, guess {guess}.", secret, guess)];
    working.extend(guess.char_indices().map(|(place, digit)| match secret.find(digit) {
        Some(at) if at == place => tr!("{digit} is a bull: the secret has it here.", digit),
        Some(at) => {
            tr!("{digit} is a cow: the secret has it in place {place}.", digit, place = at + 1)
        }
        None => tr!("{digit} is nothing: the secret has no {digit}.", digit),
    }));
    Ok((working, size.clue(feedback)))
}
