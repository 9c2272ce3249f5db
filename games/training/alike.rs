//! New questions that are like a given one, in kind and in size.

use num_integer::gcd;

use crate::api::blocks::Part;
use crate::api::{Origin, Question, Rng, Settings};
use crate::text::join;

const DRAWS: usize = 300;
/// Questions are of one size if their numbers differ by at most a factor of two in all.
pub(crate) const SAME_SIZE: f64 = std::f64::consts::LN_2;

/// The runs of digits in `text`.
pub(crate) fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

/// Grows with how many numbers a text has, and with their digits.
pub(crate) fn size(text: &str) -> f64 {
    numbers_in(text).flat_map(str::parse::<f64>).map(f64::ln_1p).sum()
}

/// Other questions of the form and the size of `example`, as many as turn up.
pub(crate) fn alike(example: &Question, rng: &mut Rng) -> impl Iterator<Item = Question> {
    let (game, parts) = (example.settings().game(), example.question_parts());
    let (text, solution) = (example.question(), example.solution());
    let form = |text: &str| text.replace(char::is_alphanumeric, "");
    let is_like = move |other: &Question| {
        let (other_text, other_solution) = (other.question(), other.solution());
        other_text != text
            && (form(&other_text), form(&other_solution)) == (form(&text), form(&solution))
            && (size(&other_text) - size(&text)).abs() <= SAME_SIZE
            && (size(&other_solution) - size(&solution)).abs() <= 2.0 * SAME_SIZE
    };
    let example = example.clone();
    let draw = move |turn: usize| {
        if let Some(another) = example.another(rng) {
            return Some(another);
        }
        // Changing the numbers suits a sum. A row of numbers has to come from its game.
        if turn.is_multiple_of(2) {
            return game.parse(&join(parts.iter().map(|part| vary(part, rng)), "")).ok();
        }
        let level = Settings::new(game, 1 + rng.below(game.description().levels.len()));
        Some(level.deal(rng))
    };
    let drill = game.settings().with_origin(Origin::Drill);
    (0..DRAWS).filter_map(draw).filter(is_like).map(move |it| it.dealt_from(drill.clone()))
}

fn vary(part: &Part, rng: &mut Rng) -> Part {
    match part {
        // Keeping some numbers lets a division come out, and keeps the table of a product.
        _ if rng.chance(25) => part.clone(),
        Part::Number(number) => Part::Number(near(*number, rng)),
        Part::Decimal(text) => {
            let digit = |c: char| match c {
                '1'..='9' => char::from(b'0' + rng.between(1..=9) as u8),
                other => other,
            };
            Part::Decimal(text.chars().map(digit).collect())
        }
        Part::Fraction(top, bottom) => match (&**top, &**bottom) {
            (&Part::Number(top), &Part::Number(bottom)) => {
                let (top, bottom) = near_fraction(top, bottom, rng);
                Part::Fraction(Part::Number(top).into(), Part::Number(bottom).into())
            }
            _ => Part::Fraction(vary(top, rng).into(), vary(bottom, rng).into()),
        },
        &Part::Mixed(whole, top, bottom) => {
            let (top, bottom) = near_fraction(top, bottom, rng);
            Part::Mixed(near(whole, rng), top, bottom)
        }
        _ => part.clone(),
    }
}

/// A number with as many digits, that is as round. 10, 100 and so on only sometimes stay as they are.
fn near(number: i64, rng: &mut Rng) -> i64 {
    let size = number.saturating_abs();
    let least = 10_i64.pow(size.max(1).ilog10());
    match size {
        10.. if size == least && rng.chance(30) => number,
        10.. if size != least && size % 10 == 0 => near(number / 10, rng).saturating_mul(10),
        _ => {
            let (reach, most) = ((size / 2).max(2), least.saturating_mul(10) - 1);
            let (from, to) = ((size - reach).max(least), size.saturating_add(reach).min(most));
            number.signum() * rng.between(from..=to.max(from))
        }
    }
}

/// A fraction in lowest terms and below one stays so.
fn near_fraction(top: i64, bottom: i64, rng: &mut Rng) -> (i64, i64) {
    let form = |top: i64, bottom: i64| (top < bottom, gcd(top, bottom) == 1, bottom > 1);
    let mut draws = (0..10).map(|_| (near(top, rng), near(bottom, rng)));
    draws.find(|&(a, b)| form(a, b) == form(top, bottom)).unwrap_or((top, bottom))
}
