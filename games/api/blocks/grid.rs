//! A square of digits to fill in, parted into regions.

use super::Op;
use crate::text::{Refusal, refuse, typed};

/// A front end that sees each key lets the player move about in it, and types an [`Writing`] for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Squares {
    /// The length of a side, which is also the largest digit.
    pub size: usize,
    /// Row by row.
    pub squares: Vec<Square>,
    /// What a region is called at the start of a line.
    pub region_name: &'static str,
    /// The number and the sign in each region's corner.
    pub clues: Vec<(u32, Option<Op>)>,
}

/// One place for a digit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Square {
    /// An index into the [`clues`](Squares::clues).
    pub region: usize,
    /// What has been entered.
    pub digit: Option<u8>,
    /// The digits that have been pencilled in.
    pub marks: Vec<u8>,
    /// Whether the entry breaks a rule.
    pub clashes: bool,
}

impl Squares {
    /// `b2`: the letter is the column.
    pub fn name(size: usize, square: usize) -> String {
        format!("{}{}", char::from(b'a' + (square % size) as u8), square / size + 1)
    }

    /// The region at this place, unless that is outside the square.
    pub fn region_at(&self, row: usize, column: usize) -> Option<usize> {
        (row < self.size && column < self.size)
            .then(|| self.squares[row * self.size + column].region)
    }

    /// The clue of the region that starts at `square`, as a book prints it.
    pub fn corner(&self, square: usize) -> Option<String> {
        let region = self.squares[square].region;
        let (number, op) = self.clues[region];
        let is_first = self.squares[..square].iter().all(|it| it.region != region);
        is_first.then(|| format!("{number}{}", String::from_iter(op.map(Op::sign))))
    }
}

/// What the player has written on a grid, square by square.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// The digits, with 0 for none.
    pub entries: Vec<u8>,
    /// The pencil marks, with a bit for each digit.
    pub marks: Vec<u16>,
}

/// Writing in one square: `b2 3`, or `b2 ?3` in pencil, or `b2 0` to rub out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Writing {
    /// Its index.
    pub square: usize,
    /// From 0 to the size.
    pub digit: u8,
    /// Whether the digit is only noted, or its note is taken away again.
    pub is_pencil: bool,
}

impl Writing {
    /// As it is typed, in a square of this `size`.
    pub fn typed(self, size: usize) -> String {
        format!(
            "{} {}{}",
            Squares::name(size, self.square),
            if self.is_pencil { "?" } else { "" },
            self.digit
        )
    }

    /// Nothing if the text does not have the form of one.
    ///
    /// # Errors
    /// If the square or the digit is out of range.
    pub fn read(size: usize, text: &str) -> Result<Option<Self>, Refusal> {
        let keys = typed::normalise(text).replace([' ', '=', ',', ':'], "");
        let (is_pencil, keys) = (keys.contains('?'), keys.replace('?', ""));
        let &[column @ b'a'..=b'z', row @ b'0'..=b'9', digit @ b'0'..=b'9'] = keys.as_bytes()
        else {
            return Ok(None);
        };
        let (column, row, digit) =
            (usize::from(column - b'a'), usize::from(row - b'0'), digit - b'0');
        if column >= size || !(1..=size).contains(&row) {
            refuse!(
                "There is no square {square}. They go from a1 to {last}.",
                square = &keys[..2],
                last = Squares::name(size, size * size - 1)
            );
        }
        if usize::from(digit) > size {
            refuse!("The digits go from 1 to {size}.", size);
        }
        Ok(Some(Self { square: (row - 1) * size + column, digit, is_pencil }))
    }
}
