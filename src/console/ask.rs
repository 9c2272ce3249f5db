//! Every way to ask the player something, on either front end.

use std::fmt::Display;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use brain_games::text::{Command, tr, typed};
use tui_input::InputRequest;

use super::keys::Key;
use super::prompt::{self, Asking, Reply};
use super::{Console, Input, Menu, Shortcut, View, select, style};
use crate::exit::{Exit, Result};

/// So many refusals in a row come from a runaway script, not from a person.
const MOST_REFUSALS: u32 = 100;
/// For this long after time is up, keys still belong to the last question.
const LATE_KEYS: Duration = Duration::from_millis(700);

impl Console {
    /// Says why the last input was no good.
    pub fn refuse(&mut self, reason: impl Display) -> Result {
        self.say(style::notice(reason))?;
        self.refusals += 1;
        if self.refusals >= MOST_REFUSALS && !self.is_terminal() {
            return Err(Exit::Fault(tr!(
                "Stopping: {most_refusals} inputs in a row were refused.",
                most_refusals = MOST_REFUSALS
            )));
        }
        Ok(())
    }

    /// Reads one input. Once the player has left, every later prompt leaves too.
    fn read<T>(&mut self, read: impl FnOnce(&mut Input) -> Result<T>) -> Result<T> {
        if self.has_left {
            return Err(Exit::Left);
        }
        if self.reads > self.refusals {
            (self.reads, self.refusals) = (0, 0);
        }
        self.reads += 1;
        let result = read(&mut self.input);
        self.has_left = matches!(result, Err(Exit::Left));
        result
    }

