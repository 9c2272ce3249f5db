//! A quiz whose levels are neither numbers nor ten.

use std::time::Duration;

use brain_games::coach::{Levels, Tutor};
use brain_games::engine::{Limits, Session};
use brain_games::training::Subject;
use brain_games::{Description, Entry, Game, Level, Refusal, Rng, Settings, Verdict};

static LEVELS: [Level; 4] = [
    Level::new("ones", ""),
    Level::new("tens", ""),
    Level::new("hundreds", ""),
    Level::new("thousands", ""),
];
static DESCRIPTION: Description = {
    let mut game = Description::new("double", "doubling", "Double the number.");
    game.levels = &LEVELS;
    game.default_level = 1;
    game
};

struct Double(i64);

impl Game for Double {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        Self(rng.between(1..=10_i64.pow(settings.level() as u32)))
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        Verdict::of_number(answer, 2 * self.0)
    }

    fn question(&self) -> String {
        self.0.to_string()
    }

    fn solution(&self) -> String {
        (2 * self.0).to_string()
    }
}

/// The rating of a newcomer to `game` before and after a long run with no miss, and the level
/// of the last question.
fn climb(game: Entry) -> (i64, i64, &'static str) {
    let subjects = [Subject { game, rated: Vec::new() }];
    let tutor = Tutor::new(Box::new(Levels::new(&subjects, None)), 0, 1);
    let mut session = Session::new(tutor, Limits::forgiving(Some(100)));
    while let Some(round) = session.current() {
        session.submit(&round.question.solution(), Duration::ZERO);
    }
    let [before, after] = [&[], session.played()].map(|played| subjects[0].rating(played).points());
    (before, after, session.played()[99].question.settings().level_name())
}

#[test]
fn a_quiz_with_four_named_levels_is_rated_on_the_same_scale_as_the_others() {
    let (start, end, level) = climb(Entry::of::<Double>());
    assert_eq!((start, level), (climb(crate::game("gcd")).0, "thousands"));
    assert!(end >= 1500, "{end}");
}

#[test]
fn a_stored_level_name_gives_back_its_number() {
    assert_eq!(
        Settings::restore(Entry::of::<Double>(), "hundreds", "").unwrap().named_level(),
        Some(3)
    );
    assert_eq!(
        Settings::restore(crate::game("guess"), "custom", "--max 9").unwrap().named_level(),
        None
    );
    assert_eq!(Settings::restore(crate::game("calc"), "review", "").unwrap().named_level(), None);
}

#[test]
fn a_game_with_few_levels_and_no_default_starts_at_its_last() {
    let mut game = Description::new("double", "doubling", "Double the number.");
    game.levels = &LEVELS;
    assert_eq!(game.usual_level(), 4);
}
