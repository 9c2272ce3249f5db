//! A question that the player brought, with its working.

use brain_games::text::{decimal_mark, join, printable, tr};
use brain_games::{Bar, Description, Explanation, Said, Tutorial};

use super::layout;
use crate::console::{Block, blocks, style};

/// A bar is about this wide, and a piece is at least one cell and its edge.
const BAR_WIDTH: usize = 24;
const LABEL_WIDTH: usize = 8;

pub fn lesson(asked: Tutorial, question: &str, lesson: Explanation) -> Block {
    // Arithmetic that names no game is shown as calc's is.
    let game = asked.game.unwrap_or(brain_games::standard_sprint().game()).description();
    let said =
        lesson.said.zip(asked.said).map(|(said, text)| verdict(said, &printable(text), game));
    let mut working = layout::painted(game, &with_commas_of(question, lesson.working));
    let answer = if game.has_amounts { game.shown(&lesson.answer) } else { lesson.answer };
    working.push(tr!("Answer: {answer}", answer = style::bold(answer)));
    let above = |lines: Vec<String>| (!lines.is_empty()).then(|| blocks![lines, ""]);
    blocks![said.and_then(above), above(lesson.columns), bars(&lesson.bars), working]
}

fn verdict(said: Said, text: &str, game: &Description) -> Vec<String> {
    match said {
        Said::Right(note) => [style::good(tr!("{text} is right.", text))]
            .into_iter()
            .chain(note.map(|it| style::pegs(game, &it)))
            .collect(),
        Said::Slip(lines) => {
            let mut lines = layout::painted(game, &lines);
            lines[0] = format!("{} {}", style::notice(tr!("Slip:")), lines[0]);
            lines
        }
        Said::Wrong => {
            vec![tr!("{text} is not right, and no slip that we know leads to it.", text)]
        }
    }
}

/// A picture of the fractions, for a terminal that it fits.
fn bars(bars: &[Bar]) -> Option<Block> {
    let finest = bars.iter().map(|bar| bar.pieces as usize).max()?;
    let width = finest * (BAR_WIDTH / finest).max(2);
    let row = |&Bar { shaded, pieces }: &Bar| {
        let piece = |cell: &str, edge| cell.repeat(width / pieces as usize - 1) + edge;
        let full = style::accent(piece("█", "▉").repeat(shaded as usize));
        let empty = piece("░", "▕").repeat((pieces - shaded) as usize);
        format!("{:>1$}  {full}{empty}", format!("{shaded}/{pieces}"), LABEL_WIDTH - 2)
    };
    let picture = blocks![Block::from_iter(bars.iter().map(row)), ""];
    Some(picture.if_wide(LABEL_WIDTH + width, Block::NOTHING).only_on_a_terminal())
}

/// Sets thousands apart in the `working` if the `question` does.
fn with_commas_of(question: &str, working: Vec<String>) -> Vec<String> {
    let regrouped = |line: &String| {
        let words = line.split(' ').map(|word| {
            let number = word.trim_end_matches(['.', ',', ':', '?']);
            grouped(number).unwrap_or(number.to_owned()) + &word[number.len()..]
        });
        join(words, " ")
    };
    // A comma may also be a decimal mark, and then the working has points that the question lacks.
    let has_point =
        |text: &str| text.split('.').skip(1).any(|it| it.starts_with(|c: char| c.is_ascii_digit()));
    let all = working.join(" ");
    let mut numbers = all.split(|c: char| !c.is_ascii_digit()).filter_map(grouped);
    let has_commas = decimal_mark() == '.'
        && numbers.any(|number| question.contains(&number))
        && !has_point(&all);
    if has_commas { working.iter().map(regrouped).collect() } else { working }
}

/// `3,172` for `3172`. Nothing for anything but four or more digits.
fn grouped(number: &str) -> Option<String> {
    (number.len() > 3 && number.bytes().all(|byte| byte.is_ascii_digit()))
        .then(|| brain_games::text::grouped(number, ","))
}
