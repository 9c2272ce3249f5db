//! The values as the lines that [`Game`](crate::Game)'s string methods return.
//!
//! This is the only layout in the library. Programs and scripts rely on these very strings.

use std::fmt::{self, Display};

use super::{
    Board, Candidate, Clue, Direction, Field, Judgement, Luck, RatedMove, Review, Row, Zone,
};
use crate::api::{Move, Verdict};
use crate::text::{count, join};

const SCREEN_WIDTH: usize = 80;
const COLOURS_IN_A_LINE: usize = 8;
/// With its headings, lessons and verdict, a review of this many steps fills a screen.
const MOST_STEPS: usize = 14;

/// `letters` between the backticks that tell a front end to colour them as pegs.
pub(crate) fn pegs(letters: impl Display) -> String {
    format!("`{letters}`")
}

/// The digits that stand for so many colours.
pub(crate) fn digits_for(colours: usize) -> String {
    if colours < 10 { format!("1 to {colours}") } else { "1 to 9, then 0".to_owned() }
}

/// Whether no line is too long for a screen.
pub(crate) fn fit(lines: &[String]) -> bool {
    lines.iter().all(|line| width(line) <= SCREEN_WIDTH)
}

/// The first of several wordings of the same thing that fits a screen.
pub(crate) fn first_that_fits<const N: usize>(wordings: [Vec<String>; N]) -> Option<Vec<String>> {
    wordings.into_iter().find(|lines| fit(lines))
}

/// `pieces` with spaces between them, on as few lines of a screen as hold them unbroken.
pub(crate) fn filled(pieces: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in pieces {
        let piece = piece.as_ref();
        match lines.last_mut() {
            Some(line) if width(line) + width(piece) < SCREEN_WIDTH => {
                *line += &format!(" {piece}")
            }
            _ => lines.push(piece.to_owned()),
        }
    }
    lines
}

fn width(text: &str) -> usize {
    text.chars().filter(|&c| c != '`').count()
}

/// Each clue and hint in the words that it was given in.
pub(crate) fn moves(moves: &[Move]) -> Vec<String> {
    let line = |made: &Move| match made {
        Move::Answer(Verdict { answer, clue: Some(clue), .. }) => {
            Some(format!("{answer:>4}  {clue}"))
        }
        Move::Hint(hint) => Some(format!("hint  {}", hint.lines.join(" "))),
        _ => None,
    };
    moves.iter().filter_map(line).collect()
}

impl Board {
    /// The rows in a box with their key pegs, if this is a board of pegs.
    pub fn drawn(&self) -> Option<Vec<String>> {
        let pegs = self.field.places()?;
        let rule = |[left, middle, right]: [char; 3]| {
            format!("   {left}{0}{middle}{0}{right}", "─".repeat(pegs + 2))
        };
        let mut lines = vec![rule(['┌', '┬', '┐'])];
        for (number, row) in (1..).zip(&self.rows) {
            if let Row::Guess(guess, clue) = row
                && let Some((exact, misplaced)) = clue.keys()
            {
                let keys = "●".repeat(exact.into()) + &"○".repeat(misplaced.into());
                lines.push(format!("{number:>2} │ {} │ {keys:·<pegs$} │ {clue}", guess.marked()));
            }
        }
        lines.push(rule(['└', '┴', '┘']));
        Some(lines)
    }
}

impl Field {
    pub(crate) fn legend(&self) -> Vec<String> {
        match self {
            Self::Pegs { colours, .. } => {
                let named = colours.iter().map(|name| format!("{}={name}", pegs(&name[..1])));
                let digits = digits_for(colours.len());
                let mut lines =
                    vec![format!("Type a code as letters, or as digits from {digits}:")];
                let named = Vec::from_iter(named);
                lines.extend(
                    named.chunks(COLOURS_IN_A_LINE).map(|row| format!("  {}", join(row, "  "))),
                );
                lines
            }
            Self::Digits { .. } => Vec::new(),
            Self::Numbers { zones, .. } => {
                let line = |zone: &Zone| {
                    let distance = match zone.distances.clone().into_inner() {
                        (nearest, _) if zones.last() == Some(zone) => format!("{nearest} or more"),
                        (nearest, farthest) if nearest == farthest => nearest.to_string(),
                        (nearest, farthest) => format!("{nearest} to {farthest}"),
                    };
                    format!("  {zone} (off by {distance})")
                };
                zones.iter().map(line).collect()
            }
        }
    }
}

