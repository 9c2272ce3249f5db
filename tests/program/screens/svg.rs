//! Draws a terminal's screen as SVG.

use std::ops::Range;

use vt100::{Cell, Color, Screen};

/// A cell's size in pixels.
pub const WIDTH: u16 = 9;
pub const HEIGHT: u16 = 18;
pub const PADDING: u16 = 14;
const FONTS: &str = "'DejaVu Sans Mono',Menlo,Consolas,monospace";

pub struct Theme {
    pub name: &'static str,
    paper: &'static str,
    ink: &'static str,
}

pub const DARK: Theme = Theme { name: "dark", paper: "#161b22", ink: "#e6edf3" };
pub const LIGHT: Theme = Theme { name: "light", paper: "#ffffff", ink: "#1f2328" };

/// A colour of xterm's palette, or `None` for the theme's own.
fn hex(colour: Color) -> Option<String> {
    let [r, g, b] = match colour {
        Color::Default => return None,
        Color::Rgb(r, g, b) => [r, g, b],
        Color::Idx(index @ ..16) => {
            [1, 2, 4].map(|bit| u8::from(index & bit > 0) * if index < 8 { 205 } else { 255 })
        }
        Color::Idx(index @ 232..) => [8 + 10 * (index - 232); 3],
        Color::Idx(index) => [36, 6, 1]
            .map(|place| (index - 16) / place % 6)
            .map(|step| if step == 0 { 0 } else { 55 + 40 * step }),
    };
    Some(format!("#{r:02x}{g:02x}{b:02x}"))
}

pub fn document((width, height): (u16, u16), body: &str) -> String {
    let look = format!(r#"font-family="{FONTS}" font-size="15""#);
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size} {look}>\n{body}</svg>\n")
}

/// The pixels that a panel of so many columns and rows takes.
pub fn size((columns, rows): (u16, u16)) -> (u16, u16) {
    (columns * WIDTH + 2 * PADDING, rows * HEIGHT + 2 * PADDING)
}

/// The `rows` of `screen` with their corner at `(x, y)`. Each row is one line of the file.
pub fn panel(screen: &Screen, rows: Range<u16>, (x, y): (u16, u16), theme: &Theme) -> String {
    let (width, height) = size((screen.size().1.get(), rows.len() as u16));
    let Theme { paper, ink, .. } = theme;
    let lines = rows.zip(0..).map(|(row, at)| line(screen, row, PADDING + at * HEIGHT) + "\n");
    format!(
        "<g transform=\"translate({x} {y})\" fill=\"{ink}\">\n\
         <rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{paper}\"/>\n{}</g>\n",
        String::from_iter(lines)
    )
}

/// Each word is placed by itself, so that columns stay straight in any font.
fn line(screen: &Screen, row: u16, top: u16) -> String {
    let cells = Vec::from_iter((0..).map_while(|column| screen.cell(row, column)));
    let is_blank = |cell: &Cell| cell.contents().trim().is_empty() && !cell.is_wide_continuation();
    let look = |cell: &Cell| (cell.fgcolor(), cell.bgcolor(), cell.bold(), cell.dim());
    let (mut x, mut svg) = (PADDING, String::new());
    for run in cells.chunk_by(|a, b| look(a) == look(b) && is_blank(a) == is_blank(b)) {
        let (first, width) = (run[0], run.len() as u16 * WIDTH);
        if let Some(fill) = hex(first.bgcolor()) {
            let size = format!(r#"width="{width}" height="{}""#, HEIGHT - 2);
            svg += &format!(r#"<rect x="{x}" y="{}" {size} fill="{fill}"/>"#, top + 1);
        }
        let text = String::from_iter(run.iter().map(|cell| cell.contents()));
        if let Some((path, colour)) = dots(&text, (x, top)).zip(hex(first.fgcolor())) {
            let pen = format!(r#"stroke="{colour}" stroke-width="3" stroke-linecap="round""#);
            svg += &format!(r#"<path d="{path}" {pen}/>"#);
        } else if !is_blank(first) {
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            let fill = hex(first.fgcolor()).map(|fill| format!(r#" fill="{fill}""#));
            let weight = if first.bold() { r#" font-weight="700""# } else { "" };
            let opacity = if first.dim() { r#" opacity=".55""# } else { "" };
            let place = format!(r#"x="{x}" y="{}" textLength="{width}""#, top + 14);
            svg += &format!(
                "<text {place}{}{weight}{opacity}>{text}</text>",
                fill.unwrap_or_default()
            );
        }
        x += width;
    }
    svg
}

/// A path through the dots of `text`, if it is all Braille. Charts are drawn in it, and few
/// monospaced fonts have it.
fn dots(text: &str, (x, y): (u16, u16)) -> Option<String> {
    const PLACES: [(u16, u16); 8] =
        [(2, 2), (2, 7), (2, 11), (7, 2), (7, 7), (7, 11), (2, 16), (7, 16)];
    let mut path = String::new();
    for (cell, at) in text.chars().zip(0..) {
        let bits = u8::try_from(u32::from(cell).checked_sub(0x2800)?).ok()?;
        for (_, (right, down)) in PLACES.iter().enumerate().filter(|(bit, _)| bits >> bit & 1 == 1)
        {
            path += &format!("M{} {}h0", x + at * WIDTH + right, y + down);
        }
    }
    Some(path).filter(|path| !path.is_empty())
}
