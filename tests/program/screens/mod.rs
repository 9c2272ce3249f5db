//! Every screen at two sizes, against the text in `tests/screens/`.
//!
//! `REDRAW=1 cargo test --test program screens` rewrites that text and the README's picture, and
//! draws each screen on a dark and a light background in `target/tmp/screens/`.

mod history;
#[cfg(debug_assertions)]
mod made_up;
mod picture;
mod scenes;
mod svg;

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use crate::support::terminal::Terminal;
use crate::support::{Home, PROGRAM, TIMEOUT, days_ago, words};

const ADVICE: &str = "If that is meant, run: REDRAW=1 cargo test --test program screens";
const SIZES: [Size; 2] = [(80, 24), (40, 12)];
/// With no text to wait for, a screen is taken as finished after this much silence.
const SILENCE: Duration = Duration::from_millis(300);

/// Columns and rows.
type Size = (u16, u16);

fn is_redrawing() -> bool {
    std::env::var_os("REDRAW").is_some()
}

fn start(home: &Home, line: &str, size: Size) -> Terminal {
    Terminal::launch(home, &[&[PROGRAM], &words(line)[..]].concat(), size, &[])
}

/// `text` with the digits hidden wherever it has the `shape`, in which `#` is any digit.
fn hide(text: &str, shape: &str) -> String {
    let (mut text, shape) = (Vec::from_iter(text.chars()), Vec::from_iter(shape.chars()));
    let fits = |(c, wanted): (&char, &char)| c == wanted || (*wanted == '#' && c.is_ascii_digit());
    for at in 0..(text.len() + 1).saturating_sub(shape.len()) {
        if text[at..].iter().zip(&shape).all(fits) {
            text[at..at + shape.len()].copy_from_slice(&shape);
        }
    }
    String::from_iter(text)
}

fn has_clock(row: &str) -> bool {
    hide(row, "#:##") != row
}

/// The screen's rows, without what depends on the time or follows one of `openings`.
fn timeless(terminal: &Terminal, openings: &[&str]) -> String {
    let rows = terminal.emulator.screen().rows(0, u16::MAX).map(|row| {
        let opening = openings.iter().find(|&opening| row.starts_with(opening));
        let row = opening.map_or(row, |opening| format!("{opening}…"));
        let row = if has_clock(&row) { row.replace('┄', "━") } else { row };
        hide(&hide(row.trim_end(), "#:##"), "#.# s") + "\n"
    });
    String::from_iter(rows).replace(&days_ago(0)[..10], "YYYY-MM-DD").trim_end().to_owned() + "\n"
}

/// Plays `scene` at both sizes at once.
fn at_each_size(scene: impl Fn(Size) + Sync) {
    let scene = &scene;
    std::thread::scope(|scope| _ = SIZES.map(|size| scope.spawn(move || scene(size))));
}

/// Waits until the screen is the one kept as `name`.
#[track_caller]
fn looks_like(terminal: &mut Terminal, name: &str) {
    looks_like_but_for(terminal, name, &[]);
}

/// The same, whatever follows one of `openings` on its row.
#[track_caller]
fn looks_like_but_for(terminal: &mut Terminal, name: &str, openings: &[&str]) {
    let text = |terminal: &Terminal| timeless(terminal, openings);
    let (rows, columns) = terminal.emulator.screen().size();
    let name = format!("{name}-{columns}x{rows}");
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/screens/{name}.txt"));
    if is_redrawing() {
        while terminal.receive_within(SILENCE) {}
        fs::write(&file, text(terminal)).expect("a writable folder");
        draw(terminal, &name, (columns.get(), rows.get()));
    }
    let kept = fs::read_to_string(&file).unwrap_or_default();
    let deadline = Instant::now() + TIMEOUT;
    while text(terminal) != kept {
        let left = deadline.saturating_duration_since(Instant::now());
        let has_more = terminal.receive_within(left);
        assert!(has_more, "{name} was:\n{kept}\nand is now:\n{}\n{ADVICE}", text(terminal));
    }
}

fn draw(terminal: &Terminal, name: &str, size: Size) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("screens");
    fs::create_dir_all(&folder).expect("a writable folder");
    for theme in [svg::DARK, svg::LIGHT] {
        let panel = svg::panel(terminal.emulator.screen(), 0..size.1, (0, 0), &theme);
        let file = folder.join(format!("{name}-{}.svg", theme.name));
        fs::write(file, svg::document(svg::size(size), &panel)).expect("a writable folder");
    }
}
