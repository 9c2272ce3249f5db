//! A board of pegs, or of digits.

use brain_games::Description;
use brain_games::blocks::{Candidate, Row};
use brain_games::engine::Round;
use brain_games::text::join;

use super::{Live, status};
use crate::ui::console::{Frame, Line, Room, View, style, width_of};

/// The columns that the longest clue takes in words.
const CLUE_WIDTH: usize = "8 exact, 0 misplaced".len();

/// How much space a row takes.
#[derive(Clone, Copy)]
struct Spacing {
    is_wide: bool,
    between_pegs: &'static str,
    /// None leaves the key pegs out. The words beside them say the same.
    between_keys: Option<&'static str>,
    between_parts: &'static str,
}

/// The roomiest first.
const SPACINGS: [Spacing; 4] = [
    Spacing { is_wide: true, between_pegs: " ", between_keys: Some(" "), between_parts: "   " },
    Spacing { is_wide: false, between_pegs: " ", between_keys: Some(""), between_parts: "  " },
    Spacing { is_wide: false, between_pegs: "", between_keys: Some(""), between_parts: " " },
    Spacing { is_wide: false, between_pegs: "", between_keys: None, between_parts: "  " },
];

#[derive(Clone, Copy)]
pub struct Drawing {
    game: &'static Description,
    pegs: usize,
    spacing: Spacing,
    room: Room,
}

impl Drawing {
    /// The roomiest drawing that fits.
    pub fn new(round: &Round, pegs: usize, room: Room) -> Self {
        let game = round.question.description();
        let drawings = SPACINGS.map(|spacing| Self { game, pegs, spacing, room });
        let fits = |drawing: &Self| {
            width_of(&(drawing.start(0, "") + &drawing.keys(0, 0))) + CLUE_WIDTH <= room.width
        };
        drawings.into_iter().find(fits).unwrap_or(drawings[SPACINGS.len() - 1])
    }

    pub fn finished(&self, index: usize, row: &Row, said: &str) -> String {
        if let Row::Guess(Candidate::Pegs(letters), clue) = row
            && let Some((exact, misplaced)) = clue.keys()
        {
            return format!("{}{}{said}", self.start(index, letters), self.keys(exact, misplaced));
        }
        format!("{}{said}", self.start(index, ""))
    }

    /// The row's number, and its pegs with a hole for each that is missing.
    fn start(&self, index: usize, letters: &str) -> String {
        let Spacing { is_wide, between_pegs, between_parts, .. } = self.spacing;
        let holes = std::iter::repeat_n(
            if is_wide { " · " } else { "·" },
            self.pegs.saturating_sub(letters.len()),
        );
        let holes =
            Some(join(holes, between_pegs)).filter(|holes| !holes.is_empty()).map(style::dim);
        let pegs = join(letters.chars().map(|letter| self.peg(letter)).chain(holes), between_pegs);
        let number =
            if is_wide { format!("{:>3}  ", index + 1) } else { format!("{:>2} ", index + 1) };
        format!("{number}{pegs}{between_parts}")
    }

    fn peg(&self, letter: char) -> String {
        match (self.spacing.is_wide, self.room.is_coloured) {
            (true, true) => style::peg(self.game, letter, format!(" {letter} ")),
            (true, false) => format!("[{letter}]"),
            (false, _) => style::peg(self.game, letter, letter),
        }
    }

    fn keys(&self, exact: u8, misplaced: u8) -> String {
        let Some(gap) = self.spacing.between_keys else { return String::new() };
        let key = |place: usize| match place {
            _ if place < exact.into() => "●",
            _ if place < (exact + misplaced).into() => "○",
            _ => "·",
        };
        join((0..self.pegs).map(key), gap) + self.spacing.between_parts
    }

    /// The colours with their digits and names, or as much of that as there is room for.
    fn colours(&self, names: &[&str]) -> String {
        let peg = |name: &str| join(name.chars().take(1).map(|letter| self.peg(letter)), "");
        let painted = |name: &str| style::code(self.game, &name[..1]) + &name[1..];
        // The tenth colour is typed as 0.
        let numbered = || (1..=9).chain([0]).zip(names);
        let choices = [
            join(numbered().map(|(digit, name)| format!("{} {digit}={name}", peg(name))), "  "),
            join(numbered().map(|(digit, name)| format!("{digit}={}", painted(name))), " "),
            join(names.iter().map(|name| painted(name)), " "),
        ];
        let fitting = choices.into_iter().find(|row| width_of(row) < self.room.width);
        format!(" {}", fitting.unwrap_or_else(|| join(names.iter().map(|name| peg(name)), " ")))
    }
}

pub fn frame(live: &Live, pegs: usize, colours: &[&str], typed: &Line, room: Room) -> Frame {
    let (drawing, used) = (Drawing::new(live.round, pegs, room), live.round.attempts() as usize);
    let letters = live.round.question.pegs_typed(typed.value());
    let mut frame =
        Frame::prompt(&(drawing.start(used, &letters) + &live.prompt(room)), typed, room);

    let foot = [
        vec![String::new()],
        live.notes(room),
        Vec::from_iter((!colours.is_empty()).then(|| drawing.colours(colours))),
        status::rows(live, room),
    ]
    .concat();
    // The empty rows give way, so that the question and the finished rows stay in view.
    let spare = room.height.saturating_sub(live.recap(room).len() + 1 + foot.len());
    let spare = if live.is_between_rounds() { 0 } else { spare };
    let empty = used + 1..used + live.round.attempts_left() as usize;
    let row = |index| style::dim(style::plain(&drawing.start(index, "")).trim_end());
    if empty.len() <= spare {
        frame.rows.extend(empty.map(row));
    } else if spare > 0 {
        frame.rows.extend(empty.take(spare - 1).map(row));
        frame.rows.push(style::dim(if drawing.spacing.is_wide { "  ⋮" } else { " ⋮" }));
    }
    frame.rows.extend(foot);
    frame
}
