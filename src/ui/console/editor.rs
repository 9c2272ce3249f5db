//! A one-line editor for answers. Unlike inquire's prompts it has a deadline, keeps a
//! status line up to date and can accept an answer as it is typed.

use std::io;
use std::time::{Duration, Instant};

use brain_games::modes::Keystroke;
use crossterm::cursor::{MoveToColumn, MoveUp};
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use crossterm::{execute, queue};
use textwrap::core::display_width;

use super::keys::{self, Key};
use super::line::Line;
use super::{device, style};
use crate::exit::{Exit, Result};

/// What only a terminal can do while the player types.
pub struct Live<'a> {
    /// The line under the prompt.
    pub status: &'a dyn Fn() -> String,
    /// Looks at the text after each key.
    pub on_key: &'a dyn Fn(&str) -> Keystroke,
}

impl Line {
    /// Redraws the prompt's row, scrolled sideways if need be, and the status under it.
    fn draw(&self, prompt: &str, status: &str, coloured: bool) -> io::Result<()> {
        let width = device::size().0.saturating_sub(1);
        let mut head = format!("{prompt} {}", self.before());
        while display_width(&head) > width {
            head.remove(0);
        }
        let row = clipped(format!("{head}{}", self.after()), width);
        let status = clipped(status.to_owned(), width);
        let status = if coloured { style::dim(status) } else { status };
        // One write, or the cursor would be seen to jump.
        let mut frame = Vec::new();
        queue!(frame, Print('\r'), Print(row), Clear(ClearType::UntilNewLine))?;
        queue!(frame, Print("\r\n"), Print(status), Clear(ClearType::UntilNewLine))?;
        queue!(frame, MoveUp(1), MoveToColumn(display_width(&head) as u16))?;
        device::write(&frame)
    }
}

fn clipped(mut text: String, width: usize) -> String {
    while display_width(&text) > width {
        text.pop();
    }
    text
}

pub fn read(
    prompt: &str,
    deadline: Option<Instant>,
    live: &Live,
    coloured: bool,
) -> Result<Option<String>> {
    let mut line = Line::default();
    let mut edit = || loop {
        line.draw(prompt, &(live.status)(), coloured)?;
        let wait = match deadline.map(|deadline| deadline.checked_duration_since(Instant::now())) {
            // Until the countdown next changes.
            Some(Some(left)) => Duration::from_nanos(left.subsec_nanos().into()),
            Some(None) => return Ok(None),
            None => Duration::from_secs(3600),
        };
        match keys::next(Some(wait))? {
            Some(Key::Enter) => {
                if !matches!((live.on_key)(&line.text()), Keystroke::Discard) {
                    return Ok(Some(line.text()));
                }
            }
            Some(Key::EndOfInput) if line.is_empty() => return Err(Exit::Left),
            None | Some(Key::Resized | Key::Redraw | Key::Resumed) => continue,
            Some(key) => line.edit(&key),
        }
        match (live.on_key)(&line.text()) {
            Keystroke::Keep => {}
            Keystroke::Submit => return Ok(Some(line.text())),
            Keystroke::Discard => line = Line::default(),
        }
    };
    let answer = edit();
    line.draw(prompt, "", false)?;
    execute!(io::stdout(), Print("\r\n"))?;
    answer
}

pub fn wait_for_key(prompt: &str) -> Result {
    execute!(io::stdout(), Print(prompt))?;
    let pressed = loop {
        match keys::next(None) {
            Ok(Some(Key::EndOfInput)) => break Err(Exit::Left),
            Ok(None | Some(Key::Resized | Key::Redraw | Key::Resumed)) => {}
            Ok(Some(_)) => break Ok(()),
            Err(exit) => break Err(exit),
        }
    };
    execute!(io::stdout(), Print("\r"), Clear(ClearType::UntilNewLine))?;
    pressed
}

pub fn drain(until: Instant) -> Result {
    while let Some(left) = until.checked_duration_since(Instant::now()) {
        keys::next(Some(left))?;
    }
    Ok(())
}
