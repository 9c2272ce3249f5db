//! What is on a terminal: finished text, and under it live rows that are redrawn in place.
//!
//! Each change is one write, so nothing flickers. The cursor is only ever moved from where it
//! was left, so the terminal is never asked anything.

use std::fmt::Write as _;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::wrap::width_of;

const ERASE_ROW: &str = "\x1b[K";
const ERASE_BELOW: &str = "\x1b[J";
const RESET: &str = "\x1b[0m";

/// The live rows. None is wider than the screen less one column, so none wraps.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub rows: Vec<String>,
    /// The row that is typed in, and the cursor's column there.
    pub cursor: (usize, usize),
}

pub struct Screen {
    live: Option<Frame>,
    /// How many of the live rows have become finished text.
    kept: usize,
    /// Finished text that waits to go out together with the next frame.
    pending: String,
}

/// There is one terminal, and a signal must be able to tidy it from another thread.
static SCREEN: Mutex<Screen> = Mutex::new(Screen::new());

pub fn lock() -> MutexGuard<'static, Screen> {
    SCREEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Closes the screen on the way out, unless another thread is using it.
pub fn close_if_free() {
    if let Ok(mut screen) = SCREEN.try_lock() {
        let _ = screen.close();
    }
}

impl Screen {
    const fn new() -> Self {
        Self { live: None, kept: 0, pending: String::new() }
    }

    /// Adds finished lines, each with its line end.
    pub fn print(&mut self, lines: &str) -> io::Result<()> {
        self.pending += lines;
        if self.live.is_some() { Ok(()) } else { self.close() }
    }

    /// Shows `frame` with every row sent whole, as a script that waits for a line needs it.
    pub fn show(&mut self, frame: Frame) -> io::Result<()> {
        send(&self.replace(Some(frame)))
    }

    /// Shows `frame` by sending only what differs.
    pub fn update(&mut self, frame: Frame) -> io::Result<()> {
        match self.live.as_mut().filter(|old| old.rows.len() == frame.rows.len()) {
            Some(old) => send(&changes(&std::mem::replace(old, frame.clone()), &frame)),
            None => self.show(frame),
        }
    }

    /// Makes finished text of the live rows down to the one that was typed in.
    pub fn keep(&mut self) {
        self.kept = self.live.as_ref().map_or(0, |live| live.cursor.0 + 1);
    }

    /// Takes the live rows away, and leaves the cursor under the finished text.
    pub fn close(&mut self) -> io::Result<()> {
        send(&self.replace(None))
    }

    /// Whether narrowing to `width` may have moved the live rows: some terminals wrap them anew.
    pub fn is_disturbed_by(&self, width: usize) -> bool {
        let Some(Frame { rows, cursor: (row, column) }) = &self.live else { return false };
        *column >= width || rows[..*row].iter().any(|row| width_of(row) > width)
    }

    fn replace(&mut self, frame: Option<Frame>) -> String {
        let mut out = String::new();
        match (self.live.take(), std::mem::take(&mut self.kept)) {
            (None, _) => {}
            (Some(old), 0) => {
                go(&mut out, old.cursor.0, (0, 0));
                // From the very corner of the screen, tmux would save what is erased as scrollback.
                let _ = write!(out, "{ERASE_ROW}\x1b[C{ERASE_BELOW}\r");
            }
            (Some(old), kept) => {
                let end = width_of(&old.rows[kept - 1]);
                if old.cursor != (kept - 1, end) {
                    go(&mut out, old.cursor.0, (kept - 1, end));
                }
                let _ = write!(out, "{ERASE_BELOW}\r\n");
            }
        }
        out += &std::mem::take(&mut self.pending);
        if let Some(frame) = &frame {
            paint(&mut out, frame);
        }
        self.live = frame;
        out
    }
}

/// Sends the prompt's row last: a script that sees it assumes that the other rows have come.
fn paint(out: &mut String, Frame { rows, cursor: (prompt, column) }: &Frame) {
    let others = rows.iter().enumerate().map(|(at, row)| if at == *prompt { "" } else { row });
    *out += &Vec::from_iter(others).join("\r\n");
    if rows.len() - 1 > *prompt {
        go(out, rows.len() - 1, (*prompt, 0));
    }
    *out += &rows[*prompt];
    if width_of(&rows[*prompt]) != *column {
        go(out, *prompt, (*prompt, *column));
    }
}

fn changes(old: &Frame, new: &Frame) -> String {
    let (mut out, mut at) = (String::new(), old.cursor);
    for (row, (before, after)) in old.rows.iter().zip(&new.rows).enumerate() {
        if before == after {
            continue;
        }
        let (same, rest) = after.split_at(shared_start(before, after));
        go(&mut out, at.0, (row, width_of(same)));
        let _ = write!(out, "{}{rest}{ERASE_ROW}", styles_in_force(same));
        at = (row, width_of(after));
    }
    if at != new.cursor {
        go(&mut out, at.0, new.cursor);
    }
    out
}

/// How many bytes two rows start with in common, not ending inside a letter or a colour code.
fn shared_start(a: &str, b: &str) -> usize {
    let differs = a.char_indices().zip(b.chars()).find(|((_, a), b)| a != b);
    let mut end = differs.map_or(a.len().min(b.len()), |((at, _), _)| at);
    // An accent or an emoji's modifier must be written together with what it belongs to.
    let joins = |rest: &str| rest.starts_with(|c: char| !c.is_ascii());
    while end > 0 && (joins(&a[end..]) || joins(&b[end..])) {
        end = a[..end].char_indices().next_back().map_or(0, |(at, _)| at);
    }
    match a[..end].rfind('\x1b') {
        Some(escape) if !a[escape..end].contains('m') => escape,
        _ => end,
    }
}

/// The colour codes in `text` that have not been reset by its end.
fn styles_in_force(text: &str) -> String {
    let since_reset = text.rsplit(RESET).next().unwrap_or_default();
    let codes = since_reset.split('\x1b').skip(1).filter_map(|rest| rest.split_once('m'));
    codes.map(|(code, _)| format!("\x1b{code}m")).collect()
}

fn go(out: &mut String, from_row: usize, (row, column): (usize, usize)) {
    out.push('\r');
    for (steps, way) in
        [(from_row.saturating_sub(row), 'A'), (row.saturating_sub(from_row), 'B'), (column, 'C')]
    {
        if steps > 0 {
            let _ = write!(out, "\x1b[{steps}{way}");
        }
    }
}

fn send(text: &str) -> io::Result<()> {
    if text.is_empty() { Ok(()) } else { super::device::write(text.as_bytes()) }
}
