//! Find a hidden equation from the marks that each guess gets.

mod secrets;
mod solver;

use super::review::exact_and_misplaced;
use crate::api::blocks::{Block, Board, Cell, Pip, Review, Row, View};
use crate::api::{Description, Game, Hint, Level, Move, Par, Rng, Secret, Settings, Verdict};
use crate::secrets::review::{self, Trial, Turn};
use crate::text::{Refusal, list, msg, noun, tr};
use secrets::{KEYS, Text, are_alike, text_of, written};
use solver::{SIZES, Size, mark};

static DESCRIPTION: Description = Description {
    levels: &[
        Level::new(msg!("mini"), msg!("6 characters, like 4*7=28")).known_as("easy"),
        Level::new(msg!("classic"), msg!("8 characters, like 52-34=18")).known_as("medium"),
    ],
    default_level: 2,
    rounds: 1,
    has_amounts: false,
    par: Some(Par::Moves(&[4, 4])),
    ..Description::new(
        msg!("equation"),
        msg!("find my equation"),
        msg!(
            "Find my equation in six guesses. Each guess must be a true one.\n\
         An exact character ● is in its place. A misplaced one ○ belongs elsewhere."
        ),
    )
    .guessing(Secret::new(noun("equation")), |_| GUESSES)
};

const GUESSES: u32 = 6;
const EXAMPLES: [&str; 2] = ["4*7=28", "52-34=18"];

/// One secret equation.
pub struct Equation {
    size: &'static Size,
    secret: Text,
}

/// For the level of `settings`, how many secrets the hints find in one guess, in two, and so on.
/// Only the very secret counts here, and not one in another order.
pub fn survey(settings: &Settings) -> Vec<usize> {
    let (size, mut found) = (&SIZES[settings.level() - 1], Vec::new());
    size.play_all(size.secrets(), 0, &mut found);
    found
}

fn guesses(moves: &[Move]) -> impl Iterator<Item = Text> {
    moves.iter().filter_map(Move::guess).map(|verdict| text_of(&verdict.answer))
}

fn cell(key: char, pip: Option<Pip>) -> Cell {
    let colour = pip.map(|pip| match pip {
        Pip::Exact => 77,
        Pip::Misplaced => 226,
        Pip::Absent => 246,
    });
    Cell { colour, ..Cell::new(key) }
}

impl Equation {
    fn row(&self, guess: &Text) -> Row {
        let marks = if are_alike(guess, &self.secret) {
            mark(guess, guess)
        } else {
            mark(&self.secret, guess)
        };
        let (pips, played) = (solver::pips(marks, self.size.length), written(guess));
        let places =
            |pip| Vec::from_iter((1..).zip(&pips).filter(|(_, it)| **it == pip).map(|(at, _)| at));
        let (exact, misplaced) = (places(Pip::Exact), places(Pip::Misplaced));
        let listed = |places: &[i32]| {
            if places.is_empty() { tr!("no places" => "none") } else { list(places, "and") }
        };
        Row {
            cells: played.chars().zip(&pips).map(|(key, &pip)| cell(key, Some(pip))).collect(),
            words: exact_and_misplaced(exact.len(), misplaced.len()),
            detail: Some(tr!(
                "Exact places: {exact}. Places of the misplaced: {misplaced}.",
                exact = listed(&exact),
                misplaced = listed(&misplaced)
            )),
            played,
            pips,
        }
    }

    fn narrowed(&self, candidates: &[Text], guess: &Text) -> Vec<Text> {
        let marks = mark(&self.secret, guess);
        candidates.iter().filter(|it| mark(it, guess) == marks).copied().collect()
    }
}

impl Game for Equation {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let size = &SIZES[settings.level() - 1];
        Self { size, secret: secrets::draw(size.length, rng) }
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        let guess = secrets::read(answer, self.size.length)?;
        let (row, is_right) = (self.row(&guess), are_alike(&guess, &self.secret));
        let note = (is_right && guess != self.secret)
            .then(|| tr!("Mine was {solution}, in another order.", solution = self.solution()));
        let clue = format!("{}\n{}", row.words, row.detail.unwrap_or_default());
        Ok(Verdict { note, ..Verdict::new(row.played, is_right).with_clue(clue) })
    }

    fn question(&self) -> String {
        tr!("I'm thinking of an equation of {length} characters.", length = self.size.length)
    }

    fn solution(&self) -> String {
        written(&self.secret)
    }

    fn hint(&self, moves: &[Move]) -> Result<Hint, Refusal> {
        let left =
            guesses(moves).fold(self.size.secrets().to_vec(), |left, it| self.narrowed(&left, &it));
        let best = self.size.best(&left);
        let mut lines = vec![
            tr!("{n} equation remains." | "{n} equations remain." % left.len()),
            tr!("Best guess: {guess}", guess = written(&best)),
        ];
        lines.extend(
            (!left.contains(&best))
                .then(|| tr!("It cannot be the equation, but its marks will tell you most.")),
        );
        Ok(Hint::free(lines.join("\n")))
    }

    fn review(&self, moves: &[Move]) -> Option<Review> {
        let (mut left, mut turns) = (self.size.secrets().to_vec(), Vec::new());
        for guess in guesses(moves) {
            let trial =
                |guess: &Text| Trial { answer: written(guess), split: solver::split(&left, guess) };
            let after = if are_alike(&guess, &self.secret) {
                vec![self.secret]
            } else {
                self.narrowed(&left, &guess)
            };
            turns.push(Turn {
                played: Some(trial(&guess)),
                best: trial(&self.size.best(&left)).unless_matched_by(Some(trial(&guess))),
                overlooked: None,
                before: left.len() as u64,
                after: after.len() as u64,
            });
            left = after;
        }
        review::of(turns, moves, "equation")
    }

    fn view(&self, moves: &[Move], typed: &str) -> View {
        let rows = Vec::from_iter(guesses(moves).map(|guess| self.row(&guess)));
        let key = |key: char| {
            let marked = rows.iter().flat_map(|row| row.played.chars().zip(&row.pips));
            let known = marked.filter(|(it, _)| *it == key).map(|(_, &pip)| pip).min();
            let text = format!("{key}{}", known.map_or(' ', Pip::symbol));
            Cell { text, ..cell(key, known) }
        };
        let aids = vec![Block::Cells(String::new(), vec![KEYS.chars().map(key).collect()])];
        let (keys, places) = (secrets::keys_of(typed), self.size.length);
        let typed = keys.chars().take_while(|&key| KEYS.contains(key)).take(places).map(Cell::new);
        let board = Board { rows, places, typed: typed.collect(), aids, ..Board::default() };
        let example = EXAMPLES.into_iter().find(|it| it.len() == places).unwrap_or_default();
        let legend = vec![tr!("A guess looks like this: {example}", example)];
        View { legend, ..View::of_text(self.question()) }.with_board(board)
    }
}
