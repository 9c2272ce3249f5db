//! Games that the library has never heard of.

#[path = "../support/lights.rs"]
mod lights;

use std::time::Duration;

use brain_games::engine::{Deck, Event, Input, Limits, Outcome, Session};
use brain_games::{Description, Entry, Game, Refusal, Rng, Settings, Verdict};

static DESCRIPTION: Description = Description::new("root", "square roots", "Give the square root.");

struct Root(i64);

impl Game for Root {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        Self(rng.between(2..=8 + 4 * settings.level() as i64))
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        Verdict::of_number(answer, self.0)
    }

    fn question(&self) -> String {
        (self.0 * self.0).to_string()
    }

    fn solution(&self) -> String {
        self.0.to_string()
    }
}

#[test]
fn a_game_from_outside_the_library_runs_on_the_engine() {
    let settings = Entry::of::<Root>().settings().with_level("hard").unwrap();
    let mut session = Session::new(Deck::new([settings], 9), Limits::default());
    assert!(matches!(session.submit("hint", Duration::ZERO), Event::Refused(_)));
    while let Some(round) = session.current() {
        let square: i64 = round.question.question().parse().unwrap();
        session.submit(&square.isqrt().to_string(), Duration::ZERO);
    }
    assert_eq!((session.played().len(), session.outcome()), (3, Some(Outcome::Won)));
}

#[test]
fn a_puzzle_from_outside_has_steps_undo_a_partial_score_and_a_replay() {
    let deck = || Deck::new([Entry::of::<lights::Lights>().settings()], 9);
    let mut session = Session::new(deck(), Limits::default());
    let mut submit = |input| session.submit(input, Duration::ZERO);
    assert!(matches!(submit("undo"), Event::Refused(_)));
    assert_eq!([submit("1"), submit("2")], [Event::Moved("1".into()), Event::Moved("2".into())]);
    assert_eq!(submit("u"), Event::Undone("2".into()));

    let mut resumed = Session::new(deck(), Limits::default());
    assert!(resumed.replay(session.inputs()));
    let Event::Finished(round) = resumed.submit("done", Duration::ZERO) else { panic!() };
    assert_eq!((round.is_won(), round.is_assisted(), round.points()), (false, false, Some(3)));
}

/// Any answer but the right one is a draw.
struct Toss;

impl Game for Toss {
    fn description() -> &'static Description {
        static TOSS: Description = Description::new("toss", "heads or tails", "Call the toss.");
        &TOSS
    }

    fn generate_question(_: &Settings, _: &mut Rng) -> Self {
        Self
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        Ok(if answer == "heads" { Verdict::new(answer, true) } else { Verdict::draw(answer) })
    }

    fn question(&self) -> String {
        "Heads or tails?".to_owned()
    }

    fn solution(&self) -> String {
        "heads".to_owned()
    }
}

#[test]
fn a_draw_is_neither_a_win_nor_a_loss() {
    let deck = Deck::new([Entry::of::<Toss>().settings()], 1);
    let mut session = Session::new(deck, Limits::default());
    for input in ["heads", "edge", "heads"] {
        let shown = session.step(Input::Line(input), Duration::ZERO).show;
        assert!(!shown.iter().any(|event| matches!(event, Event::Explained(_))));
    }
    assert_eq!(
        Vec::from_iter(session.played().iter().map(|it| it.is_drawn())),
        [false, true, false]
    );
    assert_eq!(session.outcome(), Some(Outcome::Completed));
}

#[test]
fn moves_that_timed_out_are_played_again_as_they_went() {
    let start =
        || Session::new(Deck::new([Entry::of::<Root>().settings()], 9), Limits::forgiving(None));
    let (mut session, mut resumed) = (start(), start());
    let right = session.current().unwrap().question.solution();
    for typed in [&right, "", "999"] {
        session.step(Input::TimedOut(typed), Duration::ZERO);
    }
    assert!(resumed.replay(session.inputs()));
    let went = resumed.played().iter().map(|round| (round.is_won(), round.attempts()));
    assert_eq!(Vec::from_iter(went), [(true, 1), (false, 0), (false, 1)]);
    assert_eq!(resumed.current().unwrap().question, session.current().unwrap().question);
}
