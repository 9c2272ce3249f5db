//! The front end for a terminal: inquire's prompts, and the editor for answers.

use std::cell::RefCell;
use std::io;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use brain_games::text::{is_unprintable, printable};
use crossterm::{cursor, execute};
use inquire::ui::{RenderConfig, Styled};
use inquire::{CustomUserError, InquireError, MultiSelect, Select, Text};

use super::{Live, Menu, device, editor};
use crate::exit::{Exit, Result};

pub struct Terminal {
    coloured: bool,
}

impl Terminal {
    pub fn new(coloured: bool) -> Self {
        Self { coloured }
    }

    /// inquire puts a mark before every prompt. Here the prompt itself is the mark.
    fn look<'a>(&self, prompt: &'a str) -> RenderConfig<'a> {
        let look =
            if self.coloured { RenderConfig::default_colored() } else { RenderConfig::empty() };
        look.with_prompt_prefix(Styled::new(prompt))
            .with_answered_prompt_prefix(Styled::new(prompt))
            .with_canceled_prompt_indicator(Styled::new(""))
    }

    pub fn ask(&self, prompt: &str, suggestion: Option<&str>) -> Result<String> {
        let typed = Arc::new(Mutex::new(String::new()));
        loop {
            // inquire would draw pasted control characters. Its completer sees them first,
            // and ends the prompt so that it can start again with the text before them.
            let kept = Arc::clone(&typed);
            let guard = move |text: &str| -> Result<Vec<String>, CustomUserError> {
                *kept.lock().unwrap_or_else(PoisonError::into_inner) = printable(text);
                if text.contains(is_unprintable) {
                    Err("unprintable".into())
                } else {
                    Ok(Vec::new())
                }
            };
            let so_far = typed.lock().unwrap_or_else(PoisonError::into_inner).clone();
            let mut text = Text::new("")
                .with_render_config(self.look(prompt))
                .with_initial_value(&so_far)
                .with_autocomplete(guard);
            text.default = suggestion;
            match text.prompt() {
                Err(InquireError::Custom(_)) => {
                    execute!(io::stdout(), cursor::MoveToPreviousLine(1))?
                }
                reply => return Ok(reply?),
            }
        }
    }

    /// The key of the chosen row, or what was typed if it matches none.
    pub fn choose<T>(&self, menu: &Menu<T>) -> Result<String> {
        let mut rows = menu.rows();
        let no_match = rows.len();
        rows.push("(no such choice)".to_owned());
        let typed = RefCell::new(String::new());
        let scorer = |input: &str, _: &String, _: &str, row: usize| {
            typed.replace(input.to_owned());
            let matches = menu.matches(input);
            (matches.contains(&row) || (row == no_match && matches.is_empty()))
                .then_some(-(row as i64))
        };
        let chosen = Select::new("", rows)
            .with_render_config(self.look(menu.prompt))
            .with_page_size(no_match)
            .with_starting_cursor(menu.default.unwrap_or(0))
            .with_reset_cursor(false)
            .with_scorer(&scorer)
            .with_formatter(&|row| menu.name(row.index).unwrap_or_default().to_owned())
            .with_help_message("↑↓ or type your choice, then Enter")
            .raw_prompt()?;
        Ok(menu.key(chosen.index).map_or_else(|| typed.take(), str::to_owned))
    }

    pub fn tick(&self, prompt: &str, items: &[String], ticked: &[usize]) -> Result<Vec<usize>> {
        let list = MultiSelect::new("", items.to_vec()).with_render_config(self.look(prompt));
        Ok(list.with_default(ticked).raw_prompt()?.iter().map(|item| item.index).collect())
    }

    pub fn answer(
        &self,
        prompt: &str,
        deadline: Option<Instant>,
        live: &Live,
    ) -> Result<Option<String>> {
        device::take_keyboard()?;
        editor::read(prompt, deadline, live, self.coloured)
    }

    pub fn pause(&self, prompt: &str) -> Result {
        device::take_keyboard()?;
        editor::wait_for_key(prompt)
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        device::restore();
    }
}

impl From<InquireError> for Exit {
    fn from(error: InquireError) -> Self {
        match error {
            InquireError::OperationCanceled => Self::Left,
            InquireError::OperationInterrupted => Self::Interrupted,
            InquireError::IO(error) => error.into(),
            other => Self::Fault(format!("The terminal cannot be used: {other}. Try --plain.")),
        }
    }
}
