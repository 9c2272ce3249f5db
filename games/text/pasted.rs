//! Reading a square of digits as people paste it.

use super::{Refusal, quote, refuse};

/// What stands for an empty square.
const BLANKS: &str = ".0_*x?·•";
const SIDES: [usize; 3] = [4, 6, 9];

/// The digits of `text`, which has been normalised, with 0 for an empty square. Spaces, commas,
/// quotes and the lines that are drawn between boxes are passed over.
pub(crate) fn grid(text: &str) -> Result<Vec<i64>, Refusal> {
    let is_drawing = |c: char| " ,;|+-=/:[]\"'!".contains(c) || ('─'..='╿').contains(&c);
    if let Some(other) =
        text.chars().find(|&c| !c.is_ascii_digit() && !BLANKS.contains(c) && !is_drawing(c))
    {
        refuse!(
            "{other} cannot stand in a grid. Give digits, with . or 0 for an empty square.",
            other = quote(&other.to_string())
        );
    }
    let read = |is_blank: &dyn Fn(char) -> bool| {
        let digit = |c: char| if is_blank(c) { Some(0) } else { c.to_digit(10).map(i64::from) };
        Vec::from_iter(text.chars().filter_map(digit))
    };
    // A dash is part of a line between boxes, unless the grid is complete only with the dashes.
    let usual = read(&|c| BLANKS.contains(c));
    let dashed = read(&|c| c == '-' || BLANKS.contains(c));
    let fits = |digits: &Vec<i64>| {
        SIDES
            .iter()
            .any(|&side| digits.len() == side * side && digits.iter().all(|&it| it <= side as i64))
    };
    let count = if usual.contains(&0) { usual.len() } else { dashed.len() };
    match [usual, dashed].into_iter().filter(fits).max_by_key(Vec::len) {
        Some(digits) => Ok(digits),
        None => refuse!(
            "A grid has 81 squares, and that has {count}. Write . or 0 for each empty one.",
            count
        ),
    }
}
