//! Find a secret number from its direction and how near each guess came.

mod candidates;
mod zones;

use crate::api::blocks::{Block, Board, NumberLine, Review, View};
use crate::api::{
    Description, Game, GameOption, Hint, Level, Move, Par, Ranking, Rng, Secret, Settings, Takes,
    Verdict,
};
use crate::secrets::review::{self, Split, Trial, Turn};
use crate::text::{Command, Refusal, msg, noun, refuse, tr, typed};
use candidates::{Candidates, Constraint};
use zones::Zones;

const MAX: GameOption = GameOption {
    replaces_level: true,
    ..GameOption::new(msg!("max"), msg!("The highest number"), Takes::Number(2, 1_000_000_000))
};
const NO_ZONES: GameOption = GameOption::new(
    msg!("no-zones"),
    msg!("Only higher or lower, with enough guesses to halve"),
    Takes::Nothing,
);

static DESCRIPTION: Description = Description {
    aliases: &["number-guess"],
    ranking: Ranking::FewestGuesses,
    commands: &[Command::GiveUp],
    levels: &[
        Level::new(msg!("classic"), msg!("1 to 10 in 3 guesses")),
        Level::new(msg!("easy"), msg!("1 to 50 in 10 guesses")),
        Level::new(msg!("medium"), msg!("1 to 100 in 7 guesses")),
        Level::new(msg!("hard"), msg!("1 to 200 in 5 guesses")),
    ],
    default_level: 1,
    options: &[MAX, NO_ZONES],
    par: Some(Par::Moves(&[8, 12, 13, 13])),
    ..Description::new(
        msg!("guess"),
        msg!("find my number"),
        msg!(
            "Find my number. After each miss I say which way to go.\n\
         A hint tells you a fact about the number, and costs one guess."
        ),
    )
    .guessing(Secret::new(noun("number")), guesses)
};

/// For each level: the highest number, and the guesses allowed.
const LEVELS: [(i64, u32); 4] = [(10, 3), (50, 10), (100, 7), (200, 5)];

pub(crate) struct Guess {
    secret: i64,
    max: i64,
    zones: Zones,
}

fn guessed(made: &Move) -> Option<i64> {
    made.guess()?.answer.parse().ok()
}

/// How many guesses find any number up to `max` by halving.
fn enough_to_halve(max: i64) -> u32 {
    max.ilog2() + 1
}

fn highest(settings: &Settings) -> i64 {
    settings.values(&MAX).first().copied().unwrap_or(LEVELS[settings.level() - 1].0)
}

fn guesses(settings: &Settings) -> u32 {
    let (of_level, to_halve) = (LEVELS[settings.level() - 1].1, enough_to_halve(highest(settings)));
    match (settings.has(&MAX), settings.has(&NO_ZONES)) {
        (true, _) => to_halve,
        // Some levels count on the zones, so guesses are added until skill is enough to win.
        (_, true) => of_level.max(to_halve),
        _ => of_level,
    }
}

impl Guess {
    fn clue(&self, wrong: i64) -> String {
        let direction = if self.secret > wrong { tr!("It's higher.") } else { tr!("It's lower.") };
        match self.zones.at((self.secret - wrong).abs()) {
            Some(zone) => format!("{direction} {zone}"),
            None => direction,
        }
    }

    /// What the player learned from `made`.
    fn fact_from(&self, made: &Move, before: &Candidates) -> Option<Constraint> {
        if let Move::Hint(_) = made {
            return before.most_helpful_fact(self.secret);
        }
        let band = self.zones.bands(guessed(made)?).find(|band| band.contains(&self.secret));
        Some(Constraint::Within(band.unwrap_or(self.secret..=self.secret)))
    }

    fn candidates_after(&self, moves: &[Move]) -> Candidates {
        moves.iter().fold(Candidates::up_to(self.max), |left, made| {
            self.fact_from(made, &left).map_or(left.clone(), |fact| left.given(&fact))
        })
    }

    fn split(&self, left: &Candidates, guess: i64) -> Split {
        let groups =
            self.zones.bands(guess).map(|band| left.given(&Constraint::Within(band)).count());
        Split { misses: groups.collect(), can_win: left.contains(guess) }
    }

    fn best_guess(&self, left: &Candidates) -> Option<i64> {
        let rated = left.spread().map(|guess| (self.split(left, guess).doubt(), guess));
        rated.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, guess)| guess)
    }
}

impl Game for Guess {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let max = highest(settings);
        let zones = if settings.has(&NO_ZONES) { Zones::none(max) } else { Zones::for_range(max) };
        Self { secret: rng.between(1..=max), max, zones }
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        let max = self.max;
        let guess = typed::number_or(answer, || tr!("Type one from 1 to {max}.", max))?;
        if !(1..=self.max).contains(&guess) {
            refuse!("{guess} is out of range. Type a number from 1 to {max}.", guess, max);
        }
        Ok(Verdict::new(guess.to_string(), guess == self.secret).with_clue(self.clue(guess)))
    }

    fn question(&self) -> String {
        tr!("I'm thinking of a number between 1 and {max}.", max = self.max)
    }

    fn solution(&self) -> String {
        self.secret.to_string()
    }

    fn hint(&self, moves: &[Move]) -> Result<Hint, Refusal> {
        match self.candidates_after(moves).most_helpful_fact(self.secret) {
            Some(fact) => Ok(Hint::paid(fact.to_string())),
            None => refuse!("No fact of mine would narrow it down any more. Take a guess."),
        }
    }

    fn review(&self, moves: &[Move]) -> Option<Review> {
        let mut left = Candidates::up_to(self.max);
        let (mut facts, mut turns) = (Vec::<Constraint>::new(), Vec::new());
        for made in moves {
            let Some(fact) = self.fact_from(made, &left) else { continue };
            let after = left.given(&fact);
            let trial =
                |guess: i64| Trial { answer: guess.to_string(), split: self.split(&left, guess) };
            let guess = guessed(made);
            turns.push(Turn {
                played: guess.map(trial),
                best: trial(self.best_guess(&left).unwrap_or(self.secret))
                    .unless_matched_by(guess.map(trial)),
                overlooked: guess.and_then(|guess| candidates::overlooked(&facts, guess)),
                before: left.count(),
                after: after.count(),
            });
            facts.push(fact);
            left = after;
        }
        review::of(turns, moves, "number")
    }

    fn view(&self, moves: &[Move], _: &str) -> View {
        let misses = moves.iter().filter_map(guessed).filter(|&guess| guess != self.secret);
        let (below, above) = misses.partition(|&guess| guess < self.secret);
        let open = self.candidates_after(moves).range();
        let proved = (open != (1..=self.max)).then(|| match open.clone().into_inner() {
            (low, high) if low == high => tr!("Only one number is left."),
            _ => Constraint::Within(open.clone()).to_string(),
        });
        let line = Block::NumberLine(NumberLine { all: 1..=self.max, open, below, above });
        let board = Board {
            aids: [line].into_iter().chain(proved.map(Block::Note)).collect(),
            ..Board::of(moves)
        };
        View { legend: self.zones.legend(), ..View::of_text(self.question()) }.with_board(board)
    }
}