impl Candidate {
    pub(crate) fn marked(&self) -> String {
        match self {
            Self::Pegs(letters) => pegs(letters),
            Self::Number(number) => number.to_string(),
        }
    }
}

impl Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Pegs { exact, misplaced } => write!(f, "{exact} exact, {misplaced} misplaced"),
            Self::Bulls { bulls, cows } => {
                write!(f, "{}, {}", count(*bulls, "bull"), count(*cows, "cow"))
            }
            Self::Towards(direction, zone) => {
                f.write_str(match direction {
                    Direction::Higher => "It's higher.",
                    Direction::Lower => "It's lower.",
                })?;
                zone.iter().try_for_each(|zone| write!(f, " {zone}"))
            }
            Self::Found => write!(f, "That's it."),
        }
    }
}

impl Display for Zone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}: {}", self.symbol, self.name, self.meaning)
    }
}

impl Review {
    /// The line above the table.
    fn caption(&self) -> String {
        match self.steps.len() {
            ..=MOST_STEPS => {
                "Review (skill is what a move tells you, next to the best one):".into()
            }
            all => format!("Review of the weakest {MOST_STEPS} of your {all} moves:"),
        }
    }

    /// `headings` lined up with the cells of as many of the weakest steps as fit a screen.
    pub fn table(&self, headings: [&str; 4]) -> ([String; 4], Vec<[String; 4]>) {
        let mut shown = Vec::from_iter((1_usize..).zip(&self.steps));
        shown.sort_by_key(|(_, step)| step.skill.unwrap_or(100));
        shown.truncate(MOST_STEPS);
        shown.sort_by_key(|&(number, _)| number);

        let margin = shown.last().map_or(0, |(number, _)| format!("{number}.").len());
        let numbered = |number: &str, played: &str| format!("{number:margin$} {played}");
        let cells = |(number, step): (usize, &RatedMove)| {
            let played = step.played.as_ref().map_or("hint".to_owned(), Candidate::marked);
            let is_best = step.played.as_ref() == Some(&step.best);
            let best = if is_best { "yours".to_owned() } else { step.best.marked() };
            [
                numbered(&format!("{number}."), &played),
                format!("{} → {}", step.before, step.after),
                step.skill.map_or("-".to_owned(), |skill| format!("{skill}%")),
                best,
            ]
        };
        let [played, left, skill, best] = headings;
        let headings = [&numbered("", played), left, skill, best];
        (headings.map(String::from), shown.into_iter().map(cells).collect())
    }

    /// The lessons, broken into lines that fit a screen.
    pub fn lesson_lines(&self) -> Vec<String> {
        self.lessons.iter().flat_map(|lesson| filled(lesson.split(' '))).collect()
    }

    pub(crate) fn lines(&self) -> Vec<String> {
        let (headings, mut rows) = self.table(["Move", "Candidates", "Skill", "Best move"]);
        rows.insert(0, headings);
        let line = |row: &[String; 4]| {
            let padded = |column: usize| {
                let widest = rows.iter().map(|row| width(&row[column])).max().unwrap_or(0);
                row[column].clone() + &" ".repeat(widest - width(&row[column]))
            };
            join((0..row.len()).map(padded), "  ").trim_end().to_owned()
        };
        let table = rows.iter().map(line).collect();
        [vec![self.caption()], table, self.lesson_lines(), vec![self.verdict.to_string()]].concat()
    }
}

impl Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Verdict: ")?;
        match *self {
            Self::Cheated => write!(f, "you saw the secret, so there is nothing to judge."),
            Self::PureLuck { one_in } => {
                write!(f, "pure luck! A first guess wins once in {}.", count(one_in, "round"))
            }
            Self::BestGuessesWithHints => {
                write!(f, "full skill (100%) in your guesses. Hints are not rated.")
            }
            Self::Rated { skill: 100, .. } => {
                write!(f, "full skill (100%). No move could have been better.")
            }
            Self::Rated { skill, luck } => {
                let play = match skill {
                    85.. => "strong play",
                    60.. => "decent play",
                    _ => "the clues had more to tell you",
                };
                let fortune = match luck {
                    Luck::Good => "and luck was on your side",
                    Luck::Average => "with average luck",
                    Luck::Bad => "and luck was against you",
                };
                write!(f, "{play} ({skill}% skill), {fortune}.")
            }
        }
    }
}
