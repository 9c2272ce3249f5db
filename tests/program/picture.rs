//! Draws the README's picture from the real program, and checks that it is current.

use std::fmt::Write;

use vt100::Color;

use crate::support::terminal::Terminal;
use crate::support::{Home, dealt};

const COLUMNS: u16 = 58;
const RIGHT_PANEL: u16 = 52 * WIDTH;
const ROWS: u16 = 11;
/// A cell's size in pixels.
const WIDTH: u16 = 8;
const HEIGHT: u16 = 18;

fn colour(colour: Color) -> String {
    let shade = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match colour {
        Color::Idx(1) => "#ff7b72".to_owned(),
        Color::Idx(2) => "#7ee787".to_owned(),
        Color::Idx(index @ 16..232) => {
            let [r, g, b] = [36, 6, 1].map(|place| shade((index - 16) / place % 6));
            format!("#{r:02x}{g:02x}{b:02x}")
        }
        _ => "#e6edf3".to_owned(),
    }
}

/// The rows above the status line, with runs of like cells as one piece of text.
fn panel(terminal: &Terminal, left: u16, svg: &mut String) -> std::fmt::Result {
    let screen = terminal.emulator.screen();
    let status =
        screen.rows(0, COLUMNS).position(|row| row.starts_with("Round ")).expect("a status");
    let top = status as u16 - ROWS;
    for row in 0..ROWS {
        let cells =
            Vec::from_iter((0..COLUMNS).filter_map(|column| screen.cell(top + row, column)));
        let (mut x, y) = (left, (row + 1) * HEIGHT + 6);
        let look =
            |cell: &vt100::Cell| (cell.fgcolor(), cell.bgcolor(), cell.bold(), cell.has_contents());
        for run in cells.chunk_by(|a, b| look(a) == look(b)).take_while(|run| run[0].has_contents())
        {
            let (text, width) = (
                String::from_iter(run.iter().map(|cell| cell.contents())),
                run.len() as u16 * WIDTH,
            );
            // SVG would drop an ordinary space at either end.
            let text = text.replace(' ', "\u{a0}");
            if run[0].bgcolor() != Color::Default {
                let fill = colour(run[0].bgcolor());
                writeln!(
                    svg,
                    r#"<rect x="{x}" y="{}" width="{width}" height="16" fill="{fill}"/>"#,
                    y - 12
                )?;
            }
            let (fill, weight) = (colour(run[0].fgcolor()), if run[0].bold() { 700 } else { 400 });
            let place = format!(r#"x="{x}" y="{y}" textLength="{width}""#);
            writeln!(svg, r#"<text {place} fill="{fill}" font-weight="{weight}">{text}</text>"#)?;
            x += width;
        }
    }
    Ok(())
}

#[test]
fn the_picture_is_what_the_program_shows() {
    let home = Home::new();
    let mut calc = Terminal::with(&home, "calc --practice --name Mia --seed 1", COLUMNS, &[]);
    calc.sees("Round 1 ").keys(&format!("{}\r", dealt("calc", 1, 1)[0].solution()));
    calc.sees("Round 2 ").keys("62\r").sees("Round 3 of 10 · help, hint, quit");
    let mut code =
        Terminal::with(&home, "mastermind --level classic --name Mia --seed 4", COLUMNS, &[]);
    code.sees("12 left").keys("rrgg\rbbyy\roorr\rhint\r").sees("Best guess");
    code.sees("(9 left): \nRound 1 of 3 · help, hint, quit");

    let (width, height) = (RIGHT_PANEL + COLUMNS * WIDTH + 12, ROWS * HEIGHT + 20);
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="monospace" font-size="13">
<rect width="100%" height="100%" rx="6" fill="#161b22"/>
"##
    );
    panel(&calc, 12, &mut svg).unwrap();
    panel(&code, RIGHT_PANEL, &mut svg).unwrap();
    svg += "</svg>\n";

    let fresh = concat!(env!("CARGO_TARGET_TMPDIR"), "/screen.svg");
    std::fs::write(fresh, &svg).unwrap();
    assert!(svg == include_str!("../../docs/screen.svg"), "copy {fresh} to docs/screen.svg");
}
