//! Text in large letters.

use tui_big_text::{BigText, PixelSize};

use crate::console::canvas;

/// The sizes of a letter, the largest first, each with its columns and its rows.
const LETTERS: [(PixelSize, usize, usize); 3] =
    [(PixelSize::Full, 8, 8), (PixelSize::HalfHeight, 8, 4), (PixelSize::Quadrant, 4, 4)];

/// `text` in the middle of `width`, in the largest letters that fit `height`, if any do.
pub fn rows(text: &str, width: usize, height: usize) -> Option<Vec<String>> {
    let letters = text.chars().count();
    let fits =
        |&(_, columns, rows): &(_, usize, usize)| letters * columns <= width && rows <= height;
    let (size, _, rows) = LETTERS.into_iter().find(fits)?;
    let widget = BigText::builder().pixel_size(size).centered().lines(vec![text.into()]).build();
    // A cell is twice as tall as it is wide, so a letter of whole cells looks best twice as wide.
    let stretch = if size == PixelSize::Full && letters * 16 <= width { 2 } else { 1 };
    let stretched =
        |row: String| row.chars().flat_map(|it| std::iter::repeat_n(it, stretch)).collect();
    Some(canvas::rows(widget, width / stretch, rows).into_iter().map(stretched).collect())
}