    /// Asks until `parse` accepts the reply. Only a terminal offers the `suggestion`.
    pub fn ask<T, E: Display>(
        &mut self,
        prompt: &str,
        suggestion: Option<&str>,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T> {
        self.ask_or_pick(prompt, suggestion, &[], parse)
    }

    /// The same, where a terminal also takes one of some `shortcuts`.
    pub fn ask_or_pick<T, E: Display>(
        &mut self,
        prompt: &str,
        suggestion: Option<&str>,
        shortcuts: &[Shortcut],
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T> {
        let placeholder = suggestion.map(|word| format!("({word})"));
        let asking = Asking { prompt, placeholder: placeholder.as_deref(), shortcuts };
        self.ask_until_valid(asking, suggestion, parse)
    }

    fn ask_until_valid<T, E: Display>(
        &mut self,
        mut asking: Asking,
        default: Option<&str>,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T> {
        loop {
            let reply = self.read(|input| match input {
                Input::Terminal => prompt::read(&mut asking, None, default),
                Input::Lines(lines) => lines.answer(asking.prompt, None),
            });
            self.settle()?;
            let (Reply::Entered(reply) | Reply::Overdue(reply)) = reply?;
            match parse(&reply) {
                Ok(value) => return Ok(value),
                Err(reason) => self.refuse(reason)?,
            }
        }
    }

    pub fn confirm(&mut self, question: &str) -> Result<bool> {
        Ok(self.yes_or_no(question, None, &[])? == Some(true))
    }

    /// Like [`confirm`](Self::confirm), but on a terminal a bare Enter means yes.
    pub fn invite(&mut self, question: &str) -> Result<bool> {
        Ok(self.invite_or(question, &[])? == Some(true))
    }

    /// The same, or nothing if one of the `shortcuts` is pressed instead.
    pub fn invite_or(&mut self, question: &str, shortcuts: &[Shortcut]) -> Result<Option<bool>> {
        self.yes_or_no(question, Some(&tr!("yes")), shortcuts)
    }

    fn yes_or_no(
        &mut self,
        question: &str,
        default: Option<&str>,
        shortcuts: &[Shortcut],
    ) -> Result<Option<bool>> {
        let placeholder = default.map(|word| tr!("Enter for {word}", word));
        let prompt = tr!("{question} (yes/no)", question);
        let asking = Asking { prompt: &prompt, placeholder: placeholder.as_deref(), shortcuts };
        let reply = self.ask_until_valid(asking, default, |reply| match Command::read(reply) {
            Some(Command::Quit) => Ok(Some(false)),
            _ if shortcuts.iter().any(|it| it.reply == reply) => Ok(None),
            _ => typed::yes_or_no(reply).map(Some).ok_or_else(|| tr!("Type yes or no.")),
        });
        if matches!(reply, Err(Exit::Back)) { Ok(Some(false)) } else { reply }
    }

    pub fn choose<'m, T>(&mut self, menu: &'m Menu<T>) -> Result<&'m T> {
        while self.is_terminal() {
            match menu.find(&self.read(|_| select::choose(menu))?) {
                Ok(choice) => return Ok(choice),
                Err(reason) => self.refuse(reason)?,
            }
        }
        self.say_all(menu.listed_rows())?;
        self.ask(&menu.line_prompt(), None, |reply| menu.find(reply))
    }

    /// Has the player tick any of `items`, starting with those that are `ticked`.
    ///
    /// `None` means that no list can be shown, and the caller must ask in words.
    pub fn tick(
        &mut self,
        prompt: &str,
        items: &[String],
        ticked: &[usize],
    ) -> Result<Option<Vec<usize>>> {
        self.is_terminal().then(|| self.read(|_| select::tick(prompt, items, ticked))).transpose()
    }

    /// Reads an answer until the deadline.
    pub fn answer(
        &mut self,
        prompt: &str,
        deadline: Option<Instant>,
        view: &mut dyn View,
    ) -> Result<Reply> {
        self.read(|input| match input {
            Input::Terminal => prompt::read(view, deadline, None),
            Input::Lines(lines) => lines.answer(prompt, deadline),
        })
    }

    /// On a terminal, scrolls all that has been said out of sight.
    pub fn turn_page(&mut self) -> Result {
        if self.is_terminal() { prompt::turn_page() } else { Ok(()) }
    }

    /// Says `lines`. A short screen waits whenever it is full, since it would lose most of them.
    pub(super) fn say_in_pages(&mut self, lines: Vec<String>) -> Result {
        let Some(room) = self.room() else {
            return self.say_all(lines);
        };
        let (page, mut used) = (room.height.max(2) - 1, 0);
        for line in lines {
            let rows = self
                .laid_out(&line)
                .lines()
                .map(|row| super::width_of(row).div_ceil(room.width + 1).max(1))
                .sum();
            used += rows;
            if used > page.max(rows) {
                self.pause(&style::dim(tr!("Press a key for more.")))?;
                used = rows;
            }
            self.say(line)?;
        }
        Ok(())
    }

    /// On a terminal, waits for any key.
    pub fn pause(&mut self, prompt: &str) -> Result {
        self.wait_for_key(prompt).map(drop)
    }

    /// Like [`pause`](Self::pause), but `q` and Esc go back.
    pub fn pause_or_leave(&mut self, prompt: &str) -> Result {
        match self.wait_for_key(prompt)? {
            Key::Esc | Key::Edit(InputRequest::InsertChar('q' | 'Q')) => Err(Exit::Back),
            _ => Ok(()),
        }
    }

    /// On a terminal, waits for a key, and tells whether it was Enter.
    pub fn offer(&mut self, prompt: &str) -> Result<bool> {
        Ok(self.wait_for_key(&style::accent(prompt))? == Key::Enter)
    }

    fn wait_for_key(&mut self, prompt: &str) -> Result<Key> {
        self.read(|input| match input {
            Input::Terminal => prompt::wait_for_key(prompt),
            Input::Lines(_) => Ok(Key::Other),
        })
    }

    /// Throws away what a person goes on typing just after a whole game's time is up.
    /// Lines from a pipe are kept, since a script may have sent them ahead.
    pub fn drop_late_keys(&mut self) -> Result {
        if io::stdin().is_terminal() { self.drop_late_answer() } else { Ok(()) }
    }

    /// Throws away what comes just after one question's time is up, even from a pipe, so that
    /// a late answer is not taken for the next one.
    pub fn drop_late_answer(&mut self) -> Result {
        let until = Instant::now() + LATE_KEYS;
        self.read(|input| match input {
            Input::Terminal => prompt::drain(until),
            Input::Lines(lines) => lines.drain(until),
        })
    }
}
