//! A one-line editor for answers. Unlike inquire's prompts it has a deadline, keeps a
//! status line up to date and can accept an answer as it is typed.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use brain_games::modes::Keystroke;
use brain_games::text::printable;
use crossterm::cursor::{MoveToColumn, MoveUp};
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use crossterm::{execute, queue};
use textwrap::core::display_width;

use super::{device, style};
use crate::exit::{Exit, Result};

const LONGEST_ANSWER: usize = 200;

/// What only a terminal can do while the player types.
pub struct Live<'a> {
    /// The line under the prompt.
    pub status: &'a dyn Fn() -> String,
    /// Looks at the text after each key.
    pub on_key: &'a dyn Fn(&str) -> Keystroke,
}

/// The text on either side of the cursor.
#[derive(Default)]
struct Line {
    before: String,
    after: String,
}

impl Line {
    fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    fn insert(&mut self, text: &str) {
        let room = LONGEST_ANSWER.saturating_sub(self.text().chars().count());
        self.before.extend(printable(text).chars().take(room));
    }

    fn edit(&mut self, key: KeyEvent) {
        match (key.code, is_control(key)) {
            (KeyCode::Char(typed), false) => self.insert(&typed.to_string()),
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), _) => drop(self.before.pop()),
            (KeyCode::Delete, _) | (KeyCode::Char('d'), _) => {
                self.after = self.after.chars().skip(1).collect()
            }
            (KeyCode::Left, _) | (KeyCode::Char('b'), _) => {
                self.after.insert_str(0, &String::from_iter(self.before.pop()));
            }
            (KeyCode::Right, _) | (KeyCode::Char('f'), _) if !self.after.is_empty() => {
                self.before.push(self.after.remove(0));
            }
            (KeyCode::Home, _) | (KeyCode::Char('a'), _) => {
                *self = Self { before: String::new(), after: self.text() }
            }
            (KeyCode::End, _) | (KeyCode::Char('e'), _) => {
                *self = Self { before: self.text(), after: String::new() }
            }
            (KeyCode::Char('u'), _) => self.before.clear(),
            (KeyCode::Char('k'), _) => self.after.clear(),
            (KeyCode::Char('w'), _) => {
                self.before.truncate(self.before.trim_end().rfind(' ').map_or(0, |at| at + 1))
            }
            (KeyCode::Esc, _) => *self = Self::default(),
            _ => {}
        }
    }

    /// Redraws the prompt's row, scrolled sideways if need be, and the status under it.
    fn draw(&self, prompt: &str, status: &str, coloured: bool) -> io::Result<()> {
        let width = device::size().0.saturating_sub(1);
        let mut head = format!("{prompt} {}", self.before);
        while display_width(&head) > width {
            head.remove(0);
        }
        let row = clipped(format!("{head}{}", self.after), width);
        let status = clipped(status.to_owned(), width);
        let status = if coloured { style::dim(status) } else { status };
        // One write, or the cursor would be seen to jump.
        let mut frame = Vec::new();
        queue!(frame, Print('\r'), Print(row), Clear(ClearType::UntilNewLine))?;
        queue!(frame, Print("\r\n"), Print(status), Clear(ClearType::UntilNewLine))?;
        queue!(frame, MoveUp(1), MoveToColumn(display_width(&head) as u16))?;
        io::stdout().write_all(&frame)?;
        io::stdout().flush()
    }
}

fn clipped(mut text: String, width: usize) -> String {
    while display_width(&text) > width {
        text.pop();
    }
    text
}

/// Windows reports AltGr, which types characters, as Ctrl with Alt.
fn is_control(key: KeyEvent) -> bool {
    key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT)
}

fn is_ctrl(key: KeyEvent, letter: char) -> bool {
    is_control(key) && key.code == KeyCode::Char(letter)
}

/// The next event within `wait`, with Ctrl-C and Ctrl-Z already acted on.
fn next_event(wait: Duration) -> Result<Option<Event>> {
    // With no time at all, crossterm does not even look at what it has buffered.
    if !event::poll(wait.max(Duration::from_millis(1)))? {
        return Ok(None);
    }
    match event::read()? {
        Event::Key(key) if key.kind == KeyEventKind::Release => Ok(None),
        Event::Key(key) if is_ctrl(key, 'c') => Err(Exit::Interrupted),
        #[cfg(unix)]
        Event::Key(key) if is_ctrl(key, 'z') => Ok(super::signals::suspend().map(|()| None)?),
        event => Ok(Some(event)),
    }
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
        match next_event(wait)? {
            Some(Event::Key(key)) if key.code == KeyCode::Enter || is_ctrl(key, 'j') => {
                if !matches!((live.on_key)(&line.text()), Keystroke::Discard) {
                    return Ok(Some(line.text()));
                }
            }
            Some(Event::Key(key)) if is_ctrl(key, 'd') && line.text().is_empty() => {
                return Err(Exit::Left);
            }
            Some(Event::Key(key)) => line.edit(key),
            Some(Event::Paste(text)) => line.insert(text.trim()),
            _ => continue,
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
        match next_event(Duration::from_secs(3600)) {
            Ok(Some(Event::Key(key))) if is_ctrl(key, 'd') => break Err(Exit::Left),
            Ok(Some(Event::Key(_))) => break Ok(()),
            Ok(_) => {}
            Err(exit) => break Err(exit),
        }
    };
    execute!(io::stdout(), Print("\r"), Clear(ClearType::UntilNewLine))?;
    pressed
}

pub fn drain(until: Instant) -> Result {
    while let Some(left) = until.checked_duration_since(Instant::now()) {
        next_event(left)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_edit_at_the_cursor() {
        let ctrl = |letter| KeyEvent::new(KeyCode::Char(letter), KeyModifiers::CONTROL);
        let mut line = Line::default();
        line.insert("red grén blue");
        for (key, expected) in [
            (ctrl('w'), "red grén |"),
            (KeyCode::Backspace.into(), "red grén|"),
            (KeyCode::Left.into(), "red gré|n"),
            (KeyCode::Left.into(), "red gr|én"),
            (KeyCode::Delete.into(), "red gr|n"),
            (KeyCode::Char('e').into(), "red gre|n"),
            (KeyCode::Home.into(), "|red gren"),
            (KeyCode::Right.into(), "r|ed gren"),
            (ctrl('u'), "|ed gren"),
            (ctrl('k'), "|"),
            (KeyCode::Right.into(), "|"),
        ] {
            line.edit(key);
            assert_eq!(format!("{}|{}", line.before, line.after), expected);
        }
    }
}
