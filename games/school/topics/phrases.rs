//! The questions, hints and slips that several rows share.

use crate::school::picture::Picture;
use crate::school::row::{Wording, sum};
use crate::text::msg;

pub(super) const NEXT: &str = msg!("What comes next? {a}, {b}, {c}, ?");
pub(super) const STEP: &str = msg!("Look at how each number changes from the one before.");
pub(super) const UP: &str = msg!("The numbers go up by {b-a} each time: {c} + {b-a} = {r}.");
pub(super) const BY_ONE: &str = msg!("You counted on by 1, but the jumps are bigger.");
pub(super) const WRONG_WAY: &str = msg!("You counted the wrong way.");
pub(super) const DIGITS: &str = msg!("Write {a:words} in digits.");
pub(super) const SWAPPED: &str = msg!("You swapped the digits. The tens come first.");
pub(super) const LEFT: &str = msg!("Compare the hundreds first, then the tens, then the ones.");
pub(super) const WORTH: &str = msg!("What is the {d} worth in {a:grouped}?");
pub(super) const COLUMN: &str =
    msg!("Name the places from the right: ones, tens, hundreds and so on.");
pub(super) const ZERO: &str = msg!("An empty place needs a 0 to hold it.");
pub(super) const NO_ZERO: &str = msg!("You left out the 0 for the empty place.");
pub(super) const SHARE: &str = msg!("What is {a}/{b} of {c}?");
pub(super) const PARTS: &str = msg!("Share it into {b} equal parts.");
pub(super) const ONE_PART: &str = msg!("{c} ÷ {b} = {r}, so one part is {r}.");
pub(super) const HALVED: &str =
    msg!("You found a half. The bottom number says how many parts to make.");
pub(super) const HOUR: &str = msg!("You counted 100 minutes in an hour, but it has 60.");
pub(super) const TIME_PAST: &str =
    msg!("The hour comes first, and then the minutes that have gone by since.");
pub(super) const ONE_STEP: &str =
    msg!("That is only the first step. Read the question to its end.");
pub(super) const AROUND: &str = msg!("The perimeter is the distance all the way round.");
pub(super) const NEAREST: &str =
    msg!("Which round number is nearer, below it or above it? Half way rounds up.");
pub(super) const ODD_EVEN: &str = msg!("Is {a} even?");
pub(super) const LAST_DIGIT: &str = msg!("Look only at the last digit. Is it 0, 2, 4, 6 or 8?");
pub(super) const WEEK: &str = msg!("Say the days of the week in order.");
pub(super) const LONG_HAND: &str =
    msg!("Think of the long hand of a clock, which counts 5 minutes for each number.");
pub(super) const BOTTOM: &str =
    msg!("The bottom number counts all the parts. The top counts the ones asked about.");
pub(super) const BIGGER_FRACTION: &str = msg!("Which is bigger, {a}/{b} or {c}/{d}?");
pub(super) const TO_THE_HOUR: &str =
    msg!("Count on to the next whole hour, and then count the rest.");
pub(super) const AFTER_POINT: &str =
    msg!("Just after the point come the tenths, and then the hundredths.");
pub(super) const AS_DECIMAL: &str = msg!("Write {a}/{b} as a decimal.");
pub(super) const TOP_POINT_BOTTOM: &str = msg!("A fraction's line is not a decimal point.");
pub(super) const THOUSAND: &str = msg!("You used 100 in place of 1000.");
pub(super) const TWELVE: &str = msg!("The hours differ by 12, not by 10.");
pub(super) const ESTIMATE: &str = msg!("Round first. Then work with the round numbers.");
pub(super) const EXACT: &str = msg!("That is the exact answer. Round each number first.");
pub(super) const MULTIPLE: &str = msg!("Is {a} a multiple of {b}?");
pub(super) const IN_TABLE: &str = msg!("Count in {b}s. Do you land exactly on {a}?");
pub(super) const PRIME: &str = msg!("Is {a} prime?");
pub(super) const TRY_PRIMES: &str =
    msg!("A prime has no factors but 1 and itself. Try dividing by 2, 3, 5 and 7.");
pub(super) const PER_CENT: &str =
    msg!("Per cent means out of a hundred. Change it into hundredths.");
pub(super) const TO_LARGER: &str =
    msg!("You multiplied. A larger unit takes fewer of them, so divide.");
pub(super) const TO_SMALLER: &str =
    msg!("You divided. A smaller unit takes more of them, so multiply.");
pub(super) const TENS_ONLY: &str = msg!("Only the tens change. The ones stay the same.");
pub(super) const TENS_AS_ONES: &str = msg!("You counted the tens as ones.");
pub(super) const SMALLER: &str = msg!("You chose the smaller one.");
pub(super) const TEN_TOO_MANY: &str = msg!("{a} + {r+10} = {a+r+10}, which is 10 too many.");
pub(super) const UP_TO_A_TEN: &str =
    msg!("Count up from {a} to the next ten, and then on to {a+r}.");
pub(super) const TWO_JUMPS: &str =
    msg!("It is {10-a%10} up to {a//10*10+10}, and then {r-10+a%10} more: {r} in all.");
pub(super) const SAY_THE_TABLE: &str = msg!("Say the {a} times table, until you reach {c}.");
pub(super) const TABLE_FACT: &str = msg!("{r} × {a} = {c}, so the missing number is {r}.");
pub(super) const NO_BRACKETS: &str = msg!("You did not work out the brackets first.");
pub(super) const BRACKETS: &str = msg!("Work out what is in the brackets first.");
pub(super) const GAP_IN_BRACKETS: &str = msg!("{a} − {b} = {a-b}. Then {c} × {a-b} = {r}.");
pub(super) const SUM_IN_BRACKETS: &str = msg!("{a} + {b} = {a+b}. Then {c} × {a+b} = {r}.");
pub(super) const NO_MINUS: &str = msg!("It is below zero, so it needs a minus sign.");

/// A sum in which a small number is missing beside `a`, so that it is found by counting on.
pub(super) const fn count_on(problem: &'static str, picture: Picture) -> Wording {
    sum(problem, picture)
        .hint(msg!("{a} and how many more make {a+r}? Count on from {a}."))
        .working(&[msg!("From {a} to {a+r}, you count on {r}. So {a} + {r} = {a+r}.")])
        .slips(&[
            ("2*a+r", msg!("You added the two numbers, but {a+r} is already the total.")),
            ("r+10", TEN_TOO_MANY),
        ])
}
