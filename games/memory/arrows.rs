//! Tell which way the middle arrow points, whatever its neighbours do.

use std::time::Duration;

use crate::api::blocks::{Answered, Block, Showing, Slide, View};
use crate::api::{
    Answering, Chance, Description, Game, Genre, Key, Level, Move, Par, Rng, Settings, Teaching,
    Verdict,
};
use crate::text::{Refusal, join, msg, refuse, tr, translated, typed};

const LEFT: &str = msg!("left");
const RIGHT: &str = msg!("right");

static DESCRIPTION: Description = Description {
    genre: Genre::Attention,
    answering: Answering::Keys(&[(Key::Left, LEFT), (Key::Right, RIGHT)]),
    blind_chance: Chance::OneIn(2),
    is_raced: true,
    levels: &Level::one_to_ten([
        msg!("all alike, 3 s each"),
        msg!("neighbours may disagree, 3 s"),
        msg!("neighbours may disagree, 2 s"),
        msg!("neighbours may disagree, 1.4 s"),
        msg!("neighbours may disagree, 1 s"),
        msg!("a sign reverses the rule, 2 s"),
        msg!("a sign reverses the rule, 1.5 s"),
        msg!("a sign reverses the rule, 1.2 s"),
        msg!("more signs, 1 s"),
        msg!("more signs, 0.8 s"),
    ]),
    default_level: 3,
    rounds: 20,
    par: Some(Par::Seconds(&[24, 20, 18, 17, 16, 15, 20, 18, 16, 15])),
    ..Description::new(
        msg!("arrows"),
        msg!("follow the middle arrow"),
        msg!("Which way does the middle arrow point, left or right? Ignore the others."),
    )
    .shown_once()
};

/// For each level: the percentage whose neighbours disagree, the percentage that are reversed, and
/// the milliseconds to answer in.
const LEVELS: [(u8, u8, u64); 10] = [
    (0, 0, 3000),
    (50, 0, 3000),
    (50, 0, 2000),
    (50, 0, 1400),
    (50, 0, 1000),
    (50, 25, 2000),
    (50, 25, 1500),
    (50, 25, 1200),
    (50, 50, 1000),
    (50, 50, 800),
];
/// The blank before each row, which parts two that are alike.
const BLANK: Duration = Duration::from_millis(300);

pub(crate) struct Arrows {
    points_left: bool,
    others_disagree: bool,
    is_reversed: bool,
    /// Whether its level has the sign at all.
    may_be_reversed: bool,
    limit: Duration,
}

fn way(is_left: bool) -> &'static str {
    if is_left { LEFT } else { RIGHT }
}

impl Arrows {
    /// The sign stands at both ends, so that the middle stays in the middle.
    fn row(&self) -> Vec<char> {
        let arrow = |is_left| if is_left { '<' } else { '>' };
        let (middle, other) =
            (arrow(self.points_left), arrow(self.points_left != self.others_disagree));
        let sign = self.is_reversed.then_some('!');
        sign.into_iter().chain([other, other, middle, other, other]).chain(sign).collect()
    }
}

impl Game for Arrows {
    fn description() -> &'static Description {
        &DESCRIPTION
    }

    fn generate_question(settings: &Settings, rng: &mut Rng) -> Self {
        let (disagreeing, reversed, milliseconds) = LEVELS[settings.level() - 1];
        Self {
            points_left: rng.chance(50),
            others_disagree: rng.chance(disagreeing),
            is_reversed: rng.chance(reversed),
            may_be_reversed: reversed > 0,
            limit: Duration::from_millis(milliseconds),
        }
    }

    fn check_answer(&self, answer: &str) -> Result<Verdict, Refusal> {
        let said = match typed::normalise(answer).as_str() {
            LEFT | "l" | "<" | "←" => LEFT,
            RIGHT | "r" | ">" | "→" => RIGHT,
            _ => refuse!("Type left or right."),
        };
        Ok(Verdict::new(said, said == self.solution()))
    }

    fn question(&self) -> String {
        join(self.row(), " ")
    }

    fn solution(&self) -> String {
        way(self.points_left != self.is_reversed).to_owned()
    }

    fn view(&self, _: &[Move], _: &str) -> View {
        let row = Block::Large(String::from_iter(self.row()));
        let slides = vec![Slide::pause(None, BLANK), Slide::of(row, self.limit)];
        let (task, legend) = match self.may_be_reversed {
            false => (tr!("Press ← or → as the middle arrow points."), None),
            true => (
                tr!("Press ← or → as the middle arrow points, but the other way with !"),
                Some(tr!("When the row has ! at its ends, answer the other way.")),
            ),
        };
        View {
            legend: Vec::from_iter(legend),
            showing: Some(Showing { task, slides, answered: Answered::AtOnce }),
            ..View::of_text(self.question())
        }
    }

    fn teaching(&self) -> Option<&dyn Teaching> {
        Some(self)
    }
}

impl Teaching for Arrows {
    fn explain(&self, wrong: Option<&str>) -> Vec<String> {
        let was = tr!(
            "It was {row} and the middle arrow pointed {way}.",
            row = self.question(),
            way = translated(way(self.points_left))
        );
        let lesson = match wrong {
            None => tr!("Rest a finger on each key, and your eyes on the middle of the screen."),
            _ if self.is_reversed => {
                tr!("The ! reversed the rule. Look at the ends before you press.")
            }
            _ if self.others_disagree => {
                tr!("Its neighbours lured you. Keep your eyes on the middle of the screen.")
            }
            _ if self.may_be_reversed => tr!("There was no ! this time. Take each row afresh."),
            _ => tr!("You pressed too soon. Wait until you have seen the row."),
        };
        vec![was, lesson]
    }
}
